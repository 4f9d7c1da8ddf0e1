// Opening a project, and a key pressed in a block's field, each until the blocks and the Python are
// painted, in Chromium's main-thread CPU time.
import { test } from 'node:test';
import { writeProject } from 'blockwright/program';
import { LOADER, newPage, serveSite } from '../support/browser.js';
import * as b from '../support/programs.js';
import { SHAPES } from './large-programs.js';
import { median, report } from './measure.js';

const PAGE = `${LOADER}<bw-block-canvas id="a"></bw-block-canvas><bw-code-view for="a"></bw-code-view>`;
const KEYS = 25;

async function measure(t, site, shape, size) {
  const page = await newPage(t);
  await page.goto(site);
  await page.locator('.blocklyToolbox').waitFor();
  await page.locator('.cm-content').waitFor();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const cost = async (work) => {
    const read = async () => {
      const { metrics } = await devtools.send('Performance.getMetrics');
      return Object.fromEntries(metrics.map(({ name, value }) => [name, value * 1000]));
    };
    const before = await read();
    await work();
    await page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
    const after = await read();
    return (name) => after[name] - before[name];
  };

  const project = b.project(...SHAPES[shape](size));
  const open = (text) => {
    const canvas = document.querySelector('#a');
    canvas.value = text;
    // It is usable once what it fetches for a large project has come, and its blocks are drawn.
    return canvas.settled();
  };
  const opening = await cost(() => page.evaluate(open, writeProject(project)));
  const field = page.locator('.blocklySvg .bw_text').first();
  if (!(await field.isVisible())) throw new Error('The blocks were not drawn in the time counted.');
  await field.click({ timeout: 120_000 });
  const keys = [];
  for (let key = 0; key < KEYS; key++) keys.push(await cost(() => page.keyboard.press('x')));
  const code = await page.locator('bw-code-view').evaluate((view) => view.code);
  if (!code.includes('x'.repeat(KEYS))) throw new Error('Stale code.');
  await page.close();
  return {
    shape,
    blocks: b.blocksOf(project).length,
    'open, ms': opening('TaskDuration'),
    'key: script, ms': median(keys.map((key) => key('ScriptDuration'))),
    'key: with layout and paint, ms': median(keys.map((key) => key('TaskDuration'))),
  };
}

test('typing on a large canvas', async (t) => {
  const site = await serveSite(t, { '/': PAGE });
  const rows = [];
  // The browser's first page pays for its fonts, which would flatter every later row.
  await measure(t, site, 'many tools', 100);
  for (const shape of ['many tools', 'one tool']) {
    for (const size of (process.env.SIZES ?? '500 5000').split(' '))
      rows.push(await measure(t, site, shape, Number(size)));
  }
  report(rows);
});
