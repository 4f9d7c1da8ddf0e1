import { raise } from './errors.js';
import { cpython } from './messages.js';
import { spend } from './meter.js';
import { isWide, wordsIn } from './sizes.js';
import { compareText } from './text.js';
import { isNumeric, PyObject, typeName, type Value } from './values.js';

/** Counts one of the many comparisons that a block makes. */
const spendOnItem = (item: Value) =>
  spend(typeof item === 'bigint' && isWide(item) ? 2 + (wordsIn(item) >> 2) : 2);

/** Inside a container Python tries identity first, so there even a NaN equals itself. */
export function sameItem(a: Value, b: Value): boolean {
  spendOnItem(a);
  return equals(a, b) || (Number.isNaN(a) && Number.isNaN(b));
}

const isEqualTo = (a: Value, b: Value) => a instanceof PyObject && a.equals?.(b) === true;

export function equals(a: Value, b: Value): boolean {
  if (typeof a === 'bigint' && typeof b === 'bigint') return a === b;
  if (typeof a === 'string') {
    if (a.length > 255 && typeof b === 'string' && a.length === b.length) spend(a.length >> 6);
    return a === b || (typeof b === 'object' && isEqualTo(b, a));
  }
  if (typeof a === 'boolean' && typeof b === 'boolean') return a ? b : !b;
  if (a === b) return true;
  if (isNumeric(a)) return isNumeric(b) ? a == b : isEqualTo(b, a);
  if (Array.isArray(a) && Array.isArray(b) && a.length === b.length) {
    return a.every((item, index) => sameItem(item, b[index]!));
  }
  return isEqualTo(a, b);
}

export function orderLists(a: readonly Value[], b: readonly Value[], symbol: string): number {
  const shared = Math.min(a.length, b.length);
  let index = 0;
  while (index < shared && sameItem(a[index]!, b[index]!)) index++;
  return index < shared ? order(a[index]!, b[index]!, symbol) : a.length - b.length;
}

/** Negative if `a` comes first, positive if `b` does, and NaN if neither can. */
function order(a: Value, b: Value, symbol = '<'): number {
  if (typeof a === 'bigint' && typeof b === 'bigint') return a < b ? -1 : a > b ? 1 : 0;
  if (typeof a === 'number' && typeof b === 'number') return a === b ? 0 : a - b;
  return orderOthers(a, b, symbol);
}

function orderOthers(a: Value, b: Value, symbol: string): number {
  if (isNumeric(a) && isNumeric(b)) return a < b ? -1 : a > b ? 1 : a == b ? 0 : NaN;
  if (typeof a === 'string' && typeof b === 'string') return compareText(a, b);
  if (Array.isArray(a) && Array.isArray(b)) return orderLists(a, b, symbol);
  const mine = a instanceof PyObject ? a.order?.(b, symbol) : undefined;
  if (mine !== undefined) return mine;
  const theirs = b instanceof PyObject ? b.order?.(a, symbol) : undefined;
  if (theirs !== undefined) return -theirs;
  raise('TypeError', cpython('notComparable', { symbol, left: typeName(a), right: typeName(b) }));
}

/** `order`, for the items of a collection. */
export function orderItems(a: Value, b: Value, symbol?: string): number {
  spendOnItem(a);
  return order(a, b, symbol);
}

export const differs = (a: Value, b: Value) => !equals(a, b);
export const isLess = (a: Value, b: Value) => order(a, b, '<') < 0;
export const atMost = (a: Value, b: Value) => order(a, b, '<=') <= 0;
export const isGreater = (a: Value, b: Value) => order(a, b, '>') > 0;
export const atLeast = (a: Value, b: Value) => order(a, b, '>=') >= 0;

export const COMPARISONS = {
  '==': equals,
  '!=': differs,
  '<': isLess,
  '<=': atMost,
  '>': isGreater,
  '>=': atLeast,
};
