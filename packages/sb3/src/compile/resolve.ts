// Checks every name in a target's scripts, and turns each choice into the value that is stored.
import { sentences } from '#base';
import { BLOCKS } from '../blocks/dictionary.js';
import type { Menu } from '../blocks/spec.js';
import { SOURCE_LIMITS } from '../limits.js';
import { chooseFrom, clipped, type Problems } from '../problems.js';
import { forName } from '../text/advice.js';
import { ENGLISH, keywordsOf, labelOf, spokenWording, type Grammar } from '../text/grammar.js';
import { valueAt, walk, type Block, type Choice, type Position } from '../text/model.js';
import { optionFor } from '../text/options.js';
import { isCap, specOf } from '../text/shapes.js';
import { choiceValue, menuAt, namesAt } from './menus.js';
import { say } from './messages.js';
import { asDeclared, findDatum, type DataKind, type Project, type Target } from './project.js';

/** Blocks that are written as a name is, and so can be misspelt as one. */
const bareBlocks = (grammar: Grammar) =>
  [...BLOCKS.values()]
    .filter(({ shape, slots, hidden }) => shape === 'reporter' && slots.length === 0 && !hidden)
    .map((spec) => spokenWording(grammar, spec).text);

const MISSING = {
  variable: { unknown: 'noVariableHere', add: 'addVariable', isOther: 'isList' },
  list: { unknown: 'noListHere', add: 'addList', isOther: 'isVariable' },
} as const;

/** The project's own names that a menu offers. Undefined if they are only known as it runs. */
export function namesOffered(
  { stage, sprites }: Project,
  target: Target,
  block: Block,
  { names }: Menu,
): { has(name: string): boolean; keys(): Iterable<string> } | undefined {
  if (names === 'sprite') return sprites;
  if (names === 'property') {
    const object = valueAt(block, 1);
    return object === undefined
      ? undefined
      : (object === '_stage_' ? stage : sprites.get(object))?.variable;
  }
  const assets =
    names === 'sound' ? target.sounds : (names === 'backdrop' ? stage : target).costumes;
  return new Set(assets.map(({ name }) => name));
}

/** The value to store for what is written in a menu that offers these names, if it has such a choice. */
export function storedFor(
  { targets }: Project,
  menu: Menu,
  names: ReturnType<typeof namesOffered>,
  written: string,
  grammar: Grammar,
): string | undefined {
  if (names) return choiceValue(menu, written, (name) => names.has(name), grammar);
  // It may be any sprite's variable, and so a variable's name is never taken for a translation.
  const isVariable = targets.some(({ variable }) => variable.has(written));
  return optionFor(menu, written, isVariable ? ENGLISH : grammar) ?? written;
}

export class Resolver {
  /** The inputs of the definition that is being resolved. */
  #inputs: string[] = [];

  constructor(
    readonly project: Project,
    readonly target: Target,
    readonly grammar: Grammar,
    readonly problems: Problems,
  ) {}

  scripts(): void {
    this.names();
    // Scripts that this adds are reached by the same loop.
    for (const { blocks } of this.target.scripts) this.#detach(blocks);
  }

  /** Leaves the scripts in the shape that they were written in. */
  names(): void {
    const { scripts, comments, definitions } = this.target;
    for (const script of scripts) {
      const { code, inputs } = script.blocks[0]!.procedure ?? {};
      if (inputs && !definitions.has(code!)) definitions.set(code!, script);
    }
    for (const { blocks } of scripts) {
      this.#inputs = blocks[0]!.procedure?.inputs ?? [];
      walk(blocks, (block) => this.block(block));
    }
    for (const comment of comments) this.#comment(comment.text, comment);
  }

  block(block: Block): void {
    if (block.comment) this.#comment(block.comment, block);
    if (block.opcode === 'unknown' && !block.spelled) {
      if (block.written !== undefined) {
        this.problems.error(
          block,
          'unknown-block',
          say('onlyDrawn', { block: clipped(block.written) }),
        );
      }
      return;
    }
    if (block.written !== undefined) this.#bareName(block, block.written);
    if (block.procedure) this.#procedure(block);
    // Backwards, because what `of` offers first depends on the sprite that it names second.
    for (let index = block.args.length - 1; index >= 0; index--) {
      const value = block.args[index]!;
      if (value.kind !== 'choice' || block.opcode.startsWith('argument_')) continue;
      const [menu, kind] = [menuAt(block, index), namesAt(block, index)];
      if (kind === 'variable' || kind === 'list') this.#datum(block, value, kind);
      else if (kind === 'message') this.project.messages.use(value.value);
      else if (menu && !value.exact) this.#choice(block, value, menu);
    }
  }

