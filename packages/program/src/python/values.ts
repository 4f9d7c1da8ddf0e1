import { raise } from './errors.js';
import { advise, cpython } from './messages.js';

/**
 * A Python value. `None`, `bool`, `int` (a bigint), `float` (a number), `str` and `list` are the
 * engine's own, for speed. Every other type is a `PyObject`, in a module of its own.
 */
export type Value = null | boolean | bigint | number | string | Value[] | PyObject;

/** What a `Map` files a value under. Values that Python finds equal have the same one. */
export type Key = null | bigint | number | string;

/** Gives the next item on each call, and undefined at the end. */
export type Cursor = () => Value | undefined;

/** Gives a part of some items, or the same in another order. */
export type Reshaping = (items: string | readonly Value[]) => string | Value[];

/**
 * What a type can do. Where a member is missing, or gives undefined, Python's usual error follows.
 * A type's own methods and attributes are its members whose names start with `$`: `$add(item)`, or
 * `get $year()`.
 */
export interface Protocol {
  /** Its length. */
  readonly size?: number;
  /** The text or integer that it is as well, as a choice of some enums is. */
  readonly native?: Value;
  /** Defaults to `repr`. */
  str?(): string;
  format?(spec: string): string;
  /** Defaults to being the same object. */
  equals?(other: Value): boolean;
  /** Negative if it comes first, positive if `other` does, and NaN if neither can. */
  order?(other: Value, symbol: string): number | undefined;
  key?(): Key;
  iterate?(): Cursor;
  /** Defaults to looking through its items. */
  contains?(item: Value): boolean;
  getItem?(key: Value): Value;
  setItem?(key: Value, value: Value): void;
  deleteItem?(key: Value): void;
  reshape?(change: Reshaping): Value;
  /** `this + other`, or with `isRight`, `other + this`, for any operator. */
  operate?(symbol: string, other: Value, isRight: boolean): Value | undefined;
  /** `this += other` in place, for any operator. It says whether it did that. */
  update?(symbol: string, other: Value): boolean;
  unary?(symbol: '-' | '+' | 'abs'): Value | undefined;
  setAttribute?(name: string, value: Value): void;
  /** Refuses a method that Python's type has and this one lacks, which is no AttributeError. */
  lacks?(name: string): void;
  /** A copy with the same values in its fields. */
  duplicate?(): PyObject & { fields: Map<string, Value> };
  /** The values that it holds, which count against the memory limit. */
  contents?(): Iterable<Value>[];
  /** What stands for it in JSON: for `json.dumps`, or if `lenient`, for the SDK's serialiser. */
  toData?(lenient: boolean): Value | undefined;
}

const members = new Map<string, string>();

/** Engines find a member many times faster by a text that they have seen before. */
const memberFor = (name: string) => members.get(name) ?? members.set(name, `$${name}`).get(name)!;

// eslint-disable-next-line @typescript-eslint/no-empty-object-type, @typescript-eslint/no-unsafe-declaration-merging -- all its members are optional.
export interface PyObject extends Protocol {}

// eslint-disable-next-line @typescript-eslint/no-unsafe-declaration-merging
export abstract class PyObject {
  /** Its type's name, as Python's errors give it. */
  abstract get type(): string;

  /** `open` holds the containers that are being written, and is passed on for each item. */
  abstract repr(open: Set<Value>): string;

  /** What it takes of memory without its contents, in items of eight bytes. */
  get weight(): number {
    return 12;
  }

  /** Python's `isinstance`. */
  isA(type: string): boolean {
    return type === this.type;
  }

  isTruthy(): boolean {
    return this.size !== 0;
  }

  attribute(name: string): Value | undefined {
    const member: unknown = Reflect.get(this, `$${name}`);
    return typeof member === 'function' ? undefined : (member as Value | undefined);
  }
}

/** The text or integer that a value is as well, or else the value. */
export const nativeOf = (value: Value) =>
  value instanceof PyObject ? (value.native ?? value) : value;

export function typeName(value: Value): string {
  if (typeof value === 'string') return 'str';
  if (typeof value === 'bigint') return 'int';
  if (typeof value === 'number') return 'float';
  if (typeof value === 'boolean') return 'bool';
  return value === null ? 'NoneType' : Array.isArray(value) ? 'list' : value.type;
}

