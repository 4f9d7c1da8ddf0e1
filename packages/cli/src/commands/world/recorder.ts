import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { toMessage } from '#base';
import { FileError, writeFiles } from '#work/node';
import type { Episode } from 'blockwright/blocksworld';
import type { Simulator } from 'blockwright/blocksworld/server';
import { warn } from '../../output.js';
import { say } from './messages.js';

/** A burst of events is written once. */
const DELAY_MS = 100;

/**
 * Keeps a file in `folder` for each episode in which anything happens, up to date as it goes. Gives
 * the way to say that a client has taken up the running one, since giving up is an attempt too.
 */
export function record(simulator: Simulator, folder: string): () => void {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (thrown) {
    throw FileError.unwritable(folder, thrown);
  }
  /** Where each episode was last written, and as what. */
  const written = new WeakMap<Episode, Record<string, string>>();
  const unsaved = new Set<Episode>();

  /** It takes the next name if its own is another recorder's, or its file has been changed. */
  function save(episode: Episode): void {
    const text = `${JSON.stringify(episode)}\n`;
    const stem = episode.problem.name.replace(/[^\w-]+/g, '_').slice(0, 60);
    const seen = written.get(episode) ?? {};
    for (let [path] = Object.keys(seen), number = 1; ; path = undefined) {
      if (path === undefined) {
        path = join(folder, `${stem}.${number++}.json`);
        if (existsSync(path)) continue;
      }
      try {
        writeFiles({ [path]: text }, { seen });
        return void written.set(episode, { [path]: text });
      } catch (thrown) {
        if ((thrown as FileError).code === 'unwritable-file') throw thrown;
      }
    }
  }

  function flush(): void {
    for (const episode of unsaved) {
      try {
        save(episode);
      } catch (thrown) {
        warn(say('unsaved', { reason: toMessage(thrown) }));
      }
    }
    unsaved.clear();
  }

  function keep(episode: Episode): void {
    if (unsaved.size === 0) setTimeout(flush, DELAY_MS).unref();
    unsaved.add(episode);
  }

  simulator.subscribe(() => simulator.episode?.events.length && keep(simulator.episode));
  process.on('exit', flush);
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.once(signal, () => (flush(), process.kill(process.pid, signal)));
  }
  return () => {
    const { episode } = simulator;
    if (episode && !written.has(episode)) keep(episode);
  };
}
