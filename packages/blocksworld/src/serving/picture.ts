import { operandsOf, type Action } from '../action.js';
import type { Episode } from '../episode.js';
import { blocksOf, sizeOf, type Problem } from '../problem.js';
import { goalMet } from './status.js';

/** A world and the way to it, for a view in a chat. It holds no more than a player may know. */
export interface Picture {
  /** A name that is hidden now, and that no move has used, is replaced by one of `masks`. */
  problem: Problem;
  masks: string[];
  moves: Action[];
  goalMet: boolean | null;
  declaredImpossible: boolean;
}

export function pictureOf({ world, declaredImpossible }: Episode): Picture {
  const { problem, moves } = world;
  const { name, constraintSet, ground, start, goal } = problem;
  const used = new Set(moves.flatMap((move) => operandsOf(move)));
  const blocks = blocksOf(start);
  const hidden = blocks.filter((block) => !world.shows(block) && !used.has(block));
  // No block's name has a control character.
  const masks = new Map(hidden.map((block, index) => [block, `\n${index}`]));
  const masked = (block: string) => masks.get(block) ?? block;
  // A size goes with the mask alone, or the goal's picture would tell which block is where.
  const sizes = Object.fromEntries(blocks.map((block) => [masked(block), sizeOf(problem, block)]));
  return {
    problem: {
      name,
      constraintSet,
      ground,
      goal,
      start: { stacks: start.stacks.map((stack) => stack.map(masked)), holding: start.holding },
      ...(problem.sizes && { sizes }),
    },
    masks: [...masks.values()],
    moves: [...moves],
    goalMet: goalMet(world),
    declaredImpossible,
  };
}
