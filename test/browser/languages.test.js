// What a page fetches for its language, and what a change of language keeps.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { partOf } from '#base/languages';
import { tableOf } from '../../scripts/languages/files.js';
import { LOADER, newPage, serveSite } from '../support/browser.js';
import { SHARING } from '../support/tours/programs.js';
import { Tour } from '../support/tours/tour.js';
import { WIDGETS } from '../support/widgets.js';

const french = tableOf('fr');
/** A part that has no text yet is not fetched. */
const existing = new Set(['fr', ...Object.keys(french).map((key) => `fr.${partOf(key)}`)]);

/** The language and part that a script holds, as its name tells. */
const textsIn = (url) => /\/((?:ar|es|fr|pt-br)(?:\.\w+)?)-[\w-]+\.js$/i.exec(url)?.[1];

async function open(t, lang, tag, { isCutOff = false } = {}) {
  const page = await newPage(t);
  const fetched = [];
  await page.route(
    ({ href }) => Boolean(textsIn(href)),
    (route) => {
      fetched.push(textsIn(route.request().url()));
      return isCutOff ? route.abort() : route.continue();
    },
  );
  await page.addInitScript(() => addEventListener('bw-ready', () => (window.isReady = true)));
  await page.goto(
    await serveSite(t, { '/': `${LOADER}<div lang="${lang}">${WIDGETS[tag]}</div>` }),
  );
  await page.waitForFunction(() => window.isReady);
  return { page, fetched };
}

test('a page in French fetches only French, and only the parts for its widget', async (t) => {
  const expected = {
    'bw-blocksworld': ['blocksworld.hint', 'fr.common', 'fr.world'],
    'bw-scratch-stage': ['scratch-stage.greenFlag', 'fr.common', 'fr.stage'],
    // `fr` is Blockly's own table.
    'bw-block-canvas': ['block-canvas.addBlocks', 'fr', 'fr.blockly', 'fr.common', 'fr.program'],
  };
  for (const [tag, [key, ...parts]] of Object.entries(expected)) {
    const { page, fetched } = await open(t, 'fr-CA', tag);
    await page.getByRole('button', { name: french[key], exact: true }).waitFor();
    assert.deepEqual(
      fetched.sort(),
      parts.filter((part) => existing.has(part)),
      tag,
    );
  }
});

test('an English page fetches no texts', async (t) => {
  const { fetched } = await open(t, 'en-GB', 'bw-studio');
  assert.deepEqual(fetched, []);
});

test('an element whose texts cannot be fetched works in English', async (t) => {
  const { page, fetched } = await open(t, 'fr', 'bw-block-canvas', { isCutOff: true });
  await page.getByRole('treeitem', { name: 'Control' }).click();
  await page.locator('.blocklyFlyout .bw_repeat').waitFor();
  assert.ok(fetched.includes('fr.program'));
});

test('a change of language keeps the work, its history, the selection and the view', async (t) => {
  const tour = new Tour(t, { lang: 'en' });
  const page = await tour.open(
    '<bw-block-canvas id="zz" src="zz.json"></bw-block-canvas><bw-code-view for="zz"></bw-code-view>',
    { '/zz.json': SHARING },
  );
  await tour.press('block-canvas.zoomIn');
  await tour.click('.cm-line:has-text("zzcakes = 12")');
  await page.keyboard.press('End');
  await page.keyboard.type('3');
  await page.waitForFunction(() => window.zz.value.includes('123'));
  await page.keyboard.type(' + (');
  await tour.sees('code-view.refused');
  const state = () =>
    page.evaluate(() => {
      const { value, selected, editor, shadowRoot } = window.zz;
      const zoom = shadowRoot.querySelector('.blocklySvg .blocklyBlockCanvas').getScreenCTM().a;
      return { value, selected, zoom, draft: editor.draft.text, canUndo: editor.canUndo };
    });
  const before = await state();
  assert.ok(before.selected && before.canUndo);

  await page.evaluate(() => (document.documentElement.lang = 'fr'));
  await page.getByRole('treeitem', { name: french['blocks.category.server'] }).waitFor();
  await page.getByText(french['code-view.refused']).waitFor();
  assert.deepEqual(await state(), before);
  await tour.shows('.bw-picked');
  await page.getByRole('button', { name: french['block-canvas.undo'], exact: true }).click();
  assert.doesNotMatch(await page.evaluate(() => window.zz.value), /123/);
});
