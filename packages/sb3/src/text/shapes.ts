import { BLOCKS } from '../blocks/dictionary.js';
import { valueAt, type Block } from './model.js';

export const specOf = (block: Block) => (block.spelled ? undefined : BLOCKS.get(block.opcode));

export const isHat = (block: Block) => block.spelled?.hat ?? specOf(block)?.shape === 'hat';

export function isReporter(block: Block): boolean {
  const shape = specOf(block)?.shape;
  return shape === 'reporter' || shape === 'boolean';
}

/** Whether Scratch draws it with nothing to join a block to below. Its menu must be in English. */
export function isCap(block: Block): boolean {
  if (specOf(block)?.shape !== 'cap') return false;
  return block.opcode !== 'control_stop' || !valueAt(block, 0)?.startsWith('other scripts');
}
