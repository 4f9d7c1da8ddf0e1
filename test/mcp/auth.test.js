import assert from 'node:assert/strict';
import { test } from 'node:test';
import { StreamableHTTPClientTransport, UnauthorizedError } from '@modelcontextprotocol/client';
import { SSEClientTransport } from '@modelcontextprotocol/sdk/client/sse.js';
import { StreamableHTTPClientTransport as OldHttp } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import {
  createApp,
  createHttpHandler,
  createServer,
  defineWorkflowServer,
  workflow,
} from 'blockwright/mcp';
import { Hono } from 'hono';
import { SignJWT, UnsecuredJWT } from 'jose';
import * as z from 'zod';
import { blockwright, startBlockwright } from '../support/cli.js';
import { serveGuarded } from '../support/guarded.js';
import { startIssuer } from '../support/issuer.js';
import { clientOf, clientOn, gate, post, serveHttp, textOf, WAYS } from './ways.js';

const offer = (name, mcp, run, step) =>
  workflow({ name, trigger: { mcp }, steps: [{ id: 'only', run, ...step }] });
let payments = 0;
const workflows = [
  offer('me', {}, ({ identity, headers, locals }) => ({ identity, locals, headers: [...headers] })),
  offer('erase', { scopes: ['write'] }, () => 'erased'),
  offer('diary', { scopes: ['write'], resource: { uri: 'notes://diary' } }, () => 'dear diary'),
  offer('tip', { scopes: ['write'], prompt: {} }, () => 'a tip'),
  offer('pay', {}, () => `payment ${++payments}`, { idempotencyKey: () => 'k' }),
  offer('ask', {}, async ({ ask }) => (await ask('Sure?', z.object({}))).action),
];
const calling = (name, more) => ({ method: 'tools/call', params: { name, ...more } });
const ENVELOPE = {
  'io.modelcontextprotocol/protocolVersion': '2026-07-28',
  'io.modelcontextprotocol/clientCapabilities': { elicitation: {} },
};
const postModern = (url, { method, params }, headers) =>
  post(
    url,
    { method, params: { ...params, _meta: { ...ENVELOPE, ...params._meta } } },
    {
      'mcp-protocol-version': '2026-07-28',
      'mcp-method': method,
      'mcp-name': params.name,
      ...headers,
    },
  );
const bearer = (token) => ({ authorization: `Bearer ${token}` });
const metadataOf = (url) => url.replace('/mcp', '/.well-known/oauth-protected-resource/mcp');

async function start(t, { auth, ...options } = {}, issuerOptions) {
  const issuer = await startIssuer(t, issuerOptions);
  const all = { workflows, ...options, auth: { scopes: ['read'], ...auth } };
  const url = await serveGuarded(t, issuer, all);
  const as = async (sub, claims) =>
    bearer(await issuer.mint({ sub, aud: url, scope: 'read', ...claims }));
  return { issuer, url, as };
}

function transportOf({ via, sdk }, url, options) {
  if (via === 'sse') return new SSEClientTransport(new URL(`${url}/sse`), options);
  return new (sdk === 1 ? OldHttp : StreamableHTTPClientTransport)(new URL(url), options);
}

/** The least that the official clients ask of an app that signs in. */
function oauthProvider() {
  const kept = {};
  const redirectUrl = 'http://127.0.0.1/back';
  const provider = { kept, redirectUrl, clientMetadata: { redirect_uris: [redirectUrl] } };
  for (const name of ['clientInformation', 'tokens', 'codeVerifier', 'discoveryState']) {
    provider[name] = () => kept[name];
    provider[`save${name[0].toUpperCase()}${name.slice(1)}`] = (value) => void (kept[name] = value);
  }
  return Object.assign(provider, { redirectToAuthorization: (url) => void (kept.url = url) });
}

