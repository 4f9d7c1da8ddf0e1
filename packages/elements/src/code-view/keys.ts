import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from '@codemirror/commands';
import { indentService, indentUnit } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';

const INDENT = '    ';

/** A new line goes in after a colon, and out after a line that leaves. */
const indentation = indentService.of((context, position) => {
  const { from, text } = context.lineAt(position, -1);
  const step = /:\s*(#[^"']*)?$/.test(text)
    ? 1
    : /^\s*(return|raise|break|continue|pass)\b/.test(text)
      ? -1
      : 0;
  return Math.max(context.lineIndent(from, -1) + step * INDENT.length, 0);
});

/** The keys for writing Python. Tab passes through the view until the user has done something in it. */
export function pythonKeys(): Extension {
  let isWriting = false;
  return [
    history(),
    indentation,
    indentUnit.of(INDENT),
    EditorView.updateListener.of(({ transactions, focusChanged, view }) => {
      if (focusChanged && !view.hasFocus) isWriting = false;
      else
        isWriting ||= transactions.some(
          (each) =>
            each.isUserEvent('input') ||
            each.isUserEvent('delete') ||
            each.isUserEvent('select.pointer'),
        );
    }),
    keymap.of([
      {
        key: 'Tab',
        run: (view) => isWriting && indentMore(view),
        shift: (view) => isWriting && indentLess(view),
      },
      ...defaultKeymap,
      ...historyKeymap,
    ]),
  ];
}
