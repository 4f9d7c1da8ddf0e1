/* The text methods that look at, or count, single characters. */
import { raise } from './errors.js';
import { advise, cpython } from './messages.js';
import { reserve, spend } from './meter.js';
import { characters, made, piecesOf, scanned, TRIMS } from './text.js';
import { asCount, asText, type Value } from './values.js';

/** Besides decimal digits, `isdigit` accepts those such as ² and ①. */
const NOT_DIGIT =
  /[^\p{Nd}²³¹፩-፱᧚⁰⁴-⁹₀-₉①-⑨⑴-⑼⒈-⒐⓪⓵-⓽⓿❶-❾➀-➈➊-➒\u{10a40}-\u{10a43}\u{10e60}-\u{10e68}\u{11052}-\u{1105a}\u{1f100}-\u{1f10a}]/u;

const matching = (wanted: RegExp, barred: RegExp) => (text: string) => {
  spend(text.length * 2);
  return wanted.test(text) && !barred.test(text);
};

export const KINDS = {
  isdigit: matching(/[^]/, NOT_DIGIT),
  isalpha: matching(/[^]/, /\P{L}/u),
  isalnum: matching(/[^]/, /[^\p{L}\p{N}]/u),
  isspace: (text: string) => text !== '' && TRIMS.lstrip(text) === '',
  isupper: matching(/\p{Uppercase}/u, /[\p{Lowercase}\p{Lt}]/u),
  islower: matching(/\p{Lowercase}/u, /[\p{Uppercase}\p{Lt}]/u),
};

const trimming = (name: keyof typeof TRIMS) => (text: string, unwanted: Value) => {
  if (unwanted === null) return TRIMS[name](text);
  spend(text.length * 6 + asText(unwanted).length * 15);
  const [letters, drop] = [[...text], new Set(asText(unwanted))];
  let [start, end] = [0, letters.length];
  while (name !== 'rstrip' && start < end && drop.has(letters[start]!)) start++;
  while (name !== 'lstrip' && start < end && drop.has(letters[end - 1]!)) end--;
  return letters.slice(start, end).join('');
};

export const STRIPS = {
  strip: trimming('strip'),
  lstrip: trimming('lstrip'),
  rstrip: trimming('rstrip'),
};

function gapTo(text: string, width: Value): number {
  const wanted = asCount(width);
  reserve(Math.max(wanted, 0));
  return Math.max(wanted - characters(text).length, 0);
}

const padding =
  (leftOf: (gap: number, width: number) => number) => (text: string, width: Value, fill: Value) => {
    const gap = gapTo(text, width);
    const letter = asText(fill);
    if (characters(letter).length !== 1) {
      raise('TypeError', cpython('badFill'), null);
    }
    const left = leftOf(gap, Number(width));
    return letter.repeat(left) + text + letter.repeat(gap - left);
  };

export const PADS = {
  rjust: padding((gap) => gap),
  ljust: padding(() => 0),
  center: padding((gap, width) => (gap >> 1) + (gap & width & 1)),
};

export function zeroFill(text: string, width: Value): string {
  return scanned(text).replace(/^[+-]?/, (sign) => sign + '0'.repeat(gapTo(text, width)));
}

export function splitLines(text: string): string[] {
  // eslint-disable-next-line no-control-regex
  const lines = made(text).split(/\r\n|[\n-\r\x1c-\x1e\x85\u2028\u2029]/);
  return piecesOf(lines.at(-1) === '' ? lines.slice(0, -1) : lines, text);
}

export const CODES = {
  ord(value: Value): Value {
    if (characters(asText(value)).length !== 1) {
      raise('TypeError', cpython('notCharacter'), advise('oneLetter'));
    }
    return BigInt(asText(value).codePointAt(0)! | 0);
  },
  chr(value: Value): Value {
    const code = asCount(value);
    if (code < 0 || code > 0x10ffff) raise('ValueError', cpython('badCharacterCode'));
    return String.fromCodePoint(code);
  },
};
