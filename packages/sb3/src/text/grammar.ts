import { BLOCKS } from '../blocks/dictionary.js';
import type { BlockSpec, Menu } from '../blocks/spec.js';

/** A language's table. It is also one that scratchblocks can draw with. */
export interface LocaleTable {
  commands: Record<string, string>;
  aliases: Record<string, string>;
  definePrefix: string[];
  defineSuffix: string[];
  /** By the keys of `MENUS`, and then by English label, the ways to write a choice. We write the first. */
  menus: Record<string, Record<string, string[]>>;
  /** By the keys of `commands`, which `menus` a block has. */
  menusOn: Record<string, string[]>;
  /** More `commands`, of blocks that Scratch no longer offers. */
  retired: Record<string, string>;
  /** Names of categories, sample values and labels of monitors, by their English. */
  words: Record<string, string>;
}

/** One way to write a block. */
export interface Wording {
  spec: BlockSpec;
  /** With `_` for each slot. */
  text: string;
  /** For each slot as written, its place in `spec.slots`. */
  order: number[];
}

export interface Grammar {
  /** By `keyOf`. */
  wordings: Map<string, Wording[]>;
  /** The folded words of `else` and `end`. */
  keywords: Map<string, 'else' | 'end'>;
  defines: { prefix: string[]; suffix: string[] }[];
  /** For each menu, from a folded translation of a choice to its value. */
  choices: Map<Menu, Map<string, string>>;
  /** Words that wordings hold in round brackets, as Korean does its particles. */
  bracketed: Set<string>;
  /** How it is written, where that is not as in English. */
  spoken: {
    blocks: Map<BlockSpec, Wording>;
    /** Those that are only drawn: their words would be misread, or are free for a project's own. */
    drawn: Map<BlockSpec, Wording>;
    /** For each menu, by the value. */
    labels: Map<Menu, Map<string, string>>;
    words: Map<string, string>;
    else: string;
    end: string;
    define: [prefix: string[], suffix: string[]];
  };
}

/** Stands for a slot in a key. Folding removes it from words, so that none can pass for a slot. */
export const SLOT = '\0';

const RESPELLED: Record<string, string> = {
  '⚑': '@greenflag',
  '🏳': '@greenflag',
  '🏁': '@greenflag',
  '↻': '@turnright',
  '↺': '@turnleft',
  '…': '...',
  '‘': "'",
  '’': "'",
  '“': '"',
  '”': '"',
  '–': '-',
  '−': '-',
  ß: 'ss',
  colour: 'color',
  seconds: 'sec',
  second: 'sec',
  secs: 'sec',
};
const RESPELLING = new RegExp(Object.keys(RESPELLED).join('|'), 'gu');

/**
 * Drops what people vary without meaning to: case, accents, spaces, punctuation and spelling.
 * The stroke of ≠ is no accent.
 */
export const fold = (words: string) =>
  words
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{Mn}(?<![\u0338\u3099\u309a\u0900-\u17ff])|[\s\0,%?:()¿؟،、\p{Cf}]/gu, '')
    .replace(RESPELLING, (found) => RESPELLED[found]!);

export const keyOf = (text: string) => text.split('_').map(fold).join(SLOT);

function push<T>(table: Map<string, T[]>, key: string, item: T): void {
  table.set(key, [...(table.get(key) ?? []), item]);
}

function addWording(grammar: Grammar, spec: BlockSpec, text: string, order: number[]): void {
  const key = keyOf(text);
  const known = grammar.wordings.get(key)?.some((each) => each.spec === spec);
  if (!known && order.length === spec.slots.length)
    push(grammar.wordings, key, { spec, text, order });
}

/** `if … else` is an `if` until its `else` comes, and names have no wording of their own. */
const worded = [...BLOCKS.values()].filter((spec) => spec.text.length > 1 && spec.branches !== 2);

function english(): Grammar {
  const grammar: Grammar = {
    wordings: new Map(),
    keywords: new Map([
      ['else', 'else'],
      ['end', 'end'],
    ]),
    defines: [{ prefix: ['define'], suffix: [] }],
    choices: new Map(),
    bracketed: new Set(),
    spoken: {
      blocks: new Map(),
      drawn: new Map(),
      labels: new Map(),
      words: new Map(),
      else: 'else',
      end: 'end',
      define: [['define'], []],
    },
  };
  for (const spec of worded) {
    for (const text of [spec.text, ...(spec.aliases ?? [])])
      addWording(grammar, spec, text, [...spec.slots.keys()]);
  }
  return grammar;
}

export const ENGLISH = english();

/** Each menu that has fixed choices, by the first opcode and slot to use it. */
export const MENUS = new Map<string, Menu>();
for (const { opcode, slots } of worded) {
  for (const slot of slots) {
    if ('menu' in slot && slot.menu.options[0] && ![...MENUS.values()].includes(slot.menu))
      MENUS.set(`${opcode} ${slot.name}`, slot.menu);
  }
}

