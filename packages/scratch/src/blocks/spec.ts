// The forms that an entry of the catalogue takes. `command`, `reporter` and `sleeper` suit most
// blocks. Those that loops spend their time in build closures of their own, to save a call.
import { computed, type Cell, type Reporter } from '../engine/cell.js';
import { THREAD_BYTES } from '../engine/census.js';
import type { BlockSpec, Site } from '../engine/compiler.js';
import { noteScan, reserve, spend } from '../engine/meter.js';
import type { Target } from '../engine/target.js';
import type { Step, Thread } from '../engine/thread.js';
import type { Runtime } from '../engine/runtime.js';
import type { Value } from '../engine/values.js';

export type Blocks = Record<string, BlockSpec>;

export function statement(build: (site: Site, next: Step) => Step, work = 1): BlockSpec {
  return { kind: 'statement', build, work };
}

export function cell(build: (site: Site) => Cell, work = 1): BlockSpec {
  return { kind: 'reporter', build, work };
}

export function expression(build: (site: Site) => Reporter, work = 1): BlockSpec {
  return cell((site) => computed(build(site)), work);
}

export function hat(options: Omit<BlockSpec & { kind: 'hat' }, 'kind' | 'work'>): BlockSpec {
  return { kind: 'hat', work: 1, ...options };
}

interface Context {
  target: Target;
  runtime: Runtime;
}

/** What a block does with a text is not known here, so all of it is paid for. */
const take = (cell: Cell, thread: Thread) => noteScan(cell.read(thread));

function slots(site: Site, names: string): [Cell, Cell] {
  const [first = '', second = ''] = names.split(' ');
  return [site.input(first), site.input(second)];
}

/** A block that acts at once. `names` lists up to two of its slots or fields. */
export function command(
  names: string,
  act: (context: Context, first: Value, second: Value) => void,
  work = 1,
): BlockSpec {
  return statement((site, next) => {
    const { runtime } = site;
    const [first, second] = slots(site, names);
    return (thread) => {
      act({ runtime, target: thread.target }, take(first, thread), take(second, thread));
      // A listener to one of its events may have stopped the project.
      return thread.unlessStopped(next);
    };
  }, work);
}

export function reporter(
  names: string,
  report: (context: Context, first: Value, second: Value) => Value,
  work = 1,
): BlockSpec {
  return expression((site) => {
    const { runtime } = site;
    const [first, second] = slots(site, names);
    return (thread) =>
      report({ runtime, target: thread.target }, take(first, thread), take(second, thread));
  }, work);
}

/** A block that may put its script to sleep, by calling `sleep` for the function that wakes it. */
export function sleeper(
  names: string,
  act: (context: Context, sleep: () => () => void, first: Value, second: Value) => void,
): BlockSpec {
  return statement((site, next) => {
    const { runtime } = site;
    const [first, second] = slots(site, names);
    const awake = site.compiler.afterSleep(next);
    return (thread) => {
      reserve(THREAD_BYTES);
      act(
        { runtime, target: thread.target },
        () => thread.sleep(awake),
        first.read(thread),
        second.read(thread),
      );
      return thread.status === 'running' ? next : null;
    };
  });
}

const over = (other: Thread) => other.slot < 0;
const busy = (other: Thread) => other.slot >= 0 && other.status === 'running';

/** Starts threads, and waits until each has left the scheduler, by ending or by being restarted. */
export function waitFor(start: (thread: Thread) => Thread[], next: Step): Step {
  function check(thread: Thread, again: boolean): Step | null {
    const awaited = thread.awaited!;
    spend(5 * awaited.length);
    if (awaited.some(busy)) return again || thread.warp ? thread.stall(poll) : thread.yieldTo(poll);
    if (awaited.every(over)) {
      thread.awaited = null;
      return next;
    }
    thread.status = 'resting';
    return thread.yieldTo(poll);
  }
  const poll: Step = (thread) => check(thread, true);
  return (thread) => {
    thread.awaited = start(thread);
    return thread.killed ? null : check(thread, false);
  };
}

/** Blocks that Scratch keeps for old projects, and that do nothing there either. */
export const NO_EFFECT = command('', () => {});
export const NO_VALUE = reporter('', () => '');
