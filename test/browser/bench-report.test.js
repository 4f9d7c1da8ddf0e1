import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { builtInScenarios } from 'blockwright/blocksworld';
import { perfect, playerAt } from '../blocksworld/players.js';
import { newPage } from '../support/browser.js';
import { blockwright, temporaryFolder } from '../support/cli.js';

const MARKUP = '</script><img src=x> <!--';
const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

test('a benchmark’s report replays an attempt, and shows a model’s words as text', async (t) => {
  const cwd = temporaryFolder(t);
  const player = (asked) => {
    const calls = asked.best.flatMap((_, turn) => perfect({ ...asked, turn }).calls);
    return { text: MARKUP, calls: [['pick_up', { block: 'A' }], ...calls] };
  };
  const known = builtInScenarios().map(({ problem }) => problem);
  const env = { OPENAI_BASE_URL: (await playerAt(t, player, known)).baseUrl };
  await blockwright(['world', 'bench', 'basic-2', '--model', MARKUP, '--out', '.'], { cwd, env });

  const page = await newPage(t, { viewport: { width: 360, height: 700 }, reducedMotion: 'reduce' });
  await page.goto(pathToFileURL(join(cwd, 'report.html')).href);
  assert.equal(await page.textContent('h1'), MARKUP);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await page.getByRole('button', { name: 'basic-2, attempt 1: solved' }).click();
  assert.equal(await page.textContent('.text'), MARKUP);
  assert.match(await page.textContent('.refused'), /pick_up\(A\).*must be clear/);

  /** Each column's blocks, from the ground up. */
  const stacks = () =>
    page.$$eval('#world g', (blocks) => {
      const placed = blocks.map((it) => [it.getBoundingClientRect(), it.lastChild.textContent]);
      const columns = Map.groupBy(
        placed.sort(([a], [b]) => a.x - b.x || b.y - a.y),
        ([{ x }]) => x,
      );
      return [...columns.values()].map((each) => each.map(([, name]) => name).join('')).join('|');
    });
  assert.equal(await stacks(), 'AC|B');
  await page.getByRole('button', { name: 'put_down(C)' }).click();
  assert.equal(await stacks(), 'A|B|C');
  await page.getByRole('slider').fill('6');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await page.getByText('7 / 7').waitFor();
  assert.equal(await stacks(), 'CBA');

  await page.keyboard.press('Escape');
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.map(({ id }) => id),
    [],
  );
});
