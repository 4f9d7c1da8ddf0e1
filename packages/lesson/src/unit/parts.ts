/* A host's one library, shared between a unit's record and its lessons' work. */
import type { Library } from 'blockwright/work';
import { WORK_ID } from '../progress.js';

export const UNIT_PART = 'unit/';
export const partOf = (lesson: string) => `lessons/${lesson}/`;
export const workIdInUnit = (lesson: string) => partOf(lesson) + WORK_ID;

/** The part of a library whose ids begin with `part`, as a library without that beginning. */
export function within(whole: Library, part: string): Library {
  const { versions, remove, subscribe } = whole;
  return {
    list: async () =>
      (await whole.list())
        .filter(({ id }) => id.startsWith(part))
        .map((entry) => ({ ...entry, id: entry.id.slice(part.length) })),
    read: (id, revision) => whole.read(part + id, revision),
    write: (id, work, base) => whole.write(part + id, work, base),
    versions: versions && ((id) => whole.versions!(part + id)),
    remove: remove && ((id) => whole.remove!(part + id)),
    subscribe:
      subscribe &&
      ((listener) =>
        whole.subscribe!(
          (id, revision) => id.startsWith(part) && listener(id.slice(part.length), revision),
        )),
    delayMs: whole.delayMs,
    get caveat() {
      return whole.caveat;
    },
  };
}
