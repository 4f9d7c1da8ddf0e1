import assert from 'node:assert/strict';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { strFromU8, unzipSync } from 'fflate';
import { blockwright } from '../../support/cli.js';
import { TEACHER } from '../platform.js';
import { PLAN, until } from '../room.js';

/** @param emptyPlace The flags of a database that a backup can be restored into. */
export async function records(t, room, emptyPlace) {
  const at = (name) => join(room.folder, name);
  const backUp = async () => {
    await room.ask('backup', '--out', 'all.gz', '--force');
    return gunzipSync(readFileSync(at('all.gz'))).toString();
  };
  room.platform.rosters.listed = [];
  const launch = { lesson: 'first-tower', course: 'records' };
  const leaver = await room.enter({ ...launch, user: '../leaver', name: 'Unlisted Name' });
  const stayer = await room.enter({ ...launch, user: 'stayer' });
  await room.enter({ user: 'on-list', name: 'Listed Name', course: 'listed' });
  const { revision } = await leaver.save(['first words', 'picture'.repeat(1000)]);
  await leaver.save('last words', revision, { isMilestone: true });
  await leaver.check(PLAN);
  await stayer.save('stays \0');

  await t.test('an export has all of one learner, and erasing leaves none of it', async () => {
    await room.ask('export', '--learner', '../leaver', '--out', 'leaver.zip');
    const files = Object.entries(unzipSync(readFileSync(at('leaver.zip'))));
    const texts = files.map(([path, bytes]) => [
      path.replace(/^Course-records\/-leaver\/|-20\d\d.*Z/g, ''),
      strFromU8(bytes),
    ]);
    const { 'about.json': about, ...work } = Object.fromEntries(texts);
    assert.deepEqual(work, {
      'first-tower/work.json': 'last words',
      'first-tower/earlier/work.json': `first words${'picture'.repeat(1000)}`,
      'first-tower/best/one-step-back.txt': PLAN,
    });
    assert.deepEqual(
      [JSON.parse(about).name, JSON.parse(about).activities[0].mark],
      ['Unlisted Name', 1],
    );

    assert.match(
      (await room.run('erase', '--learner', '../leaver')).stderr,
      /would erase 1 person.*--yes/,
    );
    assert.match((await room.run('erase', '--learner', 'ada', '--yes')).stderr, /is in \d LMSs/);
    await room.ask('erase', '--learner', '../leaver', '--yes');
    assert.equal((await leaver.send('works')).status, 401);
    assert.doesNotMatch(
      await backUp(),
      /leaver|words|picturep|Unlisted Name|Listed Name|mail\.invalid/,
    );
  });

  await t.test('a backup is restored whole or not at all', async () => {
    const lines = gunzipSync(readFileSync(at('all.gz')))
      .toString()
      .split('\n');
    assert.equal(statSync(at('all.gz')).mode & 0o077, 0);
    const restore = (file) => blockwright(['classroom', 'restore', at(file), ...emptyPlace]);
    writeFileSync(at('cut.gz'), gzipSync(lines.slice(0, -2).join('\n')));
    assert.match((await restore('cut.gz')).stderr, /damaged or cut short/);
    assert.match((await room.run('restore', 'all.gz')).stderr, /a classroom here already/);
    // As the first version of the tables had it, whose restoring passes over the later columns.
    writeFileSync(at('old.gz'), gzipSync(lines.join('\n').replace(/"version":\d+/, '"version":1')));
    assert.equal((await restore('old.gz')).code, 0);

    await stayer.check(PLAN);
    await until(() => room.platform.markOf('stayer', 'first-tower') === 100);
    room.server.child.kill();
    assert.deepEqual(await room.server.ended, [0, null]);
    await room.restart((room.place = emptyPlace));
    assert.equal(await stayer.read(), 'stays \0');
    // The backup is older than that mark, which a worse one must not replace.
    room.platform.resultsFailWith = 503;
    await stayer.check('');
    const teacher = await room.enter({ ...launch, user: 't', roles: [TEACHER] });
    const shows = (path, pattern) =>
      until(async () => pattern.test(await (await teacher.send(path)).text()));
    await shows('class', /mark has not reached the gradebook.*answered 503/);
    room.platform.resultsFailWith = undefined;
    await shows('class/csv', /stayer,Working,0,,Sent/);
    assert.equal(room.platform.markOf('stayer', 'first-tower'), 100);

    // Where there are no results to read, a mark does not wait for them.
    for (const [link, status, scopes] of [
      ['withheld', 503, ['score']],
      ['unsaid', 404, undefined],
    ]) {
      room.platform.resultsFailWith = status;
      await (await room.enter({ ...launch, user: 'stayer', link, scopes })).check(PLAN);
      await until(() => room.platform.markOf('stayer', link) === 100);
    }
    const { courses } = (await room.ask('list')).platforms.find(
      ({ id }) => id === room.platform.id,
    );
    await room.ask(
      'erase',
      '--course',
      courses.find(({ title }) => title === 'Course records').id,
      '--yes',
    );
    assert.equal((await stayer.send('works')).status, 401);
    assert.equal(await (await room.enter({ ...launch, user: 'stayer' })).read(), undefined);
  });
}
