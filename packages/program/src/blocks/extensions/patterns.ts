import type { Block } from '../../model.js';
import { append, listOf } from '../../python/collections.js';
import { unmatchable } from '../../python/messages.js';
import { getAttribute, type Value } from '../../python/values.js';
import { fieldOf, plugged } from '../../tree.js';
import { Library, menu, method, owner, type BlockSpec, type Fields } from '../spec.js';

export const REGEX = new Library(() => import('../../library/regex/index.js'));

/** Goes through a pattern by escapes, sets and comments, and captures what RE2 cannot match. */
const PARTS =
  /\\[0-7]{3}|(\\[1-9]|\(\?P=)|\\.|\[\^?\]?(?:\\.|[^\\\]])*\]?|(?:\(\?|\s)#.*|((?:[*+?]|\{\d+(?:,\d*)?\})\+|\(\?>)|(\(\?\()/g;

function fault(block: Block) {
  const given = plugged(block.inputs?.pattern);
  if (given?.type !== 'text') return undefined;
  for (const [, back, possessive, conditional] of fieldOf(given, 'value').matchAll(PARTS)) {
    if (back ?? possessive ?? conditional)
      return unmatchable(back ? 'backreference' : possessive ? 'possessive' : 'conditional');
  }
  return undefined;
}

const value = { category: 'patterns', shape: 'value' } as const;
const [pattern, text, optional] = [{ default: '\\d+' }, { default: 'room 42' }, { optional: true }];
const limits = { count: optional, flags: optional };

const calling = (name?: string) => ({
  ...value,
  also: 'regex regular expression',
  fault,
  ...REGEX.run(({ FUNCTIONS }, { op }) => FUNCTIONS[name ?? op!]!),
});

const FLAGS = {
  IGNORECASE: 2n,
  MULTILINE: 8n,
  DOTALL: 16n,
  VERBOSE: 64n,
  ASCII: 256n,
  UNICODE: 32n,
};

export const PATTERN_BLOCKS = {
  pattern_find: {
    ...calling(),
    label: '{op} of pattern {pattern} in {text} options {flags}',
    help: 'Looks for a pattern: \\d is a digit, \\w a letter, and + means one or more. No match gives None.',
    fields: {
      op: menu({
        findall: 'all texts',
        search: 'first match',
        match: 'match at the start',
        fullmatch: 'whole match',
        finditer: 'all matches',
      }),
    },
    inputs: { pattern, text, flags: optional },
  },
  pattern_replace: {
    ...calling(),
    label: '{op} pattern {pattern} with {new} in {text}\nat most {count} options {flags}',
    help: 'A copy of the text with every match replaced. \\1 stands for the first group.',
    fields: { op: menu({ sub: 'replace', subn: 'replace and count' }) },
    inputs: { pattern, new: { default: '#' }, text, ...limits },
  },
  pattern_replace_each: {
    ...value,
    label:
      'replace each {variable} of pattern {pattern} with {value} in {collection}\nat most {count} options {flags}',
    help: 'Works out a replacement for each match.',
    fields: { variable: { kind: 'variable', default: 'found' } },
    inputs: { pattern, value: { default: '#' }, collection: text, ...limits },
    variable: 'binds',
    gives: 'text',
    needs: REGEX,
    fault,
    compile(block, code) {
      const { pattern, value, collection, count, flags } = block.inputs ?? {};
      const { startReplacing, endReplacing } = REGEX.module;
      const given = code.values([pattern, collection, count, flags]);
      const found = code.keep(block, code.apply(block, startReplacing, given));
      const texts = code.keep(block, code.apply(block, listOf, []));
      const add = () => code.keep(block, code.apply(block, append, [texts, code.value(value)]));
      code.comprehension(
        block,
        add,
        code.apply(block, (all: Value[]) => all[1], [found]),
      );
      return code.apply(block, endReplacing, [found, texts]);
    },
  },
  pattern_split: {
    ...calling('split'),
    label: 'split at pattern {pattern} in {text}\nat most {count} options {flags}',
    help: 'A list of the pieces between the matches.',
    inputs: { pattern, text, ...limits },
    gives: 'list',
  },
  pattern_make: {
    ...calling('compile'),
    label: 'pattern {pattern} options {flags}',
    help: 'A pattern to keep in a variable.',
    inputs: { pattern, flags: optional },
  },
  pattern_escape: {
    ...calling('escape'),
    label: 'pattern for exactly {text}',
    help: 'A pattern that matches this text, whatever signs it has.',
    inputs: { text },
    gives: 'text',
  },
  pattern_flag: {
    ...value,
    label: 'option {op}',
    help: 'Changes how a pattern matches. Put | between several.',
    fields: {
      op: menu({
        IGNORECASE: 'ignore capitals',
        MULTILINE: '^ and $ on each line',
        DOTALL: '. matches new lines',
        VERBOSE: 'ignore spaces',
        ASCII: 'ASCII',
        UNICODE: 'Unicode',
      }),
    },
    run:
      ({ op }: Fields) =>
      () =>
        FLAGS[op as keyof typeof FLAGS],
  },
  match_part: {
    ...value,
    label: '{op} {items} of match {match}',
    help: 'A part of a match. Group 0 is all of it, and 1 what the first ( ) matched.',
    fields: {
      op: menu({
        group: 'group',
        groups: 'all groups',
        groupdict: 'named groups',
        start: 'start',
        end: 'end',
        span: 'start and end',
        expand: 'fill in',
      }),
    },
    inputs: { match: owner([]) },
    items: { kind: 'values', default: 0 },
    run: method(),
  },
  match_detail: {
    ...value,
    label: '{op} of {match}',
    help: 'A detail of a match or a pattern.',
    fields: {
      op: menu({
        lastgroup: 'last group’s name',
        lastindex: 'last group’s number',
        string: 'searched text',
        pattern: 'pattern',
      }),
    },
    inputs: { match: {} },
    run:
      ({ op }) =>
      (match) =>
        getAttribute(match, op!),
  },
} satisfies Record<string, BlockSpec>;
