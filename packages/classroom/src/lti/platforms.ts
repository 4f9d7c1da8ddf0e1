import { isSecure } from '#base';
import { newKey, type Sql } from '../database/sql.js';
import { ClassroomError, Refusal } from '../errors.js';
import { say } from './messages.js';

/** One registration of the tool in an LMS. Hosted schools share an issuer, and differ by client. */
export interface Platform {
  id: string;
  issuer: string;
  client_id: string;
  /** Empty until the first launch, where Dynamic Registration named none. */
  deployments: string[];
  auth_url: string;
  token_url: string;
  /** Brightspace wants this in place of `token_url` as an assertion's audience. */
  token_audience: string | null;
  jwks_url: string;
}

export interface Registration {
  issuer: string;
  clientId: string;
  deployment: string[];
  authUrl?: string;
  tokenUrl?: string;
  tokenAudience?: string;
  jwksUrl?: string;
}

export const platformById = async (sql: Sql, id: string): Promise<Platform | undefined> =>
  (await sql<Platform>`select * from platforms where id = ${id}`)[0];

/** A login need not name its client. */
export async function platformOf(sql: Sql, issuer: string, client = ''): Promise<Platform> {
  const found = await sql<Platform>`
    select * from platforms where issuer = ${issuer} and ${client} in (client_id, '')`;
  if (found.length > 1) throw new Refusal(400, say('whichClient', { issuer, count: found.length }));
  if (found[0]) return found[0];
  const [near] = await sql<Platform>`
    select * from platforms where rtrim(issuer, '/') = rtrim(${issuer}, '/') and client_id = ${client}`;
  throw new Refusal(
    400,
    near
      ? say('nearly', { issuer, registered: near.issuer })
      : say('unknownPlatform', { issuer, client }),
  );
}

/** Undefined if it is there already. */
export async function addPlatform(sql: Sql, given: Registration): Promise<Platform | undefined> {
  const [added] = await sql<Platform>`
    insert into platforms values (${newKey()}, ${given.issuer}, ${given.clientId},
      ${given.deployment}, ${given.authUrl}, ${given.tokenUrl}, ${given.tokenAudience},
      ${given.jwksUrl})
    on conflict do nothing returning *`;
  return added;
}

/** Adds an LMS, or gives one that is there more deployments or other addresses. */
export async function register(sql: Sql, given: Registration): Promise<Platform> {
  const urls = [given.authUrl, given.tokenUrl, given.jwksUrl];
  const url = urls.find((each) => each !== undefined && !isSecure(each));
  if (url !== undefined) throw new ClassroomError(say('insecure', { url }));
  const [changed] = await sql<Platform>`
    update platforms set
      deployments = array(select distinct unnest(deployments || ${given.deployment}::text[])),
      auth_url = coalesce(${given.authUrl}, auth_url),
      token_url = coalesce(${given.tokenUrl}, token_url),
      token_audience = coalesce(${given.tokenAudience}, token_audience),
      jwks_url = coalesce(${given.jwksUrl}, jwks_url)
    where issuer = ${given.issuer} and client_id = ${given.clientId} returning *`;
  if (changed) return changed;
  if (urls.includes(undefined)) throw new ClassroomError(say('needsUrls'));
  return (await addPlatform(sql, given)) ?? register(sql, given);
}

export async function requireDeployment(sql: Sql, platform: Platform, found: string) {
  if (platform.deployments.includes(found)) return;
  const [taken] = await sql`
    update platforms set deployments = ${[found]}
    where id = ${platform.id} and deployments <@ ${[found]}::text[] returning id`;
  const { issuer, client_id: client } = platform;
  if (!taken) throw new Refusal(403, say('badDeployment', { found, issuer, client }));
}
