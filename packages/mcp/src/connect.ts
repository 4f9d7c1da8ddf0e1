import './jitless.js';
import { VERSION } from '#base';
import {
  Client,
  StreamableHTTPClientTransport,
  type CreateMessageRequestParams,
  type CreateMessageResult,
  type ElicitRequestFormParams,
  type ElicitResult,
  type JSONRPCMessage,
  type StreamableHTTPClientTransportOptions,
  type Transport,
} from '@modelcontextprotocol/client';
import { CANCEL_KEY, cancelAloud } from './cancellation.js';
import { PortTransport } from './port.js';
import { rethrow } from './sdk-errors.js';

/** In one call. The SDK's own limit of ten is less than a loop over a short list asks. */
const MAX_QUESTIONS = 100;

/** A form that a server wants filled in. */
export interface Question {
  message: string;
  schema: ElicitRequestFormParams['requestedSchema'];
  /** Aborts when the answer is no longer wanted. */
  signal: AbortSignal;
}

export interface ConnectOptions {
  /** Sent with each HTTP request. */
  headers?: Record<string, string>;
  /** Supplies tokens for a server at a URL, or signs in. It is handed to the official transport. */
  authProvider?: StreamableHTTPClientTransportOptions['authProvider'];
  /** Makes each HTTP request, in place of the global `fetch`. */
  fetch?: StreamableHTTPClientTransportOptions['fetch'];
  /** Called when the server says that its tools, resources or prompts have changed. */
  onListChanged?(): void;
  /** Receives the server's log lines. */
  onLog?(message: string): void;
  /** Answers a server's request for the user to fill in a form. Without it, a server cannot ask. */
  onAsk?(question: Question): ElicitResult | Promise<ElicitResult>;
  /** Answers a server's request to use the client's model. Without it, a server cannot ask. */
  onSample?(request: CreateMessageRequestParams, signal: AbortSignal): Promise<CreateMessageResult>;
  /** Sees each protocol message, for a log. */
  onMessage?(direction: 'sent' | 'received', message: JSONRPCMessage): void;
  signal?: AbortSignal;
}

/** Lets `see` watch a transport's messages. The transport keeps its class, which the SDK looks at. */
function tap(transport: Transport, see: NonNullable<ConnectOptions['onMessage']>): void {
  const send = transport.send.bind(transport);
  transport.send = (message, options) => (see('sent', message), send(message, options));
  let receive: Transport['onmessage'];
  // The SDK chains a handler that it finds, so one message can pass here more than once.
  const seen = new WeakSet<JSONRPCMessage>();
  Object.defineProperty(transport, 'onmessage', {
    get: () => receive,
    set(handler: Transport['onmessage']) {
      receive =
        handler &&
        ((message, extra) => {
          if (!seen.has(message)) see('received', message);
          seen.add(message);
          handler(message, extra);
        });
    },
  });
}

/**
 * Connects the official client to a server at a URL, on a port or on any transport, in the newest
 * protocol era that the server speaks.
 *
 * @example
 * const client = await connect('http://127.0.0.1:4000/mcp');
 * const result = await client.callTool({ name: 'greet', arguments: { name: 'Ada' } });
 */
export async function connect(
  target: string | URL | MessagePort | Transport,
  options: ConnectOptions = {},
): Promise<Client> {
  const { headers, authProvider, onAsk, onListChanged, onLog, onMessage, onSample, signal } =
    options;
  const transport =
    typeof target === 'string' || target instanceof URL
      ? new StreamableHTTPClientTransport(new URL(target), {
          requestInit: { headers },
          authProvider,
          fetch: options.fetch,
        })
      : 'postMessage' in target
        ? new PortTransport(target)
        : target;
  if (onMessage) tap(transport, onMessage);

  const follow = onListChanged && {
    autoRefresh: false,
    debounceMs: 0,
    onChanged: () => onListChanged(),
  };
  const client = new Client(
    { name: 'blockwright', version: VERSION },
    {
      capabilities: {
        ...(onAsk && { elicitation: { form: {} } }),
        ...(onSample && { sampling: {} }),
      },
      inputRequired: { maxRounds: MAX_QUESTIONS },
      versionNegotiation: { mode: 'auto' },
      listChanged: follow && { tools: follow, resources: follow, prompts: follow },
    },
  );
  if (onLog) {
    client.setNotificationHandler('notifications/message', ({ params: { data } }) => {
      onLog(typeof data === 'string' ? data : JSON.stringify(data));
    });
  }
  if (onAsk) {
    client.setRequestHandler('elicitation/create', ({ params }, { mcpReq }) =>
      params.mode === 'url'
        ? { action: 'decline' }
        : onAsk({ message: params.message, schema: params.requestedSchema, signal: mcpReq.signal }),
    );
  }
  if (onSample) {
    client.setRequestHandler('sampling/createMessage', ({ params }, { mcpReq }) =>
      onSample(params, mcpReq.signal),
    );
  }
  await client.connect(transport, { signal }).catch(rethrow);
  if (client.getServerCapabilities()?.experimental?.[CANCEL_KEY]) cancelAloud(transport);
  return client;
}

/**
 * Gives one client to all who ask. It connects at the first request, and again at the next one
 * after the connection has failed or closed.
 *
 * @example
 * const servers = { world: keepConnected(() => connect('http://127.0.0.1:5001/mcp')) };
 */
export function keepConnected(open: () => Promise<Client>): () => Promise<Client> {
  let current: Promise<Client> | undefined;
  const forget = () => (current = undefined);
  return () => {
    if (current) return current;
    current = open();
    current.then((client) => (client.onclose = forget), forget);
    return current;
  };
}
