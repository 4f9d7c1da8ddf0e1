import { own } from '#base';
import { bodyNames, CATALOGUE, defaultFields, type BlockType } from './blocks/catalogue.js';
import type { Block, Output, Parameter, Project, Stack } from './model.js';
import { walk, withIds } from './tree.js';

/** What can go in a socket: a block, or a text, number or boolean that stands for one. */
export type Operand = Block | string | number | boolean;

/** A block's fields, sockets and bodies by name, and its `items`, `parameters` and `outputs`. */
export type Parts = Record<
  string,
  Operand | readonly (Operand | null)[] | readonly (Parameter | Output)[] | undefined
>;

export function toBlock(operand: Operand): Block {
  if (typeof operand === 'object') return operand;
  if (typeof operand === 'boolean') return block('boolean', { value: operand ? 'True' : 'False' });
  return block(typeof operand === 'number' ? 'number' : 'text', { value: String(operand) });
}

/**
 * Makes a block. It has no id until it is put in a project.
 *
 * @example
 * block('arithmetic', { a: block('variable', { variable: 'age' }), op: '+', b: 1 });
 */
export function block(type: BlockType, parts: Parts = {}): Block {
  const spec = own(CATALOGUE, type);
  if (!spec) throw new TypeError(`There is no block of type "${type}".`);
  const fields = defaultFields(spec);
  const inputs: Record<string, Block> = {};
  const bodies: Record<string, readonly Block[]> = {};
  const lists: Record<string, unknown> = spec.items
    ? { items: spec.items.kind === 'branches' ? [null] : [] }
    : {};
  for (const [name, part] of Object.entries(parts)) {
    if (part === undefined) continue;
    const field = own(spec.fields, name);
    if (field?.options && !Object.hasOwn(field.options, String(part))) {
      throw new TypeError(`The "${name}" of a "${type}" block cannot be "${String(part)}".`);
    }
    if (field) fields[name] = String(part);
    else if (own(spec.inputs, name)) inputs[name] = toBlock(part as Operand);
    else if (name === 'items' && spec.items) {
      lists.items = (part as Operand[]).map((item) => (item === null ? null : toBlock(item)));
    } else if (spec.declares?.some((list) => list === name)) lists[name] = part;
    else bodies[name] = part as Block[];
  }
  const made: Block = {
    id: '',
    type,
    ...(spec.fields && { fields }),
    ...(spec.inputs && { inputs }),
    ...lists,
    ...(Object.keys(bodies).length > 0 && { bodies }),
  };
  if (spec.items?.kind === 'pairs' && made.items!.length % 2) {
    throw new TypeError(`The items of a "${type}" block are keys and values in pairs.`);
  }
  const stray = Object.keys(bodies).find((name) => !bodyNames(made).includes(name));
  if (stray) throw new TypeError(`A "${type}" block has no part named "${stray}".`);
  return made;
}

export const variable = (name: string) => block('variable', { variable: name });

/** A generous guess at a stack's height on the canvas, for laying out without a browser. */
export function roughHeight(blocks: readonly Block[]): number {
  let rows = 0;
  walk(blocks, (block) => {
    const { shape, declares = [] } = own(CATALOGUE, block.type) ?? {};
    const declared = (block.parameters?.length ?? 0) + (block.outputs?.length ?? 0);
    if (shape === 'value') rows += block.items?.length ? 0.2 * block.items.length : 0.08;
    else rows += 1 + bodyNames(block).length * 0.7 + declared + declares.length;
    if (shape === 'definition') rows += 2;
  });
  return Math.ceil(rows * 5) * 10;
}

/**
 * Makes a project with these definitions one under another.
 *
 * @example
 * createProject('hello', [
 *   block('tool', {
 *     name: 'hello',
 *     outputs: [{ name: 'greeting', type: 'text' }],
 *     body: [block('return', { items: ['Hello!'] })],
 *   }),
 * ]);
 */
export function createProject(name = 'my-server', definitions: readonly Block[] = []): Project {
  let bottom = 0;
  const stacks = definitions.map((definition): Stack => {
    const y = bottom + 30;
    bottom = y + roughHeight([definition]);
    return { x: 30, y, blocks: [definition] };
  });
  return withIds({ name, stacks, notes: [], tests: [] });
}
