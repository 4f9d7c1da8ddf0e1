import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRestHandler, Simulator } from 'blockwright/blocksworld/server';
import { fromPython, toPython } from '../../dist/blocksworld/src/serving/python.js';
import { SUSSMAN_PLAN } from './support.js';

function api(options) {
  const handler = createRestHandler(new Simulator(), options);
  return async (route, body, headers) => {
    const [method, path] = route.split(' ');
    const text = typeof body === 'string' ? body : JSON.stringify(body);
    const response = await handler(
      new Request(`http://127.0.0.1:5001${path}`, { method, body: text, headers }),
    );
    return { status: response.status, ...(await response.json()) };
  };
}

test('a world is started, moved and stopped', async () => {
  const ask = api();
  assert.equal((await ask('GET /get_status')).status, 400);
  assert.equal(
    (
      await ask('POST /start_simulation', {
        initial_stacks: [['A', { name: 'B', x_size: 50 }], []],
      })
    ).status,
    200,
  );
  assert.match((await ask('POST /start_simulation', {})).result, /already running/);
  assert.match((await ask('POST /pick_up', { block: 'A' })).result, /must be clear/);
  assert.equal((await ask('POST /unstack', { block1: 'B', block2: 'A' })).status, 200);
  assert.equal(
    (await ask('GET /get_status')).result,
    "{'stacks': [{'number': 1, 'blocks': [{'name': 'A', 'x_size': 100, 'y_size': 60, 'position': 0}]}, {'number': 2, 'blocks': []}], 'robot': {'state': 'holding', 'held_block': {'name': 'B', 'x_size': 50, 'y_size': 60}}}",
  );
  assert.equal((await ask('POST /stop_simulation')).status, 200);
  assert.equal((await ask('POST /stop_simulation')).status, 400);
  assert.equal((await ask('POST /start_simulation')).status, 200);
});

test('scenarios are listed, started by id, and scored', async () => {
  const ask = api();
  assert.equal((await ask('GET /scenarios')).result.scenarios.length, 25);
  assert.deepEqual((await ask('GET /scenarios/basic-2')).result.initial_state.stacks, [
    ['A', 'C'],
    ['B'],
    [],
  ]);
  assert.equal((await ask('GET /scenarios/no%20such')).status, 400);
  await ask('POST /start_simulation', { scenario_id: 'basic-2' });
  assert.match((await ask('POST /verify_plan', { plan: [] })).result, /empty/);
  assert.equal(
    (await ask('POST /execute_plan', { plan: ['pick_up(B)', 'pick_up(C)'] })).status,
    400,
  );
  assert.equal((await ask('POST /execute_plan', { plan: SUSSMAN_PLAN })).status, 200);
  const { solved, excess, illegalAttempts } = (await ask('GET /score')).result;
  assert.deepEqual([solved, excess, illegalAttempts], [true, 0, 1]);
  assert.equal((await ask('GET /episode')).result.events.length, 8);
});

test('only the full status shows hidden names', async () => {
  const ask = api();
  assert.doesNotMatch(
    (await ask('POST /start_simulation', { scenario_id: 'partial-1' })).result,
    /'N'/,
  );
  assert.doesNotMatch((await ask('GET /get_status')).result, /'N'/);
  assert.match((await ask('GET /get_full_status')).result, /'N'/);
});

test('bad requests are refused with the cause', async () => {
  const ask = api({ allowedOrigins: ['https://school.example'] });
  assert.match(
    (await ask('POST /start_simulation', { initial_stacks: [['A', 'A']] })).result,
    /A is in two places.*initial_stacks\.0\.1/,
  );
  assert.match(
    (await ask('POST /start_simulation', { constraint_set: 'x' })).result,
    /must be base/,
  );
  assert.match((await ask('POST /pick_up', '{')).error, /not JSON/);
  assert.equal((await ask('POST /pick_up', ' '.repeat(17 * 2 ** 20))).status, 413);
  assert.equal((await ask('GET /pick_up')).status, 405);
  assert.equal((await ask('GET /constructor')).status, 404);
  assert.equal((await ask('GET /scenarios', undefined, { host: 'other.example' })).status, 403);
  assert.equal((await ask('POST /quit', {}, { origin: 'https://other.example' })).status, 403);
  assert.equal(
    (await ask('GET /scenarios', undefined, { origin: 'https://school.example' })).status,
    200,
  );
});

test('Python’s repr is written and read for any name', () => {
  const value = { names: ["it's", 'a "b" it\'s \\', 'None', 'é'], held: null, size: 1.5 };
  const repr = String.raw`{'names': ["it's", 'a "b" it\'s \\', 'None', 'é'], 'held': None, 'size': 1.5}`;
  assert.equal(toPython(value), repr);
  assert.deepEqual(fromPython(repr), value);
});
