import { raise } from './errors.js';
import { advise, cpython } from './messages.js';
import { reserve, spend } from './meter.js';
import { searcher } from './search.js';
import { asText, type Value } from './values.js';

// What Python's `str.isspace` accepts, which is not JavaScript's `\s`.
export const SPACE =
  '\\t-\\r\\x1c-\\x20\\x85\\xa0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000';
const IS_SPACE = new RegExp(`[${SPACE}]`);
const WORDS = new RegExp(`[^${SPACE}]+`, 'g');
const SURROGATE = /[\ud800-\udfff]/;

const REMEMBERED_TEXTS = 4;
const recent: { text: string; split: string[] | undefined; usedAt: number }[] = [];
let uses = 0;

const splitIfWide = (text: string) =>
  text.length > 1 && SURROGATE.test(text) ? Array.from(text) : undefined;

/**
 * A text in a form that is indexed by code point, as Python's is. The last few answers are kept,
 * because a loop tends to index the same texts again and again.
 */
export function characters(text: string): string | readonly string[] {
  if (text.length < 32) return splitIfWide(text) ?? text;
  for (let at = 0; at < recent.length; at++) {
    const entry = recent[at]!;
    if (entry.text !== text) continue;
    entry.usedAt = uses++;
    // An equal text may be another copy, and only the same copy compares at once.
    entry.text = text;
    return entry.split ?? text;
  }
  return remember(text) ?? text;
}

function remember(text: string): string[] | undefined {
  const entry = { text, split: splitIfWide(text), usedAt: uses++ };
  spend(entry.split ? entry.split.length * 10 : text.length >> 3);
  recent.sort((a, b) => b.usedAt - a.usedAt).splice(REMEMBERED_TEXTS - 1, 1, entry);
  return entry.split;
}

/** Negative if `a` comes first in code point order, positive if `b` does. */
export function compareText(a: string, b: string): number {
  const length = Math.min(a.length, b.length);
  let index = 0;
  while (index < length && a.charCodeAt(index) === b.charCodeAt(index)) index++;
  spend((index >> 1) + ((a.length + b.length) >> 9));
  return index === length ? a.length - b.length : a.codePointAt(index)! - b.codePointAt(index)!;
}

/** Passes a newly made text on, unless it is past the limit. */
export function made(text: string): string {
  reserve(text.length, text.length >> 1);
  return text;
}

/** Passes on a piece of a text as a copy. Engines would keep all of the text for its sake. */
export function detached(piece: string, whole: string): string {
  if (piece.length < 13 || whole.length < 64 || piece.length === whole.length) return piece;
  spend(8 + (piece.length >> 2));
  return ` ${piece}`.slice(1);
}

/** Passes on the pieces that a text has been split into. */
export function piecesOf(pieces: readonly string[], whole: string): string[] {
  reserve(pieces.length, pieces.length * 5);
  return pieces.map((piece) => detached(piece, whole));
}

/** Passes on a text that is about to be looked into, and counts that work. */
export function scanned(text: string): string {
  spend(text.length >> 4);
  return text;
}

/** Letters whose title case is not their upper case: Latin digraphs, and all of Georgian. */
const DIGRAPHS = ['ǅ', 'ǈ', 'ǋ', 'ǲ'];

function titleLetter(letter: string): string {
  if (letter < '\x80') return letter.toUpperCase();
  spend(60);
  if (/[\u10d0-\u10ff]/.test(letter)) return letter;
  const upper = letter.toUpperCase();
  return (
    DIGRAPHS.find((digraph) => digraph.toUpperCase() === upper) ??
    upper.replace(/(?<=\p{Cased}).+/u, (rest) => rest.toLowerCase())
  );
}

function capitalize(text: string): string {
  spend(20);
  const [first = ''] = text;
  return titleLetter(first) + text.toLowerCase().slice(first.toLowerCase().length);
}

export const CASES = {
  upper: (text: string) => text.toUpperCase(),
  lower: (text: string) => text.toLowerCase(),
  title: (text: string) => text.replace(/\p{Cased}+/gu, capitalize),
  capitalize,
};

function trim(text: string, atStart: boolean, atEnd: boolean): string {
  let [start, end] = [0, scanned(text).length];
  while (atStart && IS_SPACE.test(text.charAt(start))) start++;
  while (atEnd && end > start && IS_SPACE.test(text.charAt(end - 1))) end--;
  spend((start + text.length - end) * 3);
  return detached(text.slice(start, end), text);
}

export const TRIMS = {
  strip: (text: string) => trim(text, true, true),
  lstrip: (text: string) => trim(text, true, false),
  rstrip: (text: string) => trim(text, false, true),
};

/** The pieces between occurrences of `part`. An empty part occurs around every character. */
function piecesAround(text: string, part: string): string[] {
  if (part === '') {
    spend(text.length * 5);
    return ['', ...text, ''];
  }
  const next = searcher(text, part);
  const pieces: string[] = [];
  let from = 0;
  for (let at = next(0); at >= 0; at = next((from = at + part.length))) {
    pieces.push(text.slice(from, at));
  }
  pieces.push(text.slice(from));
  return pieces;
}

export function joinText(pieces: readonly string[], separator: string): string {
  const gaps = separator.length * Math.max(pieces.length - 1, 0);
  const length = pieces.reduce((sum, piece) => sum + piece.length, gaps);
  reserve(length, pieces.length * 2 + (length >> 2));
  return pieces.join(separator);
}

export function replace(text: string, old: Value, replacement: Value): string {
  return detached(joinText(piecesAround(text, asText(old)), asText(replacement)), text);
}

export function countText(text: string, part: Value): bigint {
  return BigInt(piecesAround(text, asText(part)).length - 1);
}

export function split(text: string, separator: Value): string[] {
  if (separator === null) return piecesOf(made(text).match(WORDS) ?? [], text);
  if (separator === '') {
    raise('ValueError', cpython('emptySeparator'), advise('splitLetters'));
  }
  return piecesOf(piecesAround(text, asText(separator)), text);
}

export function find(text: string, part: Value): bigint {
  const offset = searcher(text, asText(part))(0);
  return BigInt(offset <= 0 ? offset : characters(text.slice(0, offset)).length);
}

/** `urllib.parse.quote(text, safe="")`. */
export function quote(text: string): string {
  reserve(text.length, text.length * 4);
  const escape = (sign: string) => {
    spend(15);
    return `%${sign.charCodeAt(0).toString(16).toUpperCase()}`;
  };
  return made(encodeURIComponent(text.toWellFormed()).replace(/[!'()*]/g, escape));
}

/** `urllib.parse.unquote`: a broken escape stays as it is. */
export function unquote(text: string): string {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  return text.replace(/(?:%[\da-f]{2})+/gi, (run) => {
    const bytes = Uint8Array.from(run.slice(1).split('%'), (hex) => parseInt(hex, 16));
    return decoder.decode(bytes);
  });
}
