// A stand-in for an LMS. It holds a tool to the rules of LTI 1.3, and to Moodle's where they are stricter.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { escapeText } from 'entities';
import { html } from 'hono/html';
import { createRemoteJWKSet, exportJWK, generateKeyPair, jwtVerify, SignJWT } from 'jose';
import { loopback } from '../support/loopback.js';

export const SPEC = 'https://purl.imsglobal.org/spec/';
export const claim = (name) => `${SPEC}lti/claim/${name}`;
export const role = (name) => `http://purl.imsglobal.org/vocab/lis/v2/${name}`;
export const LEARNER = role('membership#Learner');
export const TEACHER = role('membership#Instructor');

export async function newKey(kid = randomUUID()) {
  const { privateKey, publicKey } = await generateKeyPair('RS256');
  return { kid, privateKey, jwk: { ...(await exportJWK(publicKey)), kid, alg: 'RS256' } };
}

/** A course's page: the tool in a frame, beside LTI's platform storage. */
const coursePage = (login) =>
  html`<!doctype html>
    <html lang="en">
      <title>Course</title>
      <body style="margin: 0">
        <script>
          const held = new Map();
          window.heard = [];
          addEventListener('message', ({ data, source, origin }) => {
            heard.push(data.subject);
            if (data.subject === 'lti.put_data') held.set(origin + data.key, data.value);
            if (!/_data$/.test(data.subject)) return;
            const value = held.get(origin + data.key);
            source.postMessage({ ...data, subject: data.subject + '.response', value }, origin);
          });
        </script>
        <iframe
          allow="fullscreen"
          title="Tool"
          src="${login}"
          style="display: block; width: 100%; height: 100vh; border: 0"
        ></iframe>
      </body>
    </html>`;

/**
 * Starts one on `localhost`, which is another site than a tool on 127.0.0.1. A launch is
 * `{ user, name, roles, course, link, lesson }`, and `claims`, `key`, `storage`, `scopes`,
 * `meanwhile` or `hasSwitchedRole` to bend it.
 */
