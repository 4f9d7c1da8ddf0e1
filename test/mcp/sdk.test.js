import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import * as one from '@modelcontextprotocol/sdk/server/mcp.js';
import { WebStandardStreamableHTTPServerTransport as OldHttp } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import * as two from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import {
  bearerAuth,
  createServer,
  defineTool,
  defineWorkflowServer,
  PortTransport,
  workflow,
} from 'blockwright/mcp';
import { listen } from 'blockwright/mcp/node';
import { addToMcpServer } from 'blockwright/mcp/sdk';
import * as z from 'zod';
import { aborted, clientOf, clientOn, gate, textOf, until } from './ways.js';

const offer = (name, mcp, input, run) =>
  workflow({ name, input, trigger: { mcp }, steps: [{ id: 'a', run }] });
const size = z.enum(['small', 'large']);
const tools = [
  defineTool({
    name: 'add',
    title: 'Add',
    _meta: { mark: 1 },
    input: z.object({ a: z.number().describe('First'), on: z.date().optional() }),
    output: z.object({ sum: z.number() }),
    run: ({ a }, { progress, log, meta }) => (
      progress(1, 2),
      log('adding'),
      { sum: a + (meta.b ?? 1) }
    ),
  }),
  defineTool({
    name: 'ask',
    task: 'always',
    run: async (_, { ask }) => (await ask('Who?', z.object({ name: z.string() }))).content,
  }),
  defineTool({
    name: 'who',
    scopes: ['read'],
    run: (_, { identity }) => identity?.subject ?? 'nobody',
  }),
  defineTool({ name: 'keyed', middleware: [bearerAuth({ token: 'key' })], run: () => 'in' }),
];
const definition = defineWorkflowServer(
  [
    offer('about', { resource: { uri: 'https://example.org' } }, undefined, () => 'About'),
    offer(
      'cup',
      { resource: { uri: 'cups://{size}{?n}' } },
      z.object({ size, n: z.number().default(1) }),
      ({ input }) => input,
    ),
    offer(
      'order',
      { prompt: {} },
      z.object({ size: size.optional().describe('How big'), n: z.number() }),
      ({ input }) => `${input.n + 1}`,
    ),
  ],
  {},
  { name: 'ours', tools },
);
const answers = { 'elicitation/create': () => ({ action: 'accept', content: { name: 'Ada' } }) };
const namesOf = async (client) =>
  (await client.listTools(undefined, { cacheMode: 'bypass' })).tools.map(({ name }) => name);

function appOf(sdk) {
  const mcp = new sdk.McpServer({ name: 'app', version: '1' }, { capabilities: { logging: {} } });
  mcp.registerTool('own', {}, () => ({ content: [{ type: 'text', text: 'mine' }] }));
  return mcp;
}

