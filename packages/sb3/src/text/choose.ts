// Tells apart blocks that share a wording, such as the two `length of` blocks, by what they hold.
import { Primitive } from '../archive/project-json.js';
import type { Slot } from '../blocks/spec.js';
import { isColor, isNumeral } from './escapes.js';
import { ENGLISH, type Grammar, type Wording } from './grammar.js';
import type { Choice, Value } from './model.js';
import { optionFor } from './options.js';

function fit(slot: Slot, value: Value, grammar: Grammar): number {
  if (value.kind === 'block') return slot.kind === 'field' ? -5 : 2;
  if (slot.kind === 'boolean') return value.value === '' ? 2 : -5;
  if (slot.kind === 'literal') {
    if (value.kind === 'choice') return -5;
    if (slot.type === Primitive.text || value.value === '') return 3;
    return (slot.type === Primitive.color ? isColor : isNumeral)(value.value) ? 3 : 1;
  }
  if (optionFor(slot.menu, value.value, grammar) !== undefined) return 3;
  return slot.menu.names && value.kind === 'choice' ? 2 : 1;
}

/** Where a block is written. */
export interface Surroundings {
  grammar: Grammar;
  isName(name: string): boolean;
  inBrackets: boolean;
}

/** Whether it would take a choice as the name of a message, or of a variable that there is. */
const takesName = ({ spec, order }: Wording, values: Value[], { isName }: Surroundings) =>
  values.some((value, index) => {
    const slot = spec.slots[order[index]!]!;
    const names = value.kind === 'choice' && 'menu' in slot && slot.menu.names;
    return names === 'message' || (names === 'variable' && isName((value as Choice).value));
  });

/** The wordings that suit the values best, in the palette's order. A mark narrows them first. */
export function bestWordings(
  wordings: Wording[],
  values: Value[],
  marks: readonly string[],
  around: Surroundings,
): Wording[] {
  if (wordings.length === 1) return wordings;
  let left = wordings;
  for (const suits of [
    ({ spec }: Wording) => marks.includes(spec.category) || marks.includes(spec.opcode),
    ({ spec }: Wording) => around.inBrackets && /reporter|boolean/.test(spec.shape),
  ]) {
    if (left.some(suits)) left = left.filter(suits);
  }
  // A project's own name is never taken for the translation of another block's choice.
  const grammar = left.some((each) => takesName(each, values, around)) ? ENGLISH : around.grammar;
  const scores = left.map(({ spec, order }) =>
    values.reduce((sum, value, index) => sum + fit(spec.slots[order[index]!]!, value, grammar), 0),
  );
  const best = Math.max(...scores);
  return left.filter((_, index) => scores[index] === best);
}

/** Whether a second-best wording leaves real doubt: it holds nothing to tell by, and is in use. */
export const isRival = (wording?: Wording): wording is Wording =>
  wording?.order.length === 0 && !wording.spec.hidden;
