import { otherLessonOf, outcomeOf, readProgress, writeProgress, type Rules } from '#lesson';
import { mergeWhole, textOf, WorkDocument } from '#work';
import {
  grade,
  gradeIn,
  type Check,
  type Diagnostic,
  type Grade,
  type Grader,
  type Lesson,
} from 'blockwright/lesson';
import type { Kind, Transaction } from 'blockwright/work';
import type { Outcome } from './outcomes.js';

/** The work in the widget, and the learner's place in the lesson. */
export interface Standing {
  readonly work: unknown;
  readonly step: number;
  readonly hints: readonly number[];
  /** From the last check, in this visit or an earlier one. */
  readonly score?: number;
  /** The names of the steps' checks that passed then. */
  readonly met?: readonly string[];
  /** Whether the work has changed since that check. */
  readonly isStale?: boolean;
}

/** Work that has been read, and the place in the lesson if it came with one. */
export type Opened = Pick<Standing, 'work'> & Partial<Standing>;

/** Stands for the work while the rest of a record is written. */
const HOLE = '\0';

/** One learner's way through one lesson. Its document is saved, and the widget's has the history. */
export class Session {
  readonly document: WorkDocument<Standing>;
  /** The lesson in the language that is shown. Nothing that is saved or marked depends on it. */
  shown: Lesson;
  /** The last check of this visit. */
  grade?: Grade;
  /** The work that it judged. */
  checked = '';
  /** A record that is not yet open, or that could not be read and must not be lost. */
  held?: string;

  #widget?: WorkDocument<unknown>;
  #isMirroring = false;

  constructor(
    public lesson: Lesson,
    readonly rules: Rules,
    private readonly workKind: Kind<unknown>,
    readonly starter: unknown,
  ) {
    this.shown = lesson;
    const kind: Kind<Standing> = {
      merge: (...sides) => this.#merge(...sides),
      write: (standing) => this.#write(standing),
      read: async (text) => {
        const opened = await this.open(text);
        if (Array.isArray(opened)) return { diagnostics: opened };
        return { value: { step: 0, hints: [], ...opened }, diagnostics: [] };
      },
      nameOf: () => this.lesson.title,
    };
    this.document = new WorkDocument(kind, { work: starter, step: 0, hints: [] });
    this.document.gather = () => this.#widget?.gather?.();
    this.document.watch((transaction) => this.#toWidget(transaction));
  }

  get step(): number {
    return Math.min(this.document.value.step, this.lesson.steps.length - 1);
  }

  get hints(): readonly number[] {
    return this.document.value.hints;
  }

  get score(): number | undefined {
    return this.document.value.score;
  }

  get isStale(): boolean {
    return this.document.value.isStale ?? false;
  }

  get passed(): boolean {
    return this.score !== undefined && this.score >= this.lesson.pass;
  }

  /** Whether the last check found all of the open step's checks met. Its results then lead on. */
  get isStepDone(): boolean {
    const own = this.grade?.checks.filter(({ step }) => step === this.step + 1) ?? [];
    return own.length > 0 && own.every(({ passed }) => passed);
  }

  /** The last check, as it is shown. */
  get results(): Grade | undefined {
    return this.grade && gradeIn(this.grade, this.shown);
  }

  /** @param check One of those that are shown. */
  outcomeOf(check: Check): Outcome {
    const result = this.grade?.checks[this.shown.checks.indexOf(check)];
    if (result) return outcomeOf(result);
    const { score, met } = this.document.value;
    return score !== undefined && met?.includes(check.name) ? 'pass' : 'open';
  }

  /** The record, as short as it can be. */
  get state(): string {
    this.document.gather?.();
    return (
      this.held ?? this.#record(this.document.value, this.#condensed(this.document.value.work))
    );
  }

  /** Puts the work in a widget's document, and from then on keeps the two the same. */
  attach(widget: WorkDocument<unknown>, onWorked: () => void): void {
    if (widget === this.#widget) return;
    this.#widget = widget;
    widget.reset(this.document.value.work, this.#widgetDraft());
    widget.watch(({ cause, author, before, after }) => {
      if (this.#isMirroring) return;
      if (cause !== 'draft') this.held = undefined;
      // A score outlives an edit, marked as earlier, but says nothing of other work.
      const isOther = before.origin !== after.origin;
      const score = isOther ? undefined : this.score;
      if (isOther) this.grade = undefined;
      this.#mirror(() => {
        if (cause !== 'draft') this.change({ work: after.value, score, isStale: true }, author);
        if (after.draft !== before.draft)
          this.document.setDraft(
            after.draft && { text: after.draft.text, base: this.document.value },
          );
      });
      if (cause !== 'draft') onWorked();
    });
  }

  change(part: Partial<Standing>, author?: Transaction<Standing>['author']): void {
    this.document.apply({ ...this.document.value, ...part }, { author, undoable: false });
  }

  /** Takes a new edition of the lesson that has the same starter, and keeps the work but no score. */
  revise(lesson: Lesson): void {
    [this.lesson, this.shown, this.grade] = [lesson, lesson, undefined];
    if (this.document.value.score !== undefined) this.change({ score: undefined });
  }

  /** Reads a record of work, or any file of this lesson's kind. It changes nothing. */
  async open(content: string | Uint8Array): Promise<Opened | Diagnostic[]> {
    const record = readProgress(content, this.lesson.id);
    if (Array.isArray(record)) return record;
    const text = await this.rules.open(this.lesson, record?.work ?? content);
    if (Array.isArray(text)) return text;
    const { value: work, diagnostics } = await this.workKind.read(text);
    if (work === undefined) return [...diagnostics];
    if (!record) return { work };
    const { step, hints, score, met } = record;
    const isStale = record.isStale || record.lesson !== this.lesson.id;
    return { work, step, hints, score, met, isStale };
  }

  /** The name of the lesson that a file was saved in, if that is not this one. */
  otherLessonOf(content: string | Uint8Array): string | undefined {
    const record = readProgress(content, this.lesson.id);
    return record && !Array.isArray(record) ? otherLessonOf(record, this.lesson) : undefined;
  }

  /** Replaces the work, as a step that the widget can undo. It has no score until it is checked. */
  adopt({ work, step = this.step, hints = this.hints }: Opened): void {
    this.change({ step, hints });
    this.#widget?.open(work);
  }

  async check(
    signal: AbortSignal,
    grader: Grader | undefined,
    onProgress: (done: number) => void,
  ): Promise<Grade> {
    this.document.gather?.();
    const { work } = this.document.value;
    const checked = this.#condensed(work);
    const result = await (grader
      ? grader.grade(this.lesson, checked, { signal })
      : grade(this.lesson, checked, { signal, onProgress }));
    signal.throwIfAborted();
    [this.grade, this.checked] = [result, checked];
    const failed = result.checks.filter(({ passed }) => !passed).map(({ name }) => name);
    const met = result.checks.flatMap(({ step, name }) =>
      step && !failed.includes(name) ? name : [],
    );
    this.change({ score: result.score, met, isStale: work !== this.document.value.work });
    return result;
  }

  #condensed(work: unknown): string {
    return this.rules.condense(this.lesson, textOf(this.workKind, work));
  }

  #record({ step, hints, score, met, isStale }: Standing, work: string): string {
    const { id, title, steps } = this.lesson;
    const shown = steps.map((_, index) => hints[index] ?? 0);
    const mark = score !== undefined && {
      score,
      ...(met?.[0] && { met: [...met] }),
      ...(isStale && { isStale }),
    };
    return writeProgress({ lesson: id, work, ...mark, step, hints: shown, title });
  }

