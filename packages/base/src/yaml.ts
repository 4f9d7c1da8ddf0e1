// `#base/yaml`. It has an entry of its own so that pages that read no YAML do not carry the parser.
import {
  Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
  type Node,
  type Pair,
  type Scalar,
  type ScalarTag,
  type Tags,
  type YAMLError,
  type YAMLMap,
} from 'yaml';
import { messageOf, type Diagnostic } from './diagnostic.js';
import { defineMessages, foreign, type Message } from './messages.js';

export type YamlPath = readonly (string | number)[];

export interface YamlFile {
  /**
   * Plain data, with a bigint for each integer that a number cannot hold. After an error it is a
   * best guess, or undefined.
   */
  value: unknown;
  /** Edit this and call `toString` to change the file and keep its comments and its numbers. */
  document: Document;
  diagnostics: Diagnostic[];
  /** Where a value or its key is. For one that is absent, where the nearest thing around it is. */
  locate(path: YamlPath, part?: 'key' | 'value'): { file: string; line: number; col: number };
  /** A single value as it was typed, at any depth, so that `007` or `1.10` need not change. */
  typed(path: YamlPath): string | undefined;
}

const say = defineMessages('yaml', {
  tab: 'This line is indented with a tab. Use spaces.',
  secondDocument: 'A second document starts here. Remove the ---.',
  indent: 'Check the indent here, and put quotes around any text that holds “: ”.',
  star: 'Put quotes around a text that starts with *.',
  tooDeep: 'This is nested too deeply.',
  invalid: 'This is not valid YAML: {reason}.',
  unreadable: '{reason}.',
  duplicateKey: '“{key}” is given twice. Remove one.',
  curlyQuotes: 'These are curly quotes. Use straight ones: "like this".',
});

const ADVICE: Partial<Record<YAMLError['code'], Message>> = {
  TAB_AS_INDENT: say('tab'),
  MULTIPLE_DOCS: say('secondDocument'),
  BLOCK_AS_IMPLICIT_KEY: say('indent'),
  RESOURCE_EXHAUSTION: say('tooDeep'),
};

const REASONS: Partial<Record<YAMLError['code'], string>> = {
  MISSING_CHAR: 'yamlMissing',
  BAD_INDENT: 'yamlIndent',
};

/** Integers stay exact, and a number that has not been edited is written as it was typed. */
function exactNumbers(tags: Tags): Tags {
  return (tags as ScalarTag[]).map((tag): ScalarTag => {
    if (!/:(int|float)$/.test(tag.tag)) return tag;
    const isInteger = tag.tag.endsWith('int');
    const exact = (source: string) =>
      isInteger && !Number.isSafeInteger(Number(source)) ? BigInt(source) : Number(source);
    return {
      ...tag,
      resolve: (source, ...rest) => (isInteger ? exact(source) : tag.resolve(source, ...rest)),
      stringify(node, ...rest) {
        const { source = '', type, value } = node;
        const isSame = /^[-+]?(\d+|0[xo]\w+)$/.test(source)
          ? Number(source) === value || BigInt(source) === value
          : source !== '' && Number(source) === value;
        return type === 'PLAIN' && isSame ? source : tag.stringify!(node, ...rest);
      },
    };
  });
}

function parse(text: string) {
  const lineCounter = new LineCounter();
  // The library's own check of keys takes time that grows with the square of their number.
  const document = parseDocument(text, {
    customTags: exactNumbers,
    lineCounter,
    logLevel: 'error',
    prettyErrors: false,
    stringKeys: true,
    uniqueKeys: false,
  });
  return { document, lineCounter };
}

/** Every scalar in the order of the file, or none if the document is too deep to be walked. */
function scalarsOf(document: Document): Scalar[] {
  const scalars: Scalar[] = [];
  try {
    visit(document, { Scalar: (_, scalar) => void scalars.push(scalar) });
  } catch {
    return [];
  }
  return scalars;
}

const ODD_SPACES = /[^\S \t\n]/g;
const ODD_LAYOUT = /(^-?|:)[^\S \t\n]|[^\S \t\n]$/;

/**
 * A file pasted from a web page is often laid out with no-break spaces, which to YAML are letters.
 * They are read as spaces where they indent or separate, and stay as they are inside a text.
 */
function parsePasted(text: string) {
  const asTyped = parse(text);
  const spaced = text.replace(ODD_SPACES, ' ');
  if (spaced === text) return asTyped;
  const isSound = asTyped.document.errors.length === 0;
  const isLayout = ({ type, source = '' }: Scalar) => type === 'PLAIN' && ODD_LAYOUT.test(source);
  if (isSound && !scalarsOf(asTyped.document).some(isLayout)) return asTyped;

  // Where a line has no plain space at all, the page changed those between its words too.
  const unquoted = text.replace(/^[^ \n]*$/gm, (line) => line.replaceAll('\u00a0', ' '));
  let mended = '';
  for (const { range, type } of scalarsOf(parse(spaced).document)) {
    if (!range || range[0] < mended.length) continue;
    let inside = (type?.startsWith('QUOTE') ? text : unquoted).slice(range[0], range[1]);
    let indent = /\n[^\S\n]+/g;
    if (type?.startsWith('BLOCK')) {
      // What is indented further than the first line is part of the text.
      const width = /\n([^\S\n]*)\S/.exec(inside)?.[1]!.length ?? '';
      indent = new RegExp(`^.*|\\n[^\\S\\n]{0,${width}}`, 'g');
    }
    inside = inside.replace(indent, (spaces) => spaces.replace(ODD_SPACES, ' '));
    mended += spaced.slice(mended.length, range[0]) + inside;
  }
  const pasted = parse(mended + spaced.slice(mended.length));
  return isSound && pasted.document.errors.length > 0 ? asTyped : pasted;
}

