import { outlineOf } from '#sb3/editing';
import { packSource, starterProject, unpackSource, type Files } from 'blockwright/sb3';
import { EXAMPLES } from 'blockwright/scratch/examples';
import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { ScratchEditor } from '../scratch-editor/scratch-editor.js';
import { Autosave, renderUnreadable, type SavedForm } from '../shared/autosave.js';
import { EditingElement } from '../shared/editing-element.js';
import { download, pickFile } from '../shared/files.js';
import { BLOCKS, icon } from '../shared/icons.js';
import { menuStyles, renderMenu, type MenuItem } from '../shared/menu.js';
import { localize } from '../shared/messages.js';
import { renderTabs, tabStyles } from '../shared/tabs.js';
import { exampleMessages, messages } from './messages.js';
import { styles } from './styles.js';

const VIEWS = ['code', 'stage', 'assistant'] as const;

const SAVED_FORM: SavedForm<Files> = {
  kind: 'scratch',
  write: packSource,
  read(text) {
    const { files, diagnostics } = unpackSource(text);
    return { project: files, diagnostics };
  },
};

/**
 * A Scratch editor, its stage and an assistant, with files and examples around them.
 *
 * It opens the first of these that there is: the work saved in this browser, `src`, an example.
 *
 * @tagname bw-scratch-studio
 * @fires bw-ready - The first project is drawn.
 * @fires bw-change - The project was edited, or another was opened.
 * @fires bw-error - A project could not be opened, played or downloaded.
 * @csspart frame - The box around the element.
 * @csspart toolbar - The bar with the menus.
 */
export class ScratchStudio extends EditingElement {
  static override styles = [EditingElement.styles, menuStyles, tabStyles, styles];

  /** The URL of the project to start from, of any kind that `bw-scratch-editor` opens. */
  @property() src?: string;

  /** The name that work is saved under in this browser. By default each page and `id` has its own. */
  @property({ attribute: 'storage-key' }) storageKey?: string;

  /** Neither saves nor restores work, for a host that keeps `value` itself. */
  @property({ type: Boolean, attribute: 'no-autosave' }) noAutosave = false;

  /** Passed on to the chat panel. Without it, the user chooses a model there. */
  @property() endpoint?: string;

  /** Passed on to the chat panel. */
  @property({ attribute: 'model-name' }) modelName?: string;

  /** Passed on to the chat panel. */
  @property() instructions?: string;

  /** Passed on to the chat panel. */
  @property({ type: Boolean }) tutor = false;

  @state() private view: (typeof VIEWS)[number] = 'code';

  readonly #t = localize(this, messages);
  readonly #exampleText = localize(this, exampleMessages);
  #autosave?: Autosave<Files>;
  #editor?: ScratchEditor;
  /** The value that the host set before the editor was there. */
  #early?: string;
  #isReady = false;
  /** The project that is being opened takes the place of the saved one. */
  #replacing = false;
  readonly #names = new WeakMap<Files, string | undefined>();

  /** The source as one text, which `unpackSource` in `blockwright/sb3` reads. */
  get value(): string {
    return this.#editor?.value ?? this.#early ?? '';
  }

