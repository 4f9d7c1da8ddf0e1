// `#sb3/locales` in Node, where a table can be read the moment that it is needed.
import { createRequire } from 'node:module';
import type { LocaleTable } from '../text/grammar.js';

export type { LocaleTable };
export { codeFor, codesLike, fetchTable, LOCALE_CODES, localeNames } from '../text/locales.js';

export const readTable: ((code: string) => LocaleTable) | undefined = (code) =>
  createRequire(import.meta.url)(`#sb3/tables/${code}.json`);
