import { sentences, type Diagnostic, type JsonObject, type Message } from '#base';
import { judgeBlocks, named } from './kinds/blocks.js';
import { rulesOf } from './kinds/load.js';
import {
  checkNamed,
  refusal,
  type Content,
  type Finding,
  type Read,
  type Rules,
  type Subject,
} from './kinds/rules.js';
import { checkMessages as say, workMessages } from './messages.js';
import { MAX_FILE_BYTES, type Check, type Lesson } from './model.js';
import { otherLessonOf, readProgress } from './progress.js';

export interface CheckResult extends Message {
  /** The check's own, whatever the language. */
  name: string;
  /** What `gradeIn` has found to show for it. */
  label?: string;
  weight: number;
  passed: boolean;
  /** What the check wanted, in English. */
  expected: string;
  /** What it got, in English. */
  actual: string;
  /** The same two, as messages that can be translated. */
  values: { expected: Message; actual: Message };
  /** The step that it belongs to, counted from 1. */
  step?: number;
  hidden?: true;
  /** The marker could not tell, so it has not passed. A person should decide. */
  needsLook?: true;
  /** The failed check whose fault may be why this one failed. `actual` begins by naming it. */
  blockedBy?: string;
  /** Present if the run that failed can be played again. */
  replay?: JsonObject;
}

export interface Grade {
  /** From 0 to 1: the weight of the checks that passed, over the weight of them all. */
  score: number;
  /** Whether the score reaches the lesson's `pass`. */
  passed: boolean;
  /** One for each of the lesson's checks, or none if the work could not be checked. */
  checks: CheckResult[];
  /** Why it could not be, or a warning about it. */
  diagnostics: Diagnostic[];
  /** Who was taken for each of the lesson's roles, a sentence each. */
  roles?: Message[];
  /** A check needs a look, so `score` is only the least that the work has earned. */
  needsLook?: true;
  /** The checks that count in `score`, and that a server has kept out of `checks`. */
  hidden?: { passed: number; total: number };
}

/** Checks work in place of the page, as a server does. */
export interface Grader {
  /** As `grade` does. The results are in the order of the checks of `lesson`. */
  grade(lesson: Lesson, work: string, options: { signal: AbortSignal }): Promise<Grade>;
  /** The best score that it has given this learner for a lesson. */
  bestOf?(lesson: Lesson): number | undefined;
}

export type Outcome = 'pass' | 'fail' | 'look' | 'blocked';

export const outcomeOf = ({ passed, needsLook, blockedBy }: CheckResult): Outcome =>
  passed ? 'pass' : needsLook ? 'look' : blockedBy === undefined ? 'fail' : 'blocked';

/** The grade of work that could not be checked. */
export const ungraded = (diagnostics: Diagnostic[]): Grade => ({
  score: 0,
  passed: false,
  checks: [],
  diagnostics,
});

export const tooLarge = () =>
  refusal('too-large', workMessages('tooLarge', { limit: MAX_FILE_BYTES / 1e6 }));

function resultOf(check: Check, finding: Finding, earlier: CheckResult[]): CheckResult {
  const { name, weight, step, hidden, needs = [] } = check;
  const { passed, expected, replay } = finding;
  const unmet = passed ? [] : earlier.filter((each) => !each.passed && needs.includes(each.name));
  const fault = unmet.find((each) => !each.needsLook);
  const blockedBy = fault?.blockedBy ?? fault?.name;
  // Where a known fault is in the way, there is nothing for a teacher to settle.
  const needsLook = !fault && (finding.needsLook || unmet.length > 0);
  const first =
    blockedBy === undefined ? undefined : say('blocked', { name: checkNamed(blockedBy) });
  const values = { expected, actual: sentences(first, finding.actual) };
  return {
    ...{ name, weight, passed, expected: expected.message, actual: values.actual.message },
    ...say('result', values),
    values,
    ...(step && { step }),
    ...(hidden && { hidden }),
    ...(needsLook && { needsLook }),
    ...(blockedBy !== undefined && { blockedBy }),
    ...(replay && { replay }),
  };
}

/** A file or typed text can hold any block, so the toolbox is enforced here too. */
async function outsideToolbox(rules: Rules, lesson: Lesson, { blocks }: Subject) {
  const { toolbox } = lesson;
  const extra = [...blocks].filter(
    (type) => toolbox && ![...toolbox, ...rules.given].includes(type),
  );
  if (extra.length === 0) return extra;
  const starter = await rules.examine(lesson, lesson.starter);
  const held = Array.isArray(starter) ? undefined : starter.held();
  return extra.filter((type) => !held?.has(type));
}

function unwrap(lesson: Lesson, content: Content): Read<{ work: Content; notes: Diagnostic[] }> {
  if (content.length > MAX_FILE_BYTES) return tooLarge();
  const record = readProgress(content, lesson.id);
  if (Array.isArray(record)) return record;
  const other = record && otherLessonOf(record, lesson);
  if (!record || other === undefined) return { work: record?.work ?? content, notes: [] };
  const message = workMessages('otherLesson', { lesson: other });
  return { work: record.work, notes: [{ severity: 'warning', code: 'other-lesson', ...message }] };
}

/**
 * Scores a submission: saved work, a project file, an `.sb3` or a plan. The score is the same in a
 * page and in Node. The work can reach no network, model or secret.
 *
 * @example
 * const { score, checks } = await grade(lesson, await readFile('ada.sb3'));
 */
export async function grade(
  lesson: Lesson,
  submission: string | Uint8Array,
  { signal, onProgress }: { signal?: AbortSignal; onProgress?(done: number): void } = {},
): Promise<Grade> {
  const rules = await rulesOf(lesson.kind);
  const unwrapped = unwrap(lesson, submission);
  if (Array.isArray(unwrapped)) return ungraded(unwrapped);
  const { work, notes } = unwrapped;
  const subject = await rules.examine(lesson, work);
  if (Array.isArray(subject)) return ungraded([...subject, ...notes]);
  const extra = await outsideToolbox(rules, lesson, subject);
  if (extra.length > 0) {
    const message = workMessages('outsideToolbox', { blocks: named(rules, extra) });
    return ungraded([...refusal('outside-toolbox', message), ...notes]);
  }

  const checks: CheckResult[] = [];
  for (const check of lesson.checks) {
    signal?.throwIfAborted();
    onProgress?.(checks.length);
    const finding =
      (check.uses || check.avoids) && check.sprite === undefined
        ? judgeBlocks(rules, subject.blocks, check)
        : await subject.judge(check, signal);
    checks.push(resultOf(check, finding, checks));
  }
  const weightOf = (some: CheckResult[]) => some.reduce((sum, { weight }) => sum + weight, 0);
  const share = weightOf(checks.filter(({ passed }) => passed)) / weightOf(checks);
  const score = Math.round(share * 1e4) / 1e4;
  const roles = subject.roles?.() ?? [];
  return {
    ...{ score, passed: score >= lesson.pass, checks, diagnostics: notes },
    ...(roles.length > 0 && { roles }),
    ...(checks.some(({ needsLook }) => needsLook) && { needsLook: true }),
  };
}
