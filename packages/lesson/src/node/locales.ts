import { isJsonObject } from '#base';
import { readYaml } from '#base/yaml';
import { codesLike, fetchTable, readTable } from '#sb3/locales';
import type { Lesson } from '../model.js';

async function languageOfProject(source: string): Promise<string> {
  const { unpackSource } = await import('blockwright/sb3');
  const manifest = unpackSource(source).files?.['project.yaml'];
  const { value } = readYaml(typeof manifest === 'string' ? manifest : '', 'project.yaml');
  return isJsonObject(value) ? String(value.language ?? 'en') : 'en';
}

/**
 * A player holds none of Scratch's tables of block words, so a pack brings those for its steps and
 * for its starter, by code.
 */
export async function localesOf({ kind, starter, language = 'en' }: Lesson, shown: string[]) {
  const languages = [
    language,
    ...shown,
    ...(kind === 'scratch' ? [await languageOfProject(starter)] : []),
  ];
  const tables = languages
    .flatMap(codesLike)
    .map(async (code) => [code, readTable?.(code) ?? (await fetchTable(code))] as const);
  return Object.fromEntries(await Promise.all(tables));
}
