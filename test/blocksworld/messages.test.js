import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  Episode,
  generateProblem,
  parsePlan,
  parseProblem,
  readEpisode,
  solve,
  verifyPlan,
  World,
  writeProblem,
} from 'blockwright/blocksworld';
import { createRestHandler, Simulator } from 'blockwright/blocksworld/server';
import { messageChecker } from '../support/messages.js';
import { builtIn, HIDDEN, problemOf, step, SUSSMAN } from './support.js';

const { check, unseen } = messageChecker();

const BLOCKS = 'A B C D E F G H I J K L M N O P Q R S T W X Y Z';
const ACTIONS = 'pick_up put_down stack unstack';

function checkAll({ diagnostics }, theirs) {
  assert.ok(diagnostics.length > 0, theirs);
  for (const each of diagnostics) check(each, `${BLOCKS} ${theirs}`);
}

test('every refusal is a message', () => {
  const open = problemOf('AB|C|D', 'AB');
  const hidden = problemOf('ABC|D|', 'AB', HIDDEN);
  const sized = problemOf('A|B', 'AB', { widths: { A: 1, B: 2 } });
  const cases = [
    [open, 'pick_up(Z)'],
    [open, 'pick_up(A)'],
    [open, 'pick_up(B)'],
    [open, 'put_down(B)'],
    [open, 'unstack(B, C)'],
    [open, 'pick_up(C)', 'pick_up(D)'],
    [open, 'pick_up(C)', 'put_down(D)'],
    [open, 'pick_up(C)', 'stack(C, C)'],
    [open, 'unstack(B, A)', 'put_down(B)'],
    [hidden, 'pick_up(A)'],
    [hidden, 'pick_up(B)'],
    [hidden, 'pick_up(C)'],
    [sized, 'pick_up(B)', 'stack(B, A)'],
  ];
  for (const [problem, ...steps] of cases) {
    const world = new World(problem);
    check(steps.map((each) => world.apply(step(each))).at(-1), `${BLOCKS} ${ACTIONS}`);
  }
  assert.deepEqual(unseen('blocksworld.refusal'), []);
});

test('every verdict is a message', () => {
  const facts = [
    { fact: 'clear', block: 'A' },
    { fact: 'holding', block: 'C' },
    { fact: 'on_ground', block: 'B' },
  ];
  const long = problemOf('ABCDEFGHIJKL|', 'LKJIHGFEDCBA', { mode: 'exact' });
  const cases = [
    [long, ''],
    [long, 'pick_up(A)'],
    [long, 'B(A)'],
    [problemOf('AB|C', '', { goal: { facts } }), ''],
    [problemOf('AB|C', '', { goal: { facts: [{ fact: 'hand_empty' }] } }), 'pick_up(C)'],
    [problemOf('ABC|D', 'DA', HIDDEN), ''],
  ];
  for (const [problem, plan] of cases)
    check(verifyPlan(problem, plan).failure, `${BLOCKS} ${ACTIONS}`);
  assert.match(verifyPlan(long, '').failure.message, /1; K is on L; J .*; and 4 more\.$/);
  assert.deepEqual(unseen('blocksworld.verdict'), []);
});

test('every fault in a plan is a message', () => {
  const items = [{}, 7, 'Z\nY', { action: 'stack' }, { action: 'pick_up' }];
  const plans = ['', 'Z(A)', 'stack(A)', 'pick_up(A, B)', 'stack(A', '{', items, { plan: 7 }];
  for (const plan of [...plans, Uint8Array.of(200)]) checkAll(parsePlan(plan), `${ACTIONS} plan`);
  assert.deepEqual(unseen('blocksworld.plan'), ['blocksworld.plan.tooLarge']);
});

test('every fault in a PDDL problem is a message', () => {
  const edits = [
    [/$/, ')'],
    [/$/, '('],
    [/$/, '('.repeat(70)],
    [/$/, SUSSMAN],
    [/[^]*/, ''],
    [/[^]*/, 'Z'],
    ['(problem', '(domain'],
    ['A B C', 'A B C C D ()'],
    ['A B C', 'A B C D'],
    ['(handempty)', 'Z (handempty A) (clear) (on A) (clear Z) (on C B)'],
    ['(clear B) (handempty)', ''],
    ['(:init', '(:Z'],
    ['(:init', '(:metric Z) (:init'],
    ['(on B C)', '(on B A)'],
    ['(on B C)', '(not (on B C))'],
    ['(on B C)', '(Z B)'],
  ];
  for (const [from, to] of edits)
    checkAll(parseProblem(SUSSMAN.replace(from, to)), 'handempty clear on init not blocks');
  assert.deepEqual(unseen('blocksworld.pddl'), ['blocksworld.pddl.tooLarge']);
});

