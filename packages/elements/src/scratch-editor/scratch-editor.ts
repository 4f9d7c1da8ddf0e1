import type { Diagnostic } from '#base';
import { setName } from '#sb3/editing';
import {
  packSource,
  starterProject,
  unpackSource,
  type CompileResult,
  type Files,
} from 'blockwright/sb3';
import type { Transaction, TurnRecord, WorkDocument } from 'blockwright/work';
import { html, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { ScratchStage } from '../scratch-stage/scratch-stage.js';
import { Dialogs, dialogStyles } from '../shared/dialogs.js';
import { EditingElement } from '../shared/editing-element.js';
import { menuStyles } from '../shared/menu.js';
import { fetchTexts, languageOf, localize } from '../shared/messages.js';
import { PortServer } from '../shared/port-server.js';
import { Latest } from '../shared/source.js';
import { tabStyles } from '../shared/tabs.js';
import { Targets, wordsOf } from '../shared/targets.js';
import { addFiles, kindOf } from './actions.js';
import { pageLanguageOf } from './block-language.js';
import { Builder, type ScriptPlace } from './builder.js';
import type { EditorContext } from './context.js';
import { watchDrops } from './dropped-files.js';
import { passInputToGame } from './game-input.js';
import { messages } from './messages.js';
import { OpenProject } from './open-project.js';
import { open, type Openable } from './opening.js';
import { Screen } from './screen.js';
import { spriteStyles } from './sprites/styles.js';
import { styles } from './styles.js';

const ROOM_FOR_PALETTE = 720;

/**
 * Edits a Scratch project as blocks that are dragged, as text, or as both at once.
 *
 * @tagname bw-scratch-editor
 * @fires bw-ready - A project is open and drawn, and if its manifest has no error, is on the stage.
 * @fires bw-change - A person or a tool changed the project.
 * @fires bw-error - A project, a picture or a sound could not be opened.
 * @slot stage - A `bw-scratch-stage`, to be laid out with the list of sprites.
 * @csspart frame - The box around the element.
 * @csspart toolbar - The bar with the tabs, the choice of view, and undo.
 * @csspart language - The button that puts the project into another language.
 * @csspart sprites - The list of sprites.
 * @csspart palette - The blocks to pick from.
 * @csspart text - The text of the scripts.
 * @csspart blocks - The canvas of blocks.
 * @csspart assets - The costumes or the sounds.
 * @csspart problems - The list of errors and warnings.
 */
export class ScratchEditor extends EditingElement {
  static override styles = [
    EditingElement.styles,
    dialogStyles,
    menuStyles,
    tabStyles,
    styles,
    spriteStyles,
  ];

  /** The URL of an `.sb3` or `.sb2`, of a saved `value`, or of a `project.yaml` with its files beside it. */
  @property() src?: string;
  /** The id of the `bw-scratch-stage` that plays the project. */
  @property() for?: string;
  @property({ type: Boolean, reflect: true }) readonly = false;
  /** The only opcodes that the palette offers, with spaces between them. */
  @property() toolbox?: string;
  /** The scripts to light, by where they start. With a stage, the editor keeps this itself. */
  @property({ attribute: false }) running: readonly ScriptPlace[] = [];

  /** Shows scripts as blocks to drag, as text, or as both. */
  @property({ reflect: true }) view: 'blocks' | 'text' | 'both' = 'both';

  readonly #t = localize(this, messages);
  readonly #dialogs = new Dialogs(this);
  readonly #loads = new Latest();
  private readonly project = new OpenProject((transaction) => this.#changed(transaction));
  readonly #targets = new Targets(this, () => this.#rewire());
  readonly #builder = new Builder({
    project: this.project,
    isReadonly: () => this.readonly,
    attempt: (change) => this.#attempt(change),
    moved: () => this.requestUpdate(),
    stage: () => this.#stage,
    checked: () => this.#screen.problems.list(),
    running: (scripts) => (this.running = scripts),
  });
  readonly #server = new PortServer(async () => {
    const [{ serverFor }] = await Promise.all([import('./tools.js'), this.updateComplete]);
    const { project, readonly } = this;
    const opened = async () => this.#opening;
    return serverFor({ project, readonly, opened, builder: this.#builder, stage: this.#stage });
  }, this.project.document);
  readonly #screen: Screen = new Screen(this.#makeContext(), {
    view: () => (this.view === 'blocks' || this.view === 'text' ? this.view : 'both'),
    setView: (view) => (this.view = view),
    running: () => this.running,
    isPlaying: () => this.#stage?.player !== undefined,
  });
  #opening?: Promise<unknown>;
  #initial?: Files;

  constructor() {
    super();
    watchDrops(this, (files) => this.takeMedia(files));
    passInputToGame(this, () => {
      const { player } = this.#builder;
      const stage = player && this.#stage;
      return stage && { stage, player };
    });
  }

  /** The source, by path. Setting it starts a new history. */
  get files(): Files {
    return { ...this.project.files };
  }

  set files(files: Files) {
    this.document.reset({ ...files });
  }

  /** The source as one text, which `unpackSource` in `blockwright/sb3` reads. */
  get value(): string {
    return this.project.openings ? packSource(this.project.files) : '';
  }

  set value(text: string) {
    if (!text) {
      this.#startAfresh();
      return;
    }
    const { files, diagnostics } = unpackSource(text);
    if (files) this.files = files;
    else this.fail(diagnostics);
  }

  /** The errors and warnings of the last check, which follows each change after a moment. */
  get diagnostics(): Diagnostic[] {
    return [...this.#builder.diagnostics];
  }

  /**
   * Opens what `src` can name, from a URL, a file or bytes, as a change that can be undone. Returns
   * false if a later call overtook it, or if it failed, in which case the last project stays.
   */
  load(source: Openable): Promise<boolean> {
    return (this.#opening = this.#load(source, this.project.openings ? 'open' : 'reset'));
  }

  /** Compiles the project as it is now. */
  compile(): Promise<CompileResult> {
    return this.#builder.compile();
  }

  undo(): void {
    this.document.undo();
  }

  redo(): void {
    this.document.redo();
  }

  /** Opens a port to the tools that edit the source, and to those of its stage, for one MCP client. */
  openPort(): Promise<MessagePort> {
    return this.#server.open();
  }

  /** Returns a function that puts the source back as it is now, as one change that can be undone. */
  checkpoint(): () => void {
    return this.document.checkpoint();
  }

  /** Starts a record of what one assistant turn changes through the tools. */
  async beginTurn(): Promise<TurnRecord> {
    await this.updateComplete;
    await this.#opening;
    return this.#server.beginTurn();
  }

  /** @internal */
  get document(): WorkDocument<Files> {
    return this.project.document;
  }

  /** @internal */
  async settled(): Promise<void> {
    await this.updateComplete;
    await this.#opening;
    await Promise.all([this.#screen.panes.settled(), this.#builder.settled()]);
    await this.#screen.panes.settled();
  }

  /** @internal */
  stopSound(): void {
    this.#screen.panes.stopSound();
  }

  /**
   * Adds the pictures and sounds among some files to the sprite that is showing, and returns
   * whether there were any.
   * @internal
   */
  takeMedia(all: File[]): boolean {
    const { project } = this;
    const files = all.filter(kindOf);
    if (files.length === 0 || this.readonly || project.outline.targets.length === 0) return false;
    this.#screen.show(kindOf(files[0]!)!);
    this.#attempt(() => addFiles(project, files, (file) => kindOf(file)!));
    return true;
  }

  formResetCallback(): void {
    if (this.#initial) this.files = this.#initial;
  }

  /** The name in the manifest. */
  get projectName(): string | undefined {
    return this.project.outline.name;
  }

  /** Changes the name in the manifest, as a user's edit. */
  rename(name: string): void {
    this.#attempt(() => this.project.edit(setName(this.project.files, name)));
  }

  get #stage(): ScratchStage | undefined {
    return this.#targets.elements.find((each): each is ScratchStage => 'greenFlag' in each);
  }

  #makeContext(): EditorContext {
    const settings = () => this;
    return {
      host: this,
      project: this.project,
      builder: this.#builder,
      dialogs: this.#dialogs,
      get readonly() {
        return settings().readonly;
      },
      get toolbox() {
        return wordsOf(settings().toolbox);
      },
      say: this.say,
      attempt: (change) => this.#attempt(change),
      showLine: (line, col) => {
        if (this.view === 'blocks') this.view = 'both';
        void this.#screen.panes.visit({ file: this.project.file, line, col });
      },
    };
  }

  /** The English starter is there at once, and gives way to the page's language unless it is in use. */
  #startAfresh(): void {
    const [language, isFirst] = [pageLanguageOf(this), !this.#initial];
    this.document.reset(starterProject(this.#t('newProject')));
    const english = this.project.files;
    const translate = async () => {
      const [{ starterIn }] = await Promise.all([
        import('#sb3/translate'),
        fetchTexts(languageOf(this), [`${messages.scope}.`]),
      ]);
      const { files } = await starterIn(language, this.#t('newProject'));
      if (!files || this.project.files !== english || this.#opening !== opening) return;
      if (isFirst) this.#initial = files;
      this.document.reset(files);
    };
    const opening: unknown =
      language === 'en' ? undefined : (this.#opening = translate().catch(() => {}));
  }

  async #load(source: Openable, cause: 'open' | 'reset'): Promise<boolean> {
    const signal = this.#loads.begin();
    try {
      const { files, diagnostics } = await open(this, source, signal);
      if (signal.aborted) return false;
      if (!files) throw diagnostics;
      if (cause === 'reset') this.#initial = files;
      this.document[cause](files);
      this.#screen.problems.remark(diagnostics);
      return true;
    } catch (thrown) {
      if (signal.aborted) return false;
      if (!this.project.openings) this.#startAfresh();
      this.fail(thrown);
      return false;
    }
  }

  #changed({ cause, author, before, after }: Transaction<Files>): void {
    const isOpened = cause === 'open' || cause === 'reset';
    if (before.origin !== after.origin) this.#loads.abort();
    if (isOpened || author === 'tool') void this.#builder.build({ afresh: true });
    else this.#builder.follow({ isTyped: cause === 'edit' && author === 'text' });
    if (isOpened) {
      this.#initial ??= after.value;
      if (this.project.target) this.#screen.panes.show('code');
      this.clearFailure();
      void this.settled().then(
        () => this.document.origin === after.origin && this.emit('bw-ready'),
      );
    }
    this.requestUpdate();
    this.valueChanged({ byUser: cause !== 'reset' });
  }

  #rewire(): void {
    this.#builder.release();
    if (this.hasUpdated) void this.#server.update();
    if (this.project.openings && this.isConnected) void this.#builder.build();
  }

  /** Runs a change, and shows why if it cannot be made. */
  #attempt(change: () => unknown): void {
    this.clearFailure();
    (async () => change())().catch((thrown: unknown) => this.fail(thrown));
  }

  protected override removed(): void {
    this.#builder.release();
    this.#server.close();
    this.#screen.panes.release();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    // A value that was set before the first update is saved work, and `src` is only its start.
    const keepsValue = !this.hasUpdated && this.project.openings > 0;
    if (changed.has('src') && this.src && !keepsValue)
      this.#opening = this.#load(this.src, 'reset');
    else if (!this.project.openings && !this.#opening) this.#startAfresh();
    if (changed.has('readonly') && this.hasUpdated) {
      this.#screen.problems.list();
      void this.#server.update();
    }
    const { panes } = this.#screen;
    if (!this.hasUpdated) panes.showsPalette = (this.offsetWidth || Infinity) >= ROOM_FOR_PALETTE;
    else if (changed.has('view') && this.view === 'blocks' && !this.project.target)
      panes.show('code');
  }

  protected renderContent(): TemplateResult {
    return html`${this.#screen.render(this.renderLoading())}${this.#dialogs.render()}`;
  }
}
