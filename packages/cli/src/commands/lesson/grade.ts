import { resolve } from 'node:path';
import { sentences, toMessage } from '#base';
import {
  asOneLesson,
  fillSheet,
  learnersFor,
  readSheet,
  reportOf,
  SheetError,
  type Learner,
  type Sheet,
  type Submission,
} from '#lesson/marking';
import { readBytes } from '#work/node';
import { lessonIn } from 'blockwright/lesson';
import { InputError, language, print, tell, UsageError, worded } from '../../output.js';
import { markUnit } from './grade-unit.js';
import { findWork, markAll } from './marking.js';
import { gradeMessages as say } from './messages.js';
import { openLesson, requireLesson } from './open.js';
import { claimOutputs } from './outputs.js';
import { toCsv, toRoll, toTable } from './report.js';
import { isUnit, openUnit, requireUnit } from './unit.js';

interface Options {
  json?: boolean;
  csv?: boolean;
  timeout: number;
  gradebook?: string;
  out?: string;
  column?: string;
  regrade?: boolean;
  report?: string;
  force?: boolean;
  lang?: string;
}

const MAX_SHEET_BYTES = 50 * 2 ** 20;

/** Faults that spoil a lesson for learners, and leave its marks sound. */
const HARMLESS = ['starter-passes', 'no-solution'];

function checkOptions({ gradebook, out, column, regrade, report }: Options): void {
  if (gradebook && !out) throw new UsageError(say('needsOut'));
  if (!gradebook && (out || column || regrade)) throw new UsageError(say('needsSheet'));
  if (out && report && resolve(out) === resolve(report)) throw new UsageError(say('sameFile'));
}

async function openSheet(file: string, found: Submission[], column?: string): Promise<Sheet> {
  const content = await readBytes(file, { maxBytes: MAX_SHEET_BYTES });
  const origins = found.map(({ origin }) => origin);
  try {
    return readSheet(content, origins, column, language);
  } catch (thrown) {
    if (!(thrown instanceof SheetError)) throw thrown;
    const { code } = thrown;
    const advice = code === 'which-column' ? say('chooseColumn') : undefined;
    // A zip that cannot be opened is nobody's work, and it is the zip that is at fault.
    const work = code === 'no-match' && found.length === 1 ? await found[0]!.read() : undefined;
    const fault = Array.isArray(work)
      ? { ...work[0]!, file: found[0]!.submission }
      : { severity: 'error' as const, code, ...sentences(toMessage(thrown), advice), file };
    throw new InputError(`${fault.file}: ${worded(fault)}`, [fault]);
  }
}

const toJson = ({ work, note, ...learner }: Learner) => ({
  ...learner,
  submission: work?.submission,
  note: note && worded(note),
});

export async function gradeAll(path: string, given: string[], options: Options): Promise<void> {
  checkOptions(options);
  const { json, csv, timeout: seconds, gradebook, out, column, regrade, report, lang } = options;
  const opened = await (isUnit(path) ? openUnit(path) : openLesson(path));
  const diagnostics = opened.diagnostics.filter(({ code }) => !HARMLESS.includes(code));
  const unit = 'parts' in opened ? requireUnit({ ...opened, diagnostics }, json) : undefined;
  const lesson = unit ? asOneLesson(unit, lang) : requireLesson({ ...opened, diagnostics }, json);
  const found = await findWork(lesson, given, [gradebook, out, report]);
  const sheet = gradebook ? await openSheet(gradebook, found, column) : undefined;
  const save = await claimOutputs(options);

  const how = { seconds, withPictures: !!report, lang };
  const { results, pictures } = await (unit
    ? markUnit(unit, found, how)
    : markAll(lesson, found, how));
  const learners = sheet ? fillSheet(sheet, lesson.kind, results, regrade) : learnersFor(results);
  const shown = unit ? lesson : lessonIn(lesson, lang);
  save(sheet?.write(), report && reportOf(shown, learners, pictures, language));

  if (csv) process.stdout.write(toCsv(shown, results));
  else if (json) print({ lesson: lesson.id, results, learners: sheet && learners.map(toJson) });
  else print(sheet ? toRoll(learners) : toTable(learners));
  if (sheet) {
    const left = learners.filter(({ status }) => status !== 'marked');
    // The list must not go unseen because stdout has only the submissions.
    if (csv && left.length > 0) tell(toRoll(left, { withSummary: false }));
    tell(say('wroteSheet', { file: out!, count: learners.length - left.length }));
    if (left.some(({ note }) => note?.key === 'lesson.learner.given')) tell(say('regrade'));
  }
  if (report) tell(say('wroteReport', { file: report }));
  if (learners.some(({ status, work }) => status !== 'marked' || !work!.passed))
    process.exitCode = 1;
}
