import type { Grammar } from '#sb3/editing';
import { Annotation, Compartment, EditorState, type Extension } from '@codemirror/state';
import { EditorView, lineNumbers, placeholder } from '@codemirror/view';
import { difference, light, litLines, type Lines } from '../../shared/code-lines.js';
import { codeFrame } from '../../shared/code-frame.js';
import type { EditorContext } from '../context.js';
import type { Problem } from '../problems.js';
import { colouring } from './colouring.js';
import { formulas } from './formulas.js';
import { hangingLines } from './hanging-lines.js';
import { tooltipTheme } from './tooltips.js';
import type { Offer } from './vocabulary.js';

interface Client {
  changed(text: string, typed: boolean): void;
  moved(line: number): void;
}

export interface Page {
  /** A page with another key starts with a fresh cursor. */
  key: string;
  text: string;
  isManifest: boolean;
  readonly: boolean;
  label: string;
  placeholder: string;
  grammar: Grammar;
}

/** What the first sight of a text does not need. Each is fetched when it is first used. */
const EXTRAS = {
  typing: () => import('./typing.js'),
  marks: () => import('./marks.js'),
  yaml: () => import('./yaml.js'),
};
type Extras = { [Name in keyof typeof EXTRAS]?: Awaited<ReturnType<(typeof EXTRAS)[Name]>> };

const fromOutside = Annotation.define<true>();
const extrasPlace = new Compartment();
const wordsPlace = new Compartment();

const wordsOf = (page: Page): Extension => [
  page.isManifest ? [] : placeholder(page.placeholder),
  EditorView.contentAttributes.of({ 'aria-label': page.label, tabindex: '0' }),
];

/** The text of one file. It keeps no history, since the document has one for the whole project. */
export class TextPane {
  readonly #view: EditorView;
  readonly #cursors = new Map<string, number>();
  readonly #extras: Extras = {};
  readonly #loading = new Map<keyof Extras, Promise<void>>();
  #page?: Page;
  /** Those that are to be marked, and the text that they are about. */
  #problems?: { list: readonly Problem[]; doc: unknown };

  constructor(
    private readonly context: EditorContext,
    private readonly client: Client,
  ) {
    this.#view = new EditorView({ root: context.host.shadowRoot! });
    for (const type of ['pointerenter', 'focusin'])
      this.dom.addEventListener(type, () => void this.prepareToType());
  }

  get dom(): HTMLElement {
    return this.#view.dom;
  }

  get hasFocus(): boolean {
    return this.dom.matches(':focus-within');
  }

  prepareToType(): Promise<void> {
    return this.#load('typing');
  }

