import { isJsonObject, isSecure, MessageError, messageOf, readUpTo } from '#base';
import type { JSONWebKeySet, JWTVerifyGetKey } from 'jose';
import { JWKSNoMatchingKey } from 'jose/errors';
import { createLocalJWKSet } from 'jose/jwks/local';
import { Refusal } from '../middleware.js';
import { say } from './messages.js';
import { spellingsOf } from './options.js';

/** How long a key that the issuer has withdrawn may still be trusted. */
const FRESH_MS = 600_000;
/** How long the last keys serve while the issuer is down, and how often it is tried meanwhile. */
const STALE_MS = 86_400_000;
const RETRY_MS = 30_000;
/** Anyone can send a token that names an unknown key, so fetches are at least this far apart. */
const SPACING_MS = 1000;
const TIMEOUT_MS = 5000;
const MAX_BYTES = 2 ** 20;

/** Nothing, if the server says that there is no such document. */
async function fetchJson(url: string): Promise<unknown> {
  try {
    const response = await fetch(url, {
      headers: { accept: 'application/json' },
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const bytes = await readUpTo(response.body, MAX_BYTES);
    if (response.status >= 500 || response.status === 429) throw Error(`HTTP ${response.status}`);
    if (!response.ok) return undefined;
    return await new Response(bytes).json().catch(() => undefined);
  } catch (thrown) {
    const reason = messageOf((thrown as Error).cause ?? thrown).replace(/\.$/, '');
    throw new MessageError(say('noAnswer', { url, reason }));
  }
}

/** Looks where MCP's clients do, in the same order. */
async function discover(issuer: string): Promise<{ named: string; keysUrl: string }> {
  const { origin, pathname } = new URL(issuer);
  const path = pathname.replace(/\/$/, '');
  const urls = new Set([
    `${origin}/.well-known/oauth-authorization-server${path}`,
    `${origin}/.well-known/openid-configuration${path}`,
    `${origin}${path}/.well-known/openid-configuration`,
  ]);
  let fault = say('noMetadata', { urls: [...urls] });
  for (const url of urls) {
    const metadata = await fetchJson(url);
    if (!isJsonObject(metadata) || typeof metadata.issuer !== 'string') continue;
    const named = metadata.issuer;
    if (!spellingsOf(issuer).includes(named)) fault = say('namesOther', { named });
    else if (isSecure(metadata.jwks_uri)) return { named, keysUrl: metadata.jwks_uri };
    else fault = say('noKeysUrl');
  }
  throw new MessageError(fault);
}

/**
 * An issuer's public keys. `jose` has a remote set too, but it forgets its keys when the issuer is
 * down, and refuses a new key while it waits to fetch again.
 */
export class IssuerKeys {
  #known?: { named: string; find: JWTVerifyGetKey; at: number };
  #tried = { at: -Infinity, failed: false };
  #fetching?: Promise<void>;

  constructor(private readonly issuer: string) {}

  get #isDue(): boolean {
    return Date.now() - this.#tried.at > (this.#tried.failed ? RETRY_MS : FRESH_MS);
  }

  /** The issuer's URL as it spells it itself, which clients hold it to. */
  async spelling(): Promise<string> {
    if (!this.#known && this.#isDue) await this.refresh();
    return this.#known?.named ?? this.issuer;
  }

  /** Throws a `Refusal` with 503 if only the issuer could tell, and it is down. */
  readonly find: JWTVerifyGetKey = async (...token) => {
    const isDue = this.#isDue;
    if (isDue) await this.refresh();
    if (this.#known && Date.now() - this.#known.at < STALE_MS) {
      try {
        return await this.#known.find(...token);
      } catch (thrown) {
        if (!(thrown instanceof JWKSNoMatchingKey)) throw thrown;
      }
    }
    if (!isDue) await this.refresh();
    if (this.#known && !this.#tried.failed) return this.#known.find(...token);
    throw new Refusal(say('issuerDown').message, { status: 503, headers: { 'retry-after': '5' } });
  };

  /** Never rejects. The start of an outage is logged, with its cause. */
  refresh(): Promise<void> {
    return (this.#fetching ??= this.#fetch().finally(() => (this.#fetching = undefined)));
  }

  async #fetch(): Promise<void> {
    const { issuer } = this;
    const wait = Math.min(this.#tried.at + SPACING_MS - Date.now(), SPACING_MS);
    if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
    try {
      const { named, keysUrl } = await discover(issuer);
      const find = createLocalJWKSet((await fetchJson(keysUrl)) as JSONWebKeySet);
      this.#known = { named, find, at: Date.now() };
      this.#tried = { at: Date.now(), failed: false };
    } catch (thrown) {
      const reason = messageOf(thrown);
      if (!this.#tried.failed) console.error(say('noKeys', { issuer, reason }).message);
      this.#tried = { at: Date.now(), failed: true };
    }
  }
}
