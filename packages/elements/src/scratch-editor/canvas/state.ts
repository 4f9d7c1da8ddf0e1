// Scratch blocks in Blockly's own serial form, for the canvas and the palette.
import { costumeNames, inputCodes, isCap, wordOf } from '#sb3/editing';
import type * as Blockly from 'blockly/core';
import type { Block } from 'blockwright/sb3';
import type { CanvasContext } from './context.js';
import { valueForChoice } from './fields.js';
import {
  branchName,
  choosesDatum,
  PREFIX,
  PROTOTYPE,
  shadowType,
  slotsOf,
  SPELLED,
  VALUE,
  type Filled,
  type Shape,
} from './shape.js';

export type State = Blockly.serialization.blocks.State;

/** What a slot shows once the block that covers it is dragged out. */
function underneath(slot: Filled, { target, editor, words }: CanvasContext): string {
  if (slot.kind === 'literal') return wordOf(words.grammar, slot.sample);
  const { names, options, sample = '' } = slot.menu;
  if (names === 'costume') return costumeNames(target)[0]!;
  if (names === 'backdrop') return costumeNames(editor.project.outline.targets[0]!)[0]!;
  if (names === 'sound') return target.sounds[0]?.name ?? '';
  return options[0]?.[1] ?? wordOf(words.grammar, sample);
}

function shapeOf(block: Block, isValue: boolean, isFollowed: boolean): Shape {
  const { opcode, args, branches, spelled, procedure, global, continues, comment, commentBox } =
    block;
  const exact = args.flatMap((each) => (each.kind === 'choice' && each.exact ? each.value : []));
  return {
    procedure,
    global,
    continues,
    comment,
    commentBox,
    spelled: spelled && {
      ...spelled,
      opcode,
      isValue,
      fields: args.map(({ kind }) => kind === 'choice'),
      branches: branches?.length ?? 0,
    },
    ...(isFollowed && isCap(block) && { followed: true }),
    ...(exact.length > 0 && { exact }),
  };
}

function prototypeOf(procedure: NonNullable<Block['procedure']>): State {
  const inputs = inputCodes(procedure.code).map((code, index) => {
    const type = `${PREFIX}argument_reporter_${code === '%b' ? 'boolean' : 'string_number'}`;
    const shadow = { type, extraState: {}, fields: { [VALUE]: procedure.inputs![index] } };
    return [`@${index}`, { shadow }];
  });
  return { type: PROTOTYPE, extraState: { procedure }, inputs: Object.fromEntries(inputs) };
}

/** Another extension's menu, which a reporter can cover as it does Scratch's own. */
const isMenu = ({ spelled, args, comment }: Block) =>
  spelled?.shadow && comment === undefined && args.every(({ kind }) => kind === 'choice');

function blockState(block: Block, canvas: CanvasContext, isValue: boolean, next?: State): State {
  const shape = shapeOf(block, isValue, next !== undefined);
  const fields: NonNullable<State['fields']> = {};
  const inputs: NonNullable<State['inputs']> = {};
  slotsOf(block.opcode, shape).forEach((slot, index) => {
    const value = block.args[index]!;
    const text = value.kind === 'block' ? undefined : value.value;
    if (slot.kind === 'field') {
      fields[slot.name] = valueForChoice(text!, block.global && choosesDatum(block.opcode, slot));
      return;
    }
    const inner = value.kind === 'block' ? blockState(value, canvas, true) : undefined;
    if (slot.kind === 'boolean') inputs[slot.name] = { block: inner };
    else if (value.kind === 'block' && isMenu(value)) inputs[slot.name] = { shadow: inner };
    else {
      const type = shadowType(block.opcode, slot);
      const shadow = { type, fields: { [VALUE]: text ?? underneath(slot, canvas) } };
      inputs[slot.name] = { shadow, block: inner };
    }
  });
  block.branches?.forEach((branch, index) => {
    if (branch.length > 0) inputs[branchName(index)] = { block: stateOf(branch, canvas) };
  });
  if (block.procedure?.inputs) inputs['@prototype'] = { shadow: prototypeOf(block.procedure) };
  const type = block.spelled ? SPELLED : PREFIX + block.opcode;
  return { type, extraState: shape, fields, inputs, ...(next && { next: { block: next } }) };
}

/** A stack of at least one block. */
export const stateOf = (blocks: readonly Block[], canvas: CanvasContext): State =>
  blocks.reduceRight<State | undefined>(
    (next, block) => blockState(block, canvas, false, next),
    undefined,
  )!;
