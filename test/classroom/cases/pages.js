// The classroom in a browser, inside the stand-in's course page on another site.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packSource } from 'blockwright/sb3';
import { button, check, move, movesIn, openFile, shows, TOWER } from '../../browser/lesson-page.js';
import { isAskedOnReload } from '../../browser/keeping.js';
import { newPage } from '../../support/browser.js';
import { textsOf } from '../../support/texts.js';
import { claim, SPEC, startPlatform, TEACHER } from '../platform.js';
import { badLaunches } from '../refusals.js';
import { SECRET, until, WORK } from '../room.js';
import { speaking } from './languages.js';

const SAVED = 'Your work is saved as you go.';

async function open(page, url) {
  await page.goto(url);
  return page.frameLocator('iframe');
}

export async function pages(t, room) {
  const { platform } = room;
  const tower = (user, more) => platform.courseUrl({ user, lesson: 'first-tower', ...more });
  const stored = (user, test, lesson = 'first-tower') =>
    room
      .enter({ user, lesson })
      .then((client) => until(async () => test((await client.read()) ?? '')));

  await t.test('an administrator adds the tool, and a teacher picks a lesson', async (t) => {
    const [page, lms] = [await newPage(t), await startPlatform(t, room.url)];
    const login = lms.registrationUrl((await room.ask('invite')).url);
    await shows(
      await open(page, `${lms.url}/course?${new URLSearchParams({ login })}`),
      'Blockwright is added',
    );
    await page.waitForFunction(() => window.heard.includes('org.imsglobal.lti.close'));

    for (const name of ['Add to the course', 'Cancel']) {
      const tool = await open(page, lms.courseUrl({ isPicking: true, roles: [TEACHER] }));
      await tool.getByRole('radio', { name: 'A mix' }).check();
      await button(tool, name).click();
      await shows(tool, 'Back in the course');
    }
    const item = {
      type: 'ltiResourceLink',
      title: 'A mix',
      url: `${room.url}/lti/launch`,
      custom: { lesson: 'mix' },
      lineItem: { scoreMaximum: 100 },
    };
    const facts = (it) => [
      it[claim('deployment_id')],
      it[`${SPEC}lti-dl/claim/data`],
      it[`${SPEC}lti-dl/claim/content_items`],
    ];
    assert.deepEqual(lms.picked.map(facts), [
      ['1', 'echo me', [item]],
      ['1', 'echo me', []],
    ]);
  });

  await t.test('a wrong or replayed launch shows its reason', async (t) => {
    const page = await newPage(t);
    for (const [launch, reason] of (await badLaunches(platform)).slice(0, 7))
      await shows(await open(page, platform.courseUrl(launch)), reason);
    const posted = page.waitForRequest('**/lti/launch');
    await page.goto(platform.loginUrl({ lesson: 'first-tower' }));
    await page.locator('bw-lesson').waitFor();
    const form = Object.fromEntries(new URLSearchParams((await posted).postData()));
    assert.match((await room.post({ form })).text, /used already/);
  });

  await t.test('a learner is marked and tutored, and the teacher sees it live', async (t) => {
    const launch = { user: 'browsing', name: '<i>Ada</i>', course: 'seen', link: 'seen' };
    const [page, other] = [await newPage(t), await newPage(t)];
    const board = await open(other, platform.courseUrl({ ...launch, user: 't', roles: [TEACHER] }));
    await shows(board, 'No learner is here yet');
    const bodies = [];
    page.on(
      'response',
      (response) =>
        response.url().includes('/api/') && bodies.push(response.text().catch(() => '')),
    );
    const tool = await open(page, platform.courseUrl(launch));
    await check(tool, 0);
    await shows(tool, '0 of 1 hidden check');
    await tool.locator('bw-test-panel').getByLabel('name', { exact: true }).waitFor();
    room.model.replies.push('Look at the join block.');
    await tool.getByRole('tab', { name: 'Assistant' }).click();
    await tool.getByPlaceholder('Ask for a hint…').fill('Help');
    await page.keyboard.press('Enter');
    await shows(tool, 'Look at the join block.');
    await openFile(page, tool, 'work.json', WORK.solution);
    await check(tool, 100);
    await until(() => platform.markOf('browsing', 'seen') === 100);
    assert.ok(!(await Promise.all(bodies)).join().includes(SECRET.input));

    await board.getByRole('row', { name: /<i>Ada<\/i> Passed 100%/ }).waitFor();
    const download = other.waitForEvent('download');
    await button(board, 'Download CSV').click();
    assert.equal((await download).suggestedFilename(), 'Your first tool.csv');
    await button(board, '<i>Ada</i>').click();
    await check(board, 100);
    await shows(board.locator('bw-lesson'), SECRET.name);
    await button(board, 'Back to the class').click();
    await button(board, 'Try it yourself').click();
    await check(board, 0);
  });

  await t.test('a lesson is in the launch’s language, also after a reload', async (t) => {
    const [page, ar] = [await newPage(t), await textsOf('ar')];
    await page.goto(
      platform.loginUrl({ user: 'arabic', lesson: 'first-tower', ...speaking('ar') }),
    );
    await button(page, ar('lesson.check')).waitFor();
    await page.reload();
    await button(page, ar('lesson.check')).click();
    await shows(page, ar('lesson.expected'));
    assert.equal(await page.locator('html').getAttribute('dir'), 'rtl');
    assert.match(await page.title(), /^\P{sc=Latin}+$/u);
    assert.doesNotMatch(await page.locator('[part=results]').innerText(), /[a-z]{3,}/);
  });

  await t.test(
    'work follows a learner, through a reload, an outage and a second computer',
    async (t) => {
      const [home, school] = [await newPage(t), await newPage(t)];
      home.on('dialog', (dialog) => dialog.accept());
      await home.goto(platform.loginUrl({ user: 'moves', lesson: 'first-tower' }));
      await move(home, 'c ');
      await stored('moves', (text) => text.includes('put'));
      await home.reload();
      await until(async () => (await movesIn(home).catch(() => 0)) === 2);

      await home.context().setOffline(true);
      await move(home, 'b');
      await shows(home, 'You are offline.');
      await move(home, 'c');
      await until(async () => !(await isAskedOnReload(home)));
      await home.goto('about:blank');
      await home.context().setOffline(false);
      await home.goto(platform.loginUrl({ user: 'moves', lesson: 'first-tower' }));
      await until(async () => (await movesIn(home).catch(() => 0)) === 4);
      const tool = await open(school, tower('moves'));
      await until(async () => (await movesIn(tool).catch(() => 0)) === 4);

      // Both go on apart, and neither's work is lost.
      await home.context().setOffline(true);
      await move(home, 'ab');
      await until(async () => !(await isAskedOnReload(home)));
      await home.goto('about:blank');
      await move(tool, 'b');
      await shows(tool, 'Saving…');
      await tool.getByText('Saving…').waitFor({ state: 'detached' });
      await home.context().setOffline(false);
      await home.goto(platform.loginUrl({ user: 'moves', lesson: 'first-tower' }));
      await shows(home, 'There is another version of your work');
      assert.equal(await movesIn(home), 5);
      await button(home, 'Use that work').click();
      await until(async () => (await movesIn(home)) === 6);
      await check(home, 100);
      const left = await home.evaluate(async () => {
        const opening = indexedDB.open('blockwright');
        await new Promise((done) => (opening.onsuccess = done));
        const counting = opening.result.transaction('works').objectStore('works').count();
        await new Promise((done) => (counting.onsuccess = done));
        return counting.result;
      });
      assert.equal(left, 0);
    },
  );

  await t.test('a Scratch project is marked, and its large file is sent only once', async (t) => {
    const launch = { user: 'draws', lesson: 'arrow-keys' };
    const read = (file) => readFileSync(join(room.lessons, 'arrow-keys/solution', file), 'utf8');
    const picture = `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><!--${'x'.repeat(200_000)}--><circle r="40"/></svg>`;
    const source = packSource({
      'project.yaml': `${read('project.yaml')}    costumes: [{ name: big, file: big.svg }]\n`,
      'robot.sprite.scratch': read('robot.sprite.scratch'),
      'big.svg': picture,
    });
    const page = await newPage(t);
    const sizes = [];
    page.on('request', (it) => it.method() === 'PUT' && sizes.push(it.postData().length));
    const tool = await open(page, platform.courseUrl(launch));
    await openFile(page, tool, 'work.json', source);
    await check(tool, 100);
    await stored('draws', (text) => text.includes('"score":1'), 'arrow-keys');
    assert.deepEqual(
      sizes
        .map((size) => size > picture.length)
        .sort()
        .slice(-2),
      [false, true],
    );
    await until(() => platform.markOf('draws', 'arrow-keys') === 100);
    await stored('draws', (text) => text.includes('x'.repeat(200_000)), 'arrow-keys');
  });

  await t.test('a unit keeps its lessons and their best scores', async (t) => {
    const launch = { user: 'unit-page', lesson: 'mix' };
    let tool = await open(await newPage(t), platform.courseUrl(launch));
    await tool.getByRole('button', { name: 'One step back' }).click();
    await move(tool, TOWER);
    await check(tool, 100);
    await until(() => platform.markOf('unit-page', 'mix') === 50);
    const client = await room.enter(launch);
    await until(async () => (await client.json('works')).length === 2);
    await shows(tool, SAVED);
    const page = await newPage(t);
    tool = await open(page, platform.courseUrl(launch));
    await shows(tool, '1 of 2');
    await button(tool, 'Fill the screen').click();
    await button(tool, 'Back to the course').click();
    await until(async () => (await movesIn(tool).catch(() => 0)) === 6);

    // A lesson that is left while its work waits has that work when it is opened again.
    await page.route('**/api/**', (route) => route.abort());
    await move(tool, 'a');
    await shows(tool, 'You are offline.');
    await tool.locator('.bar .all').click();
    await tool.locator('[part=contents]').waitFor();
    await page.unroute('**/api/**');
    await tool.getByRole('button', { name: 'One step back' }).click();
    await until(async () => (await movesIn(tool).catch(() => 0)) === 7);
  });

  await t.test('a launch needs no cookie, or else opens a window of its own', async (t) => {
    const page = await newPage(t);
    // Every way to keep a value in the frame goes, one after another.
    const block = (name) => {
      const refuse = () => JSON.parse('blocked');
      if (parent !== window)
        Object.defineProperty(name === 'cookie' ? document : window, name, { get: refuse });
    };
    const meanwhile = () => page.context().clearCookies();
    await page.addInitScript(block, 'cookie');
    await shows(await open(page, tower('cookieless', { meanwhile })), SAVED);
    await page.addInitScript(block, 'sessionStorage');
    await shows(await open(page, tower('cookieless', { meanwhile, storage: '_parent' })), SAVED);
    assert.ok(await page.evaluate(() => window.heard.includes('lti.get_data')));
    const tool = await open(page, tower('cookieless'));
    const popup = page.context().waitForEvent('page');
    await tool.getByRole('link', { name: 'Open the lesson' }).click();
    await shows(await popup, SAVED);
  });
}
