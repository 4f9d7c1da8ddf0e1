import { MessageError, verbatim } from '#base';
import {
  addScript,
  editSheet,
  mapBlocks,
  readSheet,
  type Sheet,
  type TargetOutline,
} from '#sb3/editing';
import * as Blockly from 'blockly/core';
import type { Block, Files } from 'blockwright/sb3';
import { moveIntoTheClear } from '../../shared/blockly/bumps.js';
import { focusNewComment } from '../../shared/blockly/comments.js';
import { startOf } from '../../shared/blockly/mirror.js';
import { BlocklySurface, MARGIN } from '../../shared/blockly/surface.js';
import type { EditorContext } from '../context.js';
import { defineBlocks } from './blocks.js';
import { Bubble } from './bubble.js';
import { Comments, countNotesAsContent, revealTypedComment, typedComment } from './comments.js';
import { ScratchRules } from './connections.js';
import { fillBlockMenu, fillCanvasMenu } from './context-menus.js';
import { contexts, type CanvasContext, type MenuOption } from './context.js';
import { Dragger, prepareLifting, pressed } from './dragger.js';
import { attachFields } from './fields.js';
import { messages, type Text } from './messages.js';
import { unplaced } from './note.js';
import { Palette, WITH_PALETTE } from './palette/palette.js';
import { readStack } from './read.js';
import { dropsUsedDefinition, Scripts } from './scripts.js';
import type { ScratchBlock } from './shape.js';
import { createTheme } from './theme.js';
import { views } from './views.js';
import type { Words } from './words.js';

export interface SurfaceOptions {
  editor: EditorContext;
  t: Text;
  words: Words;
  onSelect(line: number): void;
}

/** What the blocks on the workspace were drawn from. */
interface Shown {
  files: Files;
  origin: object;
  target: TargetOutline;
  sheet: Sheet;
}

const RETRY_MS = 100;

const isFieldOpen = () => Blockly.WidgetDiv.isVisible() || Blockly.DropDownDiv.isVisible();

/** Whether both are drawn alike and on the same lines, as they are after a change elsewhere. */
const isSameSheet = (a: Shown, b: Shown) =>
  a.origin === b.origin &&
  a.target.source === b.target.source &&
  a.target.name === b.target.name &&
  a.files[a.target.source ?? ''] === b.files[b.target.source ?? ''] &&
  a.sheet.scripts.length === b.sheet.scripts.length &&
  a.sheet.scripts.every(({ key }, index) => key === b.sheet.scripts[index]!.key);

/** A Blockly workspace that shows one target's scripts, and turns what is done on it into edits. */
export class Surface extends BlocklySurface implements CanvasContext {
  readonly workspace: Blockly.WorkspaceSvg;
  readonly editor: EditorContext;
  readonly t: Text;
  readonly words: Words;
  readonly palette?: Palette;
  protected override readonly firstScales = { most: 0.72, least: 0.675 };
  readonly #scripts = new Scripts(this);
  readonly #comments: Comments;
  readonly #bubble: Bubble;
  #shown: Shown;
  /** False until the drawing is done: what a failure leaves must never be read back. */
  #isDrawn = false;
  #isDrawing = false;
  /** Whether the next edit is a key in a comment, to be undone with the keys around it. */
  #isTyped = false;
  #timer?: ReturnType<typeof setTimeout>;
  #lit: Blockly.BlockSvg[] = [];
  #litLines: readonly number[] = [];

