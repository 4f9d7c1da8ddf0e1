// For CodeMirror. Import it only from code that loads on demand.
import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';

/** Lines counted from 1, both included. */
export interface Lines {
  first: number;
  last: number;
}

const LIT_LINE = Decoration.line({ class: 'bw-lit' });

/** Lights these lines and no others. They must be in order. */
export const light = StateEffect.define<readonly Lines[]>();

export const litLines = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, newDoc, changes }) {
    const effect = effects.find((each) => each.is(light));
    if (!effect) return marks.map(changes);
    const marksOf = ({ first, last }: Lines) =>
      Array.from({ length: Math.min(last, newDoc.lines) - first + 1 }, (_, index) =>
        LIT_LINE.range(newDoc.line(first + index).from),
      );
    return Decoration.set(effect.value.flatMap(marksOf));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** The one change that turns a text into another, so that the view keeps its place. */
export function difference(old: string, text: string) {
  const most = Math.min(old.length, text.length);
  let [start, end] = [0, 0];
  while (start < most && old[start] === text[start]) start++;
  while (end < most - start && old[old.length - 1 - end] === text[text.length - 1 - end]) end++;
  return { from: start, to: old.length - end, insert: text.slice(start, text.length - end) };
}
