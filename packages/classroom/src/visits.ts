/*
 * A launch gives a page a pass that names one person's attempt at one activity. Every later request
 * reaches only what follows from that, and no cookie is involved.
 */
import { defineMessages } from '#base';
import type { Lesson } from 'blockwright/lesson';
import type { MiddlewareHandler } from 'hono';
import type { Activity } from './catalogue.js';
import type { Addressed, Context } from './context.js';
import { newKey, type Sql } from './database/sql.js';
import { Refusal } from './errors.js';
import { SCOPES } from './lti/services.js';
import { hasten } from './marks/delivery.js';
import { LIMITS, Rate } from './limits.js';
import { nameOf, roleOf, type ResourceLaunch } from './lti/claims.js';
import { say as launchSay } from './lti/messages.js';
import type { Platform } from './lti/platforms.js';
import { oweMark } from './marks/results.js';
import type { PageName } from './protocol.js';
import { readAs, type Reader } from './reader.js';

const say = defineMessages('classroom.visit', {
  ended: 'This visit has ended. Open the lesson from your course again.',
  noLesson: 'This activity has no such lesson now. Reload the page.',
});

interface Pass {
  attempt: string;
  isTeacher: boolean;
  /** If the launch named one. */
  locale?: string;
}

export interface Visit extends Pass {
  link: string;
  member: string;
  /** The name of its folder. */
  activity: string;
}

export interface Visiting {
  Variables: Addressed['Variables'] & { visit: Visit };
}

type Keyed = { id: string };

export async function requireActivity({ catalogue }: Context, name: string): Promise<Activity> {
  const activity = await catalogue.find(name);
  if (!activity) throw new Refusal(404, launchSay('unknownLesson', { name }));
  return activity;
}

export function requireLesson({ lessons }: Activity, id: string): Lesson {
  const lesson = lessons.find((each) => each.id === id);
  if (!lesson) throw new Refusal(404, say('noLesson'));
  return lesson;
}

/** Takes its turn with an attempt, for the rest of the transaction, and notes that it is in use. */
export async function touch(sql: Sql, attempt: string): Promise<void> {
  const [found] =
    await sql`update attempts set active_at = now() where id = ${attempt} returning id`;
  if (!found) throw new Refusal(401, say('ended'));
}

async function record(
  sql: Sql,
  platform: string,
  activity: string,
  launch: ResourceLaunch,
  locale: string,
) {
  const { resource_link: resource, context, endpoint, namesroleservice } = launch;
  // A link outside any course is a course of its own.
  const [course] = await sql<Keyed>`
    insert into courses values (${newKey()}, ${platform}, ${launch.deployment_id},
      ${context?.id ?? `link ${resource.id}`}, ${context?.title ?? ''}, ${namesroleservice?.context_memberships_url})
    on conflict (platform, deployment, context) do update
      set title = excluded.title, roster_url = coalesce(excluded.roster_url, courses.roster_url)
    returning id`;
  const [before] = await sql<{ line_item: string | null }>`
    select line_item from links
    where course = ${course!.id} and resource = ${resource.id} and activity = ${activity}`;
  const [link] = await sql<Keyed & { line_item: string | null }>`
    insert into links values (${newKey()}, ${course!.id}, ${resource.id}, ${activity},
      ${resource.title}, ${endpoint?.lineitem}, ${endpoint?.scope?.includes(SCOPES.result)})
    on conflict (course, resource, activity) do update
      set title = excluded.title, line_item = coalesce(excluded.line_item, links.line_item),
        has_results = coalesce(excluded.has_results, links.has_results)
    returning id, line_item`;
  await hasten(sql, link!.id, { isNewColumn: link!.line_item !== before?.line_item });

  // Where the LMS has a class list, a teacher's page takes names from that, and none is stored.
  const isLearner = roleOf(launch.roles) === 'learner';
  const name = (isLearner && !namesroleservice && nameOf(launch)) || null;
  const [member] = await sql<Keyed>`
    insert into members (id, course, sub, name, is_learner, locale)
    values (${newKey()}, ${course!.id}, ${launch.sub}, ${name}, ${isLearner}, ${locale})
    on conflict (course, sub) do update
      set name = excluded.name, is_learner = excluded.is_learner, locale = excluded.locale
    returning id`;
  const [attempt] = await sql<Keyed>`
    insert into attempts values (${newKey()}, ${link!.id}, ${member!.id})
    on conflict (link, member) do update set active_at = now()
    returning id`;
  return attempt!.id;
}

export async function enter(
  context: Context,
  platform: Platform,
  launch: ResourceLaunch,
  reader: Reader,
) {
  if (!launch.sub) throw new Refusal(403, launchSay('anonymous'));
  if (!launch.custom.lesson) throw new Refusal(400, launchSay('noLesson'));
  const activity = await requireActivity(context, launch.custom.lesson);
  const [{ name, unit }, { sql }] = [activity, context.database];
  const attempt = await context.database.transaction((sql) =>
    record(sql, platform.id, name, launch, reader.locale),
  );
  const isTeacher = roleOf(launch.roles) === 'teacher';
  // A unit that has lost a lesson has a higher mean.
  const affected = !unit
    ? []
    : await sql<Keyed>`
    select id from attempts where id = ${attempt}
      or (${isTeacher} and link = (select link from attempts where id = ${attempt}))`;
  for (const { id } of affected) await oweMark(sql, id, activity);
  const page: PageName = isTeacher ? 'class' : unit ? 'unit' : 'lesson';
  const pass: Pass = { attempt, isTeacher, locale: launch.locale };
  return { page, pass: await context.keys.issue('visit', pass) };
}

/** Lets in a request that has a pass. */
export function admitting({ keys, database }: Context): MiddlewareHandler<Visiting> {
  const rate = new Rate(LIMITS.requests);
  return async (call, next) => {
    const bearer = call.req.header('authorization')?.replace(/^Bearer /i, '');
    const pass = await keys.read<Pass>('visit', bearer);
    await readAs(call, pass?.locale);
    if (pass) rate.take(pass.attempt);
    const [found] = !pass
      ? []
      : await database.sql<Omit<Visit, keyof Pass>>`
          select link, member, activity from attempts join links on links.id = link
          where attempts.id = ${pass.attempt}`;
    if (!pass || !found) throw new Refusal(401, say('ended'));
    call.set('visit', {
      ...found,
      attempt: pass.attempt,
      isTeacher: pass.isTeacher,
      locale: pass.locale,
    });
    return next();
  };
}
