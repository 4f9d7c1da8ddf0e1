import { KEYS } from '../blocks/menus.js';
import type { Menu } from '../blocks/spec.js';
import { fold, type Grammar } from './grammar.js';

const indexes = new WeakMap<Menu, Map<string, string>>();

/** From each way to write a choice to its value. `(5) Bongo` can be written as `Bongo` or `5`. */
function indexOf(menu: Menu): Map<string, string> {
  let index = indexes.get(menu);
  if (!index) {
    const ways = menu.options.flatMap(([label, value]) =>
      [label, value, label.replace(/^\(\d+\)/, ''), label.replace('-', '')].map(
        (way) => [fold(way), value] as const,
      ),
    );
    indexes.set(menu, (index = new Map(ways)));
  }
  return index;
}

/** The value of the fixed choice that `written` means, if it means one. */
export function optionFor(menu: Menu, written: string, grammar: Grammar): string | undefined {
  const index = indexOf(menu);
  const folded = fold(/^\((\d+)\)/.exec(written)?.[1] ?? written);
  const translated = grammar.choices.get(menu)?.get(folded);
  // Scratch senses every key that types a character, though its menu lists only some.
  if (menu === KEYS && written.length === 1) return translated ?? written.toLowerCase();
  return index.get(folded) ?? translated;
}
