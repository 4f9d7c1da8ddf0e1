import { cp, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { messageOf } from '#base';
import { serveStatic } from '@hono/node-server/serve-static';
import { refuseAccess } from 'blockwright/mcp';
import { Hono } from 'hono';
import open from 'open';
import type { Permissions } from '../options.js';
import { InputError, print, tell } from '../output.js';
import { createRelay } from '../relay.js';
import { listenOn } from '../serving.js';

const root = fileURLToPath(new URL('../../../..', import.meta.url));
const PAGES = join(root, 'dist/site');

/** Folders of the package that are part of the site under their own paths. */
const SHARED = ['dist/cdn', 'stories'];

/** With no port named, the site keeps to these, since a browser stores work under the port. */
const USUAL_PORTS = [4100, 4101, 4102, 4103, 4104, 0];

/** The studio is held to what a strict host allows. It may connect to any model or MCP server. */
const POLICY =
  "default-src 'self'; img-src 'self' data: blob:; media-src data:; connect-src *; frame-ancestors 'self'";

interface Options extends Permissions {
  port?: number;
  open: boolean;
  out?: string;
  force?: boolean;
}

async function writeSite(out: string, force = false): Promise<void> {
  if (!force && (await readdir(out).catch(() => [])).length > 0) {
    throw new InputError(`${out} is not empty. Add --force to write into it.`);
  }
  try {
    await cp(PAGES, out, { recursive: true });
    for (const folder of SHARED)
      await cp(join(root, folder), join(out, folder), { recursive: true });
  } catch (thrown) {
    throw new InputError(`${out} could not be written. ${messageOf(thrown)}`);
  }
  print(join(out, 'index.html'));
}

export async function playground(options: Options): Promise<void> {
  if (options.out) return writeSite(options.out, options.force);
  const relay = createRelay(options.allowHost);
  const app = new Hono()
    .use(async (context, next) => {
      // Any page may read the site's files, as a story's sandboxed frame must. None may use the relay.
      const isRead = context.req.method === 'GET';
      const origin = context.req.header('origin');
      const reason = refuseAccess(context.req.raw, {
        allowedOrigins: isRead && origin ? [origin] : [],
      });
      if (reason) return context.text(reason, 403);
      context.header('cache-control', 'no-cache');
      if (isRead) context.header('access-control-allow-origin', '*');
      return next();
    })
    .post('/relay', (context) => relay(context.req.raw))
    .on('GET', ['/', '/index.html'], async (context) => {
      const page = await readFile(join(PAGES, 'index.html'), 'utf8');
      context.header('content-security-policy', POLICY);
      return context.html(page.replace('<bw-studio', '<bw-studio relay="relay"'));
    })
    .on(
      'GET',
      SHARED.map((folder) => `/${folder}/*`),
      serveStatic({ root }),
    )
    .get('*', serveStatic({ root: PAGES }));

  const { origin } = await listenOn(
    options.port === undefined ? USUAL_PORTS : [options.port],
    app.fetch,
  );
  tell(`The studio is at ${origin}/\nPress Ctrl+C to stop.`);
  // Where no browser can be opened, the address above is enough.
  if (options.open && process.stdout.isTTY) {
    (await open(origin).catch(() => undefined))?.on('error', () => {});
  }
}
