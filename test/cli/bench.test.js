import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { builtInScenarios, generateProblem, readEpisode } from 'blockwright/blocksworld';
import Papa from 'papaparse';
import { answerIn, hasPlan } from '../../dist/cli/src/commands/world/bench/answer.js';
import { gather } from '../../dist/cli/src/commands/world/bench/problems.js';
import {
  differenceInterval,
  successInterval,
} from '../../dist/cli/src/commands/world/bench/statistics.js';
import { perfect, playerAt, quitting, wasteful } from '../blocksworld/players.js';
import { blockwright, CLI, temporaryFolder } from '../support/cli.js';

const KEY = 'sk-secret-0123456789';
const BUILT_IN = builtInScenarios().map(({ problem }) => problem);
/** Their optima are 4, none, 4 and 8. */
const FEW = 'basic-1 impossible-4 block-size-1 partial-1';

async function setUp(t, player, known = BUILT_IN) {
  const cwd = temporaryFolder(t);
  const model = await playerAt(t, player, known);
  const env = { OPENAI_BASE_URL: `${model.baseUrl}?token=${KEY}`, OPENAI_API_KEY: KEY };
  const world = async (line) => {
    const ran = await blockwright(['world', ...line.split(' ')], { cwd, env });
    return { ...ran, ...(ran.stdout.startsWith('{') && JSON.parse(ran.stdout)) };
  };
  const bench = (line) => world(`bench --model m --out run ${line}`);
  const read = (file) => readFileSync(join(cwd, file), 'utf8');
  return { cwd, env, model, world, bench, read };
}

const column = ({ results }, key) => results.map((row) => row[key]);
const near = (actual, expected) =>
  assert.deepEqual(
    actual.map((each) => +each.toFixed(3)),
    expected,
  );

