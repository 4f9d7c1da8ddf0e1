import type { AssetOutline } from '#sb3/editing';
import { html, nothing, type TemplateResult } from 'lit';
import { FIT, icon, iconButton, INFO, MINUS, PLUS } from '../../shared/icons.js';
import { localize } from '../../shared/messages.js';
import { adoptStyles } from '../../shared/adopt-styles.js';
import type { EditorContext } from '../context.js';
import { renderActions, renderOptions, renderTools, type Controls } from './bars.js';
import { middleOf, type Board, type Settings } from './board.js';
import { inkOf, paintSelection, paintsOf } from './colouring.js';
import { Geometry } from './geometry.js';
import type { ToolName } from './icons.js';
import { actionFor } from './keys.js';
import { messages } from './messages.js';
import { Pointers } from './pointers.js';
import { Source } from './source.js';
import { styles } from './styles.js';
import { Surface } from './surface.js';
import { brushTool } from './tools/brush.js';
import { centreTool } from './tools/centre.js';
import { eraserTool } from './tools/eraser.js';
import { fillTool } from './tools/fill.js';
import { ReshapeTool } from './tools/reshape.js';
import { selectTool } from './tools/select.js';
import { shapeTool } from './tools/shapes.js';
import { TextTool } from './tools/text.js';
import { nudgeOf, type Tool } from './tools/tool.js';

const ZOOM_STEP = 1.5;
const PAN_PIXELS = 20;

