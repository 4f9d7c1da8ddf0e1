import { orderItems, sameItem } from './compare.js';
import { raise } from './errors.js';
import { advise, cpython } from './messages.js';
import { reserve, spend } from './meter.js';
import { searcher } from './search.js';
import { repeated, sizeOf } from './sizes.js';
import { characters, countText, detached, find, scanned } from './text.js';
import {
  asCount,
  asInteger,
  asText,
  isInteger,
  nativeOf,
  PyObject,
  toNumber,
  typeName,
  type Cursor,
  type Reshaping,
  type Value,
} from './values.js';

function sequenceOf(value: Value): string | readonly Value[] | undefined {
  return typeof value === 'string' ? characters(value) : Array.isArray(value) ? value : undefined;
}

/** Like Python's iterators, a cursor sees changes made to its list along the way. */
export function iterate(value: Value): Cursor {
  if (value instanceof PyObject && value.iterate) return value.iterate();
  if (typeof value === 'string') {
    const letters = scanned(value)[Symbol.iterator]();
    return () => letters.next().value as string | undefined;
  }
  if (!Array.isArray(value)) raise('TypeError', cpython('notIterable', { type: typeName(value) }));
  let index = 0;
  return () => value[index++];
}

/** Small integers are quicker to count as numbers. */
const counting = (at: number, stride: number, left: number) => () =>
  left-- > 0 ? BigInt((at += stride) | 0) : undefined;

export function range(start: Value, stop: Value, step: Value): Cursor {
  const [first, end, by] = [asInteger(start), asInteger(stop), asInteger(step)];
  if (by === 0n) raise('ValueError', cpython('zeroRangeStep'), advise('zeroStep'));
  const [from, to, stride] = [toNumber(first), toNumber(end), toNumber(by)];
  if (Math.abs(from) + Math.abs(to) + Math.abs(stride) < 2 ** 30)
    return counting(from - stride, stride, Math.ceil((to - from) / stride) | 0);
  let current = first - by;
  return by > 0n
    ? () => ((current += by) < end ? current : undefined)
    : () => ((current += by) > end ? current : undefined);
}

/** An item counts in full each time that it is stored, as it does when memory is measured. */
export function append(list: Value[], item: Value): void {
  reserve(list.push(item), 4 + sizeOf(item));
}

export function listOf(...items: Value[]): Value[] {
  for (let at = 0; at < items.length; at++) spend(1 + sizeOf(items[at]));
  return items;
}

export function collect(next: Cursor): Value[] {
  const items: Value[] = [];
  for (let item = next(); item !== undefined; item = next()) append(items, item);
  return items;
}

/** Python's `list(value)`. */
export function itemsOf(value: Value): Value[] {
  if (!Array.isArray(value)) return collect(iterate(value));
  reserve(value.length);
  return value.slice();
}

export function length(value: Value): bigint {
  const size = value instanceof PyObject ? value.size : sequenceOf(value)?.length;
  if (size === undefined) raise('TypeError', cpython('noLength', { type: typeName(value) }));
  // An engine converts many times faster when it can see that the number is small.
  return BigInt(size >>> 0);
}

/** What an index is used for, since Python words the errors of each differently. */
type Indexing = 'list' | 'string' | 'tuple' | 'pop';

/** Where an index points in a sequence; negative ones count from the end. */
function position(index: Value, size: number, what: Indexing): number {
  const given = toNumber(typeof index === 'bigint' ? index : asIndex(index, what));
  const at = given < 0 ? given + size : given;
  return at >= 0 && at < size ? at : outOfRange(what);
}

function asIndex(index: Value, what: Indexing): bigint {
  const native = nativeOf(index);
  if (isInteger(native)) return BigInt(native);
  const kind = what === 'pop' ? 'list' : what;
  raise(
    'TypeError',
    cpython(`${kind}IndexType`, { type: typeName(native) }),
    advise('wholePosition'),
  );
}

const outOfRange = (what: Indexing) => raise('IndexError', cpython(`${what}IndexRange`));

function notSubscriptable(value: Value): never {
  raise('TypeError', cpython('notSubscriptable', { type: typeName(value) }));
}

export const itemAt = (items: readonly Value[], index: Value, what: Indexing) =>
  items[position(index, items.length, what)]!;

const letterAt = (letters: string | readonly string[], index: Value) =>
  letters[position(index, letters.length, 'string')]!;

export function getItem(collection: Value, key: Value): Value {
  if (Array.isArray(collection)) return itemAt(collection, key, 'list');
  if (typeof collection === 'string') return letterAt(characters(collection), key);
  if (collection instanceof PyObject && collection.getItem) return collection.getItem(key);
  notSubscriptable(collection);
}

export function setItem(collection: Value, key: Value, value: Value): void {
  if (!Array.isArray(collection)) {
    if (collection instanceof PyObject && collection.setItem) return collection.setItem(key, value);
    raise('TypeError', cpython('noItemAssignment', { type: typeName(collection) }));
  }
  collection[position(key, collection.length, 'list')] = value;
  spend(sizeOf(value));
}

function takeOut(list: Value[], index: Value, what: Indexing): Value {
  const at = position(index, list.length, what);
  spend((list.length - at) >> 3);
  return at === list.length - 1 ? list.pop()! : list.splice(at, 1)[0]!;
}

