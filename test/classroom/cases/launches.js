import assert from 'node:assert/strict';
import { claim, LEARNER, newKey, role, SPEC, startPlatform, TEACHER } from '../platform.js';
import { badLaunches } from '../refusals.js';
import { clientOf, textOf, until } from '../room.js';

export async function launches(t, room) {
  const { platform, url } = room;

  await t.test(
    'a wrong launch is refused with its reason, on the page and in the log',
    async () => {
      for (const [launch, reason] of await badLaunches(platform)) {
        const { status, text, given } = await room.launch(launch);
        assert.ok(status >= 400 && status < 500 && given === null, `${reason}: ${status}`);
        assert.match(text, reason);
        await until(() => reason.test(room.server.stderr));
      }
    },
  );

  await t.test('a launch works once, in the browser that began it', async () => {
    const [mine, theirs] = [await room.logIn(), await room.logIn()];
    assert.match((await room.post({ form: mine.form })).text, /not begun in this browser/);
    const swapped = `${mine.cookie.split('=')[0]}=${theirs.cookie.split('=')[1]}`;
    assert.equal((await room.post({ ...mine, cookie: swapped })).status, 401);
    const crossed = { ...theirs, form: { ...mine.form, state: theirs.form.state } };
    assert.match((await room.post(crossed)).text, /nonce is not/);
    assert.match(
      (await room.post({ ...mine, form: { ...mine.form, state: 'x' } })).text,
      /state is not/,
    );
    const both = await Promise.all([room.post(mine), room.post(mine)]);
    assert.deepEqual(both.map(({ status }) => status).sort(), [200, 401]);
    assert.match((await room.post({ form: mine.form })).text, /used already/);
    assert.equal((await clientOf(url, mine.form.state).send('opening')).status, 401);
  });

  await t.test('a login that is not understood says why', async () => {
    const at = async (path, init) => textOf(await (await fetch(url + path, init)).text());
    assert.match(await at('/lti/login?iss=https://x.invalid&login_hint=1'), /No LMS is registered/);
    assert.match(await at('/lti/login'), /has no iss/);
    assert.match(await at('/lti/launch'), /no launch came with it/);
    assert.match(
      await at('/lti/launch', { method: 'POST', body: 'error=login_required' }),
      /login_required/,
    );
    assert.match(
      await at('/lti/launch', { method: 'POST', body: 'x'.repeat(300e3) }),
      /larger than 0.256 MB/,
    );
    await until(() => room.server.stderr.includes('login_required'));
    assert.doesNotMatch(room.server.stderr, /no launch came/);
    const body = new URLSearchParams({ iss: platform.url, login_hint: '1' });
    assert.equal(
      (await fetch(`${url}/lti/login`, { method: 'POST', body, redirect: 'manual' })).status,
      302,
    );
  });

  await t.test('launches as platforms really send them are taken', async () => {
    await room.enter({ claims: { aud: [platform.clientId] } });
    await room.enter({ claims: { aud: [platform.clientId, 'x'], azp: platform.clientId } });
    await room.enter({ claims: { [claim('context')]: undefined, [claim('deployment_id')]: 1 } });
    await room.enter({ name: 'A\0\ud800', title: null });
    platform.key = await newKey();
    await room.enter();
    const [key] = (await (await fetch(`${url}/lti/jwks`)).json()).keys;
    assert.deepEqual(Object.keys(key).sort(), ['alg', 'e', 'kid', 'kty', 'n', 'use']);
  });

  await t.test('only a role in the course makes a teacher', async () => {
    const pageFor = async (...roles) =>
      (await room.launch({ user: 'role', course: 'roles', roles })).given.name;
    assert.equal(await pageFor(TEACHER), 'class');
    assert.equal(await pageFor(role('membership/Instructor#TeachingAssistant')), 'class');
    assert.equal(await pageFor(LEARNER, role('institution/person#Instructor')), 'lesson');
    assert.equal(await pageFor(LEARNER, role('institution/person#Administrator')), 'lesson');
    assert.equal(await pageFor(role('membership#Mentor')), 'lesson');
  });

  await t.test(
    'an invitation registers one LMS, and cannot take the place of another',
    async (t) => {
      const { url: invitation } = await room.ask('invite');
      const lms = Object.assign(await startPlatform(t, url), { namesNoDeployment: true });
      const open = async (address) => textOf(await (await fetch(address)).text());
      assert.match(await open(invitation), /Paste this/);
      assert.match(
        await open(lms.registrationUrl(`${invitation}0`)),
        /has been used, or has expired/,
      );
      assert.match(
        await open(lms.registrationUrl(invitation, `?issuer=${platform.url}`)),
        /another host/,
      );
      assert.match(await open(platform.registrationUrl(invitation)), /registered already/);
      assert.match(await open(lms.registrationUrl(invitation)), /is registered/);
      assert.match(await open(lms.registrationUrl(invitation)), /has been used/);
      assert.deepEqual(lms.tool.redirect_uris, [`${url}/lti/launch`]);
      assert.ok(!lms.tool[`${SPEC}lti-tool-configuration`].claims.includes('email'));
      assert.ok(!room.server.stderr.includes(invitation.split('/').at(-1)));

      await room.enter({}, lms);
      lms.deployment = '2';
      assert.equal((await room.launch({}, lms)).status, 403);
      await room.ask(
        'register',
        '--issuer',
        lms.url,
        '--client-id',
        lms.clientId,
        '--deployment',
        '2',
      );
      await room.enter({}, lms);
    },
  );
}
