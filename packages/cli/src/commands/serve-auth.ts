/* What the --auth-* flags mean. */
import { own } from '#base';
import type { App, AuthOptions } from 'blockwright/mcp';
import { tell, UsageError } from '../output.js';
import { say } from './serve-messages.js';

export interface AuthFlags {
  authIssuer?: string;
  authAudience?: string;
  authScope?: { name?: string; scopes: string[] }[];
}

/** The flags over a module's `options.auth`. Addresses replace its own, and scopes add to them. */
export function authOf(flags: AuthFlags, given?: Partial<AuthOptions>): AuthOptions | undefined {
  const { authIssuer: issuer = given?.issuer, authAudience: audience = given?.audience } = flags;
  if ([issuer, audience, flags.authScope, given].every((each) => each === undefined)) return;
  if (!issuer || !audience) throw new UsageError(say('authPair'));
  const auth = { ...given, issuer, audience };
  for (const { name, scopes } of flags.authScope ?? []) {
    const more = (earlier: readonly string[] = []) => [earlier, scopes].flat();
    if (name === undefined) auth.scopes = more(auth.scopes);
    else auth.scopesFor = { ...auth.scopesFor, [name]: more(own(auth.scopesFor, name)) };
  }
  return auth;
}

/** Says where callers sign in, and what would stop them. */
export function reviewAuth({ auth, routes }: App): void {
  if (!auth) return;
  const { issuer, audience } = auth.options;
  tell(say('signInAt', { issuer, audience }));
  const base = new URL(audience).pathname.replace(/\/?$/, '/');
  for (const { path, method } of routes) {
    if (method !== 'ALL' || `${path}/`.startsWith(base)) continue;
    tell(say('outsideAudience', { path, audience }));
  }
  void auth.keys.refresh();
}
