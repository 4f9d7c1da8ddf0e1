// The CPU that a server spends on a tool call over HTTP, and its memory under many calls and dropped streams.
import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { median, report } from './measure.js';

const [WARM_UP, ROUNDS, CALLS, AT_ONCE] = [5000, 15, 400, 8];
const agent = new Agent({ keepAlive: true, timeout: 60_000 });

async function start(label, kind, tools) {
  const child = fork(join(import.meta.dirname, 'mcp-servers.js'), [kind, tools], {
    execArgv: ['--expose-gc'],
  });
  const [origin] = await once(child, 'message');
  const read = async (what) => (child.send(what), (await once(child, 'message'))[0]);
  return { label, child, origin, read, tool: `tool${tools - 1}` };
}

function messageFor({ tool }, revision) {
  const params = { name: tool, arguments: { name: 'Ada', excited: true } };
  const headers = {
    'content-type': 'application/json',
    accept: 'application/json, text/event-stream',
    'mcp-protocol-version': revision,
  };
  if (revision >= '2026') {
    Object.assign(headers, { 'mcp-method': 'tools/call', 'mcp-name': tool });
    params._meta = {
      'io.modelcontextprotocol/protocolVersion': revision,
      'io.modelcontextprotocol/clientCapabilities': {},
    };
  } else headers['mcp-session-id'] = 'bench';
  return { headers, body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params }) };
}

async function repeat(times, work) {
  const worker = async () => {
    while (times-- > 0) await work();
  };
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
}

function call(server, revision, times) {
  const { headers, body } = messageFor(server, revision);
  return repeat(times, async () => {
    const sent = request(`${server.origin}/mcp`, { method: 'POST', headers, agent }).end(body);
    assert.match(await text((await once(sent, 'response'))[0]), /Hello, Ada!/);
  });
}

const dropStreams = (server, times) =>
  repeat(times, async () => {
    const [response] = await once(
      request(`${server.origin}/mcp/sse`, { agent: false }).end(),
      'response',
    );
    assert.match(String((await once(response, 'data'))[0]), /^event: endpoint/);
    response.destroy();
  });

const servers = await Promise.all([
  start('Hono echo', 'echo', 1),
  start('SDK, 50 tools', 'sdk', 50),
  ...[1, 50, 500].map((tools) =>
    start(`Blockwright, ${tools} tool${tools > 1 ? 's' : ''}`, 'ours', tools),
  ),
]);
const [echo, , , ours] = servers;

for (const revision of ['2025-11-25', '2026-07-28']) {
  const costs = new Map(servers.map((server) => [server, []]));
  for (const server of servers) await call(server, revision, WARM_UP);
  // The servers take turns, so that a busy spell on the machine falls on all of them.
  for (let round = 0; round < ROUNDS; round++) {
    for (const server of servers) {
      const before = await server.read('cpu');
      await call(server, revision, CALLS);
      costs.get(server).push(((await server.read('cpu')) - before) / CALLS);
    }
  }
  const costOf = (server) => median(costs.get(server));
  report(
    servers.map((server) => ({
      [revision]: server.label,
      'CPU µs a call': Math.round(costOf(server)),
      '× echo': costOf(server) / costOf(echo),
      '× ours at 50': costOf(server) / costOf(ours),
    })),
  );
}

const rows = [];
const note = async (after) => rows.push({ After: after, 'Live MiB': await ours.read('memory') });
await dropStreams(ours, 200);
await note('warming up');
for (const [index, revision] of ['2025-11-25', '2026-07-28'].entries()) {
  await call(ours, revision, 50_000);
  await note(`${((index + 1) * 50_000).toLocaleString('en')} calls`);
}
for (const total of ['1,000', '2,000']) {
  await dropStreams(ours, 1000);
  await note(`${total} dropped SSE connections`);
}
report(rows);

agent.destroy();
for (const { child } of servers) child.disconnect();
