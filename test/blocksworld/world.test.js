import assert from 'node:assert/strict';
import { test } from 'node:test';
import { describeGoal, generateProblem, World } from 'blockwright/blocksworld';
import { seededRandom } from '#base';
import { HIDDEN, problemOf, step } from './support.js';

function after(problem, ...steps) {
  const world = new World(problem);
  for (const each of steps) assert.equal(world.apply(step(each)), undefined);
  return world;
}

test('a refusal names its precondition and changes nothing', () => {
  const problem = problemOf('AB|C|DE', 'A', { widths: { A: 9, B: 5, C: 3, D: 9, E: 5 } });
  const cases = [
    [[], 'pick_up(Z)', 'exists', /no block Z/],
    [[], 'pick_up(A)', 'clear', /B is on it/],
    [[], 'pick_up(B)', 'on_ground', /it is on A/],
    [[], 'unstack(B, C)', 'on', /directly on C/],
    [[], 'put_down(C)', 'holding', /its hand is empty/],
    [['unstack(B, A)'], 'pick_up(C)', 'hand_empty', /holds B/],
    [['unstack(B, A)'], 'stack(C, A)', 'holding', /it holds B/],
    [['unstack(B, A)'], 'stack(B, D)', 'clear', /E is on it/],
    [['unstack(B, A)'], 'stack(B, B)', 'clear', /in the hand/],
    [['unstack(B, A)'], 'stack(B, C)', 'fits', /at least as wide as B/],
    [['unstack(B, A)'], 'put_down(B)', 'free_position', /all are taken/],
  ];
  for (const [steps, attempt, precondition, message] of cases) {
    const world = after(problem, ...steps);
    const before = world.state;
    const refusal = world.apply(step(attempt));
    assert.equal(refusal.precondition, precondition, attempt);
    assert.match(refusal.message, message);
    assert.deepEqual([world.state, world.moves.length], [before, steps.length]);
  }
  assert.deepEqual(after(problem, 'unstack(B, A)', 'stack(B, E)').state.stacks[2], ['D', 'E', 'B']);
});

test('put_down takes the leftmost empty position, and unlimited ground grows', () => {
  const moved = after(
    problemOf('|AB||C', 'A'),
    'pick_up(C)',
    'put_down(C)',
    'unstack(B, A)',
    'put_down(B)',
  );
  assert.deepEqual(moved.state.stacks, [['C'], ['A'], ['B'], []]);
  const open = after(problemOf('AB', 'A', { ground: 'unlimited' }), 'unstack(B, A)', 'put_down(B)');
  assert.deepEqual(open.state.stacks, [['A'], ['B']]);
});

test('a goal’s mode decides whether positions count', () => {
  assert.equal(after(problemOf('AB|', '|AB')).goalMet, true);
  const exact = problemOf('AB|', '|AB', { mode: 'exact' });
  assert.equal(after(exact).goalMet, false);
  assert.equal(
    describeGoal(exact.goal),
    'Build, bottom block first: [A, B] on the ground at position 2.',
  );
  assert.equal(after(problemOf('ABC|', 'AB')).goalMet, true);
});

test('undo retraces any walk', () => {
  for (let seed = 0; seed < 20; seed++) {
    const random = seededRandom(seed);
    const world = new World(
      generateProblem({ blocks: 6, positions: seed % 2 ? 4 : undefined, seed }),
    );
    const any = () => 'ABCDEF'[Math.floor(random() * 6)];
    const states = [];
    while (states.length < 60) {
      const before = world.state;
      const action = [
        `pick_up(${any()})`,
        `put_down(${any()})`,
        `stack(${any()}, ${any()})`,
        `unstack(${any()}, ${any()})`,
      ][Math.floor(random() * 4)];
      if (!world.apply(step(action))) states.push(before);
      else if (random() < 0.01 && world.undo()) assert.deepEqual(world.state, states.pop());
    }
    while (world.undo()) assert.deepEqual(world.state, states.pop());
    assert.equal(states.length, 0);
  }
});

test('a hidden block cannot be told from one that does not exist', () => {
  const world = after(problemOf('XYAB|C', 'A', HIDDEN));
  assert.deepEqual(world.view.stacks, [[null, null, 'A', 'B'], ['C']]);
  for (const attempt of [
    'pick_up(#)',
    'put_down(#)',
    'unstack(A, #)',
    'unstack(B, #)',
    'stack(#, C)',
  ]) {
    const answers = ['X', 'Y', 'Q'].map((name) =>
      JSON.stringify(world.check(step(attempt.replace('#', name)))).replaceAll(name, '#'),
    );
    assert.equal(new Set(answers).size, 1, attempt);
  }
  assert.doesNotMatch(
    JSON.stringify(['pick_up(A)', 'unstack(A, B)'].map((each) => world.check(step(each)))),
    /X|Y/,
  );
  world.apply(step('unstack(B, A)'));
  assert.deepEqual(world.view.stacks[0], [null, 'Y', 'A']);
});

const countsOf = (options, runs, keyOf) => {
  const counts = new Map();
  for (let seed = 0; seed < runs; seed++) {
    const key = keyOf(generateProblem({ ...options, seed }).start.stacks);
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return [...counts.values()];
};

test('the generator draws every state equally often', () => {
  const unordered = (stacks) => stacks.sort().join('|');
  const ordered = (stacks) => stacks.join('|');
  const cases = [
    [{ blocks: 4 }, unordered, 73],
    [{ blocks: 3, positions: 3 }, ordered, 60],
    [{ blocks: 5, constraintSet: 'block_size' }, unordered, 52],
    [{ blocks: 4, positions: 3, constraintSet: 'block_size' }, ordered, 81],
  ];
  for (const [options, keyOf, states] of cases) {
    const counts = countsOf(options, 100 * states, keyOf);
    assert.equal(counts.length, states);
    const chiSquared = counts.reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0);
    assert.ok(
      chiSquared < states + 4 * Math.sqrt(2 * states),
      `${chiSquared} for ${states} states`,
    );
  }
});

test('a seed always gives the same problem', () => {
  assert.deepEqual(generateProblem({ blocks: 5, seed: 7 }).start.stacks, [
    ['C', 'E'],
    ['D', 'A'],
    ['B'],
  ]);
  assert.equal(new Set(generateProblem({ blocks: 5000, seed: 1 }).start.stacks.flat()).size, 5000);
  assert.throws(() => generateProblem({ blocks: 0, seed: 1 }), /from 1 to 100000/);
  assert.throws(
    () => generateProblem({ blocks: 3, seed: 1, goalMode: 'exact' }),
    /needs a number of positions/,
  );
});
