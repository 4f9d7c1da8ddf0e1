import { LIMITS, tooMuchWork } from '../limits.js';
import type { Meter } from './meter.js';

export const FRAME_MS = 1000 / 30;
/** Scratch runs scripts for this part of a frame, */
const BUSY_MS = FRAME_MS * 0.75;
/** and lets "run without screen refresh" hold the screen for this long. */
const WARP_MS = 500;
/** Work is counted in blocks. This is about the official VM's speed on a fast computer. */
const WORK_PER_MS = 10_000;
/** The work between two looks at the time in warp mode. */
const TANK = 10_000;
/** Scripts get no further round in a frame that has cost this computer so much. */
const BUSY_COST_MS = 100;

/**
 * A project's time, in milliseconds. It moves by a frame at each step, and within a frame by the
 * work done, so a run is the same on any machine. With a `wall`, it also keeps up with that.
 */
export class Clock {
  /** When this frame began. The timer and `wait` see no other time. */
  frameTime = 0;
  /** When this round of the scripts began. Glides and music go by it. */
  roundTime = 0;
  /** Loops take their work from this, and call `refuel` when it is gone. */
  fuel = TANK;
  /** Real time, on this clock's scale. */
  wall: (() => number) | undefined;
  /** The frame has cost all that it may, and must end after the block that is running. */
  isOverrun = false;
  /** Set by a turn that only found that it must go on waiting: until when, if that is known. */
  stalledUntil = Infinity;

  #frameStart = 0;
  #earlierWork = 0;
  /** Waiting that was passed over in this frame. */
  #skipped = 0;
  #wallAtStart = 0;
  #warpEnd = -Infinity;

  constructor(private readonly meter: Meter) {}

  get #countedMs(): number {
    return (this.#earlierWork + TANK - this.fuel) / WORK_PER_MS;
  }

  /** How far into the frame it is. */
  get #elapsed(): number {
    return this.#skipped + (this.wall ? this.wall() - this.#wallAtStart : this.#countedMs);
  }

  get now(): number {
    return this.frameTime + Math.floor(this.#elapsed);
  }

  /** The earliest start of the next frame. A frame that overran delays it. */
  get nextFrameAt(): number {
    const worked = Math.max(this.#countedMs, this.isOverrun ? LIMITS.frameWork : 0);
    return this.#frameStart + Math.max(FRAME_MS, this.#skipped + (this.wall ? 0 : worked));
  }

  startFrame(): void {
    const due = this.nextFrameAt;
    this.#wallAtStart = this.wall?.() ?? 0;
    // A little lateness is made up by the following frames; more is let go.
    this.#frameStart = this.#wallAtStart > due + FRAME_MS ? this.#wallAtStart : due;
    this.frameTime = this.roundTime = Math.round(this.#frameStart);
    this.#earlierWork = this.#skipped = 0;
    this.isOverrun = false;
    this.fuel = TANK;
  }

  /** Whether the frame has time for another round. Work counts in real time too, to spare the page. */
  startRound(): boolean {
    const elapsed = this.#elapsed;
    this.roundTime = this.frameTime + Math.floor(elapsed);
    return elapsed < BUSY_MS && this.#countedMs < BUSY_MS && this.meter.spent < BUSY_COST_MS;
  }

  /** A script's turn begins, with a new allowance for warp mode. */
  startTurn(): void {
    this.#warpEnd = -Infinity;
    this.stalledUntil = 0;
  }

  get #warpLeft(): number {
    const elapsed = this.#elapsed;
    if (this.#warpEnd < 0) this.#warpEnd = elapsed + WARP_MS;
    return this.#warpEnd - elapsed;
  }

  /** Whether a script in warp mode may go on. */
  refuel(): boolean {
    const hasTime = this.#warpLeft > 0;
    this.fill();
    return hasTime;
  }

  /** Renews the fuel, outside warp mode. */
  fill(): void {
    this.#earlierWork += TANK - this.fuel;
    this.fuel = TANK;
    this.checkCost();
  }

  checkCost(): void {
    const { spent } = this.meter;
    if (spent > LIMITS.blockWork) throw tooMuchWork();
    // Even our slower blocks take half of Scratch's time. The pen draws later than it is metered.
    const cost = this.wall
      ? Math.max(spent, this.wall() - this.#wallAtStart)
      : spent + this.#countedMs / 2;
    this.isOverrun = cost > LIMITS.frameWork;
  }

  /** Passes time in warp mode, where Scratch would spin. Returns whether `time` was reached. */
  warpTo(time: number): boolean {
    const left = Math.max(0, this.#warpLeft);
    const needed = Math.max(0, time - this.frameTime - this.#elapsed);
    this.#skipped += Math.min(needed, left);
    this.roundTime = needed <= left ? Math.max(this.now, time) : this.now;
    return needed <= left;
  }

  /** Passes time while every script waits. Returns false if `time` is beyond this frame. */
  idleTo(time: number): boolean {
    const offset = Math.ceil(time) - this.frameTime + 0.01;
    if (offset >= BUSY_MS) return false;
    this.#skipped += Math.max(0, offset - this.#elapsed);
    return true;
  }
}
