import { extend, sum, updating } from '../python/arithmetic.js';
import * as collections from '../python/collections.js';
import { raise } from '../python/errors.js';
import { cpython } from '../python/messages.js';
import { spend } from '../python/meter.js';
import { numbered, zipped } from '../python/pairs.js';
import { sorted } from '../python/sort.js';
import { Dict } from '../python/types/dict.js';
import { callMethod, isTruthy, owning, type Value } from '../python/values.js';
import { fieldOf } from '../tree.js';
import { menu, method, operations, owner, pairing, type BlockSpec } from './spec.js';
import { UPDATE_MENU } from './variables.js';

const DIRECTIONS = { ascending: 'smallest first', descending: 'largest first' };

const inOrder = (op: string | undefined, collection: Value) =>
  sorted(collections.itemsOf(collection), op === 'descending', (item) => item);

export const LIST_BLOCKS = {
  list: {
    category: 'lists',
    shape: 'value',
    label: 'list {items}',
    help: 'A new list of these items.',
    items: { kind: 'values', default: '' },
    gives: 'list',
    run: () => collections.listOf,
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
  slice_step: {
    category: 'lists',
    shape: 'value',
    label: 'part of {collection} from {start} to before {stop} by {step}',
    help: 'Part of a list or text, in steps. A step below 0 goes backwards.',
    inputs: {
      collection: {},
      start: { optional: true },
      stop: { optional: true },
      step: { default: 2 },
    },
    run: () => collections.sliceBy,
  },
  set_item: {
    category: 'lists',
    shape: 'statement',
    label: 'set item {key} of {collection} to {value}',
    help: 'Changes an item of a list, or stores a value in a dictionary.',
    changes: 'collection',
    inputs: { value: { default: '' }, collection: {}, key: { default: 0 } },
    run: () => (value, collection, key) => collections.setItem(collection, key, value),
  },
  change_item: {
    category: 'lists',
    shape: 'statement',
    label: 'change item {key} of {collection} by {op} {value}',
    help: 'Updates an item of a list or dictionary from its own value.',
    fields: { op: UPDATE_MENU },
    changes: 'collection',
    inputs: { collection: {}, key: { default: 0 }, value: { default: 1 } },
    compile(block, code) {
      const place = ['collection', 'key'].map((name) =>
        code.keep(block, code.value(block.inputs?.[name])),
      );
      const current = code.keep(block, code.apply(block, collections.getItem, place));
      const update = updating(fieldOf(block, 'op'));
      const next = code.apply(block, update, [current, code.value(block.inputs?.value)]);
      return code.apply(block, collections.setItem, [...place, next]);
    },
  },
  append: {
    category: 'lists',
    shape: 'statement',
    label: 'add {value} to {list}',
    help: 'Puts a value at the end of a list.',
    changes: 'list',
    inputs: { list: owner(['list'], 'append'), value: { default: '' } },
    run: () => (list, item) =>
      Array.isArray(list) ? collections.append(list, item) : callMethod(list, 'append', item),
  },
  insert: {
    category: 'lists',
    shape: 'statement',
    label: 'insert {value} at {index} in {list}',
    help: 'Puts a value before the item at this position.',
    changes: 'list',
    inputs: { list: owner(['list'], 'insert'), index: { default: 0 }, value: { default: '' } },
    run: method('insert', collections.insert),
  },
  extend: {
    category: 'lists',
    shape: 'statement',
    label: 'add all of {collection} to {list}',
    help: 'Puts each item at the end of a list.',
    changes: 'list',
    inputs: { list: owner(['list'], 'extend'), collection: {} },
    run: method('extend', (list: Value[], more) => void extend(list, collections.itemsOf(more))),
  },
  remove: {
    category: 'lists',
    shape: 'statement',
    label: 'remove {item} from {list}',
    help: 'Removes the first item that equals this one. It is an error if there is none.',
    changes: 'list',
    inputs: { list: owner(['list'], 'remove'), item: { default: 'a' } },
    run: method('remove', collections.remove),
  },
  clear: {
    category: 'lists',
    shape: 'statement',
    label: 'empty {collection}',
    help: 'Removes everything from a list or dictionary.',
    changes: 'collection',
    inputs: { collection: owner(['list'], 'clear') },
    run: method('clear', (list: Value[]) => void (list.length = 0)),
  },
  reorder: {
    category: 'lists',
    shape: 'statement',
    label: 'put {list} {op}',
    help: 'Changes the order of a list itself.',
    changes: 'list',
    inputs: {
      list: { accept: ({ op }) => owning(op === 'reverse' ? op : 'sort', ['list']) },
    },
    fields: { op: menu({ ...DIRECTIONS, reverse: 'back to front' }) },
    *gradual({ op }, list: Value) {
      if (!Array.isArray(list)) callMethod(list, 'reverse');
      else if (op === 'reverse') spend(list.reverse().length);
      else (yield* inOrder(op, list)).forEach((item, index) => (list[index] = item));
    },
  },
  delete_item: {
    category: 'lists',
    shape: 'statement',
    label: 'delete item {key} of {collection}',
    help: 'Removes an item from a list, or a key from a dictionary.',
    changes: 'collection',
    inputs: { collection: {}, key: { default: 0 } },
    run: () => collections.deleteItem,
  },
  pop: {
    category: 'lists',
    shape: 'value',
    label: 'take item {key} out of {collection}',
    help: 'Removes an item from a list or dictionary, and gives it.',
    changes: 'collection',
    inputs: { collection: owner(['list'], 'pop'), key: { default: -1 } },
    run: method('pop', collections.pop),
  },
  index_of: {
    category: 'lists',
    shape: 'value',
    label: 'position of {item} in {collection}',
    help: 'Where an item first appears, counting from 0. It is an error if it does not.',
    inputs: { collection: owner(['list', 'str'], 'index'), item: { default: 'a' } },
    gives: 'integer',
    run: method('index', collections.indexOf),
  },
  count: {
    category: 'lists',
    shape: 'value',
    label: 'count {item} in {collection}',
    help: 'How often something appears in a list or text.',
    inputs: { collection: owner(['list', 'str'], 'count'), item: { default: 'a' } },
    gives: 'integer',
    run: method('count', collections.count),
  },
  sorted: {
    category: 'lists',
    shape: 'value',
    label: 'sorted {collection} {op}',
    help: 'A new list with the items in order.',
    inputs: { collection: {} },
    gives: 'list',
    fields: { op: menu(DIRECTIONS) },
    gradual: ({ op }, collection) => inOrder(op, collection),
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
        sum: (collection) => sum(collection),
        min: (collection) => collections.extreme('min', collections.itemsOf(collection)),
        max: (collection) => collections.extreme('max', collections.itemsOf(collection)),
        any: (collection) => collections.itemsOf(collection).some(isTruthy),
        all: (collection) => collections.itemsOf(collection).every(isTruthy),
      },
      { sum: 'sum', min: 'smallest', max: 'largest', any: 'any', all: 'all' },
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
      if (size === 0n) raise('IndexError', cpython('emptyChoice'), null);
      return collections.getItem(collection, effects.randomBelow(size));
    },
  },
  unique: {
    category: 'lists',
    shape: 'value',
    label: '{collection} without repeats',
    help: 'A new list that has each item once, where it first appears.',
    inputs: { collection: {} },
    gives: 'list',
    *gradual(_, collection) {
      const seen = new Dict();
      const next = collections.iterate(collection);
      for (let item = next(), count = 1; item !== undefined; item = next(), count++) {
        seen.set(item, null);
        if (count % 256 === 0) yield;
      }
      return collections.itemsOf(seen);
    },
  },
  copy: {
    category: 'lists',
    shape: 'value',
    label: 'copy of {collection}',
    help: 'A new list or dictionary with the same items.',
    inputs: { collection: owner(['list'], 'copy') },
    run: method('copy', collections.itemsOf),
  },
  numbered: {
    category: 'lists',
    shape: 'value',
    label: '{collection} numbered from {start}',
    help: 'A list of pairs: a number, and an item.',
    inputs: { collection: {}, start: { default: 0 } },
    ...pairing(numbered),
  },
  zip: {
    category: 'lists',
    shape: 'value',
    label: 'pairs from {a} and {b}',
    help: 'A list of pairs, with one item from each side. It ends with the shorter side.',
    inputs: { a: {}, b: {} },
    ...pairing(zipped),
  },
} satisfies Record<string, BlockSpec>;