test('a perfect model gets full marks though rate-limited, and is told no secret', async (t) => {
  const faults = { 1: { status: 429 }, 2: { status: 429 }, 5: { status: 503 }, 9: { drop: true } };
  const { bench, world, model, read } = await setUp(t, (it) => faults[it.number] ?? perfect(it));
  const run = await bench(`${FEW} --concurrency 3 --seed 7 --param temperature=0 --json`);
  const { seconds, meanSeconds, interval, outcomes, ...figures } = run.summary;
  assert.deepEqual(figures, {
    ...{ problems: 4, episodes: 4, succeeded: 4, rate: 1, optimal: 3, meanExcess: 0 },
    ...{ illegalMoves: 0, meanIllegalMoves: 0, malformedCalls: 0 },
    ...{ inputTokens: 1700, outputTokens: 170, meanTokens: 467.5 },
    ...{ outages: 0, retries: 4, pending: 0 },
  });
  assert.deepEqual([run.code, outcomes.solved, meanSeconds], [0, 3, seconds / 4]);
  near(interval, [0.51, 1]);
  assert.deepEqual(
    [...run.byCategory, ...run.bySize].map(({ name, episodes }) => `${name}: ${episodes}`),
    ['basic', 'impossible', 'block_size', 'partial_observability']
      .map((name) => `${name}: 1`)
      .concat('3 blocks: 3', '4 blocks: 1'),
  );
  assert.deepEqual((await world('score run --json')).summary, { episodes: 4, succeeded: 4 });
  assert.match(read('run/report.html'), /always declares impossible would score 25%/);
  assert.match((await world('report run --out x.csv --csv')).stderr, /writes the report as HTML/);
  assert.match((await world('report .')).stderr, /is not a run, but holds some/);
  const saved = read('run/episodes/impossible-4.1.json');
  assert.equal(readEpisode(saved).episode.declaredImpossible, true);
  assert.equal(JSON.parse(saved).transcript.replies[0].calls[0].name, 'declare_impossible');

  assert.ok(model.bodies.every(({ seed, temperature }) => seed === 7 && temperature === 0));
  assert.equal(new Set(model.bodies.map(({ messages }) => messages[0].content)).size, 1);
  assert.doesNotMatch(JSON.stringify(model.bodies), /impossible-4|optim|hint|execute_plan|child/);
  const hidden = model.bodies.find(({ messages }) => messages[1].content.includes('Hidden names'));
  assert.match(hidden.messages[1].content, /"blocks": ?\[\s*\{\s*"name": ?"unknown"/);
  assert.doesNotMatch(JSON.stringify(hidden.tools), /verify_plan/);
});

test('a wasteful model has its excess, a quitting one fails, and runs are compared', async (t) => {
  const { world, model, read } = await setUp(t, wasteful);
  const first = await world(`bench ${FEW} --model waster --out a --mode plan --repeats 3 --json`);
  assert.deepEqual(column(first, 'excess').slice(0, 4), [2, null, 2, 2]);
  assert.deepEqual([first.summary.succeeded, first.summary.episodes], [12, 12]);
  near(first.summary.interval, [0.51, 1]);
  assert.ok(model.bodies.every(({ tools }) => !tools));
  assert.match(model.bodies[3].messages[1].content, /"name": ?"unknown"/);

  model.player = () => ({ text: `=1+1 </script><b>${KEY}` });
  const second = await world(`bench ${FEW} --model quitter --out b --csv`);
  const { data } = Papa.parse(second.stdout.replace('\uFEFF', '').trim(), { header: true });
  assert.deepEqual(
    data.map(({ outcome, succeeded, lastWords }) => [outcome, succeeded, lastWords]),
    Array(4).fill(['gave_up', '0', "'=1+1 </script><b>••••"]),
  );
  const { stdout } = await world('report a b --out both.html');
  assert.match(stdout, /waster +100% +51–100% +12\/12 +4 +2\.0 +0\.0 +110 /);
  assert.match(stdout, /quitter against waster: -100 points .* on the 4 problems .* in --mode/);
  assert.doesNotMatch(read('both.html'), /<b>•/);
  for (const file of ['both.html', 'b/run.json', 'b/episodes/basic-1.1.json'])
    assert.ok(!read(file).includes(KEY), file);
});

test('each way of failing is told from the others', async (t) => {
  const clumsy = [['put_down', { block: 'A' }], ['fly'], ['stack', {}], ['status']];
  const players = {
    'basic-1': () => ({ calls: [['declare_impossible'], ['pick_up', { block: 'A' }]] }),
    'basic-2': () => ({ calls: clumsy }),
    'basic-3': () => ({ text: 'Let me think', finish: 'length' }),
    'detours-1': () => ({ status: 400, error: 'The maximum context length is 8192 tokens.' }),
    'detours-2': () => ({ text: '' }),
    'impossible-1': () => ({ text: 'It is impossible.' }),
    'block-size-1': wasteful,
  };
  const { bench, world, model } = await setUp(t, (it) => players[it.problem.name](it));
  const run = await bench(`${Object.keys(players).join(' ')} --max-steps 6 --json`);
  assert.equal(
    column(run, 'outcome').join(' '),
    'wrongly_declared out_of_steps cut_off cut_off gave_up gave_up solved',
  );
  assert.deepEqual(column(run, 'calls'), [1, 6, 0, 0, 0, 0, 6]);
  assert.deepEqual(column(run, 'outputTokens'), [10, 20, 10, 0, 10, 10, 60]);
  const { illegalMoves, malformedCalls, succeeded, episodes } = run.summary;
  assert.deepEqual([run.code, illegalMoves, malformedCalls, succeeded, episodes], [0, 2, 3, 1, 7]);

  const plans = {
    'basic-1': 'pick_up(A)\nstack(A, T)\npick_up(C)\nstack(C, A)\npick_up(T)',
    'basic-2': 'pick_up(B)',
    'basic-3': quitting().text,
    'block-size-1': 'pick_up(C)\nstack(C, A)',
    'partial-1': 'pick_up(N)',
    'detours-1': 'unstack(X, A)\nstack(X, A)\n'.repeat(4),
  };
  model.player = ({ problem }) => ({ text: plans[problem.name] });
  const names = Object.keys(plans).join(' ');
  const planned = await world(`bench ${names} --model m --out p --mode plan --max-steps 6 --json`);
  assert.equal(
    column(planned, 'outcome').join(' '),
    'bad_plan bad_plan gave_up bad_plan bad_plan out_of_steps',
  );
  assert.deepEqual(column(planned, 'illegalMoves'), [1, 0, 0, 1, 1, 0]);
  assert.match(column(planned, 'reason').join('\n'), /at least as wide[^]*N is in sight/);
});

test('an outage is in no score, and a run resumes without asking anything twice', async (t) => {
  const isDown = ({ problem, turn }) => problem.name === 'basic-1' && turn === 2;
  const { bench, model, cwd, env } = await setUp(t, (it) =>
    isDown(it) ? { status: 503 } : perfect(it),
  );
  const first = await bench('basic-1 impossible-1 --retries 2');
  assert.match(first.stdout, /1 of 1 attempt succeeded[^]*1 attempt met an outage/);
  assert.deepEqual([first.code, model.bodies.length], [1, 2 + 3 + 1]);

  const other = await bench('basic-1 impossible-1 --mode plan --seed 1');
  assert.match(other.stderr, /--mode is "tools", not "plan". Its --seed is unset, not 1/);
  assert.match((await bench('basic-1')).stderr, /Its problem impossible-1 is missing/);

  // It gains a problem, and is interrupted at that one's second request.
  const line = 'basic-1 impossible-1 block-size-1';
  const args = [CLI, ...`world bench --model m --out run ${line}`.split(' ')];
  const child = spawn(process.execPath, args, { cwd, env, stdio: 'ignore' });
  model.player = (it) => (it.turn < 1 ? perfect(it) : new Promise(() => child.kill('SIGINT')));
  await once(child, 'close');

  [model.player, model.bodies.length] = [perfect, 0];
  const last = await bench(`${line} --json`);
  assert.deepEqual([last.code, last.summary.succeeded, model.bodies.length], [0, 3, 2 + 3]);
  assert.deepEqual(column(last, 'inputTokens'), [400, 100, 400]);
  assert.deepEqual(
    readdirSync(join(cwd, 'run/episodes')),
    ['basic-1', 'block-size-1', 'impossible-1'].map((id) => `${id}.1.json`),
  );
});

test('a wrong key or name, or a faulty problem, stops the run at once', async (t) => {
  const { bench, world, model, cwd } = await setUp(t, () => ({ status: 401, error: `No ${KEY}` }));
  const refused = await bench(`${FEW} --concurrency 4`);
  assert.match(refused.stderr, /did not accept the key.*No ••••/);
  model.player = () => ({ status: 400, error: 'There is no model of that name.' });
  const unknown = await world(`bench ${FEW} --model typo --out run`);
  assert.match(unknown.stderr, /stopped.*no model of that name/);
  // Such a refusal counts against a model only once it has answered something.
  model.player = () => ({ status: 400, error: 'max_tokens is over the context length.' });
  assert.match((await bench(`${FEW} --param max_tokens=9999999`)).stderr, /stopped.*max_tokens/);
  writeFileSync(join(cwd, 'p.pddl'), '(define (problem p)');
  assert.match((await bench('basic-1 p.pddl')).stderr, /p\.pddl:1[^]*Nothing was run/);
  const unset = await blockwright('world bench --model m --out run'.split(' '), { cwd });
  assert.match(unset.stderr, /Set OPENAI_BASE_URL/);
  assert.deepEqual([refused.code, unknown.code, unset.code, model.bodies.length], [1, 1, 1, 3]);
});

test('generated problems are new and unsolved, and extras that are refused are dropped', async (t) => {
  const known = Array.from({ length: 40 }, (_, seed) => generateProblem({ blocks: 2, seed }));
  const fussy = (it) => {
    const extra = ['stream_options', 'seed'].find((name) => name in it.body);
    return extra ? { status: 422, error: `${extra} is not permitted` } : perfect(it);
  };
  const { bench } = await setUp(t, fussy, known);
  const { summary } = await bench('--generate 6 --blocks 2 --seed 0 --mode plan --json');
  const { problems, succeeded, inputTokens } = summary;
  assert.deepEqual([problems, succeeded, inputTokens], [6, 6, null]);
});

test('neighbouring seeds share no problem, and a larger sample begins with the smaller', async () => {
  const sample = async (seed, generate) =>
    (await gather([], seed, { generate, blocks: [6], constraints: 'base' })).map(
      (it) => it.fingerprint,
    );
  const first = await sample(1, 10);
  assert.equal(new Set([...first, ...(await sample(2, 10))]).size, 20);
  assert.deepEqual((await sample(1, 15)).slice(0, 10), first);
});

test('a whole plan is found by the layout of the reply', () => {
  const fenced = (text) => `\`\`\`text\n${text}\n\`\`\`\n`;
  const [draft, plan] = ['pick_up(A)\n', 'pick_up(B)\nstack(B, A)\n'];
  const answer = (text) => answerIn({ text, calls: [] });
  for (const text of [
    `${fenced(draft)}Or rather:\n${fenced(plan)}That leaves:\n${fenced('1: A B')}`,
    `<think>${fenced('declare_impossible')}</think>${plan}`,
    `I need not declare_impossible.\n${fenced(plan)}`,
  ])
    assert.equal(answer(text).trim(), plan.trim(), text);
  for (const text of [
    fenced(draft) + fenced('declare_impossible()'),
    `${fenced(draft)}That fails.\n\n**IMPOSSIBLE**`,
    'There is no Z, so declare_impossible.',
  ])
    assert.equal(answer(text), null, text);
  const texts = ['1. Pick up red.\n2. Move it.', 'stack(A)', 'I cannot stack them.', ''];
  assert.deepEqual(texts.map(hasPlan), [true, true, false, false]);
});

test('the intervals are those of their formulas, and repeats do not narrow them', () => {
  const marks = (ones, all, repeats) =>
    Array.from({ length: all }, (_, at) => Array(repeats).fill(+(at < ones)));
  near(successInterval(marks(81, 263, 1)), [0.255, 0.366]);
  near(successInterval(marks(81, 263, 5)), [0.255, 0.366]);
  near(successInterval(marks(0, 20, 1)), [0, 0.161]);
  // Of 50 pairs, 12 went one way and 2 the other: 10/52 ± 1.96 √(15 − 100/52) / 52.
  const differences = [...Array(12).fill(1), -1, -1, ...Array(36).fill(0)];
  near(differenceInterval(differences), [0.056, 0.329]);
});
