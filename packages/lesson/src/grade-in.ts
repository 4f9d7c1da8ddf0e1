/* Puts a translation's words in the place of the lesson's own, where results quote them. */
import { own, toMessage, verbatim, type Message, type Value } from '#base';
import { nearestOf } from '#base/tags';
import type { CheckResult, Grade } from './grade.js';
import type { Check, Lesson } from './model.js';

function wordsFor({ values }: Message, lesson: Lesson, check?: Check): string | undefined {
  const { term, check: name, sought } = values as Record<string, string | undefined>;
  if (term !== undefined) return own(lesson.terms ?? {}, term);
  if (sought === undefined) return lesson.checks.find((each) => each.name === name)?.label;
  const synonyms = own(check?.synonyms ?? {}, sought) ?? {};
  // Only a translation asks for a synonym.
  const tag = lesson.terms && nearestOf(Object.keys(synonyms), lesson.language!);
  return tag && synonyms[tag]![0];
}

/** A message about one of a lesson's checks or roles, with the words of the lesson as it is shown. */
export function quoting(message: Message, lesson: Lesson, check?: Check): Message {
  if (message.key === 'verbatim') {
    const words = wordsFor(message, lesson, check);
    return words ? verbatim(words) : message;
  }
  let english = message.message;
  const retold = (value: Value): Value => {
    if (typeof value !== 'object') return value;
    if (!('key' in value)) return value.map(retold) as Value;
    const now = quoting(value, lesson, check);
    if (now.message !== value.message) english = english.split(value.message).join(now.message);
    return now;
  };
  const values = Object.entries(message.values).map(([name, value]) => [name, retold(value)]);
  return { key: message.key, values: Object.fromEntries(values), message: english };
}

/**
 * A grade for showing beside a lesson that `lessonIn` gave. Each check gets its `label`, and its
 * messages quote the translation's words. Keep and send the grade itself, which suits any language.
 *
 * @example
 * const { checks } = gradeIn(await grade(lesson, work), lessonIn(lesson, 'es'));
 */
export function gradeIn<Marked extends Pick<Grade, 'checks' | 'roles'>>(
  grade: Marked,
  lesson: Lesson,
): Marked {
  if (!lesson.terms) return grade;
  const checks = grade.checks.map((result): CheckResult => {
    const check = lesson.checks.find(({ name }) => name === result.name);
    const told = quoting(toMessage(result), lesson, check) as Pick<CheckResult, keyof Message>;
    const { expected, actual } = told.values;
    const label = check?.label;
    return {
      ...result,
      ...told,
      expected: expected.message,
      actual: actual.message,
      ...(label && { label }),
    };
  });
  const roles = grade.roles?.map((role) => quoting(role, lesson));
  return { ...grade, checks, ...(roles && { roles }) };
}
