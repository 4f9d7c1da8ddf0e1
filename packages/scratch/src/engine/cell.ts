import { SHORT_TEXT } from './meter.js';
import type { Step, Thread } from './thread.js';
import { comparable, toBoolean, type Value } from './values.js';

/** What a reporter gives, or nothing if that is in its cell. */
export type Result = Value | void;

/** One that always gives a number puts that in its cell, which spares boxing it and testing it. */
export type Reporter = (thread: Thread, cell: Cell) => Result;

/** Makes the step that goes one way if a condition holds, and the other if not. */
export type Fork = (yes: Step, no: Step) => Step;

/**
 * What fills a slot. Literals, variables and arguments are most of them, and keep their value
 * here, so that reading one costs no call. Any other block has a reporter.
 *
 * The JIT copies the public methods into every block, so they hold only the usual case. A `+` tells
 * it that the other case is a number too, or it would box both.
 */
export class Cell {
  /** The value as `comparable` gives it. NaN may also mean that this is yet to be found. */
  number = NaN;
  /** The value, unless it is a number. */
  word: string | boolean | null = null;
  /** Numbers that were typed stay text in Scratch, so the last one that was read is remembered. */
  private lastText = '';
  private lastNumber = NaN;

  constructor(
    value: Value,
    readonly reporter: Reporter | null = null,
    readonly isLiteral = false,
    /** A condition that can choose the next step itself saves a call. */
    private readonly ownFork?: Fork,
  ) {
    this.value = value;
    if (isLiteral) this.number = comparable(value);
  }

  get value(): Value {
    return this.word === null ? this.number : this.word;
  }

  set value(value: Value) {
    this.number = typeof value === 'number' ? value : NaN;
    this.word = typeof value === 'number' ? null : value;
  }

  run(thread: Thread): Result {
    if (this.reporter !== null) return this.reporter(thread, this);
  }

  /** For a reporter that often gives a number. It keeps no text, which might be a long one. */
  give(value: Value): Result {
    this.number = typeof value === 'number' ? value : NaN;
    return value;
  }

  valueIn(result: Result): Value {
    return result === undefined ? this.value : result;
  }

  /** NaN for what is not a number. */
  numberIn(result: Result): number {
    const { number } = this;
    return number === number ? number : +this.parse(result);
  }

  read(thread: Thread): Value {
    return this.valueIn(this.run(thread));
  }

  readNumber(thread: Thread): number {
    const result = this.run(thread);
    const { number } = this;
    return number === number ? number : +this.cast(result);
  }

  readText(thread: Thread): string {
    const value = this.read(thread);
    return typeof value === 'string' ? value : String(value);
  }

  readBoolean(thread: Thread): boolean {
    const value = this.read(thread);
    return value === true || (value !== false && toBoolean(value));
  }

  fork(yes: Step, no: Step): Step {
    return this.ownFork?.(yes, no) ?? ((thread) => (this.readBoolean(thread) ? yes : no));
  }

  private cast(result: Result): number {
    const number = this.parse(result);
    return number === number ? number : 0;
  }

  private parse(result: Result): number {
    const value = this.valueIn(result);
    if (typeof value !== 'string' || value.length < 2 || value.length > SHORT_TEXT)
      return comparable(value);
    if (value !== this.lastText) this.lastNumber = comparable((this.lastText = value));
    return this.lastNumber;
  }
}

export const literal = (value: Value) => new Cell(value, null, true);
export const computed = (reporter: Reporter, fork?: Fork) => new Cell(NaN, reporter, false, fork);
