import { LRLanguage } from '@codemirror/language';
import { Compartment, EditorState, StateEffect, StateField, Transaction } from '@codemirror/state';
import { Decoration, EditorView, lineNumbers } from '@codemirror/view';
import { parser } from '@lezer/python';
import type { Diagnostic } from 'blockwright/program';
import { difference, type Lines } from '../shared/code-lines.js';
import { phrasesOf } from '../shared/code-phrases.js';
import { codeTheme } from '../shared/code-theme.js';
import { pythonKeys } from './keys.js';

export { generatePython } from 'blockwright/codegen';

/** What the view should hold. */
export interface Shown {
  code: string;
  editable: boolean;
  lit?: Lines;
  diagnostics: readonly Diagnostic[];
}

export interface Listener {
  label(): string;
  /** The user has put the cursor on a line. */
  onLine(line: number): void;
  onInput(code: string): void;
  onFocus(hasFocus: boolean): void;
}

const mark = StateEffect.define<[line: number, style: string][]>();

const markedLines = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, newDoc, changes }) {
    const effect = effects.find((each) => each.is(mark));
    if (!effect) return marks.map(changes);
    const ranges = (effect.value as [number, string][])
      .filter(([line]) => line <= newDoc.lines)
      .map(([line, style]) => Decoration.line({ class: style }).range(newDoc.line(line).from));
    return Decoration.set(ranges, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

const READING = [
  EditorState.readOnly.of(true),
  EditorView.contentAttributes.of({ inputmode: 'none' }),
];

/** Highlighted Python, in which some lines can be lit or marked as faulty. */
export class PythonEditor {
  readonly #view: EditorView;

  readonly #mode = new Compartment();
  readonly #keys = pythonKeys();
  #editable = false;

  constructor(parent: HTMLElement, listener: Listener) {
    this.#view = new EditorView({
      parent,
      root: parent.getRootNode() as ShadowRoot,
      extensions: [
        codeTheme,
        phrasesOf(parent),
        markedLines,
        lineNumbers(),
        LRLanguage.define({ name: 'python', parser }),
        this.#mode.of(READING),
        EditorView.contentAttributes.of(() => ({
          'aria-label': listener.label(),
          tabindex: '0',
        })),
        // Line breaks are Python's, so a separator inside a string stays on its line.
        EditorState.lineSeparator.of('\n'),
        EditorView.clipboardInputFilter.of((text) => text.replace(/\r\n?/g, '\n')),
        EditorView.updateListener.of(({ transactions, state, focusChanged, view }) => {
          if (
            transactions.some((each) => each.docChanged && !each.annotation(Transaction.remote))
          ) {
            listener.onInput(state.doc.toString());
          } else if (transactions.some((each) => each.isUserEvent('select'))) {
            listener.onLine(state.doc.lineAt(state.selection.main.head).number);
          }
          if (focusChanged) listener.onFocus(view.hasFocus);
        }),
      ],
    });
  }

  show({ code, editable, lit, diagnostics }: Shown): void {
    const view = this.#view;
    const old = view.state.doc.toString();
    const marks = diagnostics.map(({ line, severity }): [number, string] => [
      line!,
      `bw-${severity}`,
    ]);
    for (let line = lit?.first ?? 1; line <= (lit?.last ?? 0); line++) marks.push([line, 'bw-lit']);
    // Text from the blocks starts a new history, since undoing keys in it would make no sense.
    const restarts = old !== code || editable !== this.#editable;
    view.dispatch({
      changes: old === code ? [] : difference(old, code),
      effects: [mark.of(marks), ...(restarts ? [this.#mode.reconfigure(READING)] : [])],
      annotations: Transaction.remote.of(true),
    });
    if (restarts && editable) view.dispatch({ effects: this.#mode.reconfigure(this.#keys) });
    this.#editable = editable;
    if (view.hasFocus && diagnostics.length > 0) this.#keepCursorInView();
  }

  /** The list of problems takes its room from the bottom of the editor. */
  #keepCursorInView(): void {
    this.#view.requestMeasure({
      read: (view) => view.lineBlockAt(view.state.selection.main.head).bottom + 20,
      write(bottom, { scrollDOM }) {
        scrollDOM.scrollTop = Math.max(scrollDOM.scrollTop, bottom - scrollDOM.clientHeight);
      },
    });
  }

  /** Puts the cursor at a problem. */
  goTo({ line = 1, col = 1 }: Diagnostic): void {
    const { doc } = this.#view.state;
    const { from, to } = doc.line(Math.min(line, doc.lines));
    this.reveal(line);
    this.#view.dispatch({ selection: { anchor: Math.min(from + col - 1, to) } });
    this.focus();
  }

  focus(): void {
    this.#view.focus();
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
