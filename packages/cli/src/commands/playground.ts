import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import { refuseAccess } from 'blockwright/mcp';
import { Hono } from 'hono';
import open from 'open';
import type { Permissions } from '../options.js';
import { tell } from '../output.js';
import { createRelay } from '../relay.js';
import { listenOn } from '../serving.js';

const root = fileURLToPath(new URL('../../../..', import.meta.url));

/** With no port named, the studio keeps to these, since a browser stores work under the port. */
const USUAL_PORTS = [4100, 4101, 4102, 4103, 4104, 0];

/** The page is held to what a strict host allows. It may connect to any model or MCP server. */
const POLICY =
  "default-src 'self'; img-src 'self' data: blob:; media-src data:; connect-src *; frame-ancestors 'self'";

export async function playground(
  options: Permissions & { port?: number; open: boolean },
): Promise<void> {
  const relay = createRelay(options.allowHost);
  const app = new Hono()
    .use(async (context, next) => {
      const reason = refuseAccess(context.req.raw);
      if (reason) return context.text(reason, 403);
      context.header('cache-control', 'no-cache');
      if (context.req.path === '/') context.header('content-security-policy', POLICY);
      return next();
    })
    .post('/relay', (context) => relay(context.req.raw))
    .on('GET', ['/dist/cdn/*', '/stories/*'], serveStatic({ root }))
    .get('*', serveStatic({ root: `${root}docs/playground` }));

  const { origin } = await listenOn(
    options.port === undefined ? USUAL_PORTS : [options.port],
    app.fetch,
  );
  tell(`The studio is at ${origin}/\nPress Ctrl+C to stop.`);
  // Where no browser can be opened, the address above is enough.
  if (options.open && process.stdout.isTTY)
    (await open(origin).catch(() => undefined))?.on('error', () => {});
}
