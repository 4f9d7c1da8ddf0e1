import { itemsOf, repeatItems } from './collections.js';
import { raise } from './errors.js';
import { cpython } from './messages.js';
import { reserve, spend } from './meter.js';
import * as numbers from './numbers.js';
import { percentFormat } from './percent.js';
import {
  asCount,
  asFloat,
  isInteger,
  isNumeric,
  PyObject,
  typeName,
  type Value,
} from './values.js';

export type Operator = (a: Value, b: Value) => Value;
type OperatorSymbol = keyof typeof EVERY_OPERATOR;

/** Whether both are numbers and one is a float, so that the answer is a float. */
const areFloats = (a: Value, b: Value) =>
  typeof a === 'number' ? isNumeric(b) : typeof b === 'number' && isNumeric(a);

/** What an operator does with anything but the integers and floats that it knows itself. */
function otherwise(
  symbol: OperatorSymbol,
  a: Value,
  b: Value,
  onSequences?: (a: Value, b: Value) => Value | undefined,
): Value {
  if (isInteger(a) && isInteger(b)) return EVERY_OPERATOR[symbol](BigInt(a), BigInt(b));
  return (
    (a instanceof PyObject ? a.operate?.(symbol, b, false) : undefined) ??
    (b instanceof PyObject ? b.operate?.(symbol, a, true) : undefined) ??
    onSequences?.(a, b) ??
    raise(
      'TypeError',
      cpython(symbol === '**' ? 'badPowerOperands' : 'badOperands', {
        symbol,
        left: typeName(a),
        right: typeName(b),
      }),
    )
  );
}

const isSequence = (value: Value) => typeof value === 'string' || Array.isArray(value);

function addTexts(a: string, b: string): string {
  reserve(a.length + b.length, 4 + (Math.min(a.length, b.length) >> 2));
  return a + b;
}

function concatenate(a: Value, b: Value): Value | undefined {
  if (Array.isArray(a) && Array.isArray(b)) {
    reserve(a.length + b.length);
    return a.concat(b);
  }
  if (!isSequence(a)) return undefined;
  raise('TypeError', cpython('cannotConcatenate', { left: typeName(a), right: typeName(b) }));
}

function repeat(a: Value, b: Value): Value | undefined {
  const [sequence, count] = isSequence(a) ? [a, b] : [b, a];
  if (!isSequence(sequence)) return undefined;
  if (!isInteger(count)) {
    raise('TypeError', cpython('cannotRepeat', { type: typeName(count) }));
  }
  if (typeof sequence !== 'string') return repeatItems(sequence, count);
  const times = Math.max(asCount(count), 0);
  const length = sequence.length * times;
  reserve(length, length >> 2);
  return sequence.repeat(length && times);
}

const formatText = (text: Value, values: Value) =>
  typeof text === 'string' ? percentFormat(text, values) : undefined;

// Each operator is written out, since engines learn what kinds of value to expect by the function.

export function add(a: Value, b: Value): Value {
  if (typeof a === 'bigint' && typeof b === 'bigint') return numbers.bounded(a + b);
  if (typeof a === 'number' && typeof b === 'number') return a + b;
  if (areFloats(a, b)) return asFloat(a) + asFloat(b);
  if (typeof a === 'string' && typeof b === 'string') return addTexts(a, b);
  return otherwise('+', a, b, concatenate);
}

export function subtract(a: Value, b: Value): Value {
  if (typeof a === 'bigint' && typeof b === 'bigint') return numbers.bounded(a - b);
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  return areFloats(a, b) ? asFloat(a) - asFloat(b) : otherwise('-', a, b);
}

export function multiply(a: Value, b: Value): Value {
  if (typeof a === 'bigint' && typeof b === 'bigint') return numbers.integerProduct(a, b);
  if (typeof a === 'number' && typeof b === 'number') return a * b;
  return areFloats(a, b) ? asFloat(a) * asFloat(b) : otherwise('*', a, b, repeat);
}

export function divide(a: Value, b: Value): Value {
  if (typeof a === 'bigint' && typeof b === 'bigint') return numbers.integerDivide(a, b);
  return areFloats(a, b) ? asFloat(a) / numbers.checkDivisor(asFloat(b)) : otherwise('/', a, b);
}

