// One long list of fixed width. Blockly's own is made afresh for each change, and fits its widest block.
import * as Blockly from 'blockly/core';
import { quietly } from '../../../shared/blockly/surface.js';
import { CONTROL_NAVIGATION, type Control } from './controls.js';

type Element = Blockly.BlockSvg | Blockly.FlyoutButton | Control;

export interface Entry {
  /** An entry whose key was in the list before is not made again. */
  key: string;
  make(): Element;
  /** The space above it. */
  gap: number;
  /** The next entry goes beside it. */
  leads?: boolean;
  /** It is put aside when it is left out, since it is likely to come back. */
  lasts?: boolean;
}

const SIZES = { usual: { width: 256, scale: 0.675 }, small: { width: 208, scale: 0.6 } };
const [INDENT, BESIDE] = [14, 12];
const GLIDE_MS = 280;

/** Its height is known, and only goes up and down. */
class Metrics extends Blockly.FlyoutMetricsManager {
  override getContentMetrics(inWorkspaceUnits?: boolean) {
    const flyout = this.flyout_ as PaletteFlyout;
    const scale = inWorkspaceUnits ? this.workspace_.scale : 1;
    return { top: 0, left: 0, width: flyout.getWidth() / scale, height: flyout.length / scale };
  }

  override getScrollMetrics(inWorkspaceUnits?: boolean) {
    return this.getContentMetrics(inWorkspaceUnits);
  }
}

export class PaletteFlyout extends Blockly.VerticalFlyout {
  /** The key of the entry that must be able to come to the top. */
  lastStop = '';
  /** Blocks in which another name was chosen, which may not outlast a change of the names. */
  readonly altered = new WeakSet<object>();
  /** Called when it opens or closes. */
  onShowing?: () => void;
  #size = SIZES.usual;
  #entries: readonly Entry[] = [];
  readonly #made = new Map<string, { element: Element; entry: Entry }>();
  #bottom = 0;
  #glide = 0;
  /** The finger that is down, and whether it is going up or down the list. */
  #touch?: { start: PointerEvent; recent: PointerEvent[]; swipes?: boolean };

  constructor(options: Blockly.Options) {
    super(options);
    this.workspace_.setMetricsManager(new Metrics(this.workspace_, this));
    this.workspace_.getNavigator().addNavigationPolicy(CONTROL_NAVIGATION);
    // The focus comes in at what is in view, where Blockly would scroll back to where it last was.
    this.workspace_.getRestoredFocusableNode = (previous) => {
      const inView = this.#entries
        .filter(({ key }) => this.#isInView(key))
        .map(({ key }) => this.elementOf(key)!);
      return inView.find((each) => each === previous) ?? inView[0] ?? null;
    };
  }

  get root(): SVGElement {
    return this.svgGroup_!;
  }

  /** In pixels, as are `top` and `topOf`. */
  get length(): number {
    const last = (this.topOf(this.lastStop) ?? 0) + this.getHeight();
    return Math.max((this.#bottom + INDENT) * this.#size.scale, last);
  }

  get top(): number {
    return -this.workspace_.scrollY;
  }

  topOf(key: string): number | undefined {
    const bounds = this.elementOf(key)?.getBoundingRectangle();
    return bounds && (bounds.top - INDENT) * this.#size.scale;
  }

  elementOf(key: string): Element | undefined {
    return this.#made.get(key)?.element;
  }

  override getFlyoutScale(): number {
    return this.#size.scale;
  }

  override getWidth(): number {
    return this.isVisible() ? this.#size.width : 0;
  }

  /** Blocks that are dropped on it, or on the categories beside it, are deleted. */
  override getClientRect(): Blockly.utils.Rect {
    const canvas = this.targetWorkspace.getInjectionDiv().getBoundingClientRect();
    const width = this.autoClose ? 0 : this.getWidth();
    const [left, right] = this.RTL
      ? [canvas.right - width, Infinity]
      : [-Infinity, canvas.left + width];
    return new Blockly.utils.Rect(canvas.top, canvas.bottom, left, right);
  }

  override setVisible(visible: boolean): void {
    super.setVisible(visible);
    this.onShowing?.();
  }

  setSmall(isSmall: boolean): void {
    this.#size = SIZES[isSmall ? 'small' : 'usual'];
    this.reflow();
  }

  makeBlock(state: Blockly.serialization.blocks.State): Blockly.BlockSvg {
    const block = this.getInflaterForType('block')!
      .load(state, this)
      .getElement() as Blockly.BlockSvg;
    // Blockly lists its connections there, though nothing in a palette can be joined.
    block.getFocusableElement().removeAttribute('aria-owns');
    const isMovable = block.isMovable.bind(block);
    // Blockly scrolls the list by a drag that starts on what cannot be moved.
    block.isMovable = () => !this.#touch?.swipes && isMovable();
    return block;
  }

  /** What is at the top stays there. */
  fill(entries: readonly Entry[]): void {
    const wanted = new Set(entries.map(({ key }) => key));
    const anchor = this.#entries.find(
      ({ key }) => wanted.has(key) && this.topOf(key)! >= this.top - 1,
    );
    const offset = anchor && this.topOf(anchor.key)! - this.top;
    const manager = Blockly.getFocusManager();
    this.#entries = entries;
    quietly(this.workspace_, () => {
      for (const [key, { element, entry }] of this.#made) {
        const isWanted = wanted.has(key);
        const goes = !entry.lasts && (!isWanted || this.altered.has(element));
        if ((goes || !isWanted) && manager.getFocusedNode() === element)
          manager.focusNode(this.workspace_);
        element.getSvgRoot().style.display = isWanted ? '' : 'none';
        if (goes) this.#discard(key, element);
      }
      for (const entry of entries)
        if (!this.#made.has(entry.key)) this.#made.set(entry.key, { entry, element: entry.make() });
    });
    const elements = entries.map(({ key }) => this.elementOf(key)!);
    this.setContents(elements.map((element) => new Blockly.FlyoutItem(element, 'palette')));
    this.updateAriaContext();
    this.reflow();
    this.#scrollTo(anchor ? this.topOf(anchor.key)! - offset! : this.top);
  }

  #isInView(key: string): boolean {
    const below = this.topOf(key)! - this.top;
    return below > -1 && below < this.getHeight();
  }

  #discard(key: string, element: Element): void {
    this.#made.delete(key);
    if (!(element instanceof Blockly.BlockSvg)) return element.dispose();
    this.getInflaterForType('block')!.disposeItem(new Blockly.FlyoutItem(element, 'block'));
  }

  protected override reflowInternal_(): void {
    const { scale } = this.#size;
    const top = this.top * (scale / this.workspace_.scale);
    this.workspace_.scale = scale;
    let [y, leader] = [0, undefined as Element | undefined];
    const place = (element: Element, x: number, top: number) => {
      const now = element.getBoundingRectangle();
      const dx = this.RTL ? this.#size.width / scale - x - now.right : x - now.left;
      const dy = top - now.top;
      if (Math.abs(dx) + Math.abs(dy) > 0.01) element.moveBy(dx, dy);
    };
    quietly(this.workspace_, () => {
      for (const { key, gap, leads } of this.#entries) {
        const element = this.elementOf(key)!;
        y += gap;
        if (!leads) {
          const height = element.getBoundingRectangle().getHeight();
          const beside = leader?.getBoundingRectangle();
          place(element, INDENT + (beside ? beside.getWidth() + BESIDE : 0), y);
          if (leader) place(leader, INDENT, y + (height - beside!.getHeight()) / 2);
          y += height;
        }
        leader = leads ? element : undefined;
      }
    });
    this.#bottom = y;
    this.position();
    this.#scrollTo(top);
  }

  #scrollTo(top: number): void {
    if (this.isVisible()) this.workspace_.scroll(0, -top, false);
  }

