import { nextTask } from '#base';
import type { Block } from '../model.js';
import { Failure, refuse } from '../python/errors.js';
import { meter, spend } from '../python/meter.js';
import type { Dict } from '../python/types/dict.js';
import { isTruthy, type Cursor, type Value } from '../python/values.js';
import type { Effects } from './effects.js';
import { evaluate, type Slots } from './expression.js';
import type { Pause, Stepper } from './host.js';
import { preview } from './inspect.js';
import { locate, tooDeep } from './locate.js';
import { Account } from './memory.js';
import { say } from './messages.js';
import type { Callee, Frame, Routine, Run, Runner } from './routine.js';

/** Work between looks at the clock. */
const WORK_PER_CHECK = 1000;
const WORK_PER_ERROR = 200;
/** What an instruction counts for where the clock is not watched. */
const WORK_AT_ONCE = 10;
/** Milliseconds between turns for the page, or for other calls. */
const SLICE_MS = 8;
/** Memory is measured by the clock too, since an engine may copy a text long after it was made. */
const MEASURE_EVERY_MS = 10;

/** All slots are made here, so that to an engine they are all one kind of array. */
const slotsFor = ({ slotCount }: Routine): Slots => new Array(slotCount);

let lastTurn = Promise.resolve();

/**
 * Waits for a turn of the event loop that no other call has, so that a new request waits for one
 * slice and not for one of each call.
 */
const nextTurn = () => (lastTurn = lastTurn.then(nextTask));

/** Runs one call to its end, in slices. */
export class Machine implements Runner {
  #steps = 0;
  readonly #maxDepth: number;
  readonly #now: () => number;
  /** The newest call, until the first has returned. */
  #frame: Frame | undefined;
  #result = { value: null as Value, blockId: '' };
  /** Whether the run has already paused before the next instruction. */
  #paused = false;
  #spentMs = 0;
  #sliceStart = 0;
  #account!: Account;
  #nextMeasureMs = MEASURE_EVERY_MS;

  constructor(
    private readonly routineOf: (definition: Block) => Routine,
    readonly effects: Effects,
    /** The server's variables, by name. */
    readonly shared: Dict,
    private readonly stepper?: Stepper,
  ) {
    this.#maxDepth = effects.limits.depth;
    this.#now = effects.host.now ?? (() => performance.now());
  }

  enter(definition: Block, args: Slots, resultSlot = 0): void {
    const routine = this.routineOf(definition);
    const slots = slotsFor(routine);
    meter.work += slots.length;
    args.forEach((value, index) => (slots[index] = value));
    this.#frame = this.#open(routine, slots, this.#frame, resultSlot);
  }

