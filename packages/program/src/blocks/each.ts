/* Blocks that work something out for each item. Their variables exist only inside them. */
import type { Block } from '../model.js';
import { extend } from '../python/arithmetic.js';
import { append, itemsOf, listOf } from '../python/collections.js';
import { orderItems } from '../python/compare.js';
import { raise } from '../python/errors.js';
import { cpython } from '../python/messages.js';
import { sorted, type Gradual } from '../python/sort.js';
import { Dict } from '../python/types/dict.js';
import { isFalsy, owning, type Value } from '../python/values.js';
import type { Emitter } from '../run/emitter.js';
import type { Expression } from '../run/expression.js';
import { fieldOf } from '../tree.js';
import { menu, type BlockSpec, type FieldSpec } from './spec.js';

const named = (name: string): FieldSpec => ({ kind: 'variable', default: name });
export const ONE = { variable: named('item') };
export const TWO = { variable: named('first'), second: named('second') };
export const SOURCE = { collection: {}, condition: { optional: true, condition: true } };
const DIRECTIONS = { ascending: 'smallest first', descending: 'largest first' };

const isList = (op: string | undefined) => op === 'list' || op === 'flat';

function gather(block: Block, code: Emitter): Expression {
  const op = fieldOf(block, 'op');
  const result = code.keep(
    block,
    isList(op) ? code.apply(block, listOf, []) : code.constant(op === 'all'),
  );
  code.comprehension(block, () => {
    const value = code.value(block.inputs?.value);
    if (isList(op)) {
      const add =
        op === 'list' ? append : (list: Value[], more: Value) => extend(list, itemsOf(more));
      return void code.keep(block, code.apply(block, add, [result, value]));
    }
    const next = code.label();
    code.jumpUnless(block, op === 'any' ? value : code.apply(block, isFalsy, [value]), next);
    code.keep(block, code.constant(op === 'any'), result);
    code.jump(block, code.innermostLoop.end);
    code.place(next);
  });
  return result;
}

function gatherEntries(block: Block, code: Emitter): Expression {
  const result = code.keep(
    block,
    code.apply(block, () => new Dict(), []),
  );
  const put = (dictionary: Dict, key: Value, value: Value) => dictionary.set(key, value);
  code.comprehension(block, () => {
    const entry = code.values([block.inputs?.key, block.inputs?.value]);
    code.keep(block, code.apply(block, put, [result, ...entry]));
  });
  return result;
}

function* arrange(op: string, items: Value[], keys: Value[]): Gradual<Value> {
  const places = keys.map((_, place) => place);
  if (op !== 'min' && op !== 'max') {
    const order = yield* sorted(places, op === 'descending', (place) => keys[place]!);
    return order.map((place) => items[place]!);
  }
  if (items.length === 0) raise('ValueError', cpython('emptyIterable', { name: op }));
  const sign = op === 'min' ? -1 : 1;
  const beats = (a: number, b: number) => sign * orderItems(keys[a]!, keys[b]!) > 0;
  return items[places.reduce((best, place) => (beats(place, best) ? place : best))]!;
}

/** Works out each item's key, and then sorts or picks by them. */
function byKeys(block: Block, code: Emitter, collection: Expression): Expression {
  const items = code.keep(block, code.apply(block, itemsOf, [collection]));
  const keys = code.keep(block, code.apply(block, listOf, []));
  const addKey = () =>
    code.keep(block, code.apply(block, append, [keys, code.value(block.inputs?.key)]));
  code.comprehension(block, addKey, items);
  const start = (all: Value, by: Value) =>
    arrange(fieldOf(block, 'op'), all as Value[], by as Value[]);
  const result = code.gradually(block, start, [items, keys]);
  for (const spent of [items, keys]) code.keep(block, code.constant(null), spent);
  return result;
}

const each = (names: string, fields: BlockSpec['fields']) =>
  ({
    category: 'lists',
    shape: 'value',
    label: `{op} {value} for each ${names} in {collection} if {condition}`,
    help: 'Works out a value for each item. With the last socket filled, it skips some items.',
    fields: {
      op: menu({ list: 'list of', any: 'any of', all: 'all of', flat: 'all the items in' }),
      ...fields,
    },
    inputs: { ...SOURCE, value: {} },
    gives: ({ op }) => (isList(op) ? 'list' : 'boolean'),
    variable: 'binds',
    compile: gather,
  }) satisfies BlockSpec;

const dictionaryEach = (names: string, fields: BlockSpec['fields']) =>
  ({
    category: 'dictionaries',
    shape: 'value',
    label: `dictionary of {key} : {value} for each ${names} in {collection} if {condition}`,
    help: 'Works out a key and a value for each item. With the last socket filled, it skips some items.',
    fields,
    inputs: { ...SOURCE, key: {}, value: {} },
    gives: 'dictionary',
    variable: 'binds',
    compile: gatherEntries,
  }) satisfies BlockSpec;

export const EACH_BLOCKS = {
  each: each('{variable}', ONE),
  each_pair: each('{variable} and {second}', TWO),
  dictionary_each: dictionaryEach('{variable}', ONE),
  dictionary_each_pair: dictionaryEach('{variable} and {second}', TWO),
  ranked: {
    category: 'lists',
    shape: 'value',
    label: '{op} of {collection} by {key} of each {variable}',
    help: 'Sorts the items, or picks one, by a value that is worked out for each.',
    fields: { op: menu({ ...DIRECTIONS, min: 'the smallest', max: 'the largest' }), ...ONE },
    inputs: { collection: {}, key: {} },
    variable: 'binds',
    compile: (block, code) => byKeys(block, code, code.value(block.inputs?.collection)),
  },
  sort_by: {
    category: 'lists',
    shape: 'statement',
    label: 'sort {collection} {op} by {key} of each {variable}',
    help: 'Puts a list itself in order, by a value that is worked out for each item.',
    fields: { op: menu(DIRECTIONS), ...ONE },
    changes: 'collection',
    inputs: { collection: {}, key: {} },
    variable: 'binds',
    compile(block, code) {
      const given = code.value(block.inputs?.collection);
      const asList = owning('sort', ['list']);
      const list = code.keep(block, code.apply(block, asList, [given]));
      const refill = (target: Value[], items: Value[]) =>
        items.forEach((item, index) => (target[index] = item));
      return code.apply(block, refill, [list, byKeys(block, code, list)]);
    },
  },
} satisfies Record<string, BlockSpec>;
