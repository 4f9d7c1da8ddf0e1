// A game's results, and a failed check played again on the lesson's stage.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newPage, serveSite } from '../support/browser.js';
import { story } from '../support/lessons.js';
import { assertAccessible } from './chat-page.js';
import { button, packed, shows } from './lesson-page.js';

const { solution } = await story('flappy');
const CRASH = 'Touching a pipe ends the game';

async function open(t, ...edit) {
  const starter = solution.replace(...edit);
  const page = await newPage(t);
  await page.clock.install();
  await page.goto(`${await serveSite(t, await packed('flappy', 'html', { starter }))}/index.html`);
  await button(page, 'Check').click();
  await shows(page.locator('.score'), /\d of 6/);
  await page.locator('[part=results]').waitFor({ timeout: 90_000 });
  return page;
}

test('a failed check is played again, whatever the learner presses, until the stage is wanted', async (t) => {
  const page = await open(t, '<touching (Pipe v)?>', '<mouse down?>');
  const [replay, stage] = [page.locator('[part=replay]'), page.locator('bw-scratch-stage')];
  const failed = page.locator('[part=check]', { hasText: CRASH });
  const labels = await failed.locator('dt').allInnerTexts();
  assert.deepEqual(labels, ['What was done', 'Expected', 'What happened']);
  await shows(page.locator('[part=roles]'), 'Taken for the bird: the sprite “Bird”.');

  const watch = async () => {
    await button(failed, 'Watch what happened').click();
    await page.locator('.replay.playing').waitFor();
  };
  const place = () => replay.locator('progress').evaluate(({ value, max }) => [value, max]);
  const picture = () => replay.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  const pass = (ms) => page.clock.runFor(ms);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await watch();
  const [[first, frames], early] = [await place(), await picture()];
  assert.equal(frames - first, 120);
  await pass(1030);
  await button(replay, 'Pause').click();
  await pass(500);
  assert.deepEqual(await place(), [first + 30, frames]);
  await shows(replay, /^This check /);
  await button(replay, 'Play').click();
  await pass(3200);
  await shows(replay, 'This is where the check failed.');
  const last = await picture();
  assert.deepEqual([await place(), last === early], [[frames, frames], false]);

  await button(replay, 'Watch from the start').click();
  await page.locator('.replay.playing').waitFor();
  assert.deepEqual(await place(), [0, frames]);
  await replay.locator('canvas').hover();
  await page.mouse.down();
  await page.keyboard.press('Space');
  await pass(frames * 34 + 100);
  await page.mouse.up();
  assert.ok((await picture()) === last);
  await page.clock.resume();
  await assertAccessible(page, 'bw-lesson');

  const editor = page.locator('bw-scratch-editor');
  for (const giveBack of [
    () => button(replay, 'Close the replay').click(),
    () => page.keyboard.press('Escape'),
    () => button(page, 'Green flag').click(),
    () => editor.locator('.blocklyBlockCanvas .blocklyText', { hasText: 'go to' }).first().click(),
    async () => {
      await editor.getByRole('button', { name: 'Text', exact: true }).click();
      await editor.locator('.cm-content').press('ControlOrMeta+End');
      await page.keyboard.insertText('show\n');
    },
    () => button(page, 'Check').click(),
  ]) {
    await watch();
    assert.ok(await stage.isHidden());
    await giveBack();
    await replay.waitFor({ state: 'detached' });
    assert.ok(await stage.isVisible());
    assert.equal(await stage.evaluate(({ paused }) => paused), false);
  }

  const drawn = solution.replace('create clone of (myself v)', 'pen down\\nchange x by (5)');
  const { checks } = await page.locator('bw-lesson').evaluate(async (lesson, work) => {
    await lesson.load(work);
    return lesson.check();
  }, drawn);
  await shows(page.locator('.score'), /Score: at least \d+%/);
  await shows(page.locator('[part=check].look').first(), 'Pipes keep coming from the right');
  const unsure = checks.filter(({ needsLook }) => needsLook).length;
  await shows(page, new RegExp(`${unsure} checks? needs? a look from your teacher`));
  assert.equal(await page.locator('[part=check].look').count(), unsure);
  assert.equal(await page.locator('[part=check].fail').count(), 0);
});