export function floorDivide(a: Value, b: Value): Value {
  if (typeof a === 'bigint' && typeof b === 'bigint') return numbers.integerFloorDivide(a, b);
  return areFloats(a, b) ? numbers.floatFloorDivide(asFloat(a), asFloat(b)) : otherwise('//', a, b);
}

export function remainder(a: Value, b: Value): Value {
  if (typeof a === 'bigint' && typeof b === 'bigint') return numbers.integerRemainder(a, b);
  if (areFloats(a, b)) return numbers.floatRemainder(asFloat(a), asFloat(b));
  return otherwise('%', a, b, formatText);
}

function power(a: Value, b: Value): Value {
  if (typeof a === 'bigint' && typeof b === 'bigint') return numbers.integerPower(a, b);
  return areFloats(a, b) ? numbers.floatPower(asFloat(a), asFloat(b)) : otherwise('**', a, b);
}

export const OPERATORS = {
  '+': add,
  '-': subtract,
  '*': multiply,
  '/': divide,
  '//': floorDivide,
  '%': remainder,
  '**': power,
};

export function extend(list: Value[], items: readonly Value[]): Value[] {
  reserve(list.length + items.length, items.length);
  for (const item of items) list.push(item);
  return list;
}

const onBits =
  (symbol: '&' | '|' | '^' | '<<' | '>>', compute: (a: bigint, b: bigint) => bigint): Operator =>
  (a, b) => {
    if (typeof a === 'bigint' && typeof b === 'bigint') return compute(a, b);
    const result = otherwise(symbol, a, b);
    // Two booleans give a boolean, unless one shifts the other.
    return typeof a === 'boolean' && typeof b === 'boolean' && !symbol[1] ? result === 1n : result;
  };

const asShift = (count: bigint) =>
  count < 0n ? raise('ValueError', cpython('negativeShift'), null) : count;

export const BIT_OPERATORS = {
  '&': onBits('&', (a, b) => numbers.bounded(a & b)),
  '|': onBits('|', (a, b) => numbers.bounded(a | b)),
  '^': onBits('^', (a, b) => numbers.bounded(a ^ b)),
  '<<': onBits('<<', (a, b) => numbers.shiftedLeft(a, asShift(b))),
  '>>': onBits('>>', (a, b) => numbers.bounded(a >> asShift(b))),
};

const EVERY_OPERATOR = { ...OPERATORS, ...BIT_OPERATORS };

/** `+=` and its kin change a list, a set or a dictionary in place. */
function update(symbol: OperatorSymbol, a: Value[] | PyObject | null, b: Value): Value {
  const plain = EVERY_OPERATOR[symbol];
  if (!Array.isArray(a)) return a?.update?.(symbol, b) ? a : plain(a, b);
  if (symbol === '+') return extend(a, itemsOf(b));
  const product = plain(a, b) as Value[];
  a.length = 0;
  return extend(a, product);
}

export const increase: Operator = (a, b) => (typeof a === 'object' ? update('+', a, b) : add(a, b));

/** `+=` or one of its kin. */
export function updating(sign: string): Operator {
  const symbol = sign as OperatorSymbol;
  const plain = EVERY_OPERATOR[symbol];
  if (plain === add) return increase;
  return (a, b) => (typeof a === 'object' ? update(symbol, a, b) : plain(a, b));
}

export function negate(value: Value): Value {
  if (typeof value === 'number') return -value;
  if (isInteger(value)) return numbers.bounded(-BigInt(value));
  return (
    (value instanceof PyObject ? value.unary?.('-') : undefined) ??
    raise('TypeError', cpython('cannotNegate', { type: typeName(value) }))
  );
}

/** Python's `sum`, which since 3.12 carries the rounding error of floats along. */
export function sum(values: Value, start: Value = 0n): Value {
  let total = start;
  let lost = 0;
  for (const item of itemsOf(values)) {
    spend(3);
    const before: Value = total;
    total = add(before, item);
    if (typeof before === 'number' && typeof total === 'number') {
      const x = asFloat(item);
      lost += Math.abs(before) >= Math.abs(x) ? before - total + x : x - total + before;
    }
  }
  return lost !== 0 && Number.isFinite(lost) ? (total as number) + lost : total;
}
