import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { createApp, workflow } from 'blockwright/mcp';
import { connect } from 'blockwright/mcp/client';
import { startDurableEngine } from 'blockwright/mcp/dbos';
import pg from 'pg';
import { aborted, clientOf, gate, post, textOf, until } from '../mcp/ways.js';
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
  const start = () =>
    startBlockwright(t, ['serve', MODULE, '--port', '0', '--database-url', url], {
      env: { WORK_URL: work.url },
    });
  const statuses = async () =>
    (await query(url, 'SELECT status FROM dbos.workflow_status'))
      .map(({ status }) => status)
      .join();
  return { url, counts, start, statuses };
}

const call = async ({ url }, name, args, headers) =>
  (
    await (
      await post(url, { method: 'tools/call', params: { name, arguments: args } }, headers)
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

test('a replica killed mid-run finishes it after a restart, and repeats only unfinished work', async (t) => {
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
  await start();
  await until(async () => (await statuses()) === 'SUCCESS');
  assert.deepEqual(counts, {
    reserve: 1,
    ...{ 'wrap-a': 1, 'send-a': 1, 'wrap-b': 1, 'send-b': 2, 'wrap-c': 1, 'send-c': 1 },
    'report-2031-0-1-1-2-1-u7': 1,
  });
  assert.deepEqual(await query(url, 'SELECT * FROM blockwright.parts'), []);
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
  const engine = await startDurableEngine({ databaseUrl, workflows, onTrace });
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
