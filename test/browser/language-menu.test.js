import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tableOf } from '../../scripts/languages/files.js';
import { LOADER, newPage, playgroundUrl, serveSite } from '../support/browser.js';

const text = (tag, key) => tableOf(tag)[key];
const menuOf = (page) => page.locator('[part=language] select');
const showsIn = (page, tag) =>
  page.getByRole('button', { name: text(tag, 'projects.title'), exact: true }).waitFor();
const studioPage = (lang, studio = '<bw-studio></bw-studio>') =>
  `<script>document.documentElement.lang = "${lang}"</script>${LOADER}${studio}`;

test("a studio starts in the browser's language, and keeps a choice in every tab", async (t) => {
  const site = await serveSite(t, {
    '/': studioPage('en'),
    '/french': studioPage('fr'),
    '/english': studioPage('fr', '<bw-studio lang="en"></bw-studio>'),
  });
  const page = await newPage(t, { locale: 'es-MX' });
  await page.goto(site);
  await showsIn(page, 'es');
  await page.locator('input.name').fill('dado');
  const other = await page.context().newPage();
  await other.goto(site);
  await showsIn(other, 'es');

  await menuOf(page).selectOption({ label: 'العربية' });
  await showsIn(page, 'ar');
  await showsIn(other, 'ar');
  await other.close();
  assert.ok(await page.locator('bw-block-canvas').evaluate((it) => it.matches(':dir(rtl)')));
  assert.equal(await page.locator('input.name').inputValue(), 'dado');
  await page.reload();
  await showsIn(page, 'ar');
  assert.equal(await menuOf(page).inputValue(), 'ar');

  // A page that asks for a language gets it, until the user picks another there.
  await page.goto(`${site}/english`);
  await showsIn(page, 'en');
  await page.goto(`${site}/french`);
  await showsIn(page, 'fr');
  await menuOf(page).selectOption('pt-BR');
  await page.reload();
  await showsIn(page, 'pt-BR');
  await page.evaluate(() => (document.documentElement.lang = 'es'));
  await showsIn(page, 'es');
});

test('the site and its Scratch studio share one choice', async (t) => {
  const site = await playgroundUrl(t);
  const page = await newPage(t, { locale: 'fr-CA' });
  const link = (tag) => page.getByRole('link', { name: text(tag, 'site.lessons'), exact: true });
  await page.goto(`${site}manual/index.html`);
  await link('fr').waitFor();
  await page.getByText(text('fr', 'site.inEnglish')).waitFor();
  await page.locator('header select').selectOption('ar');
  await link('ar').waitFor();
  assert.ok(await page.locator('main').evaluate((it) => it.matches(':dir(ltr):lang(en)')));

  await page.goto(`${site}scratch.html`);
  await showsIn(page, 'ar');
  assert.ok((await menuOf(page).locator('option').count()) > 60);
  await menuOf(page).selectOption('es');
  await link('es').waitFor();
  await menuOf(page).selectOption('de');
  await link('en').waitFor();
  await page.locator('.blocklyFlyout').getByText('gehe', { exact: true }).first().waitFor();
});

test('a lesson turns round when Arabic is picked, and its blocks stay in view as it narrows', async (t) => {
  const page = await newPage(t, { locale: 'fr' });
  await page.goto(`${await playgroundUrl(t)}lessons/index.html`);
  await page.getByText(text('fr', 'blocks.category.variables')).waitFor();
  await page.locator('header select').selectOption('ar');
  const canvas = page.locator('bw-block-canvas');
  const gap = async () => {
    const parts = [
      '.blocklyRTL .blocklyToolbox',
      '.blocklyRTL .blocklyBlockCanvas > .blocklyBlock',
    ];
    const [toolbox, tool] = await Promise.all(
      parts.map((it) => canvas.locator(it).first().boundingBox()),
    );
    return toolbox.x - tool.x - tool.width;
  };
  const before = await gap();
  await page.setViewportSize({ width: 1100, height: 800 });
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  assert.ok(before > 0 && Math.abs((await gap()) - before) < 20, `${before} became ${await gap()}`);
});
