/* How a block of the project maps onto a Blockly block: its type, shape, fields and sockets. */
import { own } from '#base';
import { outputsOf, parametersOf, specOf, toBlock, type Socket } from '#program';
import type { Block, Parameter } from 'blockwright/program';
import { menusOf, menuValueOf, writeChoices, type TypeMenu } from './types.js';

export const PREFIX = 'bw_';
export const UNKNOWN = `${PREFIX}unknown`;

export type Declared = 'parameters' | 'outputs';

interface DeclaredShape {
  menus: (Omit<TypeMenu, 'declared'> & { choice: boolean; limits?: number })[];
  optional: boolean;
  computed?: boolean;
}

/** What decides which rows, fields and sockets a block has, beyond its type. */
export interface Shape {
  items?: number;
  hasElse?: boolean;
  /** A final block that a file has put others after. */
  followed?: boolean;
  parameters?: DeclaredShape[];
  outputs?: DeclaredShape[];
  /** On a stand-in: the blocks that are not drawn. */
  held?: readonly Block[];
  unknown?: Pick<Block, 'type' | 'fields' | 'parameters' | 'outputs' | 'isValue' | 'extra'> & {
    inputs: string[];
    bodies: string[];
  };
}

/** Where a block is, which gives calls and “return” the names of their sockets. */
export interface Surroundings {
  functions: ReadonlyMap<string, Block>;
  definition?: Block;
  followed?: boolean;
}

/* Blockly has one set of names for a block's inputs, and one for its fields. */
export const socketName = (name: string) => `socket:${name}`;
export const itemName = (index: number) => `item:${index}`;
export const bodyName = (name: string) => `body:${name}`;
export const captionName = (index: number) => `caption:${index}`;
export const partName = (list: Declared, index: number, part: string) => `${list}:${index}:${part}`;

export const typeOf = (block: Block) =>
  specOf(block) || 'held' in block ? PREFIX + block.type : UNKNOWN;

export function shapeOf(block: Block, { followed }: Surroundings): Shape {
  if ('held' in block) return block as Shape;
  const spec = specOf(block);
  if (!spec) {
    const { type, fields, parameters, outputs, isValue, extra, items, inputs, bodies } = block;
    const names = { inputs: Object.keys(inputs ?? {}), bodies: Object.keys(bodies ?? {}) };
    return {
      items: items?.length,
      unknown: { type, fields, parameters, outputs, isValue, extra, ...names },
    };
  }
  const shape: Shape = {};
  if (spec.items) shape.items = block.items?.length ?? 0;
  if (block.bodies?.else) shape.hasElse = true;
  if (followed && spec.shape === 'final') shape.followed = true;
  for (const list of spec.declares ?? []) {
    shape[list] = (block[list] ?? []).map((each: Parameter) => ({
      menus: menusOf(each).map(({ declared, ...menu }) => ({
        ...menu,
        choice: declared.type === 'choice',
        limits: declared.limits && Object.keys(declared.limits).length,
      })),
      optional: each.default !== undefined,
      computed: each.factory === undefined ? undefined : true,
    }));
  }
  return shape;
}

/** The value of each of the Blockly block's fields, by name. */
export function valuesOf(block: Block, around: Surroundings): Record<string, string> {
  const spec = specOf(block);
  const values: Record<string, string> = {};
  for (const [name, field] of Object.entries(spec?.fields ?? {})) {
    values[name] = block.fields?.[name] ?? field.default;
  }
  for (const list of spec?.declares ?? []) {
    block[list]?.forEach((each: Parameter, index) => {
      const set = (part: string, value = '') => (values[partName(list, index, part)] = value);
      set('name', each.name);
      if (block.type === 'enum') return void set('default', each.default ?? each.name);
      set('description', each.description);
      for (const { path, declared } of menusOf(each)) {
        set(`${path}type`, menuValueOf(declared));
        Object.entries(declared.limits ?? {}).forEach(([name, text], at) => {
          set(`${path}limit${at}`, name);
          set(`${path}bound${at}`, text);
        });
        if (declared.type === 'choice') set(`${path}choices`, writeChoices(declared.choices));
      }
      if (list === 'parameters')
        set(
          'need',
          each.factory !== undefined
            ? 'computed'
            : each.default === undefined
              ? 'required'
              : 'optional',
        );
      if (each.factory !== undefined) set('factory', each.factory);
      if (each.default !== undefined) set('default', each.default);
    });
  }
  const kind = spec?.items?.kind;
  if (kind === 'parameters' || kind === 'outputs') {
    const callee = around.functions.get(block.fields?.function ?? '');
    const named =
      kind === 'parameters'
        ? callee && parametersOf(callee)
        : around.definition && block.items?.[1] !== undefined && outputsOf(around.definition);
    block.items?.forEach((_, index) => {
      values[captionName(index)] = (named && named[index]?.name) || '';
    });
  }
  return values;
}

/** A socket of a Blockly block, with what is in it and what is typed there when nothing covers it. */
export interface Filled {
  name: string;
  child?: Block;
  literal?: Block;
}

export function socketsOf(block: Block): Filled[] {
  const spec = specOf(block);
  const fill = (name: string, child: Block | null | undefined, socket?: Socket): Filled => ({
    name,
    child: child ?? undefined,
    literal: socket?.default === undefined ? undefined : toBlock(socket.default),
  });
  return [
    ...Object.keys((spec ?? block).inputs ?? {}).map((name) =>
      fill(socketName(name), own(block.inputs, name), spec?.inputs?.[name]),
    ),
    ...(block.items ?? []).map((item, index) => fill(itemName(index), item, spec?.items)),
  ];
}
