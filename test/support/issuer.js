// An OAuth authorization server on loopback. It stands in for a real one, and is as strict.
import { createHash, randomUUID } from 'node:crypto';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { loopback } from './loopback.js';

async function newKey() {
  const { publicKey, privateKey } = await generateKeyPair('ES256');
  return { privateKey, jwk: { ...(await exportJWK(publicKey)), kid: randomUUID() } };
}

/**
 * Starts an issuer until the test `t` ends. Its page has the links Allow and Deny, and signs in
 * whoever `user` is. A test may change `user`, `down`, `metadata`, `headers` and `clients`.
 */
export async function startIssuer(t, { path = '', document = 'oauth-authorization-server' } = {}) {
  let key = await newKey();
  const codes = new Map();
  const issuer = {
    user: 'ada',
    down: false,
    headers: {},
    /** The redirect URIs of each client, by its id. */
    clients: new Map(),
    /** What each live refresh token grants. */
    grants: new Map(),
    /** The claims that the next tokens from the token endpoint get besides. */
    claims: {},
    /** Withdraws the key, and with it every access token. */
    rotate: async () => void (key = await newKey()),
    mint: (claims, header) =>
      new SignJWT({ iss: issuer.url, sub: issuer.user, exp: Date.now() / 1000 + 600, ...claims })
        .setProtectedHeader({ alg: 'ES256', typ: 'at+jwt', kid: key.jwk.kid, ...header })
        .sign(key.privateKey),
    /** Chooses Allow as a person would, and gives the query that the client is sent back with. */
    async allow(authorizationUrl) {
      const page = await (await fetch(authorizationUrl)).text();
      return new URL(/href="([^"]+)">Allow/.exec(page)[1]).searchParams;
    },
  };

  function authorize(query, response) {
    const { client_id, redirect_uri, state, code_challenge_method } = query;
    response.setHeader('content-type', 'text/html');
    if (!issuer.clients.get(client_id)?.includes(redirect_uri) || code_challenge_method !== 'S256')
      return void response.writeHead(400).end('The client or its redirect is unknown.');
    const code = randomUUID();
    codes.set(code, { ...query, sub: issuer.user });
    const link = (label, answer) => {
      const back = new URLSearchParams({ ...answer, ...(state && { state }), iss: issuer.url });
      return `<a href="${redirect_uri}?${back}">${label}</a>`;
    };
    response.end(link('Allow', { code }) + link('Deny', { error: 'access_denied' }));
  }

  async function token(form, response) {
    const byCode = form.grant_type === 'authorization_code';
    const [from, id] = byCode ? [codes, form.code] : [issuer.grants, form.refresh_token];
    const grant = from.get(id);
    from.delete(id);
    const proof = createHash('sha256').update(`${form.code_verifier}`).digest('base64url');
    const same = ['client_id', 'resource', ...(byCode ? ['redirect_uri'] : [])];
    if (
      !grant ||
      same.some((name) => grant[name] !== form[name]) ||
      (byCode && grant.code_challenge !== proof)
    ) {
      response.statusCode = 400;
      return { error: 'invalid_grant' };
    }
    const { sub, scope, client_id, resource: aud } = grant;
    const refresh_token = randomUUID();
    issuer.grants.set(refresh_token, grant);
    const access_token = await issuer.mint({ sub, scope, client_id, aud, ...issuer.claims });
    return { token_type: 'Bearer', access_token, refresh_token, scope, expires_in: 600 };
  }

  const { url, requests } = await loopback(t, ({ url: target, method, body }, response) => {
    const { pathname, searchParams } = new URL(target, url);
    const form = Object.fromEntries(method === 'POST' ? new URLSearchParams(body) : searchParams);
    const cors = { 'access-control-allow-origin': '*', 'access-control-allow-headers': '*' };
    response.setHeaders(new Headers({ ...cors, ...issuer.headers }));
    if (issuer.down) return void response.writeHead(503).end();
    if (method === 'OPTIONS') return void response.writeHead(204).end();
    const wellKnown = `/.well-known/${document}`;
    if (pathname === (document.startsWith('openid') ? path + wellKnown : wellKnown + path))
      return issuer.metadata;
    if (pathname === '/keys') return { keys: [key.jwk] };
    if (pathname === '/authorize') return authorize(form, response);
    if (pathname === '/token') return token(form, response);
    if (pathname === '/revoke') return (issuer.grants.delete(form.token), {});
    if (pathname !== '/register') return void response.writeHead(404).end();
    const client = { ...JSON.parse(body), client_id: randomUUID() };
    issuer.clients.set(client.client_id, client.redirect_uris);
    response.statusCode = 201;
    return client;
  });
  const metadata = {
    issuer: url + path,
    jwks_uri: `${url}/keys`,
    authorization_endpoint: `${url}/authorize`,
    token_endpoint: `${url}/token`,
    registration_endpoint: `${url}/register`,
    revocation_endpoint: `${url}/revoke`,
    response_types_supported: ['code'],
    code_challenge_methods_supported: ['S256'],
    token_endpoint_auth_methods_supported: ['none'],
    authorization_response_iss_parameter_supported: true,
  };
  return Object.assign(issuer, { url: url + path, metadata, requests });
}