  set value(text: string) {
    if (this.#editor) this.#editor.value = text;
    else this.#early = text;
    this.#changed({ byUser: false });
  }

  /** Opens a port to the tools of the editor and the stage, for one MCP client. */
  async openPort(): Promise<MessagePort> {
    await this.updateComplete;
    return this.#editor!.openPort();
  }

  /** Returns a function that puts the source back as it is now, as one change that can be undone. */
  checkpoint(): () => void {
    return this.#editor?.checkpoint() ?? (() => {});
  }

  formResetCallback(): void {
    this.#editor?.formResetCallback();
    this.#changed({ byUser: false });
  }

  protected override firstUpdated(): void {
    const editor = (this.#editor = this.renderRoot.querySelector('bw-scratch-editor')!);
    const name = this.storageKey ?? `${location.pathname}#${this.id}`;
    this.#autosave = this.noAutosave ? undefined : new Autosave(name, SAVED_FORM);
    const restored = this.#autosave?.restore();
    if (this.#early) editor.value = this.#early;
    else if (restored) editor.files = restored;
    else if (this.src) editor.src = this.src;
    else editor.files = EXAMPLES.flower!.files;
  }

  #changed({ byUser }: { byUser: boolean }): void {
    if (byUser) this.#autosave?.save(this.#editor!.files, { replacing: this.#replacing });
    this.valueChanged({ byUser });
    this.requestUpdate();
  }

  /** The studio speaks for its parts, so a host hears each of these once. */
  #hear(event: Event): void {
    event.stopPropagation();
    if (event.target !== this.#editor) return;
    this.#changed({ byUser: event.type === 'bw-change' });
    if (event.type !== 'bw-ready' || this.#isReady) return;
    this.#isReady = true;
    void this.updateComplete.then(() => this.emit('bw-ready'));
  }

  async #open(source: Files | File | undefined): Promise<void> {
    if (!source) return;
    this.clearFailure();
    this.#replacing = true;
    const bytes = source instanceof File ? source : new Blob([packSource(source)]);
    // The editor shows why a file did not open.
    if (!(await this.#editor!.load(bytes))) this.view = 'code';
    this.#replacing = false;
  }

  get #name(): string {
    return this.#editor?.projectName ?? '';
  }

  get #fileName(): string {
    return this.#name || this.#t('untitled');
  }

  async #download(): Promise<void> {
    this.clearFailure();
    const { sb3 } = await this.#editor!.compile();
    if (!sb3) return this.fail(this.#t('cannotDownload'));
    download(`${this.#fileName}.sb3`, sb3 as Uint8Array<ArrayBuffer>, 'application/x.scratch.sb3');
  }

  #fileItems(): MenuItem[] {
    const t = this.#t;
    const previous = this.#autosave?.previous;
    const reopen = (files: Files): MenuItem => {
      if (!this.#names.has(files)) this.#names.set(files, outlineOf(files)?.name);
      const name = this.#names.get(files) ?? t('untitled');
      return { label: t('reopen', { name }), hint: t('reopenHint'), run: () => this.#open(files) };
    };
    return [
      { label: t('new'), run: () => this.#open(starterProject(t('untitled'))) },
      {
        label: t('open'),
        hint: t('openHint'),
        run: async () => this.#open(await pickFile('.sb3,.json')),
      },
      ...(previous ? [reopen(previous)] : []),
      { label: t('download'), hint: t('downloadHint'), run: () => this.#download() },
      {
        label: t('downloadSource'),
        hint: t('downloadSourceHint'),
        run: () => download(`${this.#fileName}.json`, this.value, 'application/json'),
      },
    ];
  }

  #renderBar(): TemplateResult {
    const t = this.#t;
    const saved = this.#autosave?.saved;
    const rename = (event: Event) => this.#editor!.rename((event.target as HTMLInputElement).value);
    const examples = Object.entries(EXAMPLES).map(([id, { files }]) => ({
      label: this.#exampleText(id),
      hint: this.#exampleText(`${id}.description`),
      run: () => this.#open(files),
    }));
    return html`<div class="bar top" part="toolbar">
      <span class="logo">${icon(BLOCKS)}</span>
      <input
        class="input name"
        aria-label=${t('name')}
        title=${t('name')}
        placeholder=${t('untitled')}
        spellcheck="false"
        .value=${this.#name}
        @change=${rename}
      />
      ${renderMenu('file', t('file'), this.#fileItems())}
      ${renderMenu('examples', t('examples'), examples)}
      <span class="grow status ${saved === false ? 'warning' : 'hint'}" role="status">
        ${saved === undefined ? nothing : t(saved ? 'saved' : 'notSaved')}
      </span>
    </div>`;
  }

  #renderUnreadable(): unknown {
    return renderUnreadable(this, this.#t, this.#autosave, () => this.#editor!.files);
  }

  protected renderContent(): TemplateResult {
    const t = this.#t;
    const tabs = VIEWS.map((id) => ({ id, label: t(id) }));
    const shown = (view: string) => (view === this.view ? 'shown' : '');
    const onDrag = {
      // Caught on the way down, or the text would take a dropped file as words to insert.
      capture: true,
      handleEvent: (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        event.stopPropagation();
        if (event.type === 'drop') void this.#open(event.dataTransfer.files[0]);
      },
    };
    return html`${this.#renderBar()} ${this.#renderUnreadable()}
      <div class="bar views">
        ${renderTabs(t('views'), tabs, this.view, (view) => (this.view = view))}
      </div>
      <div
        class="panes"
        @bw-ready=${this.#hear}
        @bw-change=${this.#hear}
        @dragover=${onDrag}
        @drop=${onDrag}
      >
        <bw-scratch-editor id="editor" for="stage" class=${shown('code')}></bw-scratch-editor>
        <div class="side ${shown('stage')}"><bw-scratch-stage id="stage"></bw-scratch-stage></div>
        <bw-chat-panel
          for="editor"
          class=${shown('assistant')}
          .endpoint=${this.endpoint}
          .modelName=${this.modelName}
          .instructions=${this.instructions}
          .tutor=${this.tutor}
        ></bw-chat-panel>
      </div>`;
  }
}
