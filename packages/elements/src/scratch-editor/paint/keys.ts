import { latinKey } from '../../shared/keys.js';
import * as arrange from './arranging.js';
import type { Board } from './board.js';
import { isDeleting, nudgeOf, type Tool } from './tools/tool.js';

const GROWTH = 1.1;
const TURN = 15;

/** What a key does on the drawing, if anything. */
export function actionFor(
  event: KeyboardEvent,
  board: Board,
  tool: Tool,
): (() => void) | undefined {
  const { shiftKey } = event;
  const key = latinKey(event);
  const isCommand = event.ctrlKey || event.metaKey;
  if (event.altKey) return undefined;
  if (isCommand && key === 'a') return () => board.select(board.selectable);
  if (!isCommand && (key === 'enter' || key === ' ')) return () => tool.enter?.(shiftKey);
  if (board.selection.length === 0) return undefined;
  const nudge = nudgeOf(event);
  if (nudge) return () => arrange.nudge(board, nudge);
  if (isDeleting(event)) return () => arrange.remove(board);
  const actions: Record<string, () => void> = isCommand
    ? {
        d: () => arrange.duplicate(board),
        g: () => (shiftKey ? arrange.ungroup(board) : arrange.group(board)),
      }
    : {
        escape: () => board.select([]),
        '+': () => arrange.resize(board, GROWTH),
        '=': () => arrange.resize(board, GROWTH),
        '-': () => arrange.resize(board, 1 / GROWTH),
        r: () => arrange.turn(board, shiftKey ? -TURN : TURN),
      };
  return actions[key];
}
