// `npm run dev`, on a copy of the checkout.
import assert from 'node:assert/strict';
import {
  cpSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/run.js';
import { newPage } from '../support/browser.js';
import { startScript, temporaryFolder } from '../support/cli.js';

const COPIED = [
  'dist',
  'docs',
  'locales',
  'packages',
  'scripts',
  'stories',
  'package.json',
  'tsconfig.json',
];

test('the development server', { timeout: 240_000 }, async (t) => {
  // The page comes first, so that it closes while there is still a server.
  const page = await newPage(t);
  const copy = temporaryFolder(t);
  for (const name of COPIED) cpSync(join(root, name), join(copy, name), { recursive: true });
  symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'), 'junction');
  const stateOfDist = () =>
    readdirSync(join(copy, 'dist'), { recursive: true }).map((path) => [
      path,
      statSync(join(copy, 'dist', path)).mtimeMs,
    ]);
  const built = stateOfDist();

  /** Saves as many editors do, by putting a new file in the old one's place. */
  function edit(path, change) {
    writeFileSync(join(copy, 'saving'), change(readFileSync(join(root, path), 'utf8')));
    renameSync(join(copy, 'saving'), join(copy, path));
  }

  // To check every package would take the compiler a minute.
  edit('tsconfig.json', (text) => text.replace('packages/*/src', 'packages/base/src'));
  const dev = await startScript(t, join(copy, 'scripts/dev.js'), ['--port', '0', '--no-open']);
  assert.doesNotMatch(dev.stderr, /The build failed/);
  const LOADER = 'packages/elements/src/loader.ts';
  const setMark = (mark) =>
    edit(LOADER, (text) => `document.body.dataset.mark = ${mark};\n${text}`);
  // A page that is still loading would miss the chunks that the next build replaces.
  async function marked(mark) {
    await page.locator(`body[data-mark="${mark}"] bw-test-panel .picker`).waitFor();
    await page.locator('.cm-content').waitFor();
    await page.locator('.blocklyToolbox').waitFor();
  }

  await t.test('serves the studio, with maps to its TypeScript', async () => {
    await page.goto(dev.url);
    await page.locator('bw-studio[relay] .blocklyToolbox').waitFor();
    await page.locator('bw-test-panel .picker').waitFor();
    const script = `${dev.url}dist/cdn/blockwright.js`;
    const [, map] = /sourceMappingURL=(.*)/.exec(await (await fetch(script)).text());
    const { sources, sourcesContent } = await (await fetch(new URL(map, script))).json();
    const source = sourcesContent[sources.indexOf(`../../${LOADER}`)];
    assert.equal(source, readFileSync(join(root, LOADER), 'utf8'));
  });

  await t.test('reloads a page with changed code', async () => {
    setMark("'first'");
    await marked('first');
  });

  await t.test('prints the place of an error, and goes on', async () => {
    setMark('');
    await dev.printed(/packages\/elements\/src\/loader\.ts:1:29/);
    setMark('2');
    await marked('2');
    await page.goto('about:blank');
    edit('packages/base/src/text.ts', (text) => `export const one: string = 1;\n${text}`);
    await dev.printed(/packages\/base\/src\/text\.ts\(1,14\): error TS2322/);
  });

  await t.test('follows the manual and the stories', async () => {
    // The server answers once it has finished building.
    await fetch(dev.url);
    await page.goto(`${dev.url}manual/testing.html`);
    edit('docs/testing.md', (text) => `${text}\n## A new heading\n`);
    await page.getByRole('heading', { name: 'A new heading' }).waitFor();
    await page.goto(`${dev.url}try/blocksworld.html`);
    edit('stories/blocksworld.html', (text) => `${text}<p>A new line</p>`);
    await page.frameLocator('main > iframe').getByText('A new line').waitFor();
  });

  await t.test('leaves dist/ as it was', () => assert.deepEqual(stateOfDist(), built));
});
