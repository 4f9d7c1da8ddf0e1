import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { build, svg, tamper } from '../scratch/projects.js';
import { LOADER, newPage, serveSite, STRICT_POLICY } from '../support/browser.js';

const FLAG = 'when green flag clicked';
const POLICY = { 'content-security-policy': STRICT_POLICY };

const ready = (page) =>
  page.waitForFunction(() => document.querySelector('bw-scratch-stage').player);
const stateOf = (page) =>
  page.locator('bw-scratch-stage').evaluate(({ player }) => player.readState());
const logged = (page, text) =>
  page.waitForFunction(
    (end) =>
      document.querySelector('bw-scratch-stage').player.readState().lists.log.join(' ') === end,
    text,
  );

async function open(t, project, options) {
  const sb3 =
    project instanceof Uint8Array
      ? project
      : await build({ variables: { a: 0 }, lists: { log: [] }, ...project });
  const body = `${LOADER}<input aria-label="Before"><bw-scratch-stage src="/project.zip" autostart></bw-scratch-stage>`;
  const page = await newPage(t, options);
  await page.goto(await serveSite(t, { '/': body, '/project.zip': Buffer.from(sb3) }, POLICY));
  await ready(page);
  return page;
}

test('the story is small, and is played with real keys under a strict policy', async (t) => {
  const page = await newPage(t);
  const scripts = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.body()),
  );
  const complaints = [];
  page.on(
    'console',
    (message) => /Content Security/.test(message.text()) && complaints.push(message.text()),
  );
  await page.goto(`${await serveSite(t, {}, POLICY)}/stories/scratch-stage.html`);
  await ready(page);
  const size = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  t.diagnostic(`${size} bytes gzipped`);
  assert.ok(size > 0 && size <= 110_000);

  await page.getByRole('button', { name: 'Start the project' }).click();
  await page.keyboard.down('ArrowRight');
  await page.waitForFunction(
    () => document.querySelector('bw-scratch-stage').player.readState().variables.stars > 0,
  );
  await page.getByRole('button', { name: 'Full screen' }).click();
  await page.waitForFunction(
    () => document.fullscreenElement?.shadowRoot.querySelector('canvas').width > 700,
  );
  assert.deepEqual(complaints, []);
});

test('keys count only while the stage has the focus, and Tab leaves it', async (t) => {
  const scripts = `when [a v] key pressed\nadd [down] to [log v]\nwait until <not <key [a v] pressed?>>\nadd [up] to [log v]`;
  const page = await open(t, { sprites: { Cat: scripts } });
  await page.getByLabel('Before').press('a');
  await page.getByRole('application').focus();
  await page.keyboard.down('a');
  await logged(page, 'down');
  await page.keyboard.press('Shift+Tab');
  await logged(page, 'down up');
  assert.equal(await page.getByLabel('Before').inputValue(), 'a');
});

test('questions and sliders are worked by keyboard', async (t) => {
  const page = await open(t, {
    stage: `when [space v] key pressed\nrepeat (2)\nask [Who <b>are</b> you?] and wait\nadd (answer) to [log v]\nend\n\nwhen [x v] key pressed\nadd (a) to [log v]`,
    monitors: [{ variable: 'a', mode: 'slider' }],
  });
  await page.getByRole('slider', { name: 'a' }).press('ArrowRight');
  await page.getByRole('application').press('Space');
  for (const answer of ['x one', 'two']) {
    await page.getByLabel('Who <b>are</b> you?').and(page.locator(':focus')).waitFor();
    await page.keyboard.type(answer);
    await page.keyboard.press('Enter');
  }
  await logged(page, 'x one two');
  await page.keyboard.press('x');
  await logged(page, 'x one two 1');
});

test('a mouse drags sprites, and a finger taps them and the keys', async (t) => {
  const scripts = `when this sprite clicked\nadd [tap] to [log v]\n\nwhen [left arrow v] key pressed\nadd [left] to [log v]`;
  const phone = { hasTouch: true, deviceScaleFactor: 2, viewport: { width: 360, height: 640 } };
  const page = await open(t, { sprites: { Cat: { scripts, draggable: true } } }, phone);
  const canvas = page.locator('canvas');
  const { x, y, width, height } = await canvas.boundingBox();
  assert.equal(await canvas.evaluate((element) => element.width), 2 * width);
  await canvas.tap();
  await logged(page, 'tap');
  await page.getByRole('button', { name: 'Left arrow' }).tap();
  await logged(page, 'tap left');
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.75, y + height / 2, { steps: 3 });
  await page.mouse.up();
  assert.ok(Math.abs((await stateOf(page)).sprites[0].x - 120) < 2);
});

test('an endless loop without screen refresh yields to the stop button', async (t) => {
  const page = await open(t, {
    sprites: { Cat: `${FLAG}\nspin\n\ndefine spin :: warp\nadd [began] to [log v]\nforever\nend` },
  });
  await logged(page, 'began');
  await page.getByRole('button', { name: 'Stop' }).dispatchEvent('click');
  await page.waitForFunction(() => document.querySelector('bw-scratch-stage').player.idle);
});

test('warnings and a runaway are shown', async (t) => {
  const sb3 = await build({ sprites: { Cat: `${FLAG}\nagain\n\ndefine again :: warp\nagain` } });
  const page = await open(
    t,
    await tamper(sb3, ({ targets }, zip) => zip.file(targets[1].costumes[0].md5ext, 'no')),
  );
  await page.getByRole('alert').getByText('“again” was used inside itself').waitFor();
  await page.getByText('1 thing will not play').click();
  await page.getByText('The costume “red” of “Cat” cannot be drawn').waitFor();
});

test('in a sandbox it plays, draws Scratch’s fonts, and lets an SVG do nothing', async (t) => {
  const body = `<script>fetch('/leak')</script><image href="/leak.png" width="9" height="9"/>
    <text y="30" font-family="Marker" font-size="30">Hi</text>`;
  const Cat = { scripts: `${FLAG}\nadd [ran] to [log v]`, costumes: { text: svg(60, 40, body) } };
  const page = await newPage(t);
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const site = await serveSite(t, {
    '/': '<iframe sandbox="allow-scripts" src="/inner" width="600" height="500"></iframe>',
    '/inner': `${LOADER}<bw-scratch-stage src="/project.zip" autostart></bw-scratch-stage>`,
    '/project.zip': Buffer.from(await build({ sprites: { Cat }, lists: { log: [] } })),
  });
  await page.goto(site);
  const [, frame] = page.frames();
  await ready(frame);
  await logged(frame, 'ran');
  assert.deepEqual(await frame.evaluate(() => [...document.fonts].map(({ status }) => status)), [
    'loaded',
  ]);
  assert.deepEqual(
    requests.filter((url) => url.includes('leak')),
    [],
  );
});
