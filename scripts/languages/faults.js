// What is wrong with a translation, as opposed to missing from it.
import { formsOf, readLocale, splitKey, tableOf } from './files.js';

const marksIn = (text) => new Set(text.match(/\{\w+(:\w+)?\}/g));

/** How many of the first whole numbers take a plural form. */
function numbersIn(tag, form) {
  const rules = new Intl.PluralRules(tag);
  const numbers = Array.from({ length: 200 }, (_, number) => number);
  return numbers.filter((number) => rules.select(number) === form).length;
}

function* faultsOfEntry(tag, entries, english, entry) {
  const [key, form] = splitKey(entry);
  const source = english[form ? `${key}_other` : key];
  if (source === undefined) {
    if (`${key}_other` in english) yield `needs plural forms, such as ${key}_other`;
    else yield key in english ? 'has no plural forms in English' : 'is not in en.json';
    return;
  }
  const text = entries[entry];
  if (typeof text !== 'string') return yield 'is not a text';
  const [given, known] = [marksIn(text), marksIn(source + (english[`${key}_one`] ?? ''))];
  // A form that is for 1 alone, or for 0 and 1, may leave out what the English singular does.
  const isSingular = form === 'one' && numbersIn(tag, form) <= 2;
  const needed = marksIn(isSingular ? english[`${key}_one`] : source);
  // One that is for a single number may say “two” in place of the count.
  if (form && numbersIn(tag, form) === 1)
    for (const mark of needed) if (/^\{(count|amount)\b/.test(mark)) needed.delete(mark);
  for (const mark of needed) if (!given.has(mark)) yield `lacks ${mark}`;
  for (const mark of given) if (!known.has(mark)) yield `has ${mark}, which English does not`;
  if (!form) return;
  if (text.includes('|')) yield 'has a |, which would start another plural form';
  if (!formsOf(tag).includes(form)) yield `is a plural form that ${tag} does not have`;
  // Spanish, French and Portuguese use “many” only for whole millions, where “other” will do.
  const lacking = formsOf(tag).filter(
    (each) => !entries[`${key}_${each}`] && numbersIn(tag, each) > 0,
  );
  if (!entries[`${key}_other`]) yield `has no ${key}_other beside it`;
  else if (form === 'other' && lacking.length > 0)
    yield `lacks the plural forms ${lacking.join(', ')}`;
}

/** One line for each fault. An empty text is not yet translated, which is no fault. */
export const faultsOf = (tag, entries, english) =>
  Object.keys(entries)
    .filter((entry) => entries[entry] !== '')
    .flatMap((entry) =>
      [...faultsOfEntry(tag, entries, english, entry)].map((fault) => `${entry} ${fault}.`),
    );

/** A language's texts without those that have a fault, which therefore stay English. */
export function soundTableOf(tag, entries = readLocale(tag), english = readLocale('en')) {
  const isFaulty = (entry) =>
    entries[entry] && !faultsOfEntry(tag, entries, english, entry).next().done;
  const faulty = new Set(
    Object.keys(entries)
      .filter(isFaulty)
      .map((entry) => splitKey(entry)[0]),
  );
  return Object.fromEntries(
    Object.entries(tableOf(tag, entries)).filter(([key]) => !faulty.has(key)),
  );
}
