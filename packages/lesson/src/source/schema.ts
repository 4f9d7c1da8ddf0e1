/* The shape of lesson.yaml. docs/lesson.schema.json is written from it. */
import * as z from 'zod/mini';
import { LESSON_FORMAT, LESSON_VERSION, type Kind } from '../model.js';
import {
  about,
  count,
  identifier,
  language,
  list,
  markdown,
  maybe,
  name,
  share,
  translations,
} from './schema/parts.js';
import { PROGRAM_CHECK } from './schema/program.js';
import { SCRATCH_CHECK, SCRATCH_LESSON } from './schema/scratch.js';

const CHECKS = {
  program: PROGRAM_CHECK,
  scratch: SCRATCH_CHECK,
  blocksworld: {
    goal: maybe('The goal must be reached.', z.literal(true)),
    extraMoves: maybe('It must be reached with at most this many moves over the fewest.', count),
    maxMoves: maybe('It must be reached in at most this many moves.', count),
  },
};

const step = z.strictObject({
  title: maybe('Its heading.', name),
  text: maybe('Its instructions, in Markdown.', markdown),
  file: maybe('The path of a Markdown file, in place of “text”.', name),
  hints: maybe('Markdown, shown one at a time when the learner asks.', list(markdown, 20)),
});

export const schemaOf = (kind: Kind) =>
  z.strictObject({
    format: about('What kind of file this is.', z.literal(LESSON_FORMAT)),
    version: about('The version of this format.', z.literal(LESSON_VERSION)),
    kind: about('The widget that the learner works in.', z.literal(kind)),
    title: about('The lesson’s name.', name),
    id: maybe('Names its files and saved work. By default, made from the title.', identifier),
    language: maybe('The language of the lesson and its buttons, such as es.', language),
    translations: translations('lesson'),
    starter: about('The path of what the learner starts from.', name),
    solution: maybe('The path of the reference solution, which is never packed.', name),
    ...(kind !== 'blocksworld' && {
      toolbox: maybe('The only types of block that may be added.', list(name, 500)),
      seed: maybe('Fixes the random numbers of the checks. By default, 1.', z.int()),
      synonyms: maybe(
        'For words that checks look for, others that count too, by language. Results show the first.',
        z.record(z.string(), z.record(z.string(), list(name, 50))),
      ),
    }),
    ...(kind === 'program' && {
      python: maybe('Shows the Python, to read or also to type in.', z.enum(['view', 'edit'])),
      chat: maybe('Shows a chat in which a model can use the learner’s own server.', z.boolean()),
    }),
    ...(kind === 'scratch' && SCRATCH_LESSON),
    assistant: maybe(
      'A tutor only looks and hints. A builder may change the work. By default, none.',
      z.enum(['none', 'tutor', 'builder']),
    ),
    model: maybe(
      'The model of the assistant, the chat and “ask model”. Without it, learners choose their own.',
      z.strictObject({
        endpoint: about(
          'An OpenAI-compatible URL that needs no key.',
          z.string().check(z.regex(/^(https?:\/\/|\/)\S*$/)),
        ),
        name: maybe('The model to ask for.', name),
      }),
    ),
    pass: maybe('The least score that passes. By default, 1.', share),
    steps: about('The instructions.', list(step)),
    checks: about(
      'What the score is made of.',
      list(
        z.strictObject({
          name: about('What the learner sees.', name),
          weight: maybe(
            'Its share of the score. By default, 1.',
            z.number().check(z.gt(0), z.lte(1000)),
          ),
          hint: maybe('Markdown, shown when it fails.', markdown),
          step: maybe('The step that it belongs to, counted from 1.', z.int().check(z.gte(1))),
          hidden: maybe('Leaves it out of packs and pages. “lesson grade” counts it.', z.boolean()),
          needs: maybe('Earlier checks whose faults would hide whether this is met.', list(name)),
          ...CHECKS[kind],
        }),
      ),
    ),
  });

/** The JSON Schema of `lesson.yaml`. */
export function lessonSchema(): Record<string, unknown> {
  const kinds = [schemaOf('program'), schemaOf('scratch'), schemaOf('blocksworld')] as const;
  const schema = z.toJSONSchema(z.discriminatedUnion('kind', kinds), { target: 'draft-7' });
  return { title: 'A Blockwright lesson', ...schema };
}
