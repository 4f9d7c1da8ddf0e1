// Tells apart blocks that share a wording, such as the two `length of` blocks, by what they hold.
import { Primitive } from '../archive/project-json.js';
import type { Slot } from '../blocks/spec.js';
import { isColor, isNumeral } from './escapes.js';
import type { Grammar, Wording } from './grammar.js';
import type { Value } from './model.js';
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

/** The wordings that suit the values best, in the palette's order. A mark narrows them first. */
export function bestWordings(
  wordings: Wording[],
  values: Value[],
  marks: readonly string[],
  grammar: Grammar,
): Wording[] {
  if (wordings.length === 1) return wordings;
  const marked = wordings.filter(
    ({ spec }) => marks.includes(spec.category) || marks.includes(spec.opcode),
  );
  const left = marked.length > 0 ? marked : wordings;
  const scores = left.map(({ spec, order }) =>
    values.reduce((sum, value, index) => sum + fit(spec.slots[order[index]!]!, value, grammar), 0),
  );
  const best = Math.max(...scores);
  return left.filter((_, index) => scores[index] === best);
}
