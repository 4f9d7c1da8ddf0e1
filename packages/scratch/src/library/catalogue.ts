import SHEETS from '#scratch/emoji';
import { EMOJI } from './emoji.js';
import { TAGS, type Credit, type LibraryKind, type Tag } from './entry.js';
import { BACKDROPS, PIECES, SOUNDS } from './own.js';

const FLUENT: Credit = {
  work: 'Fluent Emoji',
  author: 'Microsoft Corporation',
  licence: 'MIT',
  url: 'https://github.com/microsoft/fluentui-emoji',
};
const OURS: Credit = { work: 'Blockwright', author: 'The Blockwright authors', licence: 'MIT' };

export interface Item {
  id: string;
  kind: LibraryKind;
  /** Its name, and then what else it is found by. */
  english: string[];
  tags: Tag[];
  credit: Credit;
  make(): Promise<string | Uint8Array>;
}

/** An English word that names a tag of the kind gives the item that tag. */
function itemOf(kind: LibraryKind, english: string, credit: Credit, make: Item['make']): Item {
  const words = english.split(', ');
  const tags = TAGS[kind].filter((tag) => words.includes(tag));
  return {
    kind,
    id: words[0]!.toLowerCase().replaceAll(' ', '-'),
    english: words.filter((word) => !tags.includes(word as Tag)),
    tags,
    credit,
    make,
  };
}

const emoji = Object.entries(EMOJI).flatMap(([tag, rows]) =>
  rows.map(([english, name]) =>
    itemOf('sprite', `${english}, ${tag}`, FLUENT, async () => {
      const { default: sheet } = await SHEETS[name]!();
      // The credit goes wherever the project does.
      const { work, author, licence, url } = FLUENT;
      return sheet[name]!.replace(
        '>',
        `><!-- ${work}, (c) ${author}, ${licence} licence, ${url} -->`,
      );
    }),
  ),
);

const ours = <Key extends string>(
  kind: LibraryKind,
  names: Record<Key, string>,
  make: (key: Key) => ReturnType<Item['make']>,
) => (Object.keys(names) as Key[]).map((key) => itemOf(kind, names[key], OURS, () => make(key)));

const sprites = [
  ...emoji,
  ...ours('sprite', PIECES, async (key) => (await import('./pieces.js')).DRAWINGS[key]),
];

export const CATALOGUE: Record<LibraryKind, Item[]> = {
  sprite: sprites,
  backdrop: ours('backdrop', BACKDROPS, async (key) =>
    (await import('./backdrops.js')).DRAWINGS[key](),
  ),
  sound: ours('sound', SOUNDS, async (key) => (await import('./sounds.js')).soundOf(key)),
};
