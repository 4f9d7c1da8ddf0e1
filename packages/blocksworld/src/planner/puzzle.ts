import { lift, place, type Action } from '../action.js';
import { blocksOf, sizeOf, type Problem } from '../problem.js';

/** Beneath a block, the ground; above one, nothing. */
export const NONE = -1;
/** The goal does not say. */
export const FREE = -2;

/** A problem whose goal is consistent, with blocks as numbers. */
export class Puzzle {
  readonly names: string[];
  readonly size: number;
  readonly stacks: number[][];
  readonly held: number;
  /** Unlimited ground never needs more positions than there are blocks. */
  readonly positions: number;
  /** All zero where sizes do not matter. */
  readonly widths: number[];
  readonly goalBelow: Int32Array;
  readonly goalAbove: Int32Array;
  readonly goalPosition: Int32Array;
  goalHeld = NONE;
  endsEmptyHanded = false;
  /** The goal's towers, bottom first. A block that the goal leaves out is a tower by itself. */
  readonly towers: number[][] = [];
  readonly towerOf: Int32Array;
  readonly goalLevel: Int32Array;
  /** Whether some tower must stand on a given position. */
  readonly exact: boolean;

  constructor(problem: Problem) {
    const { start, goal } = problem;
    this.names = blocksOf(start);
    const size = (this.size = this.names.length);
    const numbers = new Map(this.names.map((name, block) => [name, block]));
    this.stacks = start.stacks.map((stack) => stack.map((name) => numbers.get(name)!));
    this.held = start.holding === null ? NONE : size - 1;
    const sized = problem.constraintSet === 'block_size';
    this.widths = this.names.map((name) => (sized ? sizeOf(problem, name).width : 0));
    this.positions = Math.max(start.stacks.length, problem.ground === 'limited' ? 0 : size);

    this.goalBelow = new Int32Array(size).fill(FREE);
    this.goalAbove = new Int32Array(size).fill(FREE);
    this.goalPosition = new Int32Array(size).fill(FREE);
    for (const fact of goal.facts) {
      const block = 'block' in fact ? numbers.get(fact.block)! : NONE;
      if (fact.fact === 'hand_empty') this.endsEmptyHanded = true;
      else if (fact.fact === 'holding') this.goalHeld = block;
      else if (fact.fact === 'clear') this.goalAbove[block] = NONE;
      else if (fact.fact === 'on') {
        this.goalBelow[block] = numbers.get(fact.below)!;
        this.goalAbove[this.goalBelow[block]!] = block;
      } else if (fact.fact === 'on_ground') {
        this.goalBelow[block] = NONE;
        if (goal.mode === 'exact' && fact.position) this.goalPosition[block] = fact.position - 1;
      }
    }
    this.exact = this.goalPosition.some((position) => position !== FREE);

    this.towerOf = new Int32Array(size);
    this.goalLevel = new Int32Array(size);
    for (let bottom = 0; bottom < size; bottom++) {
      if (this.goalBelow[bottom]! >= 0) continue;
      const tower: number[] = [];
      for (let block = bottom; block >= 0; block = this.goalAbove[block]!) {
        this.towerOf[block] = this.towers.length;
        this.goalLevel[block] = tower.push(block) - 1;
      }
      this.towers.push(tower);
    }
  }

  fits(block: number, below: number): boolean {
    return below === NONE || this.widths[block]! <= this.widths[below]!;
  }

  /** Whether the goal lets a plan end with this block in the hand. */
  mayEndHolding(block: number): boolean {
    if (this.goalHeld !== NONE) return block === this.goalHeld;
    return (
      !this.endsEmptyHanded && this.goalBelow[block] === FREE && this.goalAbove[block] === FREE
    );
  }

  /** Whether the goal lets `block` rest on `below`, or else on the ground at `position`. */
  allows(block: number, below: number, position = FREE): boolean {
    const wanted = this.goalBelow[block];
    if (wanted === FREE) return below === NONE || this.goalAbove[below] === FREE;
    const home = this.goalPosition[block];
    return wanted === below && (home === FREE || position === FREE || home === position);
  }

  lift(block: number, below: number): Action {
    return lift(this.names[block]!, this.names[below]);
  }

  place(block: number, below: number): Action {
    return place(this.names[block]!, this.names[below]);
  }
}
