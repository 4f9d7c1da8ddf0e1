/* global parts, frame, client, other, pending, worker */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { CHROMIUM_FLAGS, findChromium } from '../../scripts/browser.js';
import { until } from '../mcp/ways.js';
import { newPage, serveSite } from '../support/browser.js';

const { outputFiles } = await build({
  entryPoints: [join(import.meta.dirname, 'post-message-parts.js')],
  bundle: true,
  minify: true,
  write: false,
});
const FILES = { '/parts.js': outputFiles[0].text, '/page': '<script src="/parts.js"></script>' };
const NO_EVAL = { 'content-security-policy': "script-src 'self'" };

/** A page, with a frame from another site that has loaded but serves nothing yet. */
async function framed(t, { sandbox } = {}) {
  const home = await serveSite(t, FILES, NO_EVAL);
  const away = (await serveSite(t, FILES, NO_EVAL)).replace('127.0.0.1', 'localhost');
  const page = await newPage(t);
  await page.goto(`${home}/page`);
  const element = await page.evaluateHandle(
    async ([src, sandbox]) => {
      globalThis.frame = Object.assign(
        document.createElement('iframe'),
        { src },
        sandbox && { sandbox },
      );
      await new Promise((loaded) => (document.body.appendChild(frame).onload = loaded));
      return frame;
    },
    [`${away}/page`, sandbox],
  );
  const inner = await element.contentFrame();
  const origin = sandbox ? 'null' : away;
  return {
    page,
    inner,
    home,
    origin,
    serve: (kind, origins = [home]) =>
      inner.evaluate(
        ([origins, kind]) => void (globalThis.host = parts.serve({ origins }, kind)),
        [origins, kind],
      ),
    join: (name, kind, options) =>
      page.evaluate(
        async ([name, options, kind]) =>
          void (globalThis[name] = await parts.join(frame.contentWindow, options, kind)),
        [name, { origin, ...options }, kind],
      ),
  };
}

const say = (page, name, args) =>
  page.evaluate(([name, args]) => client.say(name, args), [name, args]);

async function startWaiting(page) {
  await page.evaluate(() => void (globalThis.pending = client.say('wait')));
  await until(async () => (await say(page, 'waits')).endsWith('running'));
}

for (const sandbox of [undefined, 'allow-scripts']) {
  test(`a ${sandbox ? 'sandboxed' : 'cross-origin'} frame serves several clients, and again after a reload`, async (t) => {
    const { page, inner, serve, join } = await framed(t, { sandbox });
    const early = join('client');
    await serve();
    await early;
    await join('other', 'sdk1');
    assert.equal(await say(page, 'greet', { name: 'Ada' }), 'Hello, Ada');
    const life = await page.evaluate(() => other.say('life'));

    await startWaiting(page);
    await Promise.all([inner.waitForNavigation(), inner.evaluate(() => location.reload())]);
    assert.match(await page.evaluate(() => pending), /^Failed: .*closed or reloaded/);
    await serve();
    assert.notEqual(await page.evaluate(() => other.say('life')), life);
    // The new server has been told what the old client can do, and what the new one listens for.
    assert.deepEqual(
      await page.evaluate(() => Promise.all([client.say('ask'), other.say('ask')])),
      ['Ada', 'Ada'],
    );
    const changes = await page.evaluate(() => parts.changes);
    assert.ok(changes > 0);
    await inner.evaluate(() =>
      parts.server.update(parts.mcp.defineWorkflowServer(parts.workflows.slice(1))),
    );
    await until(async () => (await page.evaluate(() => parts.changes)) > changes);

    await startWaiting(page);
    await page.evaluate(() => frame.remove());
    assert.match(await page.evaluate(() => pending), /^Failed: /);
  });
}

test("both SDKs' clients and servers fit the transport, and a closed server closes its clients", async (t) => {
  const { page, inner, serve, join } = await framed(t);
  for (const server of ['sdk1', 'sdk2']) {
    await serve(server);
    for (const kind of ['ours', 'sdk1', 'sdk2']) {
      await join('client', kind);
      assert.match(await say(page, 'life'), /^0\./, `${kind} to ${server}`);
    }
    await inner.evaluate(() => globalThis.host.close());
    await until(() => page.evaluate(() => !client.transport));
  }
});

