import { RangeSetBuilder } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';
import { indentOf } from './brackets.js';

const DEEPEST = 12;
const HANG = 3;

const marks = Array.from({ length: DEEPEST + 1 }, (_, indent) =>
  Decoration.line({ class: `bw-indent-${indent}` }),
);

/** Wraps long lines, and sets the rest of each further in than its start, so that nesting stays clear. */
export const hangingLines = [
  EditorView.lineWrapping,
  EditorView.theme(
    Object.fromEntries(
      marks.map((_, indent) => [
        `.cm-line.bw-indent-${indent}`,
        { paddingInlineStart: `calc(8px + ${indent + HANG}ch)`, textIndent: `-${indent + HANG}ch` },
      ]),
    ),
  ),
  // It is a box of its own, which would be pulled out a second time.
  EditorView.theme({ '.cm-placeholder': { textIndent: 0 } }),
  EditorView.decorations.of(({ state: { doc }, viewport }) => {
    const builder = new RangeSetBuilder<Decoration>();
    for (let at = viewport.from; at <= viewport.to;) {
      const { from, to, text } = doc.lineAt(at);
      builder.add(from, from, marks[Math.min(indentOf(text).length, DEEPEST)]!);
      at = to + 1;
    }
    return builder.finish();
  }),
];
