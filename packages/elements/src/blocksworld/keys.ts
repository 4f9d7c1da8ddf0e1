import { lift, place } from '#blocksworld';
import type { Action, World } from 'blockwright/blocksworld';
import { latinKey } from '../shared/keys.js';

/** The original simulator's keys: a letter lifts its block or stacks on it, and Space puts down. */
function actionFor(key: string, world: World): Action | undefined {
  const { holding } = world;
  if (key === ' ') return holding === null ? undefined : place(holding);
  const block = [key, key.toUpperCase(), key.toLowerCase()].find((name) => world.shows(name));
  if (block === undefined) return undefined;
  if (holding !== null) return place(holding, block === holding ? undefined : block);
  // A block under another may itself rest on a hidden one, which the action must not name.
  const below = world.below(block);
  return lift(block, below !== undefined && world.shows(below) ? below : undefined);
}

export type Intent =
  Action | { column: number } | { unseen: { block: string } } | { command: 'undo' | 'stop' };

/** What a key asks for, if it is not the page's or a control's own. */
export function intentOf(
  event: KeyboardEvent,
  { world, isWatching, locked }: { world?: World; isWatching: boolean; locked: boolean },
): Intent | undefined {
  const { key, target, ctrlKey, metaKey, altKey, shiftKey, repeat, defaultPrevented } = event;
  const latin = latinKey(event);
  const control = target as HTMLElement;
  const isTyping = control.matches('textarea, select');
  const mayStop = isWatching || (world && !locked && !isTyping);
  if (key === 'Escape') return mayStop ? { command: 'stop' } : undefined;
  if (isTyping || isWatching || altKey || repeat || defaultPrevented) return undefined;
  if (ctrlKey || metaKey) return latin === 'z' && !shiftKey ? { command: 'undo' } : undefined;
  if (!world || !/^[\p{L}\p{N} ]$/u.test(key)) return undefined;
  if (key !== ' ')
    return (
      actionFor(key, world) ?? actionFor(latin, world) ?? { unseen: { block: key.toUpperCase() } }
    );
  const { column } = control.dataset;
  if (control.matches('button')) return undefined;
  return actionFor(key, world) ?? (column === undefined ? undefined : { column: Number(column) });
}
