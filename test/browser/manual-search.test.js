import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newPage, playgroundUrl } from '../support/browser.js';

test("the manual's search leads to the section that has the words", async (t) => {
  const page = await newPage(t);
  await page.goto(`${await playgroundUrl(t)}manual/index.html`);
  const field = page.getByRole('searchbox');
  await field.fill('<img src=x> (zzzz');
  await page.getByText('No page has all those words.').waitFor();
  await field.fill('weblate LANGUAGES');
  await page
    .locator('search mark', { hasText: /language/i })
    .first()
    .waitFor();
  await field.press('ArrowDown');
  await page.keyboard.press('Enter');
  await page.waitForURL(/languages\.html#add-a-language$/);
  assert.equal(await page.getByRole('heading', { level: 1 }).textContent(), 'Languages');
});
