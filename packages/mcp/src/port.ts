import { isJsonObject } from '#base';
import type { JSONRPCMessage, Transport } from '@modelcontextprotocol/client';

/** Browsers do not report that a port's other end has closed, so the transport says so. */
const CLOSED = { jsonrpc: '2.0', method: 'notifications/blockwright/closed' } as const;

/**
 * The postMessage transport: plain JSON-RPC over a `MessagePort`. It serves either end, and fits
 * both generations of the official SDK. The port keeps messages that arrive before `start`.
 */
export class PortTransport implements Transport {
  onmessage?: (message: JSONRPCMessage) => void;
  onclose?: () => void;
  onerror?: (error: Error) => void;
  #closed = false;

  constructor(private readonly port: MessagePort) {}

  async start(): Promise<void> {
    this.port.addEventListener('close', () => this.#end());
    this.port.onmessage = ({ data }: MessageEvent<unknown>) => {
      if (!isJsonObject(data) || data.jsonrpc !== '2.0') {
        this.onerror?.(new Error('A message on the port was not JSON-RPC.'));
      } else if (data.method === CLOSED.method) this.#end();
      else this.onmessage?.(data as JSONRPCMessage);
    };
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if (this.#closed) throw new Error('The connection is closed.');
    // Through JSON, so that the other end gets just what it would get over a wire.
    this.port.postMessage(JSON.parse(JSON.stringify(message)));
  }

  async close(): Promise<void> {
    if (!this.#closed) this.port.postMessage(CLOSED);
    this.#end();
  }

  #end(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.port.close();
    this.onclose?.();
  }
}
