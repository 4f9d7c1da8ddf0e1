/* Decides whose work each submission is, and whether it can be given a mark. */
import { ENGLISH, isError, sentences, toMessage, type Message } from '#base';
import type { Grade } from '../grade.js';
import { quoted, type Content } from '../kinds/rules.js';
import { labelOf, type Kind } from '../model.js';
import { isCanvas, readCanvas } from './canvas.js';
import { feedbackFor } from './feedback.js';
import { learnerMessages as say, sheetMessages } from './messages.js';
import { percent, SheetError, type Marked, type Origin, type Row, type Sheet } from './model.js';
import { isMoodle, readMoodle } from './moodle.js';
import { numberIn, readTable } from './table.js';

export type Status =
  | 'marked'
  | 'needs-look'
  | 'unreadable'
  | 'timed-out'
  | 'doubled'
  | 'missing'
  /** The sheet's grade is locked or excused, or was given already. */
  | 'kept'
  /** The work belongs to nobody in the sheet. */
  | 'unmatched';

export interface Learner {
  name: string;
  id?: string;
  status: Status;
  /** All that they handed in. */
  submissions: string[];
  /** The one piece that counts. */
  work?: Marked;
  /** What the sheet now has for them, if it is ours. */
  mark?: string;
  /** What their teacher should know. */
  note?: Message;
}

/** Files that may be a try at the work, unlike a note or a screenshot that came with it. */
const WORK: Record<Kind, RegExp> = {
  program: /\.(json|py|zip)$/i,
  scratch: /(\.(sb[23]?|json|zip)|^[^.]*)$/i,
  blocksworld: /\.(json|txt|plan|pddl|zip)$/i,
};

const MAX_NAMED = 5;

export const fileNameOf = (path: string) => path.split(/[/\\]/).findLast(Boolean) ?? path;
const fileOf = ({ submission }: Marked) => fileNameOf(submission);

/** Work that uses a block outside the toolbox has no checks, but its 0 is the lesson's own rule. */
export const isScored = ({ checks, diagnostics }: Grade) =>
  checks.length > 0 || diagnostics.some(({ code }) => code === 'outside-toolbox');

/** Whether a grade's score can be trusted, and if not, why. */
export function standingOf(grade: Grade): Pick<Learner, 'status' | 'note'> {
  const { checks, diagnostics, score } = grade;
  const said = diagnostics.toSorted((a, b) => +isError(b) - +isError(a)).slice(0, 3);
  const note = said[0] && sentences(...said.map(toMessage));
  const has = (code: string) => diagnostics.some((each) => each.code === code);
  if (!isScored(grade)) return { status: has('timeout') ? 'timed-out' : 'unreadable', note };
  if (grade.needsLook) {
    const names = checks
      .filter(({ needsLook }) => needsLook)
      .map((check) => quoted(labelOf(check)));
    const unsure = say('needsLook', { checks: names, score: percent(score) });
    return { status: 'needs-look', note: sentences(unsure, note) };
  }
  // It is more likely the wrong file than a poor try at this lesson.
  if (has('other-lesson') && score < 1) return { status: 'needs-look', note };
  return { status: 'marked', note };
}

const learnerFor = (work: Marked, name: string): Learner => ({
  name,
  id: work.origin?.id,
  ...standingOf(work),
  submissions: [work.submission],
  work,
});

/**
 * Where no sheet says who there is, each submission is a learner. It goes by Moodle's name for it,
 * or by its path from the folder that they all share.
 */
export function learnersFor(all: Marked[]): Learner[] {
  const folders = all[0]?.submission.match(/[^/\\]*[/\\]/g) ?? [];
  const isShared = (path: string) => all.every(({ submission }) => submission.startsWith(path));
  while (!isShared(folders.join(''))) folders.pop();
  const { length } = folders.join('');
  return all.map((work) => {
    const { origin, submission } = work;
    return learnerFor(
      work,
      origin?.lms === 'moodle' ? origin.label : submission.slice(length) || submission,
    );
  });
}

const isOfAnother = ({ diagnostics }: Grade) =>
  diagnostics.some(({ code }) => code === 'other-lesson');

