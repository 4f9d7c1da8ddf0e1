// The blocks that one target is offered, for both palettes and for completion.
import {
  BLOCKS,
  isInputCode,
  valueAt,
  walk,
  type BlockSpec,
  type Category,
  type Definition,
  type Outline,
  type Slot,
  type TargetOutline,
} from '#sb3/editing';
import type { Block, Script, Value } from 'blockwright/sb3';
import { choicesFor, dataFor, namesFor } from './choices.js';

export interface Stock {
  outline: Outline;
  target: TargetOutline;
  definitions: readonly Definition[];
  messages: readonly string[];
  /** Translates a sample text, such as “Hello!”. */
  word?(english: string): string;
}

/** These run on the stage, but Scratch does not offer them there. */
const NOT_FOR_STAGE = /^(looks_.*costume.*|looks_size|event_whenthisspriteclicked)$/;

/** These come with a custom block when it is made. */
const IN_DEFINITION = /^(procedures_definition|argument_.*)$/;

export const AT = { line: 1, col: 1 };
export const choice = (value: string): Value => ({ kind: 'choice', value, ...AT });
export const literal = (value: string): Value => ({ kind: 'literal', value, ...AT });

/** An empty toolbox allows all. What a learner has made can always be used. */
export const isAllowed = (toolbox: readonly string[], opcode: string) =>
  toolbox.length === 0 ||
  toolbox.includes(opcode) ||
  /^(data_variable|data_listcontents|argument_.*)$/.test(opcode) ||
  (opcode === 'procedures_call' && toolbox.includes('procedures_definition'));

export function messagesOf(scripts: readonly Script[]): string[] {
  const found = new Set<string>();
  for (const { blocks } of scripts) {
    walk(blocks, (block) => {
      const name = block.opcode.includes('broadcast') && valueAt(block, 0);
      if (name) found.add(name);
    });
  }
  return [...found];
}

/** It is undefined for a variable or a list where there is none. */
function valueFor(
  slot: Slot,
  { outline, target, messages, word = String }: Stock,
): Value | undefined {
  if (slot.kind === 'boolean') return literal('');
  if (slot.kind === 'literal') return literal(word(slot.sample));
  const { names, sample } = slot.menu;
  if (!names || names === 'sprite')
    return choice(choicesFor(outline, target, slot.menu)[0]?.value ?? slot.menu.options[0]![1]);
  const first = names === 'property' ? undefined : namesFor(outline, target, names, messages)[0];
  if (!first && (names === 'variable' || names === 'list')) return undefined;
  return choice(first?.value ?? word(sample!));
}

/** A lone name comes once for each variable or list, and a call once for each custom block. */
function blocksFor(
  { opcode, slots, text, spriteOnly, branches }: BlockSpec,
  stock: Stock,
): Block[] {
  const { outline, target, definitions } = stock;
  const base = { kind: 'block', opcode, ...AT } as const;
  if (
    target.isStage ? spriteOnly || NOT_FOR_STAGE.test(opcode) : opcode === 'event_whenstageclicked'
  )
    return [];
  if (opcode === 'procedures_call') {
    return [...new Set(definitions.map(({ code }) => code))].sort().map((code) => ({
      ...base,
      procedure: { code },
      args: code.split(' ').flatMap((word) => (isInputCode(word) ? literal('') : [])),
    }));
  }
  if (text === '_') {
    const all = dataFor(outline, target, opcode === 'data_variable' ? 'variable' : 'list');
    return all.map(({ value, ...mark }) => ({ ...base, ...mark, args: [choice(value)] }));
  }
  const args = slots.map((slot) => valueFor(slot, stock));
  const stacks = branches && { branches: Array.from({ length: branches }, () => []) };
  return args.every((each) => each !== undefined) ? [{ ...base, args, ...stacks }] : [];
}

/** A category's blocks in their groups, as a sheet has blocks, with the project's own names. */
export function samplesFor(category: Category, stock: Stock, toolbox: readonly string[] = []) {
  const groups: Block[][] = [[]];
  for (const spec of BLOCKS.values()) {
    if (spec.category !== category || spec.hidden || IN_DEFINITION.test(spec.opcode)) continue;
    if (spec.apart) groups.push([]);
    if (isAllowed(toolbox, spec.opcode)) groups.at(-1)!.push(...blocksFor(spec, stock));
  }
  return groups.filter((group) => group.length > 0);
}
