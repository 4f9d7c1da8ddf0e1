import { definitionsIn, type Category } from '#sb3/editing';
import * as Blockly from 'blockly/core';
import { render } from 'lit';
import { textsOf } from '../../palette-messages.js';
import { messagesOf } from '../../samples.js';
import type { CanvasContext } from '../context.js';
import { ChoiceField } from '../fields/choice.js';
import { PREFIX, VALUE } from '../shape.js';
import { renderCategories } from './categories.js';
import { Entries, headingKey } from './entries.js';
import { PaletteFlyout, type Entry } from './flyout.js';

/** What a workspace is made with, to have a palette. */
export const WITH_PALETTE = {
  toolbox: { kind: 'flyoutToolbox', contents: [] },
  plugins: { flyoutsVerticalToolbox: PaletteFlyout },
};

/** The widths of a canvas below which the list is smaller, and opens over the scripts when asked. */
const [SMALL, COLLAPSED] = [640, 400];
const PLACED = ['gotoxy', 'glidesecstoxy', 'setx', 'sety'].map((name) => `${PREFIX}motion_${name}`);

type Point = Record<'x' | 'y', number>;

/** The blocks to pick from: a column of categories, and one list of them all. */
export class Palette {
  /** It holds the categories, and goes beside the workspace. */
  readonly column = document.createElement('div');
  readonly #flyout: PaletteFlyout;
  readonly #entries: Entries;
  #listed = new Map<Category, Entry[]>();
  /** How many categories are drawn. The first fills the view, and the rest follow one at a time. */
  #drawn = 1;
  #timer?: ReturnType<typeof setTimeout>;
  #current?: Category;
  /** All that the list depends on. */
  #stock: unknown[] = [];
  /** The last message that was seen in a project, for a target that has none of its own. */
  #heard?: { origin: object; message: string };
  #placed?: string;
  #sprite?: { origin: object; name: string; start: Point };
  #at: Point = { x: 0, y: 0 };