  /** There must be a target to show, whose scripts can be read. */
  constructor(
    container: HTMLElement,
    private readonly options: SurfaceOptions,
  ) {
    super(container);
    const { editor, t } = options;
    [this.editor, this.t, this.words] = [editor, t, options.words];
    this.#shown = this.#wanted();
    defineBlocks();
    const confirm = (title: string) =>
      editor.dialogs.ask({ title: verbatim(title), confirm: messages('ok') });
    const workspace = (this.workspace = this.inject(editor.project.document, confirm, {
      theme: createTheme(getComputedStyle(container).fontFamily),
      readOnly: editor.readonly,
      rtl: container.matches(':dir(rtl)'),
      collapse: false,
      disable: false,
      toolbox: editor.readonly ? undefined : WITH_PALETTE.toolbox,
      plugins: { ...WITH_PALETTE.plugins, connectionChecker: ScratchRules, blockDragger: Dragger },
    }));
    contexts.set(workspace, this);
    const detach = attachFields(workspace, editor, this.words.grammar);
    this.ending.signal.addEventListener('abort', detach);
    this.#comments = new Comments(workspace);
    this.#bubble = new Bubble(workspace.getInjectionDiv());
    prepareLifting(workspace);
    countNotesAsContent(workspace);
    workspace.cleanUp = () => this.#cleanUp();
    workspace.configureContextMenu = (items) => fillCanvasMenu(this, items);
    workspace.addChangeListener((event) => this.#onEvent(event));
    workspace
      .getFlyout()
      ?.getWorkspace()
      .addChangeListener((event) => this.#onUiEvent(event));
    this.#listen();
    // Blockly's keys act on the workspace that has the focus.
    const { undo, getUndoStack, getRedoStack } = workspace;
    const list = workspace.getFlyout()?.getWorkspace();
    if (list) Object.assign(list, { undo, getUndoStack, getRedoStack });
    if (!editor.readonly) this.palette = new Palette(this, this.ending.signal);
  }

  get target(): TargetOutline {
    return this.#shown.target;
  }

  get sheet(): Sheet {
    return this.#shown.sheet;
  }

  /** Draws the target that the editor is showing, unless it is drawn already. */
  draw({ afresh = false } = {}): void {
    const { workspace, editor } = this;
    const { project } = editor;
    if (this.#isDrawing) return;
    if (project.target !== this.target && this.#isCurrent) this.#finish();
    const isSame = this.#isCurrent && project.target === this.target;
    if (isSame && !afresh) return;
    const was = this.#isDrawn ? this.#shown : undefined;
    const now = isSame ? this.#shown : this.#wanted();
    const isUnchanged = !afresh && was && isSameSheet(was, now);
    const isOther = !was || views.differ(was, now);
    if (was && isOther) views.keep(was, workspace);
    [this.#isDrawn, this.#isDrawing] = [false, true];
    try {
      if (!was) this.quietly(() => workspace.clear());
      if (isUnchanged) {
        this.#shown = now;
        this.#scripts.follow(was.sheet, now.sheet);
        this.#comments.follow(was.sheet, now.sheet);
      } else this.#redraw(now, isOther, afresh && !isOther);
    } finally {
      this.#isDrawing = false;
    }
    this.#isDrawn = true;
    this.palette?.update();
    if (isOther) this.light(this.#litLines);
    if (isOther && !views.restore(now, workspace)) this.#showFirst();
  }

  /** The top left corner of all the scripts may be an empty place. */
  #showFirst(): void {
    this.frame();
    const [first] = this.sheet.scripts.toSorted(
      (a, b) => a.place.x + a.place.y - b.place.x - b.place.y,
    );
    if (first) this.reveal(first.blocks[0]!.line, MARGIN / 2);
  }

  #redraw(now: Shown, isOther: boolean, isOwn: boolean): void {
    this.quietly(() => {
      // What was grabbed may be gone from the text, or may mean something else now.
      if (!isOwn) this.#abandonDrag();
      if (isOther) this.workspace.hideChaff(true);
      this.#bubble.hide();
      this.#shown = now;
      this.#scripts.draw(now.sheet, { isOpen: isFieldOpen() && !isOwn, isOwn });
      this.#comments.draw(now.sheet, isOwn);
    });
    this.quietly(() => this.#scripts.drawNotes(now.sheet), { render: false });
  }

  sync(): void {
    clearTimeout(this.#timer);
    const { editor } = this;
    if (editor.readonly || !this.#isCurrent || this.#isHeld) return;
    const { files, target, sheet } = this.#shown;
    const author = this.#isTyped ? 'text' : 'user';
    this.#isTyped = false;
    const [scripts, comments] = [this.#scripts.changes(), this.#comments.changes()];
    if (scripts.length + comments.length === 0) return;
    editor.attempt(() => {
      if (dropsUsedDefinition(sheet, scripts)) throw new MessageError(messages('stillUsed'));
      editor.project.edit(editSheet(files, target, sheet, { scripts, comments }), { author });
    });
    this.restore();
    revealTypedComment(this.workspace, this.container);
  }

  /** Takes in what is done already, though Blockly has yet to tell of it. */
  settle(): void {
    if (!isFieldOpen()) this.sync();
  }

  restore(): void {
    this.draw({ afresh: true });
  }

  run(block: Blockly.BlockSvg): void {
    this.sync();
    if (block.isDeadOrDying()) return;
    const { editor, target } = this;
    const head = block.getRootBlock() as ScratchBlock;
    const script = this.#scripts.drawn.get(head);
    if (script?.fault) return editor.showLine(script.fault.error.line!, script.fault.error.col);
    const blocks = script?.blocks ?? readStack(head);
    editor.attempt(() =>
      this.#bubble.show(head, editor.builder.run(target, blocks, script?.blocks[0]!.line)),
    );
  }

  copyTo(target: TargetOutline, blocks: Block[]): void {
    const { editor, t } = this;
    if (!this.#isCurrent) return;
    const copy = mapBlocks(blocks, (block) => ({
      ...block,
      commentBox: unplaced(block.commentBox),
    }));
    editor.attempt(() => {
      editor.project.edit(addScript(editor.project.files, target, copy, this.sheet));
      Blockly.Toast.show(this.workspace, {
        message: target.isStage ? t('copiedToStage') : t('copied', { name: target.name }),
        duration: 3,
      });
    });
  }

  extendMenu(block: Blockly.BlockSvg, options: MenuOption[]): void {
    fillBlockMenu(this, block as ScratchBlock, options);
  }

  /** Makes the scripts that start on these lines glow, and no others. */
  light(lines: readonly number[]): void {
    this.#litLines = lines;
    const lit = [...this.#scripts.drawn].flatMap(([head, { blocks }]) =>
      lines.includes(blocks[0]!.line) ? head : [],
    );
    for (const head of this.#lit)
      if (!lit.includes(head as ScratchBlock)) head.removeClass('bw-running');
    for (const head of (this.#lit = lit)) head.addClass('bw-running');
  }

  /** Scrolls the block on a line into view, without taking the focus, and gives it. */
  reveal(line: number, margin = 40): Blockly.BlockSvg | undefined {
    const [head] = [...this.#scripts.drawn].find(([, { lines }]) => lines.includes(line)) ?? [];
    if (!head || this.#isHeld) return undefined;
    const block = this.#scripts.pairs(head).find(([each]) => each.line === line)?.[1] ?? head;
    this.workspace.scrollBoundsIntoView(startOf(block, 200, 60), margin);
    return block;
  }

  override resize(): void {
    if (this.container.clientWidth > 0) this.palette?.resize();
    super.resize();
  }

  override dispose(): void {
    const { workspace } = this;
    if (this.#isCurrent) this.#finish();
    if (this.#isDrawn) views.keep(this.#shown, workspace);
    this.#isDrawn = false;
    this.#isDrawing = true;
    this.#abandonDrag();
    clearTimeout(this.#timer);
    super.dispose();
    // Blockly keeps its last workspace, which must not lead back to the element.
    contexts.delete(workspace);
    Reflect.deleteProperty(workspace, 'cleanUp');
    workspace.configureContextMenu = null;
  }

  protected own(act: () => void): void {
    this.sync();
    act();
  }

  get #isCurrent(): boolean {
    const { files, document } = this.editor.project;
    return this.#isDrawn && files === this.#shown.files && document.origin === this.#shown.origin;
  }

  /** Whether blocks are in the air. */
  get #isHeld(): boolean {
    return (
      this.workspace
        .getLayerManager()!
        .getDragLayer()!
        .querySelector('.blocklyDragging, .blocklyBubble') !== null
    );
  }

  #wanted(): Shown {
    const { files, target, document } = this.editor.project;
    return { files, origin: document.origin, target: target!, sheet: readSheet(files, target!) };
  }

  /** Ends any typing, and takes it into the project. */
  #finish(): void {
    this.workspace.hideChaff(true);
    this.sync();
  }

  #abandonDrag(): void {
    if (!this.#isHeld) return;
    this.workspace.cancelCurrentGesture();
    const { mover } = Blockly.KeyboardMover;
    if (mover.isMoving()) mover.abortMove();
  }

  #cleanUp(): void {
    this.own(() => this.quietly(() => Blockly.WorkspaceSvg.prototype.cleanUp.call(this.workspace)));
    this.sync();
    this.frame();
  }

  /** One act fires many events, and what is typed or dialled counts once its field has closed. */
  #syncSoon(delay = 0): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (isFieldOpen() ? this.#syncSoon(RETRY_MS) : this.sync()), delay);
  }

  #listen(): void {
    const { container, workspace } = this;
    const options = { signal: this.ending.signal, capture: true, passive: true };
    let press: PointerEvent | undefined;
    const onPress = (event: PointerEvent) => {
      const [target] = event.composedPath() as [Element];
      const id = target.closest?.('[data-id]')?.getAttribute('data-id');
      press = event;
      pressed.set(workspace, id ? workspace.getBlockById(id) : null);
      this.#bubble.hide();
      // What was typed counts before a press on the green flag does.
      if (!container.contains(target) && isFieldOpen() && container.matches(':focus-within'))
        this.#finish();
    };
    const onRelease = ({ x, y, button }: PointerEvent) => {
      // Blockly tells of no click on a block that is readonly, and of no resizing of a block's comment.
      const isClick =
        press && button === 0 && Math.hypot(x - press.x, y - press.y) < Blockly.config.dragRadius;
      if (isClick && this.editor.readonly) this.#click(pressed.get(workspace));
      if (container.querySelector('.blocklyTextInputBubble')) this.#syncSoon();
    };
    window.addEventListener('pointerdown', onPress, options);
    window.addEventListener('pointerup', onRelease, options);
    // Blockly takes a comment's text when the field is left, which a reload does not wait for.
    const onInput = () => {
      const field = typedComment(container);
      this.#isTyped = field !== null;
      field?.dispatchEvent(new Event('change'));
    };
    container.addEventListener('input', onInput, options);
    for (const type of ['beforeunload', 'visibilitychange'])
      window.addEventListener(type, () => isFieldOpen() && this.#finish(), options);
    for (const type of ['keydown', 'wheel'])
      container.addEventListener(type, () => this.#bubble.hide(), options);
  }

  #onUiEvent(event: Blockly.Events.Abstract): void {
    if (event instanceof Blockly.Events.Click && event.blockId)
      this.#click(
        event.getEventWorkspace_().getBlockById(event.blockId) as Blockly.BlockSvg | null,
      );
  }

  #click(block?: Blockly.BlockSvg | null): void {
    while (block?.isShadow()) block = block.getParent();
    if (!block) return;
    const pair = this.#scripts
      .pairs(block.getRootBlock() as ScratchBlock)
      .find(([, each]) => each === block);
    if (pair) this.options.onSelect(pair[0].line);
    this.run(block);
  }

  #onEvent(event: Blockly.Events.Abstract): void {
    const { BlockCreate, BubbleOpen, CommentCollapse } = Blockly.Events;
    if (event.isUiEvent && !(event instanceof BubbleOpen || event instanceof CommentCollapse))
      return this.#onUiEvent(event);
    // A pasted or duplicated stack lands on the original.
    const made =
      event instanceof BlockCreate &&
      (this.workspace.getBlockById(event.blockId!) as ScratchBlock | null);
    if (made && !made.getParent() && !made.isDragging() && !this.#scripts.drawn.has(made))
      moveIntoTheClear(made);
    this.#syncSoon();
    void focusNewComment(this.workspace, event);
  }
}
