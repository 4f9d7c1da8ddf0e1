import '../jitless.js';
import { isJsonObject } from '#base';
import { createMcpHandler, isLegacyRequest } from '@modelcontextprotocol/server';
import { corsHeaders, refuseAccess, type AccessOptions } from '../access.js';
import { checkNames, type AuthOptions } from '../auth/options.js';
import { ResourceServer } from '../auth/resource-server.js';
import { checkScopes } from '../auth/scopes.js';
import { cancelledToken } from '../cancellation.js';
import type { HttpTransport } from '../definition.js';
import { callerOf, Refusal, type Caller } from '../middleware.js';
import { createProtocolServer } from '../protocol.js';
import type { BlockwrightServer } from '../server.js';
import { isTaskRequest } from '../tasks/extension.js';
import { Admission, SESSION_HEADER } from './admission.js';
import { readJson } from './body.js';
import { answerDirectly, plainCall } from './direct.js';
import { errorResponse, OpenConnections } from './responses.js';
import { SessionHttp } from './sessions.js';
import { SseHttp, sseSessionOf } from './sse.js';
import { StatelessHttp } from './stateless.js';

export interface HttpOptions extends AccessOptions {
  /** Has callers sign in with OAuth. */
  auth?: AuthOptions;
  /** Keeps a session for each 2025 client, which it needs to be asked questions or to subscribe. */
  sessions?: boolean;
  /** How many sessions and listening streams may be open. Defaults to 1,000. */
  maxSessions?: number;
  /** How long a session outlives its client's last sign of life. Defaults to 30 minutes. */
  sessionIdleMs?: number;
  /** Defaults to 4 MiB. */
  maxBodyBytes?: number;
}

export interface HttpHandler {
  /** Streamable HTTP, for every method at the server's path. */
  fetch(request: Request): Promise<Response>;
  /** The older SSE transport: the stream, at `<path>/sse`. */
  sse(request: Request): Promise<Response>;
  /** The older SSE transport: the client's messages, at `<path>/messages`. */
  messages(request: Request): Promise<Response>;
  /** With `auth`, what clients look for at `/.well-known/oauth-protected-resource` and under it. */
  metadata(request: Request): Promise<Response>;
  /** Ends open streams, sessions and the server's running calls. */
  close(): Promise<void>;
}

/**
 * Serves a server over HTTP in both protocol eras, as plain fetch handlers. By default it accepts
 * only loopback hosts, and no page from another origin.
 *
 * @example
 * const handler = createHttpHandler(server);
 * app.all('/mcp', (c) => handler.fetch(c.req.raw));
 */
export function createHttpHandler(
  server: BlockwrightServer,
  options: HttpOptions = {},
): HttpHandler {
  const auth = options.auth && new ResourceServer(options.auth);
  if (auth) checkNames(auth.options, [server.definition]);
  return handlerOf(server, options, auth);
}