test('only named origins connect', async (t) => {
  const { page, inner, home, serve, join } = await framed(t);
  await serve('ours', ['https://school.example']);
  await assert.rejects(join('client', 'ours', { timeoutMs: 300 }), /No MCP server answered/);
  await serve('ours', [home]);
  // "null" sends the hello to any origin, so this is refused by the client's own check.
  await assert.rejects(
    join('client', 'ours', { origin: 'null', timeoutMs: 300 }),
    /No MCP server answered/,
  );
  for (const origin of ['*', undefined, `${home}/page`]) {
    await assert.rejects(join('client', 'ours', { origin }), /origin exactly/);
    await assert.rejects(serve('ours', [origin]), /origin exactly/);
  }
  await assert.rejects(
    inner.evaluate(() => parts.serve({ origins: ['null'] })),
    /name the frame's window/,
  );
  await join('client');
  assert.match(await say(page, 'life'), /^0\./);
});

test('a page serves one sandboxed frame, whose calls end when it goes', async (t) => {
  const { page, inner, home } = await framed(t, { sandbox: 'allow-scripts' });
  const connectUp = (timeoutMs) =>
    inner.evaluate(
      async (options) => void (globalThis.client = await parts.join(parent, options)),
      { origin: home, timeoutMs },
    );
  await page.evaluate(() => {
    const stranger = document.body.appendChild(document.createElement('iframe'));
    parts.serve({ origins: ['null'], from: stranger.contentWindow });
  });
  await assert.rejects(connectUp(300), /No MCP server answered/);
  await page.evaluate(() => void parts.serve({ origins: ['null'], from: frame.contentWindow }));
  await connectUp();
  await startWaiting(inner);

  await page.evaluate(async (origin) => {
    parts.serve({ origins: [origin], channel: 'own' });
    globalThis.client = await parts.join(window, { origin, channel: 'own' });
    frame.remove();
  }, home);
  await until(async () => (await say(page, 'waits')) === 'aborted');
});

test('a worker serves by handshake and by port, and ending it fails pending calls', async (t) => {
  const page = await newPage(t);
  await page.goto(`${await serveSite(t, FILES, NO_EVAL)}/page`);
  await page.evaluate(async () => {
    globalThis.worker = new Worker('/parts.js');
    globalThis.client = await parts.join(worker);
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(port1, [port1]);
    globalThis.other = await parts.join(port2, {}, 'sdk1');
    const cancel = new AbortController();
    other.callTool({ name: 'wait' }, undefined, cancel).catch(() => {});
    while ((await other.say('waits')) !== 'running');
    cancel.abort();
  });
  await until(async () => (await say(page, 'waits')) === 'aborted');
  await startWaiting(page);
  const failures = await page.evaluate(() => {
    const both = Promise.all([pending, other.say('wait')]);
    worker.terminate();
    return both;
  });
  for (const failure of failures) assert.match(failure, /^Failed: .*closed/i);
});

test("WebMCP offers a server's tools to the browser, where it exists", async (t) => {
  const args = [...CHROMIUM_FLAGS, '--enable-features=WebMCP'];
  const browser = await chromium.launch({ executablePath: await findChromium(), args });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${await serveSite(t, FILES, NO_EVAL)}/page`);
  const names = () =>
    page.evaluate(async () =>
      (await document.modelContext.getTools())
        .map(({ name }) => name)
        .sort()
        .join(),
    );
  const greet = (input) =>
    page.evaluate(async (input) => {
      const tool = (await document.modelContext.getTools()).find(({ name }) => name === 'my_greet');
      return JSON.parse(await document.modelContext.executeTool(tool, input));
    }, input);
  const publish = () =>
    page.evaluateHandle(() => parts.mcp.publishToWebMcp(parts.server, { prefix: 'my_' }));

  const published = await publish();
  await assert.rejects(publish(), /duplicate/i);
  assert.equal(await names(), 'my_ask,my_greet,my_life,my_wait,my_waits');
  assert.equal((await greet({ name: 'Ada' })).content[0].text, 'Hello, Ada');
  assert.match((await greet({ name: 7 })).content[0].text, /Invalid arguments. name:/);
  await page.evaluate(() =>
    parts.server.update(parts.mcp.defineWorkflowServer(parts.workflows.slice(0, 2))),
  );
  await until(async () => (await names()) === 'my_greet,my_life');
  await published.evaluate((connection) => connection.close());
  assert.equal(await names(), '');

  await page.evaluate(() => Object.defineProperty(document, 'modelContext', {}) && undefined);
  assert.equal(await (await publish()).jsonValue(), undefined);
});
