import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  createServer,
  defineTool,
  defineWorkflowServer,
  showsViews,
  workflow,
} from 'blockwright/mcp';
import * as z from 'zod';
import { clientOf, textOf, until, WAYS, WITH_VIEWS } from './ways.js';

const mimeType = 'text/html;profile=mcp-app';
const csp = { connectDomains: ['https://tiles.example'] };
const view = { html: async () => '<!doctype html>Map', csp };
const tool = (name, options) =>
  defineTool({ name, run: (_, { capabilities }) => `${showsViews(capabilities)}`, ...options });
const serverWith = (...tools) => createServer({ name: 'maps', tools });
const metas = async (client) =>
  Object.fromEntries((await client.listTools()).tools.map(({ name, _meta }) => [name, _meta]));

for (const way of WAYS) {
  test(`only a client that shows views hears of them, on ${way.name}`, async (t) => {
    const route = workflow({
      name: 'route',
      trigger: { mcp: { tool: { view, _meta: { mine: 1 } } } },
      steps: [{ id: 'find', run: ({ capabilities }) => `${showsViews(capabilities)}` }],
    });
    const tools = [tool('show', { view, needsViews: true }), tool('tile', { visibility: ['app'] })];
    const definition = defineWorkflowServer(route, {}, { name: 'maps', tools });
    const connect = await way.serve(t, createServer(definition));
    const [chat, plain] = [await connect(WITH_VIEWS), await connect()];

    const uri = 'ui://show/view';
    assert.deepEqual(await metas(chat), {
      route: { mine: 1, ui: { resourceUri: uri } },
      show: { ui: { resourceUri: uri } },
      tile: { ui: { visibility: ['app'] } },
    });
    const about = { uri, mimeType, _meta: { ui: { csp } } };
    assert.deepEqual(
      (await chat.listResources()).resources.map((each) => [each.uri, each.mimeType]),
      [[uri, mimeType]],
    );
    assert.deepEqual((await chat.readResource({ uri })).contents, [
      { ...about, text: '<!doctype html>Map' },
    ]);
    for (const name of ['route', 'show', 'tile'])
      assert.equal(textOf(await chat.use(name)), 'true');

    assert.deepEqual(await metas(plain), { route: { mine: 1 } });
    assert.deepEqual((await plain.listResources()).resources, []);
    assert.equal(textOf(await plain.use('route')), 'false');
    await assert.rejects(plain.use('tile'), /no tool called "tile". This server has: route\./);
  });
}

test('a client that shows only another kind of page gets no view', async (t) => {
  const extensions = { 'io.modelcontextprotocol/ui': { mimeTypes: ['text/uri-list'] } };
  const client = await clientOf(t, serverWith(tool('route', { view })), { extensions });
  assert.deepEqual(await metas(client), { route: undefined });
});

test('a tool for the view alone is still behind its middleware', async (t) => {
  const server = serverWith(tool('tile', { visibility: ['app'], middleware: [() => false] }));
  for (const way of WAYS.filter(({ era }) => era === 'modern')) {
    const client = await (await way.serve(t, server))(WITH_VIEWS);
    await assert.rejects(client.use('tile'), /refused/);
  }
});

test('clients hear when a tool gains a view', async (t) => {
  const server = serverWith(tool('route'));
  const client = await (await WAYS[1].serve(t, server))(WITH_VIEWS);
  server.update({ name: 'maps', tools: [tool('route', { view })] });
  await until(() => client.heard.some(({ method }) => method.includes('tools/list_changed')));
  assert.deepEqual(await metas(client), { route: { ui: { resourceUri: 'ui://route/view' } } });
});

test('a faulty view is refused when the server is made', () => {
  const uri = 'ui://maps/map';
  for (const [views, message] of [
    [['<p>'], /Tool "t0": view.html must be text/],
    [[{ html: './letters.html' }], /“.\/letters.html” has no HTML in it/],
    [[{ html: Buffer.from('<p>') }], /Tool "t0": view.html must be text/],
    [
      [{ html: '<p>', uri: 'https://maps.example' }],
      /Tool "t0": view.uri must be a URI such as ui:/,
    ],
    [
      [
        { html: '<a>', uri },
        { html: '<b>', uri },
      ],
      /Two resources are called "ui:\/\/maps\/map"/,
    ],
  ]) {
    assert.throws(() => serverWith(...views.map((view, at) => tool(`t${at}`, { view }))), message);
  }
});

test('a page that is read as bytes is told to be text', async (t) => {
  const server = serverWith(tool('a', { view: { html: () => Buffer.from('<p>') } }));
  const client = await clientOf(t, server, WITH_VIEWS);
  await assert.rejects(client.readResource({ uri: 'ui://a/view' }), /must be text.*utf8/);
});

test('the _meta of a plain value goes to the view, and not to the model', async (t) => {
  const run = () => ({ n: 1, _meta: { secret: 1 } });
  const flow = workflow({
    name: 'flow',
    trigger: { mcp: { tool: { view } } },
    steps: [{ id: 'a', run }],
  });
  const output = z.strictObject({ n: z.number() });
  const tools = [tool('bare', { view, run }), tool('typed', { view, run, output })];
  const server = createServer(defineWorkflowServer(flow, {}, { name: 'maps', tools }));
  const client = await clientOf(t, server, WITH_VIEWS);
  for (const name of ['flow', 'bare', 'typed']) {
    const result = await client.use(name);
    assert.deepEqual(
      [textOf(result), result.structuredContent, result._meta.secret],
      ['{"n":1}', { n: 1 }, 1],
    );
  }
});
