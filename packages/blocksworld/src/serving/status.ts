import { foreign, type Message } from '#base';
import { targetStacks } from '../formats/scenario.js';
import { describeGoal, towersOf, type Goal } from '../goal.js';
import { HIDDEN_NAME, hidesNames, sizeOf, type ConstraintSet, type State } from '../problem.js';
import type { World } from '../world.js';
import { say, type Tell } from './messages.js';

type After<Key> = Key extends `rules.${infer Name}` ? Name : never;
type Rule = After<keyof typeof say.english>;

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

/** `describeGoal`, which other languages say a tower at a time. */
function requirementOf(goal: Goal): Message {
  const towers = towersOf(goal).flatMap(({ blocks, grounded, position = 0, clear }) => {
    const where = !grounded ? 'anywhere' : goal.mode === 'exact' && position ? 'at' : 'onGround';
    const top = clear ? say('goal.clear', { block: blocks.at(-1)! }) : undefined;
    return [say(`goal.${where}`, { blocks, position }), top];
  });
  const hand = goal.facts.map((fact) => {
    if (fact.fact === 'holding') return say('goal.holding', { block: fact.block });
    return fact.fact === 'hand_empty' ? say('goal.handEmpty') : undefined;
  });
  const parts = [...towers, ...hand].filter((part) => part !== undefined);
  return foreign('parts', describeGoal(goal), { parts });
}

export function statusOf(world: World, tell: Tell) {
  const { constraintSet, ground, goal, start } = world.problem;
  return {
    ...layoutOf(world),
    ground,
    constraint_set: constraintSet as ConstraintSet | undefined,
    goal: hasGoal(world)
      ? {
          ...(goal.description !== undefined && { description: goal.description }),
          requirement: tell(requirementOf(goal)),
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
export function rulesOf(world: World, tell: Tell): string {
  const { problem } = world;
  const limited = problem.ground === 'limited';
  const sized = problem.constraintSet === 'block_size';
  const values = { positions: problem.start.stacks.length, name: HIDDEN_NAME };
  const text = (...rules: (Rule | false)[]) =>
    rules.flatMap((rule) => (rule ? tell(say(`rules.${rule}`, values)) : [])).join(' ');
  const row = (action: string, ...cells: string[]) => `| \`${action}\` | ${cells.join(' | ')} |`;
  const where = problem.goal.mode === 'exact' ? 'exact' : 'anywhere';
  const paragraphs = [
    [`# ${text('title')}`],
    [text('about')],
    [text('ground'), text(limited ? 'limited' : 'unlimited'), text('numbered')],
    [
      text('actions'),
      text('columns'),
      '| --- | --- | --- |',
      row('pick_up(X)', text('pickUp'), text('pickedUp')),
      row('put_down(X)', text('putDown', limited && 'room'), text('putOnGround')),
      row('stack(X, Y)', text('stack', sized && 'fits'), text('stacked')),
      row('unstack(X, Y)', text('unstack'), text('stack')),
    ],
    [text('refusals')],
    sized && [text('sizes'), text('widths')],
    hidesNames(problem) && [text('hidden'), text('sight')],
    hasGoal(world) && [text('goal'), text('status', where, 'rest')],
  ];
  return paragraphs.flatMap((lines) => (lines ? lines.join('\n') : [])).join('\n\n');
}
