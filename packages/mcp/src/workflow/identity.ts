/* Tells one caller from another, and one input from another, without keeping either. */
import { isJsonObject, toBase64 } from '#base';
import { sha256 } from '@noble/hashes/sha2.js';
import { signedInAs, type Caller } from '../middleware.js';

/** A member such as `userId` or `email`. `{ role: 'teacher', name: 'Sam' }` has none, and could be anyone. */
const NAMES_SOMEONE = /^(sub|uu?id|_?id|e?mail|login|(user|account)(_?(id|name|email))?)$/i;
/** A member that says where such a name holds. */
const NAMES_A_REALM =
  /^(iss|issuer|provider|realm|tid|(tenant|org|organi[sz]ation|workspace|team|school|site)(_?id)?)$/i;

/** The same text for equal values, whatever the order of their keys. */
function spell(value: unknown, seen = new Map<object, string>()): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return 'function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (seen.has(value)) return seen.get(value)!;
  seen.set(value, 'cycle');
  const inner = (each: unknown) => spell(each, seen);
  let text: string;
  if ('toJSON' in value && typeof value.toJSON === 'function') text = inner(value.toJSON());
  else if (Symbol.iterator in value) text = `[${Array.from(value as Iterable<unknown>, inner)}]`;
  else {
    const members = Object.entries(value).filter(([, each]) => each !== undefined);
    text = `{${members.map(([key, each]) => `${inner(key)}:${inner(each)}`).sort()}}`;
  }
  seen.set(value, text);
  return text;
}

export const digestOf = (value: unknown): string =>
  toBase64(sha256(new TextEncoder().encode(spell(value))).subarray(0, 18));

/** The person in what middleware found out, in a form that outlasts their token. */
function personIn(found: unknown, depth = 0): unknown {
  if (['string', 'number', 'bigint'].includes(typeof found))
    return found === '' ? undefined : found;
  if (!isJsonObject(found) || depth > 2) return undefined;
  const named = (pattern: RegExp) =>
    Object.entries(found)
      .filter(([key]) => pattern.test(key))
      .map(([key, each]) => [key, personIn(each, depth + 1)])
      .filter(([, each]) => each !== undefined);
  const names = named(found.sub ? /^sub$/ : NAMES_SOMEONE);
  return names.length > 0 ? Object.fromEntries([...names, ...named(NAMES_A_REALM)]) : undefined;
}

/**
 * Whose idempotency keys a call uses. What a caller merely says of itself counts only when there is
 * nothing better, so it never opens the keys of one who has credentials.
 */
export function ownerOf(caller: Caller): string {
  if (caller.identity) return digestOf({ signedIn: signedInAs(caller) });
  const { locals, headers, userContext } = caller;
  const person = personIn(locals.auth) ?? personIn(locals.user) ?? personIn(locals.userId);
  if (person !== undefined) return digestOf({ person });
  const bearer = headers.get('authorization')?.replace(/^Bearer +/i, '');
  const credentials = bearer ?? headers.get('x-api-key') ?? undefined;
  const claimed = userContext?.userId ?? userContext?.email;
  return digestOf(credentials ? { credentials } : { auth: locals.auth, claimed });
}
