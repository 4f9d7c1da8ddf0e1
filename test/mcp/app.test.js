import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SSEClientTransport } from '@modelcontextprotocol/sdk/client/sse.js';
import { createApp, createServer, defineWorkflowServer, Refusal, workflow } from 'blockwright/mcp';
import { connect } from 'blockwright/mcp/client';
import { listen } from 'blockwright/mcp/node';
import { Hono } from 'hono';
import * as z from 'zod';
import { clientOf, clientOn, post, textOf } from './ways.js';

const steps = [{ id: 'echo', run: ({ input }) => input }];
const at = (name, mcp, more) => workflow({ name, trigger: { mcp }, steps, ...more });
const names = async (client) => (await client.listTools()).tools.map(({ name }) => name);
const clientFor = (t, ...workflows) => clientOf(t, createServer(defineWorkflowServer(workflows)));

async function serve(t, app, fetch = app.fetch) {
  const { origin, close } = await listen(fetch);
  t.after(async () => (await app.close(), close()));
  return {
    origin,
    async http(path) {
      const client = await connect(origin + path);
      t.after(() => client.close());
      return client;
    },
    sse: (path) => clientOn(t, new SSEClientTransport(new URL(origin + path)), { sdk: 1 }),
  };
}

test('workflows that share a path form one server, each on its own transports', async (t) => {
  const annotations = { readOnlyHint: true };
  const app = createApp({
    workflows: [
      at('zebra', {}, { description: 'Stripes.' }),
      at('old', { transports: ['sse'] }),
      at('one', { tool: { name: 'aardvark', title: 'A', description: 'Digs.', annotations } }),
      at('admin', {
        path: '/a/b/',
        transports: ['streamable-http'],
        serverName: 'office',
        serverVersion: '3.0.0',
      }),
      at('more', { path: '/a/b', transports: ['streamable-http'], instructions: 'Knock.' }),
      workflow({ name: 'unlisted', steps }),
    ],
  });
  assert.deepEqual(
    app.routes.map(({ method, path }) => `${method} ${path}`),
    ['ALL /a/b', 'ALL /mcp', 'GET /mcp/sse', 'POST /mcp/messages'],
  );
  const { origin, http, sse } = await serve(t, app);

  const main = await http('/mcp');
  assert.deepEqual(main.getServerVersion(), { name: 'blockwright', version: '1.0.0' });
  const inputSchema = { type: 'object', properties: {} };
  assert.deepEqual((await main.listTools()).tools, [
    { name: 'aardvark', title: 'A', description: 'Digs.', inputSchema, annotations },
    { name: 'zebra', description: 'Stripes.', inputSchema },
  ]);
  await assert.rejects(main.callTool({ name: 'old' }), /no tool called "old"/);
  assert.deepEqual(await names(await sse('/mcp/sse')), ['aardvark', 'old', 'zebra']);

  const office = await http('/a/b');
  assert.deepEqual(
    [office.getServerVersion(), office.getInstructions()],
    [{ name: 'office', version: '3.0.0' }, 'Knock.'],
  );
  assert.deepEqual(await names(office), ['admin', 'more']);
  assert.equal((await fetch(`${origin}/a/b/sse`)).status, 404);
});

test("it mounts under a Hono app's base path, behind middleware that reads the body", async (t) => {
  const app = createApp({ workflows: at('echo', {}) });
  const seen = [];
  const hono = new Hono().basePath('/api').get('/health', (c) => c.text('fine'));
  hono.post('*', async (c, next) => (seen.push((await c.req.json()).method), next()));
  app.mount(hono);
  const { origin, http, sse } = await serve(t, app, hono.fetch);
  assert.deepEqual(await names(await http('/api/mcp')), ['echo']);
  assert.equal(textOf(await (await sse('/api/mcp/sse')).use('echo', { a: 1 })), '{"a":1}');
  assert.ok(seen.includes('tools/call'));
  assert.equal(await (await fetch(`${origin}/api/health`)).text(), 'fine');
});

