import { defineMessages, readUpTo } from '#base';
import type * as z from 'zod/mini';
import { Refusal } from './errors.js';

/** docs/classroom-server.md states each of these. */
export const LIMITS = {
  /** A launch, or any other form. */
  formBytes: 256e3,
  /** One save, or the work of one check. */
  workBytes: 25e6,
  /** All that one learner has stored for one activity. */
  attemptBytes: 200e6,
  attemptWorks: 200,
  /** The bodies of the requests that one server is working on. */
  heldBytes: 500e6,
  modelBytes: 1e6,
  /** Each learner's, in a minute. */
  requests: 600,
  checks: 30,
};

const say = defineMessages('classroom.limits', {
  tooLarge: 'This is larger than {limit} MB, the most that the classroom takes.',
  malformed: 'This request is not one that the classroom understands.',
  tooFast: 'That was too many at once. Wait a moment, and try again.',
  busy: 'The classroom is very busy. Wait a moment, and try again.',
});

export const tooLarge = (bytes: number) =>
  new Refusal(413, say('tooLarge', { limit: bytes / 1e6 }));
export const malformed = () => new Refusal(400, say('malformed'));
export const tooFast = (seconds: number) => new Refusal(429, say('tooFast'), seconds);
export const busy = () => new Refusal(503, say('busy'), 5);

export async function textIn(request: Request, maxBytes: number): Promise<string> {
  if (Number(request.headers.get('content-length')) > maxBytes) throw tooLarge(maxBytes);
  const bytes = await readUpTo(request.body, maxBytes).catch(() => Promise.reject(malformed()));
  if (!bytes) throw tooLarge(maxBytes);
  return new TextDecoder().decode(bytes);
}

export async function jsonIn<T>(request: Request, shape: z.ZodMiniType<T>, maxBytes: number) {
  const text = await textIn(request, maxBytes);
  try {
    return shape.parse(JSON.parse(text));
  } catch {
    throw malformed();
  }
}

export const formIn = async (request: Request) =>
  new URLSearchParams(await textIn(request, LIMITS.formBytes));

/** Counts by the minute and by the person. An address says nothing, as a whole school has one. */
export class Rate {
  readonly #counts = new Map<string, number>();
  #until = 0;

  constructor(private readonly limit: number) {}

  take(member: string): void {
    const now = Date.now();
    if (now >= this.#until) {
      this.#counts.clear();
      this.#until = now + 60_000;
    }
    const count = this.#counts.get(member) ?? 0;
    if (count >= this.limit) throw tooFast(Math.ceil((this.#until - now) / 1000));
    this.#counts.set(member, count + 1);
  }
}
