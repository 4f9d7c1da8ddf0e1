// What the classroom and the benchmark have stored. The backup is unzipped, and has no keys.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { exportTo, openDatabase, restore, select } from '#classroom/admin';
import { strFromU8, unzipSync } from 'fflate';
import { root } from '../../scripts/run.js';
import { blockwright, temporaryFolder } from '../support/cli.js';

const fixture = (name) => join(root, 'test/fixtures/v1', name);

test('a classroom’s backup has its work, its versions and the mark that is owed', async (t) => {
  const data = temporaryFolder(t);
  writeFileSync(join(data, 'backup'), gzipSync(readFileSync(fixture('classroom-backup.txt'))));
  const database = await openDatabase({ data }, { mayCreate: true });
  const parts = [];
  try {
    await restore(database, join(data, 'backup'));
    await exportTo(database, await select(database.sql, { learner: '7' }), (it) => parts.push(it));
  } finally {
    await database.close();
  }
  const files = Object.entries(unzipSync(Buffer.concat(parts)));
  const read = (name) => strFromU8(files.find(([path]) => path.includes(name))[1]);
  assert.equal(
    read('greeter/work.json'),
    readFileSync(fixture('lesson-greeter-work.json'), 'utf8'),
  );
  assert.equal(read('work.draft.json'), '{"text":"def greet("}');
  assert.match(read('earlier/'), /with an asset: x{4096}$/);
  const { name, activities } = JSON.parse(read('about.json'));
  assert.deepEqual([name, activities[0].mark, activities[0].isSent], ['Learner 7', 1, false]);
});

test('a benchmark’s run has its scores', async () => {
  const { stdout } = await blockwright(['world', 'report', fixture('bench-run'), '--json']);
  const { episodes, succeeded } = JSON.parse(stdout).runs[0].summary;
  assert.deepEqual([episodes, succeeded], [2, 2]);
});
