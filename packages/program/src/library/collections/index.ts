/* The behaviour of the “collections” blocks. Each table has the choices of a menu. */
import { insert, itemsOf, iterate, pop } from '../../python/collections.js';
import { raise } from '../../python/errors.js';
import { spend } from '../../python/meter.js';
import { Dict } from '../../python/types/dict.js';
import { asOwner, callMethod, typeName, type Value } from '../../python/values.js';
import type { Operation } from '../../run/expression.js';
import { gcd, lcm } from '../numbers/integers.js';
import { copy, deepCopy } from './copy.js';
import { Counter } from './counter.js';
import { Deque } from './deque.js';
import { DefaultDict, OrderedDict } from './dictionaries.js';
import * as heap from './heap.js';
import * as tools from './itertools.js';
import { cpython } from './messages.js';
import { FrozenSet, PySet } from './set.js';
import { View } from './view.js';

export { fold } from './fold.js';
export { heapify } from './heap.js';
export { ARRANGEMENTS, zipLongest } from './itertools.js';
export { setLiteral } from './literal.js';
export { replaceSlice } from './slices.js';

function filled<Kind extends Dict>(dictionary: Kind, items: Value): Kind {
  dictionary.$update(items);
  return dictionary;
}

export const deque = (items: Value, limit: Value) => new Deque(items, limit);

export const view = (dictionary: Dict, part: string) => new View(dictionary, part);

export const defaultDict = (blank: Value, items: Value) =>
  filled(new DefaultDict(deepCopy(blank), deepCopy), items);

export const fromKeys = (keys: Value, value: Value) =>
  new Dict(itemsOf(keys).map((key) => [key, value]));

/** The choices that are not simply a method of their first socket. */
const FUNCTIONS: Record<string, Operation | undefined> = {
  set: (items) => new PySet(items),
  frozenset: (items) => (items instanceof FrozenSet ? items : new FrozenSet(items)),
  Counter: (items) => filled(new Counter(), items),
  OrderedDict: (items) => filled(new OrderedDict(), items),

  copy,
  deepcopy: (value) => deepCopy(value),
  pairwise: tools.pairwise,
  accumulate: tools.accumulate,
  from_iterable: tools.chain,
  runs: tools.runs,
  product: tools.product,
  chain: (...collections) => tools.chain(collections),

  pop(items) {
    if (items instanceof Dict) raise('TypeError', cpython('popWithoutKey'), null);
    return Array.isArray(items) ? pop(items, -1n) : callMethod(items, 'pop');
  },
  oldest: (items) =>
    asOwner(items, 'popitem', []) instanceof OrderedDict
      ? (items as OrderedDict).takeOldest()
      : raise('TypeError', cpython('noKeywords', { name: 'dict.popitem' }), null),
  move_to_start: (items, key) => callMethod(items, 'move_to_end', key, false),

  heappush: heap.heappush,
  heappop: heap.heappop,
  heapreplace: heap.heapreplace,
  heappushpop: heap.heappushpop,
  bisect_left: (items, item) => heap.bisect(items, item, true),
  bisect_right: (items, item) => heap.bisect(items, item, false),
  insort(items, item) {
    const at = heap.bisect(items, item, false);
    return Array.isArray(items) ? insert(items, at, item) : callMethod(items, 'insert', at, item);
  },
};

export const chosen = (op: string): Operation =>
  FUNCTIONS[op] ?? ((owner, ...args) => callMethod(owner, op, ...args));

function asSet([first = null]: Value[]): PySet {
  if (first instanceof PySet) return first;
  raise('TypeError', cpython('notSet', { type: typeName(first) }), null);
}

function columns(rows: Value[]): Value[] {
  const [cursors, all]: [ReturnType<typeof iterate>[], Value[]] = [rows.map(iterate), []];
  spend(rows.length * 10);
  while (rows.length > 0) {
    const items = cursors.map((next) => next());
    if (items.includes(undefined)) break;
    tools.addTuple(all, items as Value[]);
  }
  return all;
}

/** Functions of any number of values, which come as one list. */
export const SPREAD: Record<string, (all: Value[]) => Value> = {
  zip: columns,
  'itertools.product': (all) => tools.product(...all),
  'set.union': (all) => asSet(all).$union(...all.slice(1)),
  'set.intersection': (all) => asSet(all).$intersection(...all.slice(1)),
  'math.gcd': gcd,
  'math.lcm': lcm,
};
