import { defineTool, type ServerDefinition, type ToolDefinition, type View } from 'blockwright/mcp';
import * as z from 'zod';
import { GOAL_MODES } from '../goal.js';
import { CONSTRAINT_SETS, isBlockName } from '../problem.js';
import { PRECONDITIONS } from '../refusal.js';
import { LocalControls, type Controls, type EpisodeHolder } from './controls.js';
import { say } from './messages.js';
import { withWorld } from './showing.js';

export type OptionalTool = 'execute_plan' | 'reset' | 'hint';

export interface WorldServerOptions {
  /** Tools to offer besides the eight that are always there. */
  enable?: readonly OptionalTool[];
  /** @internal */
  view?: View;
}

const INSTRUCTIONS =
  'You operate a robot arm in a Blocksworld. Call rules for the constraints, and status for the stacks and the goal. Work out a plan, check it with verify_plan, and carry it out with pick_up, unstack, put_down and stack. Every answer says whether the goal is met. Use as few actions as you can. Some goals are impossible: call declare_impossible instead of trying for ever.';

const READS = { readOnlyHint: true, openWorldHint: false };
const MOVES = { readOnlyHint: false, destructiveHint: false, openWorldHint: false };

/** Made on first use, after `blockwright/mcp` has told Zod not to compile code. */
function schemas() {
  const precondition = z.enum(PRECONDITIONS).optional().describe('The precondition that failed');
  const met = z.boolean().nullable().describe('Null if the world has no goal');
  const stacks = z.array(z.array(z.string()));
  const block = z.object({ name: z.string(), x_size: z.number(), y_size: z.number() });
  const step = z.object({
    action: z.enum(['pick_up', 'put_down', 'stack', 'unstack']),
    block: z.string().optional().describe('For pick_up and put_down'),
    block1: z.string().optional().describe('For stack and unstack: the block that moves'),
    block2: z.string().optional().describe('For stack and unstack: the block beneath it'),
  });
  const steps = z.array(z.union([step, z.string()]));
  const { anyOf } = z.toJSONSchema(z.union([steps, z.string(), z.object({ plan: steps })]), {
    io: 'input',
  });
  const description =
    'The actions in order: a list of objects, or text with lines like stack(A, B)';
  return {
    // The plan reader checks a plan itself, since it can say which step is wrong and why.
    plan: z.object({ plan: z.unknown().meta({ description, anyOf }) }),
    outcome: z.object({
      ok: z.boolean(),
      message: z.string(),
      precondition,
      holding: z.string().nullable(),
      goal_met: met,
    }),
    status: z.object({
      stacks: z.array(
        z.object({
          number: z.number().describe('The ground position, from 1'),
          blocks: z.array(block.extend({ position: z.number().describe('0 is on the ground') })),
        }),
      ),
      robot: z.object({ state: z.enum(['idle', 'holding']), held_block: block.nullable() }),
      ground: z.enum(['limited', 'unlimited']),
      constraint_set: z.enum(CONSTRAINT_SETS).optional(),
      goal: z
        .object({
          description: z.string().optional(),
          requirement: z.string().describe('Exactly what is checked'),
          target_configurations: stacks,
          mode: z.enum(GOAL_MODES).describe('Whether towers must stand on given positions'),
        })
        .nullable(),
      goal_met: met,
    }),
    verdict: z.object({
      legal: z.boolean(),
      reaches_goal: met,
      legal_steps: z.number(),
      message: z.string(),
      failure: z
        .object({
          step: z.number().optional().describe('Counted from 1'),
          precondition,
          state: z.object({ stacks, holding: z.string().nullable() }),
          unmet: z.array(z.string()).optional(),
        })
        .optional(),
    }),
    hint: z.object({
      status: z.enum(['optimal', 'bounded', 'impossible', 'unknown']),
      message: z.string(),
      next: step.optional(),
      actions_left: z.number().optional(),
    }),
  };
}

/** An error carries the same JSON as a success, but only as text. */
const resultOf = <Report>(report: Report, isError: boolean) =>
  isError
    ? { isError, content: [{ type: 'text' as const, text: JSON.stringify(report) }] }
    : report;

