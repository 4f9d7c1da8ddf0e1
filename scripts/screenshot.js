// Retakes docs/studio.png, the README's picture: node scripts/screenshot.js
import { test } from 'node:test';
import { newPage, serveSite } from '../test/support/browser.js';

test('the picture is taken', async (t) => {
  const body = `<script type="module" src="/dist/cdn/blockwright.js"></script>
    <body style="margin: 0"><bw-studio style="height: 100vh"></bw-studio>`;
  const page = await newPage(t, {
    viewport: { width: 1400, height: 860 },
    deviceScaleFactor: 1.25,
  });
  await page.goto(await serveSite(t, { '/': body }));
  await page.getByLabel('name', { exact: true }).fill('Ada');
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await page.getByText('Hello, Ada', { exact: true }).waitFor();
  await page.locator('.cm-line', { hasText: 'greeting = ' }).click();
  await page.locator('.bw-picked').waitFor();
  await page.evaluate(() => document.activeElement.blur());
  await page.locator('.cm-scroller').evaluate((scroller) => (scroller.scrollLeft = 0));
  await page.screenshot({ path: 'docs/studio.png', omitBackground: true });
});