for (const way of WAYS.filter(({ via }) => via !== 'port')) {
  test(`the official client signs in, and scopes hold: ${way.name}`, async (t) => {
    const middleware = [({ identity, locals }) => void (locals.seen = identity.subject)];
    const { issuer, url } = await start(t, { sessions: way.sessions, middleware });
    const authProvider = oauthProvider();
    async function finish(transport) {
      const back = await issuer.allow(authProvider.kept.url);
      await transport.finishAuth(way.sdk === 1 ? back.get('code') : back);
    }
    const first = transportOf(way, url, { authProvider });
    await assert.rejects(clientOn(t, first, way), /Unauthorized/);
    await finish(first);
    const transport = transportOf(way, url, { authProvider });
    const client = await clientOn(t, transport, way);

    const told = await client.use('me');
    const { identity, locals } = told.structuredContent;
    const { client_id: clientId } = authProvider.kept.clientInformation;
    assert.deepEqual(
      { ...identity, claims: identity.claims.aud, locals },
      {
        subject: 'ada',
        issuer: issuer.url,
        scopes: ['read'],
        clientId,
        claims: url,
        locals: { seen: 'ada' },
      },
    );
    assert.ok(!textOf(told).includes(authProvider.kept.tokens.access_token.split('.')[2]));

    if (way.sdk === 1) return assert.rejects(client.use('erase'), /403/);
    await assert.rejects(client.use('erase'), UnauthorizedError);
    await finish(transport);
    assert.equal(textOf(await client.use('erase')), 'erased');
  });
}

test('metadata is public at both addresses, and every route challenges', async (t) => {
  const origin = 'https://school.example';
  const { issuer, url, as } = await start(t, { allowedOrigins: [origin] });
  for (const address of [metadataOf(url), metadataOf(url).slice(0, -4)]) {
    const response = await fetch(address, { headers: { origin: 'https://any.example' } });
    assert.equal(response.headers.get('access-control-allow-origin'), '*');
    assert.deepEqual(await response.json(), {
      resource: url,
      authorization_servers: [issuer.url],
      bearer_methods_supported: ['header'],
      scopes_supported: ['read'],
    });
  }
  const query = `?access_token=${(await as('ada')).authorization.slice(7)}`;
  for (const route of ['POST ', 'GET ', 'DELETE ', 'GET /sse', 'POST /messages']) {
    const [method, path] = route.split(' ');
    const { status, headers } = await fetch(url + path + query, { method, headers: { origin } });
    assert.equal(status, 401, route);
    assert.equal(
      headers.get('www-authenticate'),
      `Bearer scope="read", resource_metadata="${metadataOf(url)}"`,
    );
    assert.match(headers.get('access-control-expose-headers'), /www-authenticate/);
    assert.equal((await fetch(url + path, { method: 'OPTIONS', headers: { origin } })).status, 204);
  }
});

test('expired, foreign and forged tokens are refused, each with its reason', async (t) => {
  const { issuer, url, as } = await start(t);
  const other = await startIssuer(t);
  const now = Date.now() / 1000;
  const claims = { iss: issuer.url, aud: url, sub: 'ada', exp: now + 60, scope: 'read' };
  const shared = new SignJWT(claims).setProtectedHeader({ alg: 'HS256' });
  for (const [headers, reason] of [
    [await as('ada', { exp: now - 1 }), /expired/],
    [await as('ada', { exp: now - 3600 }), /expired/],
    [await as('ada', { exp: undefined }), /exp claim/],
    [await as('ada', { nbf: now + 3600 }), /not valid yet/],
    [await as('ada', { aud: `${url}2` }), /not issued for this server/],
    [await as('ada', { aud: undefined }), /not issued for this server/],
    [await as('ada', { iss: other.url }), /not from the issuer/],
    [await as('ada', { cnf: { jkt: 'x' } }), /bound to a key/],
    [await as(''), /sub claim/],
    [bearer(await other.mint(claims)), /not a JWT that the issuer has signed/],
    [bearer(new UnsecuredJWT(claims).encode()), /not a JWT/],
    [bearer(await shared.sign(new Uint8Array(32))), /not a JWT/],
    [bearer('opaque'), /not a JWT/],
  ]) {
    const response = await post(url, calling('me'), headers);
    assert.equal(response.status, 401, `${reason}`);
    assert.match(response.headers.get('www-authenticate'), /^Bearer error="invalid_token"/);
    assert.match(response.headers.get('www-authenticate'), reason);
  }
  for (const good of [
    { aud: ['x', `${url}/`] },
    { nbf: now + 20 },
    { scope: undefined, scp: ['read'] },
  ])
    assert.equal((await post(url, calling('me'), await as('ada', good))).status, 200);
});

