// What a drag does beyond Blockly's: it can leave the canvas, and its drop is an edit at once.
import * as Blockly from 'blockly/core';
import { moveIntoTheClear } from '../../shared/blockly/bumps.js';
import { canvasOf } from './context.js';
import { noteOf } from './note.js';
import { readStack } from './read.js';
import { PROTOTYPE, type ScratchBlock } from './shape.js';

type DragEvent = PointerEvent | KeyboardEvent;
type Point = Blockly.utils.Coordinate;

/** The innermost block under the last press on each workspace. Blockly passes over shadows. */
export const pressed = new WeakMap<Blockly.Workspace, Blockly.BlockSvg | null>();

/** Lets what is dragged show above the whole page. It stays in Blockly's tree, for its styles. */
export function prepareLifting(workspace: Blockly.WorkspaceSvg): void {
  const layer = workspace.getLayerManager()!.getDragLayer()!.ownerSVGElement!;
  const holder = Object.assign(document.createElement('div'), {
    className: 'bw-lift',
    popover: 'manual',
  });
  layer.replaceWith(holder);
  holder.append(layer);
}

export class Dragger extends Blockly.dragging.Dragger {
  readonly #canvas = canvasOf(this.draggable);
  readonly #area = this.#canvas.workspace.getInjectionDiv();
  readonly #holder = this.#area.querySelector<HTMLElement>('.bw-lift')!;
  #stacks = new Set<Blockly.BlockSvg>();
  #tile?: HTMLElement;

  override onDragStart(event?: DragEvent): Blockly.IDraggable {
    const { workspace } = this.#canvas;
    const isPointer = event instanceof PointerEvent;
    const grabbed = isPointer ? pressed.get(workspace) : this.draggable;
    if (grabbed instanceof Blockly.BlockSvg && grabbed.getParent()?.type === PROTOTYPE) {
      const state = Blockly.serialization.blocks.save(grabbed, { saveIds: false })!;
      const copy = Blockly.serialization.blocks.append(state, workspace) as Blockly.BlockSvg;
      copy.moveTo(grabbed.getRelativeToSurfaceXY());
      [this.draggable, this.revertShouldDelete] = [copy, true];
    }
    if (isPointer) this.#holder.showPopover();
    const dragged = super.onDragStart(event);
    this.#stacks = new Set(workspace.getTopBlocks(false));
    return dragged;
  }

  override onDrag(event: DragEvent | undefined, delta: Point): void {
    if (event instanceof PointerEvent) {
      const { left, top } = this.#area.getBoundingClientRect();
      this.#holder.style.translate = `${left}px ${top}px`;
      this.#hover(this.#tileAt(event));
    }
    super.onDrag(event, delta);
  }

  override onDragEnd(event?: DragEvent): void {
    const [canvas, dragged, tile] = [this.#canvas, this.draggable, this.#tile];
    const isOutside =
      event instanceof PointerEvent && this.#isOutside({ x: event.clientX, y: event.clientY });
    const copy = tile && readStack(dragged as ScratchBlock);
    // Without this, Blockly would nudge a displaced block a moment later, as a second edit.
    Blockly.Events.setRecordUndo(false);
    super.onDragEnd(event);
    Blockly.Events.setRecordUndo(true);
    this.#land();
    if (isOutside) {
      canvas.restore();
      if (copy)
        canvas.copyTo(canvas.editor.project.outline.targets[Number(tile.dataset.target)]!, copy);
      return;
    }
    Blockly.renderManagement.triggerQueuedRenders();
    for (const block of canvas.workspace.getTopBlocks(false))
      if (!this.#stacks.has(block)) moveIntoTheClear(block);
    if (dragged instanceof Blockly.bubbles.TextInputBubble)
      noteOf(dragged.getEditor().getParent() as Blockly.Block)!.pin();
    canvas.sync();
  }

  override onDragRevert(event?: DragEvent): void {
    super.onDragRevert(event);
    this.#canvas.restore();
  }

  protected override shouldReturnToStart(point: Point, dragged: Blockly.IDraggable): boolean {
    return this.#isOutside(point) || super.shouldReturnToStart(point, dragged);
  }

  protected override wouldDeleteDraggable(
    point: Point,
    dragged: Blockly.IDraggable & Blockly.IDeletable,
  ): boolean {
    return !this.#isOutside(point) && super.wouldDeleteDraggable(point, dragged);
  }

  #isOutside({ x, y }: { x: number; y: number }): boolean {
    const { left, right, top, bottom } = this.#area
      .closest('.scratch-canvas')!
      .getBoundingClientRect();
    return x < left || x > right || y < top || y > bottom;
  }

  /** Another target's tile, if blocks are held over one. */
  #tileAt({ clientX, clientY }: PointerEvent): HTMLElement | undefined {
    const { shape } = this.draggable as ScratchBlock;
    if (!shape || shape.fault || !this.#isOutside({ x: clientX, y: clientY })) return undefined;
    const tile = (this.#area.getRootNode() as ShadowRoot)
      .elementsFromPoint(clientX, clientY)
      .map((element) => element.closest<HTMLElement>('[data-target]'))
      .find(Boolean);
    return tile && Number(tile.dataset.target) !== this.#canvas.editor.project.tab
      ? tile
      : undefined;
  }

  #hover(tile?: HTMLElement): void {
    if (tile === this.#tile) return;
    this.#tile?.classList.remove('dropping');
    (this.#tile = tile)?.classList.add('dropping');
    this.#holder.classList.toggle('bw-over-tile', tile !== undefined);
  }

  #land(): void {
    this.#hover();
    this.#holder.togglePopover(false);
  }
}
