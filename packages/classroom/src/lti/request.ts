import { isSecure, readUpTo, type Message } from '#base';
import { reasonOf, Refusal } from '../errors.js';
import { label } from './claims.js';
import { say } from './messages.js';

export const REQUEST_MS = 8000;
const MAX_BYTES = 10e6;

/** An LMS could not be reached, or refused. */
export class PlatformError extends Refusal {
  constructor(
    message: Message,
    /** The status that it gave, if it answered. */
    readonly answered?: number,
  ) {
    super(502, message);
  }
}

/** What a status may mean, for when an LMS gives no reason. */
export type Causes = Partial<Record<number, Message>>;

/** A whole page is no reason, and nor is the `[]` with which Moodle refuses a score. */
const reasonIn = (body: string) =>
  /^\s*<|^\P{L}*$/u.test(body) ? '' : label.parse(body.replace(/\s+/g, ' '));

/**
 * Asks an LMS, and gives the JSON of its answer if that is any.
 *
 * @throws PlatformError
 */
export async function ask(url: string, init: RequestInit, causes: Causes = {}) {
  if (!isSecure(url)) throw new PlatformError(say('insecure', { url }), 400);
  const { host } = new URL(url);
  let response: Response, text: string;
  try {
    // A redirect would take a token somewhere that was never registered.
    const signal = AbortSignal.timeout(REQUEST_MS);
    response = await fetch(url, { ...init, redirect: 'manual', signal });
    text = new TextDecoder().decode(await readUpTo(response.body, MAX_BYTES));
  } catch (thrown) {
    throw new PlatformError(say('unreachable', { host, reason: reasonOf(thrown) }));
  }
  const { ok, status, headers } = response;
  if (!ok) {
    const said = reasonIn(text) || (causes[status] ?? '');
    throw new PlatformError(say('answered', { host, status, text: said }), status);
  }
  const json = (): unknown => {
    try {
      return JSON.parse(text);
    } catch {
      throw new PlatformError(say('notJson', { host }));
    }
  };
  return { json, headers };
}
