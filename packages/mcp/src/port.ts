import { isJsonObject, type JsonObject } from '#base';
import type { JSONRPCMessage, Transport } from '@modelcontextprotocol/client';
import { randomId } from './random-id.js';

/** Browsers do not report that a port's other end has closed, so the transport says so. */
const CLOSED = 'notifications/blockwright/closed';
/** A worker can be ended with no last word. It names a lock that it holds for as long as it lives. */
const ALIVE = 'notifications/blockwright/alive';

let workerLock: Promise<string | undefined> | undefined;

/** Locks need a secure context and an origin. Without them, only `close` is noticed. */
function holdLock(): Promise<string | undefined> {
  const name = `blockwright-${randomId()}`;
  return new Promise<string>((held, refused) => {
    navigator.locks.request(name, () => new Promise(() => held(name))).catch(refused);
  }).catch(() => undefined);
}

/**
 * The postMessage transport: plain JSON-RPC over a `MessagePort`. It serves either end, and fits
 * both generations of the official SDK. The port keeps messages that arrive before `start`.
 */
export class PortTransport implements Transport {
  onmessage?: (message: JSONRPCMessage) => void;
  onclose?: () => void;
  onerror?: (error: Error) => void;
  /**
   * Whether the other end went with its page or worker, and was not closed on purpose.
   *
   * @internal
   */
  lost = false;
  readonly #ended = new AbortController();
  /** @internal */
  readonly ended = this.#ended.signal;

  constructor(private readonly port: MessagePort) {}

  async start(): Promise<void> {
    this.port.addEventListener('close', () => this.#end(true));
    const leave = ({ persisted }: PageTransitionEvent) => persisted || this.#leave(true);
    globalThis.window?.addEventListener('pagehide', leave, { signal: this.ended });
    const lock = 'WorkerGlobalScope' in globalThis && (await (workerLock ??= holdLock()));
    if (lock) this.port.postMessage({ jsonrpc: '2.0', method: ALIVE, params: { lock } });
    this.port.onmessage = ({ data }: MessageEvent<unknown>) => {
      if (!isJsonObject(data) || data.jsonrpc !== '2.0') {
        return this.onerror?.(new Error('A message on the port was not JSON-RPC.'));
      }
      const params = data.params as JsonObject | undefined;
      if (data.method === CLOSED) this.#end(params?.lost === true);
      else if (data.method === ALIVE) this.#watchLock(String(params?.lock)).catch(() => {});
      else this.onmessage?.(data as JSONRPCMessage);
    };
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if (this.ended.aborted) throw new Error('The connection is closed.');
    // Through JSON, so that the other end gets just what it would get over a wire.
    this.port.postMessage(JSON.parse(JSON.stringify(message)));
  }

  async close(): Promise<void> {
    this.#leave(false);
  }

  #leave(lost: boolean): void {
    if (this.ended.aborted) return;
    this.port.postMessage({ jsonrpc: '2.0', method: CLOSED, params: { lost } });
    this.#end(false);
  }

  #end(lost: boolean): void {
    if (this.ended.aborted) return;
    this.lost = lost;
    this.#ended.abort();
    this.port.close();
    this.onclose?.();
  }

  async #watchLock(lock: string): Promise<void> {
    // Another origin's lock is not seen from here, and would be granted at once.
    const { held } = await navigator.locks.query();
    if (!held?.some(({ name }) => name === lock)) return;
    await navigator.locks.request(lock, { signal: this.ended }, () => this.#end(true));
  }
}