  glideTo(top: number, glides = true): void {
    const [from, start] = [this.top, performance.now()];
    const time = glides && !matchMedia('(prefers-reduced-motion: reduce)').matches ? GLIDE_MS : 0;
    const step = () => {
      const left = time && Math.max(1 - (performance.now() - start) / time, 0);
      this.#scrollTo(top + (from - top) * left ** 3);
      if (left > 0) this.#glide = requestAnimationFrame(step);
    };
    cancelAnimationFrame(this.#glide);
    this.workspace_.hideChaff(true);
    step();
  }

  /** A finger scrolls by going up or down, and takes a block by going sideways. */
  followFingers(signal: AbortSignal): void {
    const options = { signal, capture: true };
    const stop = () => cancelAnimationFrame(this.#glide);
    signal.addEventListener('abort', stop);
    this.root.addEventListener('wheel', stop, { ...options, passive: true });
    const press = (start: PointerEvent) => {
      stop();
      this.#touch = start.pointerType === 'mouse' ? undefined : { start, recent: [start] };
    };
    const move = (event: PointerEvent) => {
      const touch = this.#touch;
      if (touch?.start.pointerId !== event.pointerId) return;
      touch.recent = [...touch.recent.slice(-4), event];
      const [dx, dy] = [event.clientX - touch.start.clientX, event.clientY - touch.start.clientY];
      if (Math.hypot(dx, dy) > Blockly.config.flyoutDragRadius)
        touch.swipes ??= Math.abs(dy) > 1.5 * Math.abs(dx);
    };
    const lift = ({ clientY, timeStamp }: PointerEvent) => {
      const [touch, earlier] = [this.#touch, this.#touch?.recent[0]];
      this.#touch = undefined;
      if (!touch?.swipes) return;
      const speed = (earlier!.clientY - clientY) / Math.max(timeStamp - earlier!.timeStamp, 16);
      if (Math.abs(speed) > 0.3) this.glideTo(this.top + speed * GLIDE_MS);
    };
    this.root.addEventListener('pointerdown', press, options);
    // Chrome would take the next tap for the end of a fling of its own, and give it no click.
    const keep = (event: Event) => event.preventDefault();
    this.root.addEventListener('touchmove', keep, { ...options, passive: false });
    addEventListener('pointermove', move, options);
    addEventListener('pointerup', lift, options);
    addEventListener('pointercancel', lift, options);
  }
}
