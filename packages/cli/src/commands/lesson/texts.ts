import { writeYaml } from '#base/yaml';
import { termsOf } from '#lesson';
import type { Lesson } from 'blockwright/lesson';
import { openLesson, requireLesson } from './open.js';

/** A lesson's own text, in the shape of a translation. A step's file is written out. */
function textOf(lesson: Lesson) {
  const terms = [...termsOf(lesson)];
  return {
    title: lesson.title,
    steps: lesson.steps.map(({ title, text, hints }) => ({
      title,
      text: text.trim(),
      hints: hints[0] ? hints : undefined,
    })),
    checks: new Map(lesson.checks.map(({ name, hint }) => [name, { name, hint }])),
    terms: terms[0] ? new Map(terms.map((term) => [term, term])) : undefined,
  };
}

export async function printTexts(path: string): Promise<void> {
  process.stdout.write(writeYaml(textOf(requireLesson(await openLesson(path)))));
}
