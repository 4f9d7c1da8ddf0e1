import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  builtInScenarios,
  generateProblem,
  parseProblem,
  solve,
  verifyPlan,
} from 'blockwright/blocksworld';
import fc from 'fast-check';
import { Digraph } from '../../dist/blocksworld/src/planner/digraph.js';
import { smallestFeedbackSet } from '../../dist/blocksworld/src/planner/feedback.js';
import { seededRandom } from '#base';
import { breadthFirst, builtIn, problemOf, SUSSMAN } from './support.js';

const PATIENT = { timeLimitMs: Infinity };
const RUNS = Number(process.env.RUNS ?? 1);

function assertSound(problem, { plan, lowerBound }) {
  const { reachesGoal, failure } = verifyPlan(problem, plan);
  assert.ok(reachesGoal, failure?.message);
  assert.ok(lowerBound <= plan.length);
}

/** Full and partial goals, every kind of fact, ties in width, and sometimes a block in the hand. */
function smallWorld(constraintSet, seed) {
  const random = seededRandom(seed);
  const below = (count) => Math.floor(random() * count);
  const positions = random() < 0.35 ? undefined : 1 + below(4);
  const mode = random() < 0.4 ? 'exact' : 'any';
  const blocks = 1 + below(mode === 'exact' && !positions ? 4 : 5);
  const drawnBy = random() < 0.8 ? constraintSet : 'base';
  const problem = generateProblem({ blocks, positions, seed, constraintSet: drawnBy });
  const names = problem.start.stacks.flat().sort();
  const any = () => names[below(blocks)];
  const kept = [1, 1, 0.7, 0.3][below(4)];
  const facts = problem.goal.facts.filter(() => random() < kept);
  if (random() < 0.4) facts.push({ fact: 'clear', block: any() });
  if (random() < 0.2) facts.push({ fact: 'clear', block: any() });
  if (random() < 0.15) facts.push({ fact: 'holding', block: any() });
  if (random() < 0.15) facts.push({ fact: 'hand_empty' });
  if (random() < 0.05) facts.push({ fact: 'on', block: any(), below: any() });
  if (random() < 0.25) problem.start.holding = problem.start.stacks.find((s) => s.length).pop();
  const coarseness = 1 + below(3);
  const width = (index) => 100 - Math.floor(index / coarseness);
  const sizes = Object.fromEntries(names.map((name, i) => [name, { width: width(i), height: 9 }]));
  return { ...problem, constraintSet, sizes, goal: { mode, facts } };
}

for (const constraintSet of ['base', 'block_size', 'partial_observability']) {
  test(`plans are as short as breadth-first search finds under ${constraintSet}`, async () => {
    const outcomes = new Set();
    const agrees = fc.asyncProperty(fc.noShrink(fc.noBias(fc.nat())), async (seed) => {
      const problem = smallWorld(constraintSet, seed);
      const solution = await solve(problem, PATIENT);
      const length = breadthFirst(problem);
      outcomes.add(solution.status);
      assert.equal(solution.status, length === null ? 'impossible' : 'optimal');
      if (length === null) return void assert.ok(solution.reason);
      assert.deepEqual([solution.plan.length, solution.lowerBound], [length, length]);
      assertSound(problem, solution);
    });
    await fc.assert(agrees, { seed: constraintSet.length, numRuns: 500 * RUNS });
    assert.equal(outcomes.size, 2);
  });
}

test('deadlock hitting and search agree on worlds too large for breadth-first search', async () => {
  for (let seed = 0; seed < 40 * RUNS; seed++) {
    const problem = generateProblem({ blocks: 9, seed });
    const { start } = problem;
    // With one position fewer than blocks the other method is used, and the limit hardly binds.
    const stacks = Array.from({ length: 8 }, (_, at) => start.stacks[at] ?? []);
    const limited = { ...problem, ground: 'limited', start: { ...start, stacks } };
    const [open, searched] = [await solve(problem, PATIENT), await solve(limited, PATIENT)];
    assert.equal(open.plan.length, searched.plan.length);
    assertSound(limited, searched);
  }
});

test('the smallest feedback set is the one that trying every subset finds', () => {
  for (let seed = 0; seed < 150 * RUNS; seed++) {
    const random = seededRandom(seed);
    const size = 8 + (seed % 7);
    const density = 0.15 + 0.4 * random();
    const graph = new Digraph(size);
    const successors = Array.from({ length: size }, (_, from) => {
      let mask = 0;
      for (let to = 0; to < size; to++) {
        if (to === from || random() > density) continue;
        graph.link(from, to);
        mask |= 1 << to;
      }
      return mask;
    });
    // A set is free of cycles if one of its vertices leads to no other, and the rest are free too.
    const acyclic = new Uint8Array(1 << size).fill(1, 0, 1);
    let most = 0;
    for (let set = 1; set < acyclic.length; set++) {
      const sink = successors.findIndex((mask, vertex) => set & (1 << vertex) && !(mask & set));
      acyclic[set] = sink >= 0 && acyclic[set ^ (1 << sink)];
      if (acyclic[set]) most = Math.max(most, set.toString(2).replaceAll('0', '').length);
    }
    let [best, bound] = [undefined, 0];
    Array.from(
      smallestFeedbackSet(graph, {
        found: (set) => (best = set),
        atLeast: (n) => (bound = Math.max(bound, n)),
      }),
    );
    assert.deepEqual([best.length, bound], [size - most, size - most], `seed ${seed}`);
    assert.ok(acyclic[best.reduce((set, vertex) => set ^ (1 << vertex), acyclic.length - 1)]);
  }
});

