import { sentences, toMessage, type Message } from '#base';
import type { CheckResult, Grade } from '../grade.js';
import { labelOf } from '../model.js';
import { feedbackMessages as say } from './messages.js';
import { percent } from './model.js';

const linesOf = (check: CheckResult): Message[] =>
  check.passed
    ? [say('passed', { name: labelOf(check) })]
    : [say(check.needsLook ? 'unsure' : 'failed', { name: labelOf(check) }), toMessage(check)];

/** What a learner is told, a line each. Of hidden checks they learn only how many they passed. */
export function feedbackFor({ score, checks, diagnostics, roles = [] }: Grade): Message[] {
  const hidden = checks.filter((check) => check.hidden);
  const passed = hidden.filter((check) => check.passed).length;
  return [
    sentences(say('opening'), say('score', { score: percent(score) })),
    ...diagnostics.map(toMessage),
    ...checks.filter((check) => !check.hidden).flatMap(linesOf),
    ...(hidden.length > 0 ? [say('hidden', { passed, count: hidden.length })] : []),
    ...roles,
  ];
}
