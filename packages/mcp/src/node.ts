import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Writable } from 'node:stream';
import { createAdaptorServer } from '@hono/node-server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import type { BlockwrightServer, Connection } from './server.js';

export interface Listener extends Connection {
  /** Such as `http://127.0.0.1:4000`. */
  origin: string;
  /** Stops listening. Responses that are under way get `graceMs` to finish, by default none. */
  close(options?: { graceMs?: number }): Promise<void>;
}

let realStdout: Writable | undefined;

/**
 * Sends whatever is written to `process.stdout` from now on, as by `console.log`, to stderr, and
 * returns the real stdout. `serveStdio` does this. Call it sooner if code prints as it loads.
 */
export function reserveStdout(): Writable {
  if (realStdout) return realStdout;
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  const real = new Writable({ write: (chunk: Buffer, _, done) => void write(chunk, done) });
  process.stdout.on('error', (error) => real.destroy(error));
  // The transport adds listeners for each message that waits its turn.
  return (realStdout = real.setMaxListeners(0));
}

/** Serves on this process's stdin and stdout. Other output to stdout goes to stderr instead. */
export function serveStdio(server: BlockwrightServer): Connection {
  const stdout = reserveStdout();
  const connection = server.connect(new StdioServerTransport(process.stdin, stdout));
  return {
    async close() {
      // Calls that have just ended get a moment to send their results.
      await new Promise((resolve) => setTimeout(resolve));
      await connection.close();
      await new Promise((resolve) => stdout.write('', resolve));
    },
  };
}

/**
 * Serves a fetch handler, on loopback unless `address` says otherwise. Port 0 picks a free one.
 *
 * @example
 * const { origin } = await listen(createHttpHandler(server).fetch, { port: 4000 });
 */
export function listen(
  fetch: (request: Request) => Response | Promise<Response>,
  { port = 0, address = '127.0.0.1' } = {},
): Promise<Listener> {
  const http = createAdaptorServer({ fetch, overrideGlobalObjects: false }) as Server;
  const close = ({ graceMs = 0 } = {}) =>
    new Promise<void>((resolve) => {
      const sweep = setInterval(() => http.closeIdleConnections(), 20);
      const deadline = setTimeout(() => http.closeAllConnections(), graceMs);
      http.close(() => (clearInterval(sweep), clearTimeout(deadline), resolve()));
    });
  return new Promise((resolve, reject) => {
    http.once('error', reject).listen(port, address, () => {
      const reachable = address === '0.0.0.0' || address === '::' ? '127.0.0.1' : address;
      const host = reachable.includes(':') ? `[${reachable}]` : reachable;
      resolve({ origin: `http://${host}:${(http.address() as AddressInfo).port}`, close });
    });
  });
}
