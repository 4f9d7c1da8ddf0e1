import type { Action } from '../action.js';
import type { Findings, Work } from './findings.js';
import { FREE, NONE, type Puzzle } from './puzzle.js';

const MAX_LENGTH = 1_000_000;

/** Stacks on limited ground, with the plan that has led to them. */
class Yard {
  readonly stacks: number[][];
  readonly positionOf: Int32Array;
  /** How many blocks at the bottom of each stack are in their final place. */
  readonly settled: Int32Array;
  readonly plan: Action[] = [];

  constructor(private readonly puzzle: Puzzle) {
    const { positions, size, stacks } = puzzle;
    this.stacks = Array.from({ length: positions }, (_, at) => [...(stacks[at] ?? [])]);
    this.positionOf = new Int32Array(size);
    this.stacks.forEach((stack, at) => stack.forEach((block) => (this.positionOf[block] = at)));
    this.settled = new Int32Array(positions);
  }

  topOf(position: number): number {
    return this.stacks[position]!.at(-1) ?? NONE;
  }

  get leftmostEmpty(): number {
    return this.stacks.findIndex((stack) => stack.length === 0);
  }

  take(position: number): number {
    const block = this.stacks[position]!.pop()!;
    this.plan.push(this.puzzle.lift(block, this.topOf(position)));
    return block;
  }

  /** Sets the held block on a stack, or says that the rules forbid it. */
  set(block: number, position: number): boolean {
    if (!this.#accepts(block, position)) return false;
    this.plan.push(this.puzzle.place(block, this.topOf(position)));
    this.stacks[(this.positionOf[block] = position)]!.push(block);
    return true;
  }

  /** Puts the held block out of the way: where it buries nothing that is needed before it, if it can. */
  park(block: number, avoided: number[], turns: Int32Array): boolean {
    let [best, least] = [NONE, Infinity];
    for (let position = 0; position < this.stacks.length; position++) {
      if (avoided.includes(position) || !this.#accepts(block, position)) continue;
      const isLoose = this.stacks[position]!.length > this.settled[position]!;
      const wait = isLoose ? turns[this.topOf(position)]! - turns[block]! : turns.length;
      const harm = wait > 0 ? wait : 2 * turns.length - wait;
      if (harm < least) [best, least] = [position, harm];
    }
    return best !== NONE && this.set(block, best);
  }

  #accepts(block: number, position: number): boolean {
    const top = this.topOf(position);
    if (top !== NONE) return this.puzzle.fits(block, top);
    return !this.puzzle.exact || position === this.leftmostEmpty;
  }
}

/** The goal's towers joined into no more piles than there are positions, each with its position. */
function pilesOf(puzzle: Puzzle): { blocks: number[]; position: number }[] | undefined {
  const { towers, goalBelow, goalAbove, goalPosition, goalHeld, positions } = puzzle;
  const isCapped = (blocks: number[]) => goalAbove[blocks.at(-1)!] === NONE;
  const order = (tower: number[]) => (goalBelow[tower[0]!] === NONE ? 0 : isCapped(tower) ? 2 : 1);
  const piles: number[][] = [];
  for (const tower of towers.toSorted((a, b) => order(a) - order(b))) {
    if (tower[0] === goalHeld) continue;
    const isApart = order(tower) === 0 || piles.length < positions;
    const pile = isApart ? undefined : piles.find((each) => !isCapped(each));
    if (pile) for (const block of tower) pile.push(block);
    else piles.push([...tower]);
  }
  // `put_down` reaches a position only while all to its left are taken, so work from the right.
  return piles.length > positions
    ? undefined
    : piles
        .map((blocks) => ({ blocks, position: goalPosition[blocks[0]!]! }))
        .sort((a, b) => b.position - a.position);
}

/**
 * Builds the goal a block at a time, digging each out and parking what is in the way. With three
 * positions or more and no size rule this finds a plan for worlds far too large to search.
 */
export function* construct(puzzle: Puzzle, findings: Findings): Work {
  const piles = pilesOf(puzzle);
  if (!piles) return;
  const yard = new Yard(puzzle);
  const { stacks, positionOf, settled, plan } = yard;
  const steps = piles.flatMap((pile) =>
    pile.blocks.map((block, level) => ({ pile, block, level })),
  );
  // Loose blocks are needed to fill positions, so where those matter, all the bottoms go first.
  if (puzzle.exact) steps.sort((a, b) => Math.sign(a.level) - Math.sign(b.level));
  const turns = new Int32Array(puzzle.size).fill(puzzle.size);
  steps.forEach(({ block }, turn) => (turns[block] = turn));
  const move = (from: number, to: number) => from >= 0 && to >= 0 && yard.set(yard.take(from), to);
  const shift = (from: number, spared: number) => {
    const block = yard.take(from);
    return yard.park(block, [from, spared], turns) || yard.park(block, [from], turns);
  };
  if (puzzle.held !== NONE && !yard.park(puzzle.held, [], turns)) return;

  for (const { pile, block, level } of steps) {
    if (pile.position === FREE) pile.position = siteFor(block);
    const site = pile.position;
    if (stacks[site]![level] !== block) {
      if (!uncover(block, site, level)) return;
      if (level === 0 && puzzle.exact && !fillLeftOf(site, block)) return;
      if (!move(positionOf[block]!, site)) return;
    }
    settled[site] = level + 1;
    if (plan.length > Math.min(findings.length, MAX_LENGTH)) return;
    yield;
  }
  const last = puzzle.goalHeld;
  if (last !== NONE) yard.take(positionOf[last]!);
  findings.offer(plan);

  /** Where a bottom block is, if that is the ground, or else the position that is soonest cleared. */
  function siteFor(bottom: number): number {
    if (stacks[positionOf[bottom]!]![0] === bottom) return positionOf[bottom]!;
    const height = (at: number) => (settled[at] ? Infinity : stacks[at]!.length);
    return stacks.reduce((best, _, at) => (height(at) < height(best) ? at : best), 0);
  }

  /** Clears a block, and the site down to a level. Where room is short, one may undo the other. */
  function uncover(block: number, site: number, level: number): boolean {
    for (let round = 0; round < 3; round++) {
      while (stacks[site]!.length > level) if (!shift(site, positionOf[block]!)) return false;
      while (yard.topOf(positionOf[block]!) !== block)
        if (!shift(positionOf[block]!, site)) return false;
      if (stacks[site]!.length === level) return true;
    }
    return false;
  }

  /** Arranges that once `block` is lifted, the site is the leftmost empty position. */
  function fillLeftOf(site: number, block: number): boolean {
    for (let tries = 2 * stacks.length + 6; tries > 0; tries--) {
      const home = positionOf[block]!;
      const gap = yard.leftmostEmpty;
      const wouldLeaveGap = home < site && stacks[home]!.length === 1;
      if (gap === site && !wouldLeaveGap) return true;
      const canSpare = (at: number) =>
        at !== home && stacks[at]!.length > Math.max(settled[at]!, Number(at < site));
      const donor = canSpare(site) ? site : stacks.findIndex((_, at) => canSpare(at));
      const perch = stacks.findIndex((stack, at) => at !== home && at !== site && stack.length > 0);
      // A filler waits on the site while the block steps off the position that it is to fill.
      const isFilling = donor >= 0 && gap >= 0 && gap <= site;
      if (!(isFilling ? move(donor, gap) : move(home, perch >= 0 ? perch : gap))) return false;
    }
    return false;
  }
}
