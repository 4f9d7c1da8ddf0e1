/* Dynamic Registration: an administrator adds the tool to an LMS with a link that works once. */
import { createHash, randomBytes } from 'node:crypto';
import { Hono } from 'hono';
import * as z from 'zod/mini';
import type { Addressed, Context } from '../context.js';
import type { Sql } from '../database/sql.js';
import { Refusal } from '../errors.js';
import { registeredPage } from '../views/pages.js';
import { address, id, SPEC } from './claims.js';
import { say } from './messages.js';
import { addPlatform } from './platforms.js';
import { ask } from './request.js';
import { SCOPES } from './services.js';

export const INVITATION_DAYS = 7;
const TOOL = `${SPEC}lti-tool-configuration` as const;

const configurationShape = z.object({
  issuer: address,
  authorization_endpoint: address,
  token_endpoint: address,
  jwks_uri: address,
  registration_endpoint: address,
  authorization_server: z.catch(z.optional(id), undefined),
});
const answerShape = z.object({
  client_id: id,
  deployment_id: z.catch(z.optional(id), undefined),
  [TOOL]: z.catch(z.object({ deployment_id: z.optional(id) }), {}),
});

const ticketOf = (code: string) => `invitation-${createHash('sha256').update(code).digest('hex')}`;

export async function invite(sql: Sql, origin: string): Promise<string> {
  const code = randomBytes(18).toString('hex');
  await sql`
    insert into tickets values (${ticketOf(code)}, now() + make_interval(days => ${INVITATION_DAYS}))`;
  return `${origin}/lti/register/${code}`;
}

const describeTool = (origin: string) => ({
  application_type: 'web',
  response_types: ['id_token'],
  grant_types: ['client_credentials', 'implicit'],
  token_endpoint_auth_method: 'private_key_jwt',
  client_name: 'Blockwright',
  logo_uri: `${origin}/static/logo.svg`,
  initiate_login_uri: `${origin}/lti/login`,
  redirect_uris: [`${origin}/lti/launch`],
  jwks_uri: `${origin}/lti/jwks`,
  // Moodle puts a column's address in a launch only for a tool that may read columns.
  scope: [...Object.values(SCOPES), `${SPEC}lti-ags/scope/lineitem.readonly`].join(' '),
  [TOOL]: {
    domain: new URL(origin).host,
    target_link_uri: `${origin}/lti/launch`,
    description: 'Lessons with blocks, marked as learners work.',
    claims: ['iss', 'sub', 'name', 'given_name', 'family_name'],
    'https://canvas.instructure.com/lti/privacy_level': 'name_only',
    messages: [
      {
        type: 'LtiDeepLinkingRequest',
        target_link_uri: `${origin}/lti/launch`,
        placements: ['assignment_selection', 'link_selection', 'ContentArea'],
      },
    ],
  },
});

async function enrol(sql: Sql, origin: string, url: string, token: string | undefined) {
  const headers = {
    accept: 'application/json',
    ...(token !== undefined && { authorization: `Bearer ${token}` }),
  };
  const { data, error } = configurationShape.safeParse((await ask(url, { headers })).json());
  if (!data) {
    const name = String(error.issues[0]!.path[0] ?? 'issuer');
    throw new Refusal(400, say('badConfiguration', { url, name }));
  }
  // Otherwise whoever is invited could take the name of another school's LMS.
  const { issuer } = data;
  if (new URL(issuer).host !== new URL(url).host)
    throw new Refusal(400, say('foreignIssuer', { url, issuer }));
  const answer = await ask(data.registration_endpoint, {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify(describeTool(origin)),
  });
  const client = answerShape.safeParse(answer.json()).data;
  if (!client) throw new Refusal(502, say('noClientId'));
  const deployment = client[TOOL].deployment_id ?? client.deployment_id;
  const added = await addPlatform(sql, {
    issuer,
    clientId: client.client_id,
    deployment: deployment ? [deployment] : [],
    authUrl: data.authorization_endpoint,
    tokenUrl: data.token_endpoint,
    tokenAudience: data.authorization_server,
    jwksUrl: data.jwks_uri,
  });
  if (!added) throw new Refusal(409, say('registered', { issuer, client: client.client_id }));
  return added;
}

export const registration = ({ database: { sql } }: Context) =>
  new Hono<Addressed>().get('/register/:code', async (call) => {
    const ticket = ticketOf(call.req.param('code'));
    const { openid_configuration: url, registration_token: token } = call.req.query();
    if (!url) throw new Refusal(400, say('paste'));
    const [taken] = await sql<{ until: Date }>`
      delete from tickets where id = ${ticket} and until > now() returning until`;
    if (!taken) throw new Refusal(403, say('badInvitation'));
    try {
      const { issuer } = await enrol(sql, call.var.origin, url, token);
      return call.html(registeredPage(call.var.reader, issuer));
    } catch (thrown) {
      await sql`insert into tickets values (${ticket}, ${taken.until})`;
      throw thrown;
    }
  });
