import { finderOf, LONGEST_NATIVE_PART, own } from '#base';
import { computed, forkOn, type Cell, type Fork } from '../engine/cell.js';
import { arithmetic, type Operator } from '../engine/formula.js';
import { noteJoined, notePeek, spend } from '../engine/meter.js';
import type { Step } from '../engine/thread.js';
import { compare, degrees, equals, equalTo, radians, toNumber, toText } from '../engine/values.js';
import type { Value } from '../engine/values.js';
import { LIMITS, textTooLong } from '../limits.js';
import { cell, expression, reporter, type Blocks } from './spec.js';

/** Rounded, so that the sine of 180 is 0. */
const tenPlaces = (value: number) =>
  Math.round(Math.abs(value) * 1e10) / (value < 0 ? -1e10 : 1e10);

function tangent(angle: number): number {
  const turn = angle % 360;
  if (turn === 90 || turn === -270) return Infinity;
  return turn === -90 || turn === 270 ? -Infinity : +Math.tan(radians(turn)).toFixed(10);
}

const FUNCTIONS: Record<string, (value: number) => number> = {
  abs: Math.abs,
  floor: Math.floor,
  ceiling: Math.ceil,
  sqrt: Math.sqrt,
  sin: (angle) => tenPlaces(Math.sin(radians(angle))),
  cos: (angle) => tenPlaces(Math.cos(radians(angle))),
  tan: tangent,
  asin: (value) => degrees(Math.asin(value)),
  acos: (value) => degrees(Math.acos(value)),
  atan: (value) => degrees(Math.atan(value)),
  ln: Math.log,
  log: (value) => Math.log(value) / Math.LN10,
  'e ^': Math.exp,
  '10 ^': (value) => 10 ** value,
};

/** Whether a bound of "pick random" asks for whole numbers. For a text, that is its spelling. */
function looksWhole(value: Value): boolean {
  if (typeof value !== 'number') return !toText(value).includes('.');
  return Number.isNaN(value) || (Number.isInteger(value) && Math.abs(value) < 1e21);
}

const operation = (operator: Operator) =>
  cell((site) => arithmetic(operator, site.input('NUM1'), site.input('NUM2')));

const binary = (build: (left: Cell, right: Cell) => Cell) =>
  cell((site) => build(site.input('OPERAND1'), site.input('OPERAND2')));

const YES: Step = () => null;

/** Most comparisons choose a way. One that is wanted as a value says which way it would choose. */
function comparison(fork: Fork): Cell {
  const test = fork(YES, () => null);
  return computed((thread) => test(thread) === YES, fork);
}

const less = (left: Cell, right: Cell) =>
  comparison((yes, no) => (thread) => {
    const a = left.run(thread);
    const b = right.run(thread);
    const x = left.numberIn(a);
    const y = right.numberIn(b);
    // What is not a number fails both quick tests, and is then compared as text.
    return x < y || (!(x >= y) && compare(left.valueIn(a), right.valueIn(b)) < 0) ? yes : no;
  });

function equal(left: Cell, right: Cell): Cell {
  const [known, other] = left.isLiteral ? [left, right] : [right, left];
  return comparison((yes, no) => {
    if (!known.isLiteral)
      return (thread) => (equals(left.read(thread), right.read(thread)) ? yes : no);
    if (Number.isFinite(known.number))
      return (thread) => (other.numberIn(other.run(thread)) === known.number ? yes : no);
    const matches = equalTo(known.value);
    return (thread) => (matches(other.read(thread)) ? yes : no);
  });
}

function includes(whole: string, part: string): boolean {
  if (part.length > whole.length) return false;
  if (part.length > LONGEST_NATIVE_PART) spend(10 * (whole.length + part.length));
  return finderOf(part)(whole) >= 0;
}

export const operators: Blocks = {
  operator_add: operation('+'),
  operator_subtract: operation('-'),
  operator_multiply: operation('*'),
  operator_divide: operation('/'),
  operator_mod: operation('mod'),
  operator_round: expression((site) => {
    const value = site.input('NUM');
    return (thread, result) => {
      result.number = Math.round(value.readNumber(thread));
    };
  }),
  operator_mathop: expression((site) => {
    const apply = own(FUNCTIONS, site.field('OPERATOR').toLowerCase()) ?? (() => 0);
    const value = site.input('NUM');
    return (thread, result) => {
      result.number = apply(value.readNumber(thread));
    };
  }),
  operator_random: reporter('FROM TO', ({ runtime }, from, to) => {
    const low = Math.min(toNumber(from), toNumber(to));
    const high = Math.max(toNumber(from), toNumber(to));
    if (low === high) return toNumber(from);
    return looksWhole(from) && looksWhole(to)
      ? low + Math.floor(runtime.random() * (high + 1 - low))
      : low + runtime.random() * (high - low);
  }),

  operator_lt: binary(less),
  operator_gt: binary((left, right) => less(right, left)),
  operator_equals: binary(equal),
  operator_and: binary((a, b) =>
    computed(
      (thread) => a.readBoolean(thread) && b.readBoolean(thread),
      (yes, no) => forkOn(a, forkOn(b, yes, no), no),
    ),
  ),
  operator_or: binary((a, b) =>
    computed(
      (thread) => a.readBoolean(thread) || b.readBoolean(thread),
      (yes, no) => forkOn(a, yes, forkOn(b, yes, no)),
    ),
  ),
  operator_not: cell((site) => {
    const value = site.input('OPERAND');
    return computed(
      (thread) => !value.readBoolean(thread),
      (yes, no) => forkOn(value, no, yes),
    );
  }),

  operator_join: expression((site) => {
    const [left, right] = [site.input('STRING1'), site.input('STRING2')];
    return (thread) => {
      const start = left.readText(thread);
      const end = right.readText(thread);
      const text = start + end;
      if (text.length > LIMITS.textLength) throw textTooLong(site.id);
      noteJoined(text, Math.min(start.length, end.length));
      return text;
    };
  }),
  operator_letter_of: expression((site) => {
    const [letter, text] = [site.input('LETTER'), site.input('STRING')];
    return (thread) => {
      const index = letter.readNumber(thread) - 1;
      const whole = text.readText(thread);
      notePeek(whole);
      return index >= 0 && index < whole.length ? whole[index | 0]! : '';
    };
  }),
  operator_length: expression((site) => {
    const text = site.input('STRING');
    return (thread, length) => {
      length.number = text.readText(thread).length;
    };
  }),
  operator_contains: reporter('STRING1 STRING2', ({ runtime }, whole, part) => {
    const text = toText(whole);
    runtime.clock.fuel -= text.length >> 6;
    return includes(text.toLowerCase(), toText(part).toLowerCase());
  }),
};
