/* Compares a Scratch value with what a check wants of it, and words both. */
import { fillIn, type Message, type Value } from '#base';
import { isDigits } from '../../integers.js';
import type { Synonyms } from '../../model.js';
import { shorten, show } from '../rules.js';
import { mentions, readsAs, synonymsOf } from '../words.js';
import { scratchMessages as say } from './messages.js';
import type { Bounds, Matcher, Scalar } from './model.js';

/** Turning and moving leave positions a hair away from whole numbers. */
export const TOLERANCE = 1e-6;

export const numberIn = (value: Scalar) =>
  typeof value === 'boolean' || String(value).trim() === '' ? NaN : Number(value);
const folded = (value: Scalar) => String(value).trim().normalize().toLowerCase();

/**
 * Below 0 if what was found is less than what was wanted, and NaN if either is no number. A wanted
 * integer is compared exactly, which Scratch's own blocks do only up to 2^53.
 */
function gap(found: Scalar, wanted: Scalar): number {
  const isWhole = isDigits(found) || Number.isInteger(numberIn(found));
  const digits = Number.isSafeInteger(wanted) ? String(wanted) : wanted;
  if (!isDigits(digits) || !isWhole) return numberIn(found) - numberIn(wanted);
  // A large number is shown with its last digits as zeros, and may be written either way.
  if (folded(found) === folded(wanted)) return 0;
  return Number(BigInt(isDigits(found) ? found : numberIn(found)) - BigInt(digits));
}

/** As Scratch's `=` block sees it: 3 is “3”, and capitals do not count. */
const isEqual = (found: Scalar, wanted: Scalar) =>
  Math.abs(gap(found, wanted)) <= TOLERANCE || folded(found) === folded(wanted);

export const isEqualList = (a: Scalar[], b: Scalar[]) =>
  a.length === b.length && a.every((item, index) => isEqual(item, b[index]!));

/** Whether it compares a value with an earlier one. */
export const isRelative = (matcher: Matcher) =>
  typeof matcher === 'object' && (matcher.rises ?? matcher.falls ?? matcher.stays) !== undefined;

function hasGrown(by: number, amount: boolean | number | Bounds): boolean {
  const has = by > TOLERANCE;
  return typeof amount === 'boolean' ? has === amount : has && matches(by, amount);
}

/** @param earlier The value that a change is counted from. */
export function matches(value: Scalar, matcher: Matcher, earlier = value): boolean {
  if (typeof matcher !== 'object') return isEqual(value, matcher);
  const { above, below, min, max, contains, rises, falls, stays } = matcher;
  return (
    (above === undefined || gap(value, above) > 0) &&
    (below === undefined || gap(value, below) < 0) &&
    (min === undefined || gap(value, min) >= -TOLERANCE) &&
    (max === undefined || gap(value, max) <= TOLERANCE) &&
    (contains === undefined || folded(value).includes(folded(contains))) &&
    (rises === undefined || hasGrown(gap(value, earlier), rises)) &&
    (falls === undefined || hasGrown(-gap(value, earlier), falls)) &&
    (stays === undefined || isEqual(value, earlier) === stays)
  );
}

/** As `matches`, for what is said or asked, where a synonym will do. */
export function matchesSpeech(text: Scalar, matcher: Matcher, synonyms?: Synonyms): boolean {
  const isWhole = typeof matcher !== 'object';
  const others = synonymsOf(isWhole ? matcher : matcher.contains, synonyms);
  if (!others.some((each) => (isWhole ? readsAs : mentions)(String(text), each)))
    return matches(text, matcher);
  return isWhole || matches(text, { ...matcher, contains: undefined });
}

function describePart(key: string, value: Matcher, tell: typeof show): Message {
  if (key === 'contains') return say(key, { value: tell(value) });
  if (key === 'stays') return say(value ? 'stays' : 'staysNot');
  if (key !== 'rises' && key !== 'falls')
    return say(key as keyof Bounds, { value: shorten(String(value)) });
  if (typeof value === 'boolean') return say(value ? key : `${key}Not`);
  return say(`${key}By`, { amount: describe(value) });
}

export function describe(matcher: Matcher, tell = show): Value {
  if (typeof matcher !== 'object') return tell(matcher);
  return say('bounds', {
    bounds: Object.entries(matcher).map((part) => describePart(...part, tell)),
  });
}

export const shown = (value: Scalar) => show(typeof value === 'number' ? +value.toFixed(6) : value);

/** The items, or the start of them as one text if they are too long to show. */
export function listed(all: Scalar[], tell = shown): Value {
  if (all.length === 0) return say('nothing');
  const items = all.slice(0, 200).map(tell);
  const text = fillIn('{items}', { items });
  return shorten(text) === text ? items : shorten(text);
}
