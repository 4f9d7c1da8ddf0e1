import '../jitless.js';
import { isJsonObject } from '#base';
import { legacyStatelessFallback } from '@modelcontextprotocol/server';
import { Refusal, type Caller } from '../middleware.js';
import { createProtocolServer } from '../protocol.js';
import type { BlockwrightServer } from '../server.js';
import { onAbort } from '../signals.js';
import { cancelledId, requestKey, SESSION_HEADER } from './admission.js';
import { answerDirectly, type PlainCall } from './direct.js';
import { EventStream, type OpenConnections } from './responses.js';
import { tokenFor } from './token.js';

/**
 * Streamable HTTP for clients of 2025 and before, without sessions. Such a client cancels in a
 * separate request that holds only an id, and every client counts its ids from 0. So each is
 * handed a session id with no state behind it, and a cancellation must match on both.
 */
export class StatelessHttp {
  readonly #running = new Map<string, AbortController>();
  readonly #fallback = legacyStatelessFallback(() =>
    createProtocolServer(this.server, { era: 'legacy', transport: 'streamable-http' }),
  );

  constructor(
    private readonly server: BlockwrightServer,
    private readonly connections: OpenConnections,
  ) {}

  call(request: Request, caller: Caller, call: PlainCall): Promise<Response> {
    const session = request.headers.get(SESSION_HEADER);
    if (session === null) return answerDirectly(this.server, request, caller, call);
    const key = requestKey(caller, session, call.id);
    const cancel = new AbortController();
    this.#running.set(key, cancel);
    return answerDirectly(this.server, request, caller, call, cancel, () => {
      if (this.#running.get(key) === cancel) this.#running.delete(key);
    });
  }

  async fetch(request: Request, caller: Caller, message: unknown): Promise<Response> {
    if (request.method === 'GET') return this.#changeStream(request);
    if (request.method === 'DELETE') return new Response(null, { status: 204 });
    const [session, cancelled] = [request.headers.get(SESSION_HEADER), cancelledId(message)];
    if (session !== null && cancelled !== undefined)
      this.#running.get(requestKey(caller, session, cancelled))?.abort();
    const response = await this.#fallback(request, { parsedBody: message });
    if (isJsonObject(message) && message.method === 'initialize') {
      response.headers.set(SESSION_HEADER, tokenFor(message));
    }
    return response;
  }

  /** The stream on which such a client hears that a list has changed. */
  #changeStream(request: Request): Response {
    if (!request.headers.has(SESSION_HEADER)) {
      throw new Refusal('Begin with a POST. The older SSE transport is at /sse under this path.', {
        status: 405,
        headers: { allow: 'POST' },
      });
    }
    const leave = this.connections.add(() => stream.close());
    const stopListening = this.server.onChange((change) => {
      if (!('list' in change)) return;
      stream.send({ jsonrpc: '2.0', method: `notifications/${change.list}/list_changed` });
    });
    const stream: EventStream = new EventStream(() => (leave(), stopListening()));
    stream.write(':');
    onAbort(request.signal, () => stream.close());
    return stream.response;
  }
}
