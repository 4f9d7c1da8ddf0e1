// A key pressed in a block's field, to the Python on screen, in Chromium's main-thread CPU time.
import { test } from 'node:test';
import { writeProject } from 'blockwright/program';
import { LOADER, newPage, serveSite } from '../support/browser.js';
import * as b from '../support/programs.js';
import { SHAPES } from './large-programs.js';
import { median, report } from './measure.js';

const PAGE = `${LOADER}<bw-block-canvas id="a"></bw-block-canvas><bw-code-view for="a"></bw-code-view>`;
const KEYS = 25;

async function measure(t, site, size) {
  const page = await newPage(t);
  await page.goto(site);
  await page.locator('.blocklyToolbox').waitFor();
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

  const project = b.project(...SHAPES['many tools'](size));
  const open = (text) => void (document.querySelector('#a').value = text);
  const opening = await cost(() => page.evaluate(open, writeProject(project)));
  await page.locator('.blocklySvg .bw_text').first().click({ timeout: 120_000 });
  const keys = [];
  for (let key = 0; key < KEYS; key++) keys.push(await cost(() => page.keyboard.press('x')));
  const code = await page.locator('bw-code-view').evaluate((view) => view.code);
  if (!code.includes('x'.repeat(KEYS))) throw new Error('Stale code.');
  await page.close();
  return {
    blocks: b.blocksOf(project).length,
    'open, ms': opening('TaskDuration'),
    'key: script, ms': median(keys.map((key) => key('ScriptDuration'))),
    'key: with layout and paint, ms': median(keys.map((key) => key('TaskDuration'))),
  };
}

test('typing on a large canvas', async (t) => {
  const site = await serveSite(t, { '/': PAGE });
  const rows = [];
  for (const size of (process.env.SIZES ?? '500 2000 5000').split(' ')) {
    rows.push(await measure(t, site, Number(size)));
  }
  report(rows);
});
