// Leads running scripts from one version of their sprite's blocks into the next.
import { leave } from '../engine/compiler.js';
import { finish, type Call, type Step, type Thread } from '../engine/thread.js';
import { MOUTHS, waiting, type Spot, type Tracer } from './tracer.js';

const COUNTS = /^control_(repeat|for_each)$/;

/** Where each call returns to, if that is no longer just after the block that made it. */
const returns = new WeakMap<Call, Spot>();

/** The place that a block hangs from. */
function placeOf(tracer: Tracer, id: string): Spot | undefined {
  const { parent } = tracer.block(id) ?? {};
  if (!parent) return undefined;
  const { inputs } = tracer.block(parent)!;
  return { id: parent, at: MOUTHS.find((name) => inputs[name]?.[1] === id) ?? 'after' };
}

/** The loops that keep a counter while a script is at a spot, from the innermost. */
function countersAt(tracer: Tracer, spot: Spot): string[] {
  const ids = [];
  for (let at: Spot | undefined = spot; at; at = placeOf(tracer, at.id)) {
    const isInside = at.at !== 'before' && at.at !== 'after';
    if (isInside && COUNTS.test(tracer.block(at.id)!.opcode)) ids.push(at.id);
  }
  return ids;
}

function definitionOf(tracer: Tracer, id: string): string | undefined {
  const top = tracer.topOf(id);
  return tracer.block(top)?.opcode === 'procedures_definition' ? top : undefined;
}

/** A spot, where it is in the new version, and the counters that are kept there in each. */
interface Move {
  spot: Spot;
  step: Step;
  counted: string[];
  counts: string[];
}

class Passage {
  /** Clones are mostly at the same few spots, and recursion makes the same few calls. */
  readonly #moves = new Map<string, Move | undefined>();
  readonly #calls = new Map<Call, Move | undefined>();

  constructor(
    private readonly from: Tracer,
    private readonly to: Tracer,
  ) {}

  /** If its block has gone, a script goes on from the nearest place above that is left. */
  #move(spot: Spot): Move | undefined {
    const { from, to } = this;
    const key = `${spot.id} ${spot.at}`;
    if (this.#moves.has(key)) return this.#moves.get(key);
    let move: Move | undefined;
    const definition = definitionOf(from, spot.id);
    for (let at: Spot | undefined = spot; at && !move; at = placeOf(from, at.id)) {
      const step = to.block(at.id) && definitionOf(to, at.id) === definition && to.stepAt(at);
      if (step)
        move = { spot: at, step, counted: countersAt(from, spot), counts: countersAt(to, at) };
    }
    this.#moves.set(key, move);
    return move;
  }

  #moveCall(call: Call): Move | undefined {
    if (this.#calls.has(call)) return this.#calls.get(call);
    const move = this.#move(returns.get(call) ?? { id: call.blockId, at: 'after' });
    this.#calls.set(call, move);
    if (!move) return undefined;
    returns.set(call, move.spot);
    call.next = move.step;
    return move;
  }

  #resumeAt(thread: Thread, step: Step, spot: Spot): void {
    thread.resume = spot.wakes ? this.to.afterSleep(step) : step;
    const isShared = thread.resume === leave || thread.resume === finish;
    if (!isShared && !this.to.spots.has(thread.resume)) this.to.spots.set(thread.resume, spot);
  }

  /** The moves of the block that it is in: none if it is about to end or return. */
  #moveHead(thread: Thread): (Move | undefined)[] {
    const exit = waiting.get(thread);
    if (exit) {
      // A condition is asked afresh, while a time or a glide that has begun runs its course.
      const isTesting = this.from.block(exit.spot.id)!.opcode === 'control_wait_until';
      const move = this.#move(isTesting ? { id: exit.spot.id, at: 'before' } : exit.spot);
      if (move && !isTesting && move.spot.id === exit.spot.id) exit.to = move.step;
      else if (move) {
        waiting.delete(thread);
        this.#resumeAt(thread, move.step, { ...move.spot, wakes: false });
      }
      return [move];
    }
    if (thread.resume === leave || thread.resume === finish) return [];
    const spot = this.from.spots.get(thread.resume);
    // A frame that ran out of time may have ended at a step that only leads on to another.
    if (!spot) return ((thread.resume = thread.resume(thread) ?? finish), this.#moveHead(thread));
    const move = this.#move(spot);
    if (move) this.#resumeAt(thread, move.step, { ...move.spot, wakes: spot.wakes });
    return [move];
  }

  /** Returns false if there is nowhere left for it to go on. */
  lead(thread: Thread): boolean {
    const top = this.to.topOf(thread.script.blockId);
    if (!top) return false;
    thread.script = this.to.script(top);
    const moves = this.#moveHead(thread);
    for (let { frame } = thread; frame; frame = frame.caller)
      moves.push(this.#moveCall(frame.call));

    // A loop that has been put around a running block ends with this pass.
    const [old, counts] = [[...thread.counts, thread.count], [] as number[]];
    for (const move of moves) {
      if (!move) return false;
      const values = new Map(move.counted.map((id) => [id, old.pop()]));
      for (const id of move.counts) counts.push(values.get(id) ?? 0);
    }
    counts.push(0);
    thread.count = counts.shift()!;
    thread.counts.length = 0;
    for (const count of counts.reverse()) thread.counts.push(count);
    return true;
  }
}

/** Also brings up to date what is kept by the number of a script. */
export function leadThreads(from: Tracer, to: Tracer): void {
  const { scheduler, questions } = to.runtime;
  const passage = new Passage(from, to);
  for (const target of to.sprite.instances) {
    const triggered: boolean[] = [];
    for (const { blockId, index } of from.scripts.values()) {
      const script = to.scripts.get(blockId);
      if (script && target.triggered[index]) triggered[script.index] = true;
    }
    target.triggered = triggered;
    scheduler.latest.set(target, []);
  }
  for (const thread of scheduler.threads) {
    if (thread.target.sprite !== to.sprite || thread.status === 'done') continue;
    const wasAsking = isAsking(from, thread);
    if (!passage.lead(thread)) {
      if (wasAsking) questions.cancel(thread.target);
      thread.kill();
      continue;
    }
    const latest = scheduler.latest.get(thread.target)!;
    latest[thread.script.index]?.kill();
    latest[thread.script.index] = thread;
  }
}

export function isAsking(tracer: Tracer, { status, resume }: Thread): boolean {
  const { opcode } = tracer.block(tracer.spots.get(resume)?.id) ?? {};
  return status === 'asleep' && opcode === 'sensing_askandwait';
}
