import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createApp, runWorkflow } from 'blockwright/mcp';
import { root } from '../../scripts/run.js';
import { clientOf } from './ways.js';

/** Loads the samples of a page that are whole modules. */
function samplesOf(page) {
  const blocks = readFileSync(join(root, 'docs', page), 'utf8').match(/(?<=```js\n)[^]*?(?=```)/g);
  const modules = blocks.filter((code) => /^export /m.test(code));
  const resolved = modules.map((code) =>
    code.replace(/(?<= from ')[^']+/g, (name) => import.meta.resolve(name)),
  );
  return Promise.all(
    resolved.map((code) => import(`data:text/javascript,${encodeURIComponent(code)}`)),
  );
}

async function call(fetch, name, headers) {
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name } });
  const init = {
    method: 'POST',
    body,
    headers: { 'content-type': 'application/json', ...headers },
  };
  return (await (await fetch(new Request('http://localhost/mcp', init))).json()).result
    ?.structuredContent;
}

test("the manual's workflows run", async () => {
  process.env.TEACHER_TOKEN = 'chalk';
  const [order, guarded] = await samplesOf('workflows.md');
  assert.deepEqual(await runWorkflow(order.default, { orderId: '1', titles: ['Emma', 'Kim'] }), {
    total: 7,
  });
  const { fetch } = createApp({ workflows: guarded.default, ...guarded.options });
  assert.deepEqual(await call(fetch, 'whoami', { authorization: 'Bearer chalk' }), {
    id: 'ada',
    role: 'teacher',
  });
  assert.equal(await call(fetch, 'whoami', { authorization: 'Bearer cheese' }), undefined);
});

test("the manual's servers run", async (t) => {
  const [{ server }, { app }, { mcp }] = await samplesOf('transports.md');
  assert.deepEqual(
    (await (await clientOf(t, server)).use('add', { a: 1, b: 2 })).structuredContent,
    { sum: 3 },
  );
  assert.match((await call(app.fetch, 'now')).time, /^\d{4}-.*Z$/);
  assert.throws(() => mcp.registerTool('now', {}, () => {}), /already registered/);
});
