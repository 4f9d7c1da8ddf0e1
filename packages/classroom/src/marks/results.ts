/* What is kept of a check, and the mark that follows from it. */
import { toMessage, type Message } from '#base';
import { meanOf, outcomeOf, type Outcome } from '#lesson';
import { isScored } from '#lesson/marking';
import type { Grade, Lesson } from 'blockwright/lesson';
import type { Activity } from '../catalogue.js';
import type { Sql } from '../database/sql.js';

export const MAX_SAID = 500;

/** The last check of a lesson. */
export interface Last {
  outcomes: [check: string, outcome: Outcome][];
  /** The first thing that was in the way, and how many checks in a row have had it. */
  obstacle?: {
    check?: string;
    expected?: string;
    found: string;
    /** The same two, for a teacher to read in any language. Older checks have none. */
    values?: { expected?: Message; actual?: Message };
    times: number;
  };
}

export interface Result {
  attempt: string;
  lesson: string;
  /** Null until some work could be scored. */
  best: number | null;
  needs_look: boolean;
  checks: number;
  last: string;
}

/** A message may quote whatever the work gave. */
const clipped = <T>(value: T): T =>
  JSON.parse(JSON.stringify(value), (_, it) =>
    typeof it === 'string' ? it.slice(0, MAX_SAID) : it,
  );

function lastOf({ checks, diagnostics }: Grade, before: Last | undefined): Last {
  const outcomes = checks.map((each): Last['outcomes'][0] => [each.name, outcomeOf(each)]);
  const faults = checks.filter((each) => outcomeOf(each) === 'fail');
  const fault = faults.find(({ hidden }) => !hidden) ?? faults[0];
  const found = checks[0] ? fault?.actual : (diagnostics[0]?.message ?? '');
  if (found === undefined) return { outcomes };

  const values = fault?.values ?? { actual: diagnostics[0] && toMessage(diagnostics[0]) };
  const { obstacle } = before ?? {};
  const times = obstacle && obstacle.check === fault?.name ? obstacle.times + 1 : 1;
  return {
    outcomes,
    obstacle: {
      check: fault?.name,
      ...clipped({ expected: fault?.expected, found, values }),
      times,
    },
  };
}

/** Of the hidden checks, a learner is told only how many they passed. */
export function forLearner(grade: Grade): Grade {
  const hidden = grade.checks.filter((each) => each.hidden);
  if (hidden.length === 0) return grade;
  return {
    ...grade,
    checks: grade.checks.filter((each) => !each.hidden),
    hidden: { passed: hidden.filter(({ passed }) => passed).length, total: hidden.length },
  };
}

export const resultsOf = (sql: Sql, attempt: string) => sql<Result>`
  select attempt, lesson, best, needs_look, checks, last from results where attempt = ${attempt}`;

/** Queues the mark that the best scores now make, if it is better than the last. */
export async function oweMark(sql: Sql, attempt: string, { lessons }: Activity): Promise<void> {
  const results = await resultsOf(sql, attempt);
  const counted = lessons.map(({ id }) => results.find((each) => each.lesson === id));
  const scores = counted.map((each) => each?.best ?? undefined);
  if (scores.every((score) => score === undefined)) return;
  // Moodle tells two scores apart only if they are a whole second apart.
  await sql`
    insert into marks (attempt, score, needs_look, due_at)
    values (${attempt}, ${meanOf(scores)}, ${counted.some((each) => each?.needs_look)}, now())
    on conflict (attempt) do update set score = excluded.score, needs_look = excluded.needs_look,
      due_at = coalesce(marks.due_at, greatest(now(), marks.tried_at + interval '1 second'))
    where excluded.score > marks.score
      or (excluded.score = marks.score and excluded.needs_look <> marks.needs_look)`;
}

/** Stores a check and owes the gradebook any better mark, in a transaction that has the attempt. Gives the best score. */
export async function keepResult(
  sql: Sql,
  { attempt, activity, lesson }: { attempt: string; activity: Activity; lesson: Lesson },
  work: string,
  grade: Grade,
): Promise<number | undefined> {
  const before = (await resultsOf(sql, attempt)).find((each) => each.lesson === lesson.id);
  const last = JSON.stringify(lastOf(grade, before && JSON.parse(before.last)));
  await sql`
    insert into results values (${attempt}, ${lesson.id}, null, null, false, 1, ${last})
    on conflict (attempt, lesson) do update set checks = results.checks + 1, last = excluded.last`;
  if (!isScored(grade) || grade.score < (before?.best ?? 0)) return before?.best ?? undefined;

  await sql`
    update results set best = ${grade.score}, best_work = ${JSON.stringify(work)},
      needs_look = ${grade.needsLook ?? false}
    where attempt = ${attempt} and lesson = ${lesson.id}`;
  await oweMark(sql, attempt, activity);
  return grade.score;
}
