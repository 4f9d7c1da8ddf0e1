// Lessons are often translated without the editor at hand, so their blocks are nearly Scratch's.
// This finds the block where the difference cannot change the meaning: in the ending of a word, in
// one small word such as “de”, or in the words for the flag or an arrow.
import type { Problems } from '../problems.js';
import { ENGLISH, fold, keyOf, SLOT, type Grammar, type Wording } from './grammar.js';
import type { Part } from './line.js';

interface Form {
  wording: Wording;
  /** Its folded words, its icon and its slots. */
  tokens: string[];
  /** What its other wordings have in place of its icon. */
  iconWords: string[];
}

interface Forms {
  forms: Form[];
  /** Short words that many blocks have. They tell no block from another. */
  small: Set<string>;
}

const MAX_PARTS = 16;
const tokensOf = (text: string) =>
  text.split(/\s+|(_)/).flatMap((token = '') => (token === '_' ? SLOT : fold(token) || []));
const isIcon = (token = '') => token.startsWith('@');
/** In a script without capitals, a few letters can be a whole phrase. */
const isSpelt = (word: string) => /^\p{Ll}+\.?$/u.test(word);

const tables = new WeakMap<Grammar, Forms>();

function formsOf(grammar: Grammar): Forms {
  if (tables.has(grammar)) return tables.get(grammar)!;
  const all = [...grammar.wordings.values()].flat();
  const forms = all
    .filter(
      ({ spec, text }) =>
        !ENGLISH.wordings.has(keyOf(text)) || text === grammar.spoken.blocks.get(spec)?.text,
    )
    .filter(({ spec }) => !spec.hidden && !/reporter|boolean/.test(spec.shape))
    .map((wording) => {
      const tokens = tokensOf(wording.text);
      const others = tokens.some(isIcon) ? all.filter(({ spec }) => spec === wording.spec) : [];
      const words = others.flatMap(({ text }) => tokensOf(text));
      return { wording, tokens, iconWords: words.filter((word) => word !== SLOT) };
    });
  const uses = (word: string) => forms.filter(({ tokens }) => tokens.includes(word)).length;
  const words = [...new Set(forms.flatMap(({ tokens }) => tokens))];
  const small = words.filter((word) => /^(?![xy]$)\p{Ll}{1,3}$/u.test(word) && uses(word) > 1);
  // A word that other blocks have, such as “when” or “turn”, does not name an icon.
  for (const form of forms) {
    const isShared = (word: string) =>
      all.some(({ spec, text }) => spec !== form.wording.spec && tokensOf(text).includes(word));
    form.iconWords = form.iconWords.filter((word) => !isShared(word));
  }
  return tables.set(grammar, { forms, small: new Set(small) }).get(grammar)!;
}

/** The same word but for its ending, or written out where Scratch cuts it short. */
function isAlike(typed: string, word: string): boolean {
  if (typed === word) return true;
  if (!isSpelt(typed) || !isSpelt(word)) return false;
  if (word.endsWith('.')) return word.length > 3 && typed.startsWith(word.slice(0, -1));
  const stem = Math.max(4, Math.max(typed.length, word.length) - 3, word.length - 1);
  return word.length >= stem && typed.startsWith(word.slice(0, stem));
}

function fits(typed: string[], { tokens, iconWords }: Form, small: Set<string>): boolean {
  // An icon is in one block alone, so beside it any one word may differ.
  const maySwap = (word = '') => small.has(word) || (tokens.some(isIcon) && isSpelt(word));
  const namesIcon = (words: string[]) =>
    words.some((word) => iconWords.includes(word)) &&
    words.every((word) => iconWords.includes(word) || small.has(word));
  const from = (at: number, next: number, spare: boolean): boolean => {
    const [word, token] = [typed[at], tokens[next]];
    if (token === undefined) return word === undefined;
    if (isIcon(token))
      return [1, 2, 3].some(
        (count) => namesIcon(typed.slice(at, at + count)) && from(at + count, next + 1, spare),
      );
    if (word !== undefined && isAlike(word, token) && from(at + 1, next + 1, spare)) return true;
    if (spare && small.has(token) && from(at, next + 1, false)) return true;
    return spare && maySwap(token) && maySwap(word) && from(at + 1, next + 1, false);
  };
  const isTelling = (word: string) => word !== SLOT && !small.has(word);
  return typed.some(isTelling) && from(0, 0, true);
}

/** The wordings that a statement nearly has, unless they differ and so could be two blocks. */
export function rewordingsOf(
  parts: Part[],
  grammar: Grammar,
  problems: Problems,
): Wording[] | undefined {
  if (grammar === ENGLISH || parts.length > MAX_PARTS || !problems.spend(1000)) return undefined;
  const typed = parts.flatMap((part) => (part.kind === 'word' ? fold(part.text) || [] : SLOT));
  const { forms, small } = formsOf(grammar);
  const found = forms.filter((form) => fits(typed, form, small)).map(({ wording }) => wording);
  const isOne = (wording: Wording) =>
    wording.spec === found[0]!.spec || keyOf(wording.text) === keyOf(found[0]!.text);
  return found.length > 0 && found.every(isOne) ? found : undefined;
}
