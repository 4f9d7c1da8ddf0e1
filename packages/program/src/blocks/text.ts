import { itemsOf } from '../python/collections.js';
import { format } from '../python/format.js';
import { CODES, KINDS, PADS, splitLines, STRIPS, zeroFill } from '../python/letters.js';
import { reserve } from '../python/meter.js';
import { str } from '../python/repr.js';
import { CASES, find, joinText, made, replace, scanned, split, TRIMS } from '../python/text.js';
import { Tuple } from '../python/types/tuple.js';
import { asText, type Value } from '../python/values.js';
import { fieldOf } from '../tree.js';
import { menu, method, operations, owner, type BlockSpec } from './spec.js';

const text = (sample: string, name?: string) => owner(['str'], name, { default: sample });

const ENDS = { strip: 'both ends', lstrip: 'the start', rstrip: 'the end' };

const anyOf = (parts: Value, test: (part: string) => boolean) =>
  (parts instanceof Tuple ? parts.items : [parts]).some((part) => test(made(asText(part))));

function concatenate(...parts: string[]): string {
  let whole = '';
  for (let at = 0; at < parts.length; at++) {
    const part = parts[at]!;
    reserve(whole.length + part.length, 4 + (part.length >> 2));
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
    items: { kind: 'values', default: '', accept: () => str },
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
    run({ op }) {
      const change = CASES[op as keyof typeof CASES];
      return (value: string) => made(change(value));
    },
  },
  text_trim: {
    category: 'text',
    shape: 'value',
    label: 'trim {op} of {text}',
    help: 'A copy of the text without the spaces at its ends.',
    inputs: { text: text(' hello ') },
    gives: 'text',
    ...operations(TRIMS, ENDS),
  },
  text_replace: {
    category: 'text',
    shape: 'value',
    label: 'in {text} replace {old} with {new}',
    help: 'A copy of the text with every match replaced.',
    inputs: { text: text('hello', 'replace'), old: { default: 'h' }, new: { default: 'j' } },
    gives: 'text',
    run: method('replace', replace),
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
        startswith: (value: string, parts) =>
          anyOf(parts, (part) => scanned(value).startsWith(part)),
        endswith: (value: string, parts) => anyOf(parts, (part) => scanned(value).endsWith(part)),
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
    run: method('split', split),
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
  text_lines: {
    category: 'text',
    shape: 'value',
    label: 'lines of {text}',
    help: 'A list of the lines of a text.',
    inputs: { text: text('hello', 'splitlines') },
    gives: 'list',
    run: () => splitLines,
  },
  text_is: {
    category: 'text',
    shape: 'value',
    label: '{text} is {op}',
    help: 'Checks what a text is made of. Empty text gives False.',
    inputs: { text: text('123') },
    gives: 'boolean',
    ...operations(KINDS, {
      isdigit: 'all digits',
      isalpha: 'all letters',
      isalnum: 'all letters or digits',
      isspace: 'all spaces',
      isupper: 'in upper case',
      islower: 'in lower case',
    }),
  },
  text_strip: {
    category: 'text',
    shape: 'value',
    label: 'trim {characters} from {op} of {text}',
    help: 'A copy of the text without any of these characters at its ends.',
    inputs: { text: text('hello!'), characters: { default: '.,!?' } },
    gives: 'text',
    ...operations(STRIPS, ENDS),
  },
  text_pad: {
    category: 'text',
    shape: 'value',
    label: 'put {text} {op} of {width} places filled with {fill}',
    help: 'Makes a text at least this long.',
    inputs: { text: text('hello'), width: { default: 10 }, fill: { default: ' ' } },
    gives: 'text',
    ...operations(PADS, { rjust: 'at the right', ljust: 'at the left', center: 'in the middle' }),
  },
  text_zeros: {
    category: 'text',
    shape: 'value',
    label: 'fill {text} with zeros to {width} places',
    help: 'Puts zeros in front of a text, after its sign if it has one.',
    inputs: { text: text('7', 'zfill'), width: { default: 3 } },
    gives: 'text',
    run: () => zeroFill,
  },
  format: {
    category: 'text',
    shape: 'value',
    label: 'format {value} as {spec}',
    help: 'A value as text. .2f gives two decimals, a comma groups thousands, and >8 fills 8 places.',
    inputs: { value: { default: 3.14159 }, spec: { default: '.2f', accept: () => str } },
    gives: 'text',
    run: () => format,
  },
  character: {
    category: 'text',
    shape: 'value',
    label: '{op} {value}',
    help: 'Every character has a number in Unicode. That of A is 65.',
    inputs: { value: { default: 'A' } },
    ...operations(CODES, { ord: 'number of character', chr: 'character with number' }),
  },
} satisfies Record<string, BlockSpec>;
