/* Reads the files that `translations` names. */
import { isJsonObject, own } from '#base';
import { nearestOf } from '#base/tags';
import { readYaml, type YamlFile, type YamlPath } from '#base/yaml';
import { Problems, Reader, type Place } from '#sb3/reading';
import type * as z from 'zod/mini';
import { languagesOf } from '../language.js';
import type { Lesson, LessonText, Translated } from '../model.js';
import { termsOf } from '../terms.js';
import { clip, didYouMean, refuse } from './faults.js';
import { checkShape } from './manifest.js';
import { senseMessages, translationMessages as say } from './messages.js';
import { readPassages } from './prose.js';
import { lessonTextShape } from './schema/translation.js';
import { MAX_MANIFEST_BYTES, readSteps, readText } from './steps.js';

type Written = z.infer<ReturnType<typeof lessonTextShape>>;
type Original = Pick<Lesson, 'steps' | 'checks' | 'pictures' | 'roles'>;
type ReadText<Text> = (yaml: YamlFile, reader: Reader) => Promise<Text | undefined>;

/** Leaves out the texts that are still empty. */
export const filledIn = <Table extends Record<string, string | undefined>>(table: Table) =>
  Object.fromEntries(Object.entries(table).filter(([, text]) => text?.trim())) as Table;

/** A setting with nothing after its colon, or an item with nothing after its dash, is yet to be done. */
function dropBlanks(value: unknown, depth = 0, name = ''): void {
  if (typeof value !== 'object' || value === null || depth > 3) return;
  const table = value as Record<string, unknown>;
  for (const [key, item] of Object.entries(table)) {
    if (item !== null) dropBlanks(item, depth + 1, key);
    else if (Array.isArray(value)) table[key] = name === 'steps' ? {} : '';
    else delete table[key];
  }
}

async function readFile(reader: Reader, file: string, at: Place): Promise<YamlFile | undefined> {
  const text = await readText(reader, file, MAX_MANIFEST_BYTES, at);
  if (text === undefined) return undefined;
  const yaml = readYaml(text, file);
  for (const diagnostic of yaml.diagnostics) reader.problems.add(diagnostic);
  if (reader.problems.errors > 0) return undefined;
  const value = yaml.value ?? {};
  if (!isJsonObject(value))
    return refuse(reader.problems, yaml.locate([]), 'bad-setting', say('notTable'));
  dropBlanks(value);
  return { ...yaml, value };
}

/**
 * Reads the translations of a lesson's or a unit's manifest.
 *
 * @param wanted As the `languages` of `ReadOptions`.
 */
export async function readTranslations<Text>(
  reader: Reader,
  manifest: YamlFile,
  wanted: readonly string[] | undefined,
  read: ReadText<Text>,
): Promise<Translated<Text>> {
  const { problems } = reader;
  const { language, translations } = manifest.value as Translated<Text>;
  if (!translations) return {};
  if (!language)
    refuse(problems, manifest.locate(['translations'], 'key'), 'bad-setting', say('needsLanguage'));
  const chosen = wanted?.map((tag) => nearestOf(languagesOf({ language, translations }), tag));
  const texts: Record<string, Text> = {};
  for (const [index, tag] of translations.entries()) {
    const at = manifest.locate(['translations', index]);
    if (tag === language || translations.indexOf(tag) < index) {
      refuse(problems, at, 'bad-setting', say('twice', { tag }));
      continue;
    }
    if (chosen && !chosen.includes(tag)) continue;
    const its = new Reader(reader.folder, reader.listing, new Problems());
    const yaml = await readFile(its, at.file.replace(/(\.ya?ml)?$/i, `.${tag}$1`), at);
    const text = yaml && (await read(yaml, its));
    for (const path of its.asked) reader.asked.add(path);
    for (const each of its.problems.list)
      problems.add(wanted ? { ...each, severity: 'warning' } : each);
    if (text && its.problems.errors === 0) texts[tag] = text;
  }
  return { translations, texts };
}

/** The original may have changed since it was translated. That costs a text, and not the lesson. */
function warnOfStrays(original: Original, written: Written, yaml: YamlFile, problems: Problems) {
  const { steps = [], checks = {}, terms = {} } = written;
  const warn = (path: YamlPath, message: Parameters<Problems['warn']>[2]) =>
    problems.warn(yaml.locate(path, 'key'), 'stray-translation', message);
  for (const [at, { text, file, hints = [] }] of steps.entries()) {
    const count = original.steps[at]?.hints.length;
    if (count === undefined)
      warn(['steps', at], say('extraStep', { count: original.steps.length }));
    else if (hints.length > count) warn(['steps', at, 'hints', count], say('extraHint'));
    if (text && file)
      refuse(problems, yaml.locate(['steps', at]), 'bad-setting', senseMessages('textOrFile'));
  }
  for (const [setting, given, known, key] of [
    ['checks', checks, new Set(original.checks.map(({ name }) => name)), 'unknownCheck'],
    ['terms', terms, termsOf(original), 'unknownTerm'],
  ] as const) {
    for (const name of Object.keys(given).filter((each) => !known.has(each))) {
      const advice = didYouMean(problems, name, known, say('copyIt'));
      warn([setting, name], say(key, { name: clip(name), advice }));
    }
  }
}

export async function readLessonText(
  original: Original,
  yaml: YamlFile,
  reader: Reader,
): Promise<LessonText | undefined> {
  checkShape(lessonTextShape(), yaml, reader.problems);
  if (reader.problems.errors > 0) return undefined;
  const written = yaml.value as Written;
  warnOfStrays(original, written, yaml, reader.problems);

  const given = (written.steps ?? [])
    .slice(0, original.steps.length)
    .map(({ hints, ...texts }) => ({ ...filledIn(texts), hints }));
  const { steps, passages } = await readSteps(given, reader, yaml);
  const checks = original.checks.flatMap(({ name }) => {
    const told = own(written.checks ?? {}, name);
    return told ? [[name, filledIn(told)] as const] : [];
  });
  const hints = checks.map(([name, { hint = '' }]) => ({
    text: hint,
    at: yaml.locate(['checks', name, 'hint']),
  }));
  const pictures = Object.entries(await readPassages([...passages, ...hints], reader));
  const known = termsOf(original);
  const terms = Object.entries(filledIn(written.terms ?? {})).filter(([term]) => known.has(term));
  return {
    ...filledIn({ title: written.title }),
    steps: steps.map(({ text, folder = '', ...rest }) => ({
      ...rest,
      ...(text.trim() && { text, folder }),
    })),
    checks: Object.fromEntries(checks),
    terms: Object.fromEntries(terms),
    pictures: Object.fromEntries(pictures.filter(([path]) => !own(original.pictures, path))),
  };
}
