import { resolve } from 'node:path';
import { defineMessages } from '#base';
import {
  createServer,
  defineWorkflowServer,
  PortTransport,
  type ServerDefinition,
} from 'blockwright/mcp';
import { connect, type Client } from 'blockwright/mcp/client';
import { listen, type Listener } from 'blockwright/mcp/node';
import { ServerVariables, type Host, type Project } from 'blockwright/program';
import { createNodeHost, fileStorage } from 'blockwright/program/node';
import { defineProgramServer } from 'blockwright/program/server';
import { serversFor } from './connections.js';
import { exit, guardProcess } from './guard/process.js';
import { loadProject } from './projects.js';
import { asInputError, isModule, loadModules, untriggered } from './modules.js';
import type { Permissions } from './options.js';
import { InputError, tell } from './output.js';
import { joined } from './parts.js';

const say = defineMessages('cli.serving', {
  log: 'log: {text}',
  noTool: 'There is no tool called “{tool}”. {hint}',
  badAddress: '{address} cannot be listened on ({code}). Check --listen.',
  badPort: 'Port {port} is in use or not allowed. Choose another with --port.',
});

const EXIT_DELAY_MS = 200;

type Memory = Pick<Host, 'variables' | 'storage'>;

const memories = new Map<string, Memory>();

/** What the server in a file remembers. It is the same each time that the file is read. */
export function memoryOf(file: string): Memory {
  // Not a `.json`, which `serve *.json` would take for a project.
  const path = `${resolve(file)}.storage`;
  if (!memories.has(path))
    memories.set(path, { variables: new ServerVariables(), storage: fileStorage(path) });
  return memories.get(path)!;
}

/** A project as a server that reaches only what the command line allows, and logs to stderr. */
export function define(
  project: Project,
  { allowHost, allowEnv, connect }: Permissions,
  memory?: Memory,
): ServerDefinition {
  const host = createNodeHost({ allowHosts: allowHost, allowEnv });
  return defineProgramServer(project, {
    host: {
      ...host,
      ...serversFor({ connect }),
      ...memory,
      log: (text) => tell(say('log', { text })),
    },
  });
}

function clientOf(definition: ServerDefinition): Promise<Client> {
  const { port1, port2 } = new MessageChannel();
  createServer(definition).connect(new PortTransport(port1));
  return connect(port2);
}

/** A client of a project that runs in this process. With no `memory`, it starts clean and keeps nothing. */
export function connectTo(
  project: Project,
  permissions: Permissions,
  memory?: Memory,
): Promise<Client> {
  return clientOf(define(project, permissions, memory));
}

/** A client of a project file or a module, for a command that calls `tool` and ends. */
export async function connectToFile(
  file: string,
  tool: string,
  permissions: Permissions,
): Promise<Client> {
  if (!isModule(file)) return connectTo(await loadProject(file), permissions, memoryOf(file));
  const { workflows, parts, options } = await loadModules([file]);
  Object.assign(options, guardProcess());
  const definition = await asInputError(() =>
    defineWorkflowServer(workflows, options, joined(parts)),
  );
  const { tools = [] } = definition;
  const hint = untriggered(workflows.filter(({ name }) => tools.length === 0 || name === tool));
  if (hint && !tools.some(({ name }) => name === tool)) {
    exitSoon();
    throw new InputError(say('noTool', { tool, hint }));
  }
  const client = await clientOf(definition);
  client.onclose = exitSoon;
  return client;
}

/** Ends the process once its output is out, though a module may have left a timer or a pool open. */
export function exitSoon(): void {
  const flushed = (stream: NodeJS.WriteStream) => new Promise((done) => stream.write('', done));
  setTimeout(async () => {
    await Promise.all([process.stdout, process.stderr].map(flushed));
    exit();
  }, EXIT_DELAY_MS).unref();
}

/** Listens on the first of these ports that is free. */
export async function listenOn(
  ports: number[],
  fetch: Parameters<typeof listen>[0],
  address?: string,
): Promise<Listener> {
  for (const port of ports) {
    try {
      return await listen(fetch, { port, address });
    } catch (thrown) {
      const { code } = thrown as { code?: string };
      if (code === 'EADDRINUSE' || code === 'EACCES') continue;
      if (address === undefined) throw thrown;
      throw new InputError(say('badAddress', { address, code: String(code) }));
    }
  }
  throw new InputError(say('badPort', { port: ports[0]! }));
}
