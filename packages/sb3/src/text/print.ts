// Writes scripts as text that `parse` reads back the same.
import { Primitive } from '../archive/project-json.js';
import type { BlockSpec, Slot } from '../blocks/spec.js';
import { bestWordings, isRival } from './choose.js';
import {
  escapeChoice,
  escapeComment,
  escapeText,
  escapeWords,
  isColor,
  isNumeral,
} from './escapes.js';
import { ENGLISH, fold, keyOf, SLOT, spokenWording, type Grammar } from './grammar.js';
import {
  commentedOn,
  valueAt,
  type Block,
  type Choice,
  type Comment,
  type Script,
  type Value,
} from './model.js';
import { placeNote } from './places.js';
import { exactKey, inputCodes, isInputCode, looseKey, pickCode, Procedures } from './procedures.js';
import { isReporter, specOf } from './shapes.js';
import { slotFor, TEXT_SLOT } from './slots.js';

/** Deeper blocks are indented no further, so that the text stays in proportion to the project. */
const DEEPEST_INDENT = 40;

const keys = new Map<string, string>();
const keyFor = (text: string) => keys.get(text) ?? keys.set(text, keyOf(text)).get(text)!;

const word = (text: string) => escapeWords(text).replaceAll(' ', '\\s') || '\\&';

/** A line must not start as a note or a lesson's marker does. */
const guardStart = (text: string) => text.replace(/^[-+#]/, '\\$&');

function choiceText({ value, exact }: Choice, round: boolean): string {
  // The brackets of a drum's number pair up, and so need no escapes.
  const [, number = '', rest = value] = /^(\(\d+\) )([\p{L}\w].*)$/su.exec(value) ?? [];
  const text = number + (round ? escapeWords(rest) : escapeChoice(rest));
  const inside = `${exact ? `"${text}"` : text} v`;
  return round ? `(${inside})` : `[${inside}]`;
}

export class Printer {
  readonly #procedures = new Procedures();
  #inputs = new Map<string, boolean>();

  constructor(
    scripts: readonly Script[],
    readonly isName: (name: string) => boolean,
    readonly grammar = ENGLISH,
  ) {
    for (const { blocks } of scripts) {
      if (blocks[0]?.procedure?.inputs) this.#procedures.add(blocks[0].procedure);
    }
  }

  lines({ blocks, place }: Script): string[] {
    const { code = '', inputs = [] } = blocks[0]?.procedure ?? {};
    const kinds = inputCodes(code);
    this.#inputs = new Map(inputs.map((name, index) => [name, kinds[index] === '%b']));
    const lines = place ? [placeNote('script', place)] : [];
    this.#stack(blocks, 0, lines);
    return lines;
  }

  #stack(blocks: Block[], depth: number, lines: string[]): void {
    const indent = '  '.repeat(Math.min(depth, DEEPEST_INDENT));
    for (const block of blocks) {
      const text = isReporter(block)
        ? this.#inBrackets(block)
        : guardStart(this.#block(block, false));
      const boxes = commentedOn(block).map(({ commentBox }) => commentBox);
      for (const box of boxes.slice(0, boxes.findLastIndex(Boolean) + 1))
        lines.push(indent + placeNote('comment', box ?? {}));
      lines.push(indent + text);
      block.branches?.forEach((branch, index) => {
        if (index > 0) lines.push(`${indent}${this.grammar.spoken.else}`);
        this.#stack(branch, depth + 1, lines);
      });
      if (block.branches) lines.push(`${indent}${this.grammar.spoken.end}`);
    }
  }

  #inBrackets(block: Block, slot?: Slot): string {
    const text = this.#block(block, true);
    const pointed = (specOf(block)?.shape ?? slot?.kind) === 'boolean';
    return pointed ? `<${text}>` : `(${text})`;
  }

  #value(value: Value, slot: Slot): string {
    if (value.kind === 'block') return this.#inBrackets(value, slot);
    if (value.kind === 'choice') return choiceText(value, slot.kind === 'menu');
    if (slot.kind === 'boolean') return '<>';
    const numeric = slot.kind === 'literal' && slot.type < Primitive.color;
    return isNumeral(value.value) || (numeric && value.value === '')
      ? `(${value.value})`
      : `[${escapeText(value.value)}]`;
  }

  #block(block: Block, inBrackets: boolean): string {
    const marks: string[] = [];
    const spec = specOf(block);
    let text: string;
    if (!spec) text = this.#spelled(block, marks);
    else if (block.procedure?.inputs) text = this.#definition(block, marks);
    else if (block.procedure) text = this.#call(block, marks);
    else if (spec.text === '_') text = this.#name(block, spec, marks);
    else text = this.#builtIn(block, spec, marks);
    if (block.global) marks.push('global');
    if (block.continues) marks.push('stack');
    if (marks.length > 0) text += ` :: ${marks.join(' ')}`;
    return block.comment === undefined
      ? text
      : `${text} // ${escapeComment(block.comment, inBrackets)}`.trimEnd();
  }

  #builtIn({ args }: Block, own: BlockSpec, marks: string[]): string {
    const { grammar } = this;
    const { spec, text, order } = spokenWording(grammar, own);
    const wordings = grammar.wordings.get(keyFor(text))!;
    const written = order.map((slot) => args[slot]!);
    const around = {
      grammar,
      isName: this.isName,
      inBrackets: /reporter|boolean/.test(spec.shape),
    };
    const picks = (tried: string[]) => {
      const [best, second] = bestWordings(wordings, written, tried, around);
      return best!.spec === spec && !isRival(second);
    };
    if (wordings.length > 1 && !picks([]))
      marks.push(picks([spec.category]) ? spec.category : spec.opcode);
    else if (
      spec.shape === 'reporter' || spec.shape === 'boolean'
        ? args.length === 0 && (spec.hidden || this.isName(text) || this.#inputs.has(text))
        : this.#procedures.loose.has(keyFor(text))
    ) {
      marks.push(spec.category);
    }
    let index = 0;
    return text.replace(/_/g, () => this.#value(written[index]!, spec.slots[order[index++]!]!));
  }

  #name(block: Block, { opcode, category }: BlockSpec, marks: string[]): string {
    const name = valueAt(block, 0)!;
    const isValue = name === '' || isNumeral(name.replace(/^[–−]/, '-')) || isColor(name);
    if (category === 'custom') {
      const known = this.#inputs.get(name) === (opcode === 'argument_reporter_boolean');
      if (isValue || !known || /^-?\.?\d/.test(name)) marks.push('custom-arg');
    } else if (
      category === 'list' ||
      isValue ||
      this.#inputs.has(name) ||
      readsAsBlock(name, this.grammar)
    )
      marks.push(category);
    return escapeWords(name);
  }

  #definition({ procedure }: Block, marks: string[]): string {
    const names = [...procedure!.inputs!];
    if (procedure!.warp) marks.push('warp');
    const parts = procedure!.code.split(' ').map((token) => {
      if (!isInputCode(token)) return word(token);
      const name = escapeWords(names.shift()!);
      if (token !== '%b') return `(${name}${token === '%n' ? ' :: number' : ''})`;
      return `<${name}${/^-?\.?\d/.test(name) ? ' :: boolean' : ''}>`;
    });
    const [prefix, suffix] = this.grammar.spoken.define;
    return [...prefix, ...parts, ...suffix].join(' ');
  }

  #call({ procedure, args }: Block, marks: string[]): string {
    const { code, missing } = procedure!;
    const codes = missing ? undefined : this.#procedures.exact.get(exactKey(code));
    const kinds = inputCodes(code).join('');
    const key = looseKey(code);
    const tokens = code.split(' ');
    const reserved =
      this.grammar.wordings.has(key) ||
      this.grammar.keywords.has(key) ||
      key === '...' ||
      this.grammar.defines.some(
        ({ prefix, suffix }) =>
          fold(tokens[0]!) === prefix[0] || fold(tokens.at(-1)!) === suffix.at(-1),
      );
    const needsKinds = kinds !== '' && (!codes || pickCode(codes, args, []) !== code);
    if (!codes || reserved || needsKinds || code === kinds) marks.push('custom');
    if (needsKinds) marks.push(kinds);
    if (missing) marks.push('missing');
    let index = 0;
    return tokens
      .map((token) =>
        isInputCode(token) ? this.#value(args[index++]!, slotFor(token)) : word(token),
      )
      .join(' ');
  }

  #spelled({ opcode, args, spelled, branches }: Block, marks: string[]): string {
    const { names, hat, shadow, mutation } = spelled!;
    marks.push(
      'extension',
      ...(hat ? ['hat'] : []),
      ...(shadow ? ['shadow'] : []),
      ...(branches ? ['c-block'] : []),
    );
    const pairs = args.map(
      (value, index) => `${word(`${names[index]}:`)} ${this.#value(value, TEXT_SLOT)}`,
    );
    if (mutation) pairs.push(`@mutation: [${escapeText(JSON.stringify(mutation))}]`);
    return [word(opcode), ...pairs].join(' ');
  }
}