test('scopes guard every use of a tool, a resource and a prompt', async (t) => {
  const auth = {
    scopesFor: { tip: ['extra'] },
    impliedScopes: { admin: ['write'], write: ['read'] },
  };
  const { url, as } = await start(t, { auth });
  const reader = await as('ada');
  const uri = 'notes://diary';
  const batch = ['me', 'erase'].map((name, id) => ({ jsonrpc: '2.0', id, ...calling(name) }));
  const ref = { type: 'ref/prompt', name: 'tip' };
  for (const [body, scope] of [
    [calling('erase'), 'read write'],
    [JSON.stringify(batch), 'read write'],
    [{ method: 'resources/read', params: { uri } }, 'read write'],
    [{ method: 'resources/subscribe', params: { uri } }, 'read write'],
    [
      {
        method: 'subscriptions/listen',
        params: { notifications: { resourceSubscriptions: [uri] } },
      },
      'read write',
    ],
    [{ method: 'prompts/get', params: { name: 'tip' } }, 'read write extra'],
    [{ method: 'completion/complete', params: { ref } }, 'read write extra'],
  ]) {
    const { status, headers } = await post(url, body, reader);
    assert.equal(status, 403);
    assert.match(
      headers.get('www-authenticate'),
      RegExp(`"insufficient_scope".* scope="${scope}"`),
    );
  }
  assert.equal(
    (await post(url, { method: 'tools/list' }, await as('ada', { scope: '' }))).status,
    403,
  );
  assert.equal(
    (await post(url, calling('erase'), await as('ada', { scope: 'admin' }))).status,
    200,
  );
});

test('without sign-in, what needs scopes is closed over HTTP and open on a port', async (t) => {
  const server = createServer(defineWorkflowServer(workflows));
  const response = await post(await serveHttp(t, server), calling('erase'));
  assert.equal(response.status, 403);
  assert.match((await response.json()).error.message, /--auth-issuer/);
  assert.equal(textOf(await (await clientOf(t, server)).use('erase')), 'erased');
});

test('keys, sessions and questions belong to a person, through all their tokens', async (t) => {
  const { url, as } = await start(t, { sessions: true });
  const [ada, later, bob] = [await as('ada'), await as('ada', { jti: '2' }), await as('bob')];
  const resultOf = async (pending) => (await (await pending).json()).result;
  const pay = async (headers) => textOf(await resultOf(post(url, calling('pay'), headers)));
  const paid = await pay(ada);
  assert.equal(await pay(later), paid);
  assert.notEqual(await pay(bob), paid);

  const { requestState, inputRequests } = await resultOf(postModern(url, calling('ask'), ada));
  const inputResponses = { [Object.keys(inputRequests)[0]]: { action: 'decline' } };
  const answer = (headers) =>
    postModern(url, calling('ask', { requestState, inputResponses }), headers);
  assert.match((await (await answer(bob)).json()).error.message, /unknown here/);
  assert.equal(textOf(await resultOf(answer(later))), 'decline');

  const [session, stream] = [{ via: 'http' }, { via: 'sse' }].map((way) =>
    transportOf(way, url, { requestInit: { headers: ada } }),
  );
  for (const transport of [session, stream])
    await clientOn(t, transport, { era: 'legacy', sdk: transport === stream ? 1 : 2 });
  const inSession = (headers) => ({ ...headers, 'mcp-session-id': session.sessionId });
  for (const method of ['GET', 'DELETE'])
    assert.equal((await fetch(url, { method, headers: inSession(bob) })).status, 404);
  assert.equal((await post(url, calling('me'), inSession(bob))).status, 404);
  assert.equal((await post(url, calling('me'), inSession(later))).status, 200);
  assert.equal((await post(stream._endpoint, { method: 'ping' }, bob)).status, 404);
  assert.equal((await post(stream._endpoint, { method: 'ping' }, later)).status, 202);
});

test('only its caller can cancel a call', async (t) => {
  const [started, end] = [gate(), gate()];
  const slow = offer('slow', {}, ({ signal }) => (started.open(signal), end));
  const { url, as } = await start(t, { workflows: [slow] });
  const from = async (name) => ({ ...(await as(name)), 'mcp-session-id': 'same' });
  const running = post(
    url,
    calling('slow', { _meta: { 'blockwright/cancel': 'c' } }),
    await from('ada'),
  );
  const signal = await started;
  const cancel = async (name, method, params) =>
    post(url, { id: undefined, method: `notifications/${method}`, params }, await from(name));
  await cancel('bob', 'cancelled', { requestId: 1 });
  await cancel('bob', 'blockwright/cancel', { token: 'c' });
  assert.equal(signal.aborted, false);
  await cancel('ada', 'cancelled', { requestId: 1 });
  assert.equal(signal.aborted, true);
  await running;
});

