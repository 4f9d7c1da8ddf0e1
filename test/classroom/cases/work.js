import assert from 'node:assert/strict';
import { TEACHER } from '../platform.js';
import { clientOf } from '../room.js';

export async function work(t, room) {
  const enter = (user, more) => room.enter({ user, course: 'work', ...more });

  await t.test('work comes back exactly, and a stale write changes nothing', async () => {
    const first = await enter('exact');
    const text = 'NUL \0, half \ud800, 🐈 and \\u0000';
    const { revision } = await first.save(text, undefined, { draft: text });
    const second = await enter('exact');
    assert.deepEqual(await second.json('work?id=work'), { revision, pieces: [text], draft: text });
    const saves = await Promise.all([
      first.save('a', revision),
      second.save('b', revision, { isMilestone: true }),
    ]);
    assert.equal(saves.filter((saved) => saved.revision).length, 1);
    assert.equal(await first.read(), saves[0].revision ? 'a' : 'b');
  });

  await t.test('an asset is sent once, and stays while a version has it', async () => {
    const ada = await enter('assets');
    const picture = '\ud800'.repeat(5000);
    const first = await ada.save(['1', picture]);
    const hash = first.hashes[1];
    const second = await ada.save(['2', { hash }], first.revision);
    assert.equal(await ada.read(), `2${picture}`);
    await ada.save('3', second.revision, { isMilestone: true });
    const [{ revision }] = await ada.json('versions?id=work');
    assert.equal(await ada.read(`id=work&revision=${revision}`), `2${picture}`);
    assert.deepEqual(await (await enter('thief')).save([{ hash }]), { isIncomplete: true });
  });

  await t.test('a page whose answer was lost goes on, and its late write is ignored', async () => {
    const ada = await enter('unheard');
    await ada.save('1', undefined, { writer: 'page', turn: 1 });
    assert.ok((await ada.save('3', undefined, { writer: 'page', turn: 3 })).revision);
    await ada.save('2', undefined, { writer: 'page', turn: 2 });
    assert.deepEqual(await ada.save('4', undefined, { writer: 'other' }), {});
    assert.equal(await ada.read(), '3');
  });

  await t.test('nobody reaches work of another learner, activity, course or LMS', async () => {
    const ada = await enter('ada');
    const { revision } = await ada.save('private');
    const { attempt, content } = await ada.opening();
    const path = `class/work/${attempt}/${content.lesson.id}/latest`;
    const other = await room.addPlatform();
    const teacher = { user: 'teacher', course: 'work', roles: [TEACHER] };
    assert.equal((await (await room.enter(teacher)).json(path)).work, 'private');

    for (const stranger of [
      await enter('bob'),
      await enter('ada', { link: 'again' }),
      await enter('ada', { course: 'other' }),
      await room.enter({ user: 'ada', course: 'work' }, other),
    ]) {
      assert.equal(
        await stranger.read(`id=work&revision=${revision}&attempt=${attempt}`),
        undefined,
      );
      for (const each of [path, 'class', 'class/csv'])
        assert.equal((await stranger.send(each)).status, 403);
    }
    for (const stranger of [
      await room.enter({ ...teacher, course: 'else' }),
      await room.enter(teacher, other),
    ]) {
      assert.equal((await stranger.send(path)).status, 404);
      assert.ok(!(await (await stranger.send('class')).text()).includes(attempt));
    }
    const [head, body, signature] = ada.pass.split('.');
    const raised = Buffer.from(atob(body).replace('false', 'true')).toString('base64url');
    assert.equal(
      (await clientOf(room.url, [head, raised, signature].join('.')).send(path)).status,
      401,
    );
    // An LMS cannot sign for another, even in its name.
    assert.match((await room.launch({ key: other.key })).text, /signature/);
  });

  await t.test('size and rate have limits, which cost nothing that was stored', async () => {
    const ada = await enter('limits');
    const { revision, hashes } = await ada.save('x'.repeat(1e6));
    const put = (json) => ada.send('work?id=work', 'PUT', json);
    const large = await put(ada.saving(Array(26).fill({ hash: hashes[0] }), revision));
    assert.deepEqual(
      [large.status, await large.json()],
      [
        413,
        {
          error: {
            key: 'classroom.limits.tooLarge',
            values: { limit: 25 },
            message: 'This is larger than 25 MB, the most that the classroom takes.',
            type: 'for_user',
          },
        },
      ],
    );
    assert.equal((await put({ pieces: 7 })).status, 400);
    assert.equal((await ada.send('work?id=%00')).status, 400);
    assert.equal((await ada.read()).length, 1e6);

    let response;
    for (let count = 0; count <= 60 && response?.status !== 429; count++)
      response = await ada.send('check', 'POST', {});
    assert.equal(response.status, 429);
    assert.ok(response.headers.get('retry-after') <= 60);
  });
}
