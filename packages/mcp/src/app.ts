import { checkNames } from './auth/options.js';
import { METADATA_PATH, ResourceServer } from './auth/resource-server.js';
import { checkGuards } from './check.js';
import type { HttpTransport, ServerDefinition } from './definition.js';
import type { ServerOptions } from './dispatch.js';
import { handlerOf, type HttpHandler, type HttpOptions } from './http/handler.js';
import { createServer, type BlockwrightServer } from './server.js';
import { faultIn } from './workflow/check.js';
import type { Workflow } from './workflow/model.js';
import {
  defineWorkflowServer,
  triggered,
  type Triggered,
  type WorkflowServerOptions,
} from './workflow/triggers.js';

export interface AppOptions extends WorkflowServerOptions, ServerOptions, HttpOptions {
  workflows?: Workflow | readonly Workflow[];
  /** Other definitions, by path. Workflows at the same path join them. */
  servers?: Record<string, ServerDefinition>;
}

export interface Route {
  method: 'ALL' | 'GET' | 'POST';
  path: string;
  transport: HttpTransport;
  server: BlockwrightServer;
}

/** As much of a Hono app as mounting needs. */
export interface Router {
  all(
    path: string,
    handle: (context: { req: { raw: Request; text(): Promise<string> } }) => Promise<Response>,
  ): unknown;
}

const ENDPOINTS = [
  { suffix: '', method: 'ALL', transport: 'streamable-http', handle: 'fetch' },
  { suffix: '/sse', method: 'GET', transport: 'sse', handle: 'sse' },
  { suffix: '/messages', method: 'POST', transport: 'sse', handle: 'messages' },
] as const;

const trimmed = (path: string) => path.replace(/(.)\/$/, '$1');
const pathOf = ({ trigger }: Triggered) => trimmed(trigger.mcp.path ?? '/mcp');

function checkAgreement(workflows: Triggered[], path: string): void {
  for (const key of ['serverName', 'serverVersion', 'instructions'] as const) {
    const [first, ...rest] = workflows.filter(({ trigger }) => trigger.mcp[key] !== undefined);
    const other = rest.find(({ trigger }) => trigger.mcp[key] !== first?.trigger.mcp[key]);
    if (!other) continue;
    throw faultIn(
      other,
      `Its ${key} differs from that of "${first?.name}", which is also at ${path}.`,
    );
  }
}

/** The definition and the endpoints at each path. Throws if there is a fault in any. */
function plan(options: AppOptions) {
  const all = triggered(options.workflows ?? []);
  const bases = new Map(
    Object.entries(options.servers ?? {}).map(([at, base]) => [trimmed(at), base]),
  );
  const taken = new Set<string>();
  return [...new Set([...all.map(pathOf), ...bases.keys()])].sort().map((path) => {
    const here = all.filter((each) => pathOf(each) === path);
    checkAgreement(here, path);
    const isUsed = (transport: HttpTransport) =>
      bases.has(path) ||
      here.some(({ trigger }) => trigger.mcp.transports?.includes(transport) ?? true);
    const endpoints = ENDPOINTS.filter(({ transport }) => isUsed(transport)).map((endpoint) => {
      const full = (path + endpoint.suffix).replace('//', '/');
      if (taken.has(full)) throw faultIn(here[0], `The route ${full} belongs to another server.`);
      taken.add(full);
      return { ...endpoint, path: full };
    });
    return { path, endpoints, definition: defineWorkflowServer(here, options, bases.get(path)) };
  });
}

/** One server for each path that its workflows name, on Streamable HTTP and SSE. */
export class App {
  readonly #mounted = new Map<string, { server: BlockwrightServer; handler: HttpHandler }>();
  #isClosing = false;
  #routes = new Map<string, [Route, (request: Request) => Promise<Response>]>();

  /** @internal */
  readonly auth?: ResourceServer;

  constructor(private readonly options: AppOptions) {
    checkGuards(options);
    this.auth = options.auth && new ResourceServer(options.auth);
    this.update(options);
  }

