// The names that one target's scripts can use, and how its blocks are written among them.
import { MessageError } from '#base';
import type { CostumeJson, SoundJson } from '../archive/project-json.js';
import { READY_MADE } from '../assets/drawings.js';
import type { Files } from '../compile/folder.js';
import { menuAt, namesAt } from '../compile/menus.js';
import { findDatum, Messages, newTarget, type Project, type Target } from '../compile/project.js';
import { namesOffered, storedFor } from '../compile/resolve.js';
import { MANIFEST_FILE } from '../manifest/model.js';
import { ENGLISH, labelOf, type Grammar } from '../text/grammar.js';
import { soundGrammar } from '../text/language.js';
import type { Block, Choice, Script, Value } from '../text/model.js';
import { Printer } from '../text/print.js';
import { say } from './messages.js';
import { isSameTarget, outlineOf, type Outline, type TargetOutline } from './outline.js';

export const DATA_KEYS = { variable: 'variables', list: 'lists' } as const;

/** The names of a target's costumes, counting the ready-made one that it wears for want of any. */
export const costumeNames = ({ costumes, isStage }: TargetOutline) =>
  costumes.length > 0
    ? costumes.map(({ name }) => name)
    : [READY_MADE[isStage ? 'backdrop' : 'costume'].name];

/** With names alone, which is all that resolving reads. */
function targetOf(outline: TargetOutline): Target {
  const target = newTarget(outline.name, outline.isStage);
  for (const kind of ['variable', 'list'] as const) {
    for (const name of outline[DATA_KEYS[kind]])
      target[kind].set(name, { id: name, kind, name, value: 0, owner: target, locate: () => ({}) });
  }
  target.costumes = costumeNames(outline).map((name) => ({ name }) as CostumeJson);
  target.sounds = outline.sounds.map(({ name }) => ({ name }) as SoundJson);
  return target;
}

export function soundOutline(files: Files): Outline {
  const outline = outlineOf(files);
  if (!outline) throw new MessageError(say('mendFirst', { file: MANIFEST_FILE }));
  return outline;
}

/** The same target, as an outline has it. */
export const sameTarget = ({ targets }: Outline, target: TargetOutline) =>
  targets.find((each) => isSameTarget(each, target));

export class Scope {
  readonly project: Project;
  readonly target: Target;
  readonly grammar: Grammar;

  constructor(outline: Outline, owner: TargetOutline) {
    const targets = outline.targets.map(targetOf);
    this.project = {
      stage: targets[0]!,
      sprites: new Map(targets.slice(1).map((each) => [each.name, each])),
      targets,
      messages: new Messages(),
      data: new Map(),
      detached: new Map(),
    };
    this.target = owner.isStage ? targets[0]! : this.project.sprites.get(owner.name)!;
    this.grammar = soundGrammar(outline.language ?? 'en');
  }

  readonly isName = (name: string): boolean =>
    (['variable', 'list'] as const).some((kind) =>
      findDatum(this.project, this.target, kind, name),
    );

  /** Whether it names a global that the sprite's own variable or list hides. */
  #isGlobal(block: Block): boolean {
    const isHidden = (value: Value, index: number) => {
      const kind = namesAt(block, index);
      if (value.kind !== 'choice' || (kind !== 'variable' && kind !== 'list')) return false;
      return [this.target, this.project.stage].every((each) => each[kind].has(value.value));
    };
    return Boolean(block.global) && !this.target.isStage && block.args.some(isHidden);
  }

  /** The same for two stacks just when they mean the same, however they were written. */
  keyOf(blocks: readonly Block[]): string {
    const essence = (value: Value): unknown => {
      if (value.kind !== 'block') return value.kind[0] + value.value;
      const { opcode, args, branches, comment, commentBox: box, procedure, spelled } = value;
      const rest = [
        branches?.map((branch) => branch.map(essence)),
        comment !== undefined && [comment, box?.x, box?.y, box?.width, box?.height, !!box?.folded],
        procedure && [procedure.code, procedure.inputs, !!procedure.warp],
        spelled && [spelled.names, !!spelled.hat, !!spelled.shadow, spelled.mutation],
        this.#isGlobal(value),
        value.continues,
      ];
      return [opcode, args.map(essence), rest.some(Boolean) ? rest.map((each) => each || 0) : 0];
    };
    return JSON.stringify(blocks.map(essence));
  }

  /** Gives what writes a stack as lines, in a text that has these scripts. */
  writer(scripts: readonly Script[], inEnglish = false): (blocks: Block[]) => string[] {
    const grammar = inEnglish ? { ...this.grammar, spoken: ENGLISH.spoken } : this.grammar;
    const printer = new Printer(scripts, this.isName, grammar);
    const heads = scripts.map(({ blocks }) => blocks[0]?.procedure);
    const defined = new Set(heads.map((head) => head?.inputs && head.code));
    const written = (block: Block): Block => ({
      ...block,
      global: this.#isGlobal(block),
      procedure: block.procedure && {
        ...block.procedure,
        missing: !defined.has(block.procedure.code),
      },
      args: block.args.map((value, index) => {
        if (value.kind === 'block') return written(value);
        return value.kind === 'choice' ? this.#label(block, index, value, grammar) : value;
      }),
      branches: block.branches?.map((branch) => branch.map(written)),
    });
    return (blocks) => printer.lines({ blocks: blocks.map(written) });
  }

  /** The label for a stored value. A value that no label would give back is written exactly. */
  #label(block: Block, index: number, choice: Choice, grammar: Grammar): Choice {
    const menu = menuAt(block, index);
    const isName = /^(variable|list|message)$/.test(menu?.names ?? '');
    if (!menu || isName || block.opcode.startsWith('argument_')) return choice;
    const names = namesOffered(this.project, this.target, block, menu);
    const label = menu.options.find(([, value]) => value === choice.value)?.[0] ?? choice.value;
    const value = [labelOf(grammar, menu, choice.value) ?? label, label].find(
      (each) => storedFor(this.project, menu, names, each, grammar) === choice.value,
    );
    return value ? { ...choice, value, exact: false } : { ...choice, exact: true };
  }
}
