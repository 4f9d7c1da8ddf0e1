import { LIMITS } from '../limits.js';
import { bytesOf, compact, spend } from './meter.js';
import type { Target } from './target.js';
import type { Thread } from './thread.js';
import type { Value } from './values.js';

/** A thread, a call of a custom block, or something that a script waits for, in bytes. */
export const THREAD_BYTES = 256;
export const CALL_BYTES = 64;

/**
 * The bytes that targets and threads hold, with some other values. JavaScript cannot say which
 * texts share their memory, so each copy counts. Counting ends once it is past the limit.
 */
export function bytesHeld(targets: Target[], threads: Thread[], others: Value[]): number {
  let [bytes, values] = [threads.length * THREAD_BYTES, 0];
  function count(value: Value): void {
    values++;
    bytes += bytesOf(value);
    if (typeof value === 'string' && value.length > 12 && bytes <= LIMITS.memory) compact(value);
  }
  others.forEach(count);
  // A deleted clone lives on until its threads are dropped.
  for (const target of new Set([...targets, ...threads.map((thread) => thread.target)])) {
    const { variables, lists } = target.sprite;
    for (let at = 0; at < variables.length; at++) count(target.variableAt(at));
    for (let at = 0; at < lists.length && bytes <= LIMITS.memory; at++)
      target.listAt(at).forEach(count);
  }
  for (const thread of threads) {
    bytes += 8 * thread.counts.length;
    thread.held?.forEach(count);
    for (let { frame } = thread; frame !== null; frame = frame.caller) {
      bytes += CALL_BYTES;
      count(frame.first);
      frame.rest?.forEach(count);
    }
  }
  if (bytes <= LIMITS.memory) spend(10 * values);
  return bytes;
}