test('Sussman’s anomaly takes six actions', async () => {
  const { status, plan, lowerBound } = await solve(parseProblem(SUSSMAN).problem);
  assert.deepEqual([status, plan.length, lowerBound], ['optimal', 6, 6]);
  assert.deepEqual(plan[0], { action: 'unstack', block1: 'C', block2: 'A' });
});

test('the Towers of Hanoi take 2ⁿ − 1 moves, and go only to the left', async () => {
  const hanoi = (start, goal) =>
    solve(
      problemOf(start, goal, { mode: 'exact', widths: { A: 1, B: 2, C: 3, D: 4, E: 5 } }),
      PATIENT,
    );
  assert.equal((await hanoi('||EDCBA', 'EDCBA||')).plan.length, 2 * 31);
  assert.equal((await hanoi('EDCBA||', '||EDCBA')).status, 'impossible');
});

test('an impossible goal comes with its reason', async () => {
  const reasons = [
    /no block S/,
    /“M is on K” and “M is on L”/,
    /needs 3 stacks.*only 2/,
    /With 2 ground positions/,
    /C is wider than B/,
  ];
  for (const [index, reason] of reasons.entries()) {
    const solution = await solve(builtIn(`impossible-${index + 1}`), PATIENT);
    assert.equal(solution.status, 'impossible');
    assert.match(solution.reason, reason);
  }
  const circle = parseProblem(SUSSMAN.replace('(on B C)', '(on B A)')).problem;
  assert.match((await solve(circle)).reason, /A on B on A is a circle/);
});

test('each built-in scenario is what its category says', async () => {
  const scenarios = builtInScenarios();
  assert.equal(new Set(scenarios.map(({ id }) => id)).size, 25);
  for (const { id, category, problem } of scenarios.filter((s) => s.category !== 'impossible')) {
    const solution = await solve(problem, PATIENT);
    assert.equal(solution.status, 'optimal', id);
    assertSound(problem, solution);
    const moved = solution.plan.map(({ block, block1 }) => block ?? block1);
    const hasDetour = moved.length > 2 * new Set(moved).size;
    if (category === 'basic' || category === 'detours')
      assert.equal(hasDetour, category === 'detours', id);
    else assert.equal(problem.constraintSet, category);
  }
});

test('with no time at all, thousands of blocks still get a plan and a bound', async () => {
  const problem = generateProblem({ blocks: 5000, seed: 1 });
  const solution = await solve(problem, { timeLimitMs: 0 });
  assert.equal(solution.status, 'bounded');
  assert.match(solution.reason, /Time ran out/);
  assert.ok(solution.lowerBound > 9000);
  assertSound(problem, solution);
});

test('crowded worlds that are too large to search still get a plan', async () => {
  for (let seed = 0; seed < 40 * RUNS; seed++) {
    const goalMode = seed % 2 ? 'exact' : 'any';
    const problem = generateProblem({ blocks: 60, positions: 3 + (seed % 5), goalMode, seed });
    if (seed % 4 === 2) problem.goal.facts = problem.goal.facts.filter((_, at) => at % 7 > 0);
    const stop = new AbortController();
    const onProgress = ({ length }) => length && stop.abort('found');
    assert.equal(
      await solve(problem, { onProgress, signal: stop.signal }).catch((why) => why),
      'found',
      `seed ${seed}`,
    );
    const solution = await solve(problem, { timeLimitMs: 5 });
    if (solution.plan) assertSound(problem, solution);
  }
});

test('with neither a plan nor a proof, the answer is unknown', async () => {
  const problem = generateProblem({
    blocks: 40,
    positions: 3,
    constraintSet: 'block_size',
    seed: 2,
  });
  const { status, plan, lowerBound } = await solve(problem, { timeLimitMs: 20 });
  assert.deepEqual([status, plan], ['unknown', undefined]);
  assert.ok(lowerBound > 0);
});

test('timers run during a search, and one can cancel it', async () => {
  const stop = new AbortController();
  const solving = solve(generateProblem({ blocks: 2000, seed: 3 }), {
    ...PATIENT,
    signal: stop.signal,
  });
  let ticks = 0;
  const timer = setInterval(() => ++ticks === 5 && stop.abort(), 1);
  await assert.rejects(solving, { name: 'AbortError' });
  clearInterval(timer);
  await assert.rejects(solve(builtIn('basic-1'), { signal: stop.signal }), { name: 'AbortError' });
});

test('progress only improves, and ends at the optimum', async () => {
  const problem = generateProblem({ blocks: 220, seed: 4 });
  const reports = [];
  const solution = await solve(problem, { ...PATIENT, onProgress: (each) => reports.push(each) });
  assertSound(problem, solution);
  for (const [index, { length, lowerBound }] of reports.slice(1).entries()) {
    assert.ok(length <= reports[index].length && lowerBound >= reports[index].lowerBound);
  }
  assert.deepEqual(reports.at(-1), {
    length: solution.lowerBound,
    lowerBound: solution.lowerBound,
  });
});
