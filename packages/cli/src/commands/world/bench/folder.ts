/* A run's folder: `run.json`, and a file in `episodes/` for each attempt. */
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isError, MessageError, toMessage } from '#base';
import { MAX_FILE_BYTES } from '#blocksworld';
import { FileError, lockFile, readText, writeFiles } from '#work/node';
import { readEpisode } from 'blockwright/blocksworld';
import type * as z from 'zod';
import { InputError, tell } from '../../../output.js';
import { say } from './messages.js';
import { isFinished, recordSchema, RUN_FORMAT, runSchema } from './model.js';
import type { Attempt, Entry, Results, Run } from './model.js';
import { fingerprintOf } from './problems.js';

/** A little longer than the lock of a run that was killed takes to go stale. */
const LOCK_WAIT_MS = 12_000;

const runFile = (folder: string) => join(folder, 'run.json');

/** An attempt with no score is not a `.json` file, so that `world score` passes over it. */
export const attemptFile = (folder: string, id: string, repeat: number, finished: boolean) =>
  join(folder, 'episodes', `${id}.${repeat}.${finished ? 'json' : 'unfinished'}`);

const filesOf = (folder: string, { entry, attempt }: Attempt) =>
  [true, false].map((finished) => attemptFile(folder, entry.id, attempt.repeat, finished));

function checked<Schema extends z.ZodType>(schema: Schema, json: unknown): z.infer<Schema> {
  const { data, error } = schema.safeParse(json);
  if (!error) return data;
  const { path, message } = error.issues[0]!;
  throw new Error(`${path.join('.')}: ${message}.`);
}

async function readRun(file: string): Promise<Run> {
  const saved = await readText(file, { maxBytes: MAX_FILE_BYTES });
  try {
    const json = JSON.parse(saved);
    if (json?.format === RUN_FORMAT && json.version > 1)
      throw new InputError(say('newer', { file }));
    return checked(runSchema, json);
  } catch (thrown) {
    if (thrown instanceof InputError) throw thrown;
    throw new InputError(say('damagedRun', { file, reason: toMessage(thrown) }));
  }
}

async function readAttempt(file: string, entry: Entry, repeat: number): Promise<Attempt> {
  const saved = await readText(file, { maxBytes: MAX_FILE_BYTES });
  try {
    const { episode, diagnostics } = readEpisode(saved);
    if (!episode) throw diagnostics.find(isError);
    const record = checked(recordSchema, JSON.parse(saved));
    if (fingerprintOf(episode.problem) !== entry.fingerprint || record.attempt.repeat !== repeat)
      throw new MessageError(say('foreignAttempt', { id: entry.id }));
    return { ...record, entry, episode };
  } catch (thrown) {
    throw new InputError(say('damagedAttempt', { file, reason: toMessage(thrown) }));
  }
}

/** The run in a folder, if it has one. */
export async function readResults(folder: string): Promise<Results | undefined> {
  if (!existsSync(runFile(folder))) return undefined;
  const run = await readRun(runFile(folder));
  const attempts: Attempt[] = [];
  for (const entry of run.problems) {
    for (let repeat = 1; repeat <= run.repeats; repeat++) {
      const file = [true, false]
        .map((finished) => attemptFile(folder, entry.id, repeat, finished))
        .find(existsSync);
      if (file) attempts.push(await readAttempt(file, entry, repeat));
    }
  }
  return { folder, run, attempts };
}

export function holdsRuns(folder: string): boolean {
  try {
    return readdirSync(folder).some((name) => existsSync(runFile(join(folder, name))));
  } catch {
    return false;
  }
}

/** Keeps other runs out of the folder, as both would pay for the same attempts. Gives how to leave. */
export async function occupy(folder: string): Promise<() => void> {
  const episodes = join(folder, 'episodes');
  try {
    mkdirSync(folder, { recursive: true });
  } catch (thrown) {
    throw FileError.unwritable(folder, thrown);
  }
  if (!existsSync(runFile(folder)) && existsSync(episodes) && readdirSync(episodes)[0])
    throw new InputError(say('strayEpisodes', { folder }));
  const notice = setTimeout(() => tell(say('waiting', { folder })), 500);
  try {
    return await lockFile(runFile(folder), AbortSignal.timeout(LOCK_WAIT_MS));
  } catch (thrown) {
    throw thrown instanceof FileError ? thrown : new InputError(say('busy', { folder }));
  } finally {
    clearTimeout(notice);
  }
}

/** `dropped` are attempts of the run that this one replaces. */
export function saveRun(folder: string, run: Run, dropped: Attempt[]): void {
  const remove = dropped.flatMap((each) => filesOf(folder, each));
  writeFiles({ [runFile(folder)]: `${JSON.stringify(run, null, 2)}\n` }, { force: true, remove });
}

export function saveAttempt(folder: string, each: Attempt): void {
  const { episode, attempt, transcript } = each;
  const files = filesOf(folder, each);
  const [file, ...remove] = isFinished(each) ? files : files.slice(1);
  const saved = `${JSON.stringify({ ...episode.toJSON(), attempt, transcript })}\n`;
  writeFiles({ [file!]: saved }, { force: true, remove });
}