/** The servers of one app share its `auth`, and so its issuer's keys. */
export function handlerOf(
  server: BlockwrightServer,
  options: HttpOptions,
  auth: ResourceServer | undefined,
): HttpHandler {
  const ownHost = auth ? [new URL(auth.options.audience).hostname] : [];
  const access = { ...options, allowedHosts: [...(options.allowedHosts ?? []), ...ownHost] };
  const { maxSessions = 1000, sessionIdleMs = 1_800_000, maxBodyBytes = 4 * 2 ** 20 } = options;
  const connections = new OpenConnections(maxSessions);
  const admission = new Admission();
  const stateless = new StatelessHttp(server, connections);
  const sessions = options.sessions
    ? new SessionHttp(server, connections, sessionIdleMs)
    : undefined;
  const sse = new SseHttp(server, connections);
  const modern = createMcpHandler(
    () => createProtocolServer(server, { era: 'modern', transport: 'streamable-http' }),
    { legacy: 'reject', maxSubscriptions: maxSessions },
  );
  const stopListening = server.onChange((change) =>
    'list' in change
      ? modern.notify[`${change.list}Changed`]()
      : modern.notify.resourceUpdated(change.uri),
  );
  let closed = false;

  /** Makes the checks that every route needs, and runs the middleware, before `serve`. */
  const route =
    (
      transport: HttpTransport,
      methods: string[],
      serve: (request: Request, caller: Caller, body: unknown) => Response | Promise<Response>,
    ) =>
    async (request: Request): Promise<Response> => {
      const reason = refuseAccess(request, access);
      if (reason) return errorResponse(new Refusal(reason));
      let body: unknown;
      let response: Response;
      try {
        if (request.method === 'OPTIONS') response = new Response(null, { status: 204 });
        else {
          checkMethod(request, methods);
          if (closed) throw new Refusal('The server has stopped.', { status: 503 });
          const caller = auth ? await auth.callerOf(request) : callerOf(request);
          if (request.method === 'POST') body = await readJson(request, maxBodyBytes);
          const registry = server.registry.on(transport);
          checkScopes(auth, caller, registry, body);
          if (auth && isTaskRequest(body)) {
            const found = await (await server.dispatcher.tasks).find(registry, body.params);
            if (found) auth.authorize(caller, [found.tool]);
          }
          const sender = senderOf(request, caller, transport);
          const wanted = await admission.enter(registry, request, body, sender);
          response = wanted
            ? await serve(request, caller, body)
            : new Response(null, { status: 202 });
        }
      } catch (thrown) {
        response = errorResponse(thrown, isJsonObject(body) ? body.id : null);
      }
      for (const [name, value] of Object.entries(corsHeaders(request))) {
        response.headers.set(name, value);
      }
      return response;
    };

  function senderOf(request: Request, caller: Caller, transport: HttpTransport) {
    if (transport !== 'sse') return { caller, session: request.headers.get(SESSION_HEADER) };
    const opener = request.method === 'POST' ? sse.openerOf(request, caller) : undefined;
    // An SSE client's query string is on its stream, and not on its messages.
    caller.userContext ??= opener?.userContext;
    return { caller, session: sseSessionOf(request) };
  }

  async function streamable(request: Request, caller: Caller, body: unknown): Promise<Response> {
    const token = cancelledToken(body);
    if (token !== undefined) {
      server.dispatcher.cancel(token, caller);
      return new Response(null, { status: 202 });
    }
    const call = plainCall(request, body);
    if (call?.modern) return answerDirectly(server, request, caller, call);
    if (call && !(sessions && request.headers.has(SESSION_HEADER))) {
      return stateless.call(request, caller, call);
    }
    if (request.method === 'POST' && !(await isLegacyRequest(request, body))) {
      return modern.fetch(request, { parsedBody: body });
    }
    return (sessions?.claims(request, body) ? sessions : stateless).fetch(request, caller, body);
  }

  return {
    fetch: route('streamable-http', ['GET', 'POST', 'DELETE'], streamable),
    sse: route('sse', ['GET'], (request, caller) => sse.open(request, caller)),
    messages: route('sse', ['POST'], (request, _, body) => sse.receive(request, body)),
    metadata: auth?.metadata ?? (async () => new Response(null, { status: 404 })),
    async close() {
      closed = true;
      stopListening();
      server.dispatcher.abortAll();
      // Calls that have just ended get a moment to send their last word.
      await new Promise((resolve) => setTimeout(resolve));
      connections.closeAll();
      await modern.close();
    },
  };
}

function checkMethod(request: Request, allowed: string[]): void {
  if (!allowed.includes(request.method)) {
    const allow = allowed.join(', ');
    throw new Refusal(`This address takes only ${allow}.`, { status: 405, headers: { allow } });
  }
  if (request.method === 'GET' && request.headers.get('accept')?.includes('text/html')) {
    throw new Refusal('This is an MCP server. Give this address to an MCP client.', {
      status: 406,
    });
  }
}
