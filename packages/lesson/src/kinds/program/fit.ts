/* The conditions that a value may be held to: when each holds, and how it is said. */
import { isJsonObject, own, type JsonObject, type Message } from '#base';
import { exactJson } from '../../integers.js';
import type { Synonyms } from '../../model.js';
import { quoted, shorten, showSought, term } from '../rules.js';
import { mentions, synonymsOf, wordsIn } from '../words.js';
import { fitMessages as say, typeMessages } from './messages.js';
import type { Conditions, Fit, ValueType } from './model.js';
import { isSame, numberIn, opened, showData, textOf, writingIn } from './values.js';

/** What conditions may look at, besides the value. */
export interface Scope {
  finds(pattern: string, text: string): boolean;
  kept: ReadonlyMap<string, unknown>;
  synonyms?: Synonyms;
}

/** The one condition that a value failed, and the part of it that did, if that is there. */
export interface Miss {
  fit: Fit;
  found: unknown;
}

interface Rule<Wanted> {
  /** True if it holds. A miss says where inside the value it does not. */
  test(value: unknown, wanted: Wanted, scope: Scope): boolean | Miss;
  describe(wanted: Wanted): Message;
}

const isRecord = (value: unknown): value is JsonObject =>
  isJsonObject(value) && numberIn(value) === undefined;

const conditionsOf = (fit: Fit): Conditions => (isRecord(fit) ? fit : { is: fit });

const TYPES: Record<ValueType, (value: unknown) => boolean> = {
  text: (value) => typeof value === 'string',
  integer: (value) => TYPES.number(value) && (typeof value !== 'number' || value % 1 === 0),
  number: (value) => typeof value !== 'string' && numberIn(value) !== undefined,
  boolean: (value) => typeof value === 'boolean',
  list: Array.isArray,
  record: isRecord,
};

/** A client reads `7` and `"7"` alike, and an address can hold only the second. */
function isAlike(value: unknown, wanted: unknown): boolean {
  if (isSame(wanted, value)) return true;
  if (typeof value !== 'string' || typeof wanted === 'string') return false;
  return isSame(wanted, numberIn(value) ?? opened(value)) || value === exactJson(wanted);
}

function itemsIn(value: unknown): unknown[] | undefined {
  const data = opened(value);
  return Array.isArray(data) ? data : undefined;
}

function lengthOf(value: unknown): number | undefined {
  if (typeof value === 'string') return [...value].length;
  return Array.isArray(value) || isRecord(value) ? Object.keys(value).length : undefined;
}

/** The first part that misses its own fit, as a miss of the whole. */
function firstMiss<Key>(
  parts: [Key, unknown, Fit][],
  scope: Scope,
  whole: (key: Key, fit: Fit) => Fit,
): true | Miss {
  for (const [key, part, fit] of parts) {
    const miss = missOf(part, fit, scope);
    if (miss) return { fit: whole(key, miss.fit), found: miss.found };
  }
  return true;
}

const bound = (
  name: 'min' | 'max' | 'above' | 'below',
  holds: (value: number | bigint, limit: number | bigint) => boolean,
): Rule<number> => ({
  test(value, limit) {
    const number = numberIn(value);
    return number !== undefined && holds(number, numberIn(limit)!);
  },
  describe: (limit) => say(name, { limit: showData(limit) }),
});

/** A plain count or range in words, such as “at least 4”, with the number that ends it. */
export function amountOf(fit: Fit): { amount: number | Message; count: number } | undefined {
  if (typeof fit === 'number') return { amount: fit, count: fit };
  const { min, max, ...rest } = conditionsOf(fit);
  const count = max ?? min;
  if (typeof count !== 'number' || Object.keys(rest).length > 0) return undefined;
  if (max === undefined) return { amount: say('atLeast', { count }), count };
  return {
    amount:
      min === undefined ? say('atMost', { count }) : say('between', { min: showData(min), max }),
    count,
  };
}

const counting = (
  name: 'length' | 'words' | 'different',
  count: (value: unknown) => number | undefined,
): Rule<Fit> => ({
  test: (value, fit, scope) =>
    firstMiss([[name, count(value), fit]], scope, (key, inner) => ({ [key]: inner })),
  describe(fit) {
    const amount = amountOf(fit);
    return amount ? say(name, amount) : say(`${name}Fit`, { fit: inner(fit) });
  },
});

const NEGATIONS = {
  is: 'notIs',
  sameAs: 'notSameAs',
  mentions: 'notMentions',
  contains: 'notContains',
  matches: 'notMatches',
} as const;

