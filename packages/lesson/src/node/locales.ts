import { isJsonObject } from '#base';
import { readYaml } from '#base/yaml';
import { fetchTable, readTable } from '#sb3/locales';
import { LANGUAGES, unpackSource } from 'blockwright/sb3';

/** The tables of block words that a Scratch starter's language can stand for, by code. */
export async function localesIn(starter: string): Promise<Record<string, unknown>> {
  const manifest = unpackSource(starter).files?.['project.yaml'];
  const { value } = readYaml(typeof manifest === 'string' ? manifest : '', 'project.yaml');
  const baseOf = (code: string) => code.toLowerCase().split(/[-_]/)[0]!.replace(/^no$/, 'nb');
  const base = baseOf(isJsonObject(value) ? String(value.language ?? 'en') : 'en');
  const codes = LANGUAGES.filter((code) => code !== 'en' && baseOf(code) === base);
  const tables = codes.map(async (code) => [code, readTable?.(code) ?? (await fetchTable(code))]);
  return Object.fromEntries(await Promise.all(tables));
}
