import './jitless.js';
import { own, type JsonObject } from '#base';
import {
  CLIENT_CAPABILITIES_META_KEY,
  SdkError,
  Server,
  specTypeSchemas,
  type ClientCapabilities,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { CANCEL_KEY } from './cancellation.js';
import type { Change, HttpTransport, Session } from './definition.js';
import { admit, type Dispatcher } from './dispatch.js';
import { toProtocolError } from './errors.js';
import { capabilitiesIn } from './http/token.js';
import { callerOf, Refusal, type Caller } from './middleware.js';
import { randomId } from './random-id.js';
import type { Registry } from './registry.js';
import type { Peer, RunningCall } from './running-call.js';
import { onAbort } from './signals.js';
import { TASK_METHODS, TASKS } from './tasks/extension.js';

const MAX_COMPLETIONS = 100;
const MAX_SUBSCRIPTIONS = 1000;

/** HTTP requests that have been through middleware, which runs early so as to set their status. */
export const admitted = new WeakMap<Request, Caller>();

/** What the protocol needs of a server. */
export interface Host {
  /** Read at each request, since an update replaces it. */
  readonly registry: Registry;
  readonly dispatcher: Dispatcher;
  /** Returns a function that ends the listening. */
  onChange(listener: (change: Change) => void): () => void;
}

export interface Link {
  era: 'legacy' | 'modern';
  /** Whether the server lasts for a connection or a session, and not just for one request. */
  lasting?: boolean;
  transport?: HttpTransport;
}

const ignore = () => {};

/** What all the requests of one connection have in common. */
interface Line {
  server: Pick<Server, 'getClientCapabilities'>;
  modern: boolean;
  lasting?: boolean;
  /** How long to wait for an answer. */
  timeout: number;
  session?: Session;
  waiting?: Set<RunningCall>;
}

/** A request that the SDK serves, as a way back to its client. */
export function peerOf(
  { mcpReq, http }: ServerContext,
  caller: Caller,
  { server, modern, lasting, timeout, session, waiting }: Line,
): Peer {
  const envelope = mcpReq.envelope as Record<string, ClientCapabilities> | undefined;
  const [cancel, gone] = [new AbortController(), new AbortController()];
  // The SDK has one signal for both. Only a closed connection gives one of its errors as the reason.
  onAbort(mcpReq.signal, (reason) => (reason instanceof SdkError ? gone : cancel).abort(reason));
  return {
    caller,
    session,
    requestId: mcpReq.id,
    signal: cancel.signal,
    gone: gone.signal,
    meta: mcpReq._meta ?? {},
    capabilities:
      (modern ? envelope?.[CLIENT_CAPABILITIES_META_KEY] : server.getClientCapabilities()) ??
      capabilitiesIn(http?.req),
    // A notification is lost only when its client has gone.
    log: (level, message) => void mcpReq.log(level, message).catch(ignore),
    notify: (method, params) => void mcpReq.notify({ method, params }).catch(ignore),
    request:
      !modern && lasting
        ? (request, signal) => mcpReq.send(request, { signal, timeout })
        : undefined,
    round: modern
      ? { state: mcpReq.requestState(), responses: mcpReq.inputResponses, waiting }
      : undefined,
  };
}

/** The SDK's low-level server over ours. Each connection, or stateless request, gets its own. */
export function createProtocolServer(host: Host, link: Link): Server {
  const modern = link.era === 'modern';
  const current = () => (link.transport ? host.registry.on(link.transport) : host.registry);
  const { name, version = '1.0.0', instructions, durable } = current().definition;
  const listChanged = true;
  const server = new Server(
    { name, version },
    {
      instructions,
      capabilities: {
        tools: { listChanged },
        prompts: { listChanged },
        resources: { listChanged, subscribe: modern || link.lasting },
        completions: {},
        logging: {},
        ...(modern && { extensions: { [TASKS]: {} } }),
        ...(durable && { experimental: { [CANCEL_KEY]: {} } }),
      },
    },
  );

  const session = link.lasting
    ? { id: randomId(), transport: link.transport ?? ('stdio' as const) }
    : undefined;
  const waiting = link.lasting ? new Set<RunningCall>() : undefined;
  const timeout = host.dispatcher.answerTimeoutMs;
  const line = { server, modern, lasting: link.lasting, timeout, session, waiting };

  /** Puts a handler behind the middleware, and keeps all but the message of what it throws. */
  const guarded =
    <Asked extends { method: string; params?: JsonObject }, Result>(
      handle: (params: Asked['params'], peer: Peer) => Result | Promise<Result>,
    ) =>
    async ({ method, params }: Asked, context: ServerContext): Promise<Result> => {
      try {
        let caller = context.http?.req && admitted.get(context.http.req);
        if (!caller) await admit(current(), (caller = callerOf()), method, params);
        return await handle(params, peerOf(context, caller, line));
      } catch (thrown) {
        throw toProtocolError(thrown);
      }
    };

  server.setRequestHandler(
    'tools/list',
    guarded((_, { capabilities }) => current().for(capabilities).lists.tools),
  );
  server.setRequestHandler(
    'prompts/list',
    guarded(() => current().lists.prompts),
  );
  server.setRequestHandler(
    'resources/list',
    guarded((_, { capabilities }) => ({
      resources: current().for(capabilities).lists.resources.resources,
    })),
  );
  server.setRequestHandler(
    'resources/templates/list',
    guarded(() => ({ resourceTemplates: current().lists.resources.resourceTemplates })),
  );
  for (const method of ['tools/call', 'resources/read', 'prompts/get'] as const) {
    server.setRequestHandler(
      method,
      guarded((params, peer) => host.dispatcher.call(current(), method, params, peer)),
    );
  }
  server.setRequestHandler(
    'completion/complete',
    guarded(async ({ ref, argument, context }) => {
      const complete = own(current().completable(ref)?.complete, argument.name);
      const all = (await complete?.(argument.value, context?.arguments ?? {})) ?? [];
      const values = all.slice(0, MAX_COMPLETIONS);
      return { completion: { values, total: all.length, hasMore: all.length > values.length } };
    }),
  );
  for (const method of modern ? TASK_METHODS : []) {
    const handle = guarded(async (params = {}, peer) =>
      (await host.dispatcher.tasks).answer(current(), method, params, peer),
    );
    server.setRequestHandler(method, { params: specTypeSchemas.JSONObject }, (params, context) =>
      handle({ method, params }, context),
    );
  }
  if (!link.lasting) return server;

  // The SDK keeps a 2026 client's subscriptions, and filters for it.
  const subscribed = new Set<string>();
  server.setRequestHandler(
    'resources/subscribe',
    guarded(({ uri }) => {
      if (subscribed.size >= MAX_SUBSCRIPTIONS) {
        throw new Refusal(`There are ${MAX_SUBSCRIPTIONS} subscriptions, the limit.`);
      }
      return (subscribed.add(uri), {});
    }),
  );
  server.setRequestHandler(
    'resources/unsubscribe',
    guarded(({ uri }) => (subscribed.delete(uri), {})),
  );
  const stopListening = host.onChange((change) => {
    if ('list' in change) {
      server.notification({ method: `notifications/${change.list}/list_changed` }).catch(ignore);
    } else if (modern || subscribed.has(change.uri))
      server.sendResourceUpdated(change).catch(ignore);
  });
  server.onclose = () => {
    stopListening();
    for (const call of waiting ?? []) call.leave(new Error('The client has gone.'));
  };
  return server;
}
