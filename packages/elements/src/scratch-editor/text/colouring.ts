import type { Grammar } from '#sb3/editing';
import { RangeSetBuilder } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';
import { tokensIn } from './tokens.js';

const cursorLine = Decoration.line({ class: 'bw-cursor-line' });

export const colouring = (grammar: () => Grammar) => [
  EditorView.theme({
    '.cm-placeholder': { color: 'var(--_muted)' },
    // A text without the focus shows no cursor, yet follows the block that is selected.
    '.bw-cursor-line': { boxShadow: 'inset 3px 0 var(--_accent)' },
  }),
  EditorView.decorations.compute(['selection'], ({ doc, selection }) =>
    Decoration.set(cursorLine.range(doc.lineAt(selection.main.head).from)),
  ),
  EditorView.decorations.of(({ state: { doc }, viewport }) => {
    const builder = new RangeSetBuilder<Decoration>();
    for (let at = viewport.from; at <= viewport.to;) {
      const line = doc.lineAt(at);
      for (const { from, to, className } of tokensIn(line.text, grammar()))
        builder.add(line.from + from, line.from + to, Decoration.mark({ class: className }));
      at = line.to + 1;
    }
    return builder.finish();
  }),
];
