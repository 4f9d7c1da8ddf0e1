import { toMessage, type Message } from '#base';
import { loadedGrammar, readSheet, type Sheet } from '#sb3/editing';
import { loadLanguage } from 'blockwright/sb3';
import { html, nothing, type TemplateResult } from 'lit';
import { Mounting } from '../../shared/blockly/mounting.js';
import { blocklyStyles } from '../../shared/blockly/styles.js';
import { renderZoom } from '../../shared/blockly/zoom.js';
import { ALERT, icon } from '../../shared/icons.js';
import { localize } from '../../shared/messages.js';
import { adoptStyles } from '../../shared/adopt-styles.js';
import { blockLanguageOf } from '../block-language.js';
import type { EditorContext } from '../context.js';
import { messages, type Text } from './messages.js';
import { paletteStyles } from './palette/styles.js';
import { styles } from './styles.js';
import { Surface } from './surface.js';
import { directionOfBlocks, Words } from './words.js';

const INVITATION = html`<svg class="invitation" viewBox="0 0 132 92" aria-hidden="true">
  <path
    fill="#ffbf00"
    d="M4 14c14-13 34-13 48 0h44a4 4 0 0 1 4 4v16a4 4 0 0 1-4 4H34l-4 4H18l-4-4H8a4 4 0 0 1-4-4z"
  />
  <path
    class="gap"
    d="M4 44a4 4 0 0 1 4-4h6l4 4h12l4-4h48a4 4 0 0 1 4 4v16a4 4 0 0 1-4 4H8a4 4 0 0 1-4-4z"
  />
  <path
    fill="#4c97ff"
    transform="translate(36 20) rotate(-5)"
    d="M4 44a4 4 0 0 1 4-4h6l4 4h12l4-4h48a4 4 0 0 1 4 4v16a4 4 0 0 1-4 4H34l-4 4H18l-4-4H8a4 4 0 0 1-4-4z"
  />
</svg>`;

const isEmpty = (sheet?: Sheet) => sheet?.scripts.length === 0 && sheet.comments.length === 0;

/** The scripts of the target that is showing, as blocks to drag. */
export class Canvas {
  /** Called with the line of a block that was clicked. */
  onSelect?: (line: number) => void;

  readonly #t: Text;
  readonly #mounting: Mounting<Surface>;
  /** Made once, so that the workspace outlasts the times that the canvas is not showing. */
  readonly #container = Object.assign(document.createElement('div'), { className: 'blocks' });
  /** Each language that was asked for, with its loading until that has ended. */
  readonly #languages = new Map<string, Promise<void> | undefined>();
  #failure?: { sheet?: Sheet; reason: Message };

  constructor(private readonly editor: EditorContext) {
    const { host } = editor;
    const t = (this.#t = localize(host, messages));
    adoptStyles(host, blocklyStyles, styles, paletteStyles);
    this.#container.addEventListener('focusin', () => this.#unmark());
    const onSelect = (line: number) => this.onSelect?.(line);
    this.#mounting = new Mounting(host, {
      load: async () => (container) =>
        new Surface(container, { editor, t, onSelect, words: new Words(this.#language) }),
      container: () => (this.#read().sheet ? this.#container : null),
      texts: 'scratch-canvas.',
      key: () => String([editor.readonly, editor.toolbox, this.#language]),
      draw: (surface) => surface.draw(),
      onError: (reason) => {
        this.#failure = { sheet: this.#read().sheet, reason };
        host.requestUpdate();
      },
    });
  }

  get #language(): string {
    return blockLanguageOf(this.editor);
  }

  /** The sheet to draw, or why there is none, or neither while its language loads. */
  #read(): { sheet?: Sheet; problem?: Message } {
    const { host, project } = this.editor;
    const needed = [this.#language, project.outline.language ?? 'en'];
    for (const language of needed) {
      if (loadedGrammar(language) || this.#languages.has(language)) continue;
      const ended = () => (this.#languages.set(language, undefined), host.requestUpdate());
      this.#languages.set(language, loadLanguage(language).then(ended));
    }
    if (!project.target || needed.some((each) => this.#languages.get(each))) return {};
    try {
      const sheet = readSheet(project.files, project.target);
      const { reason } = this.#failure ?? {};
      return sheet === this.#failure?.sheet
        ? { problem: messages('cannotDraw', { reason: reason! }) }
        : { sheet };
    } catch (thrown) {
      return { problem: toMessage(thrown) };
    }
  }

  /** Resolves once the target is drawn, or would be if the canvas could be seen. */
  async settled(): Promise<void> {
    await Promise.all(this.#languages.values());
    await this.#mounting.drawn();
    this.#mounting.surface?.settle();
  }

  /** Makes the scripts that start on these lines glow. */
  light(lines: number[]): void {
    this.#mounting.surface?.light(lines);
  }

  /** Shows the block on a line, and outlines it until the canvas has a selection of its own. */
  reveal(line: number): void {
    this.#unmark();
    this.#mounting.surface?.reveal(line)?.getSvgRoot().toggleAttribute('data-marked', true);
  }

  #unmark(): void {
    this.#container.querySelector('[data-marked]')?.removeAttribute('data-marked');
  }

  release(): void {
    this.editor.host.removeController(this.#mounting);
    this.#mounting.release();
  }

  #renderOver({ sheet, problem }: { sheet?: Sheet; problem?: Message }): unknown {
    const [t, { editor }, { surface }] = [this.#t, this, this.#mounting];
    if (problem) {
      return html`<div class="empty unreadable" role="status">
        ${icon(ALERT)}<strong>${t('unreadable')}</strong>
        <p>${editor.say(problem)}</p>
      </div>`;
    }
    if (!sheet || !surface) return nothing;
    if (!isEmpty(sheet)) return renderZoom(surface, t);
    return html`<div class="empty hint">
      ${editor.readonly ? nothing : INVITATION}
      <p>${t(editor.readonly ? 'emptyReadonly' : 'empty')}</p>
    </div>`;
  }

  render(): TemplateResult {
    const reading = this.#read();
    this.#container.inert = !reading.sheet;
    return html`<div
      class="scratch-canvas ${this.editor.readonly ? '' : 'with-palette'} ${isEmpty(reading.sheet) ? 'bare' : ''}"
      dir=${directionOfBlocks(this.#language)}
    >
      ${reading.sheet && this.#mounting.surface?.palette?.column}${this.#container}${this.#renderOver(reading)}
    </div>`;
  }
}