/** Python's `isinstance`. */
export function isA(value: Value, type: string): boolean {
  if (value instanceof PyObject) return value.isA(type);
  return type === 'int' ? isInteger(value) : typeName(value) === type;
}

export const isTruthy = (value: Value) => (typeof value === 'boolean' ? value : isSomething(value));

function isSomething(value: Value): boolean {
  if (typeof value === 'number') return value !== 0;
  if (typeof value !== 'object' || value === null) return Boolean(value);
  return Array.isArray(value) ? value.length > 0 : value.isTruthy();
}

export const isFalsy = (value: Value) => !isTruthy(value);

export function isNumeric(value: Value): value is boolean | bigint | number {
  return typeof value === 'bigint' || typeof value === 'number' || typeof value === 'boolean';
}

/** Python's `int`, of which `bool` is a subclass. */
export function isInteger(value: Value): value is boolean | bigint {
  return typeof value === 'bigint' || typeof value === 'boolean';
}

const WORD = new BigInt64Array(1);
const HALVES = new Int32Array(WORD.buffer);

/** The same as `Number(n)`, which is several times slower than this for a small integer. */
export function toNumber(n: bigint): number {
  WORD[0] = n;
  const low = HALVES[0]!;
  return BigInt(low) === n ? low : Number(n);
}

/** A value where Python accepts only a whole number. */
export function asInteger(value: Value): bigint {
  if (typeof value === 'bigint') return value;
  if (typeof value === 'boolean') return BigInt(value);
  if (value instanceof PyObject && typeof value.native === 'bigint') return value.native;
  raise('TypeError', cpython('notInteger', { type: typeName(value) }), advise('needsInteger'));
}

/** A whole number that has to fit a machine word, as counts and positions do. */
export function asCount(value: Value): number {
  const integer = asInteger(value);
  if (BigInt.asIntN(64, integer) !== integer) raise('OverflowError', cpython('intTooLarge'));
  return toNumber(integer);
}

/** A value where Python accepts any real number and works with a `float`. */
export const asFloat = (value: Value) => (typeof value === 'number' ? value : toFloat(value));

function toFloat(value: Value): number {
  if (!isInteger(value)) raise('TypeError', cpython('notReal', { type: typeName(value) }));
  const float = typeof value === 'bigint' ? toNumber(value) : Number(value);
  return Number.isFinite(float) ? float : raise('OverflowError', cpython('intTooLargeForFloat'));
}

export function asText(value: Value): string {
  if (typeof value === 'string') return value;
  if (value instanceof PyObject && typeof value.native === 'string') return value.native;
  raise('TypeError', cpython('notText', { type: typeName(value) }), advise('needsText'));
}

export function noAttribute(value: Value, name: string): never {
  if (value instanceof PyObject) value.lacks?.(name);
  raise('AttributeError', cpython('noAttribute', { type: typeName(value), name }));
}

/**
 * A check that a value has a method, which Python does before it works out the arguments. `natives`
 * are the engine's own types that have it.
 */
export function owning(method: string, natives: readonly string[]): (value: Value) => Value {
  const member = memberFor(method);
  return (value) => {
    if (value instanceof PyObject && member in value) return value;
    const native = nativeOf(value);
    return natives.includes(typeName(native)) ? native : noAttribute(value, method);
  };
}

export const asOwner = (value: Value, method: string, natives: readonly string[]) =>
  owning(method, natives)(value);

export function getAttribute(value: Value, name: string): Value {
  const found = value instanceof PyObject ? value.attribute(name) : undefined;
  return found === undefined ? noAttribute(value, name) : found;
}

export function setAttribute(value: Value, name: string, given: Value): void {
  if (value instanceof PyObject && value.setAttribute) value.setAttribute(name, given);
  else noAttribute(value, name);
}

/** The calling of a method, which takes its owner and then its arguments. */
export function calling(name: string): (value: Value, ...args: Value[]) => Value {
  const member = memberFor(name) as keyof PyObject;
  return (value, ...args) => {
    const method: unknown = value instanceof PyObject && value[member];
    if (typeof method !== 'function') noAttribute(value, name);
    return (method.apply(value, args) as Value | undefined) ?? null;
  };
}

export const callMethod = (value: Value, name: string, ...args: Value[]) =>
  calling(name)(value, ...args);
