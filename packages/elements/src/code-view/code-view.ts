import { isError, toMessage } from '#base';
import type { GeneratedPython } from 'blockwright/codegen';
import type { Project } from 'blockwright/program';
import type { Draft, Transaction } from 'blockwright/work';
import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { BlockCanvas } from '../block-canvas/block-canvas.js';
import { BlockwrightElement } from '../shared/element.js';
import { copyText } from '../shared/files.js';
import { CHECK, CODE, COPY, icon, iconButton } from '../shared/icons.js';
import { localize } from '../shared/messages.js';
import { Targets, wordsOf } from '../shared/targets.js';
import type { PythonEditor } from './editor.js';
import { messages } from './messages.js';
import { styles } from './styles.js';
import { Typing } from './typing.js';

/** How long the typing has to pause before the text is read. */
const PAUSE_MS = 350;
const MAX_PROBLEMS = 20;

/**
 * Shows a block canvas's program as Python, and turns edits of the Python into blocks. Selecting a
 * block lights its lines, and selecting a line selects its block.
 *
 * @tagname bw-code-view
 * @fires bw-ready - The code of a canvas is drawn.
 * @fires bw-error - The code could not be shown or copied.
 * @csspart frame - The box around the element.
 * @csspart toolbar - The bar above the code.
 * @csspart problems - The list of what is wrong with typed code.
 */
export class CodeView extends BlockwrightElement {
  static override styles = [BlockwrightElement.styles, styles];

  /** The id of a `bw-block-canvas`. */
  @property() for?: string;

  /** Shows the code without letting the user edit. A read-only canvas has the same effect. */
  @property({ type: Boolean, reflect: true }) readonly = false;

  @state() private tools?: typeof import('./editor.js');
  @state() private copied?: string;

  readonly #t = localize(this, messages);
  readonly #targets = new Targets(this, () => this.#follow());
  #canvas?: BlockCanvas;
  #stopFollowing?: () => void;
  #editor?: PythonEditor;
  #generated?: { project: Project; python: GeneratedPython };
  #typing?: Typing;
  #discarded?: Draft<Project>;
  #pause?: ReturnType<typeof setTimeout>;
  #reader?: typeof import('blockwright/codegen/read');
  #hasFocus = false;
  #litBlock?: string;
  #origin?: object;
  #announced?: BlockCanvas;

  /** The Python that is shown. It is empty until `bw-ready`. */
  get code(): string {
    return this.#typing?.text ?? this.#python?.code ?? '';
  }

