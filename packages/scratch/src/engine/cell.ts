import type { Thread } from './thread.js';
import { toBoolean, toNumber, toText, type Value } from './values.js';

export type Reporter = (thread: Thread) => Value;

/**
 * What fills a slot. Literals, variables and arguments are most of them, and keep their value
 * here, so that reading one costs no call. Any other block has a function.
 */
export class Cell {
  constructor(
    public value: Value,
    readonly compute: Reporter | null = null,
    readonly isLiteral = false,
  ) {}
}

export const literal = (value: Value) => new Cell(value, null, true);
export const computed = (compute: Reporter) => new Cell(0, compute);

export function read(cell: Cell, thread: Thread): Value {
  const { compute } = cell;
  return compute === null ? cell.value : compute(thread);
}

export function readNumber(cell: Cell, thread: Thread): number {
  const value = read(cell, thread);
  return typeof value === 'number' && value === value ? value : toNumber(value);
}

export function readText(cell: Cell, thread: Thread): string {
  return toText(read(cell, thread));
}

export function readBoolean(cell: Cell, thread: Thread): boolean {
  const value = read(cell, thread);
  return value === true || (value !== false && toBoolean(value));
}