test('middleware runs once each, from server to trigger, and any can refuse', async (t) => {
  const mark =
    (name) =>
    ({ locals, headers }) => {
      if (headers.get('x-stop') === name) throw new Refusal(`${name} says no`, { status: 429 });
      locals.order = [...(locals.order ?? []), name];
    };
  const show = {
    middleware: ['named', mark('workflow')],
    steps: [{ id: 'a', run: ({ locals }) => locals }],
  };
  const app = createApp({
    workflows: at('show', { middleware: [mark('trigger')] }, show),
    middleware: [mark('server')],
    namedMiddleware: { named: mark('named') },
  });
  const { origin, sse } = await serve(t, app);
  const order = ['server', 'named', 'workflow', 'trigger'];
  assert.deepEqual((await (await sse('/mcp/sse')).use('show')).structuredContent, { order });
  assert.deepEqual((await (await clientOf(t, app.server())).use('show')).structuredContent, {
    order,
  });
  for (const name of order) {
    const response = await post(
      `${origin}/mcp`,
      { method: 'tools/call', params: { name: 'show' } },
      { 'x-stop': name },
    );
    assert.deepEqual(
      [response.status, (await response.json()).error.message],
      [429, `${name} says no`],
    );
  }
});

test("a resource's variables are decoded, and take the input's types", async (t) => {
  const input = z.object({
    user: z.string(),
    page: z.number().default(1),
    all: z.boolean().optional(),
    tags: z.array(z.number()).optional(),
  });
  const bytes = { steps: [{ id: 'a', run: () => Uint8Array.of(1, 2, 3) }] };
  const client = await clientFor(
    t,
    at('notes', { resource: { uri: 'notes://{user}{?page,all,tags}' } }, { input }),
    at('logo', { resource: { uri: 'logo://small', name: 'Logo', mimeType: 'image/png' } }, bytes),
  );
  assert.deepEqual((await client.listResourceTemplates()).resourceTemplates, [
    { name: 'notes', mimeType: 'application/json', uriTemplate: 'notes://{user}{?page,all,tags}' },
  ]);
  assert.deepEqual((await client.listResources()).resources, [
    { name: 'Logo', mimeType: 'image/png', uri: 'logo://small' },
  ]);
  const read = async (uri) => (await client.readResource({ uri })).contents[0];
  assert.equal((await read('notes://007')).text, '{"user":"007","page":1}');
  assert.deepEqual(JSON.parse((await read('notes://zo%C3%AB?tags=1,2&all=false&page=3')).text), {
    user: 'zoë',
    page: 3,
    all: false,
    tags: [1, 2],
  });
  assert.equal((await read('logo://small')).blob, 'AQID');
  await assert.rejects(read('notes://a?page=two'), { code: -32602, message: /page: / });
  await assert.rejects(read('notes://%E0'), { code: -32602, message: /\{user\} has a malformed/ });
});

test("a prompt's arguments and completions come from the input", async (t) => {
  const input = z.object({
    topic: z.string().describe('What about'),
    tone: z.enum(['warm', 'wry', 'dry']).default('warm'),
    lines: z.number().optional(),
  });
  const run = ({ input }) =>
    input.lines
      ? [{ role: 'assistant', content: `${input.lines + 1}` }]
      : `${input.tone} ${input.topic}`;
  const prompt = { complete: { topic: (typed) => [`${typed}s`] } };
  const client = await clientFor(t, at('poem', { prompt }, { input, steps: [{ id: 'a', run }] }));
  assert.deepEqual((await client.listPrompts()).prompts[0].arguments, [
    { name: 'topic', description: 'What about', required: true },
    { name: 'tone', required: false },
    { name: 'lines', required: false },
  ]);
  const get = async (args) => (await client.getPrompt({ name: 'poem', arguments: args })).messages;
  assert.deepEqual(await get({ topic: 'rain' }), [
    { role: 'user', content: { type: 'text', text: 'warm rain' } },
  ]);
  assert.deepEqual(await get({ topic: 'rain', lines: '2' }), [
    { role: 'assistant', content: { type: 'text', text: '3' } },
  ]);
  await assert.rejects(get({}), { code: -32602, message: /topic: / });
  const complete = async (name, value) =>
    (
      await client.complete({
        ref: { type: 'ref/prompt', name: 'poem' },
        argument: { name, value },
      })
    ).completion.values;
  assert.deepEqual(
    [
      await complete('tone', 'W'),
      await complete('topic', 'cat'),
      await complete('constructor', ''),
    ],
    [['warm', 'wry'], ['cats'], []],
  );
});

