import '../jitless.js';
import { own, type Message } from '#base';
import { getOAuthProtectedResourceMetadataUrl } from '@modelcontextprotocol/server';
import type { JWTPayload } from 'jose';
import { JWTClaimValidationFailed, JWTExpired } from 'jose/errors';
import { jwtVerify } from 'jose/jwt/verify';
import type { Offer } from '../definition.js';
import { bearerTokenOf, callerOf, Refusal, type Caller, type Identity } from '../middleware.js';
import { IssuerKeys } from './issuer-keys.js';
import { say } from './messages.js';
import { checkAuth, spellingsOf, type AuthOptions } from './options.js';

export const METADATA_PATH = '/.well-known/oauth-protected-resource';

/** How far ahead of ours the issuer's clock may be. */
const CLOCK_SKEW_S = 60;

/** Says what is wrong, and repeats nothing of the token. */
function faultOf(thrown: unknown): Message {
  if (thrown instanceof JWTExpired) return say('expired');
  if (!(thrown instanceof JWTClaimValidationFailed)) return say('notSigned');
  const { claim } = thrown;
  if (claim === 'iss') return say('otherIssuer');
  if (claim === 'aud') return say('otherAudience');
  return claim === 'nbf' ? say('notYetValid') : say('lacksClaim', { claim });
}

const isText = (value: unknown): value is string => typeof value === 'string' && value !== '';

/** The part that MCP's specification gives a server in OAuth. */
export class ResourceServer {
  readonly keys: IssuerKeys;
  readonly metadataUrl: string;
  readonly #expected: { issuer: string[]; audience: string[] };

  constructor(readonly options: AuthOptions) {
    checkAuth(options);
    const { issuer, audience } = options;
    this.keys = new IssuerKeys(issuer);
    this.metadataUrl = getOAuthProtectedResourceMetadataUrl(new URL(audience));
    this.#expected = { issuer: spellingsOf(issuer), audience: spellingsOf(audience) };
  }

  /** RFC 9728's document. It is public, so any page may read it. */
  readonly metadata = async ({ method }: Request): Promise<Response> => {
    const { audience, scopes } = this.options;
    const headers = { 'access-control-allow-origin': '*', 'access-control-allow-headers': '*' };
    if (method !== 'GET' && method !== 'HEAD') {
      const status = method === 'OPTIONS' ? 204 : 405;
      return new Response(null, { status, headers: { ...headers, allow: 'GET, HEAD, OPTIONS' } });
    }
    const document = {
      resource: audience,
      authorization_servers: [await this.keys.spelling()],
      bearer_methods_supported: ['header'],
      scopes_supported: scopes?.length ? scopes : undefined,
    };
    return Response.json(document, { headers });
  };

  /** The sender of a request, with an identity in place of its token. Throws a `Refusal`. */
  async callerOf(request: Request): Promise<Caller> {
    const token = bearerTokenOf(request.headers);
    if (!token) throw this.#challenge(say('noToken'));
    const identity = await this.#identify(token);
    const headers = new Headers(request.headers);
    headers.delete('authorization');
    return { ...callerOf(request), headers, identity };
  }

  /** Throws a challenge that names every scope that these need, so that one step up is enough. */
  authorize({ identity }: Caller, offers: Offer[]): void {
    const { scopes = [], scopesFor } = this.options;
    const more = offers.flatMap((each) => [each.scopes ?? [], own(scopesFor, each.name) ?? []]);
    const needed = [...new Set([...scopes, ...more.flat()])];
    const lacking = needed.filter((scope) => !identity?.scopes.includes(scope));
    if (lacking.length === 0) return;
    const fault = say('lacksScopes', { scopes: lacking, count: lacking.length });
    throw this.#challenge(fault, 'insufficient_scope', needed);
  }

  async #identify(token: string): Promise<Identity> {
    const invalid = (fault: Message) => this.#challenge(fault, 'invalid_token');
    let claims: JWTPayload;
    try {
      const checks = { ...this.#expected, requiredClaims: ['exp'], clockTolerance: CLOCK_SKEW_S };
      claims = (await jwtVerify(token, this.keys.find, checks)).payload;
    } catch (thrown) {
      throw thrown instanceof Refusal ? thrown : invalid(faultOf(thrown));
    }
    if (claims.exp! * 1000 <= Date.now()) throw invalid(say('expired'));
    if (!isText(claims.sub)) throw invalid(say('lacksClaim', { claim: 'sub' }));
    if (claims.cnf) throw invalid(say('bound'));
    // RFC 9068 has `scope` and `client_id`. Some issuers write `scp`, and `azp` or `cid`.
    const granted = [claims.scope ?? claims.scp].flat().filter(isText);
    const scopes = new Set(granted.flatMap((each) => each.match(/\S+/g) ?? []));
    for (const scope of scopes) {
      for (const implied of own(this.options.impliedScopes, scope) ?? []) scopes.add(implied);
    }
    return {
      subject: claims.sub,
      issuer: claims.iss!,
      scopes: [...scopes],
      clientId: [claims.client_id, claims.azp, claims.cid].find(isText),
      claims,
    };
  }

  /** RFC 6750, section 3. A request that had no token is told of no error. */
  #challenge({ message }: Message, error?: string, scopes = this.options.scopes): Refusal {
    const details = Object.entries({
      error,
      error_description: error && message,
      scope: scopes?.join(' '),
      resource_metadata: this.metadataUrl,
    }).flatMap(([name, value]) => (value ? `${name}="${value.replace(/[^ !#-[\]-~]/g, '')}"` : []));
    return new Refusal(message, {
      status: error === 'insufficient_scope' ? 403 : 401,
      headers: { 'www-authenticate': `Bearer ${details.join(', ')}` },
    });
  }
}
