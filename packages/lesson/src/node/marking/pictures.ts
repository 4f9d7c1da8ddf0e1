import type { Language } from '#base';
import type { Content } from '../../kinds/rules.js';
import type { Lesson } from '../../model.js';
import { readProgress } from '../../progress.js';

const DRAWERS = {
  program: () => import('./pictures/program.js'),
  scratch: () => import('./pictures/scratch.js'),
  blocksworld: () => import('./pictures/blocksworld.js'),
};

/** A picture of a submission as a data URL, if it can be read. */
export async function pictureOf(
  lesson: Lesson,
  submission: Content,
  language: Language,
): Promise<string | undefined> {
  const record = readProgress(submission, lesson.id);
  if (Array.isArray(record)) return undefined;
  return (await DRAWERS[lesson.kind]()).draw(lesson, record?.work ?? submission, language);
}