  get routes(): Route[] {
    return Array.from(this.#routes.values(), ([route]) => route);
  }

  /** The server at a path, to `connect` another transport or announce `resourceUpdated`. */
  server(path = '/mcp'): BlockwrightServer | undefined {
    return this.#mounted.get(trimmed(path))?.server;
  }

  /** A plain fetch handler for all the routes. */
  readonly fetch = (request: Request): Promise<Response> => {
    const path = trimmed(new URL(request.url).pathname);
    const isProbe = path === '/healthz' && !this.#routes.has(path);
    return isProbe ? this.health(request) : this.#serve(path, request);
  };

  /** What `fetch` answers at `/healthz`, to anyone: 200 while calls can be served, and else 503. */
  readonly health = async ({ method }: Request): Promise<Response> => {
    if (method !== 'GET' && method !== 'HEAD') {
      return new Response(null, { status: 405, headers: { allow: 'GET, HEAD' } });
    }
    const isUp = this.#isClosing ? undefined : await this.options.engine?.isUp();
    const status = this.#isClosing ? 'stopping' : isUp === false ? 'unavailable' : 'ok';
    const database = isUp === undefined ? undefined : isUp ? 'up' : 'down';
    return Response.json(
      { status, database },
      { status: status === 'ok' ? 200 : 503, headers: { 'cache-control': 'no-store' } },
    );
  };

  /** Adds the routes to a Hono app, under its base path and behind its middleware. */
  mount(router: Router): void {
    for (const path of [...this.#routes.keys(), ...this.#metadataPaths()]) {
      router.all(path, async ({ req }) => {
        const { url, method, headers, signal, bodyUsed } = req.raw;
        // Hono keeps a body that its middleware has read.
        const body = bodyUsed && (await req.text());
        return this.#serve(
          path,
          body === false ? req.raw : new Request(url, { method, headers, signal, body }),
        );
      });
    }
  }

  /** Replaces the workflows and the other definitions, and tells clients. A fault changes nothing. */
  update({ workflows, servers }: Pick<AppOptions, 'workflows' | 'servers'>): void {
    const planned = plan({ ...this.options, workflows, servers });
    const definitions = planned.map(({ definition }) => definition);
    if (this.auth) checkNames(this.auth.options, definitions);
    this.#routes = new Map();
    for (const { path, definition, endpoints } of planned) {
      let mounted = this.#mounted.get(path);
      if (mounted) mounted.server.update(definition);
      else {
        const server = createServer(definition, this.options);
        mounted = { server, handler: handlerOf(server, this.options, this.auth) };
        this.#mounted.set(path, mounted);
      }
      const { server, handler } = mounted;
      for (const { path, method, transport, handle } of endpoints) {
        this.#routes.set(path, [{ method, path, transport, server }, handler[handle]]);
      }
    }
    for (const [path, { server, handler }] of this.#mounted) {
      if (planned.some((each) => each.path === path)) continue;
      this.#mounted.delete(path);
      void server.drain().then(handler.close);
    }
  }

  /** Refuses new calls, gives running ones `timeoutMs` to finish, and ends all that remains. */
  async close(options?: { timeoutMs?: number }): Promise<void> {
    this.#isClosing = true;
    const mounted = [...this.#mounted.values()];
    await Promise.all(mounted.map(({ server }) => server.drain(options)));
    // A durable run that is cut short here must be left for a restart, not marked as failed.
    await this.options.engine?.close();
    await Promise.all(mounted.map(({ handler }) => handler.close()));
  }

  /** Where a challenge points, and where a client that has not read one looks. */
  #metadataPaths(): string[] {
    if (!this.auth) return [];
    const guessed = ['', ...this.#routes.keys()].map((path) => trimmed(METADATA_PATH + path));
    return [...new Set([new URL(this.auth.metadataUrl).pathname, ...guessed])];
  }

  async #serve(path: string, request: Request): Promise<Response> {
    const handle =
      this.#routes.get(path)?.[1] ??
      (this.#metadataPaths().includes(path) ? this.auth?.metadata : undefined);
    return (
      handle?.(request) ?? new Response('There is no MCP server at this path.\n', { status: 404 })
    );
  }
}

/**
 * Serves workflows over HTTP. It throws at once for a faulty definition.
 *
 * @example
 * const mcp = createApp({ workflows: [greeter] });
 * mcp.mount(honoApp); // or: export default { fetch: mcp.fetch }
 */
export function createApp(options: AppOptions): App {
  return new App(options);
}