  get #editable(): boolean {
    return !this.readonly && !this.#canvas?.readonly;
  }

  get #python(): GeneratedPython | undefined {
    const project = this.#canvas?.project;
    if (!project || !this.tools) return undefined;
    if (project !== this.#generated?.project) {
      this.#generated = { project, python: this.tools.generatePython(project) };
    }
    return this.#generated.python;
  }

  #follow(): void {
    this.#stopFollowing?.();
    const before = this.#canvas;
    const canvas = (this.#canvas = this.#targets.elements.find(
      (element): element is BlockCanvas => element.localName === 'bw-block-canvas',
    ));
    if (canvas !== before) this.#takeUpDraft();
    if (!canvas) return;
    const update = () => this.requestUpdate();
    const unsubscribe = canvas.editor.watch((transaction) => this.#onChange(transaction));
    const settings = new MutationObserver(update);
    settings.observe(canvas, { attributeFilter: ['readonly'] });
    canvas.addEventListener('bw-select', update);
    this.#stopFollowing = () => {
      unsubscribe();
      settings.disconnect();
      canvas.removeEventListener('bw-select', update);
    };
    import('./editor.js').then(
      (tools) => (this.tools = tools),
      (thrown: unknown) => this.fail(thrown),
    );
  }

  /** Text that the blocks do not hold yet is the user's work, and outlives a change of the blocks. */
  #onChange({ before, after }: Transaction<Project>): void {
    if (before.origin !== after.origin || after.draft) this.#discarded = undefined;
    const typing = this.#typing;
    const isSpent = typing?.isApplied && typing.isOvertaken;
    const isOurs = after.draft ? after.draft.text === typing?.text : !typing || typing.isApplied;
    if (before.origin !== after.origin || !isOurs) this.#takeUpDraft();
    else if (isSpent) this.#typing = undefined;
    this.requestUpdate();
  }

  /** Shows the document's draft, as after a reload, or the blocks' own code if it has none. */
  #takeUpDraft(): void {
    const editor = this.#canvas?.editor;
    clearTimeout(this.#pause);
    this.#typing = editor?.draft && new Typing(editor);
    // In another tab the typing may be going on, and that tab reads it first.
    if (this.#typing) this.#pause = setTimeout(() => this.#read(), 3 * PAUSE_MS);
  }

  #onInput(text: string): void {
    (this.#typing ??= new Typing(this.#canvas!.editor)).type(text);
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#read(), PAUSE_MS);
  }

  #onLine(line: number): void {
    const typing = this.#typing;
    if (typing?.isApplied) typing.endRun();
    this.#canvas?.select(typing ? typing.blockAt(line) : this.#python?.blockAtLine[line - 1]);
  }

  #onFocus(hasFocus: boolean): void {
    this.#hasFocus = hasFocus;
    if (this.#typing && !hasFocus) void this.#read();
  }

  /** Reads the typing. Once the user has left it, the blocks' own code takes its place. */
  async #read({ insist = false } = {}): Promise<void> {
    clearTimeout(this.#pause);
    try {
      this.#reader ??= await import('blockwright/codegen/read');
    } catch (thrown) {
      return this.fail(thrown);
    }
    const [typing, toolbox] = [this.#typing, this.#canvas?.toolbox];
    if (!typing || !this.#editable) return;
    typing.apply(
      this.#reader.applyPython,
      typeof toolbox === 'string' ? wordsOf(toolbox) : undefined,
      { insist },
    );
    // A warning about the reading is about this text, so the text stays for it.
    const isSpent = typing.isApplied && typing.diagnostics.every(({ blockId }) => blockId);
    if (isSpent && !this.#hasFocus) this.#typing = undefined;
    this.requestUpdate();
  }

  /** Text that never became blocks is in no `value`, so only a keeper has it. */
  readonly #onLeave = (event: Event): void => {
    const editor = this.#canvas?.editor;
    if (editor?.draft && !editor.isKept) event.preventDefault();
  };

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('beforeunload', this.#onLeave);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('beforeunload', this.#onLeave);
  }

  /** Throws the typed text away, or brings back what was thrown away last. */
  #swapDraft(draft?: Draft<Project>): void {
    const { editor } = this.#canvas!;
    const dropped = editor.draft;
    editor.setDraft(draft, 'user');
    this.#discarded = dropped;
    if (draft) void this.#read();
    this.#editor?.focus();
    this.requestUpdate();
  }

  protected override willUpdate(): void {
    if (!this.#editable) this.#typing = undefined;
    else if (!this.#typing && this.#canvas?.editor.draft) this.#takeUpDraft();
  }

  async #copy(): Promise<void> {
    if (await copyText(this.code)) this.copied = this.code;
    else this.fail(messages('notCopied'));
  }

  protected override updated(): void {
    const [canvas, python] = [this.#canvas, this.#python];
    if (!canvas || !python || !this.isConnected) return;
    this.#editor ??= new this.tools!.PythonEditor(this.renderRoot.querySelector('.code')!, {
      label: () => this.#t(this.#editable ? 'editable' : 'code'),
      onLine: (line) => this.#onLine(line),
      onInput: (text) => this.#onInput(text),
      onFocus: (hasFocus) => this.#onFocus(hasFocus),
    });
    const { selected } = canvas;
    const lit =
      selected === undefined ? undefined : (this.#typing ?? python).linesOfBlock?.get(selected);
    const diagnostics = this.#typing?.diagnostics ?? [];
    this.#editor.show({ code: this.code, editable: this.#editable, lit, diagnostics });
    // Another project opens on its first definition, past the imports.
    if (canvas.editor.origin !== this.#origin) {
      this.#editor.reveal(python.blockAtLine.findIndex(Boolean) + 1 || 1, { toTop: true });
    } else if (lit && selected !== this.#litBlock) this.#editor.reveal(lit.first);
    [this.#litBlock, this.#origin] = [selected, canvas.editor.origin];
    if (this.#announced !== canvas) this.emit('bw-ready');
    this.#announced = canvas;
  }

  protected override removed(): void {
    clearTimeout(this.#pause);
    this.#editor?.destroy();
    this.#editor = undefined;
  }

  #renderAbsence(): TemplateResult {
    const { missing, elements } = this.#targets;
    if (this.#canvas || (this.for && missing.length + elements.length === 0)) {
      return this.renderLoading();
    }
    const text = missing[0] ? this.common('noTarget', { id: missing[0] }) : this.#t('noCanvas');
    return html`<div class="empty">
      ${icon(CODE)}
      <p>${text}</p>
    </div>`;
  }

  #renderProblems(): unknown {
    const diagnostics = this.#typing?.diagnostics.slice(0, MAX_PROBLEMS) ?? [];
    const items = diagnostics.map(
      (each) =>
        html`<li>
          <button type="button" @click=${() => this.#editor?.goTo(each)}>
            <strong class=${each.severity === 'warning' ? 'warning' : ''}
              >${this.#t('line', { line: String(each.line) })}</strong
            >
            <span>${this.say(toMessage(each))}</span>
          </button>
        </li>`,
    );
    return html`<div aria-live="polite">
      ${
        items.length > 0
          ? html`<ul part="problems" aria-label=${this.#t('problems')}>
              ${items}
            </ul>`
          : nothing
      }
    </div>`;
  }

  protected renderContent(): TemplateResult {
    const t = this.#t;
    const python = this.#python;
    const typing = this.#typing;
    const copied = this.copied === this.code && python !== undefined;
    const unfinished = python?.diagnostics.some(isError) && 'unfinished';
    const status = typing?.obstacle ?? unfinished;
    return html`<div class="bar" part="toolbar">
        <strong>${t('title')}</strong>
        <span class="grow warning"
          >${status ? t(status === 'clashed' ? 'overtaken' : status) : nothing}</span
        >
        ${typing?.obstacle === 'clashed' ? html`<button type="button" @click=${() => this.#read({ insist: true })}>${t('insist')}</button>` : nothing}
        ${typing?.obstacle ? html`<button type="button" @click=${() => this.#swapDraft()}>${t('discard')}</button>` : nothing}
        ${this.#discarded && this.#editable ? html`<button type="button" @click=${() => this.#swapDraft(this.#discarded)}>${t('bringBack')}</button>` : nothing}
        ${iconButton(copied ? CHECK : COPY, t(copied ? 'copied' : 'copy'), () => this.#copy(), {
          disabled: !python,
        })}
      </div>
      <div class="code" dir="ltr" ?hidden=${!python}></div>
      ${python ? this.#renderProblems() : this.#renderAbsence()}`;
  }
}
