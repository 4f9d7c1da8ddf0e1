import { isJsonObject, type JsonObject } from '#base';
import type { JSONRPCMessage, Transport } from '@modelcontextprotocol/client';
import { PortTransport } from '../port.js';
import { randomId } from '../random-id.js';
import {
  checkOrigin,
  CLOSED_POLL_MS,
  DEFAULT_CHANNEL,
  greet,
  hear,
  isGreeting,
  isWindow,
  type Endpoint,
} from './handshake.js';

const HELLO_INTERVAL_MS = 100;
const CONNECTION_CLOSED = -32000;
/** The id of a request that is sent again for a new server, whose answer the client has had. */
const REPLAY = 'blockwright-replay';
/** What a 2025 server remembers of its client. */
const SETTINGS = ['initialize', 'notifications/initialized', 'logging/setLevel'];

export interface PostMessageOptions {
  /** The origin of the server's window, or "null" for a sandboxed frame. Not needed for a worker. */
  origin?: string;
  /** Defaults to `mcp`. */
  channel?: string;
  /** How long to wait for the server to start, or to come back. Defaults to 10 seconds. */
  timeoutMs?: number;
}

/**
 * A client's transport to a server that calls `acceptPostMessage` in another window or a worker.
 * Either side may start first. When the server's frame reloads, calls under way fail, and the
 * connection is made again.
 *
 * @example
 * const client = await connect(new PostMessageTransport(frame.contentWindow, { origin }));
 */
export class PostMessageTransport implements Transport {
  onmessage?: (message: JSONRPCMessage) => void;
  onclose?: () => void;
  onerror?: (error: Error) => void;
  readonly #closed = new AbortController();
  #link?: Promise<PortTransport>;
  #timer?: ReturnType<typeof setInterval>;
  /** The ids of requests that the server has been sent, and has not answered. */
  readonly #pending = new Set<unknown>();
  /** What a new server must be told, in order. */
  readonly #standing = new Map<string, JsonObject>();

  constructor(
    private readonly target: Endpoint,
    private readonly options: PostMessageOptions = {},
  ) {
    if (!target)
      throw new Error('There is no window to connect to. Add the frame to the page first.');
    if (isWindow(target)) checkOrigin(options.origin);
  }

  async start(): Promise<void> {
    const { target } = this;
    if (isWindow(target)) {
      this.#timer = setInterval(() => target.closed && void this.close(), CLOSED_POLL_MS);
    }
    await this.#connect(false);
  }

  async send(message: JSONRPCMessage): Promise<void> {
    const link = await this.#link;
    if (!link) throw new Error('The transport has not been started.');
    await link.send(message);
    this.#remember(message);
  }

  async close(): Promise<void> {
    if (this.#closed.signal.aborted) return;
    this.#closed.abort();
    clearInterval(this.#timer);
    await this.#link?.then((link) => link.close()).catch(() => {});
    this.onclose?.();
  }

  async #connect(again: boolean): Promise<void> {
    this.#link = this.#handshake().then(async (port) => {
      const link = new PortTransport(port);
      link.onerror = (error) => this.onerror?.(error);
      link.onmessage = (message) => this.#receive(message);
      link.onclose = () =>
        link.lost && isWindow(this.target) ? this.#recover() : void this.close();
      await link.start();
      for (const message of this.#standing.values()) await link.send(message as JSONRPCMessage);
      return link;
    });
    try {
      await this.#link;
    } catch (thrown) {
      await this.close();
      throw thrown;
    }
    for (const list of again ? ['tools', 'resources', 'prompts'] : []) {
      this.onmessage?.({ jsonrpc: '2.0', method: `notifications/${list}/list_changed` });
    }
  }

  #handshake(): Promise<MessagePort> {
    const { target } = this;
    const { origin, channel = DEFAULT_CHANNEL, timeoutMs = 10_000 } = this.options;
    const hello = { blockwright: 'hello', channel, id: randomId() } as const;
    const done = new AbortController();
    const repeat = setInterval(() => greet(target, hello, origin), HELLO_INTERVAL_MS);
    let deadline: ReturnType<typeof setTimeout>;
    return new Promise<MessagePort>((resolve, reject) => {
      const fail = (message: string) => () => reject(new Error(message));
      const advice = isWindow(target)
        ? ` Check that it is at ${origin} and accepts this origin.`
        : '';
      deadline = setTimeout(
        fail(`No MCP server answered within ${timeoutMs} ms.${advice}`),
        timeoutMs,
      );
      this.#closed.signal.addEventListener('abort', fail('The connection is closed.'), done);
      hear(target, done.signal, ({ data, source, origin: sender, ports: [port] }) => {
        if (isWindow(target) && (source !== target || sender !== origin)) return;
        if (port && isGreeting(data, 'welcome', channel) && data.id === hello.id) resolve(port);
      });
      greet(target, hello, origin);
    }).finally(() => {
      clearInterval(repeat);
      clearTimeout(deadline);
      done.abort();
    });
  }

  #receive(message: JSONRPCMessage): void {
    if (!('method' in message)) {
      if (String(message.id).startsWith(REPLAY)) return;
      this.#pending.delete(message.id);
      this.#standing.delete(`listen ${message.id}`);
    }
    this.onmessage?.(message);
  }

  #remember(message: JsonObject): void {
    const { id, method } = message;
    if (typeof method !== 'string') return;
    const { uri, requestId } = isJsonObject(message.params) ? message.params : ({} as JsonObject);
    const keep = (key: string) =>
      this.#standing.set(key, id === undefined ? message : { ...message, id: `${REPLAY} ${key}` });
    if (method === 'subscriptions/listen') return void this.#standing.set(`listen ${id}`, message);
    if (id !== undefined) this.#pending.add(id);
    if (SETTINGS.includes(method)) keep(method);
    else if (method === 'resources/subscribe') keep(`subscribe ${uri}`);
    else if (method === 'resources/unsubscribe') this.#standing.delete(`subscribe ${uri}`);
    else if (method === 'notifications/cancelled') {
      this.#pending.delete(requestId);
      this.#standing.delete(`listen ${requestId}`);
    }
  }

  /** A call that was under way is not sent again, since it may have done part of its work. */
  #recover(): void {
    this.#connect(true).catch((thrown: Error) => this.onerror?.(thrown));
    const error = { code: CONNECTION_CLOSED, message: "The server's page was closed or reloaded." };
    for (const id of [...this.#pending]) this.#receive({ jsonrpc: '2.0', id: id as number, error });
  }
}
