import { isJsonObject } from '#base';
import { legacyStatelessFallback } from '@modelcontextprotocol/server';
import { createProtocolServer } from './protocol.js';
import type { BlockwrightServer } from './server.js';

const SESSION = 'mcp-session-id';
const MAX_STREAMS = 1024;
const KEEP_ALIVE_MS = 15_000;

/**
 * Streamable HTTP for clients of 2025 and before, without sessions. Such a client cancels in a
 * separate request that holds only an id, and every client counts its ids from 0. So each is
 * handed a session id with no state behind it, and a cancellation must match on both.
 */
export class LegacyHttp {
  readonly #running = new Map<string, AbortController>();
  readonly #streams = new Set<() => void>();

  constructor(private readonly server: BlockwrightServer) {}

  async fetch(request: Request, message: unknown): Promise<Response> {
    if (request.method === 'GET') return this.#changeStream(request);
    if (request.method === 'DELETE') return new Response(null, { status: 204 });

    const { id, method, params } = isJsonObject(message)
      ? message
      : ({} as Record<string, unknown>);
    const session = request.headers.get(SESSION);
    const keyOf = (requestId: unknown) => JSON.stringify([session, requestId]);
    if (method === 'notifications/cancelled' && isJsonObject(params)) {
      this.#running.get(keyOf(params.requestId))?.abort(new Error('The call was cancelled.'));
    }

    const handle = legacyStatelessFallback(() => {
      const cancel = new AbortController();
      const server = createProtocolServer(() => this.server.registry, cancel.signal);
      if (session !== null && id !== undefined) {
        this.#running.set(keyOf(id), cancel);
        server.onclose = () => void this.#running.delete(keyOf(id));
      }
      return server;
    });
    const response = await handle(request, { parsedBody: message });
    if (method === 'initialize') response.headers.set(SESSION, crypto.randomUUID());
    return response;
  }

  close(): void {
    for (const end of this.#streams) end();
    for (const call of this.#running.values()) call.abort(new Error('The server has stopped.'));
  }

  /** The stream on which such a client hears that a list has changed. */
  #changeStream(request: Request): Response {
    if (!request.headers.get('accept')?.includes('text/event-stream')) {
      return new Response('This is an MCP server. Give this address to an MCP client.\n', {
        status: 406,
      });
    }
    if (this.#streams.size >= MAX_STREAMS)
      return new Response('Too many streams are open.\n', { status: 503 });
    let release: () => void;
    const stream = new ReadableStream<Uint8Array>({
      start: (controller) => {
        const send = (event: string) =>
          controller.enqueue(new TextEncoder().encode(`${event}\n\n`));
        const timer = setInterval(() => send(':'), KEEP_ALIVE_MS);
        const stopListening = this.server.onListChanged((list) => {
          send(
            `data: ${JSON.stringify({ jsonrpc: '2.0', method: `notifications/${list}/list_changed` })}`,
          );
        });
        const end = () => (release(), controller.close());
        release = () => {
          clearInterval(timer);
          stopListening();
          this.#streams.delete(end);
        };
        this.#streams.add(end);
        send(':');
      },
      cancel: () => release(),
    });
    return new Response(stream, {
      headers: { 'content-type': 'text/event-stream', 'cache-control': 'no-cache' },
    });
  }
}
