/* The view of `edit`: a program's blocks to look at, with its problems. */
import { MessageError, sentences } from '#base';
import { checkProject, ProjectEditor, readProject, type Diagnostic } from 'blockwright/program';
import { css, html, type TemplateResult } from 'lit';
import { Surface } from '../block-canvas/blockly/surface.js';
import { renderProblems } from '../block-canvas/chrome.js';
import { blockMessages, messages } from '../block-canvas/messages.js';
import { styles as canvasStyles } from '../block-canvas/styles.js';
import { Mounting } from '../shared/blockly/mounting.js';
import { blocklyStyles } from '../shared/blockly/styles.js';
import { MARGIN, quietly } from '../shared/blockly/surface.js';
import { renderZoom } from '../shared/blockly/zoom.js';
import { BlockwrightElement } from '../shared/element.js';
import { BLOCKS, icon } from '../shared/icons.js';
import { localize } from '../shared/messages.js';
import { Chat, mount } from './chat.js';
import { viewStyles } from './styles.js';

const LEGIBLE_SCALE = 0.55;

const styles = css`
  :host {
    --_height: auto;
  }
  .frame {
    max-height: var(--_most);
  }
  .stage {
    flex: 1 1 clamp(180px, var(--_blocks, 0px), 640px);
  }
`;

const ignore = () => {};

/** Puts the stacks in a column. The room that an editor leaves between them would hide some here. */
function closeGaps({ workspace }: Surface): void {
  quietly(workspace, () => {
    let y = 0;
    for (const block of workspace.getTopBlocks(true)) {
      const { left, top, bottom } = block.getBoundingRectangle();
      block.moveBy(-left, y - top);
      y += bottom - top + MARGIN;
    }
  });
}

class BlocksView extends BlockwrightElement {
  static override styles = [
    BlockwrightElement.styles,
    canvasStyles,
    blocklyStyles,
    viewStyles,
    styles,
  ];

  readonly #t = localize(this, messages);
  readonly #editor = new ProjectEditor();
  readonly #chat = new Chat<{ project: string }>(this, ({ project }) => this.#take(project));
  #diagnostics: readonly Diagnostic[] = [];
  #framedFor?: string;

  readonly #mounting: Mounting<Surface> = new Mounting(this, {
    load: async () => (container) =>
      new Surface(container, {
        editor: this.#editor,
        readonly: true,
        t: this.#t,
        words: localize(this, blockMessages),
        askName: async () => undefined,
        confirm: async () => false,
        onSelect: ignore,
        onNameTaken: ignore,
        focusSearch: ignore,
      }),
    container: () => this.renderRoot.querySelector('.blocks'),
    texts: 'blocks.',
    key: () => '',
    draw: (surface, isNew) => this.#draw(surface, isNew),
    onError: (reason) => this.fail(messages('cannotDraw', { reason })),
  });

  #take(text: string): void {
    const { project, diagnostics } = readProject(text);
    if (!project) throw new MessageError(sentences(...diagnostics));
    this.#editor.reset(project);
    this.#diagnostics = checkProject(project);
  }

  /** The view is as tall as its blocks, at the scale that fits its width. */
  #draw(surface: Surface, isNew: boolean): void {
    const { workspace, container } = surface;
    surface.draw();
    // Notes must stay beside their blocks.
    if (isNew && this.#editor.project.notes.length === 0) closeGaps(surface);
    surface.mark({ diagnostics: this.#diagnostics, say: this.say });
    // In a chat the wheel scrolls the conversation.
    const isAlone = this.getAttribute('mode') === 'fullscreen';
    workspace.options.moveOptions.wheel = workspace.options.zoomOptions.wheel = isAlone;
    const room = `${container.clientWidth} ${isAlone}`;
    if (!isNew && this.#framedFor === room) return;
    this.#framedFor = room;
    surface.frame();
    const height = workspace.getBlocksBoundingBox().getHeight() * workspace.scale + 3 * MARGIN;
    requestAnimationFrame(() => {
      this.style.setProperty('--_blocks', `${Math.ceil(height)}px`);
      surface.resize();
      surface.frame({ all: true });
      if (workspace.scale < LEGIBLE_SCALE) surface.frame();
    });
  }

  protected override removed(): void {
    this.#mounting.release();
  }

  protected renderContent(): TemplateResult {
    return this.#chat.render(() => {
      const [t, { surface }] = [this.#t, this.#mounting];
      const { name, stacks, notes } = this.#editor.project;
      const empty = html`<div class="empty">
        ${icon(BLOCKS)}
        <p>${t('emptyReadonly')}</p>
      </div>`;
      const point = (blockId?: string) => surface?.reveal(blockId, { warning: true });
      return html`${this.#chat.renderBar(name)}
        <div class="stage">
          ${stacks.length + notes.length === 0 ? empty : html`<div class="blocks"></div>`}
          ${surface && renderZoom(surface, t)}
        </div>
        ${renderProblems(this.#diagnostics, point, t, this.say)}`;
    });
  }
}

mount(BlocksView);
