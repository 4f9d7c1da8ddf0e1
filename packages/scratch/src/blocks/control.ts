import { forkOn } from '../engine/cell.js';
import { leave, type Site } from '../engine/compiler.js';
import { noteScan, spend } from '../engine/meter.js';
import { finish, type Step, type Thread } from '../engine/thread.js';
import { toText } from '../engine/values.js';
import { command, hat, reporter, statement, type Blocks } from './spec.js';

/**
 * Builds a loop, and returns the step that decides on a pass. `decide` makes that step, given the
 * first of the loop's body. In warp mode, a `repeat` saves the call while it has passes left.
 */
function loop(site: Site, kind: 'repeat' | 'count' | 'test', decide: (body: Step) => Step): Step {
  const { compiler } = site;
  const { clock } = site.runtime;
  const end: Step = (thread) => {
    const fuel = (clock.fuel -= work);
    if (thread.warp === 0 || (fuel <= 0 && !clock.refuel())) return thread.yieldTo(test);
    if (kind !== 'repeat') return test(thread);
    return thread.count > 0 ? (thread.count--, body) : test;
  };
  const before = compiler.work;
  const body = site.branch('SUBSTACK', end, kind !== 'test');
  const test = decide(body);
  const work = compiler.work - before + 1;
  compiler.loopEnds.set(end, test);
  return test;
}

function startCount(thread: Thread, count: number): void {
  if (thread.count !== 0 || thread.counts.length > 0) thread.counts.push(thread.count);
  thread.count = count;
}

function endCount(thread: Thread, next: Step): Step {
  thread.count = thread.counts.pop() ?? 0;
  return next;
}

const conditionalLoop = (goesOnIf: boolean) =>
  statement((site, next) =>
    loop(site, 'test', (body) => {
      const condition = site.input('CONDITION');
      return goesOnIf ? forkOn(condition, body, next) : forkOn(condition, next, body);
    }),
  );

/** The most work in a branch that may go uncounted when it is taken. */
const MOST_UNCERTAIN = 100;

/** A way that an `if` may take. */
function way(site: Site, name: string, next: Step): Step {
  const { compiler } = site;
  const before = compiler.uncertainWork;
  const first = site.branch(name, next);
  const uncounted = compiler.uncertainWork - before;
  if (uncounted <= MOST_UNCERTAIN) return first;
  compiler.uncertainWork = before;
  return () => (spend(20 * uncounted), first);
}

const choice = statement((site, next) => {
  const { compiler } = site;
  const condition = site.input('CONDITION');
  const before = compiler.work;
  const then = way(site, 'SUBSTACK', next);
  const otherwise = way(site, 'SUBSTACK2', next);
  // Only one way is taken, and often the empty one.
  const half = (compiler.work - before) >> 1;
  compiler.work -= half;
  compiler.uncertainWork += half;
  return forkOn(condition, then, otherwise);
});

function stopThisScript({ place }: Site): Step {
  if (!place.procedure) return (thread) => finish(thread);
  return (thread) => {
    for (let open = place.counters; open > 0; open--) thread.count = thread.counts.pop() ?? 0;
    return leave;
  };
}

export const control: Blocks = {
  control_forever: statement((site) => loop(site, 'test', (body) => () => body)),
  control_repeat: statement((site, next) => {
    const times = site.input('TIMES');
    const test = loop(site, 'repeat', (body) => (thread) => {
      return thread.count-- > 0 ? body : endCount(thread, next);
    });
    return (thread) => {
      startCount(thread, Math.round(times.readNumber(thread)));
      return test;
    };
  }),
  control_repeat_until: conditionalLoop(false),
  control_while: conditionalLoop(true),
  control_for_each: statement((site, next) => {
    const { cell } = site.variable();
    const last = site.input('VALUE');
    const test = loop(site, 'count', (body) => (thread) => {
      if (!(thread.count < Number(noteScan(last.read(thread))))) return endCount(thread, next);
      cell.value = ++thread.count;
      return body;
    });
    return (thread) => {
      startCount(thread, 0);
      return test;
    };
  }),
  control_if: choice,
  control_if_else: choice,
  control_all_at_once: statement((site, next) => {
    const body = site.branch('SUBSTACK', next);
    return () => body;
  }),

  control_wait: statement((site, next) => {
    const { runtime } = site;
    const seconds = site.input('DURATION');
    // The time that it goes by stands still within a frame, so only the next can end the wait.
    const poll: Step = (thread) =>
      runtime.clock.frameTime >= thread.deadline ? next : thread.stall(poll);
    return (thread) => {
      thread.deadline = runtime.clock.frameTime + Math.ceil(1000 * seconds.readNumber(thread));
      runtime.scheduler.redraw = true;
      return thread.pass(poll, 1);
    };
  }),
  control_wait_until: statement((site, next) => {
    const before = site.compiler.work;
    const condition = site.input('CONDITION');
    const work = site.compiler.work - before + 1;
    const poll: Step = (thread) => {
      if (condition.readBoolean(thread)) return next;
      // In warp mode it spins, since a condition on the date or on chance can still come true.
      return thread.warp ? thread.pass(poll, work) : thread.stall(poll);
    };
    return (thread) => (condition.readBoolean(thread) ? next : thread.pass(poll, work));
  }),

  control_stop: statement((site, next) => {
    const { runtime } = site;
    const option = site.field('STOP_OPTION');
    if (option === 'this script') return stopThisScript(site);
    return (thread) => {
      if (option === 'all') {
        runtime.stopAll();
        runtime.events.emit('stop', undefined);
      } else if (option.startsWith('other scripts in ')) runtime.stopTarget(thread.target, thread);
      return thread.unlessStopped(next);
    };
  }),

  control_start_as_clone: hat({ restarts: false }),
  control_create_clone_of: command(
    'CLONE_OPTION',
    ({ runtime, target }, name) => {
      const source = name === '_myself_' ? target : runtime.sprites.get(toText(name))?.original;
      if (source) runtime.createClone(source);
    },
    20,
  ),
  control_delete_this_clone: statement(({ runtime }, next) => (thread) => {
    runtime.deleteClone(thread.target);
    return thread.unlessStopped(next);
  }),

  control_get_counter: reporter('', ({ runtime }) => runtime.counter),
  control_incr_counter: command('', ({ runtime }) => runtime.counter++),
  control_clear_counter: command('', ({ runtime }) => (runtime.counter = 0)),
};
