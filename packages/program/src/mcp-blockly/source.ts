import type { Operand } from '../build.js';
import type { Cursor } from '../file/cursor.js';
import type { Block } from '../model.js';
import type { Helper } from './helpers.js';

/** One block of an MCP Blockly save, as the rules that convert it see it. */
export interface Source {
  /** Its `extraState`. */
  state: Cursor;
  field(name: string, fallback?: string): string;
  /** Looks a menu's value up in a table. */
  pick<T>(name: string, table: Record<string, T>): T;
  /** A count from `extraState`, as the list 0, 1, 2… */
  indexes(name: string, fallback?: number): number[];
  has(input: string): boolean;
  /** The converted block in a socket. An empty socket gives what Blockly's Python puts there. */
  value(input: string, fallback: Operand): Block;
  /** The same, converted to text unless it is sure to be text. */
  text(input: string): Block;
  body(input: string): Block[];
  /** The name of the variable in a field. */
  variable(field?: string): string;
  /** Records what a variable holds if it is used before it is set. */
  startsAs(variable: string, value: Operand): void;
  /** Calls a helper function, which is added to the project. */
  call(helper: Helper, ...args: Operand[]): Block;
}

/** Converts one type of block. A block that is a value in one mode is a statement in another. */
export type Rule = (source: Source) => Block;
