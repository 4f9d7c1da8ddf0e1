import type { Message } from '#base';
import { labelOf } from '#lesson';
import {
  percent,
  standingOf,
  statusMessages,
  summaryOf,
  writeCsv,
  type Learner,
  type Marked,
} from '#lesson/marking';
import type { CheckResult, Grade, Lesson } from 'blockwright/lesson';
import { printable, textsOf, worded } from '../../output.js';
import { gradeMessages } from './messages.js';

const say = textsOf(gradeMessages);

const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();
const joined = (...parts: (string | false | undefined)[]) =>
  oneLine(parts.filter(Boolean).join(' '));

const problemsOf = ({ diagnostics }: Grade) =>
  diagnostics
    .slice(0, 3)
    .map((it) => (it.file && it.line ? `${it.file}:${it.line}: ` : '') + worded(it))
    .join(' ');

const rolesOf = ({ roles = [] }: Grade) => roles.map(worded).join(' ');

/** The checks that did not pass, by why. */
function faultsOf({ checks }: Grade) {
  const names = (isOne: (check: CheckResult) => unknown) =>
    checks.filter((check) => !check.passed && isOne(check)).map(labelOf);
  const blocked = checks.filter((it) => it.blockedBy !== undefined && !it.needsLook);
  return {
    failed: names((it) => it.blockedBy === undefined && !it.needsLook).join('; '),
    unsure: names((it) => it.needsLook).join('; '),
    blocked: [...new Set(blocked.map(({ blockedBy }) => blockedBy!))]
      .map((fault) => {
        const held = names((it) => blocked.includes(it) && it.blockedBy === fault).join('; ');
        const first = checks.find(({ name }) => name === fault)!;
        return say('blocked', { fault: labelOf(first), checks: held });
      })
      .join(' '),
  };
}

export function describeFaults(grade: Grade): string {
  const { failed, unsure, blocked } = faultsOf(grade);
  return joined(
    failed && say('failed', { checks: failed }),
    blocked,
    unsure && say('unsure', { checks: unsure }),
  );
}

const signOf = ({ passed, needsLook }: Grade | CheckResult) =>
  needsLook ? '?' : passed ? '✓' : '✗';

function inFull(check: CheckResult): string {
  const { passed, hidden, needsLook, values } = check;
  const tags = [hidden && say('hidden'), needsLook && say('needsLook')];
  const head = `   ${signOf(check)} ${joined(labelOf(check), ...tags)}`;
  if (passed) return head;
  const width = Math.max(say('expected').length, say('got').length);
  const line = (key: 'expected' | 'got', said: Message) =>
    `\n       ${say(key).padEnd(width)} ${oneLine(worded(said))}`;
  return head + line('expected', values.expected) + line('got', values.actual);
}

/** Pads all but the last of each row's cells. The third is a number, and is set to the right. */
function aligned(rows: string[][]): string[] {
  const widths = rows[0]!.map((_, at) =>
    rows.reduce((most, row) => Math.max(most, row[at]!.length), 0),
  );
  const pad = (cell: string, at: number) =>
    at === 2 ? cell.padStart(Math.max(6, widths[at]!)) : cell.padEnd(widths[at]!);
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}

function summary(learners: Learner[]): string[] {
  const { marked, passed, mean } = summaryOf(learners);
  const count = learners.length - marked;
  return [
    '',
    joined(
      say('passed', { passed, all: learners.length }),
      mean !== undefined &&
        say(marked < learners.length ? 'meanOfSome' : 'mean', { mean: percent(mean), marked }),
      count > 0 && say('left', { count }),
    ),
  ];
}

/** One submission gets each check in full. A class gets a line each. */
export function toTable(learners: Learner[]): string {
  const all = learners.map(({ work }) => work!);
  const heads = aligned(
    all.map((work) => [
      signOf(work),
      oneLine(work.submission),
      percent(work.score),
      joined(all.length > 1 && describeFaults(work), problemsOf(work)),
    ]),
  );
  const lines = all.flatMap((work, at) => [
    heads[at]!,
    ...(all.length === 1 ? work.checks.map(inFull) : []),
    ...(work.roles ? [`   ${oneLine(rolesOf(work))}`] : []),
  ]);
  return printable([...lines, ...(all.length > 1 ? summary(learners) : [])].join('\n'));
}

/** A line for each learner of a sheet, with those who got no mark last. */
export function toRoll(learners: Learner[], { withSummary = true } = {}): string {
  const ordered = learners.toSorted((a, b) => +(a.status !== 'marked') - +(b.status !== 'marked'));
  const heads = aligned(
    ordered.map(({ name, id, status, mark, note, work }) => [
      status === 'marked' ? signOf(work!) : '!',
      joined(name, id && !name.endsWith(id) && `(${id})`),
      mark ?? worded(statusMessages(status)),
      joined(
        status === 'marked' && describeFaults(work!),
        status === 'unmatched' && `${work!.submission}:`,
        note && worded(note),
      ),
    ]),
  );
  const lines = ordered.flatMap(({ work }, at) => [
    heads[at]!,
    ...(work?.roles ? [`   ${oneLine(rolesOf(work))}`] : []),
  ]);
  return printable([...lines, ...(withSummary ? summary(learners) : [])].join('\n'));
}

/** A check's cell is empty where it needs a look. A column that no row would use is left out. */
export function toCsv({ checks }: Lesson, results: Marked[]): string {
  const extras = Object.entries({
    'needs a look': (work: Marked) =>
      standingOf(work).status === 'needs-look' ? faultsOf(work).unsure || problemsOf(work) : '',
    blocked: (work: Marked) => faultsOf(work).blocked,
    roles: rolesOf,
  }).filter(([, cellOf]) => results.some(cellOf));
  const table = [
    [
      'submission',
      'score',
      'passed',
      ...checks.map(labelOf),
      'problem',
      ...extras.map(([name]) => name),
    ],
    ...results.map((work) => [
      work.submission,
      work.score,
      Number(work.passed),
      ...checks.map((_, at) =>
        work.checks[at]?.needsLook ? '' : Number(work.checks[at]?.passed ?? false),
      ),
      problemsOf(work),
      ...extras.map(([, cellOf]) => cellOf(work)),
    ]),
  ];
  return writeCsv(
    table.map((cells) => cells.map((it) => (typeof it === 'string' ? printable(oneLine(it)) : it))),
  );
}
