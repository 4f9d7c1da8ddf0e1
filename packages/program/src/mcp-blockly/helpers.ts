/* Functions, made of blocks, for the Blockly blocks that are more than one Python expression. */
import { block, variable, type Operand } from '../build.js';
import type { Block, ValueType } from '../model.js';
import {
  calculate,
  compare,
  convert,
  EMPTY_LIST,
  give,
  item,
  length,
  math,
  NONE,
  set,
  when,
} from './shorthand.js';

export interface Helper {
  name: string;
  description: string;
  parameters: Record<string, ValueType>;
  gives: ValueType;
  body: Block[];
}

const [items, wanted, result, index, start, stop, step, key] = [
  'items',
  'wanted',
  'result',
  'index',
  'start',
  'stop',
  'step',
  'key',
].map(variable) as [Block, Block, Block, Block, Block, Block, Block, Block];

const append = (list: Block, value: Operand) => block('append', { list, value });
const eachIndex = (body: Block[]) =>
  block('for_range', { variable: 'index', start: 0, stop: length(items), step: 1, body });
const isMissing = block('contains', { item: wanted, op: 'not in', collection: items });

export const FIRST_POSITION: Helper = {
  name: 'first_position',
  description: 'Where an item first appears, counting from 1, or 0 if it does not.',
  parameters: { items: 'list', wanted: 'any' },
  gives: 'integer',
  body: [
    when(isMissing, give(0)),
    give(calculate(block('index_of', { collection: items, item: wanted }), '+', 1)),
  ],
};

export const LAST_POSITION: Helper = {
  ...FIRST_POSITION,
  name: 'last_position',
  description: 'Where an item last appears, counting from 1, or 0 if it does not.',
  body: [
    when(isMissing, give(0)),
    give(
      calculate(
        length(items),
        '-',
        block('index_of', { collection: block('reverse', { collection: items }), item: wanted }),
      ),
    ),
  ],
};

function countWhile(comparison: string, op: string): Block[] {
  const move = block('change', { variable: 'start', op, value: math('abs', step) });
  return [
    block('while', {
      condition: compare(start, comparison, stop),
      body: [append(result, start), move],
    }),
  ];
}

export const COUNT_BETWEEN: Helper = {
  name: 'count_between',
  description: 'The numbers from start to stop, both included, counting up or down.',
  parameters: { start: 'number', stop: 'number', step: 'number' },
  gives: 'list',
  body: [
    set('result', EMPTY_LIST),
    block('if', {
      items: [compare(start, '<=', stop)],
      then0: countWhile('<=', '+'),
      else: countWhile('>=', '-'),
    }),
    give(result),
  ],
};

const randomIndex = block('random_integer', { low: 0, high: calculate(length(items), '-', 1) });

export const RANDOM_POSITION: Helper = {
  name: 'random_position',
  description: 'A position in a list, picked by chance.',
  parameters: { items: 'list' },
  gives: 'integer',
  body: [give(randomIndex)],
};

export const TAKE_RANDOM: Helper = {
  name: 'take_random',
  description: 'Removes an item picked by chance, and gives it.',
  parameters: { items: 'list' },
  gives: 'any',
  body: [give(block('pop', { collection: items, key: randomIndex }))],
};

/** Sorts by a key; equal items keep their order in both directions. */
function sortBy(name: string, what: string, setKey: (value: Block) => Block): Helper {
  const direction = variable('direction');
  const pairs = variable('pairs');
  const sorted = (op: string) => block('sorted', { collection: pairs, op });
  return {
    name,
    description: `A copy of a list, sorted ${what}. A direction of -1 puts the largest first.`,
    parameters: { items: 'list', direction: 'integer' },
    gives: 'list',
    body: [
      set('pairs', EMPTY_LIST),
      eachIndex([
        setKey(item(items, index)),
        append(
          pairs,
          block('list', { items: [key, calculate(index, '*', direction), item(items, index)] }),
        ),
      ]),
      set('result', EMPTY_LIST),
      block('for_each', {
        variable: 'pair',
        collection: block('conditional', {
          condition: compare(direction, '<', 0),
          then: sorted('descending'),
          otherwise: sorted('ascending'),
        }),
        body: [append(result, item(variable('pair'), 2))],
      }),
      give(result),
    ],
  };
}

export const SORTS = {
  NUMERIC: sortBy('sort_as_numbers', 'as numbers', (value) =>
    block('try', { body: [set('key', convert('float', value))], handler: [set('key', 0)] }),
  ),
  TEXT: sortBy('sort_as_text', 'as text', (value) => set('key', convert('str', value))),
  IGNORE_CASE: sortBy('sort_ignoring_case', 'as text, ignoring case', (value) =>
    set('key', block('text_case', { text: convert('str', value), op: 'lower' })),
  ),
};

/** A slice's end that counts from the back: 0 has to become “to the end”. */
export const orNone = (end: Block) => block('logic', { a: end, op: 'or', b: NONE });

export function defineHelper(helper: Helper, name: string): Block {
  return block('function', {
    name,
    description: helper.description,
    parameters: Object.entries(helper.parameters).map(([name, type]) => ({ name, type })),
    outputs: [{ name: 'result', type: helper.gives }],
    body: helper.body,
  });
}