/** Whether a name in round brackets would be taken for one of Scratch's blocks. */
function readsAsBlock(name: string, { wordings }: Grammar): boolean {
  const words = name.split(' ');
  const withSlots = words.map((each) => (/[\d#]/.test(each) ? SLOT : fold(each))).join('');
  return wordings.has(words.map(fold).join('')) || wordings.has(withSlots);
}

export const commentLines = (text: string) =>
  text.split('\n').map((line) => `// ${escapeComment(line, false)}`.trimEnd());

export interface PrintOptions {
  /** Comments that belong to no block. They are written first. */
  comments?: readonly Pick<Comment, 'text' | 'box'>[];
  /** Whether a variable or list has this name. A block that shares one is then marked. */
  isName?: (name: string) => boolean;
}

/** Writes scripts as text, in English. `parseScripts` reads it back as the same scripts. */
export function printScripts(
  scripts: readonly Script[],
  { comments = [], isName = () => false }: PrintOptions = {},
): string {
  const printer = new Printer(scripts, isName);
  return [
    ...comments.map(({ text, box }) => [
      ...(box ? [placeNote('comment', box)] : []),
      ...commentLines(text),
    ]),
    ...scripts.map((script) => printer.lines(script)),
  ]
    .map((lines) => `${lines.join('\n')}\n`)
    .join('\n');
}
