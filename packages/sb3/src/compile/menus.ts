// What a choice in a menu stands for. The compiler reads with this, and the decompiler checks by it.
import type { Menu } from '../blocks/spec.js';
import type { Grammar } from '../text/grammar.js';
import { optionFor } from '../text/options.js';

/** Whether the project has a thing of the menu's kind with this name. */
export type Has = (name: string) => boolean;

/**
 * The value to store, or undefined if the menu has no such choice. A project's own name wins over
 * a fixed choice. Scratch looks costumes and sounds up as it runs, so any name will do for them.
 */
export function choiceValue(
  menu: Menu,
  written: string,
  has: Has,
  grammar: Grammar,
): string | undefined {
  if (menu.names && has(written)) return written;
  const open = menu.names === 'costume' || menu.names === 'backdrop' || menu.names === 'sound';
  return optionFor(menu, written, grammar) ?? (open ? written : undefined);
}

/** The fields of spelled-out blocks that refer to something by id. */
export const REFERENCE_FIELDS = new Map([
  ['VARIABLE', 'variable'],
  ['LIST', 'list'],
  ['BROADCAST_OPTION', 'message'],
] as const) as ReadonlyMap<string, 'variable' | 'list' | 'message'>;
