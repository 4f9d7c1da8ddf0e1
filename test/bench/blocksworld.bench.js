// Times are CPU time, and so are the planners' limits, so that a busy machine changes little.
import { generateProblem, solve, verifyPlan, writePlan } from 'blockwright/blocksworld';
import { corpusFolder, problemAt, rowsOf } from '../blocksworld/corpus.js';
import { optimumByHighs } from '../blocksworld/highs.js';
import { median, report, time } from './measure.js';

const LIMIT_SECONDS = 10;

performance.now = () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
};

async function timed(work) {
  const start = performance.now();
  return { value: await work(), seconds: (performance.now() - start) / 1000 };
}

/** Our planner's results, with the longest that it kept other tasks waiting. */
async function ours(problem) {
  let [last, pause] = [performance.now(), 0];
  const timer = setInterval(() => (pause = Math.max(pause, -last + (last = performance.now()))), 1);
  const { value, seconds } = await timed(() =>
    solve(problem, { timeLimitMs: 1000 * LIMIT_SECONDS }),
  );
  clearInterval(timer);
  if (value.plan && !verifyPlan(problem, value.plan).reachesGoal)
    throw new Error(`A bad plan for ${problem.name}`);
  return {
    ...value,
    seconds,
    pause,
    proven: value.status === 'optimal' || value.status === 'impossible',
  };
}

async function compare(set, problems, { withPeer = false } = {}) {
  const runs = [];
  for (const problem of problems) {
    const run = await ours(problem);
    run.peer = withPeer ? await timed(() => optimumByHighs(problem, LIMIT_SECONDS)) : undefined;
    if (run.proven && run.peer?.value && run.peer.value !== run.plan.length)
      throw new Error(`HiGHS disagrees on ${problem.name}`);
    runs.push(run);
  }
  const proven = runs.filter((run) => run.proven);
  const both = proven.filter(({ peer }) => peer?.value);
  const sum = (times) => times.reduce((total, { seconds }) => total + seconds, 0);
  const row = {
    Problems: set,
    Proven: `${proven.length} of ${runs.length}`,
    'Median s': median(runs.map(({ seconds }) => seconds)),
    'Slowest proof s': Math.max(...proven.map(({ seconds }) => seconds)),
    'Longest pause ms': Math.round(Math.max(...runs.map(({ pause }) => pause))),
    'Proven by HiGHS': withPeer ? runs.filter(({ peer }) => peer.value).length : '–',
    'Time ÷ HiGHS, where both prove': withPeer
      ? sum(both) / sum(both.map(({ peer }) => peer))
      : '–',
  };
  return { row, runs };
}

const world = generateProblem({ blocks: 5000, seed: 1 });
const [below, top] = world.start.stacks.find((stack) => stack.length > 1).slice(-2);
const cycle = [
  { action: 'unstack', block1: top, block2: below },
  { action: 'put_down', block: top },
  { action: 'pick_up', block: top },
  { action: 'stack', block1: top, block2: below },
];
const verifying = [];
for (const actions of [10_000, 30_000, 100_000, 300_000]) {
  const text = writePlan(cycle).repeat(actions / cycle.length);
  const ms = await time(() => verifyPlan(world, text));
  verifying.push({
    'Actions, as text, on 5,000 blocks': actions,
    ms,
    'µs an action': (1000 * ms) / actions,
  });
}
report(verifying);

const random = Array.from({ length: 10 }, (_, seed) => generateProblem({ blocks: 200, seed }));
const rows = [(await compare('Random, 200 blocks', random, { withPeer: true })).row];
if (corpusFolder) {
  const problemsOf = (set) => rowsOf(set).map(({ instance }) => problemAt(`${set}/${instance}`));
  const scenarios = rowsOf('scenarios').flatMap(({ instance }) =>
    ['any', 'exact'].map((goalMode) => problemAt(`scenarios/${instance}.json`, { goalMode })),
  );
  rows.push((await compare('Scenarios, both modes', scenarios)).row);
  rows.push((await compare('IPC-2000', problemsOf('ipc2000'))).row);
  const { row, runs } = await compare('IPC-2023', problemsOf('ipc2023'));
  rows.push(row);
  const open = rowsOf('ipc2023').flatMap(({ instance, published_upper_bound }, at) =>
    runs[at].proven
      ? []
      : {
          'Not proven': instance,
          Plan: runs[at].plan.length,
          'At least': runs[at].lowerBound,
          'Published bound': published_upper_bound,
        },
  );
  if (open.length > 0) report(open);
}
report(rows);
