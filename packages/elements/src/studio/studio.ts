import {
  createProject,
  decodeProject,
  secretsOf,
  writeProject,
  type Project,
} from 'blockwright/program';
import { EXAMPLES } from 'blockwright/program/examples';
import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { BlockCanvas } from '../block-canvas/block-canvas.js';
import { Dialogs, dialogStyles } from '../shared/dialogs.js';
import { EditingElement } from '../shared/editing-element.js';
import { download, pickFile } from '../shared/files.js';
import { ALERT, BLOCKS, icon, iconButton, SETTINGS } from '../shared/icons.js';
import { menuStyles, renderMenu, type MenuItem } from '../shared/menu.js';
import { defineMessages, localize } from '../shared/messages.js';
import { renderTabs, tabStyles } from '../shared/tabs.js';
import { Autosave } from './autosave.js';
import { messages } from './messages.js';
import { askSettings, loadSettings, saveSettings, type Settings } from './settings.js';
import { downloadProject, downloadPython, LINK_MARK, shareLink } from './sharing.js';
import { styles } from './styles.js';

const VIEWS = ['blocks', 'python', 'test'] as const;

export const exampleMessages = defineMessages<string>(
  'examples',
  Object.fromEntries(
    Object.entries(EXAMPLES).flatMap(([id, { title, description }]) => [
      [id, title],
      [`${id}.description`, description],
    ]),
  ),
);

/**
 * A canvas, its Python and a test panel, with files, examples and settings around them.
 *
 * It opens the first of these that there is: a project in the page's link, the work saved in this
 * browser, `src`, an example.
 *
 * @tagname bw-studio
 * @fires bw-ready - The first project is drawn.
 * @fires bw-change - The project was edited, or another was opened.
 * @fires bw-error - A project could not be opened, exported or shared.
 * @csspart frame - The box around the element.
 * @csspart toolbar - The bar with the menus.
 */
export class Studio extends EditingElement {
  static override styles = [EditingElement.styles, dialogStyles, menuStyles, tabStyles, styles];

  /** The URL of the project to start from. */
  @property() src?: string;

  /** The name that work is saved under in this browser. By default each page and `id` has its own. */
  @property({ attribute: 'storage-key' }) storageKey?: string;

  /** Neither saves nor restores work, for a host that keeps `value` itself. */
  @property({ type: Boolean, attribute: 'no-autosave' }) noAutosave = false;

  /** Passed on to the canvas. */
  @property() toolbox?: string;

  /** Passed on to the canvas. */
  @property() relay?: string;

  /** Passed on to the canvas. */
  @property({ attribute: 'allowed-hosts' }) allowedHosts?: string;

  @state() private view: (typeof VIEWS)[number] = 'blocks';
  @state() private settings: Settings = { model: {}, secrets: {}, remember: false };

  readonly #t = localize(this, messages);
  readonly #exampleText = localize(this, exampleMessages);
  readonly #dialogs = new Dialogs(this);
  #autosave?: Autosave;
  #canvas?: BlockCanvas;
  /** What the host set before the canvas was there. */
  #early?: (canvas: BlockCanvas) => void;

  /** The program. Setting it starts a new history. */
  get project(): Project {
    return this.#canvas?.project ?? createProject();
  }

  set project(project: Project) {
    this.#withCanvas((canvas) => (canvas.project = project));
  }

  get value(): string {
    return writeProject(this.project);
  }

  set value(text: string) {
    this.#withCanvas((canvas) => (canvas.value = text));
  }

  /** Opens a port to the learner's server, for one MCP client. */
  async openPort(): Promise<MessagePort> {
    await this.updateComplete;
    return this.#canvas!.openPort();
  }

  formResetCallback(): void {
    this.#canvas?.formResetCallback();
  }

  #withCanvas(act: (canvas: BlockCanvas) => void): void {
    if (this.#canvas) act(this.#canvas);
    else this.#early = act;
  }

  readonly #openLink = async (): Promise<void> => {
    if (!location.hash.startsWith(LINK_MARK)) return;
    const { project, diagnostics } = await decodeProject(location.hash.slice(LINK_MARK.length));
    if (!project) return this.fail(diagnostics);
    this.#open(project);
    // Otherwise a reload would bring the link's project back over the edits made since.
    if (this.#autosave?.saved) history.replaceState(history.state, '', location.href.split('#')[0]);
  };

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('hashchange', this.#openLink);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('hashchange', this.#openLink);
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.settings = loadSettings();
  }

  protected override firstUpdated(): void {
    const canvas = (this.#canvas = this.renderRoot.querySelector('bw-block-canvas')!);
    const name = this.storageKey ?? `${location.pathname}#${this.id}`;
    this.#autosave = this.noAutosave ? undefined : new Autosave(name);
    const restored = this.#autosave?.restore();
    let { origin } = canvas.editor;
    canvas.editor.subscribe(({ project, cause }) => {
      const replacing = origin !== canvas.editor.origin;
      ({ origin } = canvas.editor);
      if (cause !== 'reset') this.#autosave?.save(project, { replacing });
      this.valueChanged({ byUser: cause !== 'reset' });
      this.requestUpdate();
    });

    if (this.#early) this.#early(canvas);
    else if (restored) canvas.project = restored;
    else if (this.src) canvas.src = this.src;
    else canvas.project = EXAMPLES.greeter!.project;

    const begin = () => this.#openLink().then(() => this.updateComplete);
    const first = new AbortController();
    for (const type of ['bw-ready', 'bw-error']) {
      const onFirst = () => (first.abort(), begin().then(() => this.emit('bw-ready')));
      canvas.addEventListener(type, onFirst, { signal: first.signal });
    }
  }

  #open(project: Project): void {
    this.clearFailure();
    this.#canvas!.editor.open(project);
    this.view = 'blocks';
  }

  async #openFile(file: File | undefined): Promise<void> {
    this.view = 'blocks';
    if (file) await this.#canvas!.load(file);
  }

