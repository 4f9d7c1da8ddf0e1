import type { Step, Thread } from './thread.js';
import { comparable, toBoolean, toText, type Value } from './values.js';

export type Reporter = (thread: Thread) => Value;

/** Makes the step that goes one way if a condition holds, and the other if not. */
export type Fork = (yes: Step, no: Step) => Step;

/**
 * What fills a slot. Literals, variables and arguments are most of them, and keep their value
 * here, so that reading one costs no call. Any other block has a function.
 */
export class Cell {
  /** Numbers that were typed stay text in Scratch, so the last one that was read is remembered. */
  private text: Value = '';
  private number = NaN;

  constructor(
    public value: Value,
    readonly compute: Reporter | null = null,
    readonly isLiteral = false,
    /** A condition that can choose the next step itself saves a call. */
    readonly fork?: Fork,
  ) {}

  /** `comparable`, for a value that came from this cell. */
  numberIn(value: Value): number {
    return typeof value === 'number'
      ? value
      : value === this.text
        ? this.number
        : this.parse(value);
  }

  private parse(value: Value): number {
    this.text = value;
    return (this.number = comparable(value));
  }
}

export const literal = (value: Value) => new Cell(value, null, true);
export const computed = (compute: Reporter, fork?: Fork) => new Cell(0, compute, false, fork);

export function read(cell: Cell, thread: Thread): Value {
  const { compute } = cell;
  return compute === null ? cell.value : compute(thread);
}

export function readNumber(cell: Cell, thread: Thread): number {
  const number = cell.numberIn(read(cell, thread));
  return number === number ? number : 0;
}

export function readText(cell: Cell, thread: Thread): string {
  return toText(read(cell, thread));
}

export function readBoolean(cell: Cell, thread: Thread): boolean {
  const value = read(cell, thread);
  return value === true || (value !== false && toBoolean(value));
}

export function forkOn(cell: Cell, yes: Step, no: Step): Step {
  return cell.fork?.(yes, no) ?? ((thread) => (readBoolean(cell, thread) ? yes : no));
}
