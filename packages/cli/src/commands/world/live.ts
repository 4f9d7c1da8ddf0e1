// The page at `/`: a bw-blocksworld whose value is kept the same as the simulator's episode.
import { directionOf, isJsonObject } from '#base';
import { MAX_FILE_BYTES } from '#blocksworld';
import { serveStatic } from '@hono/node-server/serve-static';
import { readEpisode } from 'blockwright/blocksworld';
import type { Simulator } from 'blockwright/blocksworld/server';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { html } from 'hono/html';
import { streamSSE } from 'hono/streaming';
import { PACKAGE_ROOT } from '../../files.js';
import { language, textsOf } from '../../output.js';
import { say } from './messages.js';

const POLICY = "default-src 'self'; img-src 'self' data: blob:; frame-ancestors 'self'";
/** However fast an agent moves, a page is sent the episode at most this often. */
const INTERVAL_MS = 50;

const text = textsOf(say);

const page = (origin: string) =>
  html`<!doctype html>
    <html lang="${language.tag}" dir="${directionOf(language.tag)}">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>${text('title')}</title>
      <link rel="icon" href="data:," />
      <link rel="stylesheet" href="/live/page.css" />
      <script type="module" src="/dist/cdn/blockwright.js"></script>
      <script type="module" src="/live/page.js"></script>
      <main>
        <header>
          <h1>${text('title')}</h1>
          <p
            role="status"
            data-live="${text('live', { url: `${origin}/mcp` })}"
            data-silent="${text('silent')}"
          >
            ${text('connecting')}
          </p>
        </header>
        <bw-blocksworld></bw-blocksworld>
      </main>
    </html>`;

const STYLES = `:root { color-scheme: light dark; font: 14px Inter, system-ui, sans-serif; }
body { margin: 0; background: light-dark(#f6f7fa, #0f1117); }
main { display: flex; flex-direction: column; gap: 12px; box-sizing: border-box; max-width: 1200px; height: 100dvh; margin: auto; padding: 16px; }
header { display: flex; flex-wrap: wrap; align-items: baseline; gap: 4px 16px; }
h1, p { margin: 0; }
h1 { font-size: 20px; }
p { color: light-dark(#5a6275, #a2aabd); }
bw-blocksworld { flex: 1; min-height: 480px; }`;

const SCRIPT = `const world = document.querySelector('bw-blocksworld');
const status = document.querySelector('[role=status]');
await customElements.whenDefined('bw-blocksworld');
world.value = '';
world.scenarios = await (await fetch('/live/scenarios')).json();

let latest;
let sending = false;
let changed = false;
const show = () => (world.value = latest.episode ? JSON.stringify(latest.episode) : '');

const events = new EventSource('/live/events');
events.onopen = () => {
  latest = undefined;
  status.textContent = status.dataset.live;
};
events.onerror = () => (status.textContent = status.dataset.silent);
events.onmessage = ({ data }) => {
  const next = JSON.parse(data);
  if (latest && next.revision <= latest.revision) return;
  latest = next;
  if (!sending) show();
};

// A change is sent with the revision that it was made on. If a client got in first, it is dropped.
world.addEventListener('bw-change', async () => {
  changed = true;
  if (sending || !latest) return;
  sending = true;
  try {
    for (let { revision } = latest; changed; ) {
      changed = false;
      const body = JSON.stringify({ revision, episode: world.state });
      const response = await fetch('/live/episode', { method: 'PUT', body });
      const answer = await response.json();
      if (!(latest?.revision > answer.revision)) latest = answer;
      if (!response.ok) break;
      revision = answer.revision;
    }
  } catch {
    events.onerror();
  }
  sending = false;
  if (latest) show();
});
world.focus();`;

/** The page, its assets, and the routes by which it follows and changes the simulator. */
export function liveView(simulator: Simulator): Hono {
  let revision = 0;
  simulator.subscribe(() => revision++);
  const snapshot = () => ({ revision, episode: simulator.episode?.toJSON() ?? null });
  const file = (text: string, type: string) => () =>
    new Response(text, {
      headers: { 'content-type': `text/${type}; charset=utf-8`, 'content-security-policy': POLICY },
    });

  return new Hono()
    .get('/', ({ req }) => file(String(page(new URL(req.url).origin)), 'html')())
    .get('/live/page.css', file(STYLES, 'css'))
    .get('/live/page.js', file(SCRIPT, 'javascript'))
    .get('/dist/cdn/*', serveStatic({ root: PACKAGE_ROOT }))
    .get('/live/scenarios', (context) =>
      context.json(simulator.scenarios.map((listing) => ({ ...listing, details: undefined }))),
    )
    .get('/live/events', (context) =>
      streamSSE(context, async (stream) => {
        let wake = () => {};
        const unsubscribe = simulator.subscribe(() => wake());
        stream.onAbort(() => wake());
        for (let sent = -1; !stream.aborted; await stream.sleep(INTERVAL_MS)) {
          if (sent === revision) await new Promise<void>((resolve) => (wake = resolve));
          sent = revision;
          await stream.writeSSE({ data: JSON.stringify(snapshot()) });
        }
        unsubscribe();
      }),
    )
    .put('/live/episode', bodyLimit({ maxSize: MAX_FILE_BYTES }), async (context) => {
      const body: unknown = await context.req.json().catch(() => undefined);
      if (!isJsonObject(body) || body.revision !== revision) return context.json(snapshot(), 409);
      const { episode } = readEpisode(body.episode);
      if (body.episode === null) simulator.stop();
      else if (!episode) return context.json(snapshot(), 400);
      else if (!simulator.episode?.catchUp(episode)) simulator.start(episode);
      return context.json(snapshot());
    });
}