  async #editSettings(): Promise<void> {
    const next = await askSettings(this.#dialogs, this.#t, this.settings, secretsOf(this.project));
    if (next) saveSettings((this.settings = next));
  }

  #fileItems(): MenuItem[] {
    const t = this.#t;
    const previous = this.#autosave?.previous;
    const attempt = (work: () => Promise<void>) => () => {
      this.clearFailure();
      work().catch((thrown: unknown) => this.fail(thrown));
    };
    const reopen = (project: Project): MenuItem => ({
      label: t('reopen', { name: project.name }),
      hint: t('reopenHint'),
      run: () => this.#open(project),
    });
    return [
      { label: t('new'), run: () => this.#open(createProject()) },
      { label: t('open'), run: attempt(async () => this.#openFile(await pickFile('.json,.txt'))) },
      ...(previous ? [reopen(previous)] : []),
      { label: t('download'), run: () => downloadProject(this.project) },
      {
        label: t('downloadPython'),
        hint: t('downloadPythonHint'),
        run: attempt(() => downloadPython(this.project, t)),
      },
      { label: t('share'), run: attempt(() => shareLink(this.project, this.#dialogs, t)) },
    ];
  }

  #renderBar(): TemplateResult {
    const t = this.#t;
    const canvas = this.#canvas;
    const saved = this.#autosave?.saved;
    const rename = (event: Event) => {
      const name = (event.target as HTMLInputElement).value;
      canvas!.editor.apply({ ...this.project, name }, { mergeKey: 'name' });
    };
    const edits = [
      { label: t('undo'), disabled: !canvas?.editor.canUndo, run: () => canvas!.undo() },
      { label: t('redo'), disabled: !canvas?.editor.canRedo, run: () => canvas!.redo() },
      { label: t('cleanUp'), run: () => canvas!.cleanUp() },
    ];
    const examples = Object.entries(EXAMPLES).map(([id, { needs, project }]) => {
      const description = this.#exampleText(`${id}.description`);
      return {
        label: this.#exampleText(id),
        hint: needs ? t(needs === 'web' ? 'needsWeb' : 'needsModel', { description }) : description,
        run: () => this.#open(project),
      };
    });
    return html`<div class="bar top" part="toolbar">
      <span class="logo">${icon(BLOCKS)}</span>
      <input
        class="input name"
        aria-label=${t('name')}
        title=${t('name')}
        spellcheck="false"
        .value=${this.project.name}
        @input=${rename}
      />
      ${renderMenu('file', t('file'), this.#fileItems())} ${renderMenu('edit', t('edit'), edits)}
      ${renderMenu('examples', t('examples'), examples)}
      <span class="grow status ${saved === false ? 'warning' : 'hint'}" role="status">
        ${saved === undefined ? nothing : t(saved ? 'saved' : 'notSaved')}
      </span>
      ${iconButton(SETTINGS, t('settings'), () => this.#editSettings())}
    </div>`;
  }

  #renderUnreadable(): unknown {
    const autosave = this.#autosave;
    if (!autosave?.unreadable) return nothing;
    const { text, reason } = autosave.unreadable;
    const rescue = () => {
      download('saved-work.json', text, 'application/json');
      autosave.release();
      autosave.save(this.project);
      this.requestUpdate();
    };
    return html`<div class="notice error row" role="alert">
      ${icon(ALERT)}
      <p>${this.#t('keptAutosave', { reason })}</p>
      <button @click=${rescue}>${this.#t('downloadAutosave')}</button>
    </div>`;
  }

  protected renderContent(): TemplateResult {
    const t = this.#t;
    const tabs = VIEWS.map((id) => ({ id, label: t(id) }));
    const shown = (view: string) => (view === this.view ? 'shown' : '');
    // The studio speaks for its parts, so a host hears each of these once.
    const keep = (event: Event) => event.stopPropagation();
    // On a narrow screen, a call that pauses brings its blocks forward.
    const onSelect = () => this.view === 'test' && this.#canvas!.stepping && (this.view = 'blocks');
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') void this.#openFile(event.dataTransfer.files[0]);
    };
    return html`${this.#renderBar()} ${this.#renderUnreadable()}
      <div class="bar views">
        ${renderTabs(t('views'), tabs, this.view, (view) => (this.view = view))}
      </div>
      <div class="panes" @bw-ready=${keep} @bw-change=${keep} @dragover=${onDrag} @drop=${onDrag}>
        <bw-block-canvas
          id="canvas"
          class=${shown('blocks')}
          toolbox=${ifDefined(this.toolbox)}
          @bw-select=${onSelect}
          .relay=${this.relay}
          .allowedHosts=${this.allowedHosts}
          .model=${this.settings.model}
          .secrets=${this.settings.secrets}
        ></bw-block-canvas>
        <bw-code-view for="canvas" class=${shown('python')}></bw-code-view>
        <bw-test-panel for="canvas" class=${shown('test')}></bw-test-panel>
      </div>
      ${this.#dialogs.render()}`;
  }
}