  async settled(): Promise<void> {
    await Promise.all(this.#loading.values());
  }

  #load(name: keyof Extras): Promise<void> {
    const load = async () => {
      Object.assign(this.#extras, { [name]: await EXTRAS[name]() });
      if (name === 'marks') this.#mark();
      else this.#view.dispatch({ effects: extrasPlace.reconfigure(this.#extensions) });
    };
    const fail = (thrown: unknown) => this.context.attempt(() => Promise.reject(thrown));
    if (!this.#loading.has(name)) this.#loading.set(name, load().catch(fail));
    return this.#loading.get(name)!;
  }

  get #extensions(): Extension {
    const { typing, yaml } = this.#extras;
    const own = this.#page?.isManifest ? yaml?.yamlLanguage : typing?.scriptTyping(this.context);
    return [own ?? [], typing?.anyTyping(this.context) ?? []];
  }

  #stateFor(page: Page): EditorState {
    const [{ client }, { document }] = [this, this.context.project];
    const anchor = Math.min(this.#cursors.get(page.key) ?? Infinity, page.text.length);
    return EditorState.create({
      doc: page.text,
      selection: { anchor },
      extensions: [
        codeFrame,
        tooltipTheme,
        litLines,
        lineNumbers(),
        hangingLines,
        page.isManifest ? [] : [colouring(() => page.grammar), formulas(page.grammar)],
        extrasPlace.of(this.#extensions),
        EditorState.readOnly.of(page.readonly),
        wordsPlace.of(wordsOf(page)),
        // The browser's own menu has Undo and Redo too.
        EditorView.domEventHandlers({
          beforeinput({ inputType }) {
            if (!inputType.startsWith('history')) return false;
            if (!page.readonly) document[inputType === 'historyUndo' ? 'undo' : 'redo']();
            return true;
          },
        }),
        EditorView.updateListener.of(({ docChanged, selectionSet, transactions, state }) => {
          const { head } = state.selection.main;
          this.#cursors.set(page.key, head);
          if (transactions.some((each) => each.annotation(fromOutside))) return;
          const typed = transactions.some((t) => t.isUserEvent('input') || t.isUserEvent('delete'));
          if (docChanged) client.changed(state.doc.toString(), typed);
          if (docChanged || selectionSet) client.moved(state.doc.lineAt(head).number);
        }),
      ],
    });
  }

  /** Returns whether it started afresh, and so lost its problems and lit lines. */
  show(page: Page): boolean {
    const [view, last] = [this.#view, this.#page];
    this.#page = page;
    if (page.isManifest) void this.#load('yaml');
    if (
      last?.key !== page.key ||
      last.readonly !== page.readonly ||
      last.grammar !== page.grammar
    ) {
      view.setState(this.#stateFor(page));
      view.scrollDOM.scrollTop = 0;
      return true;
    }
    if (last.label !== page.label || last.placeholder !== page.placeholder)
      view.dispatch({ effects: wordsPlace.reconfigure(wordsOf(page)) });
    const shown = view.state.doc.toString();
    if (shown === page.text) return false;
    const changes = difference(shown, page.text);
    const selection = { anchor: changes.from + changes.insert.length };
    view.dispatch({ changes, selection, annotations: fromOutside.of(true) });
    this.#reveal(changes.from);
    return false;
  }

  showProblems(list: readonly Problem[]): void {
    const { doc, selection } = this.#view.state;
    this.#problems = { list, doc };
    if (list.length > 0) void this.#load('marks');
    this.#mark();
    // The list of problems may just have taken the room of the line that is being typed.
    if (this.hasFocus) this.#reveal(selection.main.head);
  }

  #mark(): void {
    const { list = [], doc } = this.#problems ?? {};
    if (doc === this.#view.state.doc) this.#extras.marks?.markProblems(this.#view, list);
  }

  light(ranges: readonly Lines[]): void {
    this.#view.dispatch({ effects: light.of(ranges) });
  }

  insert(offer: Offer): void {
    this.#extras.typing?.insertOffer(this.#view, offer, this.#page!.grammar);
    this.#reveal(this.#view.state.selection.main.head);
  }

  /** Without a column, the cursor goes to the end of the line. */
  goTo(number: number, col = Infinity): void {
    const { doc } = this.#view.state;
    const line = doc.line(Math.min(number, doc.lines));
    const anchor = Math.min(line.from + col - 1, line.to);
    this.#view.dispatch({ selection: { anchor }, annotations: fromOutside.of(true) });
    this.#reveal(anchor);
  }

  /** Carries on from a plain field that has the focus. */
  takeOver(anchor: number, head: number): void {
    this.#view.dispatch({ selection: { anchor, head }, userEvent: 'select' });
    this.focus();
  }

  focus(): void {
    this.#view.focus();
  }

  /** Scrolls by hand, because CodeMirror's own scrolling moves the host's page too. */
  #reveal(offset: number): void {
    this.#view.requestMeasure({
      read: (view) => view.lineBlockAt(Math.min(offset, view.state.doc.length)).top,
      write(top, { scrollDOM }) {
        const { scrollTop, clientHeight } = scrollDOM;
        const isOut = top < scrollTop || top + 50 > scrollTop + clientHeight;
        if (isOut) scrollDOM.scrollTop = top - clientHeight / 2;
      },
    });
  }

  destroy(): void {
    this.#view.destroy();
  }
}
