import { defineMessages, type Language } from '#base';
import { CATALOGUE, type Item } from './catalogue.js';
import { TAGS } from './entry.js';

const keyOf = ({ kind, id }: Item) => `${kind}.${id}`;

/** Each text is a list with commas: a name, and then other words that find the same thing. */
export const NAMES = defineMessages('scratch-names', {
  ...Object.fromEntries(
    Object.values(TAGS).flatMap((tags) => tags.map((tag) => [`tag.${tag}`, tag])),
  ),
  ...Object.fromEntries(
    Object.values(CATALOGUE).flatMap((items) =>
      items.map((item) => [keyOf(item), item.english.join(', ')]),
    ),
  ),
});

const listOf = (key: string, language?: Language) =>
  language?.textOf(`${NAMES.scope}.${key}`)?.split(/\s*[,،、，]\s*/);

/** An item's name, and then what else it is found by. */
export const namesOf = (item: Item, language?: Language): string[] =>
  listOf(keyOf(item), language) ?? item.english;

/** The same, with the words for its tags. English finds it in every language. */
export const allWordsOf = (item: Item, language?: Language): string[] => [
  ...namesOf(item, language),
  ...item.tags.flatMap((tag) => [tag, ...(listOf(`tag.${tag}`, language) ?? [])]),
  ...item.english,
];
