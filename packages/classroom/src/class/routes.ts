/* What a teacher sees: the class of the one activity that they launched. */
import { WORK_ID, workIdInUnit } from '#lesson';
import type { MarkingPool } from '#lesson/marking';
import { lessonIn } from 'blockwright/lesson';
import { Hono } from 'hono';
import type { Context } from '../context.js';
import { Refusal } from '../errors.js';
import type { Services } from '../lti/services.js';
import type { Shown } from '../protocol.js';
import { activityIn, languageFor } from '../reader.js';
import { requireActivity, requireLesson, type Visiting } from '../visits.js';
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
  const load = async ({ visit, reader }: Visiting['Variables'], language = reader.language) => {
    const activity = await requireActivity(context, visit.activity);
    const shown = await classOf(sql, rosters, visit.link, activityIn(activity, reader), language);
    return { activity, shown };
  };

  return new Hono<Visiting>()
    .use(async (call, next) => {
      if (!call.var.visit.isTeacher) throw new Refusal(403, say('onlyTeachers'));
      return next();
    })
    .get('/', async (call) => {
      const { activity, shown } = await load(call.var);
      const unsound = unsoundIn(activity, pool).map((each) =>
        lessonIn(each, call.var.reader.locale),
      );
      return call.html(renderClass(shown, unsound));
    })
    .get('/csv', async (call) => {
      const { shown } = await load(call.var, await languageFor(call.var.reader.locale));
      return call.body(csvOf(shown), 200, { 'content-type': 'text/csv; charset=utf-8' });
    })
    .get('/work/:attempt{[0-9a-f]+}/:lesson/:which{latest|best}', async (call) => {
      const { attempt, lesson: id, which } = call.req.param();
      const activity = await requireActivity(context, call.var.visit.activity);
      const lesson = lessonIn(requireLesson(activity, id), call.var.reader.locale);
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
