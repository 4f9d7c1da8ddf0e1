import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { parsePlan, parseProblem, solve, verifyPlan, writeProblem } from 'blockwright/blocksworld';
import { corpusFolder, linesOf, problemAt, rowsOf } from '../blocksworld/corpus.js';
import { perfect, playerAt } from '../blocksworld/players.js';
import { blockwright, startBlockwright, temporaryFolder } from '../support/cli.js';

const ANSWERS = 'planbench/llm-plans.jsonl';
const PATIENT = { timeLimitMs: 120_000 };

async function assertOptimum(problem, length, name) {
  const { status, plan } = await solve(problem, PATIENT);
  assert.deepEqual([status, plan?.length], ['optimal', length], name);
  assert.ok(verifyPlan(problem, plan).reachesGoal, name);
}

test('PlanBench: 600 verdicts agree with VAL', () => {
  const plans = linesOf(ANSWERS);
  assert.equal(plans.length, 600);
  for (const { id, problem, plan, valid, recheck, recheck_step } of plans) {
    const { legal, reachesGoal, failure } = verifyPlan(parseProblem(problem).problem, plan);
    assert.equal(legal && reachesGoal, valid, id);
    assert.deepEqual(
      [failure?.kind ?? 'valid', failure?.step ?? null],
      [recheck, recheck_step],
      id,
    );
  }
});

test('PlanBench: the models’ own words get the recorded verdict, or keep a step that it lost', () => {
  const counts = { agree: 0, recovered: 0, refused: 0 };
  for (const { id, problem: text, plan, valid, raw_response } of linesOf(ANSWERS)) {
    const { reachesGoal, actions } = verifyPlan(parseProblem(text).problem, raw_response);
    counts[reachesGoal === valid ? 'agree' : valid ? 'refused' : 'recovered']++;
    if (reachesGoal && !valid) assert.ok(actions.length > parsePlan(plan).plan.length, id);
  }
  assert.deepEqual(counts, { agree: 588, recovered: 9, refused: 3 });
});

test('PlanBench: a good answer fails once any of its steps is missing or wrong', () => {
  let tried = 0;
  for (const { id, problem: text, raw_response } of linesOf(ANSWERS)) {
    const { problem } = parseProblem(text);
    const { reachesGoal, actions } = verifyPlan(problem, raw_response);
    const lines = raw_response.split('\n');
    const steps = [...lines.keys()].filter((at) => parsePlan([lines[at]]).ok);
    // Some answers give their plan twice.
    if (!reachesGoal || steps.length !== actions.length) continue;
    for (const at of steps) {
      const wrong = lines[at].replace(/pick|put|(un)?stack|attack|succumb|overcome|feast/i, 'Fly');
      for (const line of ['', wrong]) {
        const { failure } = verifyPlan(problem, lines.with(at, line).join('\n'));
        // A goal need not say that the hand is empty.
        const isSpare =
          !line && verifyPlan(problem, actions.toSpliced(steps.indexOf(at), 1)).reachesGoal;
        assert.ok(failure || isSpare, `${id}: ${line || `without ${lines[at]}`}`);
        tried++;
      }
    }
  }
  assert.ok(tried > 3000, `${tried}`);
});

test('PlanBench: 710 optima match, and 100 problems are impossible', async () => {
  const counts = { optimal: 0, impossible: 0 };
  for (const { id, problem: text, optimal } of linesOf('planbench/instances.jsonl')) {
    const { problem } = parseProblem(text);
    if (optimal === null) assert.equal((await solve(problem)).status, 'impossible', id);
    else await assertOptimum(problem, optimal, id);
    counts[optimal === null ? 'impossible' : 'optimal']++;
  }
  assert.deepEqual(counts, { optimal: 710, impossible: 100 });
});

test('the 50 scenarios have their optima in both goal modes', async () => {
  const rows = rowsOf('scenarios');
  assert.equal(rows.length, 50);
  for (const row of rows) {
    for (const goalMode of ['any', 'exact']) {
      const problem = problemAt(`scenarios/${row.instance}.json`, { goalMode });
      const expected = row[`optimal_${goalMode}_position`];
      const name = `${row.instance}, ${goalMode}`;
      assert.deepEqual(parseProblem(writeProblem(problem).text).problem, problem, name);
      if (/^\d/.test(expected)) await assertOptimum(problem, Number(expected), name);
      else {
        const { status, lowerBound } = await solve(problem, PATIENT);
        assert.equal(status, expected.startsWith('>=') ? 'optimal' : 'impossible', name);
        if (status === 'optimal') assert.ok(lowerBound >= Number(expected.slice(2)), name);
      }
    }
  }
});

