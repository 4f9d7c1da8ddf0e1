import { sum } from '../python/arithmetic.js';
import * as collections from '../python/collections.js';
import { raise } from '../python/errors.js';
import { reserve } from '../python/meter.js';
import type { Value } from '../python/values.js';
import { operations, owner, type BlockSpec } from './spec.js';

export const LIST_BLOCKS = {
  list: {
    category: 'lists',
    shape: 'value',
    label: 'list {items}',
    help: 'A new list of these items.',
    items: { kind: 'values', default: '' },
    gives: 'list',
    run: () => Array.of<Value>,
  },
  length: {
    category: 'lists',
    shape: 'value',
    label: 'length of {collection}',
    help: 'How many items a list has, letters a text has or keys a dictionary has.',
    inputs: { collection: {} },
    gives: 'integer',
    run: () => collections.length,
  },
  item: {
    category: 'lists',
    shape: 'value',
    label: 'item {key} of {collection}',
    help: 'The first item is 0 and the last is -1. For a dictionary, give a key.',
    inputs: { collection: {}, key: { default: 0 } },
    run: () => collections.getItem,
  },
  slice: {
    category: 'lists',
    shape: 'value',
    label: 'part of {collection} from {start} to before {stop}',
    help: 'A copy of part of a list or text. An empty socket means its start or its end.',
    inputs: { collection: {}, start: { optional: true }, stop: { optional: true } },
    run: () => collections.slice,
  },
  set_item: {
    category: 'lists',
    shape: 'statement',
    label: 'set item {key} of {collection} to {value}',
    help: 'Changes an item of a list, or stores a value in a dictionary.',
    inputs: { value: { default: '' }, collection: {}, key: { default: 0 } },
    run: () => (value, collection, key) => collections.setItem(collection, key, value),
  },
  append: {
    category: 'lists',
    shape: 'statement',
    label: 'add {value} to {list}',
    help: 'Puts a value at the end of a list.',
    inputs: { list: owner(['list'], 'append'), value: { default: '' } },
    run: () => (list: Value[], value) => reserve(list.push(value), 1),
  },
  insert: {
    category: 'lists',
    shape: 'statement',
    label: 'insert {value} at {index} in {list}',
    help: 'Puts a value before the item at this position.',
    inputs: { list: owner(['list'], 'insert'), index: { default: 0 }, value: { default: '' } },
    run: () => collections.insert,
  },
  delete_item: {
    category: 'lists',
    shape: 'statement',
    label: 'delete item {key} of {collection}',
    help: 'Removes an item from a list, or a key from a dictionary.',
    inputs: { collection: {}, key: { default: 0 } },
    run: () => collections.deleteItem,
  },
  pop: {
    category: 'lists',
    shape: 'value',
    label: 'take item {key} out of {collection}',
    help: 'Removes an item from a list or dictionary, and gives it.',
    inputs: { collection: owner(['list', 'dict'], 'pop'), key: { default: -1 } },
    run: () => collections.pop,
  },
  index_of: {
    category: 'lists',
    shape: 'value',
    label: 'position of {item} in {collection}',
    help: 'Where an item first appears, counting from 0. It is an error if it does not.',
    inputs: { collection: owner(['list', 'str'], 'index'), item: { default: 'a' } },
    gives: 'integer',
    run: () => collections.indexOf,
  },
  count: {
    category: 'lists',
    shape: 'value',
    label: 'count {item} in {collection}',
    help: 'How often something appears in a list or text.',
    inputs: { collection: owner(['list', 'str'], 'count'), item: { default: 'a' } },
    gives: 'integer',
    run: () => collections.count,
  },
  sorted: {
    category: 'lists',
    shape: 'value',
    label: 'sorted {collection} {op}',
    help: 'A new list with the items in order.',
    inputs: { collection: {} },
    gives: 'list',
    ...operations(
      {
        ascending: (collection) => collections.sorted(collection, false),
        descending: (collection) => collections.sorted(collection, true),
      },
      { ascending: 'smallest first', descending: 'largest first' },
    ),
  },
  reverse: {
    category: 'lists',
    shape: 'value',
    label: 'reversed {collection}',
    help: 'A copy of a list or text, back to front.',
    inputs: { collection: {} },
    run: () => collections.reverse,
  },
  total: {
    category: 'lists',
    shape: 'value',
    label: '{op} of {collection}',
    help: 'One value from all the items of a list.',
    inputs: { collection: {} },
    ...operations(
      {
        sum,
        min: (collection) => collections.extreme('min', collections.itemsOf(collection)),
        max: (collection) => collections.extreme('max', collections.itemsOf(collection)),
      },
      { sum: 'sum', min: 'smallest', max: 'largest' },
    ),
  },
  range: {
    category: 'lists',
    shape: 'value',
    label: 'integers from {start} to before {stop} by {step}',
    help: 'A list made by counting.',
    inputs: { start: { default: 0 }, stop: { default: 10 }, step: { default: 1 } },
    gives: 'list',
    run: () => (start, stop, step) => collections.collect(collections.range(start, stop, step)),
  },
  random_item: {
    category: 'lists',
    shape: 'value',
    label: 'random item of {collection}',
    help: 'One item of a list or letter of a text, picked by chance.',
    inputs: { collection: {} },
    effect(effects, _, collection) {
      const size = collections.length(collection);
      if (size === 0n) raise('IndexError', 'Cannot choose from an empty sequence', '');
      return collections.getItem(collection, effects.randomBelow(size));
    },
  },
} satisfies Record<string, BlockSpec>;
