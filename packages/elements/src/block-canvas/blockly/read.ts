/* Reads what is on a workspace back into the project's terms. */
import { bodyNames, specOf } from '#program';
import * as Blockly from 'blockly/core';
import type { Block, Parameter, Project } from 'blockwright/program';
import { mirror } from '../../shared/blockly/mirror.js';
import type { ShapedBlock } from './blocks.js';
import { TextField } from './fields.js';
import { bodyName, itemName, partName, PREFIX, socketName, type Declared } from './shape.js';
import { readType } from './types.js';

type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

function valueOf(source: Blockly.Block, name: string): string {
  const field = source.getField(name);
  return field instanceof TextField ? field.settledValue : (field?.getValue() ?? '');
}

function readDeclared(source: ShapedBlock, list: Declared): Parameter[] {
  return source.shape![list]!.map((_, index) => {
    const part = (name: string) => valueOf(source, partName(list, index, name));
    if (source.type === `${PREFIX}enum`)
      return { name: part('name'), type: 'any', default: part('default') };
    return {
      name: part('name'),
      ...readType(part)!,
      ...(part('description') && { description: part('description') }),
      ...(part('need') === 'optional' && { default: part('default') }),
      ...(part('need') === 'computed' && { factory: part('factory') }),
    };
  });
}

/** All that is typed or chosen on a block itself. */
export function readFields(source: ShapedBlock): Pick<Block, 'fields' | Declared> {
  const spec = specOf({ type: source.type.slice(PREFIX.length) });
  const read: Mutable<Pick<Block, 'fields' | Declared>> = {};
  if (spec?.fields) {
    const names = Object.keys(spec.fields);
    read.fields = Object.fromEntries(names.map((name) => [name, valueOf(source, name)]));
  }
  for (const list of spec?.declares ?? []) read[list] = readDeclared(source, list);
  return read;
}

function readBlock(source: ShapedBlock): Block {
  const { unknown, items, hasElse } = source.shape!;
  const { inputs: oddInputs, bodies: oddBodies, ...kept } = unknown ?? {};
  const block: Mutable<Block> = { id: source.id, type: source.type.slice(PREFIX.length), ...kept };
  const spec = specOf(block);
  const held = (name: string) => readRun(source.getInputTargetBlock(name));

  Object.assign(block, readFields(source));
  const sockets = oddInputs ?? Object.keys(spec?.inputs ?? {});
  if (sockets.length > 0) {
    block.inputs = Object.fromEntries(
      sockets.flatMap((name) => held(socketName(name)).map((child) => [name, child])),
    );
  }
  if (items !== undefined) {
    block.items = Array.from({ length: items }, (_, index) => held(itemName(index))[0] ?? null);
  }
  const bodies = oddBodies ?? bodyNames(hasElse ? { ...block, bodies: { else: [] } } : block);
  if (bodies.length > 0) {
    block.bodies = Object.fromEntries(bodies.map((name) => [name, held(bodyName(name))]));
  }

  const comment = source.getCommentText();
  if (comment !== null) block.comment = comment;
  if (source.hasDisabledReason(Blockly.constants.MANUALLY_DISABLED)) block.disabled = true;
  if (source.isCollapsed()) block.collapsed = true;
  return block;
}

function readRun(first: Blockly.Block | null): Block[] {
  const blocks: Block[] = [];
  for (let source = first; source; source = source.getNextBlock()) {
    const shaped = source as ShapedBlock;
    if (!source.isInsertionMarker()) blocks.push(...(shaped.shape!.held ?? [readBlock(shaped)]));
  }
  return blocks;
}

/** Stacks keep the order that they have in `earlier`, which is the order of the Python. */
export function readWorkspace(
  workspace: Blockly.WorkspaceSvg,
  earlier: Project,
): Pick<Project, 'stacks' | 'notes'> {
  const placeOf = ({ x, y }: Blockly.utils.Coordinate) => ({
    x: mirror(workspace, Math.round(x)) || 0,
    y: Math.round(y) || 0,
  });
  const order = new Map(earlier.stacks.map(({ blocks }, index) => [blocks[0]?.id, index]));
  const rank = ({ id }: Blockly.Block) => order.get(id) ?? order.size;
  return {
    stacks: workspace
      .getTopBlocks(false)
      .sort((a, b) => rank(a) - rank(b))
      .map((head) => ({ ...placeOf(head.getRelativeToSurfaceXY()), blocks: readRun(head) }))
      .filter(({ blocks }) => blocks.length > 0),
    notes: workspace.getTopComments(false).map((comment) => ({
      text: comment.getText(),
      ...placeOf(comment.getRelativeToSurfaceXY()),
      width: Math.round(comment.getSize().width),
      height: Math.round(comment.getSize().height),
    })),
  };
}
