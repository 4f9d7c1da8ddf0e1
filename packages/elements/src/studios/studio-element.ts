import { toMessage } from '#base';
import { LANGUAGES } from '#base/tags';
import { Projects, UnreadableWork } from '#work/projects';
import type { Library, TurnRecord, Unreadable, WorkDocument } from 'blockwright/work';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { Dialogs, dialogStyles } from '../shared/dialogs.js';
import { EditingElement } from '../shared/editing-element.js';
import { download, pickFile } from '../shared/files.js';
import { BLOCKS, BULB, FOLDER, icon } from '../shared/icons.js';
import { Keeping, renderKeepingNotice } from '../shared/keeping.js';
import { menuStyles, renderMenu, type MenuItem } from '../shared/menu.js';
import { languageOf, localize } from '../shared/messages.js';
import type { ServerElement } from '../shared/port-server.js';
import { Latest } from '../shared/source.js';
import { tabStyles } from '../shared/tabs.js';
import { LanguageMenu, languageMenuStyles } from './language-menu.js';
import { projectMessages, type StudioText } from './messages.js';
import { ProjectList, projectListStyles } from './project-list.js';
import { Shelf } from './shelf.js';
import { studioStyles } from './styles.js';

const RETRY_MS = 5000;

/** The element in a studio that holds the document. */
export interface Editor<Value> extends EditingElement, ServerElement {
  src?: string;
  readonly document: WorkDocument<Value>;
  load(source: Blob): Promise<boolean>;
  beginTurn(): Promise<TurnRecord>;
  /** Resolves once what it was last given is loaded and drawn. */
  settled(): Promise<void>;
}

/** What one studio puts in the bar that both have. */
export interface Bar<Value> {
  t: StudioText;
  name: {
    value: string;
    placeholder?: string;
    onInput?(name: string): void;
    onChange?(name: string): void;
  };
  blank(): Value | Promise<Value>;
  open: { accept: string; hint?: string };
  /** The File menu's items after New and Open. */
  files: MenuItem[];
  menus?: unknown;
  examples: (Pick<MenuItem, 'label' | 'hint'> & { value: Value })[];
  /** The Examples menu's last items. */
  moreExamples?: MenuItem[];
  buttons?: unknown;
}

/** What the two studios share: a learner's projects, how one is opened, and the bar above it. */
export abstract class StudioElement<Value> extends EditingElement {
  static override styles = [
    EditingElement.styles,
    dialogStyles,
    languageMenuStyles,
    menuStyles,
    tabStyles,
    projectListStyles,
    studioStyles,
  ];

  /** The URL of the project to start from. */
  @property() src?: string;

  /** The name of its library in this browser. By default each page and `id` has its own. */
  @property({ attribute: 'storage-key' }) storageKey?: string;

  /** Neither saves nor restores work, for a host that keeps `value` itself. */
  @property({ type: Boolean, attribute: 'no-autosave' }) noAutosave = false;

  /** Passed on to the chat panel, which then uses it in place of a model that the user chooses. */
  @property() endpoint?: string;

  /** Passed on to the chat panel. */
  @property({ attribute: 'model-name' }) modelName?: string;

  /** Passed on to the chat panel. */
  @property() instructions?: string;

  /** Passed on to the chat panel. */
  @property({ type: Boolean }) tutor = false;

  @state() private hostLibrary?: Library;
  /** Until the first project is open, the panes are neither seen nor used. */
  @state() protected isStarting = true;
  @state() private unreadable?: Unreadable;

  protected readonly dialogs = new Dialogs(this);
  protected editor?: Editor<Value>;
  /** Keeps the two studios' libraries apart. */
  protected abstract readonly kindName: string;
  protected abstract readonly firstExample: Value;
  /** The languages in its menu. */
  protected readonly languages = LANGUAGES;

  readonly #t = localize(this, projectMessages);
  readonly #language = new LanguageMenu(this, () => this.languages);
  readonly #starts = new Latest();
  #shelf?: Shelf;
  #projects?: Projects<Value>;
  #keeping?: Keeping<Value>;
  #started?: Promise<void>;
  /** What the host set while the studio was starting, which comes before saved work. */
  #given?: (editor: Editor<Value>) => void;
  #initial?: Value;

