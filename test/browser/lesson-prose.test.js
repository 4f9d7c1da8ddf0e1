import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { packLesson } from 'blockwright/lesson/node';
import { headOf, read } from '../lesson/support.js';
import { newPage, serveSite, STRICT_POLICY } from '../support/browser.js';
import { button } from './lesson-page.js';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const fence = (text) => `\`\`\`blocks3\n${text}\n\`\`\``;

const STEP = `## Make it hop

--- task ---
<div style="display: flex">
Use \`move\`{:class="block3motion"} while <touching (edge v)?> &amp; a < b.
<iframe src="https://scratch.mit.edu/projects/embed/7/"></iframe>
</div>

![A field](images/field.svg){:width="120px"} <a href="javascript:alert(1)" onclick="alert(1)">No link</a>

${fence('when flag clicked\n+ move (10) steps\n  - hide\nsay [<b>Hi</b>] for (2) seconds')}

--- hints ---
--- hint ---
Look first.
--- /hint ---
--- hint ---
Leap next.
--- /hint ---
--- /hints ---
--- /task ---

--- collapse ---
---
title: Why hop?
---
It is quicker.
--- /collapse ---

--- print-only ---
For paper.
--- /print-only ---

--- code ---
---
language: python
line_numbers: true
line_number_start: 7
line_highlights: 8
---
if a < b:
    hop()
--- /code ---

--- question ---
--- choices ---
- ( ) Walk
  --- feedback ---
  Too slow.
  --- /feedback ---
- (x) Hop
--- /choices ---
--- /question ---
`;

/** Opens a packed lesson on a phone, under a strict policy. */
async function open(t, settings, files) {
  const lines = Object.entries(settings).map(
    ([key, value]) => `${key}: ${JSON.stringify(value)}\n`,
  );
  const { lesson, diagnostics } = await read(headOf('blocksworld') + lines.join(''), files);
  assert.deepEqual(diagnostics, []);
  const pack = Object.entries(await packLesson(lesson, 'html'));
  const served = Object.fromEntries(pack.map(([path, text]) => [`/${path}`, text]));
  const url = await serveSite(t, served, { 'content-security-policy': STRICT_POLICY });
  const page = await newPage(t, { viewport: { width: 360, height: 800 }, colorScheme: 'dark' });
  const refused = [];
  page.on(
    'console',
    (said) => said.text().includes('Security Policy') && refused.push(said.text()),
  );
  await page.goto(`${url}/index.html`);
  await page.locator('.scripts').first().waitFor();
  return { page, refused };
}

const styleOf = (locator, name) =>
  locator.first().evaluate((element, name) => getComputedStyle(element)[name], name);

test('a step in the Foundation’s Markdown is drawn, and works', async (t) => {
  const { page, refused } = await open(
    t,
    { steps: [{ file: 'en/step_1.md' }, { text: 'Rest.' }], checks: [{ name: 'A', goal: true }] },
    {
      'en/step_1.md': STEP,
      'en/images/field.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="600" height="90"/>',
    },
  );
  const prose = page.locator('.prose').first();
  const shown = () => prose.innerText();
  await page.getByRole('heading', { name: 'Make it hop' }).waitFor();
  assert.match(await shown(), /Use move while <touching \(edge v\)\?> & a < b\./);
  assert.doesNotMatch(await shown(), /---|\{:|<div|Look first|quicker|For paper|Too slow|right/);
  assert.deepEqual(await prose.locator('a').evaluateAll((all) => all.map(({ href }) => href)), [
    'https://scratch.mit.edu/projects/7/',
  ]);
  assert.equal(await prose.locator('mark[data-line="8"]').textContent(), '    hop()\n');
  assert.equal((await prose.getByAltText('A field').boundingBox()).width, 120);

  assert.equal(await styleOf(prose.locator('.sb3-motion'), 'fill'), 'rgb(76, 151, 255)');
  assert.equal(
    await styleOf(prose.locator('.sb3-diff-ins'), 'stroke'),
    await styleOf(prose, 'color'),
  );
  assert.equal(await prose.locator('.sb3-diff-del').count(), 1);
  assert.equal(await prose.locator('.scripts defs > #sb3-greenFlag').count(), 1);
  assert.match(
    await prose.locator('.scripts pre').textContent(),
    /clicked\nAdd: move \(10\) steps\nRemove: hide\n *say \[<b>Hi/,
  );
  assert.ok(await prose.evaluate((each) => each.scrollWidth <= each.clientWidth));
  await prose.locator('.scripts button').click();
  await prose.locator('dialog .sb3-motion').first().waitFor();
  await page.keyboard.press('Escape');

  assert.doesNotMatch(await shown(), /another hint/);
  await prose.getByText('Show a hint').first().click();
  assert.match(await shown(), /Hint 1 of 2\s+Look first.\s+Show another hint\s+Why hop/);
  await prose.getByText('Show another hint').click();
  await prose.getByText('Why hop?').click();
  await prose.getByLabel('Walk').check();
  assert.match(await shown(), /Leap next[^]*quicker[^]*not right[^]*Too slow/);
  await prose.getByLabel('Hop').check();
  assert.match(await shown(), /Walk\s+Hop\s+That is right/);

  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() =>
    window.axe.run({ fromShadowDom: ['bw-lesson', '.prose'] }),
  );
  assert.deepEqual(
    violations.map(({ id, nodes }) => [id, nodes[0].html]),
    [],
  );

  await prose.getByRole('checkbox').check();
  await button(page, 'Next').click();
  await prose.getByText('Rest.').waitFor();
  await button(page, 'Back').click();
  assert.ok(await prose.getByRole('checkbox').isChecked());
  assert.deepEqual(refused, []);
});

test('blocks are drawn in the lesson’s language, in a check’s hint too', async (t) => {
  const { page } = await open(t, {
    language: 'de-DE',
    steps: [
      {
        text: fence(
          'gehe (10) er Schritt\nif <mouse down?> then\nhide\nelse\ngo to (mouse-pointer v)\nshow variable [edge v]\nend',
        ),
      },
    ],
    checks: [{ name: 'A', goal: true, hint: '```scratchblocks\n+ next costume\n```' }],
  });
  const words = async (at) =>
    (await page.locator('.scripts').nth(at).locator('text').allTextContents()).join(' ');
  assert.equal(
    await words(0),
    'gehe 10 er Schritt falls Maustaste gedrückt? , dann verstecke dich sonst gehe zu Mauszeiger zeige Variable edge',
  );
  assert.equal(await page.locator('.sb3-obsolete').count(), 0);
  await button(page, 'Check').click();
  await page.locator('.scripts').nth(1).waitFor();
  assert.equal(await words(1), 'wechsle zum nächsten Kostüm');
});
