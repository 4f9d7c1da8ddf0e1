import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { createApp, workflow } from 'blockwright/mcp';
import { connect } from 'blockwright/mcp/client';
import { startDurableEngine } from 'blockwright/mcp/dbos';
import pg from 'pg';
import {
  aborted,
  clientOf,
  gate,
  post,
  startTask,
  tasksAt,
  taskWhen,
  textOf,
  until,
  WAYS,
} from '../mcp/ways.js';
import { blockwright, startBlockwright } from '../support/cli.js';
import { loopback } from '../support/loopback.js';
import { startPostgres } from '../support/postgres.js';

const MODULE = join(import.meta.dirname, 'durable-workflows.js');
let postgres;
let databases = 0;
before(async () => (postgres = await startPostgres()));
after(() => postgres.stop());

async function query(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

async function newDatabase() {
  const name = `test${++databases}`;
  await query(postgres.urlOf('postgres'), `CREATE DATABASE ${name}`);
  return postgres.urlOf(name);
}

/** A database, and the other end of the replicas' work. Work named in `held` waits at its gate. */
async function cluster(t, held = {}) {
  const url = await newDatabase();
  const counts = {};
  const work = await loopback(t, async (request) => {
    const name = request.url.slice(1);
    const count = (counts[name] = (counts[name] ?? 0) + 1);
    if (count === 1) await held[name];
    return count;
  });
  const start = (takeoverMs = 300) =>
    startBlockwright(t, ['serve', MODULE, '--port', '0', '--database-url', url], {
      env: { WORK_URL: work.url, TAKEOVER_MS: takeoverMs },
    });
  const statuses = async () =>
    (await query(url, 'SELECT status FROM dbos.workflow_status'))
      .map(({ status }) => status)
      .join();
  return { url, counts, start, statuses };
}

/** A slow call would otherwise be answered with events. */
const JSON_ONLY = { accept: 'application/json' };
const call = async ({ url }, name, args, headers) =>
  (
    await (
      await post(
        url,
        { method: 'tools/call', params: { name, arguments: args } },
        { ...JSON_ONLY, ...headers },
      )
    ).json()
  ).result;

test('with two replicas, a repeated key runs once, even if its holder is killed first', async (t) => {
  const held = { 'charge-a': gate(), 'charge-b': gate() };
  const { url, counts, start, statuses } = await cluster(t, held);
  const [one, two] = await Promise.all([start(), start()]);
  const calls = [one, two, one, two].map((replica) => call(replica, 'pay', { key: 'a' }));
  await until(
    async () => counts['charge-a'] && (await statuses()) === 'PENDING,PENDING,PENDING,PENDING',
  );
  held['charge-a'].open();
  assert.deepEqual((await Promise.all(calls)).map(textOf), ['1', '1', '1', '1']);
  assert.equal(textOf(await call(two, 'pay', { key: 'a' })), '1');

  await query(url, 'UPDATE blockwright.results SET expires_at = now()');
  assert.equal(textOf(await call(one, 'pay', { key: 'a' })), '2');

  const lost = assert.rejects(call(one, 'pay', { key: 'b' }));
  await until(() => counts['charge-b']);
  const waiting = call(two, 'pay', { key: 'b' });
  one.child.kill('SIGKILL');
  assert.equal(textOf(await waiting), '2');
  await lost;
});

test('a living replica takes over from a killed one, and repeats only unfinished work', async (t) => {
  const { url, counts, start, statuses } = await cluster(t, { 'send-b': gate() });
  const victim = await start();
  const headers = { 'x-user-context': btoa('{"userId":"u7"}'), authorization: 'Bearer sesame' };
  const lost = assert.rejects(call(victim, 'order', { due: '2031-01-01T00:00:00Z' }, headers));
  const recorded = () =>
    query(url, `SELECT 1 FROM blockwright.parts WHERE path = '["ship","item 2"]'`);
  await until(async () => counts['send-b'] && (await recorded()).length > 0);

  // A replica that starts beside a living one must leave that one's runs alone.
  const owner = () =>
    query(url, 'SELECT executor_id, status, recovery_attempts FROM dbos.workflow_status');
  const earlier = await owner();
  await start();
  assert.deepEqual(await owner(), earlier);

  victim.child.kill('SIGKILL');
  await lost;
  await until(async () => (await statuses()) === 'SUCCESS');
  assert.deepEqual(counts, {
    reserve: 1,
    ...{ 'wrap-a': 1, 'send-a': 1, 'wrap-b': 1, 'send-b': 2, 'wrap-c': 1, 'send-c': 1 },
    'report-2031-0-1-1-2-1-u7': 1,
  });
  assert.deepEqual(await query(url, 'SELECT * FROM blockwright.parts'), []);
});

test('a task outlives its replica, and is read, answered and cancelled at any other', async (t) => {
  const held = { 'brief-a': gate(), 'charge-a': gate(), 'charge-b': gate() };
  const { url, counts, start, statuses } = await cluster(t, held);
  const replicas = await Promise.all([start(), start()]);
  const ada = { authorization: 'Bearer ada' };
  const [one, two] = await Promise.all(replicas.map(({ url }) => tasksAt(t, url, ada)));

  const dropped = await startTask(one, 'pay', { key: 'a' });
  await until(() => counts['charge-a']);
  await two.cancel(dropped);
  await until(async () => (await statuses()) === 'ERROR');
  assert.equal((await one.get(dropped)).status, 'cancelled');

  const ended = await startTask(one, 'brief', { key: 'b' });
  await taskWhen(two, ended, 'completed');
  const brief = await startTask(one, 'brief', { key: 'a' });
  const orphan = await startTask(one, 'pay', { key: 'b' });
  const id = await startTask(one, 'ask');
  const first = await taskWhen(two, id, 'input_required');
  assert.equal(first.statusMessage, '1/2');
  const [stale] = Object.keys(first.inputRequests);
  await until(() => counts['charge-b']);
  replicas[0].child.kill('SIGKILL');
  await two.cancel(orphan);

  const isAskedAnew = ({ inputRequests }) => inputRequests && !(stale in inputRequests);
  const [key] = Object.keys((await taskWhen(two, id, isAskedAnew)).inputRequests);
  const named = (name) => ({ action: 'accept', content: { name } });
  await two.update(id, { [stale]: named('Old'), [key]: named('A\0da') });
  assert.deepEqual((await taskWhen(two, id, 'completed')).result.structuredContent, {
    name: 'A\0da',
  });
  assert.match((await taskWhen(two, brief, 'failed')).error.message, /stopped before it had/);
  assert.equal(textOf((await two.get(ended)).result), '1');
  await until(async () => !/PENDING|ENQUEUED/.test(await statuses()));
  assert.equal(counts['charge-b'], 1);

  const bob = await tasksAt(t, replicas[1].url, { authorization: 'Bearer bob' });
  await assert.rejects(bob.get(id), { code: -32602 });
  await assert.rejects(two.get('no-such-task'), { code: -32602 });
  await query(url, 'UPDATE blockwright.tasks SET expires_at = now()');
  await assert.rejects(two.get(id), { code: -32602 });
});

const healthOf = async ({ url }) => {
  const response = await fetch(new URL('/healthz', url));
  return [response.status, await response.json()];
};

const ORDER = { due: '2031-01-01T00:00:00Z' };

for (const signal of ['SIGINT', 'SIGQUIT']) {
  test(`runs go on, and repeat nothing, when ${signal} restarts the database`, async (t) => {
    const held = { 'charge-a': gate(), 'charge-b': gate(), 'send-a': gate() };
    const { url, counts, start, statuses } = await cluster(t, held);
    const [one, two] = await Promise.all([start(5000), start(5000)]);
    const [a, b] = ['a', 'b'].map((key) => call(one, 'pay', { key }));
    const order = call(one, 'order', ORDER);
    await until(() => Object.keys(held).every((name) => counts[name]));
    const waiting = call(two, 'pay', { key: 'b' });
    await until(async () => (await statuses()).split(',').length === 4);

    // One replica is slow to come back, and two of its steps end with the database down.
    await postgres.down(signal);
    held['charge-a'].open();
    held['send-a'].open();
    await one.printed(/Waiting for the database/);
    assert.deepEqual(await healthOf(one), [503, { status: 'unavailable', database: 'down' }]);
    await post(one.url, { method: 'ping' });
    one.child.kill('SIGSTOP');
    await postgres.up();
    const present = `SELECT FROM pg_locks WHERE locktype = 'advisory' AND mode = 'ExclusiveLock'`;
    await until(async () => (await query(url, present)).length > 0).finally(() =>
      one.child.kill('SIGCONT'),
    );

    assert.deepEqual((await Promise.all([a, order])).map(textOf), ['1', '1']);
    held['charge-b'].open();
    const again = [two, one].map((replica) => call(replica, 'pay', { key: 'a' }));
    assert.deepEqual((await Promise.all([b, waiting, ...again])).map(textOf), ['1', '1', '1', '1']);
    assert.deepEqual(new Set(Object.values(counts)), new Set([1]));
    assert.deepEqual(await healthOf(one), [200, { status: 'ok', database: 'up' }]);
    assert.deepEqual(await query(url, 'SELECT * FROM blockwright.locks'), []);
  });
}

test('a replica that comes back to find its run taken over does no more of it', async (t) => {
  const held = { 'wrap-a': gate(), 'wrap-b': gate() };
  const { url, counts, start, statuses } = await cluster(t, held);
  const away = await start();
  const order = call(away, 'order', ORDER);
  await until(() => counts['wrap-a'] && counts['wrap-b']);
  away.child.kill('SIGSTOP');
  try {
    await query(
      url,
      `SELECT pg_terminate_backend(pid) FROM pg_locks WHERE locktype = 'advisory'
       AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`,
    );
    await start();
    await until(async () => (await statuses()) === 'SUCCESS');
  } finally {
    away.child.kill('SIGCONT');
  }
  for (const each of Object.values(held)) each.open();
  assert.equal(textOf(await order), '1');
  const repeated = Object.keys(counts).filter((name) => counts[name] > 1);
  assert.deepEqual(repeated.sort(), ['wrap-a', 'wrap-b']);
});

test('a run outlives its client on every transport, but not a cancellation', async (t) => {
  const runs = [];
  const workflows = workflow({
    name: 'slow',
    trigger: { mcp: {} },
    steps: [
      {
        id: 'first',
        run({ signal, progress }) {
          runs.push({ signal, finish: gate() });
          progress(1);
          return runs.at(-1).finish;
        },
      },
      { id: 'ask', run: ({ roots }) => roots().catch(() => {}) },
      { id: 'second', run: () => void (runs.at(-1).isDone = true) },
    ],
  });
  const engine = await startDurableEngine({ databaseUrl: await newDatabase(), workflows });
  const app = createApp({ workflows, engine });
  t.after(() => app.close({ timeoutMs: 0 }));
  async function begin(client, options) {
    const count = runs.length;
    const failed = assert.rejects(client.use('slow', {}, options));
    await until(() => runs.length > count);
    return { failed, run: runs.at(-1) };
  }
  for (const way of WAYS) {
    const connectAnother = await way.serve(t, app.server());
    const [leaving, staying] = [await connectAnother(), await connectAnother()];
    const left = await begin(leaving, { onprogress() {} });
    await leaving.close();
    await left.failed;
    // By the time that another request is answered, the server has seen the first client go.
    await staying.listTools();
    left.run.finish.open();
    await until(() => left.run.isDone);
    assert.equal(left.run.signal.aborted, false, way.name);

    // To a server, this client's cancelling is the same as its going.
    if (way.via === 'http' && way.era === 'modern') continue;
    const cancel = new AbortController();
    const cancelled = await begin(staying, { signal: cancel.signal });
    cancel.abort();
    await cancelled.failed;
    await until(() => cancelled.run.signal.aborted);
    cancelled.run.finish.open();
  }
});

test('keys in the database belong to a caller and an input, and are refused when it is full', async (t) => {
  const databaseUrl = await newDatabase();
  let charges = 0;
  const run = () => `${++charges}`.padEnd(1000);
  const workflows = workflow({
    name: 'pay',
    trigger: { mcp: {} },
    steps: [{ id: 'charge', idempotencyKey: ({ input }) => input.key, run }],
  });
  const engine = await startDurableEngine({ databaseUrl, workflows, maxKeyBytes: 2000 });
  const app = createApp({ workflows, engine });
  t.after(() => app.close());
  const connectAs = await WAYS.find(({ via }) => via === 'http').serve(t, app.server());
  const pay = async (token, args) => {
    const client = await connectAs({ headers: { authorization: `Bearer ${token}` } });
    return textOf(await client.use('pay', args)).trim();
  };
  assert.deepEqual([await pay('ada', { key: 'k' }), await pay('bob', { key: 'k' })], ['1', '2']);
  assert.match(await pay('ada', { key: 'k', amount: 900 }), /used with another input/);
  assert.match(await pay('ada', { key: 'new' }), /no room/);
  assert.deepEqual([await pay('ada', { key: 'k' }), charges], ['1', 2]);
  await query(databaseUrl, 'UPDATE blockwright.results SET expires_at = now()');
  await until(async () => (await pay('ada', { key: 'new' })) === '3');
});

test('a run that is taken over keeps its caller’s keys', async (t) => {
  const { counts, start, statuses } = await cluster(t, { 'charge-k': gate() });
  const [one, two] = await Promise.all([start(), start()]);
  const pay = (replica, token) =>
    call(replica, 'pay', { key: 'k' }, { authorization: `Bearer ${token}` });
  const lost = assert.rejects(pay(one, 'ada'));
  await until(() => counts['charge-k']);
  one.child.kill('SIGKILL');
  await lost;
  await until(async () => (await statuses()) === 'SUCCESS');
  assert.deepEqual([await pay(two, 'ada'), await pay(two, 'bob')].map(textOf), ['2', '3']);
});

test('the tables of version 1 open, their runs finish and their keys hold', async (t) => {
  const { url, counts, start, statuses } = await cluster(t);
  const dump = join(import.meta.dirname, '../fixtures/v1/durable-runs.sql');
  await query(url, readFileSync(dump, 'utf8'));
  await query(url, `UPDATE blockwright.results SET expires_at = now() + interval '1 hour'`);
  const replica = await start();
  await until(async () => (await statuses()) === 'SUCCESS,SUCCESS,SUCCESS');
  assert.equal(textOf(await call(replica, 'pay', { key: 'paid' })), '101');
  assert.equal(textOf(await call(replica, 'pay', { key: 'open' })), '1');
  assert.deepEqual(counts, { 'charge-open': 1, 'send-b': 1, 'report-2031-0-101-101-1-101-u7': 1 });
});

test('a durable run can ask, refuse bad input and be cancelled', async (t) => {
  const { counts, start, statuses } = await cluster(t, { 'charge-c': gate() });
  const replica = await start();
  const client = await connect(replica.url, {
    onAsk: () => ({ action: 'accept', content: { name: 'Ada' } }),
  });
  t.after(() => client.close());
  assert.match(textOf(await call(replica, 'order', {})), /due: Expected a date/);

  const cancel = new AbortController();
  const cancelled = assert.rejects(
    client.callTool({ name: 'pay', arguments: { key: 'c' } }, cancel),
  );
  await until(() => counts['charge-c']);
  cancel.abort();
  await cancelled;
  await until(async () => (await statuses()) === 'ERROR');
  assert.deepEqual((await client.callTool({ name: 'ask' })).structuredContent, { name: 'Ada' });
  replica.child.kill('SIGTERM');
  assert.deepEqual([await replica.ended, replica.stdout], [[0, null], '']);
});

test('a run that outlasts the draining is left for the next start', async (t) => {
  const databaseUrl = await newDatabase();
  const ran = [];
  const workflows = workflow({
    name: 'slow',
    trigger: { mcp: {} },
    steps: [
      { id: 'first', run: () => void ran.push('first') },
      { id: 'second', run: ({ signal }) => (ran.push('second') === 2 ? aborted(signal) : 'done') },
    ],
  });
  const app = createApp({
    workflows,
    engine: await startDurableEngine({ databaseUrl, workflows }),
  });
  const cut = (await clientOf(t, app.server())).use('slow');
  await until(() => ran.length === 2);
  await app.close({ timeoutMs: 0 });
  assert.match(textOf(await cut), /server has stopped/);

  const ends = [];
  const onTrace = ({ name, status }) => status === 'running' || ends.push(`${name} ${status}`);
  const engine = await startDurableEngine({ databaseUrl, workflows, onTrace, takeoverAfterMs: 0 });
  t.after(() => engine.close());
  await until(() => ends.length === 3);
  assert.deepEqual(
    [ran, ends],
    [
      ['first', 'second', 'second'],
      ['first cached', 'second ok', 'slow ok'],
    ],
  );
});

test('a database that is missing, or newer, is refused with the reason', async () => {
  const newer = await newDatabase();
  await query(
    newer,
    'CREATE SCHEMA blockwright; CREATE TABLE blockwright.format AS SELECT 2 AS version',
  );
  for (const [url, reason] of [
    [postgres.urlOf('absent'), /"absent" does not exist/],
    [newer, /newer version/],
  ]) {
    const { code, stderr } = await blockwright([
      'serve',
      MODULE,
      '--port',
      '0',
      '--database-url',
      url,
    ]);
    assert.match(stderr, reason);
    assert.equal(code, 1);
  }
});
