import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import type { BlockwrightServer, Connection } from './server.js';

export interface Listener extends Connection {
  /** Such as `http://127.0.0.1:4000`. */
  origin: string;
}

/** Serves on this process's stdin and stdout. Nothing else may write to stdout. */
export function serveStdio(server: BlockwrightServer): Connection {
  return server.connect(new StdioServerTransport());
}

/**
 * Serves a fetch handler on loopback. Port 0 picks a free one.
 *
 * @example
 * const { origin } = await listen(createHttpHandler(server).fetch, { port: 4000 });
 */
export function listen(
  fetch: (request: Request) => Response | Promise<Response>,
  { port = 0 } = {},
): Promise<Listener> {
  const http = createAdaptorServer({ fetch, overrideGlobalObjects: false }) as Server;
  const close = () =>
    new Promise<void>((resolve) => {
      http.close(() => resolve());
      http.closeAllConnections();
    });
  return new Promise((resolve, reject) => {
    http.once('error', reject).listen(port, '127.0.0.1', () => {
      resolve({ origin: `http://127.0.0.1:${(http.address() as AddressInfo).port}`, close });
    });
  });
}
