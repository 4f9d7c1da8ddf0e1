import { unpack } from '../../python/collections.js';
import { dumps } from '../../python/json.js';
import { reserve } from '../../python/meter.js';
import { made } from '../../python/text.js';
import {
  asCount,
  owning,
  asText,
  getAttribute,
  isTruthy,
  type Value,
} from '../../python/values.js';
import { Library, menu, method, owner, type BlockSpec } from '../spec.js';

function indentOf(indent: Value): string | undefined {
  if (indent === null || typeof indent === 'string') return indent ?? undefined;
  const width = Math.max(asCount(indent), 0);
  reserve(width);
  return ' '.repeat(width);
}

const TEXT = new Library(() => import('../../library/text/index.js'));
const HASHES = new Library(() => import('../../library/text/hashes.js'));

const value = { category: 'moreText', shape: 'value' } as const;
const optional = { optional: true };
const hello = { default: 'hello' };
const text = owner(['str'], undefined, hello);

/** A menu of Python's names. One that is written alone is its own label. */
const choices = (list: string) => ({
  op: menu(
    Object.fromEntries(list.split('|').map((each) => [each.split(':')[0], each.split(':').at(-1)])),
  ),
});

const calling = (name?: string) => ({
  ...value,
  ...TEXT.run(({ OPERATIONS }, { op }) => OPERATIONS[name ?? op!]!),
});

const methods = (name?: string) => ({
  ...value,
  ...TEXT.run(({ OPERATIONS }, fields) => method(name, OPERATIONS[name ?? fields.op!])(fields)),
});

