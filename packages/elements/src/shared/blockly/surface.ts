import * as Blockly from 'blockly/core';
import { languageOf } from '../messages.js';
import { speak } from './language.js';
import { MEDIA } from './media.js';
import { registerRenderer, RENDERER } from './renderer.js';
import { adoptStyles, followFocus, injectWithin, keepMenusInside } from './shadow-root.js';

const SCALE = { usual: 0.8, least: 0.25 };
export const MARGIN = 24;

interface History {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  undo(): unknown;
  redo(): unknown;
}

/** Changes a workspace without events, and draws it once at the end. */
export function quietly(
  workspace: Blockly.WorkspaceSvg,
  work: () => void,
  { render = true } = {},
): void {
  Blockly.Events.disable();
  Blockly.utils.dom.startTextWidthCache();
  if (render) workspace.setResizesEnabled(false);
  try {
    work();
    if (render) Blockly.renderManagement.triggerQueuedRenders(workspace);
  } finally {
    if (render) workspace.setResizesEnabled(true);
    Blockly.utils.dom.stopTextWidthCache();
    Blockly.Events.enable();
  }
}

/** A Blockly workspace in an element's shadow root, which shows a document and has no history. */
export abstract class BlocklySurface {
  abstract readonly workspace: Blockly.WorkspaceSvg;
  protected readonly firstScales = { most: SCALE.usual, least: 0.55 };
  readonly ending = new AbortController();

  #width: number;

  constructor(readonly container: HTMLElement) {
    this.#width = container.clientWidth;
    speak(languageOf(container));
    if (!Blockly.ContextMenuRegistry.registry.getItem('commentCreate')) {
      Blockly.ContextMenuItems.registerCommentOptions();
    }
    // Blockly's own preference is wider than a block's padding, which puts the first socket of
    // “a + b” out of reach once the socket around that block has been passed.
    Blockly.config.currentConnectionPreference = 0;
    Blockly.Scrollbar.scrollbarThickness = 14;
    registerRenderer();
    adoptStyles(container.getRootNode() as ShadowRoot);
  }

  /** Does something of the user's that goes straight to the document, as an undo step of its own. */
  protected abstract own(act: () => void): void;

  protected inject(
    history: History,
    confirm: (question: string) => Promise<boolean>,
    options: Blockly.BlocklyOptions,
  ): Blockly.WorkspaceSvg {
    const { container } = this;
    const { signal } = this.ending;
    const workspace = injectWithin(container, {
      renderer: RENDERER,
      media: MEDIA,
      sounds: false,
      trashcan: false,
      comments: true,
      modalInputs: false,
      grid: { spacing: 28, length: 2 },
      move: { scrollbars: true, drag: true, wheel: true },
      zoom: { wheel: true, pinch: true, startScale: SCALE.usual, minScale: SCALE.least },
      ...options,
    });

    // The document has the one history, which Blockly's keys and menus reach through these.
    const pretend = (any: boolean) => (any ? [new Blockly.Events.UiBase()] : []);
    workspace.MAX_UNDO = 0;
    workspace.undo = (redo) => this.own(() => (redo ? history.redo() : history.undo()));
    workspace.getUndoStack = () => pretend(history.canUndo);
    workspace.getRedoStack = () => pretend(history.canRedo);

    followFocus(workspace, signal);
    keepMenusInside(container, signal);
    const claim = () => {
      speak(languageOf(container));
      Blockly.common.setMainWorkspace(workspace);
      Blockly.dialog.setConfirm((question, reply) => void confirm(question).then(reply));
    };
    for (const type of ['focusin', 'pointerdown', 'pointerover']) {
      container.addEventListener(type, claim, { signal, capture: true });
    }
    return workspace;
  }

  /** Brings the first blocks into view, as large as fits: all of them, or else their width. */
  frame({ all = false } = {}): void {
    const { workspace } = this;
    const box = workspace.getBlocksBoundingBox();
    const view = workspace.getMetricsManager().getViewMetrics();
    const fits = (room: number, size: number) => (room - 2 * MARGIN) / Math.max(size, 1);
    const limits = [fits(view.width, box.getWidth()), this.firstScales.most];
    if (all) limits.push(fits(view.height, box.getHeight()));
    workspace.setScale(Math.max(Math.min(...limits), all ? SCALE.least : this.firstScales.least));
    const { scale } = workspace;
    const x = workspace.RTL ? view.width - MARGIN - box.right * scale : MARGIN - box.left * scale;
    workspace.scroll(x, MARGIN - box.top * scale);
  }

  /** Shows what the surface that this one replaces did, if both run the same way. */
  takeOver(old?: BlocklySurface): void {
    const { workspace } = this;
    if (old?.workspace.RTL !== workspace.RTL) return this.frame();
    workspace.setScale(old.workspace.scale);
    workspace.scroll(old.workspace.scrollX, old.workspace.scrollY);
  }

  resize(): void {
    const [{ workspace }, width] = [this, this.container.clientWidth];
    if (width === 0) return;
    Blockly.svgResize(workspace);
    // Blockly keeps the left edge in place, where from right to left the blocks start at the other.
    if (workspace.RTL) workspace.scroll(workspace.scrollX + width - this.#width, workspace.scrollY);
    this.#width = width;
  }

  dispose(): void {
    this.ending.abort();
    Blockly.renderManagement.triggerQueuedRenders();
    this.quietly(() => this.workspace.dispose(), { render: false });
    Blockly.dialog.setConfirm();
    // Blockly keeps its last workspace, which must not lead back to the element.
    for (const name of ['undo', 'getUndoStack', 'getRedoStack'])
      Reflect.deleteProperty(this.workspace, name);
  }

  protected quietly(work: () => void, options?: { render: boolean }): void {
    quietly(this.workspace, work, options);
  }
}
