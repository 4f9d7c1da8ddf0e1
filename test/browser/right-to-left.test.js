import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LOADER, newPage, serveSite } from '../support/browser.js';
import { GAME, GAME_FILES } from '../support/tours/scratch.js';
import { SHARING } from '../support/tours/programs.js';
import {
  block,
  changed,
  MANIFEST,
  openEditor,
  openStaged,
  setScripts,
  textOf,
} from './scratch-canvas-page.js';
import { onCanvas } from './studio-page.js';

const leftOf = async (locator) => (await locator.first().boundingBox()).x;

/** The ASCII in an element's text, as it stands on the screen from left to right. */
const asSeen = (locator) =>
  locator.evaluate((element) => {
    const [walker, signs] = [document.createTreeWalker(element, NodeFilter.SHOW_TEXT), []];
    for (let node; (node = walker.nextNode());) {
      for (const { 0: sign, index } of node.data.matchAll(/[!-~]/g)) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + 1);
        signs.push([range.getBoundingClientRect().x, sign]);
      }
    }
    return signs.sort(([a], [b]) => a - b).reduce((text, [, sign]) => text + sign, '');
  });

/** An input method on a page. `press` sends a key as one does that it has taken for itself. */
async function inputMethod(page) {
  const session = await page.context().newCDPSession(page);
  return {
    compose: (text) =>
      session.send('Input.imeSetComposition', {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      }),
    commit: (text) => session.send('Input.insertText', { text }),
    press: (key, more) =>
      session.send('Input.dispatchKeyEvent', {
        type: 'rawKeyDown',
        key,
        windowsVirtualKeyCode: 229,
        ...more,
      }),
  };
}

/** Composes “ねこ” over all that a field holds, with keys and redrawings on the way. */
async function composeIn(page, field) {
  const { compose, commit, press } = await inputMethod(page);
  await field.focus();
  await page.keyboard.press('Control+a');
  for (const text of ['n', 'ね', 'ねk']) {
    await compose(text);
    await page.evaluate(async () => {
      document.body.setAttribute('dir', 'ltr');
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    });
  }
  await press('Escape');
  await press('Enter');
  await commit('ねこ');
  // Safari sends the key once the composition is over.
  await press('Enter');
  const state = await field.evaluate((it) => [it.value ?? it.textContent, it.matches(':focus')]);
  assert.deepEqual(state, ['ねこ', true], String(field));
}

test('the nearest language gives the direction, unless a dir is as near', async (t) => {
  const chat = (own = '') => `<bw-chat-panel ${own}></bw-chat-panel>`;
  const cases = [
    [chat('lang="ar"'), 'rtl'],
    [`<div lang="fa-IR">${chat()}</div>`, 'rtl'],
    [`<div lang="ar"><template shadowrootmode="open">${chat()}</template></div>`, 'rtl'],
    [`<div dir="ltr">${chat('lang="ar"')}</div>`, 'rtl'],
    [`<div dir="rtl">${chat()}</div>`, 'rtl'],
    [`<div lang="ar" dir="ltr">${chat()}</div>`, 'ltr'],
    [`<div lang="ar">${chat('dir="ltr"')}</div>`, 'ltr'],
    [`<div lang="ar" dir="rtl">${chat('lang="en"')}</div>`, 'ltr'],
  ];
  const page = await newPage(t);
  await page.goto(await serveSite(t, { '/': LOADER + cases.map(([markup]) => markup).join('') }));
  await page
    .locator('.frame')
    .nth(cases.length - 1)
    .waitFor();
  const found = await page
    .locator('.frame')
    .evaluateAll((all) => all.map((frame) => getComputedStyle(frame).direction));
  assert.deepEqual(found.sort(), cases.map(([, direction]) => direction).sort());
  assert.equal(await page.locator('[lang=en] > .frame:dir(ltr)').count(), 1);
});

test('a program turns round with its language, and its fields take any keyboard', async (t) => {
  const page = await newPage(t);
  const body = `${LOADER}<bw-studio lang="en" style="height: 780px" no-autosave></bw-studio>`;
  await page.goto(await serveSite(t, { '/': body }));
  const studio = page.locator('bw-studio');
  await page.locator('.blocklyToolbox').waitFor();
  await studio.evaluate((it, value) => void (it.value = value), SHARING);
  const before = await studio.evaluate(({ value }) => value);
  await studio.evaluate((it) => void (it.lang = 'ar'));
  await page.locator('.blocklyRTL .bw_arithmetic').waitFor();
  assert.equal(await studio.evaluate(({ value }) => value), before);
  const operand = (name) => onCanvas(page, 'arithmetic').getByText(name);
  assert.ok((await leftOf(operand('zzcakes'))) < (await leftOf(operand('zzpeople'))));
  assert.equal(await page.locator('.cm-content:dir(ltr)').count(), 1);

  const typed = page.locator('.blocklyHtmlInput');
  await onCanvas(page, 'number').getByText('12').click();
  await page.keyboard.insertText('−١２٫۵');
  await page.keyboard.press('Enter');
  const code = await page.locator('bw-code-view').elementHandle();
  const shows = (text) =>
    page.waitForFunction(([it, text]) => it.code.includes(text), [code, text]);
  await shows('zzcakes = -12.5');
  const argument = page.locator('bw-test-panel textarea').first();
  await argument.fill('٥');
  await argument.press('Enter');
  await page.locator('bw-test-panel pre', { hasText: '-2.5' }).first().waitFor();

  await onCanvas(page, 'tool').getByText('zzshare').click();
  await composeIn(page, typed);
  await shows('def zzshare(');
  await page.keyboard.press('Enter');
  await shows('def ねこ(');
  const { press } = await inputMethod(page);
  await press('я', { code: 'KeyZ', windowsVirtualKeyCode: 90, modifiers: 2 });
  await shows('def zzshare(');
  for (const field of [argument, page.locator('.input.name'), page.locator('.search input')])
    await composeIn(page, field);
  await composeIn(page, page.locator('.cm-content'));
});

