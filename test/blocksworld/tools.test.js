import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Episode } from 'blockwright/blocksworld';
import {
  createRestHandler,
  defineRemoteWorldServer,
  defineWorldServer,
  Simulator,
} from 'blockwright/blocksworld/server';
import { createServer, PortTransport } from 'blockwright/mcp';
import { connect } from 'blockwright/mcp/client';
import { listen } from 'blockwright/mcp/node';
import { builtIn, HIDDEN, problemOf, SUSSMAN_PLAN } from './support.js';

const ALL = { enable: ['execute_plan', 'reset', 'hint'] };
const sussman = builtIn('basic-2');

async function clientOf(t, definition) {
  const { port1, port2 } = new MessageChannel();
  createServer(definition).connect(new PortTransport(port1));
  const client = await connect(port2);
  t.after(() => client.close());
  client.call = async (name, args = {}) => {
    const {
      structuredContent,
      isError = false,
      content,
    } = await client.callTool({ name, arguments: args });
    const { text } = content[0];
    return { ...(structuredContent ?? (text.startsWith('{') && JSON.parse(text))), isError, text };
  };
  return client;
}

async function urlOf(t, handler) {
  const listener = await listen(handler);
  t.after(() => listener.close());
  return listener.origin;
}

/**
 * A stand-in for the original simulator: our REST routes, which the corpus run compares with its
 * recorded answers, with its faults put back and without the routes that it lacks.
 */
function original(simulator) {
  const rest = createRestHandler(simulator);
  return async (request) => {
    const { pathname } = new URL(request.url);
    if (pathname.startsWith('/control')) return new Response('<h1>Not Found</h1>', { status: 404 });
    const body = request.method === 'POST' ? await request.clone().json() : {};
    assert.ok(body.plan?.length !== 0 && !body.goal);
    const response = await rest(request);
    if (pathname === '/execute_plan' && !response.ok) simulator.episode.act(body.plan[0]);
    return response;
  };
}

const WAYS = {
  'a local world': async (t, problem) => defineWorldServer({ episode: new Episode(problem) }, ALL),
  'our simulator at a URL': async (t, problem) =>
    defineRemoteWorldServer(await urlOf(t, createRestHandler(new Simulator())), {
      ...ALL,
      problem,
    }),
  'the original at a URL': async (t, problem) =>
    defineRemoteWorldServer(await urlOf(t, original(new Simulator())), { ...ALL, problem }),
};

test('there are eight tools unless more are asked for', async (t) => {
  const client = await clientOf(t, defineWorldServer({ episode: undefined }));
  const { tools } = await client.listTools();
  assert.deepEqual(tools.map(({ name }) => name).sort(), [
    'declare_impossible',
    'pick_up',
    'put_down',
    'rules',
    'stack',
    'status',
    'unstack',
    'verify_plan',
  ]);
  assert.ok(tools.every(({ outputSchema }) => outputSchema));
  for (const { description } of tools.filter(({ annotations }) => !annotations.readOnlyHint)) {
    assert.match(description, /Preconditions: .*\nEffects: /);
  }
  assert.deepEqual(tools.find(({ name }) => name === 'stack').inputSchema.required, [
    'block_x',
    'block_y',
  ]);
  assert.match(client.getInstructions(), /verify_plan/);
  assert.match((await client.call('status')).text, /No world is running/);
});