  /** Where the projects are kept: this browser, unless the host gives a library of its own. */
  get library(): Library {
    return this.hostLibrary ?? this.#ownShelf.library;
  }

  set library(library: Library | undefined) {
    this.hostLibrary = library;
  }

  /** @internal */
  override get contentLang(): string {
    return this.#language.tag;
  }

  /** Opens a file, its bytes or its text as a new project. Resolves to whether it opened. */
  async open(source: Blob | Uint8Array | ArrayBuffer | string): Promise<boolean> {
    const editor = await this.#ready();
    this.showEditor();
    this.clearFailure();
    if (!(await editor.load(source instanceof Blob ? source : new Blob([source as BlobPart]))))
      return false;
    this.#projects?.keeper.keep();
    await this.#projects?.keeper.flush();
    return true;
  }

  /** Opens a port for one MCP client. The block studio takes a `role`, as its canvas does. */
  async openPort(role?: 'editor' | 'tests'): Promise<MessagePort> {
    return (await this.#ready()).openPort(role);
  }

  /** Notes the project, and returns a function that puts it back as one undoable step. */
  checkpoint(): () => void {
    return this.editor?.document.checkpoint() ?? (() => {});
  }

  /** Starts a record of what one assistant turn changes. */
  async beginTurn(): Promise<TurnRecord> {
    return (await this.#ready()).beginTurn();
  }

  formResetCallback(): void {
    if (this.#initial) this.editor!.document.reset(this.#initial);
  }

  /** A library restores work by itself, and what the form remembers would be a second copy. */
  override formStateRestoreCallback(state: unknown): void {
    if (this.noAutosave) super.formStateRestoreCallback(state);
  }

  /** An example in a language other than English. */
  protected abstract translateExample(example: Value, lang: string): Promise<Value>;
  protected abstract findEditor(): Editor<Value>;
  /** On a narrow screen, brings the editor forward. */
  protected abstract showEditor(): void;

  protected get projects(): Projects<Value> | undefined {
    return this.#projects;
  }

  /** Called once the first project is open, before `bw-ready`. */
  protected async started(): Promise<void> {}

  /** Puts the host's own project in the editor, as soon as there is one. */
  protected give(set: (editor: Editor<Value>) => void): void {
    if (this.editor) set(this.editor);
    if (this.isStarting) this.#given = set;
  }

  /** Opens work as a new project. Resolves to whether it is stored for good. */
  protected async add(value: Value, { isExample = false } = {}): Promise<boolean> {
    if (!(await this.#mayLeave())) return false;
    this.clearFailure();
    this.showEditor();
    const projects = this.#projects;
    if (projects) projects.add(value, { isExample });
    else this.editor!.document.open(value);
    return Boolean(await projects?.keeper.flush()) && projects!.keeper.status === 'saved';
  }

  protected async addExample(example: Value): Promise<void> {
    await this.add(await this.#inLanguage(example), { isExample: true });
  }

  async #inLanguage(example: Value): Promise<Value> {
    const lang = languageOf(this);
    if (/^en\b/.test(lang)) return example;
    return this.translateExample(example, lang).catch(() => example);
  }

  protected async openFile(file: File | undefined): Promise<void> {
    if (file && (await this.#mayLeave())) await this.open(file);
  }

  protected override updated(changed: PropertyValues): void {
    const hasMoved = ['storageKey', 'noAutosave', 'hostLibrary'].some((name) => changed.has(name));
    if (this.editor && !hasMoved) return;
    if (!this.editor) {
      this.editor = this.findEditor();
      this.editor.document.watch(({ cause }) => {
        if (cause !== 'draft') this.valueChanged({ byUser: cause !== 'reset' });
        this.requestUpdate();
      });
      this.#given?.(this.editor);
    }
    // It begins after this update, and after any start that it overtakes.
    const signal = this.#starts.begin();
    this.#started = Promise.resolve(this.#started).then(() =>
      signal.aborted ? undefined : this.#start(signal),
    );
  }

  get #ownShelf(): Shelf {
    const shelf = new Shelf({ kind: this.kindName, storageKey: this.storageKey, id: this.id });
    return shelf.key === this.#shelf?.key ? this.#shelf : (this.#shelf = shelf);
  }

  async #ready(): Promise<Editor<Value>> {
    await this.updateComplete;
    await this.#started;
    return this.editor!;
  }

  async #start(signal: AbortSignal): Promise<void> {
    const editor = this.editor!;
    const hasStarted = this.#initial !== undefined;
    await this.#keeping?.close();
    this.#projects = this.#keeping = this.unreadable = undefined;
    if (hasStarted && this.noAutosave) return this.requestUpdate();
    this.isStarting = true;
    await editor.updateComplete;
    const isResumed = !this.noAutosave && (await this.#resume(signal));
    if (signal.aborted) return;
    if (this.#given) this.#given(editor);
    else if (!isResumed) await this.#openFirst();
    [this.#given, this.isStarting] = [undefined, false];
    await editor.settled();
    this.#initial = editor.document.value;
    await this.started();
    await this.updateComplete;
    this.emit('bw-ready');
  }

  /** Opens the project that this tab had last, or else the latest. Resolves to whether one opened. */
  async #resume(signal: AbortSignal): Promise<boolean> {
    const [{ document }, shelf] = [this.editor!, this.#ownShelf];
    const projects = (this.#projects = new Projects(document, this.library));
    const { keeper, library } = projects;
    this.#keeping = new Keeping(this, keeper, () => {
      if (keeper.id !== undefined && keeper.id !== shelf.lastId) shelf.lastId = keeper.id;
    });
    try {
      const stranded = this.hostLibrary ? [] : await shelf.carryOver(document.kind);
      const entries = await library.list();
      if (this.#given) return false;
      const last = entries.find((entry) => entry.id === shelf.lastId);
      const { id } = last ?? entries[0] ?? {};
      // Work of version 1 that found no room opens from where it is, until there is room for it.
      const { value } = stranded[0] && !last ? await document.kind.read(stranded.at(-1)!) : {};
      if (value !== undefined) document.reset(value);
      else if (id !== undefined) await projects.open(id, 'reset');
      return value !== undefined || id !== undefined;
    } catch (thrown) {
      if (thrown instanceof UnreadableWork) this.unreadable = thrown.work;
      else {
        this.fail(projectMessages('failed', { reason: toMessage(thrown) }));
        void this.#awaitLibrary(projects, signal);
      }
      return false;
    }
  }

  /** Once a library is in reach again, opens its project, unless the user has begun on other work. */
  async #awaitLibrary(projects: Projects<Value>, signal: AbortSignal): Promise<void> {
    await this.#ready();
    const { value } = this.editor!.document;
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      if (signal.aborted || !this.isConnected) return;
      try {
        const entries = await projects.library.list();
        const { id } = entries.find(({ id }) => id === this.#ownShelf.lastId) ?? entries[0] ?? {};
        const isUntouched =
          projects.keeper.status === 'idle' && this.editor!.document.value === value;
        if (id !== undefined && isUntouched) await projects.open(id);
        return this.clearFailure();
      } catch (thrown) {
        if (thrown instanceof UnreadableWork) return;
      }
    }
  }

  async #openFirst(): Promise<void> {
    const editor = this.editor!;
    if (!this.src) return editor.document.reset(await this.#inLanguage(this.firstExample));
    // The same `src` is loaded again only if it has been taken away first.
    editor.src = undefined;
    await editor.updateComplete;
    editor.src = this.src;
  }

  async #mayLeave(): Promise<boolean> {
    const keeping = this.#keeping;
    if (!keeping || (await keeping.keeper.flush())) return true;
    const t = this.#t;
    return this.dialogs.ask({
      title: projectMessages('unsavedTitle'),
      confirm: projectMessages('openAnyway'),
      body: () =>
        html`<p>${t('unsavedBody')}</p>
          <p>
            <button @click=${() => keeping.downloadUnsaved()}>${keeping.t('download')}</button>
          </p>`,
    });
  }

  #showProjects(): void {
    const projects = this.#projects!;
    const onDeleted = async () => {
      const [next] = await projects.library.list();
      const opened =
        next &&
        (await projects.open(next.id, 'reset').then(
          () => true,
          () => false,
        ));
      if (!opened) await this.#openFirst();
      this.emit('bw-change');
    };
    void new ProjectList(this, {
      dialogs: this.dialogs,
      projects,
      mayLeave: () => this.#mayLeave(),
      onDeleted,
    }).show();
  }

  #renderStatus(t: StudioText): TemplateResult {
    const status = this.#keeping?.status ?? 'idle';
    const isSaved = status === 'saved' || status === 'conflict';
    const warns = !isSaved && status !== 'idle' && status !== 'saving';
    const text = warns
      ? t('notSaved')
      : !isSaved
        ? this.#keeping?.t('saving')
        : this.hostLibrary
          ? this.#keeping!.t('saved')
          : t('saved');
    // Only a warning is read out, or a screen reader would say “Saved” after every key.
    return html`<span
      class="grow status ${warns ? 'warning' : 'hint'}"
      role="status"
      aria-live=${warns ? 'polite' : 'off'}
    >
      ${this.isStarting ? this.common('loading') : status === 'idle' ? nothing : text}
    </span>`;
  }

  #renderNotices(t: StudioText): unknown[] {
    const [keeping, { unreadable }] = [this.#keeping, this];
    const list = { [this.#t('title')]: () => this.#showProjects() };
    const rescue = () => {
      download('saved-work.json', unreadable!.text, 'application/json');
      this.unreadable = undefined;
    };
    return [
      keeping?.renderFailure(keeping.status === 'full' ? list : {}),
      keeping?.status === 'conflict'
        ? renderKeepingNotice(this.#t('conflict'), {
            [this.common('dismiss')]: () => keeping.keeper.settle(),
          })
        : nothing,
      unreadable?.diagnostics[0]
        ? renderKeepingNotice(t('keptAutosave', { reason: unreadable.diagnostics[0] }), {
            [t('downloadAutosave')]: rescue,
          })
        : nothing,
    ];
  }

  protected renderBar({ t, name, ...bar }: Bar<Value>): TemplateResult {
    const typed = (listener?: (name: string) => void) => (event: Event) =>
      listener?.((event.target as HTMLInputElement).value);
    const startAfresh = async () => this.add(await bar.blank(), { isExample: true });
    const files = [
      { label: t('new'), run: () => startAfresh().catch((thrown) => this.fail(thrown)) },
      {
        label: t('open'),
        hint: bar.open.hint,
        run: async () => this.openFile(await pickFile(bar.open.accept)),
      },
      ...bar.files,
    ];
    const examples = bar.examples.map(({ value, ...item }) => ({
      ...item,
      run: () => this.addExample(value),
    }));
    const list = html`<button
      class="quiet mine"
      title=${this.#t('title')}
      aria-haspopup="dialog"
      @click=${() => this.#showProjects()}
    >
      ${icon(FOLDER)}<span>${this.#t('title')}</span>
    </button>`;
    return html`<div class="bar top" part="toolbar" ?inert=${this.isStarting}>
        <span class="logo">${icon(BLOCKS)}</span>
        <input
          class="input name"
          aria-label=${t('name')}
          title=${t('name')}
          placeholder=${name.placeholder ?? nothing}
          spellcheck="false"
          .value=${name.value}
          @input=${typed(name.onInput)}
          @change=${typed(name.onChange)}
        />
        ${renderMenu('file', t('file'), files)} ${bar.menus}
        ${renderMenu('examples', t('examples'), [...examples, ...(bar.moreExamples ?? [])], { sign: BULB })}
        ${this.noAutosave ? nothing : list} ${this.#renderStatus(t)}
        ${this.#language.render(this.#t('language'))} ${bar.buttons}
      </div>
      ${this.#renderNotices(t)}`;
  }
}