test('Scratch’s blocks and text run the way of their words, and formulas left to right', async (t) => {
  const page = await openEditor(t);
  const text = `# script at x: 60 y: 40\nwhen green flag clicked\nmove ((7) - (-3)) steps\n`;
  await setScripts(page, text);
  const hat = block(page, 'event_whenflagclicked');
  for (const lang of ['he', 'en', 'ar']) {
    await page.evaluate((lang) => (document.documentElement.lang = lang), lang);
    await page
      .locator(`#editor .injectionDiv${lang === 'en' ? ':not(.blocklyRTL)' : '.blocklyRTL'}`)
      .waitFor();
    await page.evaluate(() => window.editor.settled());
    assert.equal(await textOf(page), text);
    const difference = page.locator('#editor .blocklySvg .bw_scratch_operator_subtract');
    assert.equal(await asSeen(difference), '7--3');
    assert.equal((await leftOf(hat)) < (await leftOf(page.locator('.bw-palette'))), lang !== 'en');
  }

  // Away from the palette is a larger x, whichever side that is on.
  const { x, y, width, height } = await hat.boundingBox();
  await page.mouse.move(x + width - 12, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width - 84, y + height / 2, { steps: 4 });
  await page.mouse.up();
  assert.match(await changed(page, text), /^# script at x: 160 y: 40\n/);

  await page.locator('#editor .blocklySvg').getByText('7', { exact: true }).click();
  await page.keyboard.insertText('٤٢');
  await page.keyboard.press('Enter');
  await page.waitForFunction(() => window.editor.files['cat.scratch'].includes('((42) - (-3))'));

  await setScripts(page, 'تحرك ((7) - (-3)) خطوة\nتحرك (a()) خطوة\n', {
    'project.yaml': `language: ar\n${MANIFEST}`,
  });
  await page.evaluate(() => void (window.editor.view = 'text'));
  await page.locator('.text-pane').hover();
  assert.equal(await asSeen(page.locator('.cm-line:dir(rtl)').first()), '((7)-(-3))');
  await page.evaluate(() => void (window.editor.src = '-5/a().sb3'));
  assert.match(await asSeen(page.locator('#editor [part=error] p')), /-5\/a\(\)\.sb3/);
});

test('the Scratch editor, its stage and the world take an input method', async (t) => {
  const page = await openStaged(t, { body: '<bw-blocksworld></bw-blocksworld>' });
  await page.evaluate((value) => void (window.editor.value = value), GAME);
  await page.locator('[data-target="1"]').click();
  await page.locator('#editor .blocklySvg').getByText('zzhello').click();
  await composeIn(page, page.locator('.blocklyHtmlInput'));
  await page.keyboard.press('Enter');
  assert.match(await changed(page, GAME_FILES['zzcat.scratch'], 'zzcat.scratch'), /say \[ねこ\]/);

  await composeIn(page, page.locator('[name=name]'));
  assert.match(await textOf(page, 'project.yaml'), /name: zzcat/);
  await page.keyboard.press('Escape');
  await page.locator('[name=x]').selectText();
  await page.keyboard.insertText('٤٢');
  await page.keyboard.press('Enter');
  await page.waitForFunction(() => window.editor.files['project.yaml'].includes('x: 42'));

  await page.getByRole('tab', { name: 'Costumes' }).click();
  await composeIn(page, page.locator('.asset-heading input'));
  await page.getByRole('button', { name: 'Choose a costume' }).click();
  await composeIn(page, page.locator('dialog[open] input'));
  await page.locator('dialog[open]').dispatchEvent('cancel');

  await page.locator('#stage').getByRole('button', { name: 'Green flag' }).first().click();
  await composeIn(page, page.locator('#answer'));
  await page.locator('bw-blocksworld').getByRole('button', { name: 'Plan' }).click();
  await composeIn(page, page.locator('.playback textarea'));
});