  constructor(
    private readonly canvas: CanvasContext,
    signal: AbortSignal,
  ) {
    const flyout = (this.#flyout = canvas.workspace.getFlyout() as PaletteFlyout);
    const { root } = flyout;
    this.#entries = new Entries(canvas, flyout);
    root.classList.add('bw-palette');
    root.part.add('palette');
    const look = () =>
      Blockly.WidgetDiv.isVisible() || this.#place(canvas.editor.builder.stageOf(canvas.target));
    root.addEventListener('pointerenter', look, { signal });
    root.addEventListener('keydown', (event) => this.#onKey(event), { signal });
    flyout.followFingers(signal);
    flyout.getWorkspace().addChangeListener((event) => this.#onEvent(event));
    canvas.workspace.addChangeListener((event) => {
      if (event instanceof Blockly.Events.BlockDrag && event.isStart) flyout.autoHide(false);
    });
    flyout.onShowing = () => this.#renderColumn();
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
    this.resize();
  }

  /** Brings the list up to date with the canvas. After most edits there is nothing to do. */
  update(): void {
    const { editor, target, sheet } = this.canvas;
    const { outline, document } = editor.project;
    const { origin } = document;
    const definitions = definitionsIn(sheet);
    const own = messagesOf(sheet.scripts);
    const heard = this.#heard?.origin === origin ? this.#heard.message : undefined;
    const message = heard !== undefined && own.includes(heard) ? heard : (own[0] ?? heard);
    if (message !== undefined) this.#heard = { origin, message };
    const stock = [
      origin,
      outline,
      target,
      message,
      definitions.map(({ code }) => code).join('\n'),
    ];
    if (stock.every((each, index) => each === this.#stock[index])) return;
    this.#stock = stock;
    this.#followSprite();
    const messages = message === undefined ? [] : [message];
    this.#listed = this.#entries.list({ outline, target, definitions, messages });
    this.#fill();
  }

  resize(): void {
    const flyout = this.#flyout;
    const width = this.canvas.workspace.getInjectionDiv().clientWidth;
    const collapses = width < COLLAPSED;
    flyout.setSmall(width < SMALL);
    if (collapses !== flyout.autoClose) {
      flyout.setAutoClose(collapses);
      flyout.setVisible(!collapses);
      flyout.root.classList.toggle('bw-over', collapses);
      this.#fill();
    }
    const frame = this.canvas.workspace.getInjectionDiv().closest<HTMLElement>('.scratch-canvas');
    frame?.style.setProperty('--_covered', `${collapses ? 0 : flyout.getWidth()}px`);
  }

  #fill(): void {
    const flyout = this.#flyout;
    const categories = [...this.#listed].slice(0, this.#drawn);
    clearTimeout(this.#timer);
    if (categories.length > 0 && flyout.isVisible()) {
      flyout.lastStop = headingKey(categories.at(-1)![0]);
      flyout.fill(categories.flatMap(([, entries]) => entries));
      this.#entries.followMonitors();
      this.#place();
      if (this.#drawn >= this.#listed.size) this.#drawn = Infinity;
      else this.#timer = setTimeout(() => (this.#drawn++, this.#fill()));
    }
    this.#followScrolling();
  }

  /** A new project or starting place is on the stage only a moment later, so the manifest gives those. */
  #followSprite(): void {
    const { editor, target } = this.canvas;
    const [was, { name, start }, { origin }] = [this.#sprite, target, editor.project.document];
    if (!start) return;
    this.#sprite = { origin, name, start };
    const isOther = was?.name !== name;
    if (was?.origin === origin && isOther) this.#place(editor.builder.stageOf(target) ?? start);
    else if (was?.origin !== origin || was.start.x !== start.x || was.start.y !== start.y)
      this.#place(start);
  }

  /** What was typed into these blocks stays until the sprite moves. */
  #place(at = this.#at): void {
    const list = this.#flyout.getWorkspace();
    const blocks = PLACED.flatMap((type) => list.getBlocksByType(type));
    const values = Object.entries({ X: Math.round(at.x), Y: Math.round(at.y) });
    this.#at = at;
    if (this.#placed === (this.#placed = String([values, blocks.length]))) return;
    for (const block of blocks)
      for (const [slot, value] of values)
        block.getInputTargetBlock(slot)?.setFieldValue(value, VALUE);
  }

  #followScrolling(): void {
    const flyout = this.#flyout;
    const all = [...this.#listed.keys()];
    const isPassed = (each: Category) => flyout.topOf(headingKey(each))! <= flyout.top + 24;
    this.#current = all.findLast(isPassed) ?? all[0];
    this.#renderColumn();
  }

  #show(category: Category, { glides = true } = {}): void {
    const flyout = this.#flyout;
    const wasOpen = flyout.isVisible();
    flyout.setVisible(true);
    if (!wasOpen || this.#drawn !== Infinity) {
      this.#drawn = Infinity;
      this.#fill();
    }
    flyout.glideTo(flyout.topOf(headingKey(category))!, glides && wasOpen);
    this.#followScrolling();
  }

  #renderColumn(): void {
    const flyout = this.#flyout;
    const isOpen = flyout.autoClose ? flyout.isVisible() : undefined;
    const view = renderCategories(textsOf(this.canvas.editor).editor, {
      all: [...this.#listed.keys()],
      current: this.#current,
      isOpen,
      show: (category) => this.#show(category, { glides: false }),
      toggle: (category) =>
        isOpen && category === this.#current ? flyout.hide() : this.#show(category),
      enter: (category) => {
        this.#show(category, { glides: false });
        Blockly.keyboardNavigationController.setIsActive(true);
        Blockly.getFocusManager().focusNode(flyout.elementOf(this.#listed.get(category)![1]!.key)!);
      },
    });
    render(view, this.column);
  }

  #onKey(event: KeyboardEvent): void {
    const back = this.#flyout.RTL ? 'ArrowRight' : 'ArrowLeft';
    if (event.key !== back || Blockly.KeyboardMover.mover.isMoving()) return;
    event.preventDefault();
    event.stopPropagation();
    this.column.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }

  #onEvent(event: Blockly.Events.Abstract): void {
    if (event instanceof Blockly.Events.ViewportChange) this.#followScrolling();
    if (!(event instanceof Blockly.Events.BlockChange)) return;
    const block = this.#flyout.getWorkspace().getBlockById(event.blockId!);
    const field = block?.getField(event.name!);
    if (!block || !(field instanceof ChoiceField)) return;
    this.#flyout.altered.add(block.getRootBlock());
    this.#entries.followMonitors();
    const { editor, sheet } = this.canvas;
    if (field.menu.names !== 'message' || messagesOf(sheet.scripts).length > 0) return;
    this.#heard = { origin: editor.project.document.origin, message: field.getValue()! };
    this.update();
  }
}
