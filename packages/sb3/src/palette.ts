import { CATEGORIES } from './blocks/dictionary.js';
import type { Category, NameKind, Row, Shape, Slot } from './blocks/spec.js';
import type { Value } from './text/model.js';
import { printScripts } from './text/print.js';

export interface PaletteSlot {
  /** Its name in project.json. */
  name: string;
  /** A `menu` takes a reporter too; a `field` does not. */
  kind: 'literal' | 'boolean' | 'field' | 'menu';
  /** The fixed choices of its menu, as they are written. */
  options?: string[];
  /** What else its menu offers: the project's sprites, variables and so on. */
  names?: NameKind;
}

export interface PaletteBlock {
  opcode: string;
  shape: Shape;
  /** Its wording, with `_` for each slot. */
  text: string;
  slots: PaletteSlot[];
  /** Text that inserts it, with Scratch's usual values. A C block's includes its `end`. */
  sample: string;
  /** Scratch runs it, but does not offer it. */
  hidden: boolean;
  /** It does nothing on the stage. */
  spriteOnly: boolean;
}

export interface PaletteCategory {
  /** Also the mark that names it after `::`. */
  id: Category;
  name: string;
  color: string;
  blocks: PaletteBlock[];
}

const AT = { line: 1, col: 1 };

const CUSTOM_SAMPLES: Record<string, string> = {
  procedures_definition: 'define jump (height) <fast>',
  procedures_call: 'jump (10) <> :: custom',
  argument_reporter_string_number: '(height :: custom-arg)',
  argument_reporter_boolean: '<fast :: custom-arg>',
};

function sampleValue(slot: Slot): Value {
  if (slot.kind === 'boolean') return { kind: 'literal', value: '', ...AT };
  if (slot.kind === 'literal') return { kind: 'literal', value: slot.sample, ...AT };
  return { kind: 'choice', value: slot.menu.sample ?? slot.menu.options[0]![0], ...AT };
}

function sampleOf({ opcode, slots, branches }: Row): string {
  if (opcode in CUSTOM_SAMPLES) return CUSTOM_SAMPLES[opcode]!;
  const stacks = branches && { branches: Array.from({ length: branches }, () => []) };
  return printScripts([
    { blocks: [{ kind: 'block', opcode, args: slots.map(sampleValue), ...stacks, ...AT }] },
  ]).trimEnd();
}

const describeSlot = (slot: Slot): PaletteSlot => ({
  name: slot.name,
  kind: slot.kind,
  ...('menu' in slot && {
    options: slot.menu.options.map(([label]) => label),
    names: slot.menu.names,
  }),
});

/** Every block by category, in Scratch's order: for a palette, completion or a syntax guide. */
export function palette(): PaletteCategory[] {
  return Object.entries(CATEGORIES).map(([id, { name, color, rows }]) => ({
    id: id as Category,
    name,
    color,
    blocks: rows.map((row) => ({
      opcode: row.opcode,
      shape: row.shape,
      text: row.text,
      slots: row.slots.map(describeSlot),
      sample: sampleOf(row),
      hidden: row.hidden ?? false,
      spriteOnly: row.spriteOnly ?? false,
    })),
  }));
}