const scored = (work: Marked) =>
  isScored(work) ? `${fileOf(work)} (${percent(work.score)})` : fileOf(work);

function choose(kind: Kind, files: Marked[]): Pick<Learner, 'status' | 'note' | 'work'> {
  // From a unit, a learner may hand in a file for each lesson.
  const own = files.filter((file) => isScored(file) && !isOfAnother(file));
  const tries = files
    .filter((file) => own.length === 0 || !isOfAnother(file))
    .filter((file) => standingOf(file).status !== 'unreadable' || WORK[kind].test(fileOf(file)));
  if (tries.length > 1) {
    const names = tries
      .slice(0, MAX_NAMED + 1)
      .map((it, at) => (at < MAX_NAMED ? scored(it) : '…'));
    return { status: 'doubled', note: say('doubled', { count: tries.length, files: names }) };
  }
  const work = tries[0] ?? files[0];
  return work ? { ...standingOf(work), work } : { status: 'missing', note: say('missing') };
}

function settle(sheet: Sheet, row: Row, kind: Kind, files: Marked[], regrade?: boolean): Learner {
  const { id, name, given, barred } = row;
  const submissions = files.map(({ submission }) => submission);
  const learner = { name, id, submissions, ...choose(kind, files) };
  if (barred) return { ...learner, status: 'kept', note: barred };
  const { work, status } = learner;
  if (!work || status !== 'marked') return learner;

  const mark = sheet.markFor(work);
  const isSame = (numberIn(given) ?? given) === (numberIn(mark) ?? mark);
  if (given && !isSame && !regrade)
    return { ...learner, status: 'kept', note: say('given', { given, mark }) };
  if (!given || regrade) sheet.fill(row, mark, feedbackFor(work));
  const { label } = work.origin!;
  if (sheet.isNamed(row, label)) return { ...learner, mark };
  return { ...learner, mark, note: sentences(say('otherName', { name: label }), learner.note) };
}

const ownersOf = (sheet: Sheet, origin?: Origin) =>
  origin?.lms === sheet.lms ? sheet.ownersOf(origin) : say('noId');

/**
 * Reads a sheet as Moodle or Canvas exports it.
 *
 * @param origins One for each submission, at least one of which must belong to the sheet.
 * @param column Which of Canvas's assignments, by heading, title or id.
 * @param language That of the feedback. The sheet's own headings stay as they are.
 * @throws SheetError
 */
export function readSheet(
  content: Content,
  origins: (Origin | undefined)[],
  column?: string,
  language = ENGLISH,
): Sheet {
  const table = readTable(content);
  if (!isCanvas(table) && !isMoodle(table))
    throw new SheetError('bad-sheet', sheetMessages('unknown'));
  if (!isCanvas(table) && column !== undefined)
    throw new SheetError('bad-sheet', sheetMessages('oneColumn'));
  const known = origins.filter((origin) => origin !== undefined);
  const sheet = isCanvas(table) ? readCanvas(table, column) : readMoodle(table, known, language);
  const owners = origins.map((origin) => ownersOf(sheet, origin));
  if (owners.some(Array.isArray)) return sheet;
  throw new SheetError('no-match', sentences(sheetMessages('noMatch'), owners[0] as Message));
}

/**
 * Writes into the sheet each mark that can be trusted, and leaves every other cell as it is. Gives
 * the sheet's learners in its order, and then the work that is nobody's.
 *
 * @param regrade Also replaces grades that were given already.
 */
export function fillSheet(sheet: Sheet, kind: Kind, all: Marked[], regrade?: boolean): Learner[] {
  const files = new Map(sheet.rows.map((row) => [row, [] as Marked[]]));
  const unmatched: Learner[] = [];
  for (const work of all) {
    const owners = ownersOf(sheet, work.origin);
    if (Array.isArray(owners)) for (const owner of owners) files.get(owner)!.push(work);
    else {
      const name = work.origin?.label || fileOf(work);
      unmatched.push({ ...learnerFor(work, name), status: 'unmatched', note: owners });
    }
  }
  return [...[...files].map(([row, own]) => settle(sheet, row, kind, own, regrade)), ...unmatched];
}
