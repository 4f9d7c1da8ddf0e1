import { accessSync, constants, existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Episode } from 'blockwright/blocksworld';
import type { Simulator } from 'blockwright/blocksworld/server';
import { reasonOf } from '../../files.js';
import { InputError, tell } from '../../output.js';

/** A burst of events is written once. */
const DELAY_MS = 100;

/** Keeps a file in `folder` for each episode in which anything happens, up to date as it goes. */
export function record(simulator: Simulator, folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (thrown) {
    throw new InputError(`${folder} cannot be written to. ${reasonOf(thrown)}`);
  }
  const paths = new WeakMap<Episode, string>();
  const unsaved = new Set<Episode>();

  /** Made at once, so that another recorder in the same folder cannot take the same name. */
  function claim({ problem }: Episode): string {
    const stem = problem.name.replace(/[^\w-]+/g, '_').slice(0, 60);
    for (let number = 1; ; number++) {
      const path = join(folder, `${stem}.${number}.json`);
      try {
        writeFileSync(path, '', { flag: 'wx' });
        return path;
      } catch (thrown) {
        if (!existsSync(path)) throw thrown;
      }
    }
  }

  function flush(): void {
    for (const episode of unsaved) {
      try {
        const path = paths.get(episode) ?? claim(episode);
        paths.set(episode, path);
        writeFileSync(`${path}.tmp`, `${JSON.stringify(episode)}\n`);
        renameSync(`${path}.tmp`, path);
      } catch (thrown) {
        tell(`warning: An episode could not be saved in ${folder}. ${reasonOf(thrown)}`);
      }
    }
    unsaved.clear();
  }

  simulator.subscribe(() => {
    const { episode } = simulator;
    if (!episode?.events.length) return;
    if (unsaved.size === 0) setTimeout(flush, DELAY_MS).unref();
    unsaved.add(episode);
  });
  process.on('exit', flush);
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.once(signal, () => (flush(), process.kill(process.pid, signal)));
  }
}
