import type { Clock } from './clock.js';
import type { Holder } from './holder.js';
import type { Target } from './target.js';
import type { Value } from './values.js';

/**
 * One compiled block. It does its work and returns the step that follows, or null to end the turn.
 * No step calls another, so neither loops nor recursion use the JavaScript stack.
 */
export type Step = (thread: Thread) => Step | null;

export interface Script {
  /** Its number among the sprite's scripts. */
  index: number;
  /** The id of its hat. */
  blockId: string;
  start: Step;
  /** Whether its event starts it again while it runs. */
  restarts: boolean;
  /** The condition of an edge-triggered hat. */
  trigger?: (thread: Thread) => boolean;
}

/** A thread is asleep until it is woken, and rests until the next frame. */
type Status = 'running' | 'asleep' | 'resting' | 'done';

/** A place where a custom block is used. */
export interface Call {
  blockId: string;
  proccode: string;
  /** The C-shaped blocks around it. */
  depth: number;
  /** Where it puts its first argument, and the others. */
  register: Holder;
  otherRegisters: Holder[];
  next: Step;
  procedure: { work: number };
}

/** A call that has not returned. It keeps what it found in the registers that it overwrote. */
export interface Frame {
  call: Call;
  caller: Frame | null;
  height: number;
  first: Value;
  /** Most custom blocks have one input or none, and need no array. */
  rest: Value[] | null;
}

export function restore(registers: Holder[], values: Value[]): void {
  for (let index = 0; index < values.length; index++) registers[index]!.value = values[index]!;
}

/** One run of a script by a sprite or clone. */
export class Thread {
  status: Status = 'running';
  /** Stopped by a block or by the user, as against having reached its end. */
  killed = false;
  /** Its place in the scheduler's list, or -1. */
  slot = -1;
  resume: Step;

  frame: Frame | null = null;
  /** The height of the frame that began warp mode, or 0. */
  warp = 0;
  /** The arguments of the current call, between turns. */
  held: Value[] | null = null;
  /** The counter of the innermost loop, and those of the loops around it but for leading zeros. */
  count = 0;
  readonly counts: number[] = [];
  /** When the block that it waits in is over. */
  deadline = 0;
  /** The threads that it started and waits for. */
  awaited: Thread[] | null = null;

  constructor(
    private readonly clock: Clock,
    readonly target: Target,
    public script: Script,
  ) {
    this.resume = script.start;
  }

  /** Lets the other scripts have a turn. */
  yieldTo(step: Step): null {
    this.resume = step;
    return null;
  }

  /** Yields, unless in warp mode with time left. */
  pass(step: Step, work: number): Step | null {
    const { clock } = this;
    clock.fuel -= work;
    return this.warp !== 0 && (clock.fuel > 0 || clock.refuel()) ? step : this.yieldTo(step);
  }

  /** Yields having done nothing, so that a frame in which all scripts wait can end early. */
  stall(step: Step, until = Infinity): Step | null {
    if (this.warp !== 0 && this.clock.warpTo(until)) return step;
    this.clock.stalledUntil = until;
    return this.yieldTo(step);
  }

  /** Sleeps until the returned function is called, which happens between frames. */
  sleep(step: Step): () => void {
    this.status = 'asleep';
    this.resume = step;
    return () => {
      if (this.status === 'asleep') this.status = 'running';
    };
  }

  /** For blocks that may have stopped their own script. */
  unlessStopped(step: Step): Step | null {
    return this.status === 'done' ? null : step;
  }

  kill(): void {
    this.status = 'done';
    this.killed = true;
  }
}

export const finish: Step = (thread) => {
  thread.status = 'done';
  return null;
};
