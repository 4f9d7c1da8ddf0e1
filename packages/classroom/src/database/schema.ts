/* The tables. A release adds a migration, and never changes one that is here. */
import { ClassroomError } from '../errors.js';
import { say } from './messages.js';
import type { Sql } from './sql.js';

// Text that a learner wrote is stored as JSON in a `text`, since PostgreSQL can hold no NUL.
const MIGRATIONS: readonly (readonly string[])[] = [
  [
    // The server's keys, the address that it last had, and the first id of each lesson's folder.
    `create table settings (name text primary key, value text not null)`,
    // An invitation that has not been used, or a nonce that has.
    `create table tickets (id text primary key, until timestamptz not null)`,
    `create table platforms (
      id text primary key,
      issuer text not null,
      client_id text not null,
      deployments text[] not null,
      auth_url text not null,
      token_url text not null,
      token_audience text,
      jwks_url text not null,
      unique (issuer, client_id)
    )`,
    `create table courses (
      id text primary key,
      platform text not null references platforms on delete cascade,
      deployment text not null,
      context text not null,
      title text not null,
      roster_url text,
      unique (platform, deployment, context)
    )`,
    // An activity in a course, and the folder that it names.
    `create table links (
      id text primary key,
      course text not null references courses on delete cascade,
      resource text not null,
      activity text not null,
      title text not null,
      line_item text,
      unique (course, resource, activity)
    )`,
    `create table members (
      id text primary key,
      course text not null references courses on delete cascade,
      sub text not null,
      name text,
      is_learner boolean not null,
      model_day date,
      model_requests integer not null default 0,
      unique (course, sub)
    )`,
    // One member's work on one link.
    `create table attempts (
      id text primary key,
      link text not null references links on delete cascade,
      member text not null references members on delete cascade,
      active_at timestamptz not null default now(),
      unique (link, member)
    )`,
    `create index on attempts (member)`,
    `create table heads (
      attempt text references attempts on delete cascade,
      id text,
      head text not null,
      run text,
      turn integer,
      primary key (attempt, id)
    )`,
    `create table works (
      attempt text references attempts on delete cascade,
      revision text,
      work text not null,
      hashes text[] not null,
      primary key (attempt, revision)
    )`,
    `create table assets (
      attempt text references attempts on delete cascade,
      hash text,
      piece text not null,
      primary key (attempt, hash)
    )`,
    // For each lesson: the best check with the work that earned it, and the last.
    `create table results (
      attempt text references attempts on delete cascade,
      lesson text,
      best double precision,
      best_work text,
      needs_look boolean not null,
      checks integer not null,
      last text not null,
      primary key (attempt, lesson)
    )`,
    // Also the queue to the gradebook: a mark is owed while it has a `due_at`.
    `create table marks (
      attempt text primary key references attempts on delete cascade,
      score double precision not null,
      needs_look boolean not null,
      due_at timestamptz,
      tried_at timestamptz,
      was_sent boolean not null default false,
      failures integer not null default 0,
      error text
    )`,
    `create index on marks (due_at) where due_at is not null`,
  ],
  [
    // That of their last launch, for what goes to the gradebook with a mark.
    `alter table members add locale text`,
    // Whether the LMS lets the tool read the column. It is null until a launch has said.
    `alter table links add has_results boolean`,
    // `error` as a message, for a teacher to read in any language.
    `alter table marks add reason text`,
  ],
];

export const SCHEMA_VERSION = MIGRATIONS.length;

/** Each comes after those that it refers to. */
export const tablesAt = (version: number): string[] =>
  MIGRATIONS.slice(0, version)
    .flat()
    .flatMap((statement) => /^create table (\w+)/.exec(statement)?.[1] ?? []);

/** 0 for an empty database. */
export async function versionOf(sql: Sql): Promise<number> {
  const [table] = await sql`select where to_regclass('classroom_version') is not null`;
  const [row] = table ? await sql<{ version: number }>`select version from classroom_version` : [];
  return row?.version ?? 0;
}

export function refuseNewer(found: number): void {
  if (found > SCHEMA_VERSION)
    throw new ClassroomError(say('newer', { found, known: SCHEMA_VERSION }));
}

/** Call it in a transaction. Replicas that start together take turns. */
export async function migrate(sql: Sql, to = SCHEMA_VERSION): Promise<void> {
  await sql`select from pg_advisory_xact_lock(hashtext('classroom_version'))`;
  const found = await versionOf(sql);
  refuseNewer(found);
  if (found >= to) return;
  for (const statement of MIGRATIONS.slice(found, to).flat()) await sql.query(statement, []);
  await sql`create table if not exists classroom_version (version integer not null)`;
  await sql`delete from classroom_version`;
  await sql`insert into classroom_version values (${to})`;
}
