import { sameJson } from '#base';
import { fitSockets, followRenames, nameNewDefinitions, takenName } from '#program';
import * as Blockly from 'blockly/core';
import { updateBlock, type Project, type ProjectEditor, type Stack } from 'blockwright/program';
import { moveIntoTheClear } from '../../shared/blockly/bumps.js';
import { focusNewComment } from '../../shared/blockly/comments.js';
import { startOf } from '../../shared/blockly/mirror.js';
import { BlocklySurface, MARGIN } from '../../shared/blockly/surface.js';
import { AnyValueFits, defineBlocks, type ShapedBlock } from './blocks.js';
import { contexts, type Context } from './context.js';
import { drawProject } from './draw.js';
import { TextField } from './fields.js';
import type { InView } from './in-view/in-view.js';
import { Marker, type Marks } from './marks.js';
import { readFields, readWorkspace } from './read.js';
import { Search } from './search.js';
import { createTheme } from './theme.js';
import { Toolbox } from './toolbox.js';

export interface SurfaceOptions extends Pick<Context, 't' | 'words' | 'readonly' | 'askName'> {
  editor: ProjectEditor;
  /** The only block types that the toolbox offers. */
  allowed?: readonly string[];
  confirm(question: string): Promise<boolean>;
  onSelect(blockId: string | undefined): void;
  /** A renaming was put back, since the name is in use. */
  onNameTaken(name: string): void;
  focusSearch(): void;
}

const NARROW = 560;

/** Moves that Blockly makes by itself are not edits. They are kept with the next one. */
const OWN_MOVES = ['bump', 'inbounds'];

/** A Blockly workspace that shows an editor's project, and turns what is done on it into edits. */
export class Surface extends BlocklySurface {
  readonly workspace: Blockly.WorkspaceSvg;
  /** There is none without a toolbox. */
  readonly search?: Search;
  readonly toolbox: Toolbox;
  readonly marker: Marker;
  /** With one, only what is near the view is drawn. */
  inView?: InView;
  /** The project that is drawn, and how the workspace read when it had just been drawn. */
  shown?: { project: Project; reading?: ReturnType<typeof readWorkspace> };
  #syncing = false;
  #mergeKey?: string;

