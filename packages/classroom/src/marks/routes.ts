/* Gives a page its lesson, and checks its work. Nothing that a page says of a score is read. */
import { defineMessages } from '#base';
import { builtInFor } from '#base/languages';
import { withoutHidden } from '#lesson';
import type { MarkingPool } from '#lesson/marking';
import { lessonIn, unitIn, type Lesson } from 'blockwright/lesson';
import { Hono } from 'hono';
import * as z from 'zod/mini';
import { editionOf } from '../catalogue.js';
import type { Context } from '../context.js';
import { Refusal } from '../errors.js';
import { jsonIn, LIMITS, Rate, tooFast } from '../limits.js';
import { usesOf } from '../model/rules.js';
import type { Checked, Checking, Opening } from '../protocol.js';
import { requireActivity, requireLesson, touch, type Visiting } from '../visits.js';
import { forLearner, keepResult, resultsOf } from './results.js';

const say = defineMessages('classroom.check', {
  changed:
    'Your teacher has changed this lesson. Open it from your course again, and your work will be there.',
});

const checkingShape = z.object({
  lesson: z.string(),
  edition: z.string(),
  work: z.string(),
}) satisfies z.ZodMiniType<Checking>;

export interface Marking {
  pool: MarkingPool;
  /** A mark may be owed to a gradebook. */
  onMark(): void;
}

export function markRoutes(
  context: Context,
  { pool, onMark }: Marking,
  hasModel: boolean,
): Hono<Visiting> {
  const { database } = context;
  const rate = new Rate(LIMITS.checks);
  /** Each person has one turn at the pool at a time, so that nobody can keep a class waiting. */
  const checking = new Set<string>();
  const shown = (lesson: Lesson) => ({
    ...withoutHidden(lesson),
    ...(hasModel && { model: undefined }),
  });

  return new Hono<Visiting>()
    .get('/opening', async (call) => {
      const { attempt, isTeacher, activity, locale: launched } = call.var.visit;
      const { locale } = call.var.reader;
      const { lessons, unit } = await requireActivity(context, activity);
      const results = await resultsOf(database.sql, attempt);
      const factsOf = (lesson: Lesson) => ({
        edition: editionOf(lesson),
        best: results.find((each) => each.lesson === lesson.id)?.best ?? undefined,
        models: hasModel ? usesOf(lesson) : [],
      });
      return call.json({
        attempt,
        isTeacher,
        language: launched && builtInFor(launched),
        content: unit
          ? { unit: unitIn({ ...unit, lessons: lessons.map(shown) }, locale) }
          : { lesson: lessonIn(shown(lessons[0]!), locale) },
        lessons: Object.fromEntries(lessons.map((each) => [each.id, factsOf(each)])),
      } satisfies Opening as object);
    })
    .post('/check', async (call) => {
      const { attempt, member, activity: name } = call.var.visit;
      if (checking.has(member)) throw tooFast(1);
      rate.take(member);
      checking.add(member);
      try {
        const { work, ...asked } = await jsonIn(call.req.raw, checkingShape, LIMITS.workBytes);
        const activity = await requireActivity(context, name);
        const lesson = requireLesson(activity, asked.lesson);
        if (asked.edition !== editionOf(lesson)) throw new Refusal(409, say('changed'));
        const grade = await pool.mark(lesson, { content: work });
        const best = await database.transaction(async (sql) => {
          await touch(sql, attempt);
          return keepResult(sql, { attempt, activity, lesson }, work, grade);
        });
        onMark();
        return call.json({ grade: forLearner(grade), best } satisfies Checked as object);
      } finally {
        checking.delete(member);
      }
    });
}
