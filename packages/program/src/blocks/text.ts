import { itemsOf } from '../python/collections.js';
import { reserve } from '../python/meter.js';
import { str } from '../python/repr.js';
import { CASES, find, joinText, made, replace, scanned, split, TRIMS } from '../python/text.js';
import { asText } from '../python/values.js';
import { fieldOf } from '../tree.js';
import { menu, operations, owner, type BlockSpec } from './spec.js';

const text = (sample: string, method?: string) => owner(['str'], method, { default: sample });

function concatenate(...parts: string[]): string {
  let whole = '';
  for (const part of parts) {
    reserve(whole.length + part.length, part.length);
    whole += part;
  }
  return whole;
}

export const TEXT_BLOCKS = {
  text: {
    category: 'text',
    shape: 'value',
    label: '{value}',
    help: 'Some text. Shift+Enter starts a new line.',
    fields: { value: { kind: 'text', default: '' } },
    gives: 'text',
    compile: (block, code) => code.constant(fieldOf(block, 'value')),
  },
  join: {
    category: 'text',
    shape: 'value',
    label: 'join {items}',
    help: 'Turns each value into text and puts them together.',
    items: { kind: 'values', default: '', accept: str },
    gives: 'text',
    run: () => concatenate,
  },
  text_case: {
    category: 'text',
    shape: 'value',
    label: '{text} in {op}',
    help: 'A copy of the text with other capitals.',
    fields: {
      op: menu({
        upper: 'UPPER CASE',
        lower: 'lower case',
        title: 'Title Case',
        capitalize: 'Sentence case',
      }),
    },
    inputs: { text: text('hello') },
    gives: 'text',
    run: (fields) => (value: string) => made(CASES[fields.op as keyof typeof CASES](value)),
  },
  text_trim: {
    category: 'text',
    shape: 'value',
    label: 'trim {op} of {text}',
    help: 'A copy of the text without the spaces at its ends.',
    inputs: { text: text(' hello ') },
    gives: 'text',
    ...operations(TRIMS, { strip: 'both ends', lstrip: 'the start', rstrip: 'the end' }),
  },
  text_replace: {
    category: 'text',
    shape: 'value',
    label: 'in {text} replace {old} with {new}',
    help: 'A copy of the text with every match replaced.',
    inputs: { text: text('hello', 'replace'), old: { default: 'h' }, new: { default: 'j' } },
    gives: 'text',
    run: () => replace,
  },
  text_test: {
    category: 'text',
    shape: 'value',
    label: '{text} {op} {part}',
    help: 'Checks how a text starts or ends.',
    inputs: { text: text('hello'), part: { default: 'he' } },
    gives: 'boolean',
    ...operations(
      {
        startswith: (value: string, part) => scanned(value).startsWith(asText(part)),
        endswith: (value: string, part) => scanned(value).endsWith(asText(part)),
      },
      { startswith: 'starts with', endswith: 'ends with' },
    ),
  },
  text_find: {
    category: 'text',
    shape: 'value',
    label: 'find {part} in {text}',
    help: 'Where the part first appears, counting from 0, or -1 if it does not.',
    inputs: { text: text('hello', 'find'), part: { default: 'l' } },
    gives: 'integer',
    run: () => find,
  },
  text_split: {
    category: 'text',
    shape: 'value',
    label: 'split {text} at {separator}',
    help: 'A list of the pieces. With the second socket empty, it splits into words.',
    inputs: { text: text('one two', 'split'), separator: { optional: true } },
    gives: 'list',
    run: () => split,
  },
  text_join: {
    category: 'text',
    shape: 'value',
    label: 'join list {list} with {separator}',
    help: 'Puts a list of texts together, with something between them.',
    inputs: { separator: text(', ', 'join'), list: {} },
    gives: 'text',
    run: () => (separator: string, list) => joinText(itemsOf(list).map(asText), separator),
  },
} satisfies Record<string, BlockSpec>;
