// 300 learners save and check within one minute, once undisturbed and once with the server killed
// and the LMS down. The learners and the LMS are in this process, on the same cores.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { seededRandom } from '#base';
import { rulesOf } from '#lesson';
import { openRoom, PLAN, until, WORK } from '../classroom/room.js';
import { story } from '../support/lessons.js';
import { startPostgres } from '../support/postgres.js';
import { report } from './measure.js';

const LEARNERS = 300;
const SAVES = 10;
/** When each learner starts their last step. */
const SPAN_MS = 50_000;
const FAULTS = { lmsDown: 10_000, killed: 20_000, lmsUp: 45_000 };

const arrows = await story('arrow-keys');
const arrowsSolved = await (await rulesOf('scratch')).open(arrows.lesson, arrows.solution);
/** A third of the class each. A Scratch project has a picture of 300 kB. */
const TASKS = [
  { lesson: 'greeter', tries: [WORK.starter, WORK.solution] },
  { lesson: 'first-tower', tries: ['', PLAN] },
  { lesson: 'arrow-keys', tries: [arrows.lesson.starter, arrowsSolved], pictureBytes: 300e3 },
];

const quantile = (times, share) =>
  times.toSorted((a, b) => a - b)[Math.floor((times.length - 1) * share)];

/** As a page does, it tries again while the server is away. */
async function timed(times, attempt) {
  const start = performance.now();
  for (;;) {
    const answer = await attempt().catch((thrown) =>
      assert.ok(thrown instanceof TypeError, thrown),
    );
    if (answer) return (times.push(performance.now() - start), answer);
    await pause(2000);
  }
}

async function work({ client, task, user }, random, times) {
  const began = performance.now();
  const moments = Array.from({ length: SAVES }, () => random() * SPAN_MS).sort((a, b) => a - b);
  let picture = task.pictureBytes ? [randomBytes(task.pictureBytes).toString('base64')] : [];
  let [base, text, best] = [];
  for (const [turn, moment] of moments.entries()) {
    await pause(began + moment - performance.now());
    const tried = task.tries[+(turn >= SAVES / 2)];
    text = `${user} ${turn} ${tried}`;
    const saved = await timed(times.save, () =>
      client.save([text, ...picture], base, { writer: user, turn }),
    );
    assert.ok((base = saved.revision));
    if (saved.hashes?.[1]) picture = [{ hash: saved.hashes[1] }];
    if (turn === 2 || turn === 7) ({ best } = await timed(times.check, () => client.check(tried)));
  }
  return { text, best };
}

async function run(database, hasFaults) {
  const endings = [];
  const t = { after: (ending) => endings.push(ending) };
  const postgres = database === 'PostgreSQL' && (await startPostgres({ isDurable: true }));
  try {
    const room = await openRoom(t, {
      place: postgres ? ['--database', postgres.urlOf('postgres')] : undefined,
    });
    const { platform } = room;
    const entering = performance.now();
    const learners = await Promise.all(
      Array.from({ length: LEARNERS }, async (_, at) => {
        const [user, task] = [`learner-${at}`, TASKS[at % TASKS.length]];
        const client = await room.enter({ user, lesson: task.lesson });
        await client.opening();
        return { user, task, client };
      }),
    );
    const start = performance.now();
    const seconds = () => (performance.now() - start) / 1000;
    const faults = hasFaults && [
      pause(FAULTS.lmsDown).then(() => (platform.failWith = 503)),
      pause(FAULTS.killed)
        .then(room.kill)
        .then(() => room.restart()),
      pause(FAULTS.lmsUp).then(() => (platform.failWith = undefined)),
    ];
    const times = { save: [], check: [] };
    const ends = await Promise.all(learners.map((each, at) => work(each, seededRandom(at), times)));
    const done = seconds();
    await Promise.all(faults || []);
    await until(() =>
      learners.every(({ user, task }) => platform.markOf(user, task.lesson) === 100),
    );
    const delivered = seconds();
    for (const [at, { client }] of learners.entries()) {
      assert.ok((await client.read()).startsWith(ends[at].text));
      assert.equal(ends[at].best, 1);
    }
    const spread = (all) =>
      [0.5, 0.95].map((share) => Math.round(quantile(all, share))).join(' / ');
    return {
      Database: database,
      Faults: hasFaults ? 'yes' : 'no',
      'All launched (s)': (start - entering) / 1000,
      'All done (s)': done,
      'Save, median / 95% (ms)': spread(times.save),
      'Check, median / 95% (ms)': spread(times.check),
      'All marks in the LMS (s)': delivered,
    };
  } finally {
    for (const ending of endings) await ending();
    if (postgres) await postgres.stop();
  }
}

const rows = [];
for (const database of ['PGlite', 'PostgreSQL'])
  for (const hasFaults of [false, true]) rows.push(await run(database, hasFaults));
report(rows);
