import type { Cell } from '../engine/cell.js';
import type { Site } from '../engine/compiler.js';
import { monitorOf } from '../engine/create-monitor.js';
import { calculate, formulas } from '../engine/formula.js';
import { bytesOf, reserve, spend } from '../engine/meter.js';
import type { Runtime } from '../engine/runtime.js';
import type { Thread } from '../engine/thread.js';
import { equalTo, toText, type Value } from '../engine/values.js';
import type { List } from '../engine/variables.js';
import { LIMITS, textTooLong } from '../limits.js';
import { say } from './messages.js';
import { cell, expression, statement, type Blocks } from './spec.js';

const ALL = -2;

/** The place, from 0, that a slot names among so many items. It is negative if there is none. */
function placeOf(index: Cell, length: number, thread: Thread, runtime: Runtime): number {
  const result = index.run(thread);
  const number = index.numberIn(result);
  if (number >= 1 && number < length + 1) return (number | 0) - 1;
  return placeOfWord(index.valueIn(result), length, runtime);
}

function placeOfWord(word: Value, length: number, runtime: Runtime): number {
  if (word === 'all') return ALL;
  if (word === 'last') return length - 1;
  const isRandom = word === 'random' || word === 'any';
  return isRandom && length > 0 ? Math.floor(runtime.random() * length) : -1;
}

/** Warns the first time that it is called, since a loop may go on adding to a full list. */
function fullWarning({ runtime, id }: Site, { name }: List): () => void {
  let warned = false;
  return () => {
    if (!warned) runtime.warn('list-full', say('listFull', { name, limit: LIMITS.listItems }), id);
    warned = true;
  };
}

/** A search costs by the items that it looks at. */
function find({ items }: List, item: Value, runtime: Runtime): number {
  const index = items.findIndex(equalTo(item));
  runtime.clock.fuel -= (index < 0 ? items.length : index) >> 2;
  spend(20 * (index < 0 ? items.length : index));
  return index;
}

/** The cost of moving items along. */
function shift(count: number, { clock }: Runtime): void {
  clock.fuel -= count >> 8;
  spend(count);
}

/** A value that a list is about to hold. */
function readItem(item: Cell, thread: Thread): Value {
  const value = item.read(thread);
  reserve(bytesOf(value));
  return value;
}

const showMonitor = (kind: 'variable' | 'list', visible: boolean) =>
  statement((site, next) => {
    const monitor = monitorOf(site[kind](), site.compiler);
    return () => {
      monitor.visible = visible;
      return next;
    };
  });

export const data: Blocks = {
  data_variable: cell((site) => site.variable().cell),
  data_setvariableto: statement((site, next) => {
    const { cell } = site.variable();
    const value = site.input('VALUE');
    const formula = formulas.get(value);
    if (formula) {
      return (thread) => {
        calculate(formula, thread, cell);
        cell.word = null;
        return next;
      };
    }
    return (thread) => {
      const result = value.run(thread);
      if (result === undefined) {
        cell.number = value.number;
        cell.word = value.word;
      } else cell.value = result;
      return next;
    };
  }),
  data_changevariableby: statement((site, next) => {
    const { cell } = site.variable();
    const amount = site.input('VALUE');
    return (thread) => {
      cell.number = cell.readNumber(thread) + amount.readNumber(thread);
      cell.word = null;
      return next;
    };
  }),
  data_showvariable: showMonitor('variable', true),
  data_hidevariable: showMonitor('variable', false),

  data_listcontents: expression((site) => {
    const { runtime } = site;
    const list = site.list();
    return () => {
      const { items } = list;
      runtime.clock.fuel -= items.length >> 2;
      const length = items.reduce<number>((sum, item) => sum + toText(item).length, 0);
      if (length > LIMITS.textLength) throw textTooLong(site.id);
      spend(100 * items.length + length);
      reserve(2 * length);
      const isLetters = items.every((item) => typeof item === 'string' && item.length === 1);
      return items.join(isLetters ? '' : ' ');
    };
  }),
  data_addtolist: statement((site, next) => {
    const list = site.list();
    const item = site.input('ITEM');
    const warnFull = fullWarning(site, list);
    return (thread) => {
      const { items } = list;
      if (items.length < LIMITS.listItems) items.push(readItem(item, thread));
      else warnFull();
      return next;
    };
  }),
  data_deleteoflist: statement((site, next) => {
    const { runtime } = site;
    const list = site.list();
    const index = site.input('INDEX');
    return (thread) => {
      const { items } = list;
      const place = placeOf(index, items.length, thread, runtime);
      if (place === ALL) list.items = [];
      else if (place === items.length - 1) items.pop();
      else if (place >= 0) {
        items.splice(place, 1);
        shift(items.length - place, runtime);
      }
      return next;
    };
  }),
  data_deletealloflist: statement((site, next) => {
    const list = site.list();
    return () => {
      list.items = [];
      return next;
    };
  }),
  data_insertatlist: statement((site, next) => {
    const { runtime } = site;
    const list = site.list();
    const [item, index] = [site.input('ITEM'), site.input('INDEX')];
    const warnFull = fullWarning(site, list);
    return (thread) => {
      const { items } = list;
      const value = readItem(item, thread);
      const place = placeOf(index, items.length + 1, thread, runtime);
      if (place < 0) return next;
      items.splice(place, 0, value);
      shift(items.length - place, runtime);
      if (items.length > LIMITS.listItems) {
        items.pop();
        warnFull();
      }
      return next;
    };
  }),
  data_replaceitemoflist: statement((site, next) => {
    const { runtime } = site;
    const list = site.list();
    const [index, item] = [site.input('INDEX'), site.input('ITEM')];
    return (thread) => {
      const { items } = list;
      const place = placeOf(index, items.length, thread, runtime);
      if (place >= 0) items[place] = readItem(item, thread);
      return next;
    };
  }),
  data_itemoflist: expression((site) => {
    const { runtime } = site;
    const list = site.list();
    const index = site.input('INDEX');
    return (thread, answer) => {
      const { items } = list;
      const place = placeOf(index, items.length, thread, runtime);
      return answer.give(place < 0 ? '' : items[place]!);
    };
  }),
  data_itemnumoflist: expression((site) => {
    const [list, item] = [site.list(), site.input('ITEM')];
    return (thread) => find(list, item.read(thread), site.runtime) + 1;
  }),
  data_listcontainsitem: expression((site) => {
    const [list, item] = [site.list(), site.input('ITEM')];
    return (thread) => find(list, item.read(thread), site.runtime) >= 0;
  }),
  data_lengthoflist: expression((site) => {
    const list = site.list();
    return (_, length) => {
      length.number = list.items.length;
    };
  }),
  data_showlist: showMonitor('list', true),
  data_hidelist: showMonitor('list', false),
};
