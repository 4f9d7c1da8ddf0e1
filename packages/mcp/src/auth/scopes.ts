import { isJsonObject } from '#base';
import type { Offer } from '../definition.js';
import { Refusal, type Caller } from '../middleware.js';
import type { Registry } from '../registry.js';
import { say } from './messages.js';
import type { ResourceServer } from './resource-server.js';

/** The tools, resources and prompts that a message would use. */
function offersIn(registry: Registry, message: unknown): Offer[] {
  if (!isJsonObject(message) || !isJsonObject(message.params)) return [];
  const { method, params } = message;
  const { resourceSubscriptions: uris } = Object(params.notifications);
  const used =
    method === 'subscriptions/listen' && Array.isArray(uris)
      ? uris.map((uri) => registry.targetOf('resources/subscribe', { uri }))
      : [typeof method === 'string' ? registry.targetOf(method, params) : undefined];
  return used.filter((each) => each !== undefined);
}

/** Throws unless the caller may use all that an HTTP request's body asks for. */
export function checkScopes(
  auth: ResourceServer | undefined,
  caller: Caller,
  registry: Registry,
  body: unknown,
): void {
  const offers = [body].flat().flatMap((message) => offersIn(registry, message));
  if (auth) return auth.authorize(caller, offers);
  // Forgetting to turn sign-in on must not open a tool to everyone.
  const closed = offers.find(({ scopes }) => scopes?.length);
  if (closed) throw new Refusal(say('noSignIn', { name: closed.name }).message);
}
