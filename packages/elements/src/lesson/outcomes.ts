/* How each check stands, and the order in which a learner should read them. */
import type { Outcome as Found } from '#lesson';
import type { CheckResult } from 'blockwright/lesson';
import { html, type TemplateResult } from 'lit';
import { CHECK, CLOSE, icon, MINUS } from '../shared/icons.js';
import type { Text } from './messages.js';

/** `open` has not been checked in this visit, and was not met in an earlier one. */
export type Outcome = Found | 'open';

const RING = 'M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14z';
const QUESTION = 'M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3M12 19.5v.1';

const MARKS = {
  pass: [CHECK, 'checkPassed'],
  fail: [CLOSE, 'checkFailed'],
  look: [QUESTION, 'checkNeedsLook'],
  blocked: [MINUS, 'checkFailed'],
  open: [RING, 'checkOpen'],
} as const;

/** An outcome's sign, and its name for a screen reader. */
export const renderMark = (t: Text, outcome: Outcome): TemplateResult =>
  html`${icon(MARKS[outcome][0])}<span class="offscreen">${t(MARKS[outcome][1])}</span>`;

/**
 * The results for a step, counted from 1, and then the rest. A fault comes before the checks that
 * it blocks, even if it belongs to another step.
 */
export function arrange(results: readonly CheckResult[], step: number) {
  const blocks = (some: readonly CheckResult[]) => (result: CheckResult) =>
    !result.passed && some.some(({ blockedBy }) => blockedBy === result.name);
  const faultsFirst = (some: CheckResult[]) => [
    ...new Set([...some.filter(blocks(results)), ...some]),
  ];
  const own = results.filter((each) => each.step === step);
  const first = [...new Set([...results.filter(blocks(own)), ...faultsFirst(own)])];
  return { own, first, rest: faultsFirst(results.filter((each) => !first.includes(each))) };
}
