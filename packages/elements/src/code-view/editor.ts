import { LRLanguage } from '@codemirror/language';
import { EditorState } from '@codemirror/state';
import { EditorView, lineNumbers } from '@codemirror/view';
import { parser } from '@lezer/python';
import { difference, light, litLines, type Lines } from '../shared/code-lines.js';
import { codeTheme } from '../shared/code-theme.js';

export { generatePython } from 'blockwright/codegen';

export type { Lines };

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
    view.dispatch({
      changes: difference(view.state.doc.toString(), code),
      effects: light.of(lit ? [lit] : []),
    });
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
