// Finds the block that a statement or a pair of brackets spells.
import { BLOCKS } from '../blocks/dictionary.js';
import { clipped, type Problems } from '../problems.js';
import { guess, rightForm } from './advice.js';
import { bestWordings, isRival } from './choose.js';
import { unescape } from './escapes.js';
import { fold, quoted, SLOT, spokenWording, type Grammar, type Wording } from './grammar.js';
import type { Group, Line, Part } from './line.js';
import { isMark, MARKS, plainMark } from './marks.js';
import { say } from './messages.js';
import type { Block, Procedure, Value } from './model.js';
import {
  codeOf,
  definedParts,
  exactKey,
  inputCodes,
  isInputCode,
  pickCode,
  Procedures,
} from './procedures.js';
import { rewordingsOf } from './reworded.js';
import { isReporter, specOf } from './shapes.js';
import { settle, slotFor } from './slots.js';
import { isSpelled, spelledBlock } from './spelled.js';
import { bracketNumbers, nameOf, plainValue, positionOf, sourceOf, squareValue } from './values.js';

const NO_MARKS: readonly string[] = [];
const isWord = (part: Part) => part.kind === 'word';

export class Matcher {
  readonly procedures = new Procedures();
  /** The inputs of the definition being read, each with whether it is a boolean. */
  inputs = new Map<string, boolean>();
  /** Set to where the problems of the line being read should go. */
  problems: Problems;
  line!: Line;
  readonly #folded = new Map<string, string>();

  /** `isName` knows the declared variables and lists, whose names may hold brackets. */
  constructor(
    readonly grammar: Grammar,
    problems: Problems,
    readonly isName: (name: string) => boolean,
  ) {
    this.problems = problems;
  }

