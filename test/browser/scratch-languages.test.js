import assert from 'node:assert/strict';
import { test } from 'node:test';
import { changed, openStaged, setScripts, textOf } from './scratch-canvas-page.js';

const MANIFEST =
  'sprites: [{ name: Cat, source: cat.scratch }]\nmonitors: [{ block: x position, sprite: Cat }]\n';
const ENGLISH = 'go to (mouse-pointer v)\n';
const GERMAN = 'gehe zu (Mauszeiger v)\n';

test('blocks follow the page’s language, and a project is switched and typed in another', async (t) => {
  const page = await openStaged(t);
  const tables = [];
  page.on('request', (request) => tables.push(...(request.url().match(/\/(de|ja|es)-/g) ?? [])));
  const setLang = (lang) => page.evaluate((lang) => (document.documentElement.lang = lang), lang);
  const drawn = (words) => page.locator('#editor .blocklySvg').getByText(words).waitFor();
  const onStage = (text) => page.waitForFunction((text) => window.written.has(text), text);
  await page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { fillText } = prototype;
    window.written = new Set();
    prototype.fillText = function (text, ...rest) {
      window.written.add(text);
      fillText.call(this, text, ...rest);
    };
  });
  await setScripts(page, ENGLISH, { 'project.yaml': MANIFEST });

  await setLang('ja');
  await drawn('マウスのポインター');
  await page.getByRole('button', { name: '見た目' }).click();
  await page.locator('.bw-palette').getByText('こんにちは!').first().waitFor();
  await onStage('Cat: x座標');
  assert.deepEqual([await textOf(page), tables], [ENGLISH, ['/ja-']]);
  await page.evaluate(() => window.written.clear());
  await setLang('en');
  await drawn('mouse-pointer');
  await onStage('Cat: x position');

  await page.getByRole('button', { name: 'Language of the blocks' }).click();
  await page.getByRole('dialog').getByRole('combobox').selectOption({ label: 'Deutsch' });
  await page.getByRole('button', { name: 'Change the language' }).click();
  assert.equal(await changed(page, ENGLISH), GERMAN);
  await drawn('Mauszeiger');
  await page.getByRole('button', { name: 'Undo' }).click();
  assert.deepEqual([await textOf(page), await textOf(page, 'project.yaml')], [ENGLISH, MANIFEST]);
  await page.getByRole('button', { name: 'Redo' }).click();

  await page.getByRole('button', { name: 'Text', exact: true }).click();
  await page.locator('[part~=text]').hover();
  await page.locator('.cm-content').click();
  await page.evaluate(() => window.editor.settled());
  await page.keyboard.press('Control+End');
  const complete = async (typed, offer) => {
    await page.keyboard.type(typed);
    await page.getByRole('option', { name: offer }).click();
  };
  await complete('wiederhole fort', 'wiederhole fortlaufend');
  await complete('drehe dich zu (zuf', 'Zufallsrichtung');
  await page.keyboard.type('\nfalls <>, dann\n');
  await complete('nachsten kostum', 'wechsle zum nächsten Kostüm');
  await page.keyboard.type('\nEnde');
  assert.equal(
    await textOf(page),
    `${GERMAN}wiederhole fortlaufend
  drehe dich zu (Zufallsrichtung v)
  falls <>, dann
    wechsle zum nächsten Kostüm
  Ende
Ende`,
  );

  await setLang('es');
  await page.evaluate(() => ((window.editor.value = ''), window.editor.settled()));
  assert.match(await textOf(page, 'cat.sprite.scratch'), /^decir \[¡Hola!\]$/m);
});
