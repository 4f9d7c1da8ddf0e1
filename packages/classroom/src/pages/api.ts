/* A page's pass, and its requests to the server. */
import { MessageError, verbatim, type Message } from '#base';
import type { Given } from '../protocol.js';

const given: Given = JSON.parse(document.body.dataset.given!);
delete document.body.dataset.given;

const { locale, texts } = given;
const say = (key: keyof typeof texts) => verbatim(texts[key]);

/** It is kept with this entry of the history, which needs no storage and outlasts a reload. */
export const pass: string | undefined = given.pass ?? history.state?.pass;
history.replaceState({ pass }, '', `/${given.name}?lang=${locale}`);

export class ApiError extends MessageError {
  constructor(
    message: Message,
    /** 0 where the server itself gave no answer. */
    readonly status = 0,
    readonly retryAfter?: number,
  ) {
    super(message);
  }
}

/** A request with a body under this size goes on when its page has closed. */
const KEEPALIVE_LENGTH = 15_000;
/** The time for an answer, and more for each character on a slow line. */
const timeFor = (length: number) => 20_000 + length / 20;

interface Sending {
  method?: string;
  json?: unknown;
  signal?: AbortSignal;
}

/** @throws ApiError, or the reason of `signal`. */
export async function requestText(path: string, { method, json, signal }: Sending = {}) {
  if (!pass) throw new ApiError(say('noPass'), 401);
  const body = json === undefined ? undefined : JSON.stringify(json);
  let response: Response, text: string;
  try {
    response = await fetch(`/api/${path}`, {
      ...{ method, body, signal: signal ?? AbortSignal.timeout(timeFor(body?.length ?? 2e6)) },
      headers: {
        authorization: `Bearer ${pass}`,
        'content-type': 'application/json',
        'accept-language': locale,
      },
      keepalive: method === 'PUT' && body!.length < KEEPALIVE_LENGTH,
    });
    // `text()` would drop a CSV's byte order mark.
    text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(await response.arrayBuffer());
  } catch {
    signal?.throwIfAborted();
    throw new ApiError(say('offline'));
  }
  const { ok, status, headers } = response;
  if (ok) return text;
  // Anything else comes from a proxy in between.
  if (!text.startsWith('{"error":'))
    throw new ApiError(say('offline'), status === 413 ? status : 0);
  const wait = Number(headers.get('retry-after')) || undefined;
  throw new ApiError(verbatim(JSON.parse(text).error.message), status, wait);
}

export const request = async <T>(path: string, sending?: Sending): Promise<T> =>
  JSON.parse(await requestText(path, sending));

/** Whether the same request may well succeed soon. */
export const isPassing = (thrown: unknown): thrown is ApiError =>
  thrown instanceof ApiError && [0, 429, 503].includes(thrown.status);

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Tries again while the server restarts or is busy, for about ten seconds. */
export async function patiently<T>(attempt: () => Promise<T>): Promise<T> {
  for (let waited = 0; ;) {
    try {
      return await attempt();
    } catch (thrown) {
      if (!isPassing(thrown)) throw thrown;
      const seconds = thrown.retryAfter ?? 2;
      if ((waited += seconds) > 10) throw thrown;
      await pause(seconds * 1000);
    }
  }
}
