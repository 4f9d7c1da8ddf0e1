/* What a teacher sees: the class of the one activity that they launched. */
import { WORK_ID, workIdInUnit } from '#lesson';
import type { MarkingPool } from '#lesson/marking';
import { Hono } from 'hono';
import type { Context } from '../context.js';
import { Refusal } from '../errors.js';
import type { Services } from '../lti/services.js';
import type { Shown } from '../protocol.js';
import { requireActivity, requireLesson, type Visit, type Visiting } from '../visits.js';
import { reading } from '../work/routes.js';
import { csvOf } from './csv.js';
import { say } from './messages.js';
import { Rosters } from './roster.js';
import { unsoundIn } from './soundness.js';
import { classOf } from './standings.js';
import { renderClass } from './view.js';

export function classRoutes(
  context: Context,
  services: Services,
  pool: MarkingPool,
): Hono<Visiting> {
  const { sql } = context.database;
  const rosters = new Rosters(sql, services);
  const load = async ({ link, activity }: Visit) =>
    classOf(sql, rosters, link, await requireActivity(context, activity));

  return new Hono<Visiting>()
    .use(async (call, next) => {
      if (!call.var.visit.isTeacher) throw new Refusal(403, say('onlyTeachers'));
      return next();
    })
    .get('/', async (call) => {
      const shown = await load(call.var.visit);
      return call.html(renderClass(shown, unsoundIn(shown.activity, pool)));
    })
    .get('/csv', async (call) =>
      call.body(csvOf(await load(call.var.visit)), 200, {
        'content-type': 'text/csv; charset=utf-8',
      }),
    )
    .get('/work/:attempt{[0-9a-f]+}/:lesson/:which{latest|best}', async (call) => {
      const { attempt, lesson: id, which } = call.req.param();
      const activity = await requireActivity(context, call.var.visit.activity);
      const lesson = requireLesson(activity, id);
      const [found] = await sql<{ best_work: string | null }>`
        select best_work from attempts join members on members.id = member
          left join results on attempt = attempts.id and lesson = ${id}
        where attempts.id = ${attempt} and link = ${call.var.visit.link} and is_learner`;
      if (!found) throw new Refusal(404, say('noLearner'));
      const workId = activity.unit ? workIdInUnit(id) : WORK_ID;
      const work =
        which === 'best'
          ? (JSON.parse(found.best_work ?? 'null') ?? undefined)
          : (await reading(context, attempt, (shelf) => shelf.library().read(workId)))?.value;
      return call.json({ lesson, work } satisfies Shown as object);
    });
}
