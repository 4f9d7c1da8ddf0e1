// npm run languages [-- TAG]: brings locales/en.json up to date with the code, puts each other file
// in its order, and reports coverage and faults. With a tag it lists what that language lacks, as
// JSON to translate. With --check it writes nothing, and fails if en.json is out of date.
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { collectEnglish } from './english.js';
import { faultsOf } from './faults.js';
import {
  englishEntries,
  formsOf,
  readLocale,
  splitKey,
  tableOf,
  translatedTags,
  writeLocale,
} from './files.js';

const { values, positionals } = parseArgs({
  options: { check: { type: 'boolean' } },
  allowPositionals: true,
});

function fail(line) {
  console.error(line);
  process.exitCode = 1;
}

const texts = await collectEnglish();
const english = englishEntries(texts);
const seen = new Set();
for (const [key] of texts) {
  if (seen.size === seen.add(key).size) fail(`${key} is defined twice.`);
  if (splitKey(key)[1]) fail(`${key} ends as a plural form does.`);
}

/** The entries that a language has when it is whole, each with its English. */
const entriesFor = (tag) =>
  texts.flatMap(([key]) =>
    key in english
      ? [[key, english[key]]]
      : formsOf(tag).map((form) => [
          `${key}_${form}`,
          english[`${key}_${form}`] ?? english[`${key}_other`],
        ]),
  );

function listMissing(tag) {
  const table = translatedTags().includes(tag) ? tableOf(tag) : {};
  const missing = entriesFor(tag).filter(([entry]) => !(splitKey(entry)[0] in table));
  console.log(JSON.stringify(Object.fromEntries(missing), null, 2));
}

function report(tag) {
  const entries = readLocale(tag);
  const table = tableOf(tag, entries);
  const done = texts.filter(([key]) => key in table).length;
  const percent = Math.floor((100 * done) / texts.length);
  console.log(`${tag.padEnd(8)}${`${percent}%`.padStart(4)}  ${done} of ${texts.length}`);
  for (const fault of faultsOf(tag, entries, english)) fail(`locales/${tag}.json: ${fault}`);
  const known = entriesFor(tag).filter(([entry]) => entry in entries);
  if (!values.check) writeLocale(tag, { ...Object.fromEntries(known), ...entries });
}

if (positionals[0]) listMissing(positionals[0]);
else {
  if (!values.check) writeLocale('en', english);
  else if (!isDeepStrictEqual(readLocale('en'), english))
    fail('locales/en.json is out of date. Run: npm run languages');
  translatedTags().forEach(report);
}
