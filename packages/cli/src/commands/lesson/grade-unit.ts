/* Marks each lesson's work in what learners hand in from a unit, and gives one grade a learner. */
import { toMessage } from '#base';
import { MAX_FILE_BYTES, readProgress, refusal, ungraded } from '#lesson';
import { combineGrades, type Marked, type Submission } from '#lesson/marking';
import { FileError, readBytes } from '#work/node';
import type { Diagnostic, Grade, Unit } from 'blockwright/lesson';
import { markAll } from './marking.js';
import { unitMessages as say } from './unit-messages.js';

interface Sorted {
  file: Submission;
  /** The places in the unit of the lessons whose work it holds. */
  holds: number[];
  /** Why it holds none. */
  faults?: Diagnostic[];
}

/** Only saved work says which lesson it is for. A bare project could be for any. */
async function sort({ lessons }: Unit, file: Submission): Promise<Sorted> {
  const refused = (faults: Diagnostic[]) => ({ file, holds: [], faults });
  try {
    const work = await file.read();
    if (Array.isArray(work)) return refused(work);
    const limits = { maxBytes: MAX_FILE_BYTES, isPlain: true };
    const content = 'content' in work ? work.content : await readBytes(work.path, limits);
    const whole = readProgress(content);
    if (Array.isArray(whole) && whole[0]!.code !== 'no-work') return refused(whole);
    const holds = lessons.flatMap(({ id }, at) => {
      const record = Array.isArray(whole) ? readProgress(content, id) : whole;
      const isIn = Array.isArray(record) ? record[0]!.code !== 'no-work' : record?.lesson === id;
      return isIn ? at : [];
    });
    return holds.length > 0 ? { file, holds } : refused(refusal('no-work', say('notFromUnit')));
  } catch (thrown) {
    const { diagnostic } = FileError.unreadable('', thrown);
    return refused(refusal(diagnostic.code, toMessage(diagnostic)));
  }
}

/** The files that an LMS gives one learner's id are one hand-in, unless two hold the same lesson. */
function handInsOf(all: Sorted[]): Sorted[][] {
  const learners = new Map<unknown, Sorted[]>();
  for (const each of all) {
    const { origin } = each.file;
    const key = origin?.id && !each.faults ? `${origin.lms} ${origin.id} ${origin.label}` : each;
    learners.set(key, [...(learners.get(key) ?? []), each]);
  }
  return [...learners.values()].flatMap((files) => {
    const held = files.flatMap(({ holds }) => holds);
    return new Set(held).size === held.length ? [files] : files.map((each) => [each]);
  });
}

export async function markUnit(
  unit: Unit,
  found: Submission[],
  { lang, ...options }: Parameters<typeof markAll>[2],
): ReturnType<typeof markAll> {
  const sorted: Sorted[] = [];
  for (const file of found) sorted.push(await sort(unit, file));
  const handIns = handInsOf(sorted);
  const grades = handIns.map(() => unit.lessons.map((): Grade | undefined => undefined));
  const pictures = new Map<string, string | undefined>();
  for (const [at, lesson] of unit.lessons.entries()) {
    const due = handIns.flatMap((files, row) =>
      files.filter(({ holds }) => holds.includes(at)).map(({ file }) => ({ file, row })),
    );
    const files = due.map(({ file }) => file);
    const marked = await markAll(lesson, files, options);
    for (const [index, { file, row }] of due.entries()) {
      grades[row]![at] = marked.results[index];
      // The picture is of the last lesson that has one.
      const picture = marked.pictures.get(file.submission);
      if (picture) pictures.set(handIns[row]![0]!.file.submission, picture);
    }
  }
  const results = handIns.map(([first], row): Marked => {
    const { submission, origin } = first!.file;
    const grade = first!.faults ? ungraded(first!.faults) : combineGrades(unit, grades[row]!, lang);
    return { submission, origin, ...grade };
  });
  return { results, pictures };
}
