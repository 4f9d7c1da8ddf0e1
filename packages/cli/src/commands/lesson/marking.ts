import { resolve } from 'node:path';
import { sentences, toMessage, type Diagnostic, type Message } from '#base';
import {
  isScored,
  MarkingPool,
  submissionsAt,
  type Marked,
  type Submission,
} from '#lesson/marking';
import { gradeIn, lessonIn, type Lesson } from 'blockwright/lesson';
import { InputError, language, worded } from '../../output.js';
import { gradeMessages as say } from './messages.js';

/** @param others Files that may lie among the work, and are not work. */
export async function findWork(
  { kind }: Lesson,
  paths: string[],
  others: (string | undefined)[] = [],
): Promise<Submission[]> {
  const all = (await Promise.all(paths.map((path) => submissionsAt(path, kind)))).flat();
  const skipped = others.map((file) => file && resolve(file));
  const found = all.filter(({ submission }) => !skipped.includes(resolve(submission)));
  if (found.length === 0) throw new InputError(say('noFiles', { paths }));
  return found;
}

const withTimeoutAdvice = (each: Diagnostic): Diagnostic =>
  each.code === 'timeout' ? { ...each, ...sentences(toMessage(each), say('raiseTimeout')) } : each;

const progress = (said: Message | string) =>
  process.stderr.isTTY && process.stderr.write(`\r\x1b[K${worded(said)}`);

/** Gives the grades in the order of the work, and if asked, a picture of each by its path. */
export async function markAll(
  lesson: Lesson,
  found: Submission[],
  { seconds, withPictures, lang }: { seconds: number; withPictures?: boolean; lang?: string },
) {
  const shown = lessonIn(lesson, lang);
  const pool = new MarkingPool({ seconds });
  const pictures = new Map<string, string | undefined>();
  let done = 0;
  const mark = async ({ read, ...place }: Submission): Promise<Marked> => {
    const grade = gradeIn(await pool.mark(lesson, read), shown);
    progress(say('progress', { done: ++done, all: found.length }));
    if (withPictures && isScored(grade)) {
      pictures.set(place.submission, await pool.picture(lesson, read, language.tag));
      progress(say('drawing', { done: pictures.size, all: found.length }));
    }
    return { ...place, ...grade, diagnostics: grade.diagnostics.map(withTimeoutAdvice) };
  };
  try {
    return { results: await Promise.all(found.map(mark)), pictures };
  } finally {
    pool.close();
    progress('');
  }
}