/** The paint editor. It keeps no work of its own: it shows the project's, and edits that. */
export class Painter {
  readonly #t;
  readonly #geometry = new Geometry();
  readonly #settings: Settings = {
    fill: '#9257f5',
    stroke: '#000000',
    strokeWidth: 2,
    brush: 8,
    eraser: 20,
    font: 'Sans Serif',
  };
  readonly #surface = new Surface(() => {
    const [board, tool, { gesture, hover }] = [this.#board, this.#tool, this.#pointers];
    return board && { board, tool, gesture, hover, field: this.#text?.field };
  });
  readonly #pointers: Pointers;
  #toolName: ToolName = 'select';
  #made?: Tool;
  #source?: Source;
  /** The last source to have opened. */
  #shown?: Source;

  constructor(private readonly context: EditorContext) {
    this.#t = localize(context.host, messages);
    adoptStyles(context.host, styles);
    const { marks, field, viewport } = this.#surface;
    this.#pointers = new Pointers(marks, viewport, {
      press: (touch) => {
        marks.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
        context.host.requestUpdate();
        return this.#tool?.press(touch);
      },
      pans: () => context.readonly,
      finish: (gesture) => this.#act(() => gesture.end?.()),
      changed: (picture) => this.#surface.redraw(picture),
    });
    marks.role = 'application';
    marks.addEventListener('keydown', (event) => this.#onKey(event));
    field.addEventListener('input', () => this.#act(() => this.#text?.type(field.value)));
    field.addEventListener('keydown', (event) => {
      if (event.key !== 'Escape') return;
      event.stopPropagation();
      marks.focus();
      this.#act(() => this.#text?.finish());
    });
  }

  release(): void {
    this.#surface.release();
    this.#geometry.release();
    this.#source = undefined;
  }

  get #board(): Board | undefined {
    return this.#source === this.#shown ? this.#shown?.board : undefined;
  }

  get #tool(): Tool | undefined {
    const board = this.#board;
    return board && !this.context.readonly ? (this.#made ??= this.#makeTool(board)) : undefined;
  }

  get #text(): TextTool | undefined {
    return this.#tool instanceof TextTool ? this.#tool : undefined;
  }

  #makeTool(board: Board): Tool {
    switch (this.#toolName) {
      case 'select':
        return selectTool(board, (hit) => (this.#pickTool('text'), this.#text!.edit(hit)));
      case 'reshape':
        return new ReshapeTool(board);
      case 'brush':
        return brushTool(board);
      case 'eraser':
        return eraserTool(board);
      case 'fill':
        return fillTool(board);
      case 'centre':
        return centreTool(board);
      case 'text':
        void board.easel.loadFont(this.#settings.font).then(() => this.#surface.redraw());
        return new TextTool(board, (text) => {
          const { field } = this.#surface;
          field.value = text;
          this.#surface.draw();
          field.focus({ preventScroll: true });
        });
      default:
        return shapeTool(board, this.#toolName);
    }
  }

  /** Runs what may change the drawing or the selection, and shows the result. */
  #act(action: (board: Board) => void): void {
    const board = this.#board;
    if (board) action(board);
    this.#surface.redraw();
    this.context.host.requestUpdate();
  }

  #pickTool(name: ToolName): void {
    [this.#toolName, this.#made] = [name, undefined];
    const keeps = name === 'select' || name === 'reshape';
    this.#act((board) => board.select(keeps ? board.selection : []));
  }

  #set(change: Partial<Settings>): void {
    const settings = this.#settings;
    // A width is asked for in order to be seen, and so is a colour.
    if (change.strokeWidth) settings.stroke = inkOf(settings.stroke);
    if (change.stroke) settings.strokeWidth ||= 2;
    Object.assign(settings, change);
    if (change.brush || change.eraser) return this.context.host.requestUpdate();
    const apply = () => {
      this.#act((board) => board.selection.length > 0 && paintSelection(board, change));
      this.#text?.restyled();
      if (this.#text?.isTyping) this.#surface.field.focus({ preventScroll: true });
    };
    if (change.font) void this.#board?.easel.loadFont(change.font).then(apply);
    else apply();
  }

  #onKey(event: KeyboardEvent): void {
    const [board, tool, nudge] = [this.#board, this.#tool, nudgeOf(event)];
    const action = board && tool && actionFor(event, board, tool);
    if (this.#pointers.gesture) {
      if (event.key !== 'Escape') return;
      this.#pointers.gesture = undefined;
    } else if (!tool?.key?.(event)) {
      if (action) action();
      else if (nudge) this.#surface.viewport.pan(-nudge[0] * PAN_PIXELS, -nudge[1] * PAN_PIXELS);
      else return;
    }
    event.preventDefault();
    event.stopPropagation();
    // The other tools show no handles, or work on single points.
    const showsAll = /^(select|rectangle|ellipse|line|text|reshape)$/.test(this.#toolName);
    if (board?.selection.length && !showsAll) this.#pickTool('select');
    this.#act(() => {});
  }

  #follow(asset: AssetOutline): Source {
    if (this.#source?.follows(asset)) return this.#source;
    const source = (this.#source = new Source(this.context, asset, this.#geometry, this.#settings));
    this.#pointers.gesture = this.#made = undefined;
    const { field, marks, viewport } = this.#surface;
    if (field.matches(':focus')) marks.focus();
    void source.opened.then(() => {
      if (this.#source !== source) return;
      const [{ board, owner }, before] = [source, this.#shown];
      this.#shown = source;
      if (board) {
        const { center, isBackdrop, items } = board.drawing;
        viewport.center = center;
        // The costumes of one sprite are shown alike, so that they can be compared.
        const isOther = owner !== before?.owner;
        const isBlank = items.length === 0 && (isOther || asset.name !== before.asset.name);
        const box = isBackdrop ? undefined : board.easel.boxOf(items);
        if (isOther || isBlank || (asset.name !== before.asset.name && !viewport.shows(box)))
          viewport.reset(box);
        if (isBlank) this.#toolName = 'brush';
        if (isBackdrop && this.#toolName === 'centre') this.#toolName = 'select';
      }
      this.#act(() => {});
    });
    return source;
  }

  /** For a screen reader. */
  #status(board: Board | undefined): string {
    const box = board?.box;
    if (!box) return '';
    const { selection, selectable, drawing } = board;
    if (selection.length > 1) return this.#t('selectedMany', { count: selection.length });
    const [x, y] = middleOf(box);
    return this.#t('selected', {
      place: selectable.indexOf(selection[0]!) + 1,
      total: selectable.length,
      x: Math.round(x - drawing.center[0]),
      y: Math.round(drawing.center[1] - y),
    });
  }

  #controls(): Controls {
    const [board, tool] = [this.#board, this.#tool];
    const [leaf] = board?.selectedLeaves.filter(({ figure }) => figure.name !== 'image') ?? [];
    const font = leaf?.figure.name === 'text' && leaf.style['font-family'];
    return {
      t: this.#t,
      board,
      toolName: this.#toolName,
      reshape: tool instanceof ReshapeTool ? tool : undefined,
      shown: { ...this.#settings, ...(leaf && paintsOf(leaf)), ...(font && { font }) },
      set: (change) => this.#set(change),
      pickTool: (name) => this.#pickTool(name),
      act: (action) => {
        if (this.#text?.isTyping) this.#pickTool('select');
        this.#act(action);
      },
    };
  }

  /** `heading` goes at the top, and `picture` stands in for a drawing that cannot be opened. */
  render(asset: AssetOutline, heading: unknown, picture: unknown): TemplateResult {
    const { refusal, lost } = this.#follow(asset);
    const { readonly, project, say } = this.context;
    const [t, controls, surface] = [this.#t, this.#controls(), this.#surface];
    const { viewport, marks, field } = surface;
    const edits = !readonly && !refusal;
    if (this.#board) viewport.center = this.#board.drawing.center;
    marks.ariaLabel = t('canvas', { name: asset.name });
    marks.ariaDescription = edits ? t('keys') : null;
    marks.ariaBusy = `${!this.#board}`;
    field.ariaLabel = t('typed');
    surface.redraw(false);
    const view = (change: () => void) => () => (change(), surface.redraw());
    const notice = refusal
      ? say(refusal)
      : lost.length > 0 && t('lost', { parts: lost.slice(0, 5).join(', ') });
    return html`<div class="paint">
      <div class="paint-top">${heading}${edits ? renderActions(controls) : nothing}</div>
      ${edits ? renderOptions(controls) : nothing}
      ${
        notice && !readonly
          ? html`<div class="notice" role="status">
              ${icon(INFO)}
              <p>${notice}</p>
            </div>`
          : nothing
      }
      <div class="paint-body">
        ${edits ? renderTools(controls, project.target!.isStage) : nothing}
        <div class="paint-area">
          ${
            refusal
              ? html`<div class="paint-still">${picture}</div>`
              : html`${surface.element}
                  <div class="paint-zoom">
                    ${iconButton(
                      MINUS,
                      t('zoomOut'),
                      view(() => viewport.zoomBy(1 / ZOOM_STEP)),
                    )}
                    ${iconButton(
                      FIT,
                      t('zoomFit'),
                      view(() => viewport.reset()),
                    )}
                    ${iconButton(
                      PLUS,
                      t('zoomIn'),
                      view(() => viewport.zoomBy(ZOOM_STEP)),
                    )}
                  </div>`
          }
        </div>
      </div>
      <p class="offscreen" role="status">${this.#status(this.#board)}</p>
    </div>`;
  }
}
