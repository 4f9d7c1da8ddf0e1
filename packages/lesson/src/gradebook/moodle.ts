/* Moodle's offline grading worksheet. Its headings are in the teacher's language, so its columns
   are known by their order and by what they hold. */
import { translate, type Language, type Message } from '#base';
import { feedbackMessages, learnerMessages, sheetMessages as say } from './messages.js';
import { lettersOf, SheetError, type Origin, type Row, type Sheet } from './model.js';
import { defused, linesById, numberIn, pointsOf, type Table } from './table.js';

/** Such as `Participant 12`. */
const IDENTIFIER = /^[^\d@]*\p{L}[^\d@]*(\d+)$/u;
/** A date and a time, or the dash that stands for none. */
const isMoment = (cell: string) =>
  /^'?-$/.test(cell) ||
  (cell.length < 100 &&
    /\p{Nd}{4}/u.test(cell) &&
    /\p{Nd}\p{Nd}\P{Nd}/u.test(cell) &&
    !numberIn(cell));
/** Under “Grade can be changed”. In any other language, it is Moodle that refuses the grade. */
const NO =
  /^(no|non|não|nein|nee|nej|nei|nie|ne|nē|nem|nu|ei|ez|hayır|tidak|không|нет|ні|не|όχι|לא|لا|خیر|नहीं|ไม่|否|いいえ|아니오|아니요)$/i;

/** The export turns the line breaks between a scale's items into three spaces. */
const itemsOf = (scale: string) => scale.split(/\r?\n| {3}/).map((item) => item.trim());

export const isMoodle = ({ lines }: Table) => IDENTIFIER.test(lines[0]?.cells[0]!.trim() ?? '');

/**
 * The order is: identifier, [name, details], status, [dates], [group], [marker], grade, maximum or
 * scale, [workflow], can be changed, submitted, [typed text], graded, [feedback].
 */
function columnsOf({ headings, lines }: Table) {
  const all = [...headings.keys()];
  const cellsOf = (at: number) => lines.map(({ cells }) => cells[at]?.trim() ?? '');
  const find = (heading: string, otherwise?: number) =>
    headings.includes(heading) ? headings.indexOf(heading) : otherwise;

  const isRange = (at: number) => {
    const [range, ...others] = cellsOf(at) as [string, ...string[]];
    const items = itemsOf(range);
    const isGrade = (cell: string) =>
      items.length > 1 ? items.includes(cell) : numberIn(cell) !== undefined;
    return (
      at > 1 &&
      (items.length > 1 || Boolean(numberIn(range))) &&
      others.every((other) => other === range) &&
      cellsOf(at - 1).every((cell) => !cell || isGrade(cell)) &&
      cellsOf(at + 1).every((cell) => /^\P{Nd}+$/u.test(cell) && !isMoment(cell))
    );
  };
  const range = find('Maximum grade', all.findLast(isRange));
  if (range === undefined || !(numberIn(cellsOf(range)[0]!) || itemsOf(cellsOf(range)[0]!)[1]))
    throw new SheetError('bad-sheet', say(headings.length > 5 ? 'noGrade' : 'unknown'));
  const momentAfter = (from: number) =>
    all.find((at) => at > from && at <= from + 2 && cellsOf(at).every(isMoment)) ?? from + 1;
  const submitted = momentAfter(range + 1);
  const graded = find('Last modified (grade)', momentAfter(submitted))!;
  const feedback = find('Feedback comments', graded + 1)!;
  return {
    range,
    grade: find('Grade', range - 1)!,
    changeable: find('Grade can be changed', submitted - 1)!,
    feedback: feedback < headings.length ? feedback : undefined,
    group: find('Group'),
  };
}

/**
 * Moodle shows feedback as HTML, and a later worksheet has it with its entities decoded. A word
 * joiner, which shows as nothing, keeps a learner's words from becoming a tag then, or a formula.
 */
