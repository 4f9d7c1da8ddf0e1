import { isSecure, MessageError } from '#base';
import type { ServerDefinition } from '../definition.js';
import { say } from './messages.js';

/** Makes a server an OAuth resource server, which takes only its issuer's JWTs. */
export interface AuthOptions {
  /** The URL of the authorization server. Its keys are found through its metadata. */
  issuer: string;
  /** This server's public URL, such as `https://tools.example/mcp`. A token's `aud` must hold it. */
  audience: string;
  /** What every request needs, and so what clients ask for at first. */
  scopes?: readonly string[];
  /** What a tool, resource or prompt needs besides its own `scopes`, by its name. */
  scopesFor?: Record<string, readonly string[]>;
  /** The narrower scopes that a broad one includes, such as `{ write: ['read'] }`. */
  impliedScopes?: Record<string, readonly string[]>;
}

const KNOWN = ['issuer', 'audience', 'scopes', 'scopesFor', 'impliedScopes'];

/** RFC 6749, section 3.3. */
export const SCOPE = /^[!#-[\]-~]+$/;

/** Issuers, clients and people all disagree on whether a URL ends in a slash. */
export function spellingsOf(address: string): string[] {
  const bare = [address, new URL(address).href].map((each) => each.replace(/\/$/, ''));
  return bare.flatMap((each) => [each, `${each}/`]);
}

/** Throws at the first fault, since a slip here could leave a tool open. */
export function checkAuth(options: AuthOptions): void {
  const name = Object.keys(options).find((key) => !KNOWN.includes(key));
  if (name) throw new MessageError(say('unknownOption', { name, known: KNOWN }));
  for (const role of ['issuer', 'audience'] as const) {
    const address = options[role];
    if (isSecure(address) && !/[?#\s"\\]/.test(address)) continue;
    throw new MessageError(say('badAddress', { role }));
  }
  const lists = (['scopesFor', 'impliedScopes'] as const).flatMap((table) =>
    Object.entries(options[table] ?? {}).map(([key, list]) => [`${table}.${key}`, list] as const),
  );
  for (const [place, list] of [['scopes', options.scopes ?? []] as const, ...lists]) {
    const isScope = (each: unknown) => typeof each === 'string' && SCOPE.test(each);
    if (Array.isArray(list) && list.every(isScope)) continue;
    throw new MessageError(say('badScopes', { place: `auth.${place}` }));
  }
}

/** Throws if `scopesFor` names something that none of these servers offers. */
export function checkNames({ scopesFor = {} }: AuthOptions, served: ServerDefinition[]): void {
  const known = served
    .flatMap(({ tools = [], resources = [], prompts = [] }) => [...tools, ...resources, ...prompts])
    .map(({ name }) => name);
  const name = Object.keys(scopesFor).find((each) => !known.includes(each));
  if (name !== undefined) throw new MessageError(say('nothingNamed', { name, known }));
}