export async function startPlatform(t, tool) {
  const launches = new Map();
  const tokens = new Map();
  const students = new Set();
  const toolKeys = createRemoteJWKSet(new URL(`${tool}/lti/jwks`));
  const platform = {
    clientId: randomUUID(),
    deployment: '1',
    key: await newKey(),
    /** Each score that it took, with its `link`. */
    scores: [],
    /** By course. A course that has one is launched with the Names and Roles service. */
    rosters: {},
    picked: [],
    /** The users whose grades are locked. */
    locked: new Set(),
    /** A status that its services answer with, in place of working. */
    failWith: undefined,
    /** The same, for its results alone. */
    resultsFailWith: undefined,
    forgetTokens: () => tokens.clear(),
  };

  function claimsOf(launch, nonce) {
    const {
      user = 'ada',
      roles = [LEARNER],
      course = 'c1',
      lesson = 'greeter',
      link = lesson,
    } = launch;
    if (roles.includes(LEARNER) && !launch.hasSwitchedRole) students.add(user);
    const now = Math.floor(Date.now() / 1000);
    const resource = {
      [claim('message_type')]: 'LtiResourceLinkRequest',
      [claim('target_link_uri')]: `${tool}/lti/launch`,
      [claim('resource_link')]: { id: link, title: launch.title },
      [claim('custom')]: { lesson },
      [`${SPEC}lti-ags/claim/endpoint`]: {
        lineitem: `${platform.url}/columns/${link}?type_id=1`,
        scope: launch.scopes?.map((name) => `${SPEC}lti-ags/scope/${name}`),
      },
      [`${SPEC}lti-nrps/claim/namesroleservice`]: platform.rosters[course] && {
        context_memberships_url: `${platform.url}/members/${course}`,
      },
    };
    const picking = {
      [claim('message_type')]: 'LtiDeepLinkingRequest',
      [`${SPEC}lti-dl/claim/deep_linking_settings`]: {
        deep_link_return_url: `${platform.url}/picked`,
        accept_types: ['ltiResourceLink'],
        data: 'echo me',
      },
    };
    return {
      ...{ iss: platform.url, aud: platform.clientId, iat: now, exp: now + 60, nonce },
      ...{ sub: user, name: launch.name, email: `${user}@mail.invalid` },
      [claim('version')]: '1.3.0',
      [claim('deployment_id')]: platform.deployment,
      [claim('roles')]: roles,
      [claim('context')]: { id: course, title: `Course ${course}` },
      ...(launch.isPicking ? picking : resource),
      ...launch.claims,
    };
  }

  platform.loginUrl = (launch = {}, at = tool) => {
    const hint = randomUUID();
    launches.set(hint, launch);
    return `${at}/lti/login?${new URLSearchParams({
      ...{ iss: platform.url, client_id: platform.clientId, target_link_uri: `${tool}/lti/launch` },
      ...{ login_hint: launch.user ?? 'ada', lti_message_hint: hint },
      ...(launch.storage && { lti_storage_target: launch.storage }),
    })}`;
  };
  platform.courseUrl = (launch) =>
    `${platform.url}/course?${new URLSearchParams({ login: platform.loginUrl(launch) })}`;

  /** The form that answers an authorization request. Like Moodle, it answers each login once. */
  platform.authorize = async (url) => {
    const {
      state,
      nonce,
      lti_message_hint: hint,
      login_hint,
      ...rest
    } = Object.fromEntries(new URL(url).searchParams);
    const launch = launches.get(hint);
    assert.ok(launches.delete(hint), 'This login has been answered.');
    await launch.meanwhile?.();
    assert.equal(login_hint, launch.user ?? 'ada');
    assert.deepEqual(rest, {
      ...{ scope: 'openid', response_type: 'id_token', response_mode: 'form_post', prompt: 'none' },
      ...{ client_id: platform.clientId, redirect_uri: `${tool}/lti/launch` },
    });
    const { kid, privateKey, alg = 'RS256' } = launch.key ?? platform.key;
    const signing = new SignJWT(claimsOf(launch, nonce)).setProtectedHeader({ alg, kid });
    return { state, id_token: await signing.sign(privateKey) };
  };

  const fromTool = async (jwt, audience) =>
    (await jwtVerify(jwt, toolKeys, { issuer: platform.clientId, audience, maxTokenAge: 300 }))
      .payload;

  async function grant(form) {
    const { sub, jti } = await fromTool(form.get('client_assertion'), `${platform.url}/token`);
    assert.ok(sub === platform.clientId && jti && !tokens.has(jti));
    assert.equal(form.get('grant_type'), 'client_credentials');
    tokens.set(jti, form.get('scope'));
    return { access_token: jti, token_type: 'Bearer', expires_in: 3600 };
  }

  function takeScore(request, link) {
    const score = { ...JSON.parse(request.body), link };
    assert.equal(request.headers['content-type'], 'application/vnd.ims.lis.v1.score+json');
    assert.equal(score.gradingProgress, 'FullyGraded');
    if (!students.has(score.userId)) return 400;
    if (platform.locked.has(score.userId)) return 500;
    const last = platform.scores.findLast((it) => it.link === link && it.userId === score.userId);
    const secondOf = ({ timestamp }) => Math.floor(Date.parse(timestamp) / 1000);
    if (last && secondOf(last) >= secondOf(score)) return 409;
    platform.scores.push(score);
    return 200;
  }

  async function handle(request, response) {
    const url = new URL(request.url, platform.url);
    const [, route, name] = url.pathname.split('/');
    const form = new URLSearchParams(request.body);
    const page = (body) => void response.setHeader('content-type', 'text/html').end(String(body));
    const end = (status, body) => void response.writeHead(status).end(body);
    const bearer = request.headers.authorization?.slice('Bearer '.length);
    if (route === 'jwks') return { keys: [platform.key.jwk] };
    if (route === 'course') return page(coursePage(url.searchParams.get('login')));
    if (route === 'auth') {
      const fields = Object.entries(await platform.authorize(url));
      return page(
        html`<form method="post" action="${tool}/lti/launch">
            ${fields.map(([name, value]) => html`<input type="hidden" name="${name}" value="${value}" />`)}
          </form>
          <script>
            document.forms[0].submit();
          </script>`,
      );
    }
    if (route === 'picked') {
      platform.picked.push(await fromTool(form.get('JWT'), platform.url));
      return page('<p>Back in the course</p>');
    }
    if (platform.failWith) return end(platform.failWith);
    if (route === 'configuration' && bearer === 'registering')
      return {
        issuer: url.searchParams.get('issuer') ?? platform.url,
        ...{ authorization_endpoint: `${platform.url}/auth`, jwks_uri: `${platform.url}/jwks` },
        ...{
          token_endpoint: `${platform.url}/token`,
          registration_endpoint: `${platform.url}/tools`,
        },
      };
    if (route === 'tools' && bearer === 'registering') {
      platform.tool = JSON.parse(request.body);
      const deployment_id = platform.namesNoDeployment ? undefined : platform.deployment;
      return { client_id: platform.clientId, [`${SPEC}lti-tool-configuration`]: { deployment_id } };
    }
    if (route === 'token') return grant(form);
    const scope = tokens.get(bearer);
    if (/^\/columns\/[^/]+\/scores\?type_id=1$/.test(request.url))
      return scope === `${SPEC}lti-ags/scope/score`
        ? end(takeScore(request, name), '[]')
        : end(401);
    if (url.pathname.endsWith('/results') && scope === `${SPEC}lti-ags/scope/result.readonly`) {
      if (platform.resultsFailWith) return end(platform.resultsFailWith);
      const userId = url.searchParams.get('user_id');
      return [{ userId, resultScore: platform.markOf(userId, name), resultMaximum: 100 }];
    }
    if (route !== 'members') return end(404);
    if (scope !== `${SPEC}lti-nrps/scope/contextmembership.readonly`) return end(401);
    const from = Number(url.searchParams.get('from'));
    const members = platform.rosters[name].slice(from, from + 2);
    if (members[0])
      response.setHeader('link', `<${url.origin}${url.pathname}?from=${from + 2}>; rel="next"`);
    return { members: members.map((it) => ({ ...it, name: it.name && escapeText(it.name) })) };
  }

  const { port } = await loopback(t, (request, response) =>
    handle(request, response).catch(({ message }) => void response.writeHead(400).end(message)),
  );
  platform.url = `http://localhost:${port}`;
  platform.flags = Object.entries({
    ...{ issuer: platform.url, 'client-id': platform.clientId, deployment: platform.deployment },
    ...Object.fromEntries(
      ['auth', 'token', 'jwks'].map((it) => [`${it}-url`, `${platform.url}/${it}`]),
    ),
  }).flatMap(([name, value]) => [`--${name}`, value]);
  platform.registrationUrl = (invitation, query = '') =>
    `${invitation}?${new URLSearchParams({
      openid_configuration: `${platform.url}/configuration${query}`,
      registration_token: 'registering',
    })}`;
  /** The gradebook's mark. */
  platform.markOf = (user, link) =>
    platform.scores.findLast((it) => it.userId === user && it.link === link)?.scoreGiven;
  return platform;
}
