import { contains } from '../python/collections.js';
import { COMPARISONS } from '../python/compare.js';
import { isInteger, isTruthy, typeName } from '../python/values.js';
import { fieldOf } from '../tree.js';
import { menu, operations, type BlockSpec } from './spec.js';

export const LOGIC_BLOCKS = {
  compare: {
    category: 'logic',
    shape: 'value',
    label: '{a} {op} {b}',
    help: 'Compares two values.',
    inputs: { a: { default: 0 }, b: { default: 0 } },
    gives: 'boolean',
    ...operations(COMPARISONS, { '==': '=', '!=': '≠', '<': '<', '<=': '≤', '>': '>', '>=': '≥' }),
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
    run: () => (value) => !isTruthy(value),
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
      }),
    },
    inputs: { value: {} },
    gives: 'boolean',
    run: ({ type }) => (type === 'int' ? isInteger : (value) => typeName(value) === type),
  },
} satisfies Record<string, BlockSpec>;