test('an outage is not a bad token, and keys are followed as they change', async (t) => {
  const logged = t.mock.method(console, 'error', () => {});
  const { issuer, url, as } = await start(
    t,
    {},
    { path: '/realm', document: 'openid-configuration' },
  );
  let now = Date.now();
  t.mock.method(Date, 'now', () => now);
  const statusAfter = async (seconds, headers) => {
    now += seconds * 1000;
    return (await post(url, calling('me'), headers)).status;
  };
  const lasting = () => as('ada', { exp: Date.now() / 1000 + 10 * 86_400 });
  const old = await lasting();
  issuer.down = true;
  assert.equal(await statusAfter(0, old), 503);
  assert.equal(await statusAfter(2, old), 503);
  assert.equal(logged.mock.callCount(), 1);
  assert.match(logged.mock.calls[0].arguments[0], /cannot be fetched.*HTTP 503/);
  issuer.down = false;
  assert.equal(await statusAfter(2, old), 200);
  const asked = issuer.requests.length;
  assert.equal(await statusAfter(2, old), 200);
  assert.equal(issuer.requests.length, asked);

  await issuer.rotate();
  const fresh = await lasting();
  issuer.down = true;
  assert.equal(await statusAfter(3600, old), 200);
  assert.equal(await statusAfter(2, fresh), 503);
  assert.equal(await statusAfter(86_400, old), 503);
  issuer.down = false;
  assert.equal(await statusAfter(2, fresh), 200);
  assert.equal(await statusAfter(2, old), 401);
  await issuer.rotate();
  assert.equal(await statusAfter(601, fresh), 401);
});

test('mounted in Hono, it answers at its public name, and spells the issuer as that does', async (t) => {
  const issuer = await startIssuer(t);
  issuer.metadata.issuer += '/';
  const audience = 'https://tools.example/mcp';
  const hono = new Hono();
  createApp({ workflows, auth: { issuer: issuer.url, audience } }).mount(hono);
  const { authorization_servers } = await (await hono.request(metadataOf(audience))).json();
  assert.deepEqual(authorization_servers, [`${issuer.url}/`]);
  assert.equal((await hono.request(audience, { method: 'POST' })).status, 401);
});

test('a slip in the options is an error', () => {
  const good = { issuer: 'https://id.example', audience: 'https://tools.example/mcp' };
  const server = createServer(defineWorkflowServer(workflows));
  for (const [slip, message] of [
    [{ issuer: 'http://id.example' }, /issuer must be a URL/],
    [{ audience: 'tools.example' }, /audience must be a URL/],
    [{ audience: undefined }, /audience must be a URL/],
    [{ scope: ['read'] }, /auth.scope is not one of/],
    [{ scopes: 'read' }, /auth.scopes must be a list/],
    [{ scopesFor: { erase: ['a b'] } }, /auth.scopesFor.erase must be a list/],
    [{ scopesFor: { erasee: ['write'] } }, /“erasee”, but no tool/],
  ]) {
    assert.throws(() => createApp({ workflows, auth: { ...good, ...slip } }), message);
    assert.throws(() => createHttpHandler(server, { auth: { ...good, ...slip } }), message);
  }
  assert.throws(() => offer('x', { scopes: 'write' }, () => 1), /scopes must be a list/);
});

test('serve puts a block project behind an issuer, with scopes for its tools', async (t) => {
  const issuer = await startIssuer(t);
  const aud = 'https://tools.example/mcp';
  const serve = ['serve', 'stories/greeter.json', '--port', '0', '--auth-issuer', issuer.url];
  const flags = ['--auth-audience', aud, '--auth-scope', 'read', '--auth-scope', 'greet=a,b'];
  const [served, half] = await Promise.all([
    startBlockwright(t, [...serve, ...flags]),
    blockwright(serve),
  ]);
  assert.equal(half.code, 2);
  assert.match(half.stderr, /needs both/);
  const greet = async (scope) =>
    post(
      served.url,
      calling('greet', { arguments: { name: 'Ada' } }),
      bearer(await issuer.mint({ aud, scope })),
    );
  assert.equal((await post(served.url, calling('greet'))).status, 401);
  assert.match((await greet('read a')).headers.get('www-authenticate'), /scope="read a b"/);
  assert.match(textOf((await (await greet('read a b')).json()).result), /Ada/);
  assert.doesNotMatch(served.stderr, /warning|eyJ/);
});
