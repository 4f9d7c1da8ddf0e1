import { itemsOf } from '../python/collections.js';
import { Dict, type Value } from '../python/values.js';
import { operations, owner, type BlockSpec } from './spec.js';

function fromPairs(...items: Value[]): Dict {
  const dictionary = new Dict();
  for (let i = 0; i < items.length; i += 2) dictionary.set(items[i]!, items[i + 1]!);
  return dictionary;
}

export const DICTIONARY_BLOCKS = {
  dictionary: {
    category: 'dictionaries',
    shape: 'value',
    label: 'dictionary {items}',
    help: 'A new dictionary: values that you look up by their keys.',
    items: { kind: 'pairs', default: '' },
    gives: 'dictionary',
    run: () => fromPairs,
  },
  dictionary_get: {
    category: 'dictionaries',
    shape: 'value',
    label: 'get {key} from {dictionary} or else {fallback}',
    help: 'The value of a key, or the last socket if there is no such key.',
    inputs: {
      dictionary: owner(['dict'], 'get'),
      key: { default: 'name' },
      fallback: { optional: true },
    },
    run: () => (dictionary: Dict, key, fallback) => {
      const value = dictionary.get(key);
      return value === undefined ? fallback : value;
    },
  },
  dictionary_list: {
    category: 'dictionaries',
    shape: 'value',
    label: '{op} of {dictionary}',
    help: 'A list of the keys or the values, in the order they were added.',
    inputs: { dictionary: owner(['dict']) },
    gives: 'list',
    ...operations(
      {
        keys: itemsOf,
        values: (dictionary: Dict) => itemsOf(Array.from(dictionary, ([, value]) => value)),
      },
      { keys: 'keys', values: 'values' },
    ),
  },
} satisfies Record<string, BlockSpec>;
