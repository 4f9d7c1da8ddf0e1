// The official VM and renderer in Chromium, as an oracle.
import { chromium } from 'playwright-core';
import { seededRandom } from '#base';
import { CHROMIUM_FLAGS, findHeadless } from '../../scripts/browser.js';
import { serveSite } from '../support/browser.js';
import { npmPeer } from '../support/peers.js';

const BUNDLES = ['scratch-storage', 'scratch-svg-renderer', 'scratch-render', 'scratch-vm'];

/** A page that has loaded them, and the `files` that its site serves, until the test `t` ends. */
export async function officialPage(t) {
  npmPeer('scratch');
  const scripts = BUNDLES.map(
    (name) =>
      `<script src="/test/peers/scratch/node_modules/${name}/dist/web/${name}.js"></script>`,
  );
  const files = { '/': scripts.join('') };
  const site = await serveSite(t, files);
  const browser = await chromium.launch({
    executablePath: await findHeadless(),
    args: [
      ...CHROMIUM_FLAGS,
      '--use-angle=swiftshader',
      '--enable-unsafe-swiftshader',
      '--disable-accelerated-2d-canvas',
    ],
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.route(
    ({ protocol, hostname }) => /^http/.test(protocol) && hostname !== new URL(site).hostname,
    (route) => route.abort(),
  );
  await page.goto(site);
  return { page, files };
}

/** Gives `record` of official-page.js, with the `cpuMs` of its thread, until the test `t` ends. */
export async function openOfficial(t) {
  const { page, files } = await officialPage(t);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable');
  async function cpuMs() {
    const { metrics } = await devTools.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'ThreadTime').value;
  }
  return async (sb3, inputs, options) => {
    files['/project.zip'] = Buffer.from(sb3);
    const before = await cpuMs();
    const json = await page.evaluate(
      async (given) => {
        const { record } = await import('/test/scratch/official-page.js');
        const bytes = await (await fetch('/project.zip', { cache: 'no-store' })).arrayBuffer();
        const exact = (_, value) =>
          typeof value === 'number' && !Number.isFinite(value) ? { number: `${value}` } : value;
        return JSON.stringify(await record(bytes, ...JSON.parse(given)), exact);
      },
      JSON.stringify([inputs, options]),
    );
    const { states, png } = JSON.parse(json, (_, value) =>
      typeof value?.number === 'string' && Object.keys(value).length === 1 ? +value.number : value,
    );
    return { states, png: png && Buffer.from(png, 'base64'), cpuMs: (await cpuMs()) - before };
  };
}

/** A restless player: presses the given keys, clicks on the given points and others, and answers. */
export function scriptedInput(seed, frames, keys, points = []) {
  const random = seededRandom(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const within = (size) => Math.round((random() - 0.5) * (size - 4));
  const inputs = Array.from({ length: frames }, () => []);
  const at = (frame, ...call) => inputs[frame]?.push(call);
  at(0, 'mouseMove', 1, 1);
  for (let frame = 5; frame < frames; frame += 12) {
    const key = pick(keys);
    at(frame, 'keyDown', key);
    at(frame + 2 + Math.floor(random() * 16), 'keyUp', key);
    const point = (random() < 0.6 && pick(points)) || [within(480), within(360)];
    at(frame + 3, 'mouseMove', ...point);
    at(frame + 5, 'mouseDown');
    at(frame + 8, 'mouseUp');
    at(frame + 9, 'answer', pick(['yes', 'no', '12', '3', 'Ada']));
  }
  return inputs;
}

function differ(expected, actual, path, tolerance) {
  if (typeof expected !== 'object' || expected === null) {
    const bothNumbers = typeof expected === 'number' && typeof actual === 'number';
    const isNear =
      bothNumbers && Math.abs(expected - actual) <= tolerance * Math.max(1, Math.abs(expected));
    if (isNear || Object.is(expected, actual)) return undefined;
    return `${path} is ${JSON.stringify(actual)}, and in Scratch ${JSON.stringify(expected)}`;
  }
  if (Array.isArray(expected) && expected.length !== actual?.length) {
    return `${path} has ${actual?.length} items, and in Scratch ${expected.length}`;
  }
  for (const key of Object.keys(expected)) {
    const name = actual?.[key]?.name ?? key;
    const found = differ(expected[key], actual?.[key], `${path}.${name}`, tolerance);
    if (found) return found;
  }
  return undefined;
}

/** The first thing in Scratch's states that ours do not share, in words. */
export function firstDifference(official, ours, tolerance = 1e-9) {
  for (const [frame, state] of official.entries()) {
    const found = differ(state, ours[frame], '', tolerance);
    if (found) return `In frame ${frame + 1}, ${found.slice(1)}`;
  }
  return undefined;
}
