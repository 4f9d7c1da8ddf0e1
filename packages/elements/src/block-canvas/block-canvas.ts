import { verbatim } from '#base';
import { MAX_FILE_BYTES, startOf, usesStorage } from '#program';
import type { Projects } from '#work/projects';
import type { Deployer } from 'blockwright/deploy';
import type { ServerDefinition } from 'blockwright/mcp';
import {
  checkProject,
  createProject,
  ProjectEditor,
  readProject,
  writeProject,
  type Diagnostic,
  type Host,
  type ModelSettings,
  type Project,
  type ProjectChange,
} from 'blockwright/program';
import type { TurnRecord, WorkDocument } from 'blockwright/work';
import { html, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { Mounting } from '../shared/blockly/mounting.js';
import { blocklyStyles } from '../shared/blockly/styles.js';
import { renderZoom } from '../shared/blockly/zoom.js';
import { Dialogs, dialogStyles } from '../shared/dialogs.js';
import { EditingElement } from '../shared/editing-element.js';
import { BLOCKS, icon } from '../shared/icons.js';
import { localize } from '../shared/messages.js';
import { PortServer, type ServerElement } from '../shared/port-server.js';
import { fetchSource, Latest } from '../shared/source.js';
import { wordsOf } from '../shared/targets.js';
import type { RoomySurface } from './blockly/roomy-surface.js';
import { renderAdd, renderBar, renderProblems } from './chrome.js';
import { Debugger } from './debugger.js';
import { blockMessages, messages } from './messages.js';
import type { MemoryPanel } from './memory-panel.js';
import { askName } from './questions.js';
import { styles } from './styles.js';

/**
 * Edits a block program, and serves it as an MCP server to the panels that name it.
 *
 * @tagname bw-block-canvas
 * @fires bw-ready - The first project, or a new `src`, is loaded and drawn.
 * @fires bw-change - The project was edited, or another was opened with `load`.
 * @fires bw-select - A block was selected, or none. `detail.blockId` says which.
 * @fires bw-error - A project could not be loaded, or a name is taken. The project on the canvas stays.
 * @csspart frame - The box around the element.
 * @csspart toolbar - The bar with search and undo.
 * @csspart problems - The list of things to fix.
 * @csspart memory - The server's variables and stored data.
 * @csspart debugger - The controls and variables of a paused call.
 */
export class BlockCanvas extends EditingElement implements ServerElement {
  static override styles = [EditingElement.styles, dialogStyles, styles, blocklyStyles];

  /** The URL of a project, a `.py` file or an MCP Blockly save. */
  @property() src?: string;

  /** Shows the blocks, and serves them, without letting the user edit. */
  @property({ type: Boolean, reflect: true }) readonly = false;

  /** Pauses each incoming call before every statement. */
  @property({ type: Boolean, reflect: true }) stepping = false;

  /** The only block types that the toolbox offers, with spaces between them. */
  @property() toolbox?: string;

  /** The URL of a relay that sends the web blocks' requests, as `blockwright playground` has. */
  @property() relay?: string;

  /** Hosts that programs may contact without asking the user, with spaces between them. */
  @property({ attribute: 'allowed-hosts' }) allowedHosts?: string;

  /** The MCP servers that blocks may call, with spaces between them: each an element's id, `name=id` or `name=URL`. */
  @property() servers?: string;

  /** The endpoint that “ask model” blocks use. Blocks cannot read its key. */
  @property({ attribute: false }) model?: ModelSettings;

  /**
   * Answers “ask model” blocks in place of `model`, in a lesson.
   *
   * @internal
   */
  declare askModel?: Host['ask'];

  /** What “secret” blocks read, by name. These never enter the project. */
  @property({ attribute: false }) secrets?: Readonly<Record<string, string>>;

  /** With one, the editor's tools can deploy the program. */
  @property({ attribute: false }) deployer?: Deployer;

  /**
   * Where a studio keeps its projects. With none, what blocks store is in memory.
   *
   * @internal
   */
  @property({ attribute: false }) projects?: Projects<Project>;

  /** Holds the project and its history. An edit made through it shows at once, and can be undone. */
  readonly editor = new ProjectEditor();

  @state() private selectedId?: string;
  @state() private loading = false;
  /** What a large project needs before it is drawn. */
  @state() private awaited?: Promise<unknown>;

  readonly #t = localize(this, messages);
  readonly #dialogs = new Dialogs(this);
  readonly #loads = new Latest();
  #initial = createProject();
  #checked?: { project: Project; diagnostics: readonly Diagnostic[] };
  #reveal?: string;
  #loaded?: Promise<void>;
  #choosing = false;
  /** The origin of the project that was last brought into view. */
  #framed?: object;
  #memoryPanel?: MemoryPanel | 'loading';

  readonly #debugger = new Debugger(this.#t, (blockId) => {
    if (blockId !== undefined) this.select(blockId);
    this.requestUpdate();
  });

  readonly #server = new PortServer(() => this.#define());

  readonly #editorServer: PortServer<Project> = new PortServer(async () => {
    const [{ defineCanvasEditor }, { createPageHost }] = await Promise.all([
      import('./editor-server.js'),
      import('./page-host.js'),
    ]);
    return defineCanvasEditor(this, {
      host: () => createPageHost(this, this.#dialogs, this.#t),
      observe: () => this.#debugger.observe(false),
      word: this.say,
    });
  }, this.editor);

  readonly #mounting: Mounting<RoomySurface> = new Mounting(this, {
    load: async () => {
      const { RoomySurface } = await import('./blockly/roomy-surface.js');
      return (container) =>
        new RoomySurface(container, {
          editor: this.editor,
          readonly: this.readonly,
          allowed: typeof this.toolbox === 'string' ? wordsOf(this.toolbox) : undefined,
          t: this.#t,
          words: localize(this, blockMessages),
          askName: (current, taken) => askName(this.#dialogs, current, taken),
          confirm: (title) =>
            this.#dialogs.ask({ title: verbatim(title), confirm: messages('ok') }),
          onSelect: (blockId) => this.#setSelected(blockId),
          onNameTaken: (name) => this.fail(messages('nameTaken', { name })),
          focusSearch: () => this.renderRoot.querySelector<HTMLElement>('.search input')!.focus(),
        });
    },
    container: () => this.renderRoot.querySelector('.blocks'),
    texts: 'blocks.',
    key: () =>
      String([this.readonly, this.toolbox, this.renderRoot.querySelector('.frame:dir(rtl)')]),
    draw: (surface, isNew, old) => {
      const isOpening = this.#framed !== this.editor.origin;
      const fetching = surface.prepare(isOpening)?.then(() => {
        this.awaited = undefined;
        this.requestUpdate();
      });
      // An edit that makes a project large is drawn at once, but one that is opened can wait.
      if (fetching && isOpening) return void (this.awaited ??= fetching);
      surface.draw();
      if (isOpening) surface.frame();
      else if (isNew) surface.takeOver(old);
      this.#framed = this.editor.origin;
    },
    onError: (reason) => this.fail(messages('cannotDraw', { reason })),
  });

  constructor() {
    super();
    this.editor.gather = () => this.#mounting.surface?.sync();
    this.editor.subscribe((change) => this.#onChange(change));
  }

  /** The program. Setting it starts a new history. */
  @property({ attribute: false })
  set project(project: Project) {
    this.#loads.abort();
    this.editor.reset(project);
  }

  get project(): Project {
    return this.editor.project;
  }

  get value(): string {
    return writeProject(this.project);
  }

  set value(text: string) {
    const project = this.#read(text);
    if (project) this.project = project;
  }

  /** What is unfinished or wrong in the program. */
  get diagnostics(): readonly Diagnostic[] {
    const { project } = this;
    if (this.#checked?.project !== project) {
      this.#checked = { project, diagnostics: checkProject(project) };
    }
    return this.#checked.diagnostics;
  }

  /** The id of the selected block. */
  get selected(): string | undefined {
    return this.selectedId;
  }

  /** Selects a block and scrolls to it, without taking the focus. */
  select(blockId: string | undefined): void {
    this.#reveal = blockId;
    this.#setSelected(blockId);
    this.requestUpdate();
  }

  /** Opens a project or a `.py` file as a step that can be undone. Resolves to whether it opened. */
  async load(source: Blob | Uint8Array | string): Promise<boolean> {
    // One byte over the limit is enough for the reader to refuse it.
    const head = source instanceof Blob && source.slice(0, MAX_FILE_BYTES + 1);
    const content = head
      ? new Uint8Array(await head.arrayBuffer())
      : (source as Uint8Array | string);
    const { name } = source as File;
    const project = this.#read(content, name, await this.#readerFor(name));
    if (!project) return false;
    this.#loads.abort();
    this.editor.open(project);
    return true;
  }

  undo(): void {
    this.editor.undo();
  }

  redo(): void {
    this.editor.redo();
  }

  /** Notes the program, and returns a function that puts it back as one undoable step. */
  checkpoint(): () => void {
    return this.editor.checkpoint();
  }

  /** Starts a record of what one assistant turn changes through the editor's tools. */
  async beginTurn(): Promise<TurnRecord> {
    await this.settled();
    return this.#editorServer.beginTurn();
  }

  /** @internal */
  get document(): WorkDocument<Project> {
    return this.editor;
  }

  /** @internal */
  async settled(): Promise<void> {
    await this.updateComplete;
    await this.#loaded;
    await this.#mounting.drawn();
  }

  /** Lines the stacks up in a column. */
  cleanUp(): void {
    if (!this.readonly) this.#mounting.surface?.cleanUp();
  }

  /**
   * Opens a port for one MCP client: to the learner's server, to the `editor`'s tools, or for
   * `tests` to a copy of the server that has just started and has nothing stored.
   */
  openPort(role?: 'editor' | 'tests'): Promise<MessagePort> {
    if (role === 'tests') return new PortServer(() => this.#define({ isClean: true })).open();
    return (role === 'editor' ? this.#editorServer : this.#server).open();
  }

  formResetCallback(): void {
    this.project = this.#initial;
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.awaited;
    return super.getUpdateComplete();
  }

  async #define({ isClean = false } = {}): Promise<ServerDefinition> {
    const [{ defineProgramServer }, { createPageHost, memoryOf }] = await Promise.all([
      import('blockwright/program/server'),
      import('./page-host.js'),
    ]);
    return defineProgramServer(this.project, {
      host: Object.assign(
        createPageHost(this, this.#dialogs, this.#t),
        isClean ? {} : memoryOf(this),
      ),
      observe: () => this.#debugger.observe(this.stepping),
      maskAnswers: true,
    });
  }

  async #readerFor(file = ''): Promise<typeof readProject> {
    if (!/\.py($|[?#])/i.test(file)) return readProject;
    return (await import('./python-file.js')).pythonReader(this.say);
  }

  #read(content: Uint8Array | string, file?: string, read = readProject): Project | undefined {
    const { project, diagnostics } = read(content, { file });
    if (project) this.clearFailure();
    else this.fail(diagnostics);
    return project;
  }

  async #loadSource(): Promise<void> {
    const { src } = this;
    const signal = this.#loads.begin();
    const turn = Symbol();
    this.#turn = turn;
    this.loading = Boolean(src);
    try {
      if (src) {
        const bytes = await fetchSource(src, { maxBytes: MAX_FILE_BYTES, signal });
        const read = await this.#readerFor(src);
        signal.throwIfAborted();
        const project = this.#read(bytes, src, read);
        if (!project) return;
        this.editor.reset(project);
      }
    } catch (thrown) {
      if (!signal.aborted) return this.fail(thrown);
    } finally {
      if (this.#turn === turn) this.loading = false;
    }
    this.#initial = this.project;
    await this.#mounting.drawn();
    if (this.#turn === turn) this.emit('bw-ready');
  }

  /** Tells the latest loading of `src` from those that it replaced. */
  #turn?: symbol;

  readonly #addBlocks = async () => {
    if (this.#choosing) return;
    this.#choosing = true;
    try {
      const { askExtension } = await import('./extensions.js');
      await askExtension(this, this.#dialogs, () => this.#mounting.surface?.toolbox);
    } catch (thrown) {
      this.fail(thrown);
    } finally {
      this.#choosing = false;
    }
  };

  #setSelected(blockId: string | undefined): void {
    if (blockId === this.selectedId) return;
    this.selectedId = blockId;
    this.emit('bw-select', { blockId });
  }

  #onChange({ cause }: ProjectChange): void {
    this.#debugger.failure = undefined;
    this.clearFailure();
    if (cause === 'open' || cause === 'reset') {
      this.#setSelected(undefined);
      this.#debugger.stopAll();
    }
    this.requestUpdate();
    void this.#server.update();
    this.valueChanged({ byUser: cause !== 'reset' });
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('src') || !this.hasUpdated) this.#loaded = this.#loadSource();
    if (changed.has('deployer')) void this.#editorServer.update();
    if (changed.has('stepping')) this.#debugger.setStepping(this.stepping);
  }

  protected override updated(): void {
    if (this.awaited) return;
    const { surface } = this.#mounting;
    const { failure, pausedAt } = this.#debugger;
    surface?.reveal(this.#reveal);
    const { diagnostics, selectedId: selected, say } = this;
    surface?.mark({ diagnostics, failure, pausedAt, selected, say });
    this.#reveal = undefined;
  }

  protected override removed(): void {
    this.#mounting.release();
    this.#server.close();
    this.#editorServer.close();
    this.#debugger.stopAll();
  }

  #renderMemory(): unknown {
    if (!startOf(this.project) && !usesStorage(this.project)) return undefined;
    if (typeof this.#memoryPanel === 'object') return this.#memoryPanel.render();
    if (this.#memoryPanel) return undefined;
    this.#memoryPanel = 'loading';
    import('./memory-panel.js').then(
      ({ MemoryPanel }) => (this.#memoryPanel = new MemoryPanel(this, this.#dialogs)),
      (thrown: unknown) => this.fail(thrown),
    );
    return undefined;
  }

  protected renderContent(): TemplateResult {
    const t = this.#t;
    const { surface } = this.#mounting;
    const { stacks, notes } = this.project;
    const showProblem = (blockId?: string) => {
      this.#setSelected(blockId);
      surface?.reveal(blockId, { warning: true });
    };
    const empty = html`<div class="empty ${this.readonly ? '' : 'beside-toolbox'}">
      ${icon(BLOCKS)}
      <p>${t(this.readonly ? 'emptyReadonly' : 'empty')}</p>
    </div>`;
    const isLoading = this.loading || !!this.awaited;
    const isEmpty = stacks.length + notes.length === 0;
    return html`${renderBar(this, surface, t)}
      <div class="stage">
        <div class="blocks" ?inert=${isLoading}></div>
        ${surface?.search && typeof this.toolbox !== 'string' ? renderAdd(this.#addBlocks, t) : ''}
        ${!surface || isLoading ? this.renderLoading() : isEmpty ? empty : renderZoom(surface, t)}
      </div>
      ${this.#debugger.pausedAt ? this.#debugger.render() : [this.#renderMemory(), renderProblems(this.diagnostics, showProblem, t, this.say)]}
      ${this.#dialogs.render()}`;
  }
}
