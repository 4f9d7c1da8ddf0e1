import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bearerAuth, createHttpHandler, createServer, defineTool } from 'blockwright/mcp';
import { aborted, gate, post, serveHttp, until } from './ways.js';

const echo = defineTool({ name: 'echo', run: (input) => input });
const plain = (options) => createServer({ name: 'test', tools: [echo] }, options);
const calling = (name, args = {}, more) => ({
  method: 'tools/call',
  params: { name, arguments: args, ...more },
});
const INITIALIZE = {
  method: 'initialize',
  params: {
    protocolVersion: '2025-11-25',
    capabilities: {},
    clientInfo: { name: 't', version: '1' },
  },
};
const ENVELOPE = {
  'io.modelcontextprotocol/protocolVersion': '2026-07-28',
  'io.modelcontextprotocol/clientCapabilities': { elicitation: {} },
};
const postModern = (url, name, more, headers) =>
  post(url, calling(name, {}, { _meta: ENVELOPE, ...more }), {
    'mcp-protocol-version': '2026-07-28',
    'mcp-method': 'tools/call',
    'mcp-name': name,
    ...headers,
  });

async function assertRefused(pending, status, pattern) {
  const response = await pending;
  assert.match((await response.json()).error.message, pattern);
  assert.equal(response.status, status);
  return response;
}

test('Host and Origin are checked on every route, and CORS is for named origins', async () => {
  const handler = createHttpHandler(plain(), {
    allowedHosts: ['MCP.example'],
    allowedOrigins: ['https://school.example'],
  });
  const ask = (route, headers) =>
    handler[route](new Request('http://localhost:1/mcp', { method: 'OPTIONS', headers }));
  for (const route of ['fetch', 'sse', 'messages']) {
    for (const host of ['other.example', 'localhost.other.example', 'mcp.example.org']) {
      await assertRefused(ask(route, { host }), 403, /host .* is not allowed/);
    }
    for (const origin of ['null', 'http://localhost:2', 'https://school.example.org']) {
      const response = await assertRefused(ask(route, { origin }), 403, /origin .* is not allowed/);
      assert.equal(response.headers.get('access-control-allow-origin'), null);
    }
    assert.equal((await ask(route, { host: 'mcp.example:8443' })).status, 204);
    assert.equal((await ask(route, { origin: 'http://localhost:1' })).status, 204);
    const { headers } = await ask(route, {
      origin: 'https://school.example',
      'access-control-request-headers': 'authorization',
    });
    assert.equal(headers.get('access-control-allow-origin'), 'https://school.example');
    assert.equal(headers.get('access-control-allow-headers'), 'authorization');
  }
});

test('bad bodies are refused with the cause', async (t) => {
  const url = await serveHttp(t, plain(), { maxBodyBytes: 100_000 });
  await assertRefused(post(url, '{"a":'), 400, /not valid JSON/);
  await assertRefused(post(url, '{}', { 'content-type': 'text/plain' }), 415, /application\/json/);
  await assertRefused(
    post(url, '['.repeat(40_000) + ']'.repeat(40_000)),
    400,
    /nests more than 128/,
  );
  await assertRefused(post(url, JSON.stringify(Array(101).fill({}))), 400, /over 100 messages/);
  for (const body of ['null', '7', '{}', '[]'])
    await assertRefused(post(url, body), 400, /JSON-RPC/);
  await assertRefused(fetch(url, { method: 'PUT' }), 405, /only GET, POST, DELETE/);
  await assertRefused(fetch(url, { headers: { accept: 'text/html' } }), 406, /MCP client/);
  await assertRefused(post(`${url}/messages?sessionId=x`, calling('echo')), 404, /session/);

  const big = JSON.stringify(calling('echo', { text: 'x'.repeat(100_000) }));
  await assertRefused(post(url, big), 413, /over 100,000 bytes/);
  const headers = { 'content-type': 'application/json' };
  const undeclared = { method: 'POST', headers, body: new Blob([big]).stream(), duplex: 'half' };
  await assertRefused(fetch(url, undeclared), 413, /over 100,000 bytes/);

  const deep = JSON.parse('{"a":'.repeat(110) + '1' + '}'.repeat(110));
  const { result } = await (await post(url, calling('echo', deep))).json();
  assert.match(result.content[0].text, /nest more than 100 deep/);
});

test('a call served directly is answered as the SDK answers it', async (t) => {
  const url = await serveHttp(t, plain());
  for (const name of ['echo', 'missing']) {
    const direct = await postModern(url, name);
    // A name in base64 is unusual, so the SDK serves it.
    const bySdk = await postModern(url, name, {}, { 'mcp-name': `=?base64?${btoa(name)}?=` });
    assert.deepEqual([direct.status, await direct.json()], [bySdk.status, await bySdk.json()]);
  }
  await assertRefused(postModern(url, 'echo', {}, { 'mcp-name': 'other' }), 400, /disagree/);
});

