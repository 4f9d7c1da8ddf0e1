/* Whether an id_token is one platform's answer to one login, made just now. */
import { compactVerify, createRemoteJWKSet, decodeJwt, errors, type JWTPayload } from 'jose';
import { reasonOf, Refusal } from '../errors.js';
import { LIFETIMES } from '../keys.js';
import { say } from './messages.js';
import type { Platform } from './platforms.js';

/** In seconds, how far the LMS's clock may be behind ours, and ahead. */
const BEHIND = 15;
const AHEAD = 120;

const keySets = new Map<string, ReturnType<typeof createRemoteJWKSet>>();

/** A key that is not known has the set fetched again at once, as platforms rotate theirs. */
function keySetAt(url: string) {
  if (!keySets.has(url))
    keySets.set(url, createRemoteJWKSet(new URL(url), { cooldownDuration: 0 }));
  return keySets.get(url)!;
}

async function signedClaims(token: string, url: string): Promise<JWTPayload> {
  const keys = keySetAt(url);
  const verify = () => compactVerify(token, keys, { algorithms: ['RS256'] });
  try {
    await verify().catch((thrown) => {
      // An LMS may also put a new key under the name of an old one.
      if (!(thrown instanceof errors.JWSSignatureVerificationFailed)) throw thrown;
      return keys.reload().then(verify);
    });
    return decodeJwt(token);
  } catch (thrown) {
    const { code } = Object(thrown);
    if (/SIGNATURE|MATCHING_KEY/.test(code)) throw new Refusal(401, say('badSignature', { url }));
    if (/_JWS_|_JWT_|_ALG_/.test(code)) throw new Refusal(401, say('notToken'));
    throw new Refusal(502, say('noKeys', { url, reason: reasonOf(thrown) }));
  }
}

function faultOf(claims: JWTPayload, { issuer, client_id: client }: Platform, nonce: string) {
  const { iss, aud, azp, exp, iat, nbf = iat } = claims;
  if (iss !== issuer) return say('badIssuer', { found: String(iss), expected: issuer });
  const audiences = [aud].flat();
  const party = azp ?? (audiences.length === 1 ? client : undefined);
  if (!audiences.includes(client) || party !== client) {
    const found = [...new Set([...audiences, azp ?? []].flat())].join(', ');
    return say('badAudience', { found, expected: client });
  }
  if (claims.nonce !== nonce) return say('badNonce');
  if (typeof exp !== 'number') return say('badClaim', { claim: 'exp' });
  if (typeof iat !== 'number') return say('badClaim', { claim: 'iat' });
  const now = Math.round(Date.now() / 1000);
  if (exp < now - BEHIND) return say('expired', { seconds: now - exp });
  const ahead = Math.max(iat, Number(nbf)) - now;
  const isTimely = ahead <= AHEAD && now - iat <= LIFETIMES.login;
  return isTimely ? undefined : say('badTime', { seconds: ahead > 0 ? ahead : now - iat });
}

/** @throws Refusal */
export async function verifyToken(token: string, platform: Platform, nonce: string) {
  const claims = await signedClaims(token, platform.jwks_url);
  const fault = faultOf(claims, platform, nonce);
  if (fault) throw new Refusal(401, fault);
  return claims;
}
