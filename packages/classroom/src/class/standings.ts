/* Where each learner of one activity stands. */
import { translate, verbatim, type Language, type Message } from '#base';
import { hasPassed } from '#lesson';
import type { Lesson } from 'blockwright/lesson';
import type { Activity } from '../catalogue.js';
import type { Sql } from '../database/sql.js';
import type { Last, Result } from '../marks/results.js';
import { say } from './messages.js';
import type { Rosters } from './roster.js';

/** A learner is stuck when this many checks in a row have had the same thing in the way. */
export const STUCK_AFTER = 3;

export const STATES = ['new', 'working', 'stuck', 'passed'] as const;

export interface Progress extends Partial<Last> {
  lesson: Lesson;
  best?: number;
}

export interface Standing {
  sub: string;
  name: string;
  /** Once they have opened the activity. */
  attempt?: string;
  activeAt?: Date;
  state: (typeof STATES)[number];
  mark?: number;
  needsLook: boolean;
  /** Whether the gradebook has that mark, and if not, what went wrong. */
  isSent: boolean;
  error?: Message;
  checks: number;
  /** One for each lesson. */
  progress: Progress[];
  stuckIn?: Progress;
}

export interface Class {
  /** The teacher's. */
  language: Language;
  course: string;
  title: string;
  activity: Activity;
  hasColumn: boolean;
  hasRoster: boolean;
  rosterFault?: Message;
  learners: Standing[];
}

interface Row {
  sub: string;
  name: string | null;
  is_learner?: boolean;
  attempt?: string | null;
  active_at?: Date | null;
  has_work?: boolean;
  score?: number | null;
  needs_look?: boolean | null;
  due_at?: Date | null;
  error?: string | null;
  reason?: string | null;
}

function standingOf(
  { lessons, unit }: Activity,
  row: Row,
  results: Result[],
  language: Language,
): Standing {
  const progress = lessons.map((lesson): Progress => {
    const result = results.find((each) => each.lesson === lesson.id);
    return { lesson, best: result?.best ?? undefined, ...(result && JSON.parse(result.last)) };
  });
  const isPassed = ({ lesson, best = -1 }: Progress) => best >= lesson.pass;
  const stuckIn = progress.findLast(
    (it) => !isPassed(it) && (it.obstacle?.times ?? 0) >= STUCK_AFTER,
  );
  const isDone = unit
    ? hasPassed(
        unit,
        progress.map(({ best }) => best),
      )
    : progress.every(isPassed);
  const isBegun = row.has_work || results.length > 0;
  return {
    sub: row.sub,
    name: row.name || translate(say('unnamed', { id: row.sub }), language),
    attempt: row.attempt ?? undefined,
    activeAt: row.active_at ?? undefined,
    state: isDone ? 'passed' : stuckIn ? 'stuck' : isBegun ? 'working' : 'new',
    mark: row.score ?? undefined,
    needsLook: row.needs_look ?? false,
    isSent: !row.due_at,
    error: !row.error ? undefined : row.reason ? JSON.parse(row.reason) : verbatim(row.error),
    checks: results.reduce((sum, { checks }) => sum + checks, 0),
    progress,
    stuckIn: isDone ? undefined : stuckIn,
  };
}

export async function classOf(
  sql: Sql,
  rosters: Rosters,
  link: string,
  activity: Activity,
  language: Language,
) {
  type Place = Record<'id' | 'course' | 'title' | 'platform', string> &
    Record<'line_item' | 'roster_url', string | null>;
  const [place] = await sql<Place>`
    select courses.id, courses.title as course, links.title, platform, line_item, roster_url
    from links join courses on courses.id = links.course where links.id = ${link}`;
  const { id, course, title, platform, line_item, roster_url } = place!;
  const known = await sql<Row>`
    select sub, name, is_learner, attempts.id as attempt, active_at, score, needs_look, due_at,
      error, reason, exists (select from heads where attempt = attempts.id) as has_work
    from members left join attempts on member = members.id and link = ${link}
      left join marks on attempt = attempts.id
    where course = ${id}`;
  const results = new Map<unknown, Result[]>();
  for (const result of await sql<Result>`
    select attempt, lesson, best, needs_look, checks, last
    from results join attempts on id = attempt where link = ${link}`)
    results.set(result.attempt, [...(results.get(result.attempt) ?? []), result]);

  const present = known.filter(({ attempt }) => attempt);
  const { people: listed, fault } = await rosters.of(
    platform,
    roster_url,
    present.map(({ sub }) => sub),
  );
  const rows = new Map((listed ? present : known).map((row) => [row.sub, row]));
  for (const { sub, name } of listed ?? [])
    rows.set(sub, { ...rows.get(sub), sub, name: name || (rows.get(sub)?.name ?? null) });
  // Moodle lists an assistant as a learner, and lets a teacher launch as one.
  for (const { sub, is_learner } of known) if (!is_learner) rows.delete(sub);
  for (const { sub, isLearner } of listed ?? []) if (!isLearner) rows.delete(sub);
  const all = [...rows.values()];
  const hasNamesake = (row: Row) => all.some((it) => it !== row && it.name === row.name);
  const inOrder = new Intl.Collator(language.tag, { numeric: true }).compare;
  const learners = all
    .map((row) =>
      row.name && hasNamesake(row) ? { ...row, name: `${row.name} (${row.sub})` } : row,
    )
    .map((row) => standingOf(activity, row, results.get(row.attempt) ?? [], language))
    .sort((a, b) => inOrder(a.name, b.name) || inOrder(a.sub, b.sub));
  return {
    ...{ language, course, title: title || activity.title, activity, learners },
    ...{ hasColumn: line_item !== null, hasRoster: roster_url !== null, rosterFault: fault },
  } satisfies Class;
}

/** What the last check found of each of the lesson's checks as they are now. */
export const outcomesOf = ({ lesson, outcomes = [] }: Progress) =>
  lesson.checks.map(
    ({ name }, at) =>
      (outcomes[at]?.[0] === name ? outcomes[at] : outcomes.find(([each]) => each === name))?.[1],
  );
