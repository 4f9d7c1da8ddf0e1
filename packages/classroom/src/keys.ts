/* The server's own keys. They are in the database, so that all replicas have the same. */
import { createHmac, randomBytes } from 'node:crypto';
import {
  calculateJwkThumbprint,
  exportJWK,
  generateKeyPair,
  importJWK,
  jwtVerify,
  SignJWT,
  type JWK,
  type JWTPayload,
} from 'jose';
import type { Sql } from './database/sql.js';

/** What a pass is for, and how many seconds it lasts. */
export const LIFETIMES = { login: 600, pick: 3600, visit: 12 * 3600 };
type Purpose = keyof typeof LIFETIMES;

async function newKeys() {
  const { privateKey } = await generateKeyPair('RS256', { extractable: true });
  const jwk = await exportJWK(privateKey);
  return {
    jwk: { ...jwk, kid: await calculateJwkThumbprint(jwk) },
    secret: randomBytes(32).toString('hex'),
  };
}

export class Keys {
  private constructor(
    private readonly jwk: JWK,
    private readonly privateKey: Awaited<ReturnType<typeof importJWK>>,
    private readonly secret: Uint8Array,
  ) {}

  static async load(sql: Sql): Promise<Keys> {
    const [stored] = await sql<{ value: string }>`select value from settings where name = 'keys'`;
    if (stored) {
      const { jwk, secret } = JSON.parse(stored.value) as { jwk: JWK; secret: string };
      return new Keys(jwk, await importJWK(jwk, 'RS256'), Buffer.from(secret, 'hex'));
    }
    const keys = JSON.stringify(await newKeys());
    await sql`insert into settings values ('keys', ${keys}) on conflict do nothing`;
    return Keys.load(sql);
  }

  get publicKeys(): { keys: JWK[] } {
    const { kty, n, e, kid } = this.jwk;
    return { keys: [{ kty, n, e, kid, alg: 'RS256', use: 'sig' }] };
  }

  /** A message to a platform. */
  sign(claims: JWTPayload): Promise<string> {
    return new SignJWT(claims)
      .setProtectedHeader({ alg: 'RS256', typ: 'JWT', kid: this.jwk.kid })
      .setIssuedAt()
      .setExpirationTime('5m')
      .sign(this.privateKey);
  }

  /** A pass that a browser carries, and only this server can make. */
  issue(purpose: Purpose, claims: object): Promise<string> {
    return new SignJWT({ ...claims })
      .setProtectedHeader({ alg: 'HS256' })
      .setAudience(purpose)
      .setExpirationTime(`${LIFETIMES[purpose]}s`)
      .sign(this.secret);
  }

  /** Undefined if it is not ours, is for something else or has expired. */
  read<Claims>(purpose: Purpose, pass: unknown): Promise<Claims | undefined> {
    return jwtVerify<Claims>(String(pass), this.secret, { audience: purpose }).then(
      ({ payload }) => payload,
      () => undefined,
    );
  }

  /** What only the browser that began a login has been told. */
  proofOf(nonce: string): string {
    return createHmac('sha256', this.secret).update(`proof ${nonce}`).digest('base64url');
  }
}