for (const [way, define] of Object.entries(WAYS)) {
  const open = async (t, problem) => clientOf(t, await define(t, problem));

  test(`${way}: a declaration gets the same answer whether it is right or wrong`, async (t) => {
    const answers = [];
    for (const problem of [sussman, builtIn('impossible-4')])
      answers.push(await (await open(t, problem)).call('declare_impossible'));
    assert.deepEqual(answers[0], answers[1]);
    assert.match(answers[0].message, /final answer/);
  });

  test(`${way}: actions, refusals and the goal`, async (t) => {
    const { call } = await open(t, sussman);
    const refused = await call('pick_up', { block: 'A' });
    assert.deepEqual([refused.isError, refused.ok, refused.precondition], [true, false, 'clear']);
    assert.equal((await call('unstack', { block_x: 'C', block_y: 'A' })).holding, 'C');
    const status = await call('status');
    assert.deepEqual(status.robot, {
      state: 'holding',
      held_block: { name: 'C', x_size: 100, y_size: 60 },
    });
    assert.deepEqual(
      [status.goal.target_configurations[0], status.goal_met],
      [['C', 'B', 'A'], false],
    );
    await call('put_down', { block: 'C' });
    await call('pick_up', { block: 'B' });
    await call('stack', { block_x: 'B', block_y: 'C' });
    assert.deepEqual((await call('hint')).next, { action: 'pick_up', block: 'A' });
    await call('pick_up', { block: 'A' });
    assert.equal((await call('stack', { block_x: 'A', block_y: 'B' })).goal_met, true);
    assert.equal((await call('reset')).stacks[0].blocks.length, 2);
  });

  test(`${way}: plans are verified without moving, and executed whole or not at all`, async (t) => {
    const { call } = await open(t, sussman);
    const before = await call('status');
    assert.equal((await call('verify_plan', { plan: SUSSMAN_PLAN })).reaches_goal, true);
    const lifted = { plan: [{ action: 'unstack', block_x: 'C', block_y: 'A' }] };
    assert.equal((await call('verify_plan', { plan: lifted })).failure.unmet.length, 3);
    const bad = await call('execute_plan', { plan: ['pick_up(B)', 'stack(B, A)'] });
    assert.deepEqual([bad.isError, bad.failure.step, bad.failure.precondition], [true, 2, 'clear']);
    for (const plan of [[], '', 'fly(A)', 5])
      assert.equal((await call('verify_plan', { plan })).isError, true);
    assert.deepEqual(await call('status'), before);
    assert.equal((await call('execute_plan', { plan: SUSSMAN_PLAN })).isError, false);
    assert.equal((await call('status')).goal_met, true);
  });

  test(`${way}: no tool gives away a hidden name`, async (t) => {
    const { call } = await open(t, problemOf('ΞΨAB|C|', 'CB', HIDDEN));
    const answers = [
      await call('status'),
      await call('rules'),
      await call('hint'),
      await call('pick_up', { block: 'A' }),
      await call('unstack', { block_x: 'A', block_y: 'C' }),
      await call('verify_plan', { plan: 'unstack(B, A) put_down(B) pick_up(A)' }),
      await call('verify_plan', { plan: 'unstack(B, A) put_down(B)' }),
      await call('execute_plan', { plan: 'unstack(B, A) put_down(B) unstack(A, C)' }),
      await call('reset'),
    ];
    assert.doesNotMatch(JSON.stringify(answers), /Ξ|Ψ/);
    assert.deepEqual(
      answers[0].stacks[0].blocks.map(({ name }) => name),
      ['unknown', 'unknown', 'A', 'B'],
    );
  });
}

test('the rules follow the active constraints', async (t) => {
  const simulator = new Simulator();
  const { call } = await clientOf(t, defineWorldServer(simulator));
  const mentions = async (problem) => {
    simulator.start(problem);
    const { rules } = await call('rules');
    return [/no limit/, /x_size/, /unknown/, /position that the goal gives/].map(
      (each) => +each.test(rules),
    );
  };
  assert.deepEqual(await mentions({ ...sussman, ground: 'unlimited' }), [1, 0, 0, 0]);
  assert.deepEqual(await mentions(builtIn('block-size-2')), [0, 1, 0, 1]);
  assert.deepEqual(await mentions(builtIn('partial-1')), [0, 0, 1, 0]);
});

test('with no problem given, the original’s rules are inferred from its answers', async (t) => {
  const simulator = new Simulator();
  const { call } = await clientOf(
    t,
    defineRemoteWorldServer(await urlOf(t, original(simulator)), ALL),
  );
  const sized = problemOf('A|B', 'A', { widths: { A: 9, B: 1 } });
  simulator.start(sized);
  assert.equal((await call('pick_up', { block: 'A' })).goal_met, null);
  assert.equal((await call('stack', { block_x: 'A', block_y: 'B' })).precondition, 'fits');
  simulator.start({ ...sized, constraintSet: 'base' });
  assert.equal((await call('verify_plan', { plan: 'pick_up(A) stack(A, B)' })).legal, true);
  assert.match((await call('hint')).text, /no goal/);
});

test('a simulator that is gone, or is not one, is reported', async (t) => {
  const listener = await listen(() => new Response('Hello'));
  const { call } = await clientOf(t, defineRemoteWorldServer(listener.origin));
  assert.match((await call('status')).text, /is not a Blocksworld simulator/);
  await listener.close();
  assert.match((await call('status')).text, /No simulator answered/);
});
