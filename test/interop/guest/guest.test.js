// Every element, on the kinds of page that real sites have, in Chromium and Firefox.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { CHROMIUM_FLAGS, findChromium, findFirefox } from '../../../scripts/browser.js';
import { LOADER, serveSite, STRICT_POLICY } from '../../support/browser.js';
import { loopback } from '../../support/loopback.js';
import { npmPeer } from '../../support/peers.js';
import { WIDGETS } from '../../support/widgets.js';

/** Each browser sends whatever is not for loopback to a proxy of ours, which refuses it. */
const BROWSERS = {
  Chromium: async (proxy) => ({
    executablePath: await findChromium(),
    args: [...CHROMIUM_FLAGS, '--js-flags=--expose-gc', `--proxy-server=${proxy.url}`],
  }),
  Firefox: async ({ port }) => ({
    browser: 'firefox',
    executablePath: findFirefox(),
    extraPrefsFirefox: {
      'network.proxy.type': 1,
      'network.proxy.http': '127.0.0.1',
      'network.proxy.http_port': port,
      'network.proxy.ssl': '127.0.0.1',
      'network.proxy.ssl_port': port,
    },
  }),
};

const ROUNDS = 100;
const LISTEN = '<script src="/listen.js"></script>';
const guest = (scenario, head = LOADER) =>
  `${LISTEN}${head}<body data-scenario="${scenario}" data-rounds="${ROUNDS}"><script type="module" src="/test/interop/guest/page.js"></script>`;

const HOSTILE = `<style>
  * { color: red !important; font: italic 31px/3 serif !important; letter-spacing: 4px !important;
      text-transform: uppercase !important; text-align: right !important; box-sizing: content-box !important }
  div, button, svg, input, canvas { display: none !important; padding: 30px !important }
</style>`;

test('the scenarios cover every element', () => {
  const { modules } = JSON.parse(readFileSync('dist/custom-elements.json', 'utf8'));
  const tags = modules.map(({ declarations }) => declarations[0].tagName);
  assert.deepEqual(Object.keys(WIDGETS).sort(), tags.sort());
});

for (const [name, optionsOf] of Object.entries(BROWSERS)) {
  test(`in ${name}, every element works`, async (t) => {
    const proxy = await loopback(t, (_, response) => void response.writeHead(403).end());
    const browser = await puppeteer.launch(await optionsOf(proxy));
    t.after(() => browser.close());
    const cdn = await serveSite(t);
    const fromCdn = LOADER.replace('/dist', `${cdn}/dist`);
    const files = {
      '/listen.js': `onmessage = ({ data }) => { if (data?.guest) window.result = data.guest; };`,
      '/require.js': readFileSync(`${npmPeer('apps')}/node_modules/requirejs/require.js`),
      '/inner': guest('plain'),
    };

    async function visit(t, body, headers) {
      const page = await browser.newPage();
      t.after(() => page.close());
      await page.setViewport({ width: 1200, height: 900 });
      await page.goto(await serveSite(t, { ...files, '/': body }, headers), { timeout: 120_000 });
      let result;
      while (!(result = await page.evaluate(() => window.result))) {
        await new Promise((resolve) => setTimeout(resolve, 200));
      }
      const { outcome, faults } = JSON.parse(result);
      assert.deepEqual(faults, []);
      return outcome;
    }

    let usual;
    const options = { timeout: 400_000 };
    await t.test('on a plain page', options, async (t) => {
      usual = await visit(t, guest('plain'));
      assert.equal(usual.answer, 'Hello, ');
      assert.ok(usual.block[0] > 300);
    });
    const sandbox =
      '<iframe sandbox="allow-scripts" src="/inner" width="1200" height="800"></iframe>';
    for (const [where, body, headers] of [
      [
        'under a strict content security policy',
        guest('plain'),
        { 'content-security-policy': STRICT_POLICY },
      ],
      ['in a sandboxed frame', LISTEN + sandbox],
      ['loaded from another origin', guest('plain', fromCdn)],
      ['beside RequireJS', guest('plain', `<script src="/require.js"></script>${LOADER}`)],
      ['under aggressive CSS', guest('plain', HOSTILE + LOADER)],
      ['twice on a page', guest('twice')],
      ['with the bundle loaded twice', guest('plain', LOADER + fromCdn)],
      ['when made in a hidden tab', guest('hidden')],
      ['when moved in the page', guest('moved')],
      [`and leaves nothing behind when added and removed ${ROUNDS} times`, guest('churn')],
    ]) {
      await t.test(where, options, async (t) =>
        assert.deepEqual(await visit(t, body, headers), usual),
      );
    }
  });
}