  readonly #fold = (word: string): string => {
    let folded = this.#folded.get(word);
    if (folded === undefined) this.#folded.set(word, (folded = fold(word)));
    return folded;
  };

  key(parts: Part[]): string {
    let key = '';
    for (const part of parts) key += part.kind === 'word' ? this.#fold(part.text) : SLOT;
    return key;
  }

  /** What a statement defines, if it is a definition. */
  definition(group: Group): Procedure | undefined {
    const parts = definedParts(group, this.grammar, this.#fold);
    if (!parts || group.marks?.includes('extension')) return undefined;
    const inputs = parts.flatMap((part) => {
      if (part.kind === 'word') return [];
      return part.kind === '[' ? unescape(part.raw) : nameOf(this.line, part.parts);
    });
    const warp = group.marks?.some((mark) => plainMark(mark) === 'warp');
    return { code: codeOf(parts), inputs, ...(warp && { warp }) };
  }

  statement(group: Group): Block {
    const marks = this.#marks(group);
    const procedure = this.definition(group);
    const block = procedure ? this.#define(group, procedure) : this.#block(group, marks);
    return this.#annotate(block, group, marks);
  }

  #define(group: Group, procedure: Procedure): Block {
    const kinds = inputCodes(procedure.code);
    const block = { ...this.#make('procedures_definition', group), procedure };
    if (group.parts.length === 1) {
      const [prefix, suffix] = this.grammar.spoken.define;
      const example = [...prefix, 'jump (height)', ...suffix].join(' ');
      this.problems.error(block, 'bad-definition', say('unnamedDefinition', { example }));
    } else if (kinds.length !== procedure.inputs!.length) {
      this.problems.error(block, 'bad-definition', say('reservedCodes'));
    }
    this.inputs = new Map(procedure.inputs!.map((name, index) => [name, kinds[index] === '%b']));
    return block;
  }

  #marks(group: Group): readonly string[] {
    const marks = group.marks?.map(plainMark) ?? NO_MARKS;
    for (const mark of marks) {
      if (isMark(mark)) continue;
      const advice = this.problems.didYouMean(mark, MARKS, say('changesNothing'));
      this.problems.warn(
        positionOf(this.line, group),
        'unknown-mark',
        say('unknownMark', { mark: clipped(mark), advice }),
      );
    }
    return marks;
  }

  #annotate(block: Block, { comment }: Group, marks: readonly string[]): Block {
    if (comment !== undefined) block.comment = comment;
    if (marks.includes('global')) block.global = true;
    if (marks.includes('stack') && BLOCKS.get(block.opcode)?.shape === 'cap')
      block.continues = true;
    return block;
  }

  #make(opcode: string, { start }: Group, args: Value[] = []): Block {
    return { kind: 'block', opcode, args, line: this.line.number, col: start + 1 };
  }

  #named(opcode: string, group: Group): Block {
    const value = nameOf(this.line, group.parts);
    return this.#make(opcode, group, [{ kind: 'choice', value, ...positionOf(this.line, group) }]);
  }

  #values(parts: Part[]): Value[] {
    const values: Value[] = [];
    for (const part of parts) if (part.kind !== 'word') values.push(this.#value(part));
    return values;
  }

  #value(part: Exclude<Part, { kind: 'word' }>): Value {
    if (part.kind === '[') return squareValue(this.line, part);
    const plain = plainValue(this.line, part);
    if (plain) return plain;
    const marks = this.#marks(part);
    const name = this.#name(part, marks);
    const only = part.parts.length === 1 ? part.parts[0]! : undefined;
    const value =
      name ?? (only && only.kind !== 'word' ? this.#value(only) : this.#block(part, marks));
    if (value.kind !== 'block') return value;
    if (!value.spelled && value.opcode !== 'unknown' && !isReporter(value)) {
      this.problems.error(value, 'wrong-slot', say('givesNoValue'));
    }
    return this.#annotate(value, part, marks);
  }

  /** A variable, list or input that is marked as one, or an input of the definition being read. */
  #name(group: Group, marks: readonly string[]): Block | undefined {
    const input = (boolean: boolean) =>
      this.#named(`argument_reporter_${boolean ? 'boolean' : 'string_number'}`, group);
    if (marks.includes('custom-arg')) return input(group.kind === '<');
    const words = group.parts.every(isWord);
    if (marks.includes('variables') || marks.includes('list')) {
      if (!words && this.grammar.wordings.has(this.key(group.parts))) return undefined;
      return this.#named(marks.includes('list') ? 'data_listcontents' : 'data_variable', group);
    }
    if (marks.includes('custom') && words) return input(group.kind === '<');
    if (this.inputs.size === 0 || !words || namesCategory(marks)) return undefined;
    const boolean = this.inputs.get(nameOf(this.line, group.parts));
    return boolean === undefined ? undefined : input(boolean);
  }

  #block(group: Group, marks: readonly string[]): Block {
    const { parts } = group;
    const isStatement = group.kind === 'statement';
    if (
      marks.includes('extension') &&
      isSpelled(parts) &&
      !this.grammar.wordings.has(this.key(parts))
    ) {
      const words = parts.filter(isWord).map((word) => word.text);
      return spelledBlock(
        words,
        this.#values(parts),
        marks,
        positionOf(this.line, group),
        this.problems,
      );
    }
    const only = parts[0];
    if (isStatement && parts.length === 1 && only?.kind !== 'word' && !marks.includes('custom')) {
      const value = this.#value(only!);
      if (value.kind === 'block') return value;
      // In Japanese, `stop` is its menu alone.
      const lone = value.kind === 'choice' && this.grammar.wordings.get(SLOT);
      if (lone) return this.#builtIn(group, parts, marks, lone)!;
      this.problems.error(value, 'loose-value', say('looseValue'));
      return this.#make('unknown', group);
    }
    const found =
      (this.grammar.bracketed.size > 0 && this.#known(group, this.#withParticles(parts), marks)) ||
      this.#known(group, parts, marks) ||
      this.#known(group, bracketNumbers(parts), marks);
    if (found) return found;
    if (isStatement && marks.includes('custom')) return this.#call(group, parts, marks);
    if (group.kind === '(' && this.#readsAsName(group)) {
      return { ...this.#named('data_variable', group), written: nameOf(this.line, parts) };
    }
    return (marks.length === 0 && this.#reworded(group)) || this.#unknown(group, marks);
  }

  /** A translated block in words that are nearly Scratch's. */
  #reworded(group: Group): Block | undefined {
    const { grammar, problems, procedures } = this;
    if (group.kind !== 'statement' || this.line.unclosed) return undefined;
    const wordings = rewordingsOf(group.parts, grammar, problems);
    // It may as well be a slip for one of the project's own.
    if (!wordings || problems.nearest(this.key(group.parts), procedures.loose.keys()))
      return undefined;
    const block = this.#builtIn(group, group.parts, NO_MARKS, wordings)!;
    const form = spokenWording(grammar, specOf(block)!).text.replaceAll('_', '()');
    problems.warn(block, 'reworded-block', say('readLoosely', { block: form }));
    return block;
  }

  #withParticles(parts: Part[]): Part[] {
    return parts.map((part) => {
      const text = part.kind === '(' ? sourceOf(this.line, part.parts) : '';
      return this.grammar.bracketed.has(text) ? { ...part, kind: 'word', text } : part;
    });
  }

  /** Words alone are a name, and so is `var(test)`. */
  #readsAsName({ parts }: Group): boolean {
    const glued = (part: Part, index: number) =>
      part.kind === '(' &&
      parts[index - 1]?.kind === 'word' &&
      parts[index - 1]!.end === part.start &&
      part.parts.every(isWord);
    return (
      parts.every((part, index) => isWord(part) || glued(part, index)) ||
      this.isName(nameOf(this.line, parts))
    );
  }

  /** A block of Scratch's, or one that the text defines. Scratch's own wording wins a tie. */
  #known(group: Group, parts: Part[], marks: readonly string[]): Block | undefined {
    const key = this.key(parts);
    const wordings = marks.includes('custom') ? undefined : this.grammar.wordings.get(key);
    const loose = group.kind === 'statement' ? this.procedures.loose.get(key) : undefined;
    if (loose && !(wordings && namesCategory(marks))) {
      const typed = exactKey(codeOf(parts));
      const exact = this.procedures.exact.get(typed);
      if (
        !wordings ||
        (exact && !wordings.some(({ spec }) => spec.text.replaceAll('_', SLOT) === typed))
      ) {
        return this.#call(
          group,
          parts,
          marks,
          marks.includes('missing') ? undefined : (exact ?? loose),
        );
      }
      if (exact) {
        this.problems.warn(
          positionOf(this.line, group),
          'ambiguous-name',
          say('builtInOrCustom', { category: wordings[0]!.spec.category }),
        );
      }
    }
    return wordings && this.#builtIn(group, parts, marks, wordings);
  }

  #builtIn(
    group: Group,
    parts: Part[],
    marks: readonly string[],
    wordings: Wording[],
  ): Block | undefined {
    const values = this.#values(parts);
    const { grammar, isName } = this;
    const around = { grammar, isName, inBrackets: group.kind !== 'statement' };
    const [{ spec, order }, rival] = bestWordings(wordings, values, marks, around) as [
      Wording,
      Wording?,
    ];
    const couldBeName = group.kind === '(' && group.parts.every(isWord) && !namesCategory(marks);
    if (couldBeName && (spec.shape !== 'reporter' || spec.hidden || values.length > 0)) {
      const isValue = spec.shape === 'reporter' || spec.shape === 'boolean';
      if (
        !isValue ||
        this.isName(nameOf(this.line, group.parts)) ||
        (spec.hidden && spec.shape === 'reporter')
      )
        return undefined;
    }
    const block = this.#make(spec.opcode, group, new Array<Value>(values.length));
    order.forEach(
      (slot, index) =>
        (block.args[slot] = settle(spec.slots[slot]!, values[index]!, this.problems)),
    );
    if (couldBeName && values.length === 0) block.written = nameOf(this.line, parts);
    if (isRival(rival)) {
      this.problems.warn(
        block,
        'ambiguous-name',
        say('readAs', {
          block: clipped(quoted(this.grammar, spec.opcode)),
          category: rival.spec[rival.spec.category === spec.category ? 'opcode' : 'category'],
          rival: clipped(quoted(this.grammar, rival.spec.opcode)),
        }),
      );
    }
    return block;
  }

  #call(group: Group, parts: Part[], marks: readonly string[], codes?: string[]): Block {
    const values = this.#values(parts);
    const marked = marks.find((mark) => mark.startsWith('%'))?.match(/%[snb]/g);
    const typed = codeOf(parts)
      .split(' ')
      .map((token) => (isInputCode(token) && marked?.shift()) || token)
      .join(' ');
    const code = codes ? pickCode(codes, values, marks) : typed;
    const kinds = inputCodes(code);
    const args = values.map((value, index) => settle(slotFor(kinds[index]!), value, this.problems));
    const missing = marks.includes('missing') && kinds.length === values.length;
    return {
      ...this.#make('procedures_call', group, args),
      procedure: { code, ...(missing && { missing }) },
    };
  }

  #unknown(group: Group, marks: readonly string[]): Block {
    const { line, procedures } = this;
    const isDrawing = marks.some((mark) => mark !== '+' && mark !== '-');
    // After a bracket that was left open, the bracket is the thing to mend, unless it is a sign.
    const open = line.unclosed;
    const isSign = open && open === group.parts.at(-1) && /^<\s/.test(line.text.slice(open.start));
    const form =
      isDrawing || (open && !isSign) ? undefined : rightForm(line, group, procedures, this);
    // What the brackets hold is not read while they are in the wrong places.
    const block = this.#make('unknown', group, form ? [] : this.#values(group.parts));
    const outline = group.parts.map((part) => (part.kind === 'word' ? part.text : '()')).join(' ');
    if (isDrawing) return { ...block, written: outline };
    if (open && !form) return block;
    line.unclosed = undefined;
    const written = form ? sourceOf(line, group.parts) : outline;
    const { message: advice, hasBranches } = form ?? guess(line, group, procedures, this);
    this.problems.error(
      block,
      'unknown-block',
      say('unknownBlock', { block: clipped(written), advice }),
    );
    // A misspelt C block still takes its `end`, so that one slip gives one message.
    if (hasBranches) block.branches = [[]];
    return block;
  }
}

const CATEGORY_MARKS = new Set<string>(
  [...BLOCKS.values()].flatMap((spec) => [spec.category, spec.opcode]),
);
const namesCategory = (marks: readonly string[]) => marks.some((mark) => CATEGORY_MARKS.has(mark));
