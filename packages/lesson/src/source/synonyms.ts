import type { YamlFile } from '#base/yaml';
import type { Problems } from '#sb3/reading';
import { clip, refuse } from './faults.js';
import type { Manifest } from './manifest.js';
import { translationMessages as say } from './messages.js';
import { language } from './schema/parts.js';

/** The settings that look for words, where a synonym counts too. */
const SEEKING = ['mentions', 'says', 'said', 'asked', 'speech'];

function soughtIn(value: unknown, isSought = false): string[] {
  if (typeof value === 'string') return isSought ? [value] : [];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) =>
    soughtIn(item, isSought || SEEKING.includes(key)),
  );
}

/** Gives each check the synonyms that it has a use for, so that a hidden check's go with it. */
export function withSynonyms(
  { checks, synonyms = {} }: Manifest,
  yaml: YamlFile,
  problems: Problems,
): Manifest['checks'] {
  const all = Object.entries(synonyms);
  const sought = checks.map((check) => new Set(soughtIn(check)));
  for (const [phrase, byLanguage] of all) {
    const locate = (...path: string[]) => yaml.locate(['synonyms', phrase, ...path], 'key');
    if (!sought.some((each) => each.has(phrase)))
      problems.warn(locate(), 'unused-synonyms', say('unusedSynonyms', { name: clip(phrase) }));
    for (const tag of Object.keys(byLanguage).filter((each) => !language.safeParse(each).success))
      refuse(problems, locate(tag), 'bad-setting', say('badTag', { tag: clip(tag) }));
  }
  return checks.map((check, at) => {
    const used = all.filter(([phrase]) => sought[at]!.has(phrase));
    return used.length > 0 ? { ...check, synonyms: Object.fromEntries(used) } : check;
  });
}
