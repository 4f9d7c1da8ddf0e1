import '../jitless.js';
import {
  isInitializeRequest,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import { Refusal, signedInAs, type Caller } from '../middleware.js';
import { createProtocolServer } from '../protocol.js';
import { randomId } from '../random-id.js';
import type { BlockwrightServer } from '../server.js';
import { backgroundTimer, onAbort } from '../signals.js';
import { cancelledId, SESSION_HEADER } from './admission.js';
import type { OpenConnections } from './responses.js';

interface Session {
  /** Who opened it. For anyone else it does not exist. */
  owner: string;
  transport: WebStandardStreamableHTTPServerTransport;
  /** Whether the client holds its GET stream open, and so is still there. */
  listening?: boolean;
  timer?: ReturnType<typeof setTimeout>;
}

export const noSuchSession = () =>
  new Refusal('The session is unknown or has ended. Connect again.', { status: 404 });

/** Streamable HTTP with sessions, which a 2025 client needs to be asked questions or to subscribe. */
export class SessionHttp {
  readonly #sessions = new Map<string | null, Session>();

  constructor(
    private readonly server: BlockwrightServer,
    private readonly connections: OpenConnections,
    private readonly idleMs: number,
  ) {}

  /** Whether this is a request to begin a session, or one within a session. */
  claims(request: Request, message: unknown): boolean {
    return request.headers.has(SESSION_HEADER) || isInitializeRequest(message);
  }

  async fetch(request: Request, caller: Caller, message: unknown): Promise<Response> {
    const owner = signedInAs(caller);
    const session = isInitializeRequest(message)
      ? await this.#open(owner)
      : this.#sessions.get(request.headers.get(SESSION_HEADER));
    if (session?.owner !== owner) throw noSuchSession();
    const { transport } = session;
    this.#keep(session);
    const response = await transport.handleRequest(request, { parsedBody: message });
    if (transport.sessionId === undefined) await transport.close();

    // A cancelled request is never answered, so its stream would stay open.
    const cancelled = cancelledId(message);
    if (cancelled !== undefined) transport.closeSSEStream(cancelled);
    if (request.method === 'GET' && response.ok) {
      session.listening = true;
      onAbort(request.signal, () => (session.listening = false));
    }
    return response;
  }

  async #open(owner: string): Promise<Session> {
    const id = randomId();
    const transport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: () => id,
    });
    const session: Session = { owner, transport };
    const leave = this.connections.add(() => void transport.close());
    transport.onclose = () => {
      clearTimeout(session.timer);
      this.#sessions.delete(id);
      leave();
    };
    this.#sessions.set(id, session);
    const link = { era: 'legacy', lasting: true, transport: 'streamable-http' } as const;
    await createProtocolServer(this.server, link).connect(transport);
    return session;
  }

  #keep(session: Session): void {
    clearTimeout(session.timer);
    session.timer = backgroundTimer(
      () => (session.listening ? this.#keep(session) : void session.transport.close()),
      this.idleMs,
    );
  }
}
