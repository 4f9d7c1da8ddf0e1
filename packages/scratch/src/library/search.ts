import { withoutMarks } from '#base';
import type { Language } from '#base';
import type { Item } from './catalogue.js';
import { allWordsOf } from './names.js';

/** Without accents, and without the Arabic article, which is written as part of its word. */
const wordsIn = (text: string): string[] =>
  withoutMarks(text)
    .replace(/(?<!\p{L})ال(?=\p{L}{2})/gu, '')
    .replaceAll('ة', 'ه')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Plural endings in English, Spanish, French, Portuguese and Arabic, with what each replaces. */
// prettier-ignore
const PLURALS = Object.entries({
  s: '', es: '', ies: 'y', men: 'man', ces: 'z', ux: 'u', aux: 'al', oes: 'ao', aes: 'ao', is: 'l',
  ns: 'm', 'ات': 'ه',
});

const isPluralOf = (plural: string, word: string) =>
  PLURALS.some(([end, was]) => plural.endsWith(end) && plural.slice(0, -end.length) + was === word);

const isSame = (a: string, b: string) => a === b || isPluralOf(a, b) || isPluralOf(b, a);

/** A whole word counts for more than its start, and a word of the name for more than another. */
function scoreOf(asked: string, name: string[], others: string[]): number {
  if (name.some((word) => isSame(asked, word))) return 4 + 1 / name.length;
  if (others.some((word) => isSame(asked, word))) return 3;
  if (name.some((word) => word.startsWith(asked))) return 2;
  return others.some((word) => word.startsWith(asked)) ? 1 : 0;
}

/**
 * The items that have every word, best first. If none has, those that have any: "red car" should
 * find a car.
 */
export function search(items: Item[], text: string, language?: Language): Item[] {
  const asked = wordsIn(text);
  if (asked.length === 0) return text.trim() ? [] : items;
  const scored = items.map((item) => {
    const [name, ...others] = allWordsOf(item, language);
    const known = [wordsIn(name!), wordsIn(others.join(' '))] as const;
    const scores = asked.map((word) => scoreOf(word, ...known));
    return { item, scores, total: scores.reduce((sum, score) => sum + score) };
  });
  const all = scored.filter(({ scores }) => scores.every(Boolean));
  const some = scored.filter(({ scores }) =>
    scores.some((score, at) => score >= 3 && asked[at]!.length > 2),
  );
  return (all.length > 0 ? all : some).sort((a, b) => b.total - a.total).map(({ item }) => item);
}
