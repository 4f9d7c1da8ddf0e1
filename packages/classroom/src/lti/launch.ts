/* The two steps of a launch. A login stores nothing: all that it knows travels in `state`. */
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { Hono, type Context as Call } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import type { Addressed, Context } from '../context.js';
import { Refusal } from '../errors.js';
import { LIFETIMES } from '../keys.js';
import { formIn } from '../limits.js';
import type { Whereabouts } from '../protocol.js';
import { readAs } from '../reader.js';
import { loginPage, provingPage, refusalPage, visitPage } from '../views/pages.js';
import { enter } from '../visits.js';
import { label, localeIn, readLaunch } from './claims.js';
import { say } from './messages.js';
import { offerLessons } from './picking.js';
import { platformById, platformOf, requireDeployment, type Platform } from './platforms.js';
import { verifyToken } from './verify.js';

interface Login {
  platform: string;
  nonce: string;
  /** The frame in which the LMS offers to keep a value. */
  storage?: string;
}

/** A partitioned cookie is kept by most browsers that block a frame's other cookies. */
const COOKIE = { secure: true, sameSite: 'None', partitioned: true, path: '/lti' } as const;

const whereaboutsOf = ({ nonce, storage }: Login, { auth_url }: Platform): Whereabouts => ({
  name: `lti-${nonce}`,
  platform: storage ? { frame: storage, origin: new URL(auth_url).origin } : undefined,
});

/** Whether a cookie may not be enough, so that a page has to help. */
const isFramed = ({ req }: Call, { storage }: Login) =>
  Boolean(storage) || /frame$/.test(req.header('sec-fetch-dest') ?? '');

const isSame = (a: string, b: string) =>
  Buffer.byteLength(a) === Buffer.byteLength(b) && timingSafeEqual(Buffer.from(a), Buffer.from(b));

export function launching(context: Context): Hono<Addressed> {
  const { keys, database } = context;
  const { sql } = database;

  async function login(call: Call<Addressed>) {
    const { req, var: here } = call;
    const given = req.method === 'POST' ? await formIn(req.raw) : new URL(req.url).searchParams;
    const name = ['iss', 'login_hint'].find((each) => !given.get(each));
    if (name) throw new Refusal(400, say('noLogin', { name }));
    const [issuer, client] = ['iss', 'client_id'].map((each) => label.parse(given.get(each)));
    const platform = await platformOf(sql, issuer!, client);
    const nonce = randomBytes(16).toString('hex');
    const storage = label.parse(given.get('lti_storage_target')) || undefined;
    const begun: Login = { platform: platform.id, nonce, storage };
    const next = new URL(platform.auth_url);
    const asked = {
      ...{ scope: 'openid', response_type: 'id_token', response_mode: 'form_post', prompt: 'none' },
      client_id: platform.client_id,
      redirect_uri: `${here.origin}/lti/launch`,
      login_hint: given.get('login_hint'),
      lti_message_hint: given.get('lti_message_hint'),
      state: await keys.issue('login', begun),
      nonce,
    };
    for (const [key, value] of Object.entries(asked))
      if (value !== null) next.searchParams.set(key, value);

    const [where, proof] = [whereaboutsOf(begun, platform), keys.proofOf(nonce)];
    setCookie(call, where.name, proof, { ...COOKIE, maxAge: LIFETIMES.login });
    if (!isFramed(call, begun)) return call.redirect(next);
    given.delete('lti_storage_target');
    const again = `${here.origin}/lti/login?${given}`;
    return call.html(loginPage(here.reader, { where, proof, next: next.href }, again));
  }

  async function launch(call: Call<Addressed>) {
    const form = await formIn(call.req.raw);
    const [token, state] = [form.get('id_token'), form.get('state')];
    const reason = label.parse(form.get('error_description') || form.get('error'));
    if (reason) throw new Refusal(401, say('declined', { reason }));
    if (!token) throw new Refusal(400, say('notLaunch'));
    const begun = await keys.read<Login>('login', state);
    const platform = begun && (await platformById(sql, begun.platform));
    if (!platform) throw new Refusal(401, say('badState'));
    const payload = await verifyToken(token, platform, begun.nonce);
    await readAs(call, localeIn(payload));
    const [claims, { reader }] = [readLaunch(payload), call.var];

    const where = whereaboutsOf(begun, platform);
    const replayed = new Refusal(401, say('replayed'));
    const proof = getCookie(call, where.name) ?? form.get('proof');
    if (!isSame(proof ?? '', keys.proofOf(begun.nonce))) {
      if ((await sql`select from tickets where id = ${where.name}`)[0]) throw replayed;
      if (proof === null && isFramed(call, begun))
        return call.html(provingPage(reader, where, { id_token: token, state: state! }));
      throw new Refusal(401, say('otherBrowser', { origin: call.var.origin }));
    }
    await requireDeployment(sql, platform, claims.deployment_id);
    const [isFirst] = await sql`
      insert into tickets values (${where.name}, now() + interval '1 hour')
      on conflict do nothing returning id`;
    if (!isFirst) throw replayed;
    deleteCookie(call, where.name, COOKIE);

    if (claims.message_type === 'LtiDeepLinkingRequest')
      return call.html(await offerLessons(context, platform, claims, reader));
    const { page, pass } = await enter(context, platform, claims, reader);
    return call.html(visitPage(reader, page, pass));
  }

  /** Moodle fetches the address whenever an activity is saved, which is nothing for the log. */
  const explain = (call: Call<Addressed>) =>
    call.html(refusalPage(call.var.reader, say('notLaunch')), 400);

  return new Hono<Addressed>()
    .get('/jwks', (call) => call.json(keys.publicKeys))
    .on(['GET', 'POST'], '/login', login)
    .get('/launch', explain)
    .post('/launch', launch);
}
