/* A request to an app's own McpServer, of either SDK, as a way back to its client. */
import '../jitless.js';
import type { JsonObject } from '#base';
import type { RequestHandlerExtra } from '@modelcontextprotocol/sdk/shared/protocol.js';
import type { ServerNotification, ServerRequest } from '@modelcontextprotocol/sdk/types.js';
import {
  CLIENT_CAPABILITIES_META_KEY,
  type AuthInfo,
  type ClientCapabilities,
  type McpServer,
  type ServerContext,
} from '@modelcontextprotocol/server';
import * as z from 'zod/mini';
import type { Session } from '../definition.js';
import { callerOf, type Caller } from '../middleware.js';
import { peerOf } from '../protocol.js';
import { randomId } from '../random-id.js';
import type { Peer } from '../running-call.js';
import { TASKS } from '../tasks/extension.js';

/** As far as we use them, both SDKs' servers have the second's shape. */
export type AnyMcpServer = McpServer;
type Context1 = RequestHandlerExtra<ServerRequest, ServerNotification>;
export type AnyContext = Context1 | ServerContext;

const sessions = new WeakMap<object, Session>();

const clients = new WeakMap<AnyMcpServer, () => ClientCapabilities | undefined>();

/** Gives a function that tells what the server's client can do. One of 2026 says so in each request. */
export function clientOf(mcp: AnyMcpServer): () => ClientCapabilities | undefined {
  if (clients.has(mcp)) return clients.get(mcp)!;
  let latest: ClientCapabilities | undefined;
  for (const method of ['tools/list', 'tools/call', 'resources/list', 'resources/read']) {
    // The first SDK has no middleware, and no such clients.
    mcp.server.use?.(method, (request, context, next) => {
      latest = Object(context.mcpReq.envelope)[CLIENT_CAPABILITIES_META_KEY];
      return next(request, context);
    });
  }
  clients.set(mcp, () => latest ?? mcp.server.getClientCapabilities());
  return clientOf(mcp);
}

/** A request to the first SDK, with the parts of the second's that `peerOf` reads. */
function upgraded(extra: Context1, { server }: AnyMcpServer): ServerContext {
  const { requestInfo, authInfo, sessionId } = extra;
  const pairs = Object.entries(requestInfo?.headers ?? {}).flatMap(([name, values = []]) =>
    // HTTP/2 has pseudo-headers, which `Headers` refuses.
    name.startsWith(':') ? [] : [values].flat().map((value): [string, string] => [name, value]),
  );
  const req = requestInfo && { url: String(requestInfo.url ?? ''), headers: new Headers(pairs) };
  const mcpReq = {
    id: extra.requestId,
    signal: extra.signal,
    _meta: extra._meta,
    notify: extra.sendNotification,
    send: (request: ServerRequest, options: JsonObject) =>
      extra.sendRequest(request, z.looseObject({}), options),
    // The first knows the level that the client has set, but needs a connection that lasts.
    log: (level: 'info', data: string) =>
      server.getClientCapabilities()
        ? server.sendLoggingMessage({ level, data }, sessionId)
        : extra.sendNotification({ method: 'notifications/message', params: { level, data } }),
  };
  return { mcpReq, http: { req, authInfo } } as unknown as ServerContext;
}

/** The app's id alone would make one caller of all its users, so an identity needs a subject. */
function identityIn({ clientId, scopes, extra: claims = {} }: AuthInfo): Caller['identity'] {
  const { sub: subject, iss: issuer = '' } = claims;
  return typeof subject === 'string'
    ? { subject, issuer: String(issuer), scopes, clientId, claims }
    : undefined;
}

/** `scopes` are those that the app has found the caller to have, if the request came by HTTP. */
export function requestTo(mcp: AnyMcpServer, given: AnyContext, timeout: number) {
  const context = 'mcpReq' in given ? given : upgraded(given, mcp);
  const { req, authInfo } = context.http ?? {};
  const caller = { ...callerOf(req), identity: authInfo && identityIn(authInfo) };
  const { server } = mcp;
  const modern = context.mcpReq.envelope !== undefined;
  // A server that is made for one request has not been through the handshake.
  const lasting = modern ? !req : server.getClientCapabilities() !== undefined;
  const connection = lasting ? server.transport : undefined;
  if (connection && !sessions.has(connection)) {
    sessions.set(connection, { id: randomId(), transport: req ? 'streamable-http' : 'stdio' });
  }
  const session = connection && sessions.get(connection);
  const peer = peerOf(context, caller, { server, modern, lasting, timeout, session });
  // Requests about a task would go to the app, which knows nothing of ours.
  const extensions = Object.entries(peer.capabilities.extensions ?? {}).filter(
    ([id]) => id !== TASKS,
  );
  const capabilities = { ...peer.capabilities, extensions: Object.fromEntries(extensions) };
  return {
    peer: { ...peer, capabilities } satisfies Peer,
    scopes: authInfo?.scopes ?? (req && []),
  };
}