  /**
   * Gives the answer for the returned value, or throws a `Failure` or the signal's reason. Values
   * are let go in the last slice itself, since many calls may begin before a promise is settled.
   */
  async run<T>(definition: Block, args: Value[], answer: (value: Value) => T): Promise<T> {
    const { effects } = this;
    // The arguments move to the first frame, which alone may keep them.
    effects.resume(() => this.enter(definition, args.splice(0)));
    this.#account = new Account(() => this.#frames.map(({ slots }) => slots), effects.limits);
    try {
      while (this.#frame) {
        try {
          const wait = this.#turn();
          if (wait) await wait;
        } catch (thrown) {
          effects.signal.throwIfAborted();
          this.#recover(thrown);
        }
      }
      return effects.resume(() => answer(this.#result.value));
    } catch (thrown) {
      throw locate(thrown, this.#result.blockId || definition.id);
    } finally {
      this.#account.close();
      [this.#frame, this.#result.value] = [undefined, null];
    }
  }

  /** Runs a function in the middle of a block, as a record does its checks. Only the meter limits it. */
  runAtOnce(definition: Block, args: Value[]): Value {
    this.enter(definition, args);
    while (this.#frame) {
      try {
        spend(this.#frame.next.work * WORK_AT_ONCE);
        if (this.#advance(0)?.catch(() => {})) refuse(say('cannotWait'));
      } catch (thrown) {
        this.#recover(thrown);
        meter.work += WORK_PER_ERROR;
      }
    }
    return this.#result.value;
  }

  #turn(): Promise<void> | undefined {
    this.effects.throwIfEnded();
    this.#sliceStart = this.#now();
    return this.effects.resume(() => {
      this.#checkLimits();
      const wait = this.#slice();
      this.#spentMs += this.#now() - this.#sliceStart;
      return wait;
    });
  }

  /** Runs until the call ends or has to wait. */
  #slice(): Promise<void> | undefined {
    const { stepper } = this;
    let paused = this.#paused;
    this.#paused = false;
    while (this.#frame !== undefined) {
      const { begins } = this.#frame.next;
      if (stepper?.stepping && begins && !paused) {
        this.#paused = true;
        return this.#pause(stepper, begins);
      }
      paused = false;
      try {
        const wait = this.#advance(stepper?.stepping ? 0 : WORK_PER_CHECK);
        if (wait) return wait;
      } catch (thrown) {
        this.#recover(thrown);
        meter.work += WORK_PER_ERROR;
      }
      if (meter.work < WORK_PER_CHECK || !this.#frame) continue;
      if (this.#checkLimits()) return nextTurn();
      // An engine has to note each new value that is stored in an old array.
      this.#frame.slots = this.#frame.slots.slice();
    }
    return undefined;
  }

  /**
   * Does one instruction, and more until the meter is past `work` or one has code of its own. All
   * the time of a program is spent here, so its place is kept in variables and noted on the way out.
   */
  #advance(work: number): Promise<void> | void {
    let frame = this.#frame!;
    let { slots, running, next } = frame;
    let steps = 0;
    let workLeft = work;
    let run: Run | undefined;
    let hasEnded = false;
    try {
      instructions: do {
        running = next;
        next = running.next;
        steps++;
        workLeft -= running.work;
        switch (running.kind) {
          case 'do':
            evaluate(running.value, slots);
            break;
          case 'store':
            slots[running.slot] = evaluate(running.value, slots);
            break;
          case 'jumpUnless':
            if (!isTruthy(evaluate(running.value, slots))) next = running.target;
            break;
          case 'next': {
            const item = (slots[running.cursor] as Cursor)();
            if (item === undefined) next = running.target;
            else slots[running.slot] = item;
            break;
          }
          case 'call':
            frame.running = running;
            frame = this.#call(running.callee, frame, running.slot);
            slots = frame.slots;
            running = next = frame.next;
            workLeft -= slots.length;
            break;
          case 'return': {
            const value = evaluate(running.value, slots);
            const { caller, resultSlot } = frame;
            if (caller === undefined) {
              this.#result = { value, blockId: running.blockId };
              hasEnded = true;
              break instructions;
            }
            ({ slots, running } = frame = caller);
            next = running.next;
            slots[resultSlot] = value;
            break;
          }
          case 'jump':
            next = running.target;
            break;
          case 'noteSteps':
            slots[running.slot] = this.#steps + steps;
            break;
          case 'run':
            run = running.run;
            break instructions;
        }
      } while (meter.work < workLeft);
    } finally {
      meter.work += work - workLeft;
      this.#steps += steps;
      this.#frame = hasEnded ? undefined : frame;
      frame.running = running;
      frame.next = next;
    }
    return run?.(frame, this);
  }

  #call(callee: Callee, caller: Frame, resultSlot: number): Frame {
    const { args } = callee;
    const routine = (callee.routine ??= this.routineOf(callee.definition));
    const slots = slotsFor(routine);
    for (let at = 0; at < args.length; at++) slots[at] = evaluate(args[at]!, caller.slots);
    return this.#open(routine, slots, caller, resultSlot);
  }

  #open(routine: Routine, slots: Slots, caller: Frame | undefined, resultSlot: number): Frame {
    const depth = caller === undefined ? 1 : caller.depth + 1;
    if (depth > this.#maxDepth) throw tooDeep();
    const first = routine.code[0]!;
    return { routine, slots, running: first, next: first, caller, resultSlot, depth };
  }

  /** The calls under way, oldest first. */
  get #frames(): Frame[] {
    const frames = [];
    for (let frame = this.#frame; frame; frame = frame.caller) frames.push(frame);
    return frames.reverse();
  }

  /** A stepper may go on at once, so a pause also gives the page a turn. */
  async #pause(stepper: Stepper, blockId: string): Promise<void> {
    await this.effects.unlessCancelled(stepper.pause(this.#view(blockId)));
    await nextTurn();
  }

  #view(blockId: string): Pause {
    const { routine, slots } = this.#frame!;
    const own = [...routine.variables].map(([name, slot]) => [name, slots[slot]] as const);
    const variables = [...new Map([...this.shared, ...own])]
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => ({
        name: name as string,
        value: preview(value as Value, this.effects.mask),
      }));
    return { blockId, variables };
  }

  /** Stops a run that is past a limit. Otherwise says whether this slice is used up. */
  #checkLimits(): boolean {
    const { effects } = this;
    const { limits } = effects;
    const sliceMs = this.#now() - this.#sliceStart;
    if (this.#steps > limits.steps) this.#stop('Steps', limits.steps);
    const spentMs = this.#spentMs + sliceMs;
    if (spentMs > limits.timeMs) this.#stop('Seconds', limits.timeMs / 1000);
    if (spentMs > this.#nextMeasureMs) this.#measureMemory(spentMs);
    else this.#account.charge(meter.work + effects.work);
    effects.told += meter.work + effects.work;
    meter.work = effects.work = 0;
    return sliceMs > SLICE_MS;
  }

  /** However much the variables hold, measuring by the clock takes a twentieth of the time at most. */
  #measureMemory(spentMs: number): void {
    const start = this.#now();
    this.#account.measure();
    this.#account.charge(0);
    this.#nextMeasureMs = spentMs + Math.max(MEASURE_EVERY_MS, 20 * (this.#now() - start));
  }

  /** Blames the innermost loop that has run for most of the call, not a short one inside it. */
  #stop(unit: 'Steps' | 'Seconds', count: number): never {
    const loops = this.#frames.flatMap((frame) => {
      // The newest frame is between two instructions, and may just have jumped.
      const { loops } = frame === this.#frame ? frame.next : frame.running;
      return loops.map((loop) => ({ ...loop, since: frame.slots[loop.slot] as number }));
    });
    const loop = loops.findLast(({ since }) => since <= this.#steps / 2) ?? loops[0];
    const failure = new Failure(
      'LimitError',
      say(`${loop ? 'loop' : 'program'}${unit}`, { count }),
    );
    failure.blockId = loop?.blockId;
    throw failure;
  }

  /** Unwinds to the nearest “try”, or throws if there is none or the failure is not Python's. */
  #recover(thrown: unknown): void {
    const failure = locate(thrown, this.#frame!.running.blockId);
    if (!(failure instanceof Failure) || failure.kind === 'LimitError') throw failure;
    let frame = this.#frame;
    while (frame && !frame.running.handler) frame = frame.caller;
    if (!frame) throw failure;
    this.#frame = frame;
    const { start, slot } = frame.running.handler!;
    frame.slots[slot] = failure;
    frame.next = frame.routine.code[start.address]!;
  }
}
