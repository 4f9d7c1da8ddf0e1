import { createServer, PortTransport, type ServerDefinition } from 'blockwright/mcp';
import { connect, type Client } from 'blockwright/mcp/client';
import { listen, type Listener } from 'blockwright/mcp/node';
import type { Project } from 'blockwright/program';
import { createNodeHost } from 'blockwright/program/node';
import { defineProgramServer } from 'blockwright/program/server';
import type { Permissions } from './options.js';
import { InputError, tell } from './output.js';

/** A project as a server that reaches only what the command line allows, and logs to stderr. */
export function define(project: Project, { allowHost, allowEnv }: Permissions): ServerDefinition {
  const host = createNodeHost({ allowHosts: allowHost, allowEnv });
  return defineProgramServer(project, {
    host: { ...host, log: (message) => tell(`log: ${message}`) },
  });
}

/** A client of a project that runs in this process. */
export function connectTo(project: Project, permissions: Permissions): Promise<Client> {
  const { port1, port2 } = new MessageChannel();
  createServer(define(project, permissions)).connect(new PortTransport(port1));
  return connect(port2);
}

/** Listens on the first of these ports that is free. */
export async function listenOn(
  ports: number[],
  fetch: Parameters<typeof listen>[0],
): Promise<Listener> {
  for (const port of ports) {
    try {
      return await listen(fetch, { port });
    } catch (thrown) {
      const { code } = thrown as { code?: string };
      if (code !== 'EADDRINUSE' && code !== 'EACCES') throw thrown;
    }
  }
  throw new InputError(`Port ${ports[0]} is in use or not allowed. Choose another with --port.`);
}
