import { isError, type Diagnostic } from '#base';
import { grade } from '../grade.js';
import type { LessonResult } from './read.js';

export interface Audit {
  starter: number;
  /** Undefined for a lesson with no reference solution. */
  solution?: number;
  diagnostics: Diagnostic[];
}

/** Grades a lesson's own starter and solution. The solution must score 1, and the starter less. */
export async function auditLesson({
  lesson,
  solution,
  places,
}: LessonResult & { ok: true }): Promise<Audit> {
  const diagnostics: Diagnostic[] = [];
  const starter = await grade(lesson, lesson.starter);
  if (starter.passed) {
    const message = 'The starter already passes, so the learner has nothing to do.';
    diagnostics.push({ severity: 'error', code: 'starter-passes', message, ...places.starter });
  }
  if (solution === undefined) {
    const message = 'There is no “solution”, so nothing shows that the checks can be passed.';
    diagnostics.push({ severity: 'warning', code: 'no-solution', message, ...places.solution });
    return { starter: starter.score, diagnostics };
  }

  const solved = await grade(lesson, solution);
  const fault = { severity: 'error', code: 'solution-fails' } as const;
  for (const { message } of solved.diagnostics.filter(isError)) {
    const said = `The solution cannot be checked. ${message}`;
    diagnostics.push({ ...fault, message: said, ...places.solution });
  }
  for (const [index, { passed, expected, actual }] of solved.checks.entries()) {
    const message = `The solution fails this check. Expected: ${expected} Found: ${actual}`;
    if (!passed) diagnostics.push({ ...fault, message, ...places.checks[index] });
  }
  return { starter: starter.score, solution: solved.score, diagnostics };
}
