import type { Counter } from '../../library/collections/counter.js';
import { collect, itemsOf, listOf } from '../../python/collections.js';
import { entries, numbered, zipped } from '../../python/pairs.js';
import type { Dict } from '../../python/types/dict.js';
import { Tuple } from '../../python/types/tuple.js';
import type { Cursor, Value } from '../../python/values.js';
import { Library, menu, method, owner, rowsOf, type BlockSpec } from '../spec.js';

const tuples = (next: Cursor) =>
  collect(() => {
    const items = next() as Value[] | undefined;
    return items && new Tuple(listOf(...items));
  });

const library = new Library(() => import('../../library/collections/index.js'));

const [value, statement] = rowsOf('collections', { inputs: { collection: {} } });

const choice = (options: Record<string, string>) => ({
  fields: { op: menu(options) },
  ...library.run((module, { op }) => module.chosen(op!)),
});

const CHANGING = { changes: 'collection', inputs: { collection: {}, value: { default: '' } } };

const PART = {
  collection: {},
  start: { optional: true },
  stop: { optional: true },
  step: { optional: true },
};

export const COLLECTION_BLOCKS = {
  tuple: {
    category: 'collections',
    shape: 'value',
    label: 'tuple {items}',
    help: 'A list that cannot change, so it can be a key of a dictionary.',
    items: { kind: 'values', default: '' },
    run:
      () =>
      (...items) =>
        new Tuple(listOf(...items)),
  },
  set_of: {
    category: 'collections',
    shape: 'value',
    label: 'set of {items}',
    help: 'Holds each item once, in no order.',
    also: 'unique',
    items: { kind: 'values', default: '' },
    needs: library,
    compile: (block, code) => library.module.setLiteral(block, code),
  },
  collect: value(
    '{op} from {collection}',
    'A frozen set cannot change. A counter counts each item.',
    {
      also: 'tally frequency',
      ...choice({
        set: 'set',
        frozenset: 'frozen set',
        Counter: 'counter',
        OrderedDict: 'ordered dictionary',
      }),
    },
  ),
  set_compare: {
    category: 'collections',
    shape: 'value',
    label: 'set {collection} {op} {items}',
    help: 'Combines or compares a set with others.',
    fields: {
      op: menu({
        union: 'together with',
        intersection: 'in common with',
        difference: 'without',
        symmetric_difference: 'not shared with',
        issubset: 'is within',
        issuperset: 'has all of',
        isdisjoint: 'has none of',
      }),
    },
    inputs: { collection: owner([]) },
    items: { kind: 'values' },
    run: method(),
  },
  most_common: value(
    'the {count} most common in {collection}',
    'Items of a counter, with their counts.',
    {
      inputs: { collection: owner([], 'most_common'), count: { optional: true } },
      gives: 'list',
      gradual: (_, counter: Counter, count) => counter.$most_common(count),
    },
  ),
  default_dictionary: value(
    'dictionary from {collection} where new keys start as {value}',
    'A missing key gets a copy of this value.',
    {
      also: 'group',
      inputs: { value: { default: 0 }, collection: {} },
      ...library.run((module) => module.defaultDict),
    },
  ),
  from_keys: value(
    'dictionary with keys {collection} all set to {value}',
    'The keys share this one value.',
    {
      inputs: { collection: {}, value: { default: 0 } },
      ...library.run((module) => module.fromKeys),
    },
  ),
  dictionary_view: value(
    'live {op} of {dictionary}',
    'Follows a dictionary as it changes. Keys work as a set.',
    {
      fields: { op: menu({ keys: 'keys', values: 'values', items: 'entries' }) },
      inputs: { dictionary: owner([]) },
      ...library.run(
        (module, { op }) =>
          (dictionary: Dict) =>
            module.view(dictionary, op!),
      ),
    },
  ),
  deque: value(
    'queue from {collection} holding at most {limit}',
    'A list that is quick at both ends.',
    {
      inputs: { collection: {}, limit: { optional: true } },
      ...library.run((module) => module.deque),
    },
  ),
  put: statement(
    'in {collection} {op} {value}',
    'Changes a set, queue, counter, ordered dictionary or heap.',
    {
      ...CHANGING,
      ...choice({
        add: 'add',
        discard: 'drop',
        intersection_update: 'keep only',
        difference_update: 'drop all of',
        symmetric_difference_update: 'toggle all of',
        appendleft: 'add at the start',
        extendleft: 'add at the start all of',
        rotate: 'rotate by',
        subtract: 'count down',
        move_to_end: 'move to the end',
        move_to_start: 'move to the start',
        heappush: 'add to the heap',
        insort: 'add in order',
      }),
    },
  ),
  take: value('take {op} out of {collection}', 'Removes an item, and gives it.', {
    changes: 'collection',
    ...choice({
      pop: 'an item',
      popleft: 'the first item',
      popitem: 'the last entry',
      oldest: 'the first entry',
      heappop: 'the heap’s smallest',
    }),
  }),
  heapify: statement(
    'make {collection} a heap',
    'A heap is a list that keeps its smallest item first.',
    {
      also: 'priority',
      changes: 'collection',
      ...library.run((module) => module.heapify),
    },
  ),
  heap_swap: value(
    'take the heap’s smallest out of {collection} {op} {value}',
    'Removes an item, and gives it.',
    {
      ...CHANGING,
      ...choice({ heapreplace: 'and then add', heappushpop: 'after adding' }),
    },
  ),
  bisect: value(
    'position for {value} in sorted {collection} {op}',
    'Where an item would keep the list in order.',
    {
      inputs: CHANGING.inputs,
      ...choice({ bisect_left: 'before its equals', bisect_right: 'after its equals' }),
    },
  ),
  derive: value(
    '{op} of {collection}',
    'A new value. Runs are made from pairs of a key and an item.',
    {
      also: 'flatten',
      ...choice({
        deepcopy: 'deep copy',
        copy: 'copy',
        pairwise: 'neighbours',
        accumulate: 'running totals',
        from_iterable: 'all the inner items',
        runs: 'runs',
        elements: 'counted items',
        total: 'total count',
      }),
    },
  ),
  arrangements: value(
    '{op} of {size} from {collection}',
    'A list of tuples: each way to pick items.',
    {
      fields: {
        op: menu({
          combinations: 'combinations',
          permutations: 'permutations',
          combinations_with_replacement: 'combinations with repeats',
          product: 'permutations with repeats',
        }),
      },
      inputs: { collection: {}, size: { default: 2 } },
      ...library.run((module, { op }) => module.ARRANGEMENTS[op as 'product']),
    },
  ),
  combine: value('{op} of {items}', 'One list from several.', {
    inputs: {},
    items: { kind: 'values' },
    ...choice({ product: 'combinations', chain: 'all the items' }),
  }),
  zip_longest: value(
    'tuples from {items} filled with {fill}',
    'A list of tuples, with one item from each side.',
    {
      inputs: { fill: { optional: true } },
      items: { kind: 'values' },
      ...library.run((module) => module.zipLongest),
    },
  ),
  spread: value('{op} of all in {collection}', 'One value from all the items of a list.', {
    also: 'transpose',
    fields: {
      op: menu({
        zip: 'columns',
        'itertools.product': 'combinations',
        'set.union': 'union',
        'set.intersection': 'intersection',
        'math.gcd': 'greatest common divisor',
        'math.lcm': 'least common multiple',
      }),
    },
    ...library.run(
      (module, { op }) =>
        (all) =>
          module.SPREAD[op!]!(itemsOf(all)),
    ),
  }),
  fold: value(
    '{op} {value} for each {variable} and next {second} in {collection}',
    'Starts with the first item, and works each other one into the result.',
    {
      also: 'reduce',
      fields: {
        op: menu({ reduce: 'last', accumulate: 'list of' }),
        variable: { kind: 'variable', default: 'result' },
        second: { kind: 'variable', default: 'item' },
      },
      inputs: { collection: {}, value: {} },
      variable: 'binds',
      needs: library,
      compile: (block, code) => library.module.fold(block, code),
    },
  ),
  zip_tuples: {
    category: 'collections',
    shape: 'value',
    label: 'tuples from {items}',
    help: 'A list of tuples, with one item from each side. It ends with the shortest side.',
    items: { kind: 'values' },
    gives: 'list',
    run:
      () =>
      (...collections) =>
        tuples(zipped(...collections)),
  },
  numbered_tuples: {
    category: 'collections',
    shape: 'value',
    label: 'tuples of {collection} numbered from {start}',
    help: 'A list of tuples: a number, and an item.',
    inputs: { collection: {}, start: { default: 0 } },
    gives: 'list',
    run: () => (collection, start) => tuples(numbered(collection, start)),
  },
  entry_tuples: {
    category: 'collections',
    shape: 'value',
    label: 'entries of {dictionary} as tuples',
    help: 'A list of tuples: a key, and its value.',
    inputs: { dictionary: owner([], 'items') },
    gives: 'list',
    run: () => (dictionary: Dict) => tuples(entries(dictionary)),
  },
  set_slice: {
    category: 'collections',
    shape: 'statement',
    label: 'replace part of {collection} from {start} to before {stop} by {step} with {value}',
    help: 'Puts other items in the place of part of a list.',
    changes: 'collection',
    inputs: { value: {}, ...PART },
    ...library.run(
      ({ replaceSlice }) =>
        (items, list, start, stop, step) =>
          replaceSlice(list, start, stop, step, items),
    ),
  },
  delete_slice: {
    category: 'collections',
    shape: 'statement',
    label: 'delete part of {collection} from {start} to before {stop} by {step}',
    help: 'Removes several items from a list.',
    changes: 'collection',
    inputs: PART,
    ...library.run(({ replaceSlice }) => replaceSlice),
  },
} satisfies Record<string, BlockSpec>;