export function deleteItem(collection: Value, key: Value): void {
  if (Array.isArray(collection)) takeOut(collection, key, 'list');
  else if (collection instanceof PyObject && collection.deleteItem) collection.deleteItem(key);
  else raise('TypeError', cpython('noItemDeletion', { type: typeName(collection) }));
}

export function pop(list: Value[], index: Value): Value {
  const at = BigInt(asCount(index));
  if (list.length === 0) raise('IndexError', cpython('emptyPop'), null);
  return takeOut(list, at, 'pop');
}

export function repeatItems(list: readonly Value[], times: Value): Value[] {
  const length = list.length * Math.max(asCount(times), 0);
  reserve(length);
  const items = new Array<Value>(length);
  if (list.length === 1) items.fill(list[0]!);
  else for (let at = 0; at < length; at++) items[at] = list[at % list.length]!;
  if (list.length === 1 && length > 99) repeated.add(items);
  return items;
}

/** The two values of `a, b = value`. */
export function unpack(value: Value): [Value, Value] {
  if (Array.isArray(value) && value.length === 2) return value as [Value, Value];
  const next = iterate(value);
  const [first, second] = [next(), next()];
  if (second === undefined) {
    const got = first === undefined ? 0 : 1;
    raise('ValueError', cpython('tooFewValues', { got }));
  }
  if (next() !== undefined) raise('ValueError', cpython('tooManyValues'));
  return [first!, second];
}

export function insert(list: Value[], index: Value, item: Value): void {
  const at = asCount(index);
  reserve(list.length + 1, (list.length >> 3) + 2 + sizeOf(item));
  list.splice(at, 0, item);
}

/** Applies a change of order or extent to a text or a list, and gives back the same kind. */
function reshape(value: Value, change: Reshaping): Value {
  if (value instanceof PyObject && value.reshape) return value.reshape(change);
  const result = change(sequenceOf(value) ?? notSubscriptable(value));
  if (typeof result === 'string') return detached(result, value as string);
  reserve(result.length, result.length * (typeof value === 'string' ? 5 : 2));
  return typeof value === 'string' ? result.join('') : result;
}

export function slice(value: Value, start: Value, stop: Value): Value {
  const bound = (index: Value) => (index === null ? undefined : toNumber(asInteger(index)));
  return reshape(value, (items) => items.slice(bound(start), bound(stop)));
}

export function sliceBy(value: Value, start: Value, stop: Value, step: Value): Value {
  return reshape(value, (items) => {
    const by = step === null ? 1 : Number(asInteger(step));
    if (by === 0) raise('ValueError', cpython('zeroSliceStep'));
    const [low, high] = by > 0 ? [0, items.length] : [-1, items.length - 1];
    const bound = (index: Value, open: number) => {
      if (index === null) return open;
      const given = toNumber(asInteger(index));
      return Math.min(Math.max(given < 0 ? given + items.length : given, low), high);
    };
    const [first, end] = [bound(start, by > 0 ? low : high), bound(stop, by > 0 ? high : low)];
    const picked: Value[] = [];
    for (let at = first; by > 0 ? at < end : at > end; at += by) picked.push(items[at]!);
    return picked;
  });
}

export function remove(list: Value[], item: Value): void {
  const index = indexIn(list, item);
  if (index < 0) raise('ValueError', cpython('removeMissing'), advise('checkFirst'));
  takeOut(list, BigInt(index), 'list');
}

export function reverse(value: Value): Value {
  return reshape(value, (items) => [...items].reverse());
}

function indexIn(list: readonly Value[], wanted: Value): number {
  return list.findIndex((item) => sameItem(item, wanted));
}

export function contains(collection: Value, item: Value): boolean {
  if (collection instanceof PyObject && (collection.contains ?? collection.iterate))
    return collection.contains?.(item) ?? indexIn(itemsOf(collection), item) >= 0;
  if (Array.isArray(collection)) return indexIn(collection, item) >= 0;
  if (typeof collection !== 'string') {
    raise('TypeError', cpython('notContainer', { type: typeName(collection) }));
  }
  return searcher(collection, asText(item))(0) >= 0;
}

export function indexOf(sequence: string | Value[], item: Value): bigint {
  const index = typeof sequence === 'string' ? find(sequence, item) : indexIn(sequence, item);
  if (index >= 0) return BigInt(index);
  const message = Array.isArray(sequence) ? cpython('indexMissing') : cpython('substringMissing');
  raise('ValueError', message, advise('checkFirst'));
}

export function count(sequence: string | Value[], wanted: Value): bigint {
  if (typeof sequence === 'string') return countText(sequence, wanted);
  return BigInt(
    sequence.reduce<number>((sum, item) => (sameItem(item, wanted) ? sum + 1 : sum), 0),
  );
}

/** `min` or `max`: the first item that no other beats. */
export function extreme(name: 'min' | 'max', items: readonly Value[]): Value {
  if (items.length === 0) raise('ValueError', cpython('emptyIterable', { name }));
  const [sign, symbol] = name === 'min' ? [-1, '<'] : [1, '>'];
  return items.reduce((best, item) => (sign * orderItems(item, best, symbol) > 0 ? item : best));
}
