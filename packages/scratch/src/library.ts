// `#scratch/library`: sprites, backdrops and sounds to start from. Each loads when it is asked for.
import type { Language } from '#base';
import { CATALOGUE, type Item } from './library/catalogue.js';
import type { LibraryEntry, LibraryFile, LibraryKind } from './library/entry.js';
import { namesOf } from './library/names.js';
import { search } from './library/search.js';

export { TAGS } from './library/entry.js';
export { NAMES } from './library/names.js';
export type { Credit, LibraryEntry, LibraryFile, LibraryKind, Tag } from './library/entry.js';

/**
 * The entries that match, best first, or all of them if there are no words. Case, accents and
 * plurals do not matter. Names are in the language where it has them, and otherwise in English.
 *
 * @example
 * const [cat] = searchLibrary('sprite', 'kittens');
 * const { fileName, bytes } = await loadFromLibrary(cat);
 */
export function searchLibrary(kind: LibraryKind, words = '', language?: Language): LibraryEntry[] {
  const entryOf = (item: Item): LibraryEntry => {
    const { id, tags, credit } = item;
    const [name, ...others] = namesOf(item, language);
    return { kind, id, name: name!, tags, words: others, credit };
  };
  return search(CATALOGUE[kind], words, language).map(entryOf);
}

/** The file of an entry that `searchLibrary` gave. It has the same bytes every time. */
export async function loadFromLibrary({ kind, id, name }: LibraryEntry): Promise<LibraryFile> {
  const made = await CATALOGUE[kind].find((item) => item.id === id)!.make();
  return typeof made === 'string'
    ? { name, fileName: `${name}.svg`, bytes: new TextEncoder().encode(made) }
    : { name, fileName: `${name}.wav`, bytes: made };
}
