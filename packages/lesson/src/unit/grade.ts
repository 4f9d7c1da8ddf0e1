/* One grade for a unit, from its lessons'. */
import { isError, sentences, toMessage, type Diagnostic, type Message } from '#base';
import { gradeIn } from '../grade-in.js';
import type { CheckResult, Grade } from '../grade.js';
import { isScored } from '../gradebook/learners.js';
import { quoted } from '../kinds/rules.js';
import { unitIn } from '../language.js';
import { checkMessages } from '../messages.js';
import { labelOf, type Lesson } from '../model.js';
import { unitMessages as say } from './messages.js';
import { hasPassed, meanOf, shareOf, type Unit } from './model.js';

const nameIn = ({ title }: Lesson, name: string) => `${title}: ${name}`;

/** @param shown The same lesson, in the language of a report. */
function checkIn(lesson: Lesson, shown: Lesson, index: number) {
  const check = lesson.checks[index]!;
  return {
    name: nameIn(lesson, check.name),
    ...(shown.terms && { label: nameIn(shown, labelOf(shown.checks[index]!)) }),
    weight: shareOf(lesson, check),
    ...(check.hidden && { hidden: true as const }),
  };
}

/** The unit as a gradebook or a report sees it: one lesson with all the checks. It cannot be run. */
export function asOneLesson(unit: Unit, tag?: string): Lesson {
  const { id, title, language, lessons } = unitIn(unit, tag);
  return {
    ...lessons[0]!,
    ...{ id, title, language, kind: 'program', steps: [] },
    checks: unit.lessons.flatMap((lesson, at) =>
      lesson.checks.map((_, index) => checkIn(lesson, lessons[at]!, index)),
    ),
  };
}

function unrun(actual: Message): Omit<CheckResult, 'name' | 'weight'> {
  const values = { expected: say('someWork'), actual };
  const texts = { expected: values.expected.message, actual: actual.message };
  return { passed: false, ...texts, ...checkMessages('result', values), values };
}

/** Work that was handed in and could not be marked needs a look. It is never a silent 0. */
function resultsOf(lesson: Lesson, shown: Lesson, given: Grade | undefined): CheckResult[] {
  const grade = given && gradeIn(given, shown);
  const faults = grade?.diagnostics.filter(isError).slice(0, 3).map(toMessage) ?? [];
  const absent = {
    ...unrun(grade ? sentences(...faults) : say('noWork')),
    ...(grade && !isScored(grade) && { needsLook: true as const }),
  };
  return lesson.checks.map((_, index) => {
    const { blockedBy, ...result }: Omit<CheckResult, 'name' | 'weight'> =
      grade?.checks[index] ?? absent;
    const blocker = blockedBy !== undefined && { blockedBy: nameIn(lesson, blockedBy) };
    return { ...result, ...blocker, ...checkIn(lesson, shown, index) };
  });
}

/**
 * @param grades One for each lesson, or undefined where no work was handed in.
 * @param tag The language of the labels, as for `gradeIn`.
 */
export function combineGrades(unit: Unit, grades: (Grade | undefined)[], tag?: string): Grade {
  const shown = unitIn(unit, tag).lessons;
  const checks = unit.lessons.flatMap((lesson, at) => resultsOf(lesson, shown[at]!, grades[at]));
  const scores = grades.map((grade) => grade?.score);
  const lessons = shown.filter((_, at) => !grades[at]).map(({ title }) => quoted(title));
  const missing: Diagnostic = {
    severity: 'warning',
    code: 'no-work',
    ...say('missing', { lessons }),
  };
  return {
    ...{ score: meanOf(scores), passed: hasPassed(unit, scores), checks },
    diagnostics: [
      ...(lessons.length > 0 ? [missing] : []),
      ...grades.flatMap((grade) => grade?.diagnostics ?? []),
    ],
    ...(checks.some(({ needsLook }) => needsLook) && { needsLook: true }),
  };
}
