// Puts back the brackets that a block was written without, to show its right form in a message.
import { Primitive } from '../archive/project-json.js';
import { BLOCKS } from '../blocks/dictionary.js';
import type { Shape, Slot } from '../blocks/spec.js';
import type { Problems } from '../problems.js';
import { escapeText, isColor, isNumeral } from './escapes.js';
import { fold, keyOf, SLOT, type Grammar } from './grammar.js';
import type { Group, Line, Part, Word } from './line.js';
import { optionFor } from './options.js';
import { inputCodes, looseKey } from './procedures.js';
import { slotFor } from './slots.js';

export interface Setting {
  grammar: Grammar;
  problems: Problems;
  isName(name: string): boolean;
  /** The wordings of the custom blocks, by their keys. */
  codes?: ReadonlyMap<string, string[]>;
}

export interface Rewrite {
  text: string;
  hasBranches: boolean;
  /** An operator in the line that Scratch does not have. */
  foreign?: string;
}

interface Form {
  /** The folded words around the slots. */
  words: string[];
  /** What to write, with `SLOT` for each slot. */
  text: string;
  slots: Slot[];
  shape: Shape;
  opcode?: string;
  foreign?: string;
}

const MAX_TOKENS = 40;
const MAX_STEPS = 20_000;
/** What a step costs of the run's allowance for suggestions. */
const STEP_COST = 10;

/** Operators of other languages: the block that each is made of, and how. */
const FOREIGN: [signs: string, opcode: string, text: string][] = [
  ['<= ≤', 'operator_gt', 'not <_ > _>'],
  ['>= ≥', 'operator_lt', 'not <_ < _>'],
  ['!= !== ≠', 'operator_equals', 'not <_ = _>'],
  ['== ===', 'operator_equals', '_ = _'],
  ['&&', 'operator_and', '_ and _'],
  ['||', 'operator_or', '_ or _'],
];

/** From the operators that bind most loosely. Other blocks bind more tightly than all of them. */
const PRECEDENCE = [
  /_or$/,
  /_and$/,
  /_not$/,
  /_(gt|lt|equals)$/,
  /_(add|subtract)$/,
  /_(multiply|divide|mod)$/,
];
/** Where a word such as `score+1` or `x:0` falls into pieces. */
const PIECES = /([!=]==?|&&|\|\||[=+*/×÷≤≥≠]|(?<=[\p{L}\d])-(?=[\d.]+$))|(?<=:)/u;

const SHAPES: Record<Group['kind'], Shape[]> = {
  statement: ['hat', 'stack', 'cap'],
  '(': ['reporter', 'boolean'],
  '<': ['boolean'],
};
const ENCLOSED: Partial<Record<Shape, (text: string) => string>> = {
  reporter: (text) => `(${text})`,
  boolean: (text) => `<${text}>`,
};

const slotted = (text: string) => text.replaceAll('_', SLOT);
function levelOf({ opcode = '' }: Form): number {
  const level = PRECEDENCE.findIndex((each) => each.test(opcode));
  return level < 0 ? PRECEDENCE.length : level;
}
const isConstant = (text: string) => isNumeral(text) || isColor(text);

const tables = new WeakMap<Grammar, Form[]>();

function formsOf(grammar: Grammar): Form[] {
  let forms = tables.get(grammar);
  if (forms) return forms;
  forms = [...grammar.wordings].flatMap(([key, wordings]) =>
    wordings
      .filter(({ spec }) => !spec.hidden)
      .map(({ spec, text, order }) => ({
        ...spec,
        words: key.split(SLOT),
        text: slotted(text),
        slots: order.map((index) => spec.slots[index]!),
      })),
  );
  for (const [signs, opcode, text] of FOREIGN) {
    for (const foreign of signs.split(' ')) {
      const words = keyOf(`_ ${foreign} _`).split(SLOT);
      forms.push({ ...BLOCKS.get(opcode)!, words, text: slotted(text), foreign });
    }
  }
  tables.set(grammar, forms);
  return forms;
}

const customForm = (code: string): Form => ({
  words: looseKey(code).split(SLOT),
  text: code.replace(/%[snb]/g, SLOT),
  slots: inputCodes(code).map(slotFor),
  shape: 'stack',
});

const word = (text: string, start: number): Word => ({
  kind: 'word',
  text,
  start,
  end: start + text.length,
});

/** The parts with operators as words of their own, even those that were taken for brackets. */
function tokensOf({ text }: Line, parts: Part[]): Part[] {
  const flat = [...parts];
  const last = flat.at(-1);
  // In `if lives < 1 then`, the sign opened a bracket.
  if (last?.kind === '<' && last.unclosed && /\s/.test(text[last.start + 1] ?? ''))
    flat.splice(-1, 1, word('<', last.start), ...last.parts.slice(0, MAX_TOKENS));
  // In `<score > 10>`, it closed one.
  const closer = flat.findLastIndex((part) => part.kind === 'word' && part.text === '>');
  const opened = flat.findLastIndex((part, index) => part.kind === '<' && index < closer - 1);
  if (opened >= 0) {
    const { parts: inner, end } = flat[opened] as Group;
    flat.splice(closer, 1);
    flat.splice(opened, 1, ...inner.slice(0, MAX_TOKENS), word('>', end - 1));
  }
  return flat.flatMap((part): Part[] => {
    if (part.kind !== 'word' || /^[<>]=$/.test(part.text) || isNumeral(part.text)) return [part];
    let at = part.start;
    const pieces = text.slice(part.start, part.end).split(PIECES, 2 * MAX_TOKENS);
    return pieces.filter(Boolean).map((piece) => word(piece, (at += piece.length) - piece.length));
  });
}

