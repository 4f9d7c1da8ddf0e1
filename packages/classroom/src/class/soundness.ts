import type { MarkingPool } from '#lesson/marking';
import type { Lesson } from 'blockwright/lesson';
import type { Activity } from '../catalogue.js';

/** By edition. A solution counts as right until it has been marked. */
const failing = new WeakMap<Lesson, boolean>();

/** The lessons whose own solutions do not get full marks, as after a slip in an edit. It never waits. */
export function unsoundIn({ lessons, solutions }: Activity, pool: MarkingPool): Lesson[] {
  for (const [at, lesson] of lessons.entries()) {
    const content = solutions[at];
    if (content === undefined || failing.has(lesson)) continue;
    failing.set(lesson, false);
    pool.mark(lesson, { content }).then(
      ({ score, checks, needsLook }) =>
        failing.set(lesson, score < 1 && checks.length > 0 && !needsLook),
      () => failing.delete(lesson),
    );
  }
  return lessons.filter((lesson) => failing.get(lesson));
}
