/* All that is stored about some people, as a zip that they can read and open. */
import { uniqueName } from '#base';
import { strToU8, Zip, ZipDeflate } from 'fflate';
import type { Database, Sql } from '../database/sql.js';
import type { Result } from '../marks/results.js';
import { Shelf } from '../work/storage.js';

type Add = (path: string, content: string) => Promise<void>;
/** Takes the next part of a file, and resolves once there is room for more. */
export type Sink = (bytes: Uint8Array) => Promise<unknown>;

/** An id from an LMS, or from a page, is never a path. */
const safe = (name: string) =>
  name
    .replace(/[^\p{L}\p{N}_-]+/gu, '-')
    .slice(0, 80)
    .toWellFormed();
const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

async function addAttempt(sql: Sql, attempt: string, add: Add) {
  const shelf = new Shelf(sql, attempt);
  for (const head of await shelf.heads()) {
    const name = safe(head.id);
    for (const { revision, updatedAt } of [head, ...head.versions]) {
      const { pieces, draft } = (await shelf.fetch(revision))!;
      const time = safe(new Date(updatedAt).toISOString());
      const path = revision === head.revision ? name : `earlier/${name}-${time}`;
      await add(
        `${path}.json`,
        pieces.map((it) => (typeof it === 'string' ? it : it.text)).join(''),
      );
      if (draft) await add(`${path}.draft.json`, draft);
    }
  }
  const results = await sql<Result & { best_work: string | null }>`
    select * from results where attempt = ${attempt} order by lesson`;
  for (const { lesson, best_work } of results)
    if (best_work) {
      const work: string = JSON.parse(best_work);
      await add(`best/${safe(lesson)}.${work.startsWith('{') ? 'json' : 'txt'}`, work);
    }
  return results.map(({ lesson, best, needs_look, checks, last }) => ({
    ...{ lesson, best, needsLook: needs_look, checks },
    last: JSON.parse(last),
  }));
}

async function addMember(sql: Sql, member: string, add: Add, free: (name: string) => string) {
  const [person] = await sql<{ userId: string; course: string }>`
    select issuer as lms, context as "courseId", title as course, sub as "userId", name,
      is_learner as "isLearner", locale,
       model_day::text as "modelDay", model_requests as "modelRequests"
    from members join courses on courses.id = course join platforms on platforms.id = platform
    where members.id = ${member}`;
  const folder = free(`${safe(person!.course) || 'course'}/${safe(person!.userId)}`);
  const attempts = await sql<{ attempt: string; activity: string }>`
    select attempts.id as attempt, activity, title, active_at as "activeAt", score as mark,
      (was_sent and due_at is null) as "isSent", error
    from attempts join links on links.id = link left join marks on attempt = attempts.id
    where member = ${member} order by activity, attempts.id`;
  const activities = [];
  for (const { attempt, ...facts } of attempts) {
    const inner = free(`${folder}/${safe(facts.activity)}`);
    const lessons = await addAttempt(sql, attempt, (path, text) => add(`${inner}/${path}`, text));
    activities.push({ ...facts, folder: inner, lessons });
  }
  await add(`${folder}/about.json`, json({ ...person, activities }));
}

export async function exportTo(database: Database, members: string[], write: Sink): Promise<void> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((_, bytes) => ready.push(bytes));
  const drain = async () => {
    for (const bytes of ready.splice(0)) await write(bytes);
  };
  const taken = new Set<string>();
  const free = (wanted: string) => {
    const name = uniqueName(wanted, (each) => taken.has(each.toLowerCase()));
    taken.add(name.toLowerCase());
    return name;
  };
  const add: Add = (path, content) => {
    const file = new ZipDeflate(free(path));
    zip.add(file);
    file.push(strToU8(content), true);
    return drain();
  };
  // A transaction for each person lets a running server save in between.
  for (const member of members)
    await database.transaction(async (sql) => {
      await sql`set transaction isolation level repeatable read`;
      await addMember(sql, member, add, free);
    });
  zip.end();
  await drain();
}
