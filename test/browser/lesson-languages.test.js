import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { LOADER, newPage, serveSite } from '../support/browser.js';
import { folderOf } from '../support/lessons.js';
import { button, move, packed, shows, TOWER } from './lesson-page.js';

const UNIT = {
  '/unit.yaml': `format: blockwright-unit\nversion: 1\ntitle: Towers\nlanguage: en
translations: [es, ar]\nlessons: [a]`,
  '/unit.es.yaml': 'title: Torres',
  '/unit.ar.yaml': 'title: أبراج',
  '/a/problem.json': readFileSync(folderOf('first-tower/problem.json'), 'utf8'),
  '/a/lesson.yaml': `format: blockwright-lesson\nversion: 1\nkind: blocksworld\ntitle: Tower
language: en\ntranslations: [es, ar]\nstarter: problem.json\nsteps: [{ text: Build it. }, { text: Rest. }]
checks:
  - { name: Stands, goal: true, step: 1, weight: 2 }
  - { name: Quick, maxMoves: 1 }`,
  '/a/lesson.es.yaml': 'title: Torre\nchecks: { Quick: { name: Veloz } }',
  '/a/lesson.ar.yaml': 'title: برج',
};

const speak = (page, lang) => page.evaluate((to) => (document.documentElement.lang = to), lang);

test('a learner changes language halfway and loses nothing, and only that language is fetched', async (t) => {
  const url = await serveSite(t, {
    ...UNIT,
    '/': `<script>document.documentElement.lang = 'es-MX'</script>${LOADER}<bw-unit src="/unit.yaml"></bw-unit>`,
  });
  const page = await newPage(t);
  const asked = [];
  page.on('request', (request) => asked.push(...(request.url().match(/[\w.]+\.yaml/) ?? [])));
  await page.goto(url);
  await shows(page, 'Torres');
  await page.getByRole('button', { name: /Torre/ }).click();
  await move(page, TOWER);
  await button(page, 'Comprobar').click();
  await page.locator('[part=check]', { hasText: /Veloz[^]*movimiento/ }).waitFor();
  await page.locator('.prose:lang(en)', { hasText: 'Build it.' }).waitFor();
  assert.deepEqual(asked, ['unit.yaml', 'lesson.yaml', 'lesson.es.yaml', 'unit.es.yaml']);
  const saved = () => page.locator('bw-lesson').evaluate(({ value, score }) => [value, score]);
  const before = await saved();

  await speak(page, 'ar');
  await page.locator('h2:dir(rtl)', { hasText: 'برج' }).waitFor();
  await page.locator('.prose:lang(en):dir(ltr)').waitFor();
  assert.deepEqual(asked.slice(4), ['lesson.ar.yaml', 'unit.ar.yaml']);

  await speak(page, 'fr');
  for (const text of ['It was reached in 6 moves.', 'Unit score: 66.67%']) await shows(page, text);
  await button(page, 'Undo').waitFor();
  const onward = await page.getByRole('button', { name: /^Next/ }).allInnerTexts();
  assert.deepEqual([onward, await saved()], [['Next step'], before]);

  await page.locator('bw-unit').evaluate((unit) => (unit.lang = 'fr'));
  await button(page, 'Vérifier').waitFor();
  await page.locator('h2:lang(en)', { hasText: 'Tower' }).waitFor();
});

test('a pack speaks the browser’s language, unless its LMS knows the learner’s', async (t) => {
  const url = await serveSite(t, {
    ...(await packed('first-tower', 'scorm12')),
    '/': `<script>
      const data = { 'cmi.student_preference.language': location.search.slice(1) };
      const yes = () => 'true';
      window.API = { LMSInitialize: yes, LMSCommit: yes, LMSFinish: yes,
        LMSGetValue: (name) => data[name] ?? '', LMSSetValue: (name, value) => ((data[name] = value), 'true') };
      </script><iframe src="/index.html" width="1100" height="700"></iframe>`,
  });
  const page = await newPage(t, { locale: 'es-AR' });
  const frame = page.frameLocator('iframe');
  await page.goto(url);
  for (const name of ['Comprobar', 'Deshacer']) await button(frame, name).waitFor();
  await shows(frame, 'Un paso atrás');
  await page.goto(`${url}?fr-CA`);
  await button(frame, 'Vérifier').waitFor();
  await shows(frame, 'Un pas en arrière');
});