test('IPC-2000: 136 optima match, and typed problems are read', async () => {
  const rows = rowsOf('ipc2000');
  assert.equal(rows.length, 136);
  for (const { instance, optimal_actions } of rows) {
    await assertOptimum(problemAt(`ipc2000/${instance}`), Number(optimal_actions), instance);
  }
  await assertOptimum(problemAt('ipc2000/typed/instance-1.pddl'), 6);
});

test('IPC-2023: known optima match, published plans verify, and published bounds are beaten', async () => {
  const rows = rowsOf('ipc2023');
  assert.equal(rows.length, 90);
  for (const { instance, optimal_actions, lower_bound, published_upper_bound } of rows) {
    const problem = problemAt(`ipc2023/${instance}`);
    const published = join(corpusFolder, 'ipc2023', instance.replace('.pddl', '.plan'));
    if (existsSync(published))
      assert.ok(verifyPlan(problem, readFileSync(published)).reachesGoal, instance);
    if (optimal_actions) await assertOptimum(problem, Number(optimal_actions), instance);
    else {
      const { plan } = await solve(problem, { timeLimitMs: 200 });
      assert.ok(verifyPlan(problem, plan).reachesGoal, instance);
      assert.ok(plan.length >= lower_bound && plan.length < published_upper_bound, instance);
    }
  }
});

test('the original’s recorded exchanges get the same status codes and data', async (t) => {
  const { url } = await startBlockwright(t, [
    'world',
    'serve',
    '--port',
    '0',
    '--scenarios',
    join(corpusFolder, 'scenarios'),
  ]);
  const exchanges = linesOf('scenarios/rest-exchanges.jsonl');
  assert.equal(exchanges.length, 155);
  let beforeFailedPlan;
  let compared = 0;
  for (const [index, { method, path, request, status, response }] of exchanges.entries()) {
    const name = `line ${index + 1}: ${method} ${path}`;
    if (path === '/execute_plan' && status === 400)
      beforeFailedPlan = await (await fetch(`${url}/get_status`)).json();
    if (path === '/stop_simulation') beforeFailedPlan = undefined;
    const answer = await fetch(url + path, { method, body: request && JSON.stringify(request) });
    const ours = await answer.json();
    // The original never answers an empty plan.
    assert.equal(answer.status, status === 'no reply' ? 400 : status, name);
    if (!response) continue;
    assert.deepEqual(Object.keys(ours), Object.keys(response), name);
    const failedStep = /First invalid step:\n - (Step \d+:)/.exec(response.result)?.[1];
    if (failedStep) assert.ok(ours.result.startsWith(failedStep), name);
    else if (status !== 200) continue;
    // The original leaves a failed plan half done.
    else if (path.endsWith('_status')) assert.deepEqual(ours, beforeFailedPlan ?? response, name);
    else if (path === '/scenarios') assert.equal(ours.result.scenarios.length, 50);
    // The original makes up an id at each start.
    else if (path.startsWith('/scenarios/'))
      assert.deepEqual({ ...ours.result, id: 0 }, { ...response.result, id: 0 });
    else continue;
    compared++;
  }
  assert.equal(compared, 13);
});

/** The JSON of `world bench` in plan mode, one attempt after another. */
async function bench(t, path, player, known) {
  const env = { OPENAI_BASE_URL: (await playerAt(t, player, known)).baseUrl };
  const args = [join(corpusFolder, path), '--model', 'm', '--mode', 'plan', '--json'];
  const out = temporaryFolder(t);
  return JSON.parse((await blockwright(['world', 'bench', ...args, '--out', out], { env })).stdout);
}

test('the benchmark gives a perfect model all 50 scenarios, in their five categories', async (t) => {
  const known = rowsOf('scenarios').map(({ instance }) => problemAt(`scenarios/${instance}.json`));
  const { summary, byCategory } = await bench(t, 'scenarios', perfect, known);
  assert.deepEqual([summary.episodes, summary.meanExcess], [50, 0]);
  assert.deepEqual(
    byCategory.map(({ succeeded }) => succeeded),
    [10, 10, 10, 10, 10],
  );
});

test('the benchmark judges PlanBench’s answers as the verifier does', async (t) => {
  const lines = linesOf(ANSWERS);
  const player = ({ number }) => ({ text: lines[number - 1].raw_response });
  const { results } = await bench(t, ANSWERS, player, []);
  assert.equal(results.length, 600);
  const differing = lines.filter(
    ({ problem, raw_response }, at) =>
      verifyPlan(parseProblem(problem).problem, raw_response).reachesGoal !== results[at].succeeded,
  );
  assert.deepEqual(
    differing.map(({ id }) => id),
    [],
  );
});
