import { SHORT_TEXT } from './meter.js';
import { comparable, toBoolean, type Value } from './values.js';

/** What a reporter returns: its value, or nothing if it has left that in its answer. */
export type Result = Value | void;

/** A reporter that always gives a number leaves it here, which spares boxing it and testing it. */
export interface Answer {
  number: number;
  /** For one that often does. No text is kept, since it might be a long one. */
  give(value: Value): Result;
}

/**
 * Holds the value of a variable, argument or literal, or else the reporter that works one out.
 *
 * The JIT copies the public methods into every block, so they hold only the usual case. A `+` tells
 * it that the other case is a number too, or it would box both.
 */
export class Holder<Thread = unknown, Fork = never> implements Answer {
  /** The value as `comparable` gives it. NaN may also mean that this is yet to be found. */
  number = NaN;
  /** The value, unless it is a number. */
  word: string | boolean | null = null;
  /** Numbers that were typed stay text in Scratch, so the last one that was read is remembered. */
  private lastText = '';
  private lastNumber = NaN;

  constructor(
    value: Value,
    readonly reporter: ((thread: Thread, answer: Answer) => Result) | null = null,
    readonly isLiteral = false,
    /** A condition that can choose the next step itself saves a call. */
    readonly fork?: Fork,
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
