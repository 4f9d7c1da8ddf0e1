import { own } from '#base';
import type { Goal } from './goal.js';

export const CONSTRAINT_SETS = ['base', 'block_size', 'partial_observability'] as const;

/**
 * `block_size` lets a block rest only on one that is at least as wide. `partial_observability`
 * shows only the top two names of each stack.
 */
export type ConstraintSet = (typeof CONSTRAINT_SETS)[number];

export const MAX_BLOCKS = 100_000;
export const MAX_NAME_LENGTH = 200;

/** What stands for a hidden name in files, statuses and messages. */
export const HIDDEN_NAME = 'unknown';

export interface Size {
  width: number;
  height: number;
}

export const DEFAULT_SIZE: Size = { width: 100, height: 60 };

/** Where the blocks are. In a view under partial observability, a hidden name is null. */
export interface State<Name = string> {
  /** One for each ground position, from the left, each with its bottom block first. */
  stacks: Name[][];
  holding: string | null;
}

/** A start, a goal and the rules between them, as plain data. */
export interface Problem {
  name: string;
  constraintSet: ConstraintSet;
  /** `limited` ground has as many positions as the start has stacks, empty ones included. */
  ground: 'limited' | 'unlimited';
  start: State;
  /** A block that is left out is 100 wide and 60 high. */
  sizes?: Record<string, Size>;
  goal: Goal;
}

export function blocksOf({ stacks, holding }: State): string[] {
  return holding === null ? stacks.flat() : [...stacks.flat(), holding];
}

export function sizeOf(problem: Problem, block: string): Size {
  return own(problem.sizes, block) ?? DEFAULT_SIZE;
}

export const hidesNames = (problem: Problem) => problem.constraintSet === 'partial_observability';

/** Whether the size rule, if there is one, lets `block` be placed on `below`. */
export function fits(problem: Problem, block: string, below: string): boolean {
  return (
    problem.constraintSet !== 'block_size' ||
    sizeOf(problem, block).width <= sizeOf(problem, below).width
  );
}

export function isBlockName(name: unknown): name is string {
  return (
    typeof name === 'string' &&
    name.trim() !== '' &&
    name.length <= MAX_NAME_LENGTH &&
    !/\p{Cc}/u.test(name)
  );
}