for (const [name, sdk, traits] of [
  ['SDK 1', one, { sdk: 1, era: 'legacy' }],
  ['SDK 2, in 2025', two, { era: 'legacy' }],
  ['SDK 2, in 2026', two, { era: 'modern', tasks: true }],
]) {
  async function connect(t, mcp, extensions) {
    const { port1, port2 } = new MessageChannel();
    const transport = new PortTransport(port1);
    if (sdk === one) await mcp.connect(transport);
    else serveStdio(() => mcp, { transport });
    return clientOn(t, new PortTransport(port2), { ...traits, answers, extensions });
  }

  test(`a definition works beside the tools of an McpServer of ${name}`, async (t) => {
    const mcp = appOf(sdk);
    addToMcpServer(mcp, definition);
    const client = await connect(t, mcp);
    const direct = await clientOf(t, createServer(definition));
    const plain = (value) =>
      JSON.parse(JSON.stringify(value, (key, each) => (key === 'execution' ? undefined : each)));
    assert.deepEqual(
      plain((await client.listTools()).tools.slice(1)),
      plain((await direct.listTools()).tools),
    );
    assert.deepEqual(
      plain((await client.listPrompts()).prompts),
      plain((await direct.listPrompts()).prompts),
    );
    assert.deepEqual(
      plain((await client.listResourceTemplates()).resourceTemplates),
      plain((await direct.listResourceTemplates()).resourceTemplates),
    );

    const reports = [];
    const _meta = { b: 5, 'io.modelcontextprotocol/logLevel': 'info' };
    const sum = await client.use(
      'add',
      { a: 2 },
      { _meta, onprogress: (each) => reports.push(each.progress) },
    );
    assert.deepEqual([sum.structuredContent, reports], [{ sum: 7 }, [1]]);
    assert.deepEqual(
      client.heard.map(({ params }) => params.data),
      ['adding'],
    );
    assert.match(textOf(await client.use('add', { a: 'x' })), /^Invalid .* a: /);
    assert.equal(textOf(await client.use('own')), 'mine');
    assert.deepEqual((await client.use('ask')).structuredContent, { name: 'Ada' });

    const read = async (uri) => (await client.readResource({ uri })).contents[0].text;
    assert.equal(await read('https://example.org'), 'About');
    assert.equal(await read('cups://small'), '{"size":"small","n":1}');
    await assert.rejects(read('cups://huge'), { code: -32602 });
    const { messages } = await client.getPrompt({ name: 'order', arguments: { n: '2' } });
    assert.equal(messages[0].content.text, '3');
    for (const ref of [
      { type: 'ref/prompt', name: 'order' },
      { type: 'ref/resource', uri: 'cups://{size}{?n}' },
    ]) {
      const { completion } = await client.complete({ ref, argument: { name: 'size', value: 'l' } });
      assert.deepEqual(completion.values, ['large']);
    }
  });

  test(`an McpServer of ${name} follows updates, and passes on a cancellation`, async (t) => {
    const [started, stopped] = [gate(), gate()];
    const wait = defineTool({
      name: 'wait',
      run: (_, { signal }) => (started.open(), aborted(signal).catch(stopped.open)),
    });
    const server = createServer({ name: 'ours', tools: [wait] });
    const mcp = appOf(sdk);
    const added = addToMcpServer(mcp, server);
    const client = await connect(t, mcp);
    if (traits.era === 'modern')
      await client.listen({ toolsListChanged: true, promptsListChanged: true });
    const cancel = new AbortController();
    const waiting = assert.rejects(client.use('wait', {}, { signal: cancel.signal }));
    await started;
    cancel.abort();
    await waiting;
    assert.equal((await stopped).name, 'AbortError');

    const faults = [];
    mcp.server.onerror = ({ message }) => faults.push(message);
    server.update({ ...definition, tools: [tools[0], { ...wait, name: 'own' }] });
    for (const list of ['tools', 'prompts']) {
      await until(() => client.heard.some(({ method }) => method.includes(`${list}/list_changed`)));
    }
    assert.deepEqual(await namesOf(client), ['own', 'add']);
    assert.equal((await client.listPrompts()).prompts.length, 1);
    assert.equal(textOf(await client.use('own')), 'mine');
    assert.match(faults[0], /already has a tool called “own”/);
    server.update({
      name: 'ours',
      tools: [{ ...tools[0], call: () => ({ structuredContent: { sum: 0 } }) }],
    });
    assert.deepEqual((await client.use('add', { a: 1 })).structuredContent, { sum: 0 });
    added.remove();
    server.update(definition);
    assert.deepEqual(await namesOf(client), ['own']);
  });

  test(`an McpServer of ${name} offers views only to a client that shows them`, async (t) => {
    const tools = [
      defineTool({ name: 'chart', view: { html: '<p>' }, run: () => 'drawn' }),
      defineTool({ name: 'zoom', visibility: ['app'], run: () => 'zoomed' }),
    ];
    const [first, second] = [appOf(sdk), appOf(sdk)];
    for (const mcp of [first, second]) addToMcpServer(mcp, { name: 'ours', tools });
    const ui = { 'io.modelcontextprotocol/ui': { mimeTypes: ['text/html;profile=mcp-app'] } };
    const [plain, showing] = [await connect(t, first), await connect(t, second, ui)];
    const metaOf = async (client) => (await client.listTools()).tools.map(({ _meta }) => _meta?.ui);
    const uri = 'ui://chart/view';
    assert.deepEqual(await metaOf(plain), [undefined, undefined]);
    assert.deepEqual((await plain.listResources()).resources, []);
    assert.deepEqual(await metaOf(showing), [
      undefined,
      { resourceUri: uri },
      { visibility: ['app'] },
    ]);
    assert.equal((await showing.readResource({ uri })).contents[0].text, '<p>');
    assert.equal(textOf(await showing.use('zoom')), 'zoomed');
  });

  test(`a clash of names with an McpServer of ${name} adds nothing`, async (t) => {
    const mcp = appOf(sdk);
    mcp.registerTool('ask', {}, () => {});
    mcp.registerPrompt('order', {}, () => {});
    mcp.registerResource('theirs', new sdk.ResourceTemplate('cups://{size}{?n}', {}), {}, () => {});
    assert.throws(
      () => addToMcpServer(mcp, definition),
      /tool called “ask”, as “ours” does.* prompt called “order”.* resource at “cups:/,
    );
    assert.deepEqual(await namesOf(await connect(t, mcp)), ['own', 'ask']);
  });
}

