/* Draws only what is near the view. It loads with the first large project. */
import { sameJson } from '#base';
import { topBlocks, walk } from '#program';
import * as Blockly from 'blockly/core';
import type { Project, ProjectEditor, Stack } from 'blockwright/program';
import { mirror } from '../../../shared/blockly/mirror.js';
import { quietly, type BlocklySurface } from '../../../shared/blockly/surface.js';
import { drawProject, MANY_BLOCKS } from '../draw.js';
import type { Marker, Marks } from '../marks.js';
import { readWorkspace } from '../read.js';
import { amendMenus } from './menus.js';
import { plan, type Wanted } from './plan.js';
import { countOf, Sizes } from './sizes.js';
import { defineStandIns, heldBy } from './stand-in.js';

/** In views around the view: blocks are drawn within the first, and stay so within the second. */
const REACH = { draw: 1, keep: 1.5 };
/** How much wider than its guess a block may turn out. */
const WIDER = 1500;
/** Drawing corrects the sizes, which can bring more into reach. */
const MOST_PASSES = 4;
const RETRY_MS = 100;

/** What it needs of the surface that it draws for. */
interface Surface extends BlocklySurface {
  readonly marker: Marker;
  shown?: { project: Project; reading?: ReturnType<typeof readWorkspace> };
}

const all = new WeakMap<Blockly.Workspace, InView>();

/** Which blocks a plan draws, and which stand-ins. */
function outlineOf(stacks: readonly Stack[]): string {
  const parts: string[] = [];
  for (const { blocks } of stacks) walk(blocks, ({ id, type }) => void parts.push(id, type));
  return parts.join();
}

export class InView {
  readonly #workspace: Blockly.WorkspaceSvg;
  #sizes = new Sizes();
  #origin?: object;
  #outline = '';
  /** Set for the rest of a project's time on the canvas, once it has been needed whole. */
  #isWhole = false;
  #marks?: Marks;
  #revealed?: string;
  /** The stacks that one key can take the focus to. */
  #withinAKey: string[] = [];
  #isDue = false;