class Rewriter {
  steps = 0;
  readonly #folded: (string | undefined)[];
  readonly #found = new Map<string, { form: Form; text: string } | undefined>();

  constructor(
    readonly line: Line,
    readonly tokens: Part[],
    readonly forms: Form[],
    readonly setting: Setting,
  ) {
    this.#folded = tokens.map((token) => (token.kind === 'word' ? fold(token.text) : undefined));
  }

  /** The block of these shapes that the tokens from `from` to `to` are most likely to mean. */
  block(from: number, to: number, shapes: Shape[]) {
    const key = `${from} ${to} ${shapes}`;
    if (this.#found.has(key)) return this.#found.get(key);
    let best: { form: Form; text: string; score: number } | undefined;
    for (const form of this.forms) {
      const values = shapes.includes(form.shape) && this.#fit(form, 0, from, to);
      if (!values) continue;
      const level = levelOf(form);
      // Operators of one level work from the left. Otherwise, the more words that agree the better.
      const merit = level < PRECEDENCE.length ? -values.at(-1)!.length : form.words.join('').length;
      const score = merit - level * 1e6;
      if (best && best.score >= score) continue;
      const text = form.text.replaceAll(SLOT, () => values.shift()!);
      best = { form, score, text: ENCLOSED[form.shape]?.(text) ?? text };
    }
    this.#found.set(key, best);
    return best;
  }

  /** The values of a form's slots from `index` on, if the tokens fit the rest of it. */
  #fit(form: Form, index: number, from: number, to: number): string[] | undefined {
    if (++this.steps > MAX_STEPS) return undefined;
    let [at, rest] = [from, form.words[index]!];
    for (
      let next;
      at < to && (next = this.#folded[at]) !== undefined && rest.startsWith(next);
      at++
    )
      rest = rest.slice(next.length);
    if (rest) return undefined;
    const slot = form.slots[index];
    if (!slot) return at === to ? [] : undefined;
    for (let turn = 0; turn < to - at; turn++) {
      // A name takes as few words as it can, and any other value as many.
      const end = 'menu' in slot ? at + 1 + turn : to - turn;
      const later = this.#fit(form, index + 1, end, to);
      const value = later && this.#value(form, index, at, end);
      if (value) return [value, ...later];
    }
    return undefined;
  }

  #value(form: Form, index: number, from: number, to: number): string | undefined {
    const { grammar, isName } = this.setting;
    const slot = form.slots[index]!;
    const run = this.tokens.slice(from, to);
    let text = this.line.text.slice(run[0]!.start, run.at(-1)!.end).replace(/\s+/g, ' ');
    if (run.length === 1 && run[0]!.kind !== 'word') return text;
    if (slot.kind === 'boolean') return this.block(from, to, ['boolean'])?.text;
    if (/^\s*[?%]/.test(form.text.split(SLOT)[index + 1]!)) text = text.replace(/\s*[?%]$/, '');

    const words = run.flatMap((token) => (token.kind === 'word' ? token.text : []));
    const isBare = words.length === run.length;
    const isPlain = isBare && !words.some((each) => /^[^\p{L}\d]+$|:$/u.test(each));
    if (slot.kind !== 'literal') {
      const isFixed = optionFor(slot.menu, text, grammar) !== undefined;
      // Any two words around “of” would pass for a property and a sprite.
      const isOwn = isPlain && slot.menu.names && slot.menu.names !== 'property';
      if (!isBare || !(isFixed || isOwn)) return undefined;
      return slot.kind === 'field' ? `[${text} v]` : `(${text} v)`;
    }
    if (isColor(text)) return `[${text}]`;
    if (isNumeral(text) || isName(text)) return `(${text})`;

    const isCompared = (index === 0 ? /_(gt|lt|equals)$/ : /_(gt|lt)$/).test(form.opcode ?? '');
    const takesText = slot.type === Primitive.text && !isCompared;
    const inner = this.block(from, to, ['reporter']);
    const isProse = takesText && isBare && !words.some((each) => isConstant(each) || isName(each));
    if (inner && (!isProse || inner.form.slots.length === 0)) return inner.text;
    if (takesText) return isBare ? `[${escapeText(text)}]` : undefined;
    const couldBeName = isPlain && !words.some(isConstant) && !grammar.wordings.has(fold(text));
    return couldBeName ? `(${text})` : undefined;
  }
}

/** The right form of a block that lacks brackets, or uses an operator of another language. */
export function rebracket(line: Line, group: Group, setting: Setting): Rewrite | undefined {
  if (group.parts.length > MAX_TOKENS || !setting.problems.spend(STEP_COST)) return undefined;
  const tokens = tokensOf(line, group.parts);
  if (tokens.length > MAX_TOKENS) return undefined;
  const custom = [...(setting.codes?.values() ?? [])].flat().map(customForm);
  const forms = [...custom, ...formsOf(setting.grammar)];
  const rewriter = new Rewriter(line, tokens, forms, setting);
  const found = rewriter.block(0, tokens.length, SHAPES[group.kind]);
  setting.problems.spend((rewriter.steps + forms.length) * STEP_COST);
  if (!found || rewriter.steps > MAX_STEPS) return undefined;
  const { text, form } = found;
  const signs = tokens.map((token) => token.kind === 'word' && token.text);
  return {
    text,
    hasBranches: !!BLOCKS.get(form.opcode ?? '')?.branches,
    foreign: forms.find(
      ({ foreign }) => foreign && signs.includes(foreign) && !text.includes(foreign),
    )?.foreign,
  };
}