for (const sdk of [one, two]) {
  const era = sdk === one ? 'legacy' : 'modern';
  test(`an McpServer for each ${era} request keeps middleware, scopes and identity`, async (t) => {
    function app() {
      const mcp = appOf(sdk);
      addToMcpServer(mcp, definition);
      return mcp;
    }
    const modern = two.createMcpHandler(app);
    const { origin, close } = await listen(async (request) => {
      const authInfo = request.headers.has('authorization')
        ? { token: 'key', clientId: 'app', scopes: ['read'], extra: { sub: 'ada' } }
        : undefined;
      if (sdk === two) return modern.fetch(request, { authInfo });
      const transport = new OldHttp({});
      await app().connect(transport);
      return transport.handleRequest(request, { authInfo });
    });
    t.after(() => close());
    const as = (headers) =>
      clientOn(
        t,
        new StreamableHTTPClientTransport(new URL(origin), { requestInit: { headers } }),
        { era, answers },
      );
    const [ada, stranger] = [await as({ authorization: 'Bearer key' }), await as()];
    assert.deepEqual([await ada.use('who'), await ada.use('keyed')].map(textOf), ['ada', 'in']);
    assert.match(textOf(await stranger.use('who')), /needs a token with read/);
    assert.match(textOf(await stranger.use('keyed')), /needs a token, in the header/);
    assert.match(textOf(await ada.use('ask')), sdk === one ? /must have sessions on/ : /Ada/);
  });
}

test('a server does not keep alive the McpServers that follow it', async () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const server = createServer(definition);
  const [kept, dropped] = [appOf(one), new WeakRef(appOf(one))];
  addToMcpServer(kept, server);
  addToMcpServer(dropped.deref(), server);
  await until(() => (collect(), !dropped.deref()));
  server.update({ name: 'ours' });
  kept.registerTool('add', {}, () => {});
});

test('a tool or a list of tools is added, and anything else is told what to pass', async (t) => {
  const mcp = new one.McpServer({ name: 'app', version: '1' });
  const flow = offer('flow', {}, undefined, () => 1);
  const project = { name: 'p', stacks: [], notes: [], tests: [] };
  for (const source of [
    flow,
    [flow],
    { name: 'a', workflows: [flow] },
    { name: 'a', tools: [flow] },
    project,
    undefined,
  ])
    assert.throws(() => addToMcpServer(mcp, source), /defineWorkflowServer.*defineProgramServer/);
  assert.throws(() => addToMcpServer(tools[0], mcp), /must be the McpServer itself/);
  assert.throws(() => addToMcpServer(mcp.server, tools[0]), /must be the McpServer itself/);

  addToMcpServer(mcp, tools[0]);
  addToMcpServer(mcp, [tools[1], tools[2]]);
  const { port1, port2 } = new MessageChannel();
  await mcp.connect(new PortTransport(port1));
  const client = await clientOn(t, new PortTransport(port2), { sdk: 1 });
  assert.deepEqual(
    (await client.listTools()).tools.map(({ name }) => name),
    ['add', 'ask', 'who'],
  );
  assert.deepEqual((await client.use('add', { a: 1 })).structuredContent, { sum: 2 });
});
