/* The shapes of lesson.TAG.yaml and unit.TAG.yaml. Their JSON Schemas in docs/ are written from them. */
import * as z from 'zod/mini';
import { MAX_TEXT_LENGTH, maybe } from './parts.js';

/** A translation tool leaves a text empty until it is translated. */
const upTo = (length: number) => z.string().check(z.maxLength(length));
const [name, markdown] = [upTo(200), upTo(MAX_TEXT_LENGTH)];

const step = z.strictObject({
  title: maybe('Its heading.', name),
  text: maybe('Its instructions, in Markdown.', markdown),
  file: maybe('The path of a Markdown file, in place of “text”.', name),
  hints: maybe('Its hints, in the original’s order.', z.array(markdown).check(z.maxLength(20))),
});

const check = z.strictObject({
  name: maybe('What the learner sees.', name),
  hint: maybe('Markdown, shown when it fails.', markdown),
});

export const lessonTextShape = () =>
  z.strictObject({
    title: maybe('The lesson’s name.', name),
    steps: maybe('The steps, in the original’s order.', z.array(step).check(z.maxLength(200))),
    checks: maybe('The checks, by their names in the original.', z.record(z.string(), check)),
    terms: maybe(
      'The names of roles, scenes and kept answers, and each “means”, by the original’s words.',
      z.record(z.string(), upTo(2000)),
    ),
  });

export const unitTextShape = () =>
  z.strictObject({
    title: maybe('The unit’s name.', name),
    description: maybe('Plain text, shown above the list of lessons.', upTo(2000)),
  });

/** The JSON Schemas of `lesson.TAG.yaml` and `unit.TAG.yaml`. */
export const translationSchemas = (): Record<'lesson' | 'unit', Record<string, unknown>> => ({
  lesson: {
    title: 'A translation of a Blockwright lesson',
    ...z.toJSONSchema(lessonTextShape(), { target: 'draft-7' }),
  },
  unit: {
    title: 'A translation of a Blockwright unit',
    ...z.toJSONSchema(unitTextShape(), { target: 'draft-7' }),
  },
});
