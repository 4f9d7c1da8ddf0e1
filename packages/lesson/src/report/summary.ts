import type { Message } from '#base';
import { outcomeOf } from '../grade.js';
import type { Learner } from '../gradebook/learners.js';
import type { Check } from '../model.js';

/** Work that got no mark is left out of the mean, where it would count as 0. */
export function summaryOf(learners: Learner[]) {
  const known = learners.flatMap(({ work, status }) => (status === 'marked' ? work! : []));
  return {
    marked: known.length,
    passed: known.filter(({ passed }) => passed).length,
    mean: known[0] && known.reduce((sum, { score }) => sum + score, 0) / known.length,
  };
}

/** The checks that were failed, the commonest first, each with what was found most often. */
export function failuresOf(checks: Check[], learners: Learner[]) {
  const checked = learners.flatMap(({ work }) => (work?.checks.length ? [work.checks] : []));
  const failures = checks.map((check, index) => {
    const those = (outcome: string) =>
      checked.map((results) => results[index]!).filter((each) => outcomeOf(each) === outcome);
    const times = new Map<string, [Message, number]>();
    for (const { actual, values } of those('fail'))
      times.set(actual, [values.actual, (times.get(actual)?.[1] ?? 0) + 1]);
    const [commonest] = [...times.values()].sort((a, b) => b[1] - a[1]);
    const [failed, blocked] = [those('fail').length, those('blocked').length];
    return { check, number: index + 1, failed, blocked, of: checked.length, commonest };
  });
  return failures.filter(({ failed }) => failed > 0).sort((a, b) => b.failed - a.failed);
}
