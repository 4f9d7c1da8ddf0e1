import { relative, sep } from 'node:path';
import { sentences, verbatim, type Message } from '#base';
import { labelOf } from '#lesson';
import { lettersOf, percent, standingOf, type Marked } from '#lesson/marking';
import { lessonIn, type Lesson } from 'blockwright/lesson';
import { print, printable, worded } from '../../output.js';
import { checkUnit } from './check-unit.js';
import { findWork, markAll } from './marking.js';
import { checkMessages as say } from './messages.js';
import { describeGaps, describeScores, openLesson, requireLesson } from './open.js';
import { describeFaults } from './report.js';
import { isUnit } from './unit.js';

interface Options {
  right?: string[];
  broken?: string[];
  timeout: number;
  json?: boolean;
  lang?: string;
}

interface Known {
  is: 'right' | 'broken';
  /** The folder that it is in, if that stands for a check, which there may not be. */
  check?: { folder: string; index: number };
}

/** The outermost folder under `root` that has a check's name, or its number from 1. */
function checkNamedBy({ checks }: Lesson, root: string, submission: string): Known['check'] {
  const parts = relative(root, submission).split(sep).filter(Boolean);
  for (const [at, folder] of parts.entries()) {
    const index = checks.findIndex(({ name }) => lettersOf(name) === lettersOf(folder));
    if (index >= 0) return { folder, index };
    // A source folder with a number is only a learner's project.
    if (/^\d+$/.test(folder) && at < parts.length - 1) return { folder, index: Number(folder) - 1 };
  }
  return undefined;
}

/** Why known work is not marked as it should be, if it is not. */
function objectionTo(lesson: Lesson, work: Marked, { is, check }: Known): Message | undefined {
  if (check && !lesson.checks[check.index])
    return say('noSuchCheck', { folder: check.folder, last: lesson.checks.length });
  const { status, note } = standingOf(work);
  if (status !== 'marked')
    return sentences(say(status === 'needs-look' ? 'unsure' : 'unmarked'), note);
  const faults = describeFaults(work);
  const first = is === 'right' ? work.checks.find(({ passed }) => !passed) : undefined;
  const why = faults
    ? verbatim([faults, ...(first ? [worded(first).replaceAll('\n', ' ')] : [])].join(' '))
    : note;
  if (is === 'right')
    return work.score === 1
      ? undefined
      : sentences(say('loses', { score: percent(work.score) }), why);
  if (!check) return work.score === 1 ? say('passesAll') : undefined;
  const name = labelOf(lesson.checks[check.index]!);
  const result = work.checks[check.index];
  if (!result) return sentences(say('notReached', { name }), why);
  return result.passed ? sentences(say('passesCheck', { name }), why) : undefined;
}

async function tryKnownWork(lesson: Lesson, options: Options) {
  const all = [];
  for (const is of ['right', 'broken'] as const) {
    for (const root of options[is] ?? []) {
      for (const found of await findWork(lesson, [root])) {
        const check = is === 'broken' ? checkNamedBy(lesson, root, found.submission) : undefined;
        all.push({ found, is, check });
      }
    }
  }
  const found = all.map((each) => each.found);
  const { results } = await markAll(lesson, found, {
    seconds: options.timeout,
    lang: options.lang,
  });
  const shown = lessonIn(lesson, options.lang);
  return all.map(({ is, check }, at) => {
    const work = results[at]!;
    const objection = objectionTo(shown, work, { is, check });
    const problem = objection && worded(objection);
    const mustFail = check && lesson.checks[check.index]?.name;
    return { is, mustFail, ok: problem === undefined, problem, ...work };
  });
}

export async function check(path: string, options: Options): Promise<void> {
  const hasWork = options.right || options.broken;
  if (isUnit(path) && !hasWork) return checkUnit(path, options);
  const opened = await openLesson(path);
  const lesson = requireLesson(opened, options.json);
  const { scores, diagnostics } = opened;
  const known = hasWork ? await tryKnownWork(lesson, options) : undefined;
  const wrong = known?.filter(({ ok }) => !ok) ?? [];
  if (wrong.length > 0) process.exitCode = 1;
  if (options.json) return print({ ok: wrong.length === 0, ...scores, diagnostics, known });

  const tally = (['right', 'broken'] as const).flatMap((is) => {
    const those = known?.filter((each) => each.is === is) ?? [];
    const good = those.filter(({ ok }) => ok).length;
    return those.length > 0 ? worded(say(is, { good, all: those.length })) : [];
  });
  const lines = wrong.map(({ submission, problem }) => `✗ ${submission}: ${problem}`);
  print(
    printable([describeScores(scores!), ...describeGaps([lesson]), ...lines, ...tally].join('\n')),
  );
}
