/* A player holds no language but English, so a pack brings what it needs of its own. */
import { readFile } from 'node:fs/promises';
import type { Table } from '#base';
import { builtInFor, loadTexts } from '#base/languages';
import type { Kind, Lesson } from '../model.js';

/** The parts of a language that each kind of lesson can show, besides those that all can. */
const PARTS: Record<Kind, string[]> = {
  program: ['program'],
  scratch: ['stage', 'scratch', 'library'],
  blocksworld: ['world'],
};

const byKey = async <T>(keys: Iterable<string>, valueOf: (key: string) => Promise<T>) =>
  Object.fromEntries(await Promise.all([...keys].map(async (key) => [key, await valueOf(key)])));

/** Our texts by language and part, and Blockly's by the name of their module. See scripts/packs.js. */
export async function textsFor(lessons: Lesson[], languages: string[]) {
  const tags = new Set(
    languages.map((tag) => builtInFor(tag) ?? 'en').filter((tag) => tag !== 'en'),
  );
  const parts = new Set(['common', 'lesson', ...lessons.flatMap(({ kind }) => PARTS[kind])]);
  const file = new URL('../../packs/blockly.json', import.meta.url);
  const all = JSON.parse(await readFile(file, 'utf8')) as Record<string, Table>;
  const hasBlocks = lessons.some(({ kind }) => kind !== 'blocksworld');
  const blockly = Object.entries(all).filter(([name]) => hasBlocks && tags.has(builtInFor(name)!));
  return {
    texts: await byKey(tags, (tag) => byKey(parts, (part) => loadTexts(tag, [part]))),
    blockly: Object.fromEntries(blockly),
  };
}
