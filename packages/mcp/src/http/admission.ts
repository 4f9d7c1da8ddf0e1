import { isJsonObject } from '#base';
import { admit } from '../dispatch.js';
import { signedInAs, type Caller } from '../middleware.js';
import { admitted } from '../protocol.js';
import type { Registry } from '../registry.js';

export const SESSION_HEADER = 'mcp-session-id';

/** The id of the request that a message cancels, if it is a cancellation. */
export function cancelledId(message: unknown): string | number | undefined {
  if (!isJsonObject(message) || message.method !== 'notifications/cancelled') return undefined;
  return isJsonObject(message.params) ? (message.params.requestId as string | number) : undefined;
}

/** Tells one client's request from another's with the same id. */
export const requestKey = (caller: Caller, session: string, id: unknown) =>
  JSON.stringify([signedInAs(caller), session, id]);

/** Runs middleware before a response has begun, so that a refusal can set its status. */
export class Admission {
  /** The requests that are with the middleware, where no transport could cancel them yet. */
  readonly #pending = new Map<string, { cancelled: boolean }>();

  /** Throws if the request is refused. Resolves to false if it was cancelled meanwhile. */
  async enter(
    registry: Registry,
    request: Request,
    body: unknown,
    { caller, session }: { caller: Caller; session: string | null },
  ): Promise<boolean> {
    const id = isJsonObject(body) && 'method' in body ? body.id : undefined;
    const key = session !== null && id !== undefined ? requestKey(caller, session, id) : undefined;
    const state = { cancelled: false };
    if (key) this.#pending.set(key, state);
    try {
      for (const message of Array.isArray(body) && body.length > 0 ? body : [body]) {
        const { method, params } = isJsonObject(message) ? message : { method: null, params: null };
        const name = typeof method === 'string' ? method : request.method;
        await admit(registry, caller, name, isJsonObject(params) ? params : {});
      }
    } finally {
      if (key) this.#pending.delete(key);
    }
    const target = cancelledId(body);
    const victim =
      session !== null &&
      target !== undefined &&
      this.#pending.get(requestKey(caller, session, target));
    if (victim) victim.cancelled = true;
    admitted.set(request, caller);
    return !state.cancelled;
  }
}
