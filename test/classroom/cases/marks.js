import assert from 'node:assert/strict';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { LEARNER, role, SPEC, TEACHER } from '../platform.js';
import { PLAN, SECRET, textOf, until, WORK } from '../room.js';

const csvOf = async (teacher) =>
  Papa.parse(await (await teacher.send('class/csv')).text(), { header: true, skipEmptyLines: true })
    .data;

export async function marks(t, room) {
  const { platform } = room;
  const marked = (user, link, mark) => until(() => platform.markOf(user, link) === mark);
  const sentFor = (user) => platform.scores.filter(({ userId }) => userId === user);

  await t.test('the server marks with the hidden checks, and shows none of them', async () => {
    const ada = await room.enter({ user: 'hidden' });
    const claimed = {
      format: 'blockwright-lesson-work',
      version: 1,
      lesson: (await ada.opening()).content.lesson.id,
      work: WORK.starter,
      score: 1,
    };
    const forged = await ada.json('check', 'POST', {
      ...(await ada.checking(JSON.stringify(claimed))),
      score: 1,
    });
    assert.deepEqual([forged.grade.score, forged.grade.hidden], [0, { passed: 0, total: 1 }]);
    await marked('hidden', 'greeter', 0);
    const narrow = await ada.check(WORK.solution);
    assert.deepEqual([narrow.grade.score, narrow.grade.checks.length], [1, 4]);
    await marked('hidden', 'greeter', 100);
    assert.equal((await ada.check(WORK.starter)).best, 1);
    assert.deepEqual(
      sentFor('hidden').map(({ scoreGiven }) => scoreGiven),
      [0, 100],
    );

    const unit = await room.enter({ user: 'hidden', lesson: 'mix' });
    const seen = JSON.stringify([forged, narrow, await ada.opening(), await unit.opening()]);
    assert.doesNotMatch(seen, new RegExp(`${SECRET.input}|solution`, 'i'));
    for (const path of [
      '/greeter/solution.json',
      '/static/..%2f..%2fpackage.json',
      '/static/elements/chunks/..%2f..%2fcli%2fsrc%2fmain.js',
    ])
      assert.equal((await fetch(room.url + path)).status, 404);
  });

  await t.test('a unit has one mark, and work that cannot be read has none', async () => {
    const ada = await room.enter({ user: 'unit', lesson: 'mix' });
    assert.equal((await ada.check('{', 1)).best, undefined);
    await ada.check(PLAN, 0);
    await marked('unit', 'mix', 50);
    await ada.check(WORK.solution, 1);
    await marked('unit', 'mix', 100);
    assert.equal(sentFor('unit').length, 2);
  });

  await t.test('a mark waits for a column, and goes only to a learner', async () => {
    const tower = { lesson: 'first-tower', link: 'late' };
    const claims = { [`${SPEC}lti-ags/claim/endpoint`]: { lineitems: `${platform.url}/columns` } };
    for (const [user, roles] of [
      ['tutor', [TEACHER]],
      ['parent', [role('membership#Mentor')]],
      ['early', [LEARNER]],
    ])
      await (await room.enter({ ...tower, claims, user, roles })).check(PLAN);
    assert.deepEqual(sentFor('early'), []);
    await room.enter({ ...tower, user: 'later' });
    await marked('early', 'late', 100);
    assert.deepEqual([...sentFor('tutor'), ...sentFor('parent')], []);
  });

  await t.test('a mark that is refused with no reason is explained, and sent again', async () => {
    platform.locked.add('locked');
    for (const [user, hasSwitchedRole, cause] of [
      ['locked', false, /answered 500\. Moodle does so when the grade is locked/],
      ['switched', true, /answered 400\. Moodle does so for somebody who is not a student/],
    ]) {
      const launch = { lesson: 'first-tower', course: user, link: user };
      await (await room.enter({ ...launch, user, hasSwitchedRole })).check(PLAN);
      const teacher = await room.enter({ ...launch, user: 't', roles: [TEACHER] });
      await until(async () => cause.test(await (await teacher.send('class')).text()));
      platform.locked.clear();
      await room.enter({ ...launch, user, roles: [hasSwitchedRole ? TEACHER : LEARNER] });
    }
    await marked('locked', 'locked', 100);
  });

  await t.test(
    'no save or mark is lost when the LMS is down and the server is killed',
    async () => {
      const launch = { user: 'crash', lesson: 'first-tower', course: 'crash' };
      const [ada, teacher] = [
        await room.enter(launch),
        await room.enter({ ...launch, user: 't', roles: [TEACHER] }),
      ];
      platform.failWith = 503;
      await ada.check(PLAN);
      await until(async () =>
        /1 mark has not reached.*answered 503/.test(await (await teacher.send('class')).text()),
      );
      await ada.save('kept');
      await room.kill();
      platform.failWith = undefined;
      platform.forgetTokens();
      await room.restart();
      assert.equal(await ada.read(), 'kept');
      await marked('crash', 'first-tower', 100);
      await until(async () => (await csvOf(teacher))[0].Gradebook === 'Sent');
    },
  );

  await t.test(
    'a teacher sees who has not started and who is stuck, with names as text',
    async () => {
      const names = {
        a: '<img src=x onerror=alert(1)>',
        b: '=HYPERLINK("x")',
        c: 'Zoë & Jo',
        d: 'Dropped',
      };
      platform.rosters.live = [
        ...Object.entries(names).map(([user_id, name]) => ({
          user_id,
          name,
          roles: ['Learner'],
          status: user_id === 'd' ? 'Inactive' : undefined,
        })),
        { user_id: 't', name: 'The assistant', roles: [LEARNER] },
        { user_id: 'switched', name: 'The teacher', roles: [TEACHER] },
      ];
      const enter = (user, roles) =>
        room.enter({ user, name: names[user], course: 'live', link: 'live', roles });
      const [a, b, teacher] = [await enter('a'), await enter('b'), await enter('t', [TEACHER])];
      const shouting = WORK.starter.replace(/Hello[^"]*/, '<b>hi</b>');
      for (const work of [WORK.starter, shouting, shouting]) await a.check(work);
      await enter('switched');
      await b.check(WORK.solution);
      await b.save('later work');
      const page = await (await teacher.send('class')).text();
      assert.doesNotMatch(page, /<img|<b>hi/);
      assert.match(
        textOf(page),
        /Not started 1 Working 0 Stuck 1 Passed 1 .*Greets Ada greet.*“Hello, Ada!”\. <img src=x onerror=alert\(1\)> 3 tries .*<b>hi<\/b>/,
      );
      assert.deepEqual(
        (await csvOf(teacher)).map((row) =>
          ['Learner', 'State', 'Best mark (%)', 'Stuck on', SECRET.name].map((it) => row[it]),
        ),
        [
          [names.a, 'Stuck', '0', 'Greets Ada', 'fail'],
          [`'${names.b}`, 'Passed', '100', '', 'pass'],
          [names.c, 'Not started', '', '', ''],
        ],
      );
      const { attempt, content } = await b.opening();
      const shown = async (which) =>
        (await teacher.json(`class/work/${attempt}/${content.lesson.id}/${which}`)).work;
      assert.deepEqual([await shown('latest'), await shown('best')], ['later work', WORK.solution]);
    },
  );

  await t.test('an edit of a lesson is followed, and a faulty one is not', async () => {
    const launch = { user: 'edit', lesson: 'first-tower' };
    const [ada, file] = [await room.enter(launch), join(room.lessons, 'first-tower/lesson.yaml')];
    const [before, asked] = [readFileSync(file), await ada.checking(PLAN)];
    const count = async () => (await ada.json('opening')).content.lesson.checks.length;
    appendFileSync(file, '  - { name: Short, maxMoves: 9 }\n');
    await until(async () => (await count()) === 3);
    assert.equal((await ada.send('check', 'POST', asked)).status, 409);
    appendFileSync(file, 'kind: [\n');
    await until(async () => (await count()) === 3 && /stays as it was/.test(room.server.stderr));
    writeFileSync(file, before);
    await until(async () => (await count()) === 2);
  });

  await t.test('marks follow a unit that is edited, and a teacher hears of a slip', async () => {
    const launch = { user: 'shorter', lesson: 'mix', link: 'shorter', course: 'shorter' };
    await (await room.enter(launch)).check(PLAN, 0);
    await marked('shorter', 'shorter', 50);
    const files = ['mix/unit.yaml', 'mix/first-tower/lesson.yaml'].map((it) =>
      join(room.lessons, it),
    );
    const before = files.map((file) => readFileSync(file, 'utf8'));
    writeFileSync(
      files[1],
      `${before[1].replace('One step back', 'Retitled')}  - { name: Slip, maxMoves: 1 }\n`,
    );
    writeFileSync(files[0], before[0].replace(', greeter', ''));
    const teach = () => room.enter({ ...launch, user: 't', roles: [TEACHER] });
    const teacher = await teach();
    await until(async () =>
      /solution of “Retitled” fails/.test(await (await teacher.send('class')).text()),
    );
    await until(async () => (await teach(), platform.markOf('shorter', 'shorter') === 100));
    for (const at of [1, 0]) writeFileSync(files[at], before[at]);
    await until(async () => (await teacher.json('opening')).content.unit.lessons.length === 2);
  });
}
