import { raise } from './errors.js';
import { cpython } from './messages.js';
import { reserve, spend } from './meter.js';
import { wordsIn } from './sizes.js';
import { PyObject, toNumber, type Value } from './values.js';

/** CPython converts no more digits than this between `int` and `str`. */
export const MAX_DIGITS = 4300;

export function tooManyDigits(): never {
  raise('ValueError', cpython('tooManyDigits', { limit: MAX_DIGITS }));
}

export function integerText(n: bigint): string {
  const near = toNumber(n);
  if (Number.isSafeInteger(near)) return String(near);
  const words = wordsIn(n);
  // Writing the digits is slow, and a word has more than 19 of them.
  if ((words / 2) * 19 > MAX_DIGITS) tooManyDigits();
  spend((words * words) >> 3);
  const text = n.toString();
  return text.length - (n < 0n ? 1 : 0) > MAX_DIGITS ? tooManyDigits() : text;
}

export function floatText(x: number): string {
  if (!Number.isFinite(x)) return Number.isNaN(x) ? 'nan' : x > 0 ? 'inf' : '-inf';
  spend(50);
  if (x === 0) return Object.is(x, -0) ? '-0.0' : '0.0';
  if (Math.abs(x) < 1e-4 || Math.abs(x) >= 1e16) {
    return x.toExponential().replace(/(?<=e[+-])\d$/, '0$&');
  }
  return Number.isInteger(x) ? `${x}.0` : String(x);
}

/** The digits that follow U+ in the name of a character. */
export const codeOf = (character: string) =>
  character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');

const ESCAPES: Record<string, string> = { '\\': '\\\\', '\n': '\\n', '\r': '\\r', '\t': '\\t' };

export function escapeCode(character: string): string {
  spend(20);
  const hex = character.codePointAt(0)!.toString(16);
  const [letter, width] = hex.length <= 2 ? ['x', 2] : hex.length <= 4 ? ['u', 4] : ['U', 8];
  return ESCAPES[character] ?? `\\${letter}${hex.padStart(width, '0')}`;
}

/** Escapes backslashes and whatever Python does not print, but not quotes. */
export const escapeText = (text: string) => text.replace(/(?! )[\\\p{C}\p{Z}]/gu, escapeCode);

/** A text literal in the preferred quotes, unless the other kind saves escaping. */
export function quoteText(text: string, preferred: '"' | "'" = "'"): string {
  spend(text.length);
  const other = preferred === '"' ? "'" : '"';
  const mark = text.includes(preferred) && !text.includes(other) ? other : preferred;
  if (!text.includes(mark)) return mark + escapeText(text) + mark;
  spend(text.length * 8);
  return mark + escapeText(text).split(mark).join(`\\${mark}`) + mark;
}

/** Joins the texts of a container's items, and stops as soon as they pass the size limit. */
export function joinItems<T>(items: Iterable<T>, separator: string, write: (item: T) => string) {
  let text = '';
  let gap = '';
  spend(20);
  for (const item of items) {
    const piece = gap + write(item);
    reserve(text.length + piece.length, 20);
    text += piece;
    gap = separator;
  }
  return text;
}

/** A container's items between its brackets, or `...` there if it is inside itself. */
export function enclosed(value: Value, open: Set<Value>, brackets: string, items: () => string) {
  if (open.has(value)) return `${brackets[0]}...${brackets[1]}`;
  open.add(value);
  const text = brackets[0] + items() + brackets[1];
  open.delete(value);
  return text;
}

function containerText(value: Value[] | PyObject, open: Set<Value>): string {
  if (!Array.isArray(value)) return value.repr(open);
  return enclosed(value, open, '[]', () => joinItems(value, ', ', (item) => repr(item, open)));
}

/** Python's `repr`. `open` holds the containers being written, to end cycles. */
export function repr(value: Value, open?: Set<Value>): string {
  if (typeof value === 'bigint') return integerText(value);
  if (typeof value === 'string') return quoteText(value);
  if (typeof value === 'number') return floatText(value);
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  return value === null ? 'None' : containerText(value, open ?? new Set());
}

/** Python's `str`. */
export function str(value: Value): string {
  if (typeof value === 'string') return value;
  return value instanceof PyObject && value.str ? value.str() : repr(value);
}
