import { messageOf, readUpTo } from '#base';
import { raise, refuse } from '../python/errors.js';
import { dumps } from '../python/json.js';
import { asFloat, asText, Dict, isTruthy, typeName, type Value } from '../python/values.js';
import type { Host } from './host.js';

const MAX_TIMEOUT_SECONDS = 120;

/** A request as the sockets of a block give it. */
export interface RequestValues {
  method: string;
  url: Value;
  headers?: Value;
  body?: Value;
  timeout: Value;
}

interface PreparedRequest {
  url: URL;
  init: RequestInit;
  seconds: number;
}

export interface Reply {
  status: number;
  body: string;
}

function toHeaders(value: Value): Headers {
  const headers = new Headers();
  if (!isTruthy(value)) return headers;
  if (!(value instanceof Dict))
    raise('TypeError', `headers must be a dict, not ${typeName(value)}`, '');
  for (const [key, item] of value) {
    const [name, text] = [asText(key), asText(item)];
    try {
      headers.append(name, text);
    } catch {
      raise('HTTPError', `The header “${name}” has a character that headers cannot carry.`, '');
    }
  }
  return headers;
}

export function prepareRequest(values: RequestValues): PreparedRequest {
  const { method, body = null } = values;
  const address = asText(values.url);
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
    raise('HTTPError', `“${address}” is not a web address.`, 'It should start with https://.');
  }
  const seconds = asFloat(values.timeout);
  if (!(seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS)) {
    refuse(`The timeout must be above 0 and at most ${MAX_TIMEOUT_SECONDS} seconds.`);
  }
  if (method === 'GET' && body !== null) refuse('A GET request cannot have a body. Use POST.');

  const headers = toHeaders(values.headers ?? null);
  const isJson = body !== null && typeof body !== 'string';
  if (isJson && !headers.has('content-type')) headers.set('content-type', 'application/json');
  const text = isJson ? dumps(body) : body;
  const init = {
    method,
    headers: Object.fromEntries(headers as unknown as Iterable<[string, string]>),
    // As bytes, a text body gets no content type that the learner did not ask for.
    body: text === null ? undefined : new TextEncoder().encode(text),
  };
  return { url: new URL(address), init, seconds };
}

function decodeBody(bytes: Uint8Array, contentType: string | null): string {
  const [, charset] = /charset="?([\w-]+)/i.exec(contentType ?? '') ?? [];
  try {
    return new TextDecoder(charset).decode(bytes);
  } catch {
    return new TextDecoder().decode(bytes);
  }
}

export async function sendRequest(
  { url, init, seconds }: PreparedRequest,
  fetch: NonNullable<Host['fetch']>,
  cancelled: AbortSignal,
  maxBytes: number,
): Promise<Reply> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), seconds * 1000);
  let response: Response;
  let bytes: Uint8Array | undefined;
  try {
    response = await fetch(url.href, {
      ...init,
      signal: AbortSignal.any([cancelled, timeout.signal]),
    });
    bytes = await readUpTo(response.body, maxBytes);
  } catch (thrown) {
    if (!timeout.signal.aborted) raise('HTTPError', messageOf(thrown), '');
    raise('HTTPError', `${url.host} did not answer within ${seconds} seconds.`);
  } finally {
    clearTimeout(timer);
  }
  if (!bytes)
    refuse(
      `The answer from ${url.host} is over ${maxBytes.toLocaleString('en')} bytes, the limit.`,
    );
  return { status: response.status, body: decodeBody(bytes, response.headers.get('content-type')) };
}
