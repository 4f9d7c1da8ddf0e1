/* A program's answers as data, and when two of them are the same. */
import { isJsonObject, own } from '#base';
import { Dict, dumps, PyObject, repr, toJson, type Value } from '#program';
import { exactJson, isDigits, packInteger, unpackIntegers } from '../../integers.js';
import { show } from '../rules.js';

/** A value as JSON data, with its integers exact. */
export function dataOf(value: Value): unknown {
  if (Array.isArray(value)) return value.map(dataOf);
  if (typeof value === 'bigint') return packInteger(value);
  if (typeof value === 'number') return toJson(value);
  if (!(value instanceof PyObject)) return value;
  if (!(value instanceof Dict)) return dataOf(value.toData?.(true) ?? repr(value));
  return Object.fromEntries(
    Array.from(value, ([key, item]) => [typeof key === 'string' ? key : dumps(key), dataOf(item)]),
  );
}

export const textOf = (data: unknown) => (typeof data === 'string' ? data : exactJson(data));

export const showData = (data: unknown) => (data === null ? 'None' : show(data));

/** The list or record that a text holds as JSON, or else the data as it is. */
export function opened(data: unknown): unknown {
  if (typeof data !== 'string' || !/^\s*[[{]/.test(data)) return data;
  try {
    return JSON.parse(data);
  } catch {
    return data;
  }
}

/** The number that the data is, or that it spells and no more. */
export function numberIn(data: unknown): number | bigint | undefined {
  if (isDigits(data)) return unpackIntegers(packInteger(BigInt(data))) as number | bigint;
  if (typeof data === 'string') return /^\s*[-+]?\d*\.\d+\s*$/.test(data) ? +data : undefined;
  const value = isJsonObject(data) && '$integer' in data ? unpackIntegers(data) : data;
  return typeof value === 'number' || typeof value === 'bigint' ? value : undefined;
}

/** Whether two numbers differ by no more than rounding does. A whole number allows little of that. */
function isNear(a: number, b: number): boolean {
  const wholes = [a, b].filter(Number.isSafeInteger).length;
  const least = a === 0 ? 1 : Math.min(1, 1000 * Math.abs(a));
  const slack = 1e-9 * Math.max(least, Math.min(Math.abs(a), Math.abs(b)));
  return a === b || (wholes < 2 && Math.abs(a - b) <= (wholes ? Math.min(slack, 1e-3) : slack));
}

function isEqual(a: unknown, b: unknown): boolean {
  if (typeof a === 'number' && typeof b === 'number') return isNear(a, b);
  if (typeof a === 'number' && typeof b === 'bigint')
    return !Number.isSafeInteger(a) && a === Number(b);
  if (typeof a === 'bigint' && Number.isInteger(b)) return a === BigInt(b as number);
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => isEqual(item, b[index]));
  if (!isJsonObject(a) || !isJsonObject(b)) return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isEqual(a[key], own(b, key)));
}

/** @param wanted What the teacher wrote. */
export const isSame = (wanted: unknown, answer: unknown) =>
  isEqual(unpackIntegers(wanted), unpackIntegers(answer));

/** All that is written in some data, without JSON's escapes. */
export function writingIn(data: unknown): string {
  if (typeof data === 'string') return data;
  if (Array.isArray(data)) return data.map(writingIn).join('\n');
  if (isJsonObject(data) && numberIn(data) === undefined) return writingIn(Object.entries(data));
  return String(numberIn(data) ?? data);
}
