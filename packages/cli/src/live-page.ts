// The page on which a person watches an agent's Scratch project. It only shows: no request changes anything.
import { setTimeout } from 'node:timers/promises';
import { toBase64 } from '#base';
import { serveStatic } from '@hono/node-server/serve-static';
import { listen, type Listener } from 'blockwright/mcp/node';
import { decompile, packSource } from 'blockwright/sb3';
import type { Workshop } from 'blockwright/scratch/server/node';
import { streamSSE, type SSEStreamingApi } from 'hono/streaming';
import { PACKAGE_ROOT } from './files.js';
import { localSite, openBrowser } from './pages.js';

const POLICY = "default-src 'self'; img-src 'self' data: blob:; frame-ancestors 'none'";
const FRAME_MS = 1000 / 30;

/** Sends the latest of each kind of news, so that a slow page skips frames and holds nothing up. */
class Viewer {
  readonly #waiting = new Map<string, string>();
  #sending = false;

  constructor(private readonly stream: SSEStreamingApi) {}

  async send(event: string, data: string): Promise<void> {
    this.#waiting.set(event, data);
    if (this.#sending) return;
    this.#sending = true;
    for (const [event, data] of this.#waiting) {
      this.#waiting.delete(event);
      await this.stream.writeSSE({ event, data });
    }
    this.#sending = false;
  }
}

export class LivePage {
  readonly #viewers = new Set<Viewer>();
  #listener?: Listener;
  #opened = false;
  #nextFrameAt = 0;
  /** An import without source is shown in place of the active folder, until that is used again. */
  #known?: Workshop['loaded'];
  #showsImport = false;

  constructor(private readonly workshop: Workshop) {}

  async listen(): Promise<string> {
    const app = localSite()
      .use(async (context, next) => {
        context.header('content-security-policy', POLICY);
        return next();
      })
      .get('/events', (context) => streamSSE(context, (stream) => this.#serve(stream)))
      .get('/project.sb3', (context) => {
        const sb3 = this.workshop.loaded?.sb3;
        return sb3 ? context.body(sb3 as Uint8Array<ArrayBuffer>) : context.notFound();
      })
      .get('*', serveStatic({ root: `${PACKAGE_ROOT}/packages/cli/live` }));
    this.#listener = await listen(app.fetch);
    return `${this.#listener.origin}/`;
  }

  async #serve(stream: SSEStreamingApi): Promise<void> {
    const viewer = new Viewer(stream);
    const left = new Promise<void>((resolve) => stream.onAbort(resolve));
    this.#viewers.add(viewer);
    await this.#sendProject();
    await left;
    this.#viewers.delete(viewer);
  }

  #tell(event: string, data: string): void {
    for (const viewer of this.#viewers) void viewer.send(event, data);
  }

  /** The browser opens with the first project, so that starting an MCP client opens nothing. */
  async showProject(): Promise<void> {
    const { loaded } = this.workshop;
    this.#showsImport = loaded !== this.#known && !loaded?.dir;
    this.#known = loaded;
    if (this.#viewers.size > 0) await this.#sendProject();
    else if (!this.#opened) await openBrowser(this.#listener!.origin);
    this.#opened = true;
  }

  async #sendProject(): Promise<void> {
    const { workshop } = this;
    const files = this.#showsImport
      ? (await decompile(this.#known!.sb3)).files
      : await workshop.files().catch(() => undefined);
    if (files) this.#tell('source', packSource(files));
    await this.#sendFrame();
  }

  async #sendFrame(): Promise<void> {
    if (!this.workshop.loaded) return;
    const { player, sources, dir } = this.workshop.loaded;
    const lit = player.idle || dir !== this.workshop.active ? [] : player.runningScripts;
    const running = lit.flatMap(({ blockId }) => sources?.get(blockId) ?? []);
    const png = toBase64(await player.snapshot());
    this.#tell('frame', JSON.stringify({ frame: player.frame, running, png }));
  }

  /** While someone watches, frames take their real time. */
  async showFrame(): Promise<void> {
    if (this.#viewers.size === 0) return;
    this.#nextFrameAt = Math.max(this.#nextFrameAt, performance.now() - FRAME_MS) + FRAME_MS;
    await this.#sendFrame();
    await setTimeout(Math.max(0, this.#nextFrameAt - performance.now()));
  }

  async close(): Promise<void> {
    await this.#listener?.close();
  }
}
