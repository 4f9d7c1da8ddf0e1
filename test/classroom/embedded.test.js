import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { blockwright, temporaryFolder } from '../support/cli.js';
import { folderOf } from '../support/lessons.js';
import { behaviour, MODEL_FLAGS } from './cases/all.js';
import { records } from './cases/records.js';
import { openRoom } from './room.js';

test('a classroom on its embedded database', async (t) => {
  const room = await openRoom(t, { flags: MODEL_FLAGS });
  const second = room.run('serve', room.lessons, '--port', '0');
  await t.test('a second server is kept from the same files', async () => {
    assert.match((await second).stderr, /Another server is using/);
  });
  await behaviour(t, room);
  await records(t, room, ['--data', join(room.folder, 'restored')]);
});

test('a wrong command says what to change', async (t) => {
  const cwd = temporaryFolder(t);
  const lessons = folderOf('');
  for (const [args, code, reason] of [
    [['serve', folderOf('greeter')], 1, /Give the folder that holds it/],
    [
      ['serve', lessons, '--public-url', 'http://school.example'],
      1,
      /Plain HTTP is accepted for loopback only/,
    ],
    [['list'], 1, /no classroom in classroom-data/],
  ]) {
    const result = await blockwright(['classroom', ...args], { cwd });
    assert.match(result.stderr, reason);
    assert.equal(result.code, code);
  }
});
