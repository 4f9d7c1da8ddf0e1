// `#sb3/locales` in a browser. The tables and their index load only when one is asked for.
import CODES from '#sb3/tables/codes.js';
import type { LocaleTable } from './grammar.js';

export type { LocaleTable };

/** The tags of the languages that Scratch's blocks are translated into. */
export const LOCALE_CODES = CODES;

const index = async () => (await import('#sb3/tables/index.js')).default;

/** What each of them calls itself, by its tag. */
export const localeNames = async () =>
  new Map(Object.entries(await index()).map(([code, { name }]) => [code, name]));

const OTHER_CODES = new Map([
  ['zh', 'zh-cn'],
  ['zh-hant', 'zh-tw'],
  ['zh-hk', 'zh-tw'],
  ['no', 'nb'],
]);

/** Ours for a tag such as `de-DE` or `pt_BR`. */
export function codeFor(language: string): string | undefined {
  const parts = language.toLowerCase().split(/[-_]/);
  for (const tag of [parts.slice(0, 2).join('-'), parts[0]!]) {
    const code =
      OTHER_CODES.get(tag) ?? ['en', ...LOCALE_CODES].find((each) => each.toLowerCase() === tag);
    if (code) return code;
  }
  return undefined;
}

const baseOf = (tag: string) => tag.toLowerCase().split(/[-_]/)[0]!.replace(/^no$/, 'nb');

/** The codes of all the tables that a tag such as `es-MX` may stand for. */
export const codesLike = (tag: string) =>
  LOCALE_CODES.filter((code) => baseOf(code) === baseOf(tag));

/** Fetches the table for one of `LOCALE_CODES`. */
export const fetchTable = async (code: string) =>
  (await (await index())[code]!.load()).default as LocaleTable;

/** Reads a table without waiting, which only Node can do. */
export const readTable: ((code: string) => LocaleTable) | undefined = undefined;
