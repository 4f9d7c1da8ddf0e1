import { contains } from '../python/collections.js';
import { COMPARISONS } from '../python/compare.js';
import { isA, isFalsy } from '../python/values.js';
import { fieldOf } from '../tree.js';
import { menu, operations, type BlockSpec } from './spec.js';

const SIGNS = { '==': '=', '!=': '≠', '<': '<', '<=': '≤', '>': '>', '>=': '≥' };
const ORDER = { ...menu(SIGNS), default: '<=' };

export const LOGIC_BLOCKS = {
  compare: {
    category: 'logic',
    shape: 'value',
    label: '{a} {op} {b}',
    help: 'Compares two values.',
    inputs: { a: { default: 0 }, b: { default: 0 } },
    gives: 'boolean',
    ...operations(COMPARISONS, SIGNS),
  },
  between: {
    category: 'logic',
    shape: 'value',
    label: '{a} {op} {b} {next} {c}',
    help: 'Compares the middle value with the one on each side.',
    fields: { op: ORDER, next: ORDER },
    inputs: { a: { default: 1 }, b: { default: 5 }, c: { default: 10 } },
    gives: 'boolean',
    steers: true,
    compile(block, code) {
      const test = (field: string) => COMPARISONS[fieldOf(block, field) as keyof typeof SIGNS];
      const [a, b] = ['a', 'b'].map((name) => code.keep(block, code.value(block.inputs?.[name])));
      const result = code.keep(block, code.apply(block, test('op'), [a!, b!]));
      const end = code.label();
      code.jumpUnless(block, result, end);
      code.keep(block, code.apply(block, test('next'), [b!, code.value(block.inputs?.c)]), result);
      code.place(end);
      return result;
    },
  },
  logic: {
    category: 'logic',
    shape: 'value',
    label: '{a} {op} {b}',
    help: 'Looks at the second value only if the first does not settle it.',
    fields: { op: menu({ and: 'and', or: 'or' }) },
    inputs: { a: { condition: true }, b: { condition: true } },
    compile(block, code) {
      const { a, b } = block.inputs ?? {};
      return fieldOf(block, 'op') === 'and'
        ? code.choose(block, a, { ifTrue: b })
        : code.choose(block, a, { ifFalse: b });
    },
  },
  not: {
    category: 'logic',
    shape: 'value',
    label: 'not {value}',
    help: 'True for False, None, 0, and an empty text, list or dictionary.',
    inputs: { value: { condition: true } },
    gives: 'boolean',
    run: () => isFalsy,
  },
  boolean: {
    category: 'logic',
    shape: 'value',
    label: '{value}',
    help: 'True or False.',
    fields: { value: menu({ True: 'True', False: 'False' }) },
    gives: 'boolean',
    compile: (block, code) => code.constant(fieldOf(block, 'value') === 'True'),
  },
  none: {
    category: 'logic',
    shape: 'value',
    label: 'None',
    help: 'Stands for no value.',
    compile: (_, code) => code.constant(null),
  },
  conditional: {
    category: 'logic',
    shape: 'value',
    label: '{then} if {condition} else {otherwise}',
    help: 'Gives one of two values.',
    inputs: {
      condition: { condition: true },
      then: { default: 'yes' },
      otherwise: { default: 'no' },
    },
    compile(block, code) {
      const { condition, then, otherwise } = block.inputs ?? {};
      return code.choose(block, condition, { ifTrue: then, ifFalse: otherwise });
    },
  },
  contains: {
    category: 'logic',
    shape: 'value',
    label: '{item} {op} {collection}',
    help: 'Looks for an item in a list, a part in a text or a key in a dictionary.',
    inputs: { item: { default: 'a' }, collection: {} },
    gives: 'boolean',
    ...operations(
      {
        in: (item, collection) => contains(collection, item),
        'not in': (item, collection) => !contains(collection, item),
      },
      { in: 'is in', 'not in': 'is not in' },
    ),
  },
  is_type: {
    category: 'logic',
    shape: 'value',
    label: '{value} is {type}',
    help: 'Checks what kind a value is. As in Python, True and False count as integers.',
    fields: {
      type: menu({
        str: 'text',
        int: 'an integer',
        float: 'a decimal number',
        bool: 'a boolean',
        list: 'a list',
        dict: 'a dictionary',
        tuple: 'a tuple',
        set: 'a set',
        bytes: 'bytes',
        date: 'a date',
        datetime: 'a date and time',
        time_of_day: 'a time of day',
        timedelta: 'a duration',
      }),
    },
    inputs: { value: {} },
    gives: 'boolean',
    run:
      ({ type }) =>
      (value) =>
        isA(value, type!),
  },
} satisfies Record<string, BlockSpec>;