  /** Scratch cannot open a script with blocks joined below a cap, so they get a script of their own. */
  #detach(blocks: Block[]): void {
    for (let index = blocks.length - 1; index >= 0; index--) {
      const block = blocks[index]!;
      if (index + 1 < blocks.length && isCap(block) && !block.continues) {
        const rest = blocks.splice(index + 1);
        this.project.detached.set(rest[0]!, block);
        this.target.scripts.push({ blocks: rest });
      }
    }
    for (const { branches = [] } of blocks) for (const branch of branches) this.#detach(branch);
  }

  #comment(text: string, at: Position): void {
    if (text.length <= SOURCE_LIMITS.commentLength) return;
    this.problems.error(
      at,
      'too-large',
      say('commentTooLong', { limit: SOURCE_LIMITS.commentLength }),
    );
  }

  /** `(name)` is a variable, or else a list. Where it is also a block's exact wording, it is the block. */
  #bareName(block: Block, name: string): void {
    const { project, target } = this;
    const datum =
      findDatum(project, target, 'variable', name) ?? findDatum(project, target, 'list', name);
    if (!datum) return;
    const spec = specOf(block)!;
    if (spec.text === name) {
      const key = datum.kind === 'list' ? 'ambiguousList' : 'ambiguousVariable';
      return this.problems.warn(
        block,
        'ambiguous-name',
        say(key, { name, category: spec.category }),
      );
    }
    block.opcode = datum.kind === 'list' ? 'data_listcontents' : 'data_variable';
    block.args = [{ kind: 'choice', value: name, line: block.line, col: block.col }];
  }

  #procedure(block: Block): void {
    const { code, inputs, missing } = block.procedure!;
    const { definitions } = this.target;
    if (inputs || missing || definitions.has(code)) return;
    const shown = (each: string) => each.replace(/%[snb]/g, '()');
    const nearest = this.problems.nearest(code, definitions.keys());
    const advice = nearest
      ? say('didYouMeanBlock', { block: clipped(shown(nearest)) })
      : say('addDefinition', keywordsOf(this.grammar));
    this.problems.error(
      block,
      'unknown-block',
      say('undefinedBlock', { block: clipped(shown(code)), advice }),
    );
  }

  #datum(block: Block, choice: Choice, kind: DataKind): void {
    const { project, problems } = this;
    const target = block.global ? project.stage : this.target;
    const name = choice.value;
    const datum = findDatum(project, target, kind, name);
    if (datum) {
      choice.value = datum.name;
      return void project.data.set(choice, datum);
    }
    const other = kind === 'list' ? 'variable' : 'list';
    const visible = function* (inputs: string[]) {
      for (const names of [inputs, target[kind].keys(), project.stage[kind].keys()]) yield* names;
    };
    const owner = project.targets.find((each) => each[kind].has(name));
    const keys = MISSING[kind];
    let advice = sentences(
      say(keys.add),
      block.written === undefined ? undefined : say('textOrMenu', { name }),
    );
    if (findDatum(project, target, other, name)) advice = say(keys.isOther);
    else if (owner) advice = say('belongsTo', { owner: clipped(owner.name) });
    else if (block.written === undefined) advice = problems.didYouMean(name, visible([]), advice);
    else {
      const isName = (each: string) =>
        this.#inputs.includes(each) ||
        !!(findDatum(project, target, kind, each) ?? findDatum(project, target, other, each));
      advice = forName(name, { grammar: this.grammar, problems, isName }, () =>
        problems.didYouMean(name, visible([...this.#inputs, ...bareBlocks(this.grammar)]), advice),
      );
    }
    problems.error(choice, `unknown-${kind}`, say(keys.unknown, { name: clipped(name), advice }));
  }

  #choice(block: Block, choice: Choice, menu: Menu): void {
    const names = namesOffered(this.project, this.target, block, menu);
    const written = asDeclared(choice.value, names?.keys() ?? []);
    const value = storedFor(this.project, menu, names, written, this.grammar);
    if (value !== undefined) return void (choice.value = value);
    const labels = menu.options.map(([, each]) => labelOf(this.grammar, menu, each)!);
    const offered = [...labels, ...names!.keys()];
    const advice = this.problems.didYouMean(written, offered, chooseFrom(offered, 12));
    if (written === '')
      this.problems.error(choice, 'unknown-choice', say('nothingChosen', { advice }));
    else if (menu.names === 'sprite')
      this.problems.error(
        choice,
        'unknown-sprite',
        say('unknownSprite', { name: clipped(written), advice }),
      );
    else
      this.problems.error(
        choice,
        'unknown-choice',
        say('unknownChoice', { name: clipped(written), advice }),
      );
  }
}
