// What the commands that show a page in a browser share.
import { defineMessages, type Message } from '#base';
import { serveStatic } from '@hono/node-server/serve-static';
import { refuseAccess } from '#mcp/access';
import { Hono } from 'hono';
import { PACKAGE_ROOT } from './files.js';
import { tell, worded } from './output.js';

const say = defineMessages('cli.pages', {
  at: '{name} is at {url}',
  stop: 'Press Ctrl+C to stop.',
});

/** An app that serves the elements, and answers only its own pages on loopback. */
export function localSite(): Hono {
  return new Hono()
    .use(async (context, next) => {
      const reason = refuseAccess(context.req.raw);
      if (reason) return context.text(reason, 403);
      context.header('cache-control', 'no-cache');
      return next();
    })
    .get('/dist/cdn/*', serveStatic({ root: PACKAGE_ROOT }));
}

/** Does nothing where no browser can be opened, or with `BROWSER=none`. */
export async function openBrowser(url: string): Promise<void> {
  if (process.env.BROWSER === 'none') return;
  const { default: open } = await import('open');
  (await open(url).catch(() => undefined))?.on('error', () => {});
}

/** Says where a page is, and opens it for a person at a terminal. */
export async function announce(name: Message | string, origin: string, options: { open: boolean }) {
  tell([say('at', { name, url: `${origin}/` }), say('stop')].map(worded).join('\n'));
  if (options.open && process.stdout.isTTY) await openBrowser(origin);
}
