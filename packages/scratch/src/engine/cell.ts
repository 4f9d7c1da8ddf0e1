import { Holder, type Answer, type Result } from './holder.js';
import type { Step, Thread } from './thread.js';
import type { Value } from './values.js';

export type Reporter = (thread: Thread, answer: Answer) => Result;

/** Makes the step that goes one way if a condition holds, and the other if not. */
export type Fork = (yes: Step, no: Step) => Step;

/**
 * What fills a slot. Literals, variables and arguments are most of them, and keep their value
 * here, so that reading one costs no call. Any other block has a reporter.
 */
export type Cell = Holder<Thread, Fork>;

export const literal = (value: Value): Cell => new Holder(value, null, true);
export const computed = (reporter: Reporter, fork?: Fork): Cell =>
  new Holder(NaN, reporter, false, fork);

export function forkOn(cell: Cell, yes: Step, no: Step): Step {
  return cell.fork?.(yes, no) ?? ((thread) => (cell.readBoolean(thread) ? yes : no));
}
