import { Primitive } from '../archive/project-json.js';

export type Category =
  | 'motion'
  | 'looks'
  | 'sound'
  | 'events'
  | 'control'
  | 'sensing'
  | 'operators'
  | 'variables'
  | 'list'
  | 'custom'
  | 'pen'
  | 'music';

/** Nothing can follow a cap. A C block is a stack or cap with `branches`. */
export type Shape = 'hat' | 'stack' | 'cap' | 'reporter' | 'boolean';

/** Things that a project names, and that a menu can offer. */
export type NameKind =
  'sprite' | 'costume' | 'backdrop' | 'sound' | 'variable' | 'list' | 'message' | 'property';

export interface Menu {
  /** Fixed choices: what people read, and what project.json holds. */
  options: readonly (readonly [label: string, value: string])[];
  names?: NameKind;
  /** A label for samples, where the first option will not do. */
  sample?: string;
}

type LiteralType = 4 | 5 | 6 | 7 | 8 | 9 | 10;

/** A `field` takes only its menu's choices. A `menu` is a shadow block, which a reporter can cover. */
export type SlotKind =
  | { kind: 'literal'; type: LiteralType; sample: string; shadow?: string; words?: string[] }
  | { kind: 'boolean' }
  | { kind: 'field'; menu: Menu }
  | { kind: 'menu'; menu: Menu; shadow: string; field?: string };

export type Slot = SlotKind & { name: string };

interface Details {
  /** How many stacks it holds. */
  branches?: 1 | 2;
  /** Other English wordings. */
  aliases?: string[];
  /** Its key in the scratchblocks locale tables, where that is not the opcode in capitals. */
  locale?: string;
  /** Scratch still runs it, but its palette no longer offers it. */
  hidden?: boolean;
  /** It begins a new group in the palette, which has the rows in their order. */
  apart?: boolean;
  /** It does nothing on the stage. */
  spriteOnly?: boolean;
  /** It can be shown on the stage: once for the project, or once for each sprite. */
  monitor?: 'project' | 'sprite';
}

export interface Row extends Details {
  opcode: string;
  shape: Shape;
  /** The wording, with `_` for each slot. */
  text: string;
  slots: Slot[];
}

export interface BlockSpec extends Row {
  category: Category;
}

const row =
  (shape: Shape) =>
  (opcode: string, text: string, slots: Record<string, SlotKind> = {}, details?: Details): Row => ({
    opcode,
    shape,
    text,
    slots: Object.entries(slots).map(([name, slot]) => ({ name, ...slot })),
    ...details,
  });

export const hat = row('hat');
export const stack = row('stack');
export const cap = row('cap');
export const reporter = row('reporter');
export const boolean = row('boolean');

/** Gives each of the rows these details too. */
export const all = (details: Details, rows: Row[]) => rows.map((each) => ({ ...details, ...each }));

export const apart = (row: Row): Row => ({ ...row, apart: true });

const literal =
  (type: LiteralType) =>
  (sample: string | number = '') =>
    ({ kind: 'literal', type, sample: String(sample) }) as const;

export const number = literal(Primitive.number);
export const positive = literal(Primitive.positiveNumber);
export const whole = literal(Primitive.wholeNumber);
export const integer = literal(Primitive.integer);
export const angle = literal(Primitive.angle);
export const color = literal(Primitive.color);
export const text = literal(Primitive.text);
export const condition: SlotKind = { kind: 'boolean' };

/** A menu of fixed choices. One that is given as a string is stored as it reads. */
export const choices = (...options: (string | [label: string, value: string])[]): Menu => ({
  options: options.map((each) => (typeof each === 'string' ? [each, each] : each)),
});

/** A menu whose choices are stored in capitals, without spaces. */
export const capitals = (...labels: string[]): Menu => ({
  options: labels.map((label) => [label, label.toUpperCase().replaceAll(' ', '')]),
});

export const named = (names: NameKind, sample: string, { options } = choices()): Menu => ({
  names,
  sample,
  options,
});

export const field = (menu: Menu): SlotKind => ({ kind: 'field', menu });

/** The shadow's field has the slot's name, unless another is given. */
export const menu = (shadow: string, menu: Menu, field?: string): SlotKind => ({
  kind: 'menu',
  menu,
  shadow,
  field,
});
