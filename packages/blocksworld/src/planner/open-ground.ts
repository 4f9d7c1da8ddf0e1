// Planning where the ground is unlimited and any position will do, after Slaney and Thiébaux,
// "Blocks World revisited". A block that is not in position moves once, or twice by way of the
// ground. Which blocks take that detour is the only choice, and it is a feedback vertex set.
import type { Action } from '../action.js';
import { Digraph } from './digraph.js';
import { smallestFeedbackSet } from './feedback.js';
import type { Findings, Work } from './findings.js';
import { FREE, NONE, type Puzzle } from './puzzle.js';

/** The graph of waits grows with the square of this. Beyond it, the greedy plan stands. */
const MAX_VERTICES = 2500;

export class OpenGround {
  /** The stacks once the hand is empty. */
  readonly #stacks: number[][];
  readonly #opening: Action[] = [];
  /** The block that the plan ends by lifting, if any. */
  readonly #last: number;
  readonly #inPosition: Uint8Array;
  readonly #stackOf: Int32Array;
  readonly #levelOf: Int32Array;

  constructor(private readonly puzzle: Puzzle) {
    const { size, held, goalBelow, goalAbove } = puzzle;
    const stacks = (this.#stacks = puzzle.stacks.map((stack) => [...stack]));
    const inPosition = (this.#inPosition = new Uint8Array(size));
    let last = puzzle.goalHeld;
    for (const stack of stacks) {
      for (const [level, block] of stack.entries()) {
        const below = stack[level - 1] ?? NONE;
        // Lifting a block clears the one beneath it, and the last block need not be set down.
        const clears = goalAbove[below] === NONE && puzzle.mayEndHolding(block);
        if (clears && last === NONE) last = block;
        if (below === last && below !== NONE) break;
        if (!puzzle.allows(block, below) && !(clears && block === last)) break;
        inPosition[block] = 1;
      }
    }
    this.#last = last;
    if (held !== NONE) {
      const home = stacks.find((stack) => stack.at(-1) === goalBelow[held]);
      const below = home && inPosition[goalBelow[held]!] ? goalBelow[held]! : NONE;
      if (below === NONE) stacks.push([held]);
      else home!.push(held);
      inPosition[held] = Number(puzzle.allows(held, below));
      this.#opening.push(puzzle.place(held, below));
    }
    this.#stackOf = new Int32Array(size);
    this.#levelOf = new Int32Array(size);
    stacks.forEach((stack, index) =>
      stack.forEach(
        (block, level) => ([this.#stackOf[block], this.#levelOf[block]] = [index, level]),
      ),
    );
  }

  /** A block that has to be placed on one that is too narrow for it, if there is one. */
  get misfit(): number | undefined {
    const { towers, goalBelow, held } = this.puzzle;
    return towers
      .flatMap((tower) => tower.slice(1))
      .find((b) => (b === held || !this.#inPosition[b]) && !this.puzzle.fits(b, goalBelow[b]!));
  }

  /** Finds ever better plans and bounds, until they meet. */
  *solve(findings: Findings): Work {
    const misplaced = this.#inPosition.reduce((count, each) => count + 1 - each, 0);
    const selfBlocked: number[] = [];
    const vertices: number[] = [];
    this.#climb((block, lowest) => {
      const level = this.#levelOf[block]!;
      if (level > (lowest.get(this.#stackOf[block]!) ?? Infinity)) selfBlocked.push(block);
      else if (level > 0) vertices.push(block);
    });
    const least =
      this.#opening.length + 2 * (misplaced + selfBlocked.length) + Number(this.#last !== NONE);
    findings.offer(this.#schedule(selfBlocked));
    findings.raise(least);
    yield;
    if (findings.settled || vertices.length > MAX_VERTICES) return;

    // An edge runs to each block from those that lie on something that belongs beneath it.
    const graph = new Digraph(vertices.length);
    const vertexOf = new Map(vertices.map((block, vertex) => [block, vertex]));
    const waits: [number, [number, number][]][] = [];
    this.#climb((block, lowest) => vertexOf.has(block) && waits.push([block, [...lowest]]));
    for (const [block, lowest] of waits) {
      for (const [stack, level] of lowest) {
        for (const blocker of this.#stacks[stack]!.slice(level + 1)) {
          if (vertexOf.has(blocker)) graph.link(vertexOf.get(blocker)!, vertexOf.get(block)!);
        }
      }
      yield;
    }
    yield* smallestFeedbackSet(graph, {
      found: (set) =>
        findings.offer(this.#schedule([...selfBlocked, ...set.map((v) => vertices[v]!)])),
      atLeast: (count) => findings.raise(least + 2 * count),
    });
  }

  /**
   * Visits each misplaced block that belongs on another. `lowest` gives, for each stack, the level
   * of its lowest block that belongs beneath the one visited.
   */
  #climb(visit: (block: number, lowest: ReadonlyMap<number, number>) => void): void {
    for (const tower of this.puzzle.towers) {
      const lowest = new Map<number, number>();
      for (const block of tower) {
        if (lowest.size > 0 && !this.#inPosition[block]) visit(block, lowest);
        const stack = this.#stackOf[block]!;
        lowest.set(stack, Math.min(this.#levelOf[block]!, lowest.get(stack) ?? Infinity));
      }
    }
  }

  /**
   * Moves blocks home whenever it can. When it cannot, one of `detours` goes to the ground, or
   * failing that a block that is certainly in a deadlock.
   */
  #schedule(detours: number[]): Action[] {
    const { puzzle } = this;
    const { goalBelow, goalAbove, towers, towerOf } = puzzle;
    const stacks = this.#stacks.map((stack) => [...stack]);
    const stackOf = this.#stackOf.slice();
    const done = this.#inPosition.slice();
    const plan = [...this.#opening];
    const mayDetour = new Set(detours);
    const candidates = stacks.flatMap((stack) => stack.slice(-1));
    const parked: number[] = [];
    const built = new Int32Array(towers.length);

    const topOver = (block: number) => stacks[stackOf[block]!]!.at(-1)!;
    const move = (block: number, onto: number) => {
      const from = stacks[stackOf[block]!]!;
      const below = from.at(-2) ?? NONE;
      from.pop();
      stackOf[block] = onto === NONE ? stacks.push([]) - 1 : stackOf[onto]!;
      stacks[stackOf[block]!]!.push(block);
      plan.push(puzzle.lift(block, below), puzzle.place(block, onto));
      candidates.push(below, goalAbove[below] ?? NONE, goalAbove[block]!);
    };
    const nextFor = (tower: number) => {
      while (done[towers[tower]![built[tower]!] ?? NONE]) built[tower]!++;
      return towers[tower]![built[tower]!];
    };
    /** The clear block that must move before this block's tower can grow. */
    const blockerOf = (block: number) => {
      const next = nextFor(towerOf[block]!)!;
      const base = goalBelow[next]!;
      return topOver(base >= 0 && topOver(base) !== base ? base : next);
    };

    for (let unfinished = 0; unfinished < towers.length;) {
      const block = candidates.pop();
      if (block !== undefined) {
        if (block < 0 || done[block] || topOver(block) !== block) continue;
        const home = goalBelow[block] === FREE ? NONE : goalBelow[block]!;
        if (home === NONE || (done[home] && topOver(home) === home)) {
          done[block] = 1;
          move(block, home);
        } else if (mayDetour.delete(block)) parked.push(block);
      } else if (parked.length > 0) {
        const detour = parked.pop()!;
        if (!done[detour]) move(detour, NONE);
      } else if (nextFor(unfinished) === undefined) unfinished++;
      else {
        const path = new Set<number>();
        let blocker = blockerOf(towers[unfinished]![0]!);
        while (path.size < path.add(blocker).size) blocker = blockerOf(blocker);
        move(blocker, NONE);
      }
    }
    const last = this.#last;
    if (last !== NONE) plan.push(puzzle.lift(last, stacks[stackOf[last]!]!.at(-2) ?? NONE));
    return plan;
  }
}