export const MORE_TEXT_BLOCKS = {
  text_cut: {
    ...methods(),
    label: 'split {text} {op} at {separator} at most {limit} times',
    help: 'A list of the pieces. The last cut leaves the rest in one piece.',
    fields: choices('split:from the start|rsplit:from the end'),
    inputs: { text, separator: optional, limit: optional },
    gives: 'list',
  },
  text_edit: {
    ...methods(),
    label: '{text} {op} {part}',
    help: 'A changed copy of a text, or its pieces.',
    fields: choices(
      'removeprefix:without the start|removesuffix:without the end|partition:cut at the first|rpartition:cut at the last|translate:changed by table|expandtabs:with tabs of width|splitlines:in lines, keeping ends',
    ),
    inputs: { text, part: { default: 'he' } },
  },
  text_search: {
    ...calling(),
    label: '{text} {op} {part} from {start} to {end}',
    help: 'Looks in a part of a text. “find” gives -1 where “position” is an error.',
    fields: choices(
      'rfind:find last|find|rindex:last position of|index:position of|count|startswith:starts with|endswith:ends with',
    ),
    inputs: {
      text: {
        ...hello,
        accept: ({ op }) => owning(op!, /^(index|count)/.test(op!) ? ['str', 'list'] : ['str']),
      },
      part: { default: 'l' },
      start: optional,
      end: optional,
    },
  },
  text_replace_first: {
    ...methods('replace'),
    label: 'in {text} replace the first {count} of {old} with {new}',
    help: 'A copy of the text with some matches replaced.',
    inputs: {
      text: owner(['str'], 'replace', hello),
      old: { default: 'l' },
      new: { default: 'r' },
      count: { default: 1 },
    },
    gives: 'text',
  },
  text_detail: {
    ...methods(),
    label: '{text} {op}',
    help: 'Checks or changes a text, or writes out bytes or a hash.',
    fields: choices(
      'swapcase:with capitals swapped|casefold:with capitals ignored|isnumeric:is numeric|isdecimal:is decimal|istitle:is in Title Case|isascii:is ASCII|isidentifier:is a name|isprintable:is printable|hex:bytes as hex|hexdigest:hash as hex|digest:hash as bytes',
    ),
    inputs: {
      text: {
        ...hello,
        accept: ({ op }) => owning(op!, /hex|digest/.test(op!) ? [] : ['str']),
      },
    },
  },
  text_fill: {
    ...methods('format'),
    label: 'fill in {text} with list {values} and dictionary {names}',
    help: 'Puts values where a text has curly brackets.',
    also: 'template',
    inputs: {
      text: owner(['str'], 'format', { default: 'Hello, {}' }),
      values: optional,
      names: optional,
    },
    gives: 'text',
  },
  text_table: {
    ...calling('maketrans'),
    label: 'table that turns {old} into {new} and drops {dropped}',
    help: 'A table of letters, for “changed by table”.',
    inputs: { old: { default: 'abc' }, new: optional, dropped: optional },
    gives: 'dictionary',
  },
  text_letters: {
    ...calling(),
    label: 'all {op}',
    help: 'These characters of English, as one text.',
    also: 'alphabet',
    fields: choices(
      'ascii_letters:letters|ascii_lowercase:small letters|ascii_uppercase:capitals|digits|hexdigits:hex digits|punctuation|whitespace:spaces|printable:characters',
    ),
    gives: 'text',
  },
  text_wrap: {
    ...calling(),
    label: '{op} {text} to width {width}\nstart with {first} then {later}',
    help: 'Breaks a text into lines, between words.',
    fields: choices('fill:wrap|wrap:list of lines of'),
    inputs: { text: hello, width: optional, first: optional, later: optional },
  },
  text_shorten: {
    ...calling('shorten'),
    label: 'shorten {text} to width {width} ending in {mark}',
    help: 'Leaves out the last words of a text that is too long.',
    inputs: { text: hello, width: { default: 20 }, mark: optional },
    gives: 'text',
  },
  text_tool: {
    ...calling(),
    label: '{op} {value}',
    help: 'Turns a text or bytes into another form.',
    also: 'url decode',
    fields: choices(
      'dedent:unindent|unescape:unescape HTML|unquote:unescape address|unquote_plus:unescape query|urlparse:parts of address|b64encode:to base64|urlsafe_b64encode:to address base64|urlsafe_b64decode:from address base64|fromhex:from hex',
    ),
    inputs: { value: hello },
  },
  text_tool_with: {
    ...calling(),
    label: '{op} {value} with {option}',
    help: 'Turns a text or bytes into another form. Most need nothing in the last socket.',
    also: 'url encode',
    fields: choices(
      'capwords:capitalize words|indent|escape:escape HTML|quote:escape address|quote_plus:escape query|urlencode:query from|parse_qs:read query|parse_qsl:pairs in query|urljoin:join address|b64decode:from base64|bytes|UUID',
    ),
    inputs: { value: hello, option: optional },
  },
  text_part: {
    ...value,
    label: '{op} of {value}',
    help: 'A part of a web address or of a UUID.',
    fields: choices(
      'hostname|scheme|netloc|port|path|params|query|fragment|username|password|hex|int|version',
    ),
    inputs: { value: {} },
    run:
      ({ op }) =>
      (whole) =>
        getAttribute(whole, op!),
  },
  text_bytes: {
    ...methods(),
    label: '{op} {text} as {encoding} errors {errors}',
    help: 'Turns text into bytes, or back. With empty sockets it uses UTF-8.',
    fields: choices('encode|decode'),
    inputs: {
      text: {
        ...hello,
        accept: ({ op }) => owning(op!, op === 'encode' ? ['str'] : []),
      },
      encoding: optional,
      errors: optional,
    },
  },
  hash: {
    ...value,
    label: '{name} hash of {bytes}',
    help: 'A fingerprint of some bytes, by md5, sha1, sha256 or sha512.',
    also: 'checksum',
    inputs: { name: { default: 'sha256' }, bytes: optional },
    ...HASHES.run(({ Hash }) => Hash.from),
  },
  new_id: {
    ...value,
    label: 'new UUID',
    help: 'An ID that nothing else has.',
    also: 'unique random',
    needs: TEXT,
    effect: ({ host }) => TEXT.module.CHANCES.uuid4!(host, null),
  },
  random_secret: {
    ...value,
    label: 'secret random {op} {value}',
    help: 'Chance that nobody can guess, for passwords. A token is made from this many bytes.',
    fields: choices(
      'token_hex:hex token|token_urlsafe:token|token_bytes:bytes|choice:item of|randbelow:integer below',
    ),
    inputs: { value: optional },
    needs: TEXT,
    effect: ({ host }, { op }, given) => TEXT.module.CHANCES[op!]!(host, given),
  },
  json_layout: {
    category: 'moreText',
    shape: 'value',
    label:
      'JSON text of {value} indented by {indent}\n{order} {letters} {others}\nseparators {separators}',
    help: 'Writes a value as JSON text, laid out as you choose.',
    also: 'pretty dumps',
    fields: {
      order: menu({ False: 'keys as they are', True: 'keys sorted' }),
      letters: menu({ True: 'é escaped', False: 'é as it is' }),
      others: menu({ None: 'refuse other values', str: 'other values as text' }),
    },
    inputs: { value: {}, indent: { optional: true }, separators: { optional: true } },
    gives: 'text',
    run:
      ({ order, letters, others }) =>
      (value, indent, separators) =>
        made(
          dumps(value, {
            indent: indentOf(indent),
            separators: isTruthy(separators)
              ? (unpack(separators).map(asText) as [string, string])
              : undefined,
            sortKeys: order === 'True',
            ascii: letters === 'True',
            fallback: others === 'str' ? others : undefined,
          }),
        ),
  },
} satisfies Record<string, BlockSpec>;