test('a missing or wrong token gets a challenge', async (t) => {
  const middleware = [bearerAuth({ token: ['one', 'two'] })];
  const url = await serveHttp(t, createServer({ name: 'vault', middleware, tools: [echo] }));
  const { headers } = await assertRefused(
    post(url, { method: 'tools/list' }),
    401,
    /needs a token/,
  );
  assert.equal(headers.get('www-authenticate'), 'Bearer realm="mcp"');
  await assertRefused(fetch(`${url}/sse`), 401, /needs a token/);
  for (const token of ['on', 'oneone', 'twp']) {
    await assertRefused(
      post(url, calling('echo'), { authorization: `Bearer ${token}` }),
      401,
      /not accepted/,
    );
  }
  assert.equal((await post(url, calling('echo'), { authorization: 'bearer two' })).status, 200);
  assert.throws(() => bearerAuth({ token: undefined }), /needs a token/);
});

test("a batch cannot get round a tool's middleware", async (t) => {
  const shut = defineTool({ name: 'shut', middleware: [() => false], run: () => assert.fail() });
  const url = await serveHttp(t, createServer({ name: 'test', tools: [echo, shut] }));
  const batch = ['echo', 'shut'].map((name, id) => ({ jsonrpc: '2.0', id, ...calling(name) }));
  await assertRefused(post(url, JSON.stringify(batch)), 403, /refused/);
});

test('a user context that cannot be read is left out', async (t) => {
  const me = defineTool({ name: 'me', run: (_, { userContext }) => ({ userContext }) });
  const url = await serveHttp(t, createServer({ name: 'test', tools: [me] }));
  for (const header of ['%%%', btoa('[1]'), btoa('{')]) {
    const { result } = await (await post(url, calling('me'), { 'x-user-context': header })).json();
    assert.deepEqual(result.structuredContent, {});
  }
});

test('runs past the limit are refused until there is room', async (t) => {
  const [started, finish] = [gate(), gate()];
  const wait = defineTool({ name: 'wait', run: () => (started.open(), finish) });
  const url = await serveHttp(t, createServer({ name: 'test', tools: [wait] }, { maxRuns: 1 }));
  const first = post(url, calling('wait'));
  await started;
  await assertRefused(post(url, calling('wait')), 503, /its limit/);
  finish.open();
  await first;
  assert.equal((await post(url, calling('wait'))).status, 200);
});

test('sessions and streams share a limit, and give their place back', async (t) => {
  const url = await serveHttp(t, plain(), { sessions: true, maxSessions: 2 });
  const drop = new AbortController();
  const stream = await fetch(`${url}/sse`, { signal: drop.signal });
  const session = { 'mcp-session-id': (await post(url, INITIALIZE)).headers.get('mcp-session-id') };
  await assertRefused(post(url, INITIALIZE), 503, /2 sessions open/);
  await assertRefused(fetch(`${url}/sse`), 503, /2 sessions open/);
  assert.equal(stream.status, 200);

  await fetch(url, { method: 'DELETE', headers: session });
  await assertRefused(post(url, calling('echo'), session), 404, /session is unknown/);
  assert.equal((await post(url, INITIALIZE)).status, 200);
  drop.abort();
  await until(async () => (await post(url, INITIALIZE)).status === 200);
});

test('an idle session ends', async (t) => {
  const url = await serveHttp(t, plain(), { sessions: true, maxSessions: 1, sessionIdleMs: 20 });
  const session = { 'mcp-session-id': (await post(url, INITIALIZE)).headers.get('mcp-session-id') };
  await until(async () => (await post(url, INITIALIZE)).status === 200);
  await assertRefused(post(url, calling('echo'), session), 404, /has ended/);
});

test('a waiting call is resumed only by its own state, once, and in time', async (t) => {
  const signals = [];
  const form = { type: 'object', properties: {} };
  const run = (_, { ask, signal }) => (signals.push(signal), ask('Go on?', form, { key: 'go' }));
  const definition = { name: 'test', tools: [echo, defineTool({ name: 'ask', run })] };
  const url = await serveHttp(t, createServer(definition));
  const { requestState } = (await (await postModern(url, 'ask')).json()).result;
  const again = { requestState, inputResponses: { go: { action: 'cancel' } } };
  await assertRefused(postModern(url, 'echo', again), 200, /requestState is unknown/);
  const { result } = await (await postModern(url, 'ask', again)).json();
  assert.deepEqual(result.structuredContent, { action: 'cancel' });
  await assertRefused(postModern(url, 'ask', again), 200, /requestState is unknown/);

  await postModern(await serveHttp(t, createServer(definition, { answerTimeoutMs: 10 })), 'ask');
  await until(() => signals[1].aborted);
  assert.match(signals[1].reason.message, /not answered in time/);
});

test('draining finishes running calls and refuses new ones; closing ends the rest', async (t) => {
  const finish = gate();
  let started = 0;
  const run = ({ stuck }, { signal }) => (started++, stuck ? aborted(signal) : finish);
  const server = createServer({ name: 'test', tools: [defineTool({ name: 'wait', run })] });
  const handler = createHttpHandler(server);
  t.mock.method(globalThis, 'fetch', (url, init) => handler.fetch(new Request(url, init)));
  const [kept, stuck] = [false, true].map((stuck) =>
    post('http://localhost', calling('wait', { stuck })),
  );
  await until(() => started === 2);
  const drained = server.drain({ timeoutMs: 20 });
  await assertRefused(post('http://localhost', calling('wait')), 503, /is stopping/);
  finish.open('done');
  await drained;
  await handler.close();
  assert.equal((await (await kept).json()).result.content[0].text, 'done');
  assert.equal((await (await stuck).json()).result.content[0].text, 'The server has stopped.');
});
