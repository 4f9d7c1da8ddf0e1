import { isError } from '#base';
import type { GeneratedPython } from 'blockwright/codegen';
import type { Project } from 'blockwright/program';
import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { BlockCanvas } from '../block-canvas/block-canvas.js';
import { BlockwrightElement } from '../shared/element.js';
import { copyText } from '../shared/files.js';
import { CHECK, CODE, COPY, icon, iconButton } from '../shared/icons.js';
import { localize } from '../shared/messages.js';
import { Targets } from '../shared/targets.js';
import type { PythonEditor } from './editor.js';
import { messages } from './messages.js';
import { styles } from './styles.js';

/**
 * Shows a block canvas's program as Python, as it is edited. Selecting a block lights its lines,
 * and selecting a line selects its block.
 *
 * @tagname bw-code-view
 * @fires bw-ready - The code of a canvas is drawn.
 * @fires bw-error - The code could not be shown or copied.
 * @csspart frame - The box around the element.
 * @csspart toolbar - The bar above the code.
 */
export class CodeView extends BlockwrightElement {
  static override styles = [BlockwrightElement.styles, styles];

  /** The id of a `bw-block-canvas`. */
  @property() for?: string;

  @state() private tools?: typeof import('./editor.js');
  @state() private copied?: string;

  readonly #t = localize(this, messages);
  readonly #targets = new Targets(this, () => this.#follow());
  #canvas?: BlockCanvas;
  #stopFollowing?: () => void;
  #editor?: PythonEditor;
  #generated?: { project: Project; python: GeneratedPython };
  #litBlock?: string;
  #origin?: object;
  #announced?: BlockCanvas;

  /** The Python that is shown. It is empty until `bw-ready`. */
  get code(): string {
    return this.#python?.code ?? '';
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
    const canvas = (this.#canvas = this.#targets.elements.find(
      (element): element is BlockCanvas => element.localName === 'bw-block-canvas',
    ));
    if (!canvas) return;
    const update = () => this.requestUpdate();
    const unsubscribe = canvas.editor.subscribe(update);
    canvas.addEventListener('bw-select', update);
    this.#stopFollowing = () => (unsubscribe(), canvas.removeEventListener('bw-select', update));
    import('./editor.js').then(
      (tools) => (this.tools = tools),
      (thrown: unknown) => this.fail(thrown),
    );
  }

  async #copy(): Promise<void> {
    if (await copyText(this.code)) this.copied = this.code;
    else this.fail(this.#t('notCopied'));
  }

  protected override updated(): void {
    const [canvas, python] = [this.#canvas, this.#python];
    if (!canvas || !python || !this.isConnected) return;
    this.#editor ??= new this.tools!.PythonEditor(
      this.renderRoot.querySelector('.code')!,
      () => this.#t('code'),
      (line) => this.#canvas?.select(this.#python?.blockAtLine[line - 1]),
    );
    const { selected } = canvas;
    const lit = selected === undefined ? undefined : python.linesOfBlock.get(selected);
    this.#editor.show(python.code, lit);
    // Another project opens on its first definition, past the imports.
    if (canvas.editor.origin !== this.#origin) {
      this.#editor.reveal(python.blockAtLine.findIndex(Boolean) + 1 || 1, { toTop: true });
    } else if (lit && selected !== this.#litBlock) this.#editor.reveal(lit.first);
    [this.#litBlock, this.#origin] = [selected, canvas.editor.origin];
    if (this.#announced !== canvas) this.emit('bw-ready');
    this.#announced = canvas;
  }

  protected override removed(): void {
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

  protected renderContent(): TemplateResult {
    const t = this.#t;
    const python = this.#python;
    const copied = this.copied === python?.code && python !== undefined;
    return html`<div class="bar" part="toolbar">
        <strong>${t('title')}</strong>
        <span class="grow warning"
          >${python?.diagnostics.some(isError) ? t('unfinished') : nothing}</span
        >
        ${iconButton(copied ? CHECK : COPY, t(copied ? 'copied' : 'copy'), () => this.#copy(), {
          disabled: !python,
        })}
      </div>
      <div class="code" dir="ltr" ?hidden=${!python}></div>
      ${python ? nothing : this.#renderAbsence()}`;
  }
}
