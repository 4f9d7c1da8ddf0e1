// Bundled for post-message.test.js, and loaded by its pages, frames and worker.
import { Client as NewClient } from '@modelcontextprotocol/client';
import { McpServer as NewServer } from '@modelcontextprotocol/server';
import * as mcp from 'blockwright/mcp';
import { connect, PostMessageTransport } from 'blockwright/mcp/client';
import { Client as OldClient } from '@modelcontextprotocol/sdk/client/index.js';
import { McpServer as OldServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import * as z from 'zod';

const about = { name: 'test', version: '1' };
const life = Math.random().toString(36);
const waits = [];

const tool = (name, run, input) =>
  mcp.workflow({ name, input, trigger: { mcp: {} }, steps: [{ id: name, run }] });
const workflows = [
  tool('greet', ({ input }) => `Hello, ${input.name}`, z.object({ name: z.string() })),
  tool('life', () => life),
  tool('wait', ({ signal }) => new Promise(() => waits.push(signal))),
  tool('waits', () => waits.map(({ aborted }) => (aborted ? 'aborted' : 'running')).join()),
  tool('ask', async ({ ask }) => (await ask('Name?', z.object({ name: z.string() }))).content.name),
];
const server = mcp.createServer(mcp.defineWorkflowServer(workflows));

function sdkServer(Server) {
  const made = new Server(about);
  made.registerTool('life', {}, () => ({ content: [{ type: 'text', text: life }] }));
  return made;
}
const SERVERS = {
  ours: () => server,
  sdk1: () => sdkServer(OldServer),
  sdk2: () => sdkServer(NewServer),
};

async function sdkClient(Client, transport) {
  const client = new Client(about, { capabilities: { elicitation: {} } });
  client.fallbackRequestHandler = async () => answer();
  await client.connect(transport);
  return client;
}
const answer = () => ({ action: 'accept', content: { name: 'Ada' } });
const CLIENTS = {
  ours: (transport) => connect(transport, { onAsk: answer, onListChanged: () => parts.changes++ }),
  sdk1: (transport) => sdkClient(OldClient, transport),
  sdk2: (transport) => sdkClient(NewClient, transport),
};

const parts = (globalThis.parts = {
  mcp,
  server,
  workflows,
  changes: 0,
  serve: (options, kind = 'ours') =>
    mcp.acceptPostMessage((transport) => SERVERS[kind]().connect(transport), options),
  /** A client whose `say` gives a tool's text, or the message of its failure. */
  async join(target, options, kind = 'ours') {
    const client = await CLIENTS[kind](
      target instanceof MessagePort
        ? new mcp.PortTransport(target)
        : new PostMessageTransport(target, options),
    );
    client.say = (name, args = {}) =>
      client.callTool({ name, arguments: args }).then(
        ({ content }) => content[0].text,
        ({ message }) => `Failed: ${message}`,
      );
    return client;
  },
});

if (!globalThis.window) {
  parts.serve();
  addEventListener(
    'message',
    ({ data }) => data instanceof MessagePort && server.connect(new mcp.PortTransport(data)),
  );
}
