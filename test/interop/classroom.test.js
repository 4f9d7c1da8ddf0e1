import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import pg from 'pg';
import { behaviour, MODEL_FLAGS } from '../classroom/cases/all.js';
import { pages } from '../classroom/cases/pages.js';
import { records } from '../classroom/cases/records.js';
import { clientOf, openRoom, PLAN, until } from '../classroom/room.js';
import { startPostgres } from '../support/postgres.js';

test('a classroom on a PostgreSQL server', async (t) => {
  const postgres = await startPostgres();
  const url = postgres.urlOf('postgres');
  const room = await openRoom(t, { place: ['--database', url], flags: MODEL_FLAGS }).finally(() =>
    t.after(postgres.stop),
  );
  await behaviour(t, room);
  await pages(t, room);

  await t.test('replicas share logins, work and the queue, and outlast the database', async () => {
    const replica = await room.start(['--port', '0']);
    const [other, { platform }] = [new URL(replica.url).origin, room];
    const users = Array.from({ length: 12 }, (_, at) => `replica-${at}`);
    const clients = [];
    for (const user of users) {
      const login = await room.logIn({ user, lesson: 'first-tower' });
      const { given } = await room.post(login, other);
      assert.equal((await room.post(login)).status, 401);
      clients.push([room.url, other].map((each) => clientOf(each, given.pass)));
    }
    await Promise.all(
      clients.map(async (both, at) => {
        const saves = await Promise.all(both.map((each) => each.save('mine')));
        assert.equal(saves.filter(({ revision }) => revision).length, 1);
        await both[at % 2].check(PLAN);
      }),
    );
    await until(() => users.every((user) => platform.markOf(user, 'first-tower') === 100));
    assert.equal(platform.scores.filter(({ userId }) => users.includes(userId)).length, 12);

    await postgres.down('SIGQUIT');
    assert.equal((await clients[0][0].send('works')).status, 503);
    assert.equal((await fetch(`${other}/healthz`)).status, 503);
    await postgres.up();
    for (const client of clients[0]) assert.equal(await client.read(), 'mine');
    replica.child.kill();
  });

  await records(t, room, ['--data', join(room.folder, 'moved')]);

  await t.test('tables of a later version are left alone', async () => {
    const client = new pg.Client(url);
    await client.connect();
    await client.query('update classroom_version set version = 99');
    await client.end();
    room.place = ['--database', url];
    assert.match((await room.run('list')).stderr, /version 99.*Nothing was changed/);
  });
});