  constructor(
    container: HTMLElement,
    protected readonly options: SurfaceOptions,
  ) {
    super(container);
    const { editor, readonly } = options;
    const context: Context = {
      ...options,
      get project() {
        return editor.project;
      },
      get origin() {
        return editor.origin;
      },
      sync: () => this.sync(),
      edit: (change) => this.own(() => editor.apply(change(editor.project))),
    };
    defineBlocks();
    const toolbox = (this.toolbox = new Toolbox(context, options.allowed));
    const definition = toolbox.define();
    const workspace = (this.workspace = this.inject(editor, options.confirm, {
      theme: createTheme(getComputedStyle(container).fontFamily),
      toolbox: readonly || definition.contents.length === 0 ? undefined : definition,
      readOnly: readonly,
      rtl: container.matches(':dir(rtl)'),
      collapse: true,
      disable: true,
      plugins: { connectionChecker: AnyValueFits },
    }));
    workspace.addChangeListener((event) => this.#onEvent(event));
    contexts.set(workspace, context);
    const { signal } = this.ending;
    this.marker = new Marker(workspace);
    const flyout = workspace.getFlyout() as Blockly.Flyout | null;
    if (flyout) {
      toolbox.attach(workspace);
      this.search = new Search(workspace, toolbox, options.focusSearch);
      flyout.getFlyoutScale = () => (container.clientWidth < NARROW ? 0.6 : 0.75);
      // The “Add blocks” button is as wide as the categories.
      const column = (workspace.getToolbox() as Blockly.Toolbox).HtmlDiv!;
      const widths = new ResizeObserver(() =>
        container.parentElement!.style.setProperty('--_toolbox', `${column.offsetWidth}px`),
      );
      widths.observe(column, { box: 'border-box' });
      signal.addEventListener('abort', () => widths.disconnect());
    }
  }

  /** Draws the editor's project, unless it is drawn already. */
  draw(): void {
    const { workspace } = this;
    const { project } = this.options.editor;
    if (project === this.shown?.project) return;
    this.toolbox.follow();
    if (!this.#syncing) {
      workspace.cancelCurrentGesture();
      if (this.shown?.project.stacks !== project.stacks) workspace.hideChaff(true);
    }
    // If drawing fails, what is left on the workspace must never be read back as the project.
    this.shown = undefined;
    const focused = this.#focusedField();
    const isNew = ({ blocks }: Stack) => blocks[0] && !workspace.getBlockById(blocks[0].id);
    const arrival = this.#syncing ? undefined : project.stacks.find(isNew)?.blocks[0];
    if (this.inView) this.inView.draw(project);
    else this.quietly(() => drawProject(workspace, project));
    this.shown = { project, reading: readWorkspace(workspace, project) };
    // A definition that a model or typed Python has added would else be out of sight.
    const added = arrival && workspace.getBlockById(arrival.id);
    if (added) workspace.scrollBoundsIntoView(added.getBoundingRectangle(), MARGIN);
    if (focused?.field.disposed && !focused.block.isDeadOrDying()) {
      Blockly.getFocusManager().focusNode(
        focused.block.getField(focused.field.name!) ?? focused.block,
      );
    }
  }

  /**
   * Takes what the user has done on the workspace into the project. Stacks that have only changed
   * place count with `moved`, since otherwise it is Blockly that has nudged them apart.
   */
  sync({ moved = false } = {}): void {
    const { editor, readonly } = this.options;
    const before = editor.project;
    if (readonly || before !== this.shown?.project || this.workspace.isDragging()) return;
    const reading = readWorkspace(this.workspace, before);
    const essence = (read?: typeof reading) =>
      moved ? read : [read?.notes, read?.stacks.map(({ blocks }) => blocks)];
    if (sameJson(essence(reading), essence(this.shown.reading))) return;
    const after = nameNewDefinitions(before, { ...before, ...reading });
    const taken = takenName(before, after);
    this.#syncing = true;
    try {
      if (taken === undefined) {
        editor.apply(fitSockets(followRenames(before, after)), { mergeKey: this.#mergeKey });
      } else {
        this.shown = undefined;
        this.options.onNameTaken(taken);
      }
      this.draw();
    } finally {
      this.#syncing = false;
    }
  }

  mark(marks: Marks): void {
    this.inView?.mark(marks);
    if (!this.workspace.isDragging()) this.marker.show(marks);
  }

  /** Scrolls a block into view, without taking the focus, and can open its warning. */
  reveal(id: string | undefined, { warning = false } = {}): void {
    this.inView?.reveal(id);
    const block = this.marker.blockOf(id);
    if (!block) return;
    this.workspace.scrollBoundsIntoView(startOf(block, 200, 60), 40);
    if (warning) this.marker.setBubble(id, true);
  }

  override frame(options?: { all?: boolean }): void {
    super.frame(options);
    // Blocks that come into view may be wider than was guessed.
    if (this.inView?.follow()) super.frame(options);
  }

  cleanUp(): void {
    this.own(() => {
      this.quietly(() => this.workspace.cleanUp());
      this.sync({ moved: true });
    });
    this.frame();
  }

  override dispose(): void {
    this.workspace.hideChaff();
    this.sync();
    this.shown = undefined;
    super.dispose();
    contexts.delete(this.workspace);
  }

  protected own(act: () => void): void {
    this.sync();
    this.#mergeKey = undefined;
    act();
  }

  /** A key pressed in a field changes only its block, so the rest is neither read nor drawn. */
  #typed(blockId: string, fieldName: string): void {
    const { editor } = this.options;
    const source = this.workspace.getBlockById(blockId) as ShapedBlock | null;
    const field = source?.getField(fieldName);
    const isLive = field instanceof TextField && field.isOpen && !field.options.isName;
    if (!isLive || editor.project !== this.shown?.project) return;
    const project = updateBlock(editor.project, blockId, (old) => ({
      ...old,
      ...readFields(source!),
    }));
    this.shown = { project };
    editor.apply(project, { mergeKey: this.#mergeKey });
  }

  #focusedField() {
    const field = Blockly.getFocusManager().getFocusedNode();
    if (!(field instanceof Blockly.Field)) return undefined;
    const block = field.getSourceBlock() as Blockly.BlockSvg;
    return block.workspace === this.workspace ? { field, block } : undefined;
  }

  #onEvent(event: Blockly.Events.Abstract): void {
    const { Selected, Click, BlockDrag, CommentDrag } = Blockly.Events;
    if (event instanceof Selected) {
      const block = this.marker.blockOf(event.newElementId);
      if (block) this.options.onSelect(block.id);
    } else if (event instanceof Click) {
      this.options.onSelect(this.marker.blockOf(event.blockId)?.id);
    } else if (event instanceof Blockly.Events.BlockFieldIntermediateChange) {
      this.#mergeKey = event.group || undefined;
      this.#typed(event.blockId!, event.name!);
    } else if (!event.isUiEvent || event instanceof BlockDrag || event instanceof CommentDrag) {
      const { reason, blockId } = event as Blockly.Events.BlockMove;
      const bumped = reason?.includes('bump') && this.workspace.getBlockById(blockId!);
      if (bumped && !bumped.getParent() && (bumped.outputConnection ?? bumped.previousConnection)) {
        Blockly.Events.setGroup(event.group);
        moveIntoTheClear(bumped);
        Blockly.Events.setGroup(false);
      }
      if (reason?.every((each) => OWN_MOVES.includes(each))) return;
      this.#mergeKey = event.group || undefined;
      this.sync({ moved: true });
      void focusNewComment(this.workspace, event);
    }
  }
}
