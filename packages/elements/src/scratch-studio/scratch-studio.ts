import { LANGUAGES, nearestOf } from '#base/tags';
import { LOCALE_CODES } from '#sb3/locales';
import { compile, type Files } from 'blockwright/sb3';
import { EXAMPLES } from 'blockwright/scratch/examples';
import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { ScratchEditor } from '../scratch-editor/scratch-editor.js';
import { download } from '../shared/files.js';
import { icon } from '../shared/icons.js';
import { localize } from '../shared/messages.js';
import { StudioElement } from '../studios/studio-element.js';
import { exampleMessages, messages } from './messages.js';
import { styles } from './styles.js';

const SPEECH = 'M4 5h16v11h-9l-4.5 4v-4H4z';
/** In less than this, the assistant takes the place of the editor. */
const ROOM_FOR_ASSISTANT = 960;

/**
 * A Scratch editor, its stage and an assistant, with files and examples around them.
 *
 * It opens the first of these that there is: the project that was open last, `src`, an example.
 *
 * @tagname bw-scratch-studio
 * @fires bw-ready - The first project is drawn.
 * @fires bw-change - The project was edited, or another was opened.
 * @fires bw-error - A project could not be opened, played or downloaded.
 * @csspart frame - The box around the element.
 * @csspart toolbar - The bar with the menus.
 * @csspart language - The language menu.
 */
export class ScratchStudio extends StudioElement<Files> {
  static override styles = [StudioElement.styles, styles];

  /** Until someone says, an assistant shows if it has a model and there is room. */
  @state() private wantsAssistant?: boolean;

  declare protected editor?: ScratchEditor;
  protected readonly kindName = 'scratch';
  /** Scratch's blocks come in more languages than the rest. */
  protected override readonly languages = [
    ...LANGUAGES,
    ...LOCALE_CODES.filter((code) => nearestOf(LANGUAGES, code)?.toLowerCase() !== code),
  ];
  protected readonly firstExample = EXAMPLES.flower!.files;

  readonly #t = localize(this, messages);
  readonly #exampleText = localize(this, exampleMessages);
  /** The value that the host set before the editor was there. */
  #early = '';

  /** The source as one text, which `unpackSource` in `blockwright/sb3` reads. */
  get value(): string {
    return this.editor?.value ?? this.#early;
  }

  set value(text: string) {
    if (!this.editor) this.#early = text;
    if (text || this.editor) this.give((editor) => (editor.value = text));
  }

  protected async translateExample(example: Files, lang: string): Promise<Files> {
    const { rewordScratch, wordsIn } = await import('../studios/example-words.js');
    const { inPageLanguage } = await import('../scratch-editor/block-language.js');
    const words = await wordsIn('scratch-examples.inside', lang);
    return inPageLanguage(this, rewordScratch(example, words));
  }

  protected findEditor(): ScratchEditor {
    return this.renderRoot.querySelector('bw-scratch-editor')!;
  }

  protected showEditor(): void {
    if (!this.#hasRoom) this.wantsAssistant = undefined;
  }

  get #hasRoom(): boolean {
    return this.offsetWidth >= ROOM_FOR_ASSISTANT;
  }

  get #showsAssistant(): boolean {
    return this.wantsAssistant ?? (this.#hasModel && this.#hasRoom);
  }

  get #hasModel(): boolean {
    return Boolean(this.endpoint || this.renderRoot.querySelector('bw-chat-panel')?.hasModel);
  }

  get #name(): string {
    return this.editor?.projectName ?? '';
  }

  get #fileName(): string {
    return this.#name || this.#t('untitled');
  }

  async #download(): Promise<void> {
    this.clearFailure();
    const { sb3 } = await compile(this.editor!.document.value, { agent: 'Blockwright studio' });
    if (!sb3) return this.fail(messages('cannotDownload'));
    download(`${this.#fileName}.sb3`, sb3 as Uint8Array<ArrayBuffer>, 'application/x.scratch.sb3');
  }

  #renderBar(): TemplateResult {
    const t = this.#t;
    return this.renderBar({
      t,
      name: {
        value: this.#name,
        placeholder: t('untitled'),
        onChange: (name) => this.editor!.rename(name),
      },
      blank: async () => (await import('./blank.js')).blankProject(t('untitled'), this),
      buttons: this.#renderAssistantButton(),
      open: { accept: '.sb3,.sb2,.json', hint: t('openHint') },
      files: [
        { label: t('download'), hint: t('downloadHint'), run: () => this.#download() },
        {
          label: t('downloadSource'),
          hint: t('downloadSourceHint'),
          run: () => download(`${this.#fileName}.json`, this.value, 'application/json'),
        },
      ],
      examples: Object.entries(EXAMPLES).map(([id, { files }]) => ({
        label: this.#exampleText(id),
        hint: this.#exampleText(`${id}.description`),
        value: files,
      })),
    });
  }

  #renderAssistantButton(): TemplateResult {
    const toggle = () => {
      this.wantsAssistant = !this.#showsAssistant;
      this.editor?.stopSound();
    };
    const label = this.#t('assistant');
    return html`<button
      class="quiet ask"
      title=${label}
      aria-pressed=${this.#showsAssistant}
      @click=${toggle}
    >
      ${icon(SPEECH)}<span>${label}</span>
    </button>`;
  }

  protected renderContent(): TemplateResult {
    const onDrag = {
      // Caught on the way down, or the text would take a dropped file as words to insert.
      capture: true,
      handleEvent: (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        event.stopPropagation();
        if (event.type !== 'drop') return;
        const files = Array.from(event.dataTransfer.files);
        if (this.editor?.takeMedia(files)) this.showEditor();
        else void this.openFile(files[0]);
      },
    };
    // The studio speaks for its parts, so a host hears each of these once.
    const keep = (event: Event) => (event.stopPropagation(), this.requestUpdate());
    // On a narrow screen, the editor's word on a file that did not open must be seen.
    const onError = ({ target }: Event) => target === this.editor && this.showEditor();
    return html`${this.#renderBar()}
      <div
        class="panes ${this.wantsAssistant ? 'asking' : ''}"
        ?inert=${this.isStarting}
        @bw-ready=${keep}
        @bw-change=${keep}
        @bw-error=${onError}
        @dragover=${onDrag}
        @drop=${onDrag}
      >
        <bw-scratch-editor id="editor" for="stage" view="blocks">
          <bw-scratch-stage id="stage" slot="stage"></bw-scratch-stage>
        </bw-scratch-editor>
        <bw-chat-panel
          for="editor"
          ?hidden=${!this.#showsAssistant}
          .endpoint=${this.endpoint}
          .modelName=${this.modelName}
          .instructions=${this.instructions}
          .tutor=${this.tutor}
        ></bw-chat-panel>
      </div>
      ${this.dialogs.render()}`;
  }
}
