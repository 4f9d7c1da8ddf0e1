// Lessons and worlds outlast a reload, under any spelling of their address and in two tabs.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { LOADER, newPage, playgroundUrl, serveSite } from '../support/browser.js';
import { ready, reload, secondTab } from './keeping.js';
import { button, check, move, movesIn, shows, TOWER } from './lesson-page.js';

const KEPT = 'Your work is kept in this browser';
const lessonOf = (name, more = '') =>
  `${LOADER}<bw-lesson src="/stories/lessons/${name}/" ${more}></bw-lesson>`;

async function open(t, body) {
  const site = await serveSite(t, { '/': body, '/elsewhere': body });
  const page = await newPage(t);
  return ready(page, () => page.goto(site));
}

async function openPlayground(t, path) {
  const url = await playgroundUrl(t);
  const page = await newPage(t);
  return ready(page, () => page.goto(new URL(path, url).href));
}

test('a lesson with no LMS keeps its work and score, at any address', async (t) => {
  const page = await open(t, lessonOf('first-tower'));
  await move(page, TOWER);
  await check(page, 100);
  await shows(page, KEPT);
  await ready(page, () => page.goto(`${page.url()}elsewhere?day=2`));
  await shows(page, 'Score: 100%');
  assert.equal(await movesIn(page), 6);
});

test('with no-autosave a lesson stores nothing', async (t) => {
  const page = await open(t, lessonOf('first-tower', 'no-autosave'));
  await move(page, TOWER);
  await check(page, 100);
  assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
  await reload(page);
  assert.equal(await movesIn(page), 0);
});

test('a tab with older work takes up the newer', async (t) => {
  const first = await open(t, lessonOf('first-tower'));
  const second = await secondTab(first, () => {
    Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} });
  });
  await move(first, TOWER);
  await check(first, 100);
  await shows(first, KEPT);
  await button(second, 'Next').click();
  await shows(second, 'Score: 100%');
  await shows(second, KEPT);
  await reload(first);
  await shows(first, 'Score: 100%');
  assert.deepEqual([await movesIn(first), await movesIn(second)], [6, 6]);
});

test('a lesson’s Start again is undone', async (t) => {
  const page = await open(t, lessonOf('first-tower'));
  await move(page, TOWER);
  await button(page.locator('.actions'), 'Start again').click();
  await button(page, 'Replace').click();
  await shows(page, '0 actions');
  await button(page, 'Undo').click();
  await shows(page, '6 actions');
});

test('a lesson’s work in version 1’s storage is carried over', async (t) => {
  const stored = JSON.parse(readFileSync('test/fixtures/v1/local-storage.json', 'utf8'));
  const key = 'blockwright-lesson:/index.html:your-first-tool';
  const page = await open(t, lessonOf('greeter'));
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, stored[key]]);
  const workIn = (state) => JSON.parse(JSON.parse(state).work);
  for (const visit of ['first', 'second']) {
    await reload(page);
    const value = await page.locator('bw-lesson').evaluate(({ value }) => value);
    assert.deepEqual(workIn(value), workIn(stored[key]), `the ${visit} visit`);
    assert.equal(await page.evaluate(() => localStorage.length), 0);
  }
});

test('the Blocksworld page keeps its problem, moves and plan, and undoes Start again', async (t) => {
  const page = await openPlayground(t, 'blocksworld.html');
  const plan = page.locator('bw-blocksworld textarea');
  await page.getByLabel('Scenario').selectOption('basic-2');
  await move(page, 'c ');
  await button(page, 'Plan').click();
  await plan.fill('pick up b');
  for (let presses = 0; presses < 2; presses++) await button(page, 'Plan').click();
  assert.equal(await plan.inputValue(), 'pick up b');

  await page.getByText('Saved', { exact: true }).waitFor();
  await reload(page);
  assert.equal(await page.getByLabel('Scenario').inputValue(), 'basic-2');
  assert.equal(await movesIn(page), 2);
  await button(page, 'Start again').click();
  await shows(page, '0 actions');
  await button(page, 'Undo').click();
  await shows(page, '2 actions');
  await button(page, 'Plan').click();
  assert.equal(await plan.inputValue(), 'pick up b');

  await page.getByLabel('Scenario').selectOption('basic-1');
  await button(page, 'Plan').click();
  assert.equal(await plan.inputValue(), '');
});

test('each problem of the Blocksworld page keeps its own moves, in any tab', async (t) => {
  const page = await openPlayground(t, 'blocksworld.html');
  const pick = (tab, id) => tab.getByLabel('Scenario').selectOption(id);
  const saved = (tab) => tab.getByText('Saved', { exact: true }).waitFor();
  await pick(page, 'basic-2');
  await move(page, 'c ');
  await button(page, 'Plan').click();
  await page.locator('bw-blocksworld textarea').fill('pick up b');
  await button(page, 'Best plan').click();
  await button(page, 'My plan').click();
  await saved(page);

  const other = await secondTab(page);
  await pick(other, 'basic-1');
  await saved(other);
  assert.equal(await movesIn(page), 2);
  await reload(other);
  assert.equal(await other.getByLabel('Scenario').inputValue(), 'basic-1');
  await pick(other, 'basic-2');
  await shows(other, '2 actions');
  await button(other, 'Plan').click();
  assert.equal(await other.locator('bw-blocksworld textarea').inputValue(), 'pick up b');
});

test('what Start again replaced in a lesson is an earlier version, after a reload too', async (t) => {
  const page = await open(t, lessonOf('first-tower'));
  await move(page, TOWER);
  await button(page.locator('.actions'), 'Start again').click();
  await button(page, 'Replace').click();
  await shows(page, '0 actions');
  await shows(page, KEPT);
  await reload(page);
  await button(page, 'Earlier versions').click();
  await button(page, 'Restore').first().click();
  await shows(page, '6 actions');
});
