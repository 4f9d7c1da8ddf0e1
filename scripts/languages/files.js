// The files in locales/ are i18next's JSON, version 4: one flat object a language, in which a text
// with a count has a key for each plural form. The library joins those forms with `|`.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../run.js';

const FORMS = ['zero', 'one', 'two', 'few', 'many', 'other'];
const SUFFIX = new RegExp(`_(${FORMS.join('|')})$`);
const folder = join(root, 'locales');

/** The tags of the languages that have a file, but for English. */
export const translatedTags = () =>
  readdirSync(folder)
    .filter((file) => file.endsWith('.json') && file !== 'en.json')
    .map((file) => file.slice(0, -'.json'.length))
    .sort();

export function readLocale(tag) {
  try {
    return JSON.parse(readFileSync(join(folder, `${tag}.json`), 'utf8'));
  } catch (cause) {
    throw new Error(`locales/${tag}.json cannot be read: ${cause.message}`, { cause });
  }
}

export const writeLocale = (tag, entries) =>
  writeFileSync(join(folder, `${tag}.json`), `${JSON.stringify(entries, null, 2)}\n`);

/** The plural forms that a language has, in order. */
export function formsOf(tag) {
  const { pluralCategories } = new Intl.PluralRules(tag).resolvedOptions();
  return FORMS.filter((form) => pluralCategories.includes(form));
}

/** A key and its plural form, if it names one. */
export const splitKey = (key) => key.split(SUFFIX, 2);

/** The English file's entries. Any text with a count has forms, as another language may need them. */
export const englishEntries = (texts) =>
  Object.fromEntries(
    texts.flatMap(([key, text]) => {
      // On a block, `{count}` is a socket.
      if (key.startsWith('blocks.') || !/\{count[:}]|\S\|\S/.test(text)) return [[key, text]];
      const [one, other = one] = text.split('|');
      return [
        [`${key}_one`, one],
        [`${key}_other`, other],
      ];
    }),
  );

/** A file's texts as the library holds them. One that is empty, or lacks its last form, is missing. */
export function tableOf(tag, entries = readLocale(tag)) {
  const forms = formsOf(tag);
  const table = {};
  for (const [entry, text] of Object.entries(entries)) {
    const [key, form] = splitKey(entry);
    if (!text || (form && form !== 'other')) continue;
    const texts = form ? forms.map((each) => entries[`${key}_${each}`] || text) : [text];
    table[key] = new Set(texts).size === 1 ? text : texts.join('|');
  }
  return table;
}