const asHtml = (text: string) =>
  text
    .replace(/(?!\n)\p{Cc}/gu, ' ')
    .replace(/[<&](?=[a-z#/!?])/gi, '$&\u2060')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('\n', '<br> ')
    .replace(/[;,](?=[\s"]*[=+\-@＝＋－＠])/g, '$&\u2060');

/** Our feedback is known by its first sentence, or in another language by this, which shows as nothing. */
const [OPENING, OURS] = [feedbackMessages('opening').message, '\u2063'];

const theirsIn = (comment: string) => comment.split(OPENING)[0]!.split(OURS)[0]!;

/** What a teacher wrote stays. What we wrote after it is replaced. */
function commentOf(earlier: string, feedback: Message[], language: Language): string {
  const theirs = theirsIn(earlier)
    .replace(/(<br> )?$/, '')
    .trim();
  const ours = feedback.map((each) => asHtml(translate(each, language))).join('<br> ');
  return (theirs && `${defused(theirs)}<br> `) + (ours.startsWith(OPENING) ? ours : OURS + ours);
}

/** The export drops a comment's formatting and links, and the import would store it without them. */
const wasFlattened = (comment = '') =>
  !comment.includes('<br>') && (comment.includes('   ') || theirsIn(comment) !== comment);

/** A group's file has the group's id, which is not in the sheet and may be some learner's too. */
function groupColumnOf({ lines }: Table, grade: number, origins: Origin[]): number | undefined {
  const labels = new Set(origins.map(({ label }) => lettersOf(label)).filter(Boolean));
  return [grade - 1, grade - 2].find(
    (at) => at > 1 && lines.some(({ cells }) => labels.has(lettersOf(cells[at]!))),
  );
}

/** @param origins Those of all the work, which show whether it was done in groups. */
export function readMoodle(table: Table, origins: Origin[], language: Language): Sheet {
  const columns = columnsOf(table);
  const { grade, feedback } = columns;
  const group = columns.group ?? groupColumnOf(table, grade, origins);
  // Under blind marking the status comes straight after the identifier.
  const isBlind = (group ?? grade) === 2 || table.lines.every(({ cells }) => / - /.test(cells[1]!));
  const lines = linesById(table.lines, [0, IDENTIFIER], (cells) => ({
    name: cells[isBlind ? 0 : 1]!,
    given: cells[grade]!.trim().replace(/^'?-$/, ''),
    barred: NO.test(cells[columns.changeable]?.trim() ?? '')
      ? learnerMessages('locked')
      : undefined,
  }));
  const rows = [...lines.values()];
  const range = rows[0]!.cells[columns.range]!;
  const scale = itemsOf(range);
  const groupOf = ({ id }: Row) => lines.get(id)!.cells[group!]!;

  const isParticipant = (label: string) =>
    lettersOf(rows[0]!.cells[0]!).startsWith(lettersOf(label));
  // The ids in another assignment's zip may be those of groups, and so be these learners' by chance.
  const names = new Set(rows.map(({ name }) => lettersOf(name)));
  const isOurs =
    isBlind || origins.some(({ label }) => names.has(lettersOf(label)) || isParticipant(label));

  function membersOf({ id = '', label }: Origin): Row[] | Message {
    // Before Moodle 4.1 each member had a copy, under the group's name and their own name and id.
    const own = lines.get(id);
    if (own && lettersOf(groupOf(own) + own.name) === lettersOf(label)) return [own];
    const spelled = (name: string) => name.replace(/[_\s]+/g, ' ').trim();
    const exact = rows.filter((row) => spelled(groupOf(row)) === spelled(label));
    const members = exact[0]
      ? exact
      : rows.filter((row) => lettersOf(groupOf(row)) === lettersOf(label));
    const isOne = new Set(members.map(groupOf)).size === 1;
    return isOne ? members : learnerMessages('noGroup', { group: label });
  }

  return {
    lms: 'moodle',
    rows,
    isNamed: ({ name }, label) =>
      group !== undefined ||
      isBlind ||
      lettersOf(name) === lettersOf(label) ||
      isParticipant(label),
    ownersOf(origin) {
      if (group !== undefined) return membersOf(origin);
      const { id } = origin;
      if (id === undefined) return learnerMessages('noId');
      if (!lines.has(id)) return learnerMessages('notInSheet', { id });
      return isOurs ? [lines.get(id)!] : learnerMessages('strangers');
    },
    markFor({ score, passed }) {
      if (scale.length === 1) return pointsOf(score, range);
      // A score is rounded to four places, so a third may fall just short of its item.
      return scale[scale.length === 2 ? +passed : Math.floor((score + 5e-5) * (scale.length - 1))]!;
    },
    fill({ id }, mark, said) {
      const { cells } = lines.get(id)!;
      cells[grade] = mark;
      if (feedback !== undefined) cells[feedback] = commentOf(cells[feedback]!, said, language);
    },
    write() {
      // The import reads none of these, and a learner's name or typed text may be a formula.
      for (const { cells } of rows) {
        for (const at of [1, columns.changeable + 2])
          if (at < cells.length && at !== feedback && !isMoment(cells[at]!))
            cells[at] = defused(cells[at]!);
      }
      return table.write(rows.filter(({ cells }) => !wasFlattened(cells[feedback!])));
    },
  };
}
