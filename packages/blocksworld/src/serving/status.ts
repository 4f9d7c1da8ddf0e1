import { targetStacks } from '../formats/scenario.js';
import { describeGoal } from '../goal.js';
import { HIDDEN_NAME, hidesNames, sizeOf, type ConstraintSet, type State } from '../problem.js';
import type { World } from '../world.js';

/** The state in the original simulator's shape. Sizes show even where names do not. */
export function layoutOf(world: World, { reveal = false } = {}) {
  const { stacks, holding } = world.state;
  const block = (name: string) => {
    const { width, height } = sizeOf(world.problem, name);
    return {
      name: reveal || world.shows(name) ? name : HIDDEN_NAME,
      x_size: width,
      y_size: height,
    };
  };
  return {
    stacks: stacks.map((stack, index) => ({
      number: index + 1,
      blocks: stack.map((name, position) => ({ ...block(name), position })),
    })),
    robot: {
      state: holding === null ? ('idle' as const) : ('holding' as const),
      held_block: holding === null ? null : block(holding),
    },
  };
}

export type Layout = ReturnType<typeof layoutOf>;

/** A world that was started from bare stacks has no goal, which is then neither met nor unmet. */
export const hasGoal = (world: World) => world.problem.goal.facts.length > 0;

export const goalMet = (world: World) => (hasGoal(world) ? world.goalMet : null);

export function statusOf(world: World) {
  const { constraintSet, ground, goal, start } = world.problem;
  return {
    ...layoutOf(world),
    ground,
    constraint_set: constraintSet as ConstraintSet | undefined,
    goal: hasGoal(world)
      ? {
          ...(goal.description !== undefined && { description: goal.description }),
          requirement: describeGoal(goal),
          target_configurations: targetStacks(goal, ground === 'limited' ? start.stacks.length : 0),
          mode: goal.mode,
        }
      : null,
    goal_met: goalMet(world),
  };
}

export function withHiddenNames({ stacks, holding }: State<string | null>): State {
  return { stacks: stacks.map((stack) => stack.map((name) => name ?? HIDDEN_NAME)), holding };
}

/** The rules that hold in this world, as Markdown. They name no block. */
export function rulesOf(world: World): string {
  const { problem } = world;
  const limited = problem.ground === 'limited';
  const sized = problem.constraintSet === 'block_size';
  const lines = [
    '# Blocksworld rules',
    '',
    'A robot arm moves blocks, one at a time. A block is on the ground, on one other block, or in the hand. It is clear when it is not in the hand and nothing is on it. Stacks are listed from the bottom block up.',
    '',
    '## Ground',
    limited
      ? `The number of ground positions is ${problem.start.stacks.length}. Each holds one stack.`
      : 'There is no limit on ground positions.',
    'They are numbered from 1, left to right, and `put_down` always uses the leftmost empty one.',
    '',
    '## Actions',
    '| Action | Preconditions | Effects |',
    '| --- | --- | --- |',
    '| `pick_up(X)` | The hand is empty. X is clear and on the ground. | X is in the hand. Its position is empty. |',
    `| \`put_down(X)\` | X is in the hand.${limited ? ' A ground position is empty.' : ''} | X is on the ground and clear. The hand is empty. |`,
    `| \`stack(X, Y)\` | X is in the hand. Y is clear.${sized ? ' Y is at least as wide as X.' : ''} | X is on Y and clear. The hand is empty. |`,
    '| `unstack(X, Y)` | The hand is empty. X is clear and directly on Y. | X is in the hand. Y is clear. |',
    '',
    'An action that is refused changes nothing, and the answer names the precondition that failed.',
  ];
  if (sized) {
    lines.push(
      '',
      '## Block sizes',
      'A block’s width is its `x_size`. It may be stacked only on a block that is at least as wide. The ground takes any block.',
    );
  }
  if (hidesNames(problem)) {
    lines.push(
      '',
      '## Hidden names',
      `Only the top two names of each stack show. The others read \`${HIDDEN_NAME}\` until the blocks above them are moved. Heights and sizes always show. An action may name only blocks that are in sight.`,
    );
  }
  if (hasGoal(world)) {
    const where =
      problem.goal.mode === 'exact'
        ? 'Each tower must stand on the position that the goal gives.'
        : 'Its towers may stand on any position.';
    lines.push(
      '',
      '## Goal',
      `The status gives the goal and whether it is met. ${where} Blocks that it leaves out may be anywhere. Fewer actions are better. Some goals cannot be reached: if this is one, say so with \`declare_impossible\`.`,
    );
  }
  return lines.join('\n');
}
