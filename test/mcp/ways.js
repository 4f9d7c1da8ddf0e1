// Every way that a client can reach a server within one process.
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { TasksClientExtension } from '@modelcontextprotocol/client/ext/tasks';
import { Client as OldClient } from '@modelcontextprotocol/sdk/client/index.js';
import { SSEClientTransport } from '@modelcontextprotocol/sdk/client/sse.js';
import { StreamableHTTPClientTransport as OldHttp } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import * as old from '@modelcontextprotocol/sdk/types.js';
import { createHttpHandler, PortTransport } from 'blockwright/mcp';
import { listen } from 'blockwright/mcp/node';

/** The options of a client that shows views. */
export const WITH_VIEWS = {
  extensions: { 'io.modelcontextprotocol/ui': { mimeTypes: ['text/html;profile=mcp-app'] } },
};

/** Waits until `condition` holds. */
export async function until(condition) {
  for (const deadline = Date.now() + 30_000; !(await condition());) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${condition}`);
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
}

/** A promise that the test settles, by `open`. */
export function gate() {
  let open;
  return Object.assign(new Promise((resolve) => (open = resolve)), { open });
}

export const aborted = (signal) =>
  new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));

export const textOf = (result) => result.content.map(({ text }) => text).join('\n');

/** Serves all the HTTP routes until the test ends, and returns the server's URL. */
export async function serveHttp(t, server, options) {
  const handler = createHttpHandler(server, options);
  const routes = { '/mcp': 'fetch', '/mcp/sse': 'sse', '/mcp/messages': 'messages' };
  const listener = await listen((request) =>
    handler[routes[new URL(request.url).pathname]](request),
  );
  t.after(async () => (await handler.close(), listener.close()));
  return `${listener.origin}/mcp`;
}

/** Posts a message as curl would. */
export const post = (url, body, headers) =>
  fetch(url, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
      ...headers,
    },
    body: typeof body === 'string' ? body : JSON.stringify({ jsonrpc: '2.0', id: 1, ...body }),
  });

const OLD_REQUESTS = {
  'elicitation/create': old.ElicitRequestSchema,
  'sampling/createMessage': old.CreateMessageRequestSchema,
  'roots/list': old.ListRootsRequestSchema,
};

/**
 * Connects an official client. `answers` holds its request handlers, by method. What it is told
 * gathers in `client.heard`, and `client.use` calls a tool in the same way for both SDKs. With
 * `tasks`, it has the tasks extension, as `client.tasks`.
 */
export async function clientOn(
  t,
  transport,
  { sdk = 2, era = 'modern', answers = {}, extensions, tasks } = {},
) {
  const capabilities = {
    ...Object.fromEntries(Object.keys(answers).map((key) => [key.split('/')[0], {}])),
    ...(extensions && { extensions }),
  };
  const about = { name: 'test', version: '1' };
  const versionNegotiation = era === 'modern' ? { mode: 'auto' } : undefined;
  const plugins = tasks ? [new TasksClientExtension()] : [];
  const client = new (sdk === 1 ? OldClient : Client)(about, {
    capabilities,
    versionNegotiation,
    extensions: plugins,
  });
  [client.tasks] = plugins;
  for (const [method, answer] of Object.entries(answers)) {
    client.setRequestHandler(sdk === 1 ? OLD_REQUESTS[method] : method, ({ params }) =>
      answer(params),
    );
  }
  client.heard = [];
  client.fallbackNotificationHandler = async (notification) => client.heard.push(notification);
  client.use = (name, args = {}, { _meta, ...options } = {}) =>
    client.callTool({ name, arguments: args, _meta }, ...(sdk === 1 ? [undefined] : []), options);
  await client.connect(transport);
  t.after(() => client.close());
  return client;
}

function way(name, traits) {
  const { via, sdk, sessions } = traits;
  return {
    name,
    ...traits,
    canBeAsked: via !== 'http' || sessions || traits.era === 'modern',
    /** Serves `server`, and returns a function that connects one more client. */
    async serve(t, server) {
      const url = via !== 'port' && (await serveHttp(t, server, { sessions }));
      return ({ headers, query = '', answers, extensions, tasks } = {}) => {
        let transport;
        if (via === 'port') {
          const { port1, port2 } = new MessageChannel();
          server.connect(new PortTransport(port1));
          transport = new PortTransport(port2);
        } else {
          const Http = sdk === 1 ? OldHttp : StreamableHTTPClientTransport;
          const [Transport, path] = via === 'sse' ? [SSEClientTransport, '/sse'] : [Http, ''];
          transport = new Transport(new URL(url + path + query), { requestInit: { headers } });
        }
        return clientOn(t, transport, { ...traits, answers, extensions, tasks });
      };
    },
  };
}

export const WAYS = [
  way('a port, 2026', { via: 'port', era: 'modern' }),
  way('a port, 2025', { via: 'port', era: 'legacy' }),
  way('a port, SDK 1', { via: 'port', era: 'legacy', sdk: 1 }),
  way('HTTP, 2026', { via: 'http', era: 'modern' }),
  way('HTTP, 2025', { via: 'http', era: 'legacy' }),
  way('HTTP, SDK 1', { via: 'http', era: 'legacy', sdk: 1 }),
  way('an HTTP session, SDK 1', { via: 'http', era: 'legacy', sdk: 1, sessions: true }),
  way('SSE, SDK 1', { via: 'sse', era: 'legacy', sdk: 1 }),
];

/** A 2026 client on a port, for tests in which the way does not matter. */
export const clientOf = async (t, server, options) => (await WAYS[0].serve(t, server))(options);

/** A 2026 client with the tasks extension, which can be asked, of the server at a URL. */
export const tasksAt = async (t, url, headers) => {
  const transport = new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } });
  const answers = { 'elicitation/create': () => ({ action: 'decline' }) };
  return (await clientOn(t, transport, { tasks: true, answers })).tasks;
};

/** Makes a call that must be answered with a task, and gives the task's id. */
export async function startTask(tasks, name, args = {}) {
  const outcome = await tasks.callTool({ name, arguments: args });
  if (outcome.kind !== 'task') throw new Error(`No task: ${JSON.stringify(outcome)}`);
  return outcome.task.taskId;
}

/** Polls a task until it has this status, or `wanted` holds of it. */
export async function taskWhen(tasks, id, wanted) {
  let task;
  const holds = typeof wanted === 'function' ? wanted : ({ status }) => status === wanted;
  await until(async () => holds((task = await tasks.get(id))));
  return task;
}
