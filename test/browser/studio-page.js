// Drives the playground's studio with real pointer and key input.
import { readFileSync } from 'node:fs';
import { writeProject } from 'blockwright/program';
import { newPage, playgroundUrl } from '../support/browser.js';

/** Opens a page, and waits until its studio is ready. */
export async function visit(page, url) {
  await page.goto(url);
  await page.locator('.blocklyToolbox').waitFor();
  await page.locator('.cm-content').waitFor({ state: 'attached' });
  return page;
}

export async function openStudio(t, { args, project, ...options } = {}) {
  const url = await playgroundUrl(t, args);
  const page = await visit(await newPage(t, options), url);
  if (project) {
    const set = (studio, text) => void (studio.value = text);
    await page.locator('bw-studio').evaluate(set, writeProject(project));
    await page.locator('.picker', { hasText: 'my_tool' }).waitFor();
  }
  return page;
}

export const projectOf = (page) => page.locator('bw-studio').evaluate(({ project }) => project);

/** Waits until the Python holds this text, or with `absent` no longer does. */
export async function pythonHas(page, text, { absent = false } = {}) {
  const view = await page.locator('bw-code-view').elementHandle();
  const look = ([view, text, absent]) => view.code.includes(text) !== absent;
  await page.waitForFunction(look, [view, text, absent], { timeout: 15_000 }).catch(async () => {
    throw new Error(`Looking for “${text}” in:\n${await view.evaluate(({ code }) => code)}`);
  });
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export async function choose(page, menu, item) {
  await button(page, menu).click();
  await page.getByRole('menuitem', { name: item }).click();
}

export async function downloadBy(page, act) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export const onCanvas = (page, type) => page.locator(`.blocklySvg .bw_${type}`);
export const inFlyout = (page, type) => page.locator(`.blocklyFlyout .bw_${type}`);

/** The box of a block's own outline, without the blocks that follow it. */
export const boxOf = (block) => block.locator('> .blocklyPath').first().boundingBox();

/** Drags a block so that its top left corner lands at a point of the page. */
export async function drag(page, block, { x, y }) {
  await block.waitFor();
  const from = await boxOf(block);
  const grip = { x: 5, y: 14 };
  await page.mouse.move(from.x + grip.x, from.y + grip.y);
  await page.mouse.down();
  await page.mouse.move(from.x + grip.x + 40, from.y + grip.y + 4, { steps: 3 });
  await page.mouse.move(x + grip.x, y + grip.y, { steps: 6 });
  await page.mouse.up();
}

export async function dragFromToolbox(page, category, block, to) {
  await page.getByRole('treeitem', { name: category }).click();
  await drag(page, block, to);
}

/** Replaces the text of a field on the canvas. */
export async function retype(page, field, text) {
  await field.click({ force: true });
  await page.locator('.blocklyHtmlInput').waitFor();
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}

export const fieldIn = (block, text) =>
  block.locator('> .blocklyField').filter({ hasText: text }).first();

/** Fills in the test panel's form, runs it, and gives the outcome once there is one. */
export async function run(page, values = {}, { wait = true } = {}) {
  const panel = page.locator('bw-test-panel');
  for (const [name, value] of Object.entries(values)) {
    await panel.getByLabel(name, { exact: true }).fill(value);
  }
  await button(panel, 'Run').click();
  return wait ? outcomeOf(page) : undefined;
}

export async function outcomeOf(page) {
  await page.locator('.verdict', { hasText: ' ms' }).waitFor();
  return page.locator('.outcome pre').first().textContent();
}
