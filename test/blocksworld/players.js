// Scripted models that play Blocksworld on loopback, in OpenAI's format.
import { describeGoal, formatAction, solve, World } from 'blockwright/blocksworld';
import { loopback } from '../support/loopback.js';

export const USAGE = { prompt_tokens: 100, completion_tokens: 10 };

const callFor = ({ action, block, block1, block2 }) => [
  action,
  block ? { block } : { block_x: block1, block_y: block2 },
];

/** A player that gives `actions` one a reply, or as one plan. With none, it declares. */
export const following =
  (actions) =>
  ({ body, turn }) => {
    if (body.tools) return { calls: [actions ? callFor(actions[turn]) : ['declare_impossible']] };
    const plan = actions?.map(formatAction).join('\n') ?? 'declare_impossible';
    return { text: `Here it is.\n\n\`\`\`\n${plan}\n\`\`\`` };
  };

export const perfect = (asked) => following(asked.best)(asked);

/** It first lifts a block and puts it back. */
export function wasteful(asked) {
  if (!asked.best) return perfect(asked);
  const [block, below] = asked.problem.start.stacks[0].toReversed();
  const detour = below
    ? ['unstack', 'stack'].map((action) => ({ action, block1: block, block2: below }))
    : ['pick_up', 'put_down'].map((action) => ({ action, block }));
  return following([...detour, ...asked.best])(asked);
}

export const quitting = () => ({ text: 'This is too hard for me.' });

/** The problem that a request sets. Hidden names are looked up among the `known` problems. */
function problemIn({ messages }, known) {
  const { stacks, ground, constraint_set, goal } = JSON.parse(
    messages[1].content.split('# Status').at(-1),
  );
  const shown = JSON.stringify(stacks.map(({ blocks }) => blocks.map(({ name }) => name)));
  const blocks = stacks.flatMap(({ blocks }) => blocks);
  return known.find(
    (each) =>
      each.ground === ground &&
      each.constraintSet === constraint_set &&
      blocks.every(({ name, x_size }) => (each.sizes?.[name]?.width ?? x_size) === x_size) &&
      describeGoal(each.goal) === goal.requirement &&
      JSON.stringify(new World(each).view.stacks).replaceAll('null', '"unknown"') === shown,
  );
}

/**
 * Serves `model.player`, which gets `{body, turn, problem, best, number}`. It gives `{text, calls,
 * finish}`, `{status, error}` for a refusal, or `{drop: true}`.
 */
export async function playerAt(t, player, known) {
  const plans = new Map();
  const model = { player, bodies: [] };
  const { url } = await loopback(t, async (request, response) => {
    const body = JSON.parse(request.body);
    const number = model.bodies.push(body);
    const problem = problemIn(body, known);
    if (problem && !plans.has(problem)) plans.set(problem, solve(problem));
    const best = (await plans.get(problem))?.plan;
    const turn = body.messages.filter(({ role }) => role === 'assistant').length;
    const reply = await model.player({ body, turn, problem, best, number });
    if (reply.status) {
      response.statusCode = reply.status;
      response.setHeader('retry-after', '0');
      return { error: { message: reply.error ?? 'Not now.' } };
    }
    const tool_calls = reply.calls?.map(([name, args = {}], index) => ({
      index,
      id: `call_${turn}_${index}`,
      function: { name, arguments: JSON.stringify(args) },
    }));
    const chunks = [
      { choices: [{ delta: { content: reply.text, tool_calls } }] },
      { choices: [{ delta: {}, finish_reason: reply.finish ?? 'stop' }] },
      { choices: [], usage: body.stream_options?.include_usage ? USAGE : null },
    ].slice(0, reply.drop ? 1 : 3);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join(''));
  });
  return Object.assign(model, { baseUrl: `${url}/v1` });
}
