import { BLOCKS, CATEGORIES } from './blocks/dictionary.js';
import type { Category, Menu, NameKind, Row, Shape, Slot } from './blocks/spec.js';
import { labelOf, spokenWording, wordOf, type Grammar } from './text/grammar.js';
import { soundGrammar } from './text/language.js';
import type { Block, Value } from './text/model.js';
import { Printer } from './text/print.js';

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
  /** In the order of its wording. */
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
  procedures_call: 'jump (10) <> :: custom',
  argument_reporter_string_number: '(height :: custom-arg)',
  argument_reporter_boolean: '<fast :: custom-arg>',
};

const labelsOf = (menu: Menu, grammar: Grammar) =>
  menu.options.map(([, value]) => labelOf(grammar, menu, value)!);

function sampleValue(slot: Slot, grammar: Grammar): Value {
  if (slot.kind === 'boolean') return { kind: 'literal', value: '', ...AT };
  if (slot.kind === 'literal')
    return { kind: 'literal', value: wordOf(grammar, slot.sample), ...AT };
  const { options, sample = options[0]![0] } = slot.menu;
  const fixed = labelsOf(slot.menu, grammar)[options.findIndex(([label]) => label === sample)];
  return { kind: 'choice', value: fixed ?? wordOf(grammar, sample), ...AT };
}

function sampleOf({ opcode, slots, branches }: Row, grammar: Grammar): string {
  if (opcode in CUSTOM_SAMPLES) return CUSTOM_SAMPLES[opcode]!;
  const block: Block = {
    kind: 'block',
    opcode,
    args: slots.map((slot) => sampleValue(slot, grammar)),
    branches: branches && Array.from({ length: branches }, () => []),
    ...AT,
  };
  if (opcode === 'procedures_definition')
    block.procedure = { code: 'jump %s %b', inputs: ['height', 'fast'] };
  return new Printer([], () => false, grammar).lines({ blocks: [block] }).join('\n');
}

const describeSlot = (slot: Slot, grammar: Grammar): PaletteSlot => ({
  name: slot.name,
  kind: slot.kind,
  ...('menu' in slot && { options: labelsOf(slot.menu, grammar), names: slot.menu.names }),
});

/**
 * Every block by category, in Scratch's order: for a palette, completion or a syntax guide. In a
 * browser, await `loadLanguage` first. It throws for a language that it does not have.
 */
export function palette({ language = 'en' }: { language?: string } = {}): PaletteCategory[] {
  const grammar = soundGrammar(language);
  return Object.entries(CATEGORIES).map(([id, { name, color, rows }]) => ({
    id: id as Category,
    name: wordOf(grammar, name),
    color,
    blocks: rows.map((row) => {
      const { text, order } = spokenWording(grammar, BLOCKS.get(row.opcode)!);
      return {
        opcode: row.opcode,
        shape: row.shape,
        text,
        slots: order.map((index) => describeSlot(row.slots[index]!, grammar)),
        sample: sampleOf(row, grammar),
        hidden: row.hidden ?? false,
        spriteOnly: row.spriteOnly ?? false,
      };
    }),
  }));
}