/** Reads YAML, and remembers where everything is. Keys are always strings. */
export function readYaml(source: string, file: string): YamlFile {
  const { document, lineCounter } = parsePasted(
    source.replace(/^\uFEFF|\r(?=\n)/g, '').replaceAll('\r', '\n'),
  );
  const place = (offset = 0) => ({ file, ...lineCounter.linePos(offset) });
  const diagnostics: Diagnostic[] = [];
  const report = (offset: number | undefined, code: string, message: Message) => {
    const at = place(offset);
    if (diagnostics.at(-1)?.line !== at.line)
      diagnostics.push({ severity: 'error', code, ...message, ...at });
  };
  const lines = document.errors[0] ? source.split(/\r\n?|\n/) : [];
  for (const { pos, code, message } of document.errors) {
    const isBold = /^\s*(- |[\w-]+: )+\*\*/.test(lines[place(pos[0]).line - 1] ?? '');
    const reason = foreign(REASONS[code] ?? 'yaml', message);
    report(pos[0], 'bad-yaml', isBold ? say('star') : (ADVICE[code] ?? say('invalid', { reason })));
    // What follows from a tab is only its echo.
    if (code === 'TAB_AS_INDENT') break;
  }

  const pairs = new Map<YAMLMap, Map<string, Pair>>();
  let value: unknown;
  try {
    visit(document, {
      Map(_, map) {
        const byKey = new Map<string, Pair>();
        for (const pair of map.items) {
          if (!isScalar(pair.key)) continue;
          const key = String(pair.key.value);
          if (byKey.has(key))
            report(pair.key.range?.[0], 'duplicate-key', say('duplicateKey', { key }));
          byKey.set(key, pair);
        }
        pairs.set(map, byKey);
      },
      Scalar(_, { type, source = '', range }) {
        if (type === 'PLAIN' && /^[“”„‘’].*[“”‘’]$/.test(source)) {
          report(range?.[0], 'curly-quotes', say('curlyQuotes'));
        }
      },
    });
    value = document.toJS();
  } catch (thrown) {
    const message =
      thrown instanceof RangeError
        ? say('tooDeep')
        : say('unreadable', { reason: foreign('yaml', messageOf(thrown)) });
    if (diagnostics.length === 0) report(0, 'bad-yaml', message);
  }

  function find(path: YamlPath): { node?: Node; key?: Node; found: boolean } {
    let node: Node | undefined = document.contents ?? undefined;
    let key: Node | undefined;
    for (const step of path) {
      const owner: Node | undefined = isAlias(node) ? node.resolve(document) : node;
      const pair: Pair | undefined = isMap(owner) ? pairs.get(owner)?.get(String(step)) : undefined;
      const next: unknown = isSeq(owner) ? owner.items[Number(step)] : (pair?.value ?? pair?.key);
      if (!isNode(next)) return { node, key, found: false };
      node = next;
      key = isNode(pair?.key) ? pair.key : undefined;
    }
    return { node, key, found: true };
  }

  return {
    value,
    document,
    diagnostics,
    locate(path, part) {
      const { node, key } = find(path);
      const { line, col } = place(((part === 'key' && key) || node)?.range?.[0]);
      return { file, line: Math.max(line, 1), col: Math.max(col, 1) };
    },
    typed(path) {
      const { node, found } = find(path);
      const target = isAlias(node) ? node.resolve(document) : node;
      return found && isScalar(target) ? target.source : undefined;
    },
  };
}

const SHORT = 60;
const UNSEEN = /[^\S \n]|[\x7f-\x9f]/g;

/**
 * Writes data that `readYaml` gives back exactly. A `Map` keeps the order of its keys. A short list
 * of plain values is written on one line, and so is a table of them that is an item of a list.
 */
export function writeYaml(value: unknown): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  const lengthOf = (node: Node) =>
    JSON.stringify(node, (_, each) => (typeof each === 'bigint' ? String(each) : each)).length;
  visit(document, {
    Scalar(_, scalar) {
      const plain =
        typeof scalar.value !== 'string' ||
        /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ./'_()-]*$/u.test(scalar.value);
      if (!plain) scalar.type = 'QUOTE_DOUBLE';
      // Written out in full, it would be read back as an exact integer.
      if (Number.isInteger(scalar.value) && !Number.isSafeInteger(scalar.value))
        scalar.format = 'EXP';
    },
    Seq(_, list) {
      list.flow = list.items.every(isScalar) && lengthOf(list) <= SHORT;
    },
    Map(key, map) {
      const plain = map.items.every(
        ({ value }) =>
          isScalar(value) ||
          (isSeq(value) &&
            value.items.every((item) => isScalar(item) && typeof item.value === 'number')),
      );
      map.flow = typeof key === 'number' && plain && lengthOf(map) <= 2 * SHORT;
    },
  });
  return document
    .toString({ doubleQuotedAsJSON: true, lineWidth: 0 })
    .replace(UNSEEN, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
