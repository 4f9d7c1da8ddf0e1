import type { WorkDocument } from 'blockwright/work';
import { latinKey } from '../shared/keys.js';

/** A field with a history of its own, unless it only shows a setting that has not been typed over. */
const FIELD =
  ':is(textarea, input:not([type=checkbox], [type=range], [type=color])):not([data-kept])';

/** Undoes and redoes by the usual keys, wherever nothing nearer has a use for them. */
export function travelByKey(
  event: KeyboardEvent,
  document: Pick<WorkDocument<unknown>, 'undo' | 'redo'>,
) {
  const { ctrlKey, metaKey, altKey, shiftKey } = event;
  const letter = latinKey(event);
  if (event.defaultPrevented || altKey || !(ctrlKey || metaKey) || !/^[yz]$/.test(letter)) return;
  const [target] = event.composedPath() as Element[];
  if (target!.matches(FIELD) || target!.closest('dialog')) return;
  event.preventDefault();
  if (letter === 'y' || shiftKey) document.redo();
  else document.undo();
}
