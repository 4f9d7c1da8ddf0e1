import { stat } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';

const POLL_MS = 200;

/** A text that changes whenever one of these files is written, replaced, made or removed. */
export async function stampOf(files: readonly string[]): Promise<string> {
  const facts = await Promise.all(files.map((file) => stat(file).catch(() => undefined)));
  return facts.map((each) => [each?.ino, each?.size, each?.mtimeMs, each?.ctimeMs]).join();
}

/**
 * Calls `work` at once, and again after each change of the files, for as long as the process lives.
 * It may give other files to watch. Polling sees files that do not exist yet, and editors that save
 * by renaming, on every file system.
 */
export async function watchFiles(
  files: readonly string[],
  work: (isFirst: boolean) => Promise<readonly string[] | void>,
): Promise<never> {
  for (let isFirst = true; ; isFirst = false) {
    // Stamps are taken first, so that a change during the work starts it again. So does a new file.
    const before = await stampOf(files);
    files = (await work(isFirst)) ?? files;
    while ((await stampOf(files)) === before) await setTimeout(POLL_MS);
  }
}