  constructor(
    private readonly surface: Surface,
    private readonly editor: ProjectEditor,
    isOpening: boolean,
  ) {
    if (surface.shown && !isOpening) this.#origin = editor.origin;
    const workspace = (this.#workspace = surface.workspace);
    const { container } = surface;
    const { signal } = surface.ending;
    all.set(workspace, this);
    // Scrolling and zooming all end here, and Blockly's event for them comes a frame late.
    const { translate, cleanUp } = Blockly.WorkspaceSvg.prototype;
    workspace.translate = (x, y) => (translate.call(workspace, x, y), this.#followSoon());
    workspace.cleanUp = () => {
      this.#redraw((stacks) =>
        stacks.map((stack) => (this.#sizes.knows(stack.blocks) ? this.#plan([stack])[0]! : stack)),
      );
      cleanUp.call(workspace);
      this.#followSoon();
    };
    container.addEventListener('keydown', (event) => this.#onKey(event), { signal, capture: true });
    const resizes = new ResizeObserver(() => this.#followSoon());
    resizes.observe(container);
    signal.addEventListener('abort', () => {
      resizes.disconnect();
      all.delete(workspace);
      for (const name of ['translate', 'cleanUp']) Reflect.deleteProperty(workspace, name);
    });
    this.#followSoon();
  }

  /** Draws a project. One that has just been opened has no view yet, so it is all stand-ins. */
  draw(project: Project): void {
    const isOpened = this.#origin !== this.editor.origin;
    if (isOpened) [this.#sizes, this.#isWhole] = [new Sizes(), false];
    this.#origin = this.editor.origin;
    const wanted = isOpened ? { isNear: () => false, ids: new Set<string>() } : this.#wanted();
    this.#draw(project, this.#plan(project.stacks, wanted));
    this.#followSoon();
  }

  /** Draws what has come near, and lets go of what is far. Returns whether anything changed. */
  follow(): boolean {
    let passes = 0;
    while (passes < MOST_PASSES && this.#redraw((stacks) => this.#plan(stacks))) passes++;
    return passes > 0;
  }

  /** Draws a block wherever it is. */
  reveal(id: string | undefined): void {
    if (id === undefined) return;
    this.#revealed = id;
    if (!this.#isDrawn(id)) this.follow();
  }

  /** Keeps the marks for blocks that are drawn later. */
  mark(marks: Marks): void {
    const isNew = marks.failure !== this.#marks?.failure;
    this.#marks = marks;
    if (isNew) this.reveal(marks.failure?.blockId);
  }

  /** Moving by keyboard goes through every connection, which Blockly lists as the move starts. */
  drawWhole(): void {
    this.#isWhole = true;
    this.follow();
  }

  #isDrawn(id: string): boolean {
    const block = this.#workspace.getBlockById(id);
    return !!block && !heldBy(block);
  }

  /** Whether the user is moving a block or a note. */
  get #isHeld(): boolean {
    const gesture = Reflect.get(this.#workspace, 'currentGesture_') as Blockly.Gesture | null;
    const isPanning = gesture?.getCurrentDragger() instanceof Blockly.WorkspaceDragger;
    return this.#workspace.isDragging() && !isPanning;
  }

  #followSoon(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    const attempt = () => {
      if (this.surface.ending.signal.aborted) return;
      // A menu or a field's editor would close, or be left behind.
      if (this.#isHeld || Blockly.WidgetDiv.isVisible() || Blockly.DropDownDiv.isVisible())
        return void setTimeout(attempt, RETRY_MS);
      this.#isDue = false;
      this.follow();
    };
    requestAnimationFrame(attempt);
  }

  #onKey(event: KeyboardEvent): void {
    if (Blockly.browserEvents.isTargetInput(event)) return;
    const focused = this.#focused()?.getRootBlock() ?? Blockly.getFocusManager().getFocusedNode();
    const stacks = this.#workspace.getTopBlocks(true);
    const items: unknown[] = this.#workspace.getTopBoundedElements(true);
    const at = items.indexOf(focused);
    this.#withinAKey = stacks
      .filter(
        (stack, index) =>
          index === 0 || index === stacks.length - 1 || Math.abs(items.indexOf(stack) - at) <= 1,
      )
      .map(({ id }) => id);
    this.follow();
  }

  /** The block that has the focus, or will have it again when it comes back to the workspace. */
  #focused(): Blockly.BlockSvg | null {
    const node = Blockly.FocusableTreeTraverser.findFocusedNode(this.#workspace);
    return this.#workspace.getNavigator().getSourceBlockFromNode(node);
  }

  #wanted(): Wanted {
    const workspace = this.#workspace;
    const view = workspace.getMetricsManager().getViewMetrics(true);
    const start = mirror(workspace, workspace.RTL ? view.left + view.width : view.left);
    const speaking = workspace
      .getAllBlocks()
      .filter((block) =>
        block.getIcons().some((icon) => Blockly.hasBubble(icon) && icon.bubbleIsVisible()),
      );
    const kept = [this.#focused(), ...speaking].map((block) => block?.id);
    return {
      ids: new Set([this.#revealed, ...this.#withinAKey, ...kept]),
      isNear: (id, { x, y, width, height }) => {
        const reach = this.#isDrawn(id) ? REACH.keep : REACH.draw;
        return (
          y + height > view.top - reach * view.height &&
          y < view.top + (1 + reach) * view.height &&
          x + width + WIDER > start - reach * view.width &&
          x < start + (1 + reach) * view.width
        );
      },
    };
  }

  get #isLarge(): boolean {
    return countOf(topBlocks(this.editor.project)) > MANY_BLOCKS;
  }

  #plan(stacks: readonly Stack[], wanted = this.#wanted()) {
    return this.#isWhole || !this.#isLarge ? stacks : plan(stacks, this.#sizes, wanted);
  }

  #draw(project: Project, stacks: readonly Stack[]): void {
    const workspace = this.#workspace;
    const { snapRadius } = Blockly.config;
    // Blockly would nudge a stack away from one that has only come into view.
    if (this.#isLarge) Blockly.config.snapRadius = -1;
    // It also gives the focus anew to whatever is plugged in again, and would scroll back there.
    workspace.scrollBoundsIntoView = () => {};
    try {
      quietly(workspace, () => drawProject(workspace, project, stacks));
    } finally {
      Reflect.deleteProperty(workspace, 'scrollBoundsIntoView');
      Blockly.config.snapRadius = snapRadius;
    }
    this.#outline = outlineOf(stacks);
  }

  /**
   * Changes which blocks are drawn, and nothing else. It starts from the workspace, which may have
   * an edit that the project has yet to hear of.
   */
  #redraw(choose: (stacks: readonly Stack[]) => readonly Stack[]): boolean {
    const { surface } = this;
    const [workspace, { shown }] = [this.#workspace, surface];
    if (shown?.project !== this.editor.project || this.#isHeld) return false;
    if (surface.container.clientWidth === 0) return false;
    const before = readWorkspace(workspace, shown.project);
    for (const { blocks } of before.stacks) this.#sizes.measure(workspace, blocks);
    const stacks = choose(before.stacks);
    if (outlineOf(stacks) === this.#outline) return false;

    const anchor = this.#anchor();
    // If drawing fails, what is left on the workspace must never be read back as the project.
    surface.shown = undefined;
    this.#draw({ ...shown.project, ...before }, stacks);
    anchor?.();
    // A block that has been drawn reads back with its defaults spelt out, which is no edit.
    const after = readWorkspace(workspace, shown.project).stacks;
    const reading = shown.reading && {
      ...shown.reading,
      stacks: shown.reading.stacks.map((stack, index) =>
        sameJson(stack.blocks, before.stacks[index]?.blocks)
          ? { ...stack, blocks: after[index]!.blocks }
          : stack,
      ),
    };
    surface.shown = { ...shown, reading };
    if (this.#marks) surface.marker.show(this.#marks);
    return true;
  }

  /** Gives what scrolls a block in view back to its place, should the room above it have been misjudged. */
  #anchor(): (() => void) | undefined {
    const workspace = this.#workspace;
    const { top, height } = workspace.getMetricsManager().getViewMetrics(true);
    const topOf = (block: Blockly.BlockSvg) => block.getRelativeToSurfaceXY().y;
    const favourites = [workspace.getBlockById(this.#revealed ?? ''), this.#focused()];
    const block = [...favourites, ...workspace.getAllBlocks()].find(
      (each) =>
        each?.getParent() && !heldBy(each) && topOf(each) >= top && topOf(each) <= top + height,
    );
    if (!block) return undefined;
    const was = topOf(block);
    return () => {
      const shift = block.isDeadOrDying() ? 0 : (topOf(block) - was) * workspace.scale;
      if (shift) workspace.scroll(workspace.scrollX, workspace.scrollY - shift, false);
    };
  }
}

amendMenus();

defineStandIns(({ id, workspace }) =>
  queueMicrotask(() => {
    all.get(workspace)?.reveal(id);
    const block = workspace.getBlockById(id);
    if (block && !heldBy(block)) Blockly.getFocusManager().focusNode(block);
  }),
);

const { mover } = Blockly.KeyboardMover;
const startMove = mover.startMove.bind(mover);
mover.startMove = (draggable, event) => {
  const { workspace } = draggable;
  all.get(workspace.targetWorkspace ?? workspace)?.drawWhole();
  return startMove(draggable, event);
};
