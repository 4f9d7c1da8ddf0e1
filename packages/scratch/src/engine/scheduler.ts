import { LIMITS, tooDeep } from '../limits.js';
import { THREAD_BYTES } from './census.js';
import type { Clock } from './clock.js';
import type { Holder } from './holder.js';
import type { Layers } from './layers.js';
import { reserve, spend } from './meter.js';
import type { Sprite, Target } from './target.js';
import { restore, Thread, type Script, type Step } from './thread.js';

/** What Scratch spends on giving a script its turn, in blocks. */
const TURN_WORK = 8;

/** What the scheduler uses of a running project. */
interface Machine {
  readonly clock: Clock;
  readonly layers: Layers;
  readonly registers: Holder[];
  readonly draws: number;
}

const hatKey = (opcode: string, option: string) => `${opcode} ${option.toUpperCase()}`;

/** Decides which script runs when. Projects depend on every detail of this order. */
export class Scheduler {
  threads: Thread[] = [];
  /** The thread whose turn it is. */
  active: Thread | undefined;
  /** Something that can be seen has changed, so this round is the frame's last. */
  redraw = false;
  /** The threads that had a turn in the last frame and have ended since. */
  readonly ended: Thread[] = [];
  /** The slot at which to go on, if the last frame ended in the middle of a round. */
  #pausedAt: number | undefined;
  /** The thread whose turn was cut short then. */
  #interrupted: Thread | undefined;
  /** Each sprite's scripts, by the event that starts them. */
  readonly hats = new Map<string, Map<Sprite, Script[]>>();
  /** A target's latest thread of each script. */
  readonly latest = new WeakMap<Target, (Thread | undefined)[]>();

  constructor(private readonly runtime: Machine) {}

  addHat(opcode: string, option: string, sprite: Sprite, script: Script): void {
    const key = hatKey(opcode, option);
    const bySprite = this.hats.get(key) ?? this.hats.set(key, new Map()).get(key)!;
    if (!bySprite.get(sprite)?.push(script)) bySprite.set(sprite, [script]);
  }

  /** Starts the scripts under a hat, from the front sprite back to the stage. */
  startHats(opcode: string, option = '', only?: Target): Thread[] {
    const started: Thread[] = [];
    const scripts = this.hats.get(hatKey(opcode, option));
    const targets = only ? [only] : this.runtime.layers.targets;
    for (let index = targets.length - 1; scripts && index >= 0; index--) {
      const target = targets[index]!;
      const own = scripts.get(target.sprite);
      for (let at = 0; own && at < own.length; at++) {
        const thread = this.start(own[at]!, target);
        if (thread) started.push(thread);
      }
    }
    this.runtime.clock.fuel -= targets.length + started.length * TURN_WORK;
    reserve(started.length * THREAD_BYTES);
    return started;
  }

  /** A restarted script keeps its place in the order. */
  start(script: Script, target: Target): Thread | undefined {
    spend(100);
    const latest = this.latest.get(target) ?? this.latest.set(target, []).get(target)!;
    const old = latest[script.index];
    const listed = old !== undefined && old.slot >= 0;
    if (listed && !script.restarts && old.status !== 'done') return undefined;
    const thread = new Thread(this.runtime.clock, target, script);
    if (script.trigger && !this.#risesNow(thread)) return undefined;
    if (listed && script.restarts) {
      thread.slot = old.slot;
      old.slot = -1;
    } else thread.slot = this.threads.length;
    return (this.threads[thread.slot] = latest[script.index] = thread);
  }

  /** Whether an edge-triggered hat's condition has just become true. */
  #risesNow(thread: Thread): boolean {
    const { target, script } = thread;
    target.enter();
    const before = target.triggered[script.index];
    return (target.triggered[script.index] = script.trigger!(thread)) && !before;
  }

  stopTarget(target: Target, except?: Thread): void {
    for (const thread of this.latest.get(target) ?? []) {
      if (thread && thread !== except && thread.slot >= 0) thread.kill();
    }
  }