test('every fault in a scenario is a message', () => {
  const scenario = (stacks, more) => ({ initial_state: { stacks }, goal: { facts: [] }, ...more });
  const scenarios = [
    {},
    scenario(7),
    scenario([['A', 'A', 7, { name: 'B', x_size: 0 }]]),
    scenario([['unknown']], HIDDEN),
    scenario([], { constraint_set: 7, goal: { facts: [7] } }),
    scenario([], { goal: { target_configurations: [['Z']] } }),
    scenario(Array(100_001).fill([])),
  ];
  const names = 'stacks x_size unknown constraint_set base block_size partial_observability';
  for (const each of scenarios) checkAll(parseProblem(JSON.stringify(each)), names);
  assert.deepEqual(
    unseen('blocksworld.scenario').filter((key) => !/-\d$/.test(key)),
    [],
  );
});

test('every fault in a saved episode is a message', () => {
  const saved = new Episode(problemOf('A|B', 'AB')).toJSON();
  const events = [
    { type: 'undo' },
    { type: 7 },
    { type: 'action' },
    { type: 'action', ...step('put_down(A)') },
    { type: 'refusal', ...step('put_down(A)') },
  ];
  const changes = [{ format: 7 }, { version: 2 }, { events: 7 }];
  const names = `${ACTIONS} version events action refusal undo reset hint verify`;
  for (const change of [...changes, ...events.map((event) => ({ events: [event] }))])
    checkAll(readEpisode({ ...saved, ...change }), names);
  assert.deepEqual(unseen('blocksworld.episode'), ['blocksworld.episode.full']);
});

test('what PDDL cannot keep, and what cannot be generated, are messages', () => {
  const lossy = problemOf('A?', '?A', { mode: 'exact', ...HIDDEN });
  checkAll(writeProblem(lossy, 'ipc2000'), 'partial_observability');
  for (const bad of [{ blocks: 0 }, { positions: 0 }, { seed: 0.5 }, { goalMode: 'exact' }]) {
    assert.throws(
      () => generateProblem({ blocks: 3, seed: 1, ...bad }),
      (thrown) => (check(thrown), thrown instanceof RangeError),
    );
  }
  assert.deepEqual([...unseen('blocksworld.write'), ...unseen('blocksworld.generate')], []);
});

test('the planner explains its reason as a message', async () => {
  const solutions = await Promise.all([
    ...[1, 2, 3, 4, 5].map((number) => solve(builtIn(`impossible-${number}`))),
    solve(problemOf('A|B', '||A', { mode: 'exact' })),
    solve(generateProblem({ blocks: 200, positions: 3, seed: 1 }), { timeLimitMs: 0 }),
  ]);
  for (const { reason, explanation } of solutions) {
    check(explanation, BLOCKS);
    assert.equal(explanation.message, reason);
  }
});

test('the REST API places a fault by the names in the request, and sends no keys', async () => {
  const handle = createRestHandler(new Simulator());
  const post = async (route, body) => {
    const init = { method: 'POST', headers: { host: 'localhost' }, body: JSON.stringify(body) };
    return (await handle(new Request(`http://localhost/${route}`, init))).text();
  };
  assert.equal(
    await post('start_simulation', { initial_stacks: [['A', 'A']] }),
    '{"result":"A is in two places. Give each block its own name. (at initial_stacks.0.1)"}',
  );
  await post('start_simulation', { scenario_id: 'impossible-1' });
  const inputs = { act: step('put_down(P)'), verify: { plan: 'pick_up(R)' }, hint: {} };
  for (const [name, input] of Object.entries(inputs)) {
    const answer = await post(`control/${name}`, { input });
    assert.match(answer, /"message"/);
    assert.doesNotMatch(answer, /"(key|values|explanation)"/);
  }
});