/** The server for a set of controls. */
export function serverFor(
  controls: Controls,
  { enable = [], view }: WorldServerOptions,
): ServerDefinition {
  const { plan, outcome, status, verdict, hint } = schemas();
  const badName = say('badName');
  const name = (what: string) =>
    z.string().refine(isBlockName, { message: badName.message, params: badName }).describe(what);
  const act = async (action: Parameters<Controls['act']>[0]) => {
    const answer = await controls.act(action);
    return resultOf(answer, !answer.ok);
  };
  const single = (action: 'pick_up' | 'put_down', title: string, description: string) =>
    defineTool({
      name: action,
      title,
      description,
      input: z.object({ block: name('The block’s name') }),
      output: outcome,
      annotations: MOVES,
      run: ({ block }) => act({ action, block }),
    });
  const double = (action: 'stack' | 'unstack', title: string, description: string) =>
    defineTool({
      name: action,
      title,
      description,
      input: z.object({
        block_x: name('The block that moves'),
        block_y: name('The block beneath it'),
      }),
      output: outcome,
      annotations: MOVES,
      run: ({ block_x, block_y }) => act({ action, block1: block_x, block2: block_y }),
    });

  const optional: Record<OptionalTool, ToolDefinition> = {
    execute_plan: defineTool({
      name: 'execute_plan',
      title: 'Execute a plan',
      description:
        'Carry out a whole plan.\nPreconditions: every step is legal in its turn.\nEffects: those of all its steps. If one step is illegal, none is done.',
      input: plan,
      output: verdict,
      annotations: MOVES,
      async run(input) {
        const { readable, ...report } = await controls.execute({ plan: input.plan });
        return resultOf(report, !readable || !report.legal);
      },
    }),
    reset: defineTool({
      name: 'reset',
      title: 'Start again',
      description:
        'Put every block back where it started.\nPreconditions: none.\nEffects: all moves are undone.',
      output: status,
      annotations: { ...MOVES, destructiveHint: true, idempotentHint: true },
      run: () => controls.reset(),
    }),
    hint: defineTool({
      name: 'hint',
      title: 'Get a hint',
      description:
        'Get the next action of a shortest plan from the present state, or learn that the goal is impossible. Nothing moves.',
      output: hint,
      annotations: READS,
      run: (_, { signal }) => controls.hint(undefined, signal),
    }),
  };
  const tools = [
    single(
      'pick_up',
      'Pick up a block',
      'Pick up a block from the ground.\nPreconditions: the hand is empty; the block is on the ground; nothing is on it.\nEffects: the robot holds the block; its ground position is empty.',
    ),
    single(
      'put_down',
      'Put down a block',
      'Put the held block on the ground.\nPreconditions: the robot holds the block; a ground position is empty.\nEffects: the block is on the leftmost empty position, with nothing on it; the hand is empty.',
    ),
    double(
      'stack',
      'Stack a block',
      'Put the held block_x on block_y.\nPreconditions: the robot holds block_x; nothing is on block_y; if the rules have sizes, block_y is at least as wide as block_x.\nEffects: block_x is on block_y, with nothing on it; the hand is empty.',
    ),
    double(
      'unstack',
      'Unstack a block',
      'Take block_x off block_y.\nPreconditions: the hand is empty; block_x is directly on block_y; nothing is on block_x.\nEffects: the robot holds block_x; nothing is on block_y.',
    ),
    defineTool({
      name: 'status',
      title: 'See the world',
      description:
        'Get the stacks (bottom block first), what the robot holds, the goal, and whether it is met. Nothing moves.',
      output: status,
      annotations: READS,
      run: () => controls.status(),
    }),
    defineTool({
      name: 'rules',
      title: 'Read the rules',
      description:
        'Get the rules of this world as Markdown, with the constraints that are active. Nothing moves.',
      output: z.object({ rules: z.string() }),
      annotations: READS,
      async run() {
        const { rules } = await controls.rules();
        return { content: [{ type: 'text' as const, text: rules }], structuredContent: { rules } };
      },
    }),
    defineTool({
      name: 'verify_plan',
      title: 'Verify a plan',
      description:
        'Try a plan from the present state. Nothing moves. The answer says whether every step is legal and whether the goal is reached. If not, it gives the first step that fails, with its precondition and the state there, or the parts of the goal that are left unmet.',
      input: plan,
      output: verdict,
      annotations: READS,
      async run(input) {
        const { readable, ...report } = await controls.verify({ plan: input.plan });
        return resultOf(report, !readable);
      },
    }),
    defineTool({
      name: 'declare_impossible',
      title: 'Declare the goal impossible',
      description:
        'Answer that no plan can reach the goal.\nPreconditions: none.\nEffects: nothing moves, but this is your final answer. It is right if the goal is impossible, and a failure if it is not.',
      input: z.object({ reason: z.string().optional().describe('Why, if you wish to say') }),
      output: z.object({ message: z.string() }),
      annotations: { ...MOVES, destructiveHint: true, idempotentHint: true },
      run: () => controls.declare(),
    }),
    ...Object.values(optional).filter(({ name }) => enable.some((each) => each === name)),
  ];
  return {
    name: 'blocksworld',
    instructions: INSTRUCTIONS,
    refuseUnknownArguments: true,
    tools: view ? withWorld(tools, controls, view) : tools,
  };
}

/**
 * The MCP server of a world: `pick_up`, `put_down`, `stack`, `unstack`, `status`, `rules`,
 * `verify_plan` and `declare_impossible`. The holder, such as a `Simulator`, is asked for its
 * episode at each call.
 *
 * @example
 * serveStdio(createServer(defineWorldServer({ episode: new Episode(problem) })));
 */
export function defineWorldServer(
  holder: EpisodeHolder,
  options: WorldServerOptions = {},
): ServerDefinition {
  return serverFor(new LocalControls(holder), options);
}
