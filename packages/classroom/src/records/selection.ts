/* Whose records an administrator means, and erasing them. */
import { defineMessages } from '#base';
import type { Sql } from '../database/sql.js';
import { ClassroomError } from '../errors.js';

const say = defineMessages('classroom.records', {
  unknown: 'Nothing is stored for that {option}. “blockwright classroom list” shows what is.',
  whichPlatform:
    'The user id “{learner}” is in {count} LMSs, and may be a different person in each. Add --course or --platform.',
});

/** Each narrows the others. `learner` is the LMS's id of a person, who may also be a teacher. */
export interface Selection {
  platform?: string;
  course?: string;
  learner?: string;
}

/** The keys of the members that are meant. */
export async function select(
  sql: Sql,
  { platform, course, learner }: Selection,
): Promise<string[]> {
  const rows = await sql<{ id: string | null; platform: string }>`
    select members.id, platforms.id as platform from platforms
      left join courses on courses.platform = platforms.id left join members on course = courses.id
    where (${platform}::text is null or platforms.id = ${platform})
      and (${course}::text is null or courses.id = ${course})
      and (${learner}::text is null or sub = ${learner})`;
  const option =
    learner !== undefined ? '--learner' : course !== undefined ? '--course' : '--platform';
  if (!rows[0]) throw new ClassroomError(say('unknown', { option }));
  const count = new Set(rows.map((row) => row.platform)).size;
  if (count > 1) throw new ClassroomError(say('whichPlatform', { learner: learner!, count }));
  return rows.flatMap(({ id }) => id ?? []);
}

export async function tally(sql: Sql, members: string[]) {
  const [counts] = await sql<{ attempts: number; unsent: number }>`
    select count(*)::int as attempts, count(*) filter (where due_at is not null and is_learner)::int as unsent
    from attempts join members on members.id = member left join marks on attempt = attempts.id
    where member = any(${members})`;
  return { people: members.length, ...counts! };
}

/** All that hangs from a row goes with it. */
export async function erase(sql: Sql, { platform, course, learner }: Selection, members: string[]) {
  if (learner !== undefined) await sql`delete from members where id = any(${members})`;
  else if (course !== undefined) await sql`delete from courses where id = ${course}`;
  else await sql`delete from platforms where id = ${platform}`;
}

export async function listPlatforms(sql: Sql) {
  type Course = { id: string; platform: string; title: string; learners: number; unsent: number };
  const courses = await sql<Course>`
    select courses.id, platform, title, count(distinct members.id)::int as learners,
      count(due_at)::int as unsent
    from courses left join members on course = courses.id and is_learner
      left join attempts on member = members.id left join marks on attempt = attempts.id
    group by courses.id order by title, courses.id`;
  const platforms = await sql<{
    id: string;
    issuer: string;
    clientId: string;
    deployments: string[];
  }>`
    select id, issuer, client_id as "clientId", deployments from platforms order by issuer, client_id`;
  return platforms.map((platform) => ({
    ...platform,
    courses: courses.flatMap(({ platform: id, ...course }) => (id === platform.id ? course : [])),
  }));
}

export const listLearners = (sql: Sql, members: string[]) =>
  sql<{ id: string; name: string | null; isLearner: boolean; activeAt: Date }>`
    select sub as id, name, is_learner as "isLearner", max(active_at) as "activeAt"
    from members join attempts on member = members.id
    where members.id = any(${members}) group by members.id order by sub`;
