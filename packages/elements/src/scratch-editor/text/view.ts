import { isError } from '#base';
import { MANIFEST_FILE, readSheet, setScripts, textIn } from '#sb3/editing';
import { nothing } from 'lit';
import type { Lines } from '../../shared/code-lines.js';
import { localize } from '../../shared/messages.js';
import { adoptStyles } from '../../shared/adopt-styles.js';
import { textGrammarOf } from '../block-language.js';
import type { EditorContext } from '../context.js';
import { messages } from '../messages.js';
import type { Problem } from '../problems.js';
import type { TextPalette } from './palette.js';
import type { Page, TextPane } from './pane.js';
import { renderPlainText } from './plain.js';
import { textStyles } from './styles.js';

/** What the last check found, and the first line of each script that is running. */
interface Findings {
  problems: readonly Problem[];
  lines: readonly number[];
}

/**
 * The text of the selected target's scripts, or of the manifest. CodeMirror is fetched when the text
 * is first used, or has something to point out. Until then it is a plain field.
 */
export class TextView {
  readonly #t;
  #pane?: TextPane;
  #palette?: TextPalette;
  #loadingPane?: Promise<void>;
  #loadingPalette?: Promise<void>;
  #isReleased = false;
  /** What was selected in the plain field, if it had the focus as it went. */
  #handover?: [anchor: number, head: number];
  #shown: { problems?: unknown; lit?: string } = {};

  constructor(
    private readonly context: EditorContext,
    private readonly moved: (line: number) => void,
  ) {
    this.#t = localize(context.host, messages);
    adoptStyles(context.host, textStyles);
  }

  get #page(): Page {
    const { project, readonly } = this.context;
    const { files, file, openings, tab, target } = project;
    return {
      key: `${openings} ${tab}`,
      text: (file && textIn(files, file)) ?? '',
      isManifest: !target,
      readonly,
      label: target ? this.#t('text', { name: target.name }) : this.#t('manifest'),
      placeholder: readonly ? '' : this.#t('placeholder'),
      grammar: textGrammarOf(this.context),
    };
  }

  readonly #changed = (text: string, typed = true): void => {
    const { project, attempt } = this.context;
    attempt(() => {
      const { files, target } = project;
      const next = target ? setScripts(files, target, text) : { ...files, [MANIFEST_FILE]: text };
      project.edit(next, { author: typed ? 'text' : 'user' });
    });
  };

  readonly #fail = (thrown: unknown) => this.context.attempt(() => Promise.reject(thrown));

  /** Resolves once CodeMirror shows the text, or could not be fetched. */
  use(): Promise<void> {
    const { context, moved } = this;
    const load = async () => {
      const { TextPane } = await import('./pane.js');
      if (this.#isReleased) return;
      const field =
        context.host.shadowRoot!.querySelector<HTMLTextAreaElement>('.plain-text:focus');
      if (field) this.#handover = [field.selectionStart, field.selectionEnd];
      this.#pane = new TextPane(context, { moved, changed: this.#changed });
      context.host.requestUpdate();
      await context.host.updateComplete;
    };
    return (this.#loadingPane ??= load().catch(this.#fail));
  }

  render(): unknown {
    const used = () => void this.use();
    return this.#pane?.dom ?? renderPlainText(this.#page, { used, changed: this.#changed });
  }

  renderPalette(): unknown {
    const { context } = this;
    if (context.readonly || !context.project.target) return nothing;
    const load = async () => {
      const typing = this.use().then(() => this.#pane?.prepareToType());
      const [{ TextPalette }] = await Promise.all([import('./palette.js'), typing]);
      this.#palette = this.#pane && new TextPalette(context, this.#pane);
      context.host.requestUpdate();
    };
    this.#loadingPalette ??= load().catch(this.#fail);
    return this.#palette?.render();
  }

  /** Without `findings`, the last ones stay where the edits since have moved them. */
  update(findings?: Findings): void {
    const [pane, { file }] = [this.#pane, this.context.project];
    if (!pane) {
      const hasError = findings?.problems.some((each) => each.file === file && isError(each));
      if (hasError || findings?.lines[0] || file === MANIFEST_FILE) void this.use();
      return;
    }
    if (pane.show(this.#page)) this.#shown = {};
    if (this.#handover) pane.takeOver(...this.#handover);
    this.#handover = undefined;
    if (!findings) return;
    const [last, { problems, lines }] = [this.#shown, findings];
    this.#shown = { problems, lit: lines.join() };
    const isChecked = problems !== last.problems;
    if (isChecked) pane.showProblems(problems.filter((each) => each.file === file && each.line));
    if (isChecked || this.#shown.lit !== last.lit) pane.light(this.#extentsOf(lines));
  }

  #extentsOf(starts: readonly number[]): Lines[] {
    const { files, target } = this.context.project;
    if (starts.length === 0 || !target) return [];
    try {
      return readSheet(files, target)
        .scripts.map(({ blocks, lines }) => ({ first: blocks[0]!.line, last: lines.at(-1)! }))
        .filter(({ first }) => starts.includes(first));
    } catch {
      // An earlier version is running, and the list of problems says why this one cannot be read.
      return [];
    }
  }

  /** Puts the cursor on the line of a block that was selected, unless someone is typing. */
  async follow(line: number): Promise<void> {
    await this.use();
    if (!this.#pane?.hasFocus) this.#pane?.goTo(line);
  }

  async visit(line?: number, col?: number): Promise<void> {
    await this.use();
    if (line) this.#pane?.goTo(line, col);
    this.#pane?.focus();
  }

  async settled(): Promise<void> {
    await Promise.all([this.#loadingPane, this.#loadingPalette]);
    await this.#pane?.settled();
    await this.context.host.updateComplete;
  }

  release(): void {
    this.#isReleased = true;
    this.#pane?.destroy();
  }
}
