import { toProtocolError } from '../errors.js';
import { Refusal } from '../middleware.js';

export const KEEP_ALIVE_MS = 15_000;
/** A client that has left this much unread is not reading, and is cut off. */
const MAX_BACKLOG_BYTES = 32 * 2 ** 20;

const encoder = new TextEncoder();

export function jsonResponse(body: unknown, status = 200, headers?: Record<string, string>) {
  return new Response(JSON.stringify(body), {
    status,
    headers: { 'content-type': 'application/json', ...headers },
  });
}

export function errorMessage(thrown: unknown, id: unknown = null) {
  const { code, message, data } = toProtocolError(thrown);
  return { jsonrpc: '2.0', id, error: { code, message, data } };
}

/** The response to a request that will not be served. */
export function errorResponse(thrown: unknown, id?: unknown): Response {
  const { status, headers } = thrown instanceof Refusal ? thrown : { status: 500, headers: {} };
  return jsonResponse(errorMessage(thrown, id), status, headers);
}

export const acceptsEvents = (request: Request) =>
  request.headers.get('accept')?.includes('text/event-stream') ?? false;

/** A response of server-sent events. `onEnd` is called once, whichever side ends it. */
export class EventStream {
  readonly response: Response;
  #controller?: ReadableStreamDefaultController<Uint8Array>;
  readonly #timer = setInterval(() => this.write(':'), KEEP_ALIVE_MS);

  constructor(private readonly onEnd?: () => void) {
    const body = new ReadableStream<Uint8Array>(
      { start: (controller) => void (this.#controller = controller), cancel: () => this.#end() },
      { highWaterMark: MAX_BACKLOG_BYTES, size: (chunk) => chunk.length },
    );
    this.response = new Response(body, {
      headers: {
        'content-type': 'text/event-stream',
        'cache-control': 'no-cache, no-transform',
        'x-accel-buffering': 'no',
      },
    });
  }

  write(event: string): void {
    if ((this.#controller?.desiredSize ?? 0) <= 0) this.close();
    this.#controller?.enqueue(encoder.encode(`${event}\n\n`));
  }

  send(message: unknown): void {
    this.write(`event: message\ndata: ${JSON.stringify(message)}`);
  }

  close(): void {
    this.#controller?.close();
    this.#end();
  }

  #end(): void {
    if (!this.#controller) return;
    this.#controller = undefined;
    clearInterval(this.#timer);
    this.onEnd?.();
  }
}

/** Counts the streams and sessions that clients hold open, and ends them when the handler closes. */
export class OpenConnections {
  readonly #closers = new Set<() => void>();

  constructor(private readonly limit: number) {}

  /** Throws if there is no room. Returns the function that gives the place back. */
  add(close: () => void): () => void {
    if (this.#closers.size >= this.limit) {
      throw new Refusal(`The server has ${this.limit} sessions open, its limit. Try again soon.`, {
        status: 503,
        headers: { 'retry-after': '5' },
      });
    }
    this.#closers.add(close);
    return () => void this.#closers.delete(close);
  }

  closeAll(): void {
    for (const close of this.#closers) close();
  }
}
