import { LRLanguage } from '@codemirror/language';
import { EditorState, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, lineNumbers } from '@codemirror/view';
import { parser } from '@lezer/python';
import { codeTheme } from '../shared/code-theme.js';

export { generatePython } from 'blockwright/codegen';

/** Lines counted from 1, both included. */
export interface Lines {
  first: number;
  last: number;
}

const LIT_LINE = Decoration.line({ class: 'bw-lit' });
const light = StateEffect.define<Lines | undefined>();

const litLines = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, newDoc, changes }) {
    const effect = effects.find((each) => each.is(light));
    if (!effect) return marks.map(changes);
    const { first = 1, last = 0 } = (effect.value as Lines | undefined) ?? {};
    const count = Math.max(Math.min(last, newDoc.lines) - first + 1, 0);
    return Decoration.set(
      Array.from({ length: count }, (_, index) => LIT_LINE.range(newDoc.line(first + index).from)),
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** The one change that turns a text into another, so that the view keeps its place. */
function difference(old: string, text: string) {
  const most = Math.min(old.length, text.length);
  let [start, end] = [0, 0];
  while (start < most && old[start] === text[start]) start++;
  while (end < most - start && old[old.length - 1 - end] === text[text.length - 1 - end]) end++;
  return { from: start, to: old.length - end, insert: text.slice(start, text.length - end) };
}

/** Highlighted Python, in which some lines can be lit. */
export class PythonEditor {
  readonly #view: EditorView;

  constructor(parent: HTMLElement, label: () => string, onLine: (line: number) => void) {
    this.#view = new EditorView({
      parent,
      root: parent.getRootNode() as ShadowRoot,
      extensions: [
        codeTheme,
        litLines,
        lineNumbers(),
        LRLanguage.define({ name: 'python', parser }),
        EditorState.readOnly.of(true),
        EditorView.contentAttributes.of(() => ({
          'aria-label': label(),
          inputmode: 'none',
          tabindex: '0',
        })),
        // Line breaks are Python's, so a separator inside a string stays on its line.
        EditorState.lineSeparator.of('\n'),
        EditorView.updateListener.of(({ transactions, state }) => {
          if (!transactions.some((each) => each.isUserEvent('select'))) return;
          onLine(state.doc.lineAt(state.selection.main.head).number);
        }),
      ],
    });
  }

  show(code: string, lit: Lines | undefined): void {
    const view = this.#view;
    view.dispatch({ changes: difference(view.state.doc.toString(), code), effects: light.of(lit) });
  }

  /** Scrolls by hand, because CodeMirror's own scrolling moves the host's page too. */
  reveal(line: number, { toTop = false } = {}): void {
    if (this.#view.hasFocus) return;
    this.#view.requestMeasure({
      read: ({ state: { doc } }) =>
        this.#view.lineBlockAt(doc.line(Math.min(line, doc.lines)).from).top,
      write(top, { scrollDOM }) {
        const { scrollTop, clientHeight } = scrollDOM;
        if (toTop) scrollDOM.scrollTop = top;
        else if (top < scrollTop || top + 60 > scrollTop + clientHeight) {
          scrollDOM.scrollTop = top - clientHeight / 4;
        }
      },
    });
  }

  destroy(): void {
    this.#view.destroy();
  }
}
