import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { defineMessages } from '#base';
import { refuseAccess } from '#mcp/access';
import { writeFiles } from '#work/node';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { copiesOf, isOccupied, PACKAGE_ROOT } from '../files.js';
import type { Permissions } from '../options.js';
import { InputError, print, tell } from '../output.js';
import { announce } from '../pages.js';
import { createRelay } from '../relay.js';
import { listenOn } from '../serving.js';

const say = defineMessages('cli.playground', {
  studio: 'The studio',
  occupied: '{folder} is not empty. Add --force to write into it.',
  otherPort:
    'Port {port} is in use. A browser keeps work under the port, so projects that you made there show only there.',
});

const PAGES = join(PACKAGE_ROOT, 'dist/site');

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
  if (!force && (await isOccupied(out))) {
    throw new InputError(say('occupied', { folder: out }));
  }
  const copies = await copiesOf(PAGES, out);
  for (const folder of SHARED) Object.assign(copies, await copiesOf(folder, join(out, folder)));
  writeFiles(copies, { force });
  print(join(out, 'index.html'));
}

/** `fresh` is asked for each file before the built site is. `npm run dev` serves its work there. */
export async function playground(options: Options, fresh = new Hono()): Promise<void> {
  if (options.out) return writeSite(options.out, options.force);
  const files = new Hono()
    .route('/', fresh)
    .on(
      'GET',
      SHARED.map((folder) => `/${folder}/*`),
      serveStatic({ root: PACKAGE_ROOT }),
    )
    // A folder's page has links that are relative to the folder.
    .get('/:folder{[\\w/-]*\\w}', (context, next) =>
      existsSync(join(PAGES, context.req.param('folder'), 'index.html'))
        ? context.redirect(`${basename(context.req.path)}/`)
        : next(),
    )
    .get('*', serveStatic({ root: PAGES }));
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
      const page = await (await files.request('/index.html')).text();
      context.header('content-security-policy', POLICY);
      return context.html(page.replace('<bw-studio', '<bw-studio relay="relay"'));
    })
    .route('/', files);

  const { origin } = await listenOn(
    options.port === undefined ? USUAL_PORTS : [options.port],
    app.fetch,
  );
  if (options.port === undefined && !origin.endsWith(`:${USUAL_PORTS[0]}`)) {
    tell(say('otherPort', { port: USUAL_PORTS[0]! }));
  }
  await announce(say('studio'), origin, options);
}
