/* Text as a reader takes it: words and numbers, whatever their capitals, spaces, accents and punctuation. */
import { own } from '#base';
import type { Synonyms } from '../model.js';

/** These scripts put no spaces between words, so each letter stands for one. */
const UNSPACED = ['Han', 'Hiragana', 'Katakana', 'Thai', 'Lao', 'Khmer', 'Myanmar']
  .map((script) => `\\p{sc=${script}}`)
  .join('');

const WORD = new RegExp(
  `(?:(?<![\\p{L}\\d-])-)?\\d+(?:\\.\\d+)?|[${UNSPACED}]|(?:(?=\\p{L})\\p{sc=Arabic})+|(?:(?![${UNSPACED}\\p{sc=Arabic}])[\\p{L}\\p{M}])+`,
  'gu',
);

/** Accents, vowel marks that writers may leave out, Arabic's stretch, and marks of direction. */
const OPTIONAL =
  /(?<=[\p{sc=Latin}\p{sc=Greek}\p{sc=Arabic}\p{sc=Hebrew}\u0640])\p{Mn}+|[\u0640\p{Bidi_C}]/gu;

/** Arabic's “and”, “so”, “in”, “like”, “for” and “the”, which are joined to the next word. */
const JOINED = /^[وف]?[بكل]?(?:ال|ل)?$/;

const folded = (text: string) =>
  text
    .normalize('NFKD')
    .replace(OPTIONAL, '')
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replaceAll('٫', '.')
    .normalize('NFC')
    .toLowerCase();

/** A number is spelled in one way, so `7.0` and `07` are `7`. */
const plain = (word: string) =>
  word.replace(/^(-?)0+(?=\d)/, '$1').replace(/(\.\d*[1-9]|(?=\.))\.?0*$/, '$1');

export const wordsIn = (text: string) => (folded(text).match(WORD) ?? []).map(plain);

/** Whether the words of a phrase stand together in the text. One with no words is looked for as it is. */
export function mentions(text: string, phrase: string): boolean {
  const wanted = wordsIn(phrase).join(' ');
  if (!wanted) return folded(text).includes(folded(phrase));
  const found = ` ${wordsIn(text).join(' ')} `;
  if (!/^\p{sc=Arabic}/u.test(wanted)) return found.includes(` ${wanted} `);
  const before = found.split(`${wanted} `).slice(0, -1);
  return before.some((each) => JOINED.test(each.slice(each.lastIndexOf(' ') + 1)));
}

/** Whether a text has the words of a phrase, and no others. */
export const readsAs = (text: string, phrase: string) =>
  mentions(text, phrase) && wordsIn(text).length === wordsIn(phrase).length;

/** What else counts as a phrase, in whichever language. */
export const synonymsOf = (phrase: unknown, synonyms: Synonyms = {}): string[] =>
  typeof phrase === 'string' ? Object.values(own(synonyms, phrase) ?? {}).flat() : [];
