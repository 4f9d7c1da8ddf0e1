import { MessageError, readUpTo } from '#base';
import { commonMessages as say } from './common-messages.js';

/** Fetches an element's `src`. What it throws has a message for the user. */
export async function fetchSource(
  url: string,
  { maxBytes, signal }: { maxBytes: number; signal?: AbortSignal },
): Promise<Uint8Array<ArrayBuffer>> {
  const unreachable = (cause: unknown): never => {
    throw signal?.aborted ? cause : new MessageError(say('fetchFailed', { url }), { cause });
  };
  const response = await fetch(url, { signal }).catch(unreachable);
  if (!response.ok) throw new MessageError(say('fetchRefused', { url, status: response.status }));
  const bytes = await readUpTo(response.body, maxBytes).catch(unreachable);
  if (bytes) return bytes;
  throw new MessageError(say('tooLarge', { url, megabytes: Math.floor(maxBytes / 1e6) }));
}

/** Hands out signals, each of which aborts the one before, so that only the latest work lands. */
export class Latest {
  #controller?: AbortController;

  begin(): AbortSignal {
    this.abort();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }

  abort(): void {
    this.#controller?.abort();
  }
}
