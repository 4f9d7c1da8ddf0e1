import { readProgress, writeProgress, type Progress, type Rules } from '#lesson';
import { grade, type Diagnostic, type Grade, type Lesson } from 'blockwright/lesson';
import type { EditingElement } from '../shared/editing-element.js';

/** Work that has been read, and the record that it came in, if any. */
export interface Opened {
  value: string;
  record?: Progress;
}

/** One learner's way through one lesson. The work itself is the widget's, once there is one. */
export class Session {
  step = 0;
  hints: number[] = [];
  /** From the last check, in this visit or an earlier one. */
  score?: number;
  /** The last check of this visit. */
  grade?: Grade;
  /** Whether the work has changed since then. */
  isStale = false;
  /** Whether the learner has changed the work in this visit. */
  isTouched = false;

  #widget?: EditingElement;
  /** The work, until there is a widget to hold it. */
  #value: string;

  constructor(
    public lesson: Lesson,
    readonly rules: Rules,
  ) {
    this.#value = lesson.starter;
  }

  get passed(): boolean {
    return this.score !== undefined && this.score >= this.lesson.pass;
  }

  get #work(): string {
    return this.rules.condense(this.lesson, this.#widget?.value ?? this.#value);
  }

  get state(): string {
    const { lesson, score, step, hints } = this;
    const shown = lesson.steps.map((_, index) => hints[index] ?? 0);
    return writeProgress({ lesson: lesson.id, work: this.#work, score, step, hints: shown });
  }

  attach(widget: EditingElement): void {
    if (widget !== this.#widget) (this.#widget = widget).value = this.#value;
  }

  /** Takes a new edition of the lesson that has the same starter, and keeps the work but no score. */
  revise(lesson: Lesson): void {
    this.lesson = lesson;
    this.goTo(this.step);
    this.grade = this.score = undefined;
  }

  goTo(step: number): void {
    this.step = Math.max(0, Math.min(step, this.lesson.steps.length - 1));
  }

  /** Reads a record of work, or any file of this lesson's kind. It changes nothing. */
  async open(content: string | Uint8Array): Promise<Opened | Diagnostic[]> {
    const record = readProgress(content);
    if (Array.isArray(record)) return record;
    const value = await this.rules.open(this.lesson, record?.work ?? content);
    return Array.isArray(value) ? value : { value, record };
  }

  /** Replaces the work. The score stays, since only a check earns one. */
  adopt({ value, record }: Opened): void {
    this.#value = value;
    if (this.#widget) this.#widget.value = value;
    this.grade = undefined;
    if (!record) return;
    this.goTo(record.step);
    this.hints = record.hints;
  }

  async check(signal: AbortSignal): Promise<Grade> {
    this.isStale = false;
    const result = await grade(this.lesson, this.#work, { signal });
    signal.throwIfAborted();
    this.score = result.score;
    return (this.grade = result);
  }
}