export function localeKey({ locale, category, opcode }: BlockSpec): string {
  if (locale) return locale;
  if (category === 'pen' || category === 'music') return opcode.replace('_', '.');
  return opcode.toUpperCase().replace('OPERATOR_', 'OPERATORS_');
}

const hasEverySlot = ({ spec, order }: Wording) => order.length === spec.slots.length;

/**
 * A statement of signs would be read as a value, and one with a `<` as having a condition. Hebrew
 * draws `a - b` from the right as `b - a`, but in text a sign means what it does in English.
 */
const isWritable = ({ spec, text, order }: Wording) =>
  spec.shape === 'reporter' || spec.shape === 'boolean'
    ? /\p{L}/u.test(text) || order[0] === 0
    : /^(_|[^<]*\p{L}[^<]*)$/u.test(text);

const wordingOf = (spec: BlockSpec, text: string): Wording => ({
  spec,
  text: text.replace(/%\d/g, '_').trim(),
  order: [...text.matchAll(/%(\d)/g)].map((match) => Number(match[1]) - 1),
});

/** A language, with English beside it: translated lessons mix the two freely. */
export function translated(table: LocaleTable): Grammar {
  const grammar = english();
  const { spoken } = grammar;
  const specs = new Map(worded.map((spec) => [localeKey(spec), spec]));
  const entries = [
    ...Object.entries(table.commands),
    ...Object.entries(table.aliases).map(([text, key]) => [key, text] as const),
  ];
  for (const [key, text] of entries) {
    const spec = specs.get(key);
    const keyword = key === 'CONTROL_ELSE' ? 'else' : key === 'scratchblocks:end' && 'end';
    if (keyword) {
      grammar.keywords.set(fold(text), keyword);
      spoken[keyword] = text;
    }
    if (!spec) continue;
    const wording = wordingOf(spec, text);
    addWording(grammar, spec, wording.text, wording.order);
    // Words are easier to type than the name of an icon.
    if (hasEverySlot(wording) && (spoken.blocks.get(spec)?.text ?? '@').includes('@'))
      spoken[isWritable(wording) ? 'blocks' : 'drawn'].set(spec, wording);
    for (const [, words] of text.matchAll(/\(([^%)]+)\)/g)) grammar.bracketed.add(words!);
  }
  const define = { prefix: table.definePrefix.map(fold), suffix: table.defineSuffix.map(fold) };
  if (define.prefix.length + define.suffix.length > 0) {
    grammar.defines.push(define);
    spoken.define = [table.definePrefix, table.defineSuffix];
  }

  for (const [key, text] of Object.entries(table.retired)) {
    const wording = wordingOf(specs.get(key)!, text);
    if (hasEverySlot(wording)) spoken.drawn.set(wording.spec, wording);
  }
  for (const [id, menu] of MENUS) {
    const [values, labels] = [new Map<string, string>(), new Map<string, string>()];
    for (const [label, value] of menu.options) {
      const ways = table.menus[id]![label] ?? [];
      for (const way of ways) values.set(fold(way.replace(/^\(\d+\)/, '')), value);
      if (ways[0]) labels.set(value, ways[0]);
    }
    grammar.choices.set(menu, values);
    spoken.labels.set(menu, labels);
  }
  spoken.words = new Map(Object.entries(table.words));
  return grammar;
}

/** How a block is written. */
export function spokenWording({ spoken }: Grammar, own: BlockSpec): Wording {
  const spec = own.branches === 2 ? BLOCKS.get('control_if')! : own;
  return spoken.blocks.get(spec) ?? { spec, text: spec.text, order: [...spec.slots.keys()] };
}

/** How a fixed choice is written, by the value that is stored. */
export const labelOf = ({ spoken }: Grammar, menu: Menu, value: string) =>
  spoken.labels.get(menu)?.get(value) ?? menu.options.find((each) => each[1] === value)?.[0];

/** A category's name or a sample value, from its English. The space after “apple ” stays. */
export const wordOf = ({ spoken }: Grammar, english: string) =>
  english.replace(/\S.*\S/, (found) => spoken.words.get(found) ?? found);

/** A block as a message names it: its words, without the slots at its ends. */
export const quoted = (grammar: Grammar, opcode: string) =>
  spokenWording(grammar, BLOCKS.get(opcode)!)
    .text.replace(/^[\s_]+|[\s_]+$/g, '')
    .replaceAll('_', '()')
    .replace('@greenFlag', '⚑');

/** The words that give scripts their shape, for a message to quote. */
export const keywordsOf = (grammar: Grammar) => ({
  if: quoted(grammar, 'control_if').replace(/\s*\(\).*/, ''),
  else: grammar.spoken.else,
  end: grammar.spoken.end,
  define: grammar.spoken.define.flat().join(' '),
  forever: quoted(grammar, 'control_forever'),
});
