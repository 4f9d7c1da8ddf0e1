import '../jitless.js';
import { isSpecType, type JSONRPCMessage, type Transport } from '@modelcontextprotocol/server';
import { Refusal, signedInAs, type Caller } from '../middleware.js';
import { createProtocolServer } from '../protocol.js';
import { randomId } from '../random-id.js';
import type { BlockwrightServer } from '../server.js';
import { onAbort } from '../signals.js';
import { EventStream, type OpenConnections } from './responses.js';
import { noSuchSession } from './sessions.js';

export const sseSessionOf = (request: Request) =>
  new URL(request.url).searchParams.get('sessionId');

/**
 * The HTTP+SSE transport of 2024: a stream for what the server says, and a POST for each message to
 * it. The SDK's version needs Node's own response object, so it cannot be part of a fetch handler.
 */
export class SseHttp {
  readonly #sessions = new Map<string | null, { transport: Transport; opener: Caller }>();

  constructor(
    private readonly server: BlockwrightServer,
    private readonly connections: OpenConnections,
  ) {}

  async open(request: Request, opener: Caller): Promise<Response> {
    const id = randomId();
    const leave = this.connections.add(() => stream.close());
    const stream: EventStream = new EventStream(() => {
      this.#sessions.delete(id);
      leave();
      transport.onclose?.();
    });
    const transport: Transport = {
      start: async () => {},
      send: async (message) => stream.send(message),
      close: async () => stream.close(),
    };
    this.#sessions.set(id, { transport, opener });
    const link = { era: 'legacy', lasting: true, transport: 'sse' } as const;
    await createProtocolServer(this.server, link).connect(transport);
    const base = new URL(request.url).pathname.replace(/\/sse\/?$/, '');
    stream.write(`event: endpoint\ndata: ${base}/messages?sessionId=${id}`);
    onAbort(request.signal, () => stream.close());
    return stream.response;
  }

  /** The caller that opened the stream which this request posts to. Throws if that was someone else. */
  openerOf(request: Request, sender: Caller): Caller {
    const { opener } = this.#sessionOf(request);
    if (signedInAs(opener) !== signedInAs(sender)) throw noSuchSession();
    return opener;
  }

  receive(request: Request, message: unknown): Response {
    if (!isSpecType.JSONRPCMessage(message)) {
      throw new Refusal('The request is not a JSON-RPC message.', { status: 400 });
    }
    this.#sessionOf(request).transport.onmessage?.(message as JSONRPCMessage, { request });
    return new Response(null, { status: 202 });
  }

  #sessionOf(request: Request) {
    const session = this.#sessions.get(sseSessionOf(request));
    if (!session) throw noSuchSession();
    return session;
  }
}