  /** A library gets the whole work, with its assets as pieces of their own. */
  #write(standing: Standing): string[] {
    if (this.held !== undefined) throw new Error('Work that could not be read is not saved over.');
    const escaped = (text: string) => JSON.stringify(text).slice(1, -1);
    const [head, tail] = this.#record(standing, HOLE).split(escaped(HOLE));
    return [head!, ...[this.workKind.write(standing.work)].flat().map(escaped), tail!];
  }

  /** A score belongs to the work that earned it, so the work is merged whole. */
  #merge(base: Standing, mine: Standing, theirs: Standing) {
    const isSame = (a: unknown, b: unknown) => a === b || this.#condensed(a) === this.#condensed(b);
    const { value: work, clashed } = mergeWhole(base.work, mine.work, theirs.work, isSame);
    const hints = this.lesson.steps.map((_, at) =>
      Math.max(mine.hints[at] ?? 0, theirs.hints[at] ?? 0),
    );
    const step = mergeWhole(base.step, mine.step, theirs.step).value;
    const isMine = isSame(mine.work, theirs.work)
      ? mine.score !== base.score || mine.isStale !== base.isStale
      : work === mine.work;
    const { score, met, isStale } = isMine ? mine : theirs;
    return { value: { work, step, hints, score, met, isStale }, clashed };
  }

  #widgetDraft() {
    const { draft, value } = this.document;
    return draft && { text: draft.text, base: value.work };
  }

  #mirror(act: () => void): void {
    this.#isMirroring = true;
    try {
      act();
    } finally {
      this.#isMirroring = false;
    }
  }

  #toWidget({ cause, author, before, after }: Transaction<Standing>): void {
    const [widget, { work }] = [this.#widget, after.value];
    if (!widget || this.#isMirroring) return;
    const isNew =
      work !== before.value.work &&
      textOf(this.workKind, work) !== textOf(this.workKind, widget.value);
    if (isNew || cause === 'reset') this.grade = undefined;
    this.#mirror(() => {
      // Work that is resumed has nothing before it to undo.
      if (cause === 'reset' || (isNew && before.value.work === this.starter && !widget.canUndo))
        widget.reset(work);
      else if (isNew) widget.apply(work, { author });
      if (cause === 'draft') widget.setDraft(this.#widgetDraft());
    });
  }
}