  /** As in Scratch, the scripts that are later in the current round still get that turn. */
  stopAll(): void {
    this.active?.kill();
    for (const thread of this.threads) thread.slot = -1;
    this.threads = [];
    this.#pausedAt = undefined;
  }

  /** Drops the threads that were stopped between frames. */
  sweep(): void {
    this.ended.length = 0;
    this.#remove((thread) => thread.killed);
  }

  #remove(isOver: (thread: Thread) => boolean): void {
    const { threads } = this;
    let kept = 0;
    for (const thread of threads) {
      if (!isOver(thread)) threads[(thread.slot = kept++)] = thread;
      else {
        thread.slot = -1;
        if (this.#pausedAt !== undefined && kept < this.#pausedAt) this.#pausedAt--;
        if (this.ended.length < 1000) this.ended.push(thread);
      }
    }
    threads.length = kept;
  }

  /**
   * Gives every script a turn, and again until the screen needs drawing or time is up.
   * A round that costs too much is spread over frames, in the same order.
   */
  runFrame(): void {
    const { runtime } = this;
    const { clock } = runtime;
    let first = this.#pausedAt ?? 0;
    // The rest of a round is all that its frame does.
    this.redraw = this.#pausedAt !== undefined;
    this.#pausedAt = undefined;
    for (const thread of this.threads) {
      if (thread.status === 'resting') thread.status = 'running';
    }
    do {
      const { threads } = this;
      const { draws } = runtime;
      let anyRunning = false;
      let anyDone = false;
      let calls = 0;
      // When another round could first go differently from this one. 0 is at once.
      let nextChange = Infinity;
      for (let index = first; index < threads.length; index++) {
        const thread = threads[index]!;
        if (thread.status === 'running') {
          const isCutShort = this.#turn(thread);
          const { frame, script } = thread;
          if (frame !== null && (calls += frame.height) > LIMITS.callDepth) {
            throw tooDeep(frame.call.proccode, script.blockId);
          }
          if (clock.stalledUntil < nextChange) nextChange = clock.stalledUntil;
          // A script that restarted itself and was then stopped has a successor in its place.
          if (thread.killed) index--;
          if (clock.isOverrun) return this.#pause(threads, index, isCutShort ? thread : undefined);
        }
        if (thread.status === 'running') anyRunning = true;
        else if (thread.status === 'done') anyDone = true;
      }
      first = 0;
      this.active = this.#interrupted = undefined;
      if (anyDone) this.#remove(isDone);
      if (!anyRunning || this.redraw || this.threads.length === 0) return;
      const idle = nextChange > 0 && !anyDone && runtime.draws === draws;
      if (idle && !clock.idleTo(nextChange)) return;
    } while (clock.startRound());
  }

  /** A script that was cut short goes on first, unless it has now had a whole frame to itself. */
  #pause(round: Thread[], index: number, cutShort: Thread | undefined): void {
    this.#interrupted = cutShort === this.#interrupted ? undefined : cutShort;
    const next = this.#interrupted ? index : index + 1;
    if (round === this.threads && next < round.length) this.#pausedAt = next;
    this.#remove(isDone);
  }

  /** Returns whether the frame ended before the script yielded. */
  #turn(thread: Thread): boolean {
    const { clock, registers } = this.runtime;
    this.active = thread;
    thread.target.enter();
    clock.startTurn();
    clock.fuel -= TURN_WORK;
    const { held } = thread;
    if (held !== null) restore(registers, held);

    const step = runSteps(thread, clock);
    if (step !== null) thread.resume = step;
    if (clock.fuel <= 0) clock.fill();

    if (thread.frame !== null) {
      const kept = (thread.held ??= []);
      const { mostArguments } = thread.target.sprite;
      for (let index = 0; index < mostArguments; index++) kept[index] = registers[index]!.value;
    }
    return step !== null;
  }
}

/** Returns the next step, if the frame ended first. Alone, this loop is quick for the JIT to do. */
function runSteps(thread: Thread, clock: Clock): Step | null {
  let step: Step | null = thread.resume;
  do step = step(thread);
  while (step !== null && !clock.isOverrun);
  return step;
}

const isDone = (thread: Thread) => thread.status === 'done';
