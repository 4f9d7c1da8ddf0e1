/* The routes. All that must last is in the database, so any replica can answer any request. */
import { defineMessages, isLoopback } from '#base';
import { Hono, type MiddlewareHandler } from 'hono';
import { classRoutes } from './class/routes.js';
import type { Addressed, Context } from './context.js';
import { errorFor, Refusal } from './errors.js';
import { busy, LIMITS } from './limits.js';
import { launching } from './lti/launch.js';
import { picking } from './lti/picking.js';
import { registration } from './lti/registration.js';
import type { Services } from './lti/services.js';
import { markRoutes, type Marking } from './marks/routes.js';
import { modelRoutes, type ModelOptions } from './model/routes.js';
import type { PageName } from './protocol.js';
import { localeOf, readAs } from './reader.js';
import { files } from './views/files.js';
import { homePage, refusalPage, visitPage } from './views/pages.js';
import { admitting, type Visiting } from './visits.js';
import { workRoutes } from './work/routes.js';

const say = defineMessages('classroom.app', {
  foreignHost:
    'This server was started without --public-url, so it answers only on its own computer, and not as “{host}”.',
  missing: 'There is nothing at this address.',
  broken: 'Something went wrong on the school’s server. Wait a moment, and try again.',
  refusedLaunch: 'Refused {path}: {reason}',
});

/** A learner's blocks may call web services. Any page may frame these, as they hold no cookie. */
const POLICY =
  "default-src 'self'; img-src 'self' data: blob:; connect-src 'self' https: http://localhost:* http://127.0.0.1:*; base-uri 'none'";

interface Options extends Marking {
  services: Services;
  origin?: string;
  model?: ModelOptions;
}

/** Bounds the memory of the requests that are being read, or that wait for the pool. */
function holding(): MiddlewareHandler<Visiting> {
  const held = new Set<{ member: string; bytes: number }>();
  const sumOf = (some: { bytes: number }[]) => some.reduce((sum, { bytes }) => sum + bytes, 0);
  return async ({ req, var: { visit } }, next) => {
    const stated = req.header('transfer-encoding')
      ? Infinity
      : Number(req.header('content-length') ?? 0);
    const body = { member: visit.member, bytes: Math.min(stated, LIMITS.workBytes) };
    const all = [...held, body];
    const own = all.filter(({ member }) => member === visit.member);
    if (sumOf(all) > LIMITS.heldBytes || sumOf(own) > 2 * LIMITS.workBytes) throw busy();
    held.add(body);
    await next().finally(() => held.delete(body));
  };
}

export function createApp(context: Context, { origin, services, model, ...marking }: Options) {
  const api = new Hono<Visiting>()
    .use(admitting(context), holding())
    .route('/', workRoutes(context))
    .route('/', markRoutes(context, marking, model !== undefined))
    .route('/class', classRoutes(context, services, marking.pool));
  if (model) api.route('/', modelRoutes(context, model));

  return new Hono<Addressed>()
    .get('/healthz', (call) =>
      context.database.sql`select`.then(
        () => call.json({ ok: true }),
        () => call.json({ ok: false }, 503),
      ),
    )
    .use(async (call, next) => {
      call.header('content-security-policy', POLICY);
      call.header('x-content-type-options', 'nosniff');
      call.header('referrer-policy', 'strict-origin');
      call.header('cache-control', 'no-store');
      await readAs(call, localeOf(call));
      const url = new URL(call.req.url);
      if (!origin && !isLoopback(url))
        throw new Refusal(403, say('foreignHost', { host: url.host }));
      call.set('origin', origin ?? url.origin);
      return next();
    })
    .get('/', (call) => call.html(homePage(call.var.reader)))
    .get('/:page{lesson|unit|class}', (call) =>
      call.html(visitPage(call.var.reader, call.req.param('page') as PageName)),
    )
    .route('/static', files())
    .route('/lti', launching(context))
    .route('/lti', picking(context))
    .route('/lti', registration(context))
    .route('/api', api)
    .notFound(() => {
      throw new Refusal(404, say('missing'));
    })
    .onError((thrown, call) => {
      const isRefusal = thrown instanceof Refusal;
      const refusal = isRefusal ? thrown : new Refusal(503, say('broken'));
      const { status, retryAfter } = refusal;
      // The rest of a path may be an invitation.
      const path = call.req.path.split('/', 3).join('/');
      if (!isRefusal) context.log(`${path}: ${thrown.stack}`);
      else if (/^\/lti\/(login|launch|register)$/.test(path))
        context.log(say('refusedLaunch', { path, reason: refusal.message }).message);
      if (retryAfter) call.header('retry-after', String(retryAfter));
      const { reader } = call.var;
      if (!path.startsWith('/api/')) return call.html(refusalPage(reader, refusal), status);
      return call.json({ error: errorFor(refusal, reader.language) }, status);
    });
}