const RULES: { [Name in keyof Conditions]-?: Rule<Required<Conditions>[Name]> } = {
  is: { test: isAlike, describe: (value) => say('is', { value: showData(value) }) },
  sameAs: {
    test: (value, name, { kept }) => isAlike(value, keptAt(kept, name)),
    describe: (name) => say('sameAs', { name: term(name) }),
  },
  type: {
    test: (value, type) => TYPES[type](value),
    describe: (type) => say('is', { value: typeMessages(type) }),
  },
  min: bound('min', (value, limit) => value >= limit),
  max: bound('max', (value, limit) => value <= limit),
  above: bound('above', (value, limit) => value > limit),
  below: bound('below', (value, limit) => value < limit),
  mentions: {
    test(value, phrases, { synonyms }) {
      const text = writingIn(opened(value));
      const isThere = (phrase: unknown) =>
        [writingIn(phrase), ...synonymsOf(phrase, synonyms)].some((each) => mentions(text, each));
      const absent = [phrases].flat().filter((phrase) => !isThere(phrase));
      return absent.length === 0 || { fit: { mentions: absent }, found: value };
    },
    describe: (phrases) => say('mentions', { phrases: [phrases].flat().map(showSought) }),
  },
  contains: {
    test: (value, part) => textOf(value).includes(part),
    describe: (part) => say('contains', { part: shorten(part) }),
  },
  matches: {
    test: (value, pattern, { finds }) => finds(pattern, textOf(value)),
    describe: (pattern) => say('matches', { pattern: shorten(pattern) }),
  },
  length: counting('length', (value) => lengthOf(opened(value))),
  words: counting('words', (value) => wordsIn(writingIn(value)).length),
  different: counting('different', (value) => {
    const items = itemsIn(value);
    return items && new Set(items.map((item) => exactJson(item))).size;
  }),
  fields: {
    test(value, fields, scope) {
      const record = opened(value);
      if (!isRecord(record)) return false;
      const parts = Object.entries(fields).map(([name, fit]): [string, unknown, Fit] => [
        name,
        own(record, name),
        fit,
      ]);
      return firstMiss(parts, scope, (name, fit) => ({ fields: { [name]: fit } }));
    },
    describe: (fields) =>
      all(Object.entries(fields).map(([name, fit]) => say('field', { name, fit: inner(fit) }))),
  },
  items: {
    test(value, fits, scope) {
      const items = itemsIn(value);
      if (items?.length !== fits.length) return false;
      const parts = fits.map((fit, at): [number, unknown, Fit] => [at, items[at], fit]);
      return firstMiss(parts, scope, () => ({ items: fits }));
    },
    describe: (fits) =>
      say('items', {
        count: fits.length,
        fits: fits.map((fit) => say('one', { fit: inner(fit) })),
      }),
  },
  each: {
    test(value, fit, scope) {
      const parts = itemsIn(value)?.map((item): [0, unknown, Fit] => [0, item, fit]);
      return parts !== undefined && firstMiss(parts, scope, (_, each) => ({ each }));
    },
    describe: (fit) => say('each', { fit: inner(fit) }),
  },
  some: {
    test: (value, fit, scope) => itemsIn(value)?.some((item) => fits(item, fit, scope)) ?? false,
    describe: (fit) => say('some', { fit: inner(fit) }),
  },
  anyOf: {
    test: (value, choices, scope) => choices.some((fit) => fits(value, fit, scope)),
    describe: (choices) => say('any', { fits: choices.map(inner) }),
  },
  not: {
    test: (value, fit, scope) => !fits(value, fit, scope),
    describe(fit) {
      const [only, more] = Object.entries(conditionsOf(fit));
      const [name, value] = only as [string, unknown];
      const key = own(NEGATIONS, name);
      const isPlain = key && !more && !Array.isArray(value);
      if (!isPlain) return say('not', { fit: inner(fit) });
      if (name === 'sameAs') return say(key, { value: quoted(term(value as string)) });
      return say(key, { value: name === 'mentions' ? showSought(value) : showData(value) });
    },
  },
};

function rulesIn(fit: Fit) {
  return Object.entries(conditionsOf(fit)).map(([name, wanted]: [string, unknown]) => ({
    rule: RULES[name as keyof Conditions] as Rule<unknown>,
    alone: { [name]: wanted },
    wanted,
  }));
}

const all = (parts: Message[]) => (parts.length === 1 ? parts[0]! : say('all', { fits: parts }));

/** A fit inside another. Brackets show where one of several conditions ends. */
const inner = (fit: Fit): Message =>
  rulesIn(fit).length > 1 ? say('grouped', { fit: describeFit(fit) }) : describeFit(fit);

/** What is said of a value that fits, such as “is at least 1 and is at most 6”. */
export const describeFit = (fit: Fit): Message =>
  all(rulesIn(fit).map(({ rule, wanted }) => rule.describe(wanted)));

/** Undefined if the value fits. What is not there fits nothing, not even a `not`. */
export function missOf(value: unknown, fit: Fit, scope: Scope): Miss | undefined {
  if (value === undefined) return { fit, found: value };
  for (const { rule, alone, wanted } of rulesIn(fit)) {
    const result = rule.test(value, wanted, scope);
    if (result !== true) return result || { fit: alone, found: value };
  }
  return undefined;
}

export const fits = (value: unknown, fit: Fit, scope: Scope) => !missOf(value, fit, scope);

/** Which condition a value missed, unless that is plain from the value and the whole fit. */
export function explainMiss(value: unknown, fit: Fit, miss: Miss): Message | undefined {
  const wanted = describeFit(miss.fit);
  if (miss.found === undefined) return say('missedAbsent', { fit: wanted });
  if (miss.found !== value) return say('missedPart', { fit: wanted, value: showData(miss.found) });
  return wanted.message === describeFit(fit).message ? undefined : say('missed', { fit: wanted });
}

/** A kept answer, or with a name such as `ticket.id` a part of one. */
export function keptAt(kept: Scope['kept'], name: string): unknown {
  const [first, ...keys] = name.split('.');
  return keys.reduce((whole, key) => own(Object(opened(whole)), key), kept.get(first!));
}
