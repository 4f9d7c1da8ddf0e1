import { specOf } from '../blocks/catalogue.js';
import type { Block } from '../model.js';
import type { Value } from '../python/values.js';
import { operandsOf, plugged } from '../tree.js';
import type { Slots } from './machine.js';

export type Expression = (slots: Slots) => Value;

export type Operand = Block | null | undefined;

/** Whether working a block out takes instructions of its own. */
export function mayWait(operand: Operand): boolean {
  const block = plugged(operand);
  if (!block) return false;
  const { effect, steers, variable } = specOf(block)!;
  if (effect || steers || variable === 'binds' || block.type === 'call') return true;
  return operandsOf(block).some(mayWait);
}

/** An expression that reads a slot of its own. */
export type Kept = Expression & { slot: number };

export const readSlot =
  (slot: number): Expression =>
  (slots) =>
    slots[slot] as Value;