test('a faulty definition fails at once, and names the workflow and the place', () => {
  const step = (more) => ({ steps: [{ ...steps[0], ...more }] });
  const mcp = (mcp, more) => ({ trigger: { mcp }, ...more });
  const id = { input: z.object({ id: z.string() }) };
  for (const [fault, message] of [
    [{ steps: [] }, 'steps must be a list that is not empty'],
    [{ steps: [...steps, ...steps] }, 'Two steps are called "echo"'],
    [
      step({ run: undefined, use: 'expr' }),
      'steps[0].run must be a function. steps[0].use is not one of: id, when',
    ],
    [
      step({ retry: { maxAttempts: 21 } }),
      'steps[0].retry.maxAttempts must be a whole number from 1 to 20',
    ],
    [step({ maxDuration: 'soon' }), 'steps[0].maxDuration must be milliseconds or a time'],
    [step({ concurrency: 0 }), 'steps[0].concurrency must be'],
    [{ input: { id: z.string() } }, 'input must be a Zod 4 schema'],
    [mcp({}, { input: z.string() }), 'The input must be a Zod 4 schema of an object'],
    [
      mcp({}, { output: z.object({ m: z.map(z.string(), z.string()) }) }),
      'The output field "m" is a map',
    ],
    [mcp({ path: 'mcp' }), 'trigger.mcp.path must be a path'],
    [mcp({ transports: [] }), 'trigger.mcp.transports must be a list that is not empty'],
    [mcp({ tool: {}, prompt: {} }), 'only one of tool, resource and prompt'],
    [mcp({ tool: { name: 'two words' } }), 'A tool cannot be called "two words"'],
    [mcp({ resource: { uri: 'x://{id' } }), 'The template "x://{id" is malformed'],
    [
      mcp({ resource: { uri: 'x://{key}' } }, id),
      'has {key}, which is not in the input. The input needs "id"',
    ],
    [mcp({ middleware: ['auth'] }), 'No middleware is registered as "auth"'],
    [{ name: 'good' }, 'Another workflow has the same name'],
    [mcp({ tool: { name: 'good' } }), 'The tool "good" is already offered by the workflow "good"'],
    [mcp({ serverName: 'other' }), 'Its serverName differs from that of "good"'],
    [mcp({ path: '/mcp/sse' }), 'The route /mcp/sse belongs to another server'],
  ]) {
    const start = () =>
      createApp({
        workflows: [at('good', { serverName: 'one' }), workflow({ name: 'bad', steps, ...fault })],
      });
    assert.throws(
      start,
      (error) => {
        assert.ok(error.message.startsWith(`Workflow "${fault.name ?? 'bad'}": `), error.message);
        return error.message.includes(message);
      },
      message,
    );
  }
});

test('a faulty update changes nothing', async (t) => {
  const app = createApp({ workflows: at('one', {}) });
  const client = await clientOf(t, app.server());
  assert.throws(
    () => app.update({ workflows: [at('two', {}), at('two', { path: '/x' })] }),
    /same name/,
  );
  assert.deepEqual(await names(client), ['one']);
  app.update({ workflows: at('two', {}) });
  assert.deepEqual(await names(client), ['two']);
});
