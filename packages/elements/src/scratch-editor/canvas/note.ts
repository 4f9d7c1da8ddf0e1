import * as Blockly from 'blockly/core';
import type { Block } from 'blockwright/sb3';

export type Box = NonNullable<Block['commentBox']>;

const { Coordinate, Size } = Blockly.utils;

/** A block's comment. Only what the user changes of its place, size and folding is written down. */
export class Note extends Blockly.icons.CommentIcon {
  #written?: Box;
  #shown?: { size: Blockly.utils.Size; folded: boolean };

  constructor(block: Blockly.Block, written?: Box) {
    super(block);
    this.#written = written;
  }

  get box(): Box | undefined {
    if (!this.#shown) return this.#written;
    const [size, folded] = [this.getBubbleSize(), !this.bubbleIsVisible()];
    const isResized = !Size.equals(size, this.#shown.size);
    if (!isResized && folded === this.#shown.folded) return this.#written;
    const measures = isResized && {
      width: Math.round(size.width),
      height: Math.round(size.height),
    };
    return { ...this.#written, ...measures, folded };
  }

  show(written: Box | undefined, { x, y, width, height, folded }: Required<Box>): void {
    // A bubble would stretch a smaller one, and that would look like the user's doing.
    const size = () => new Size(Math.max(width, 60), Math.max(height, 40));
    [this.#written, this.#shown] = [written, { size: size(), folded }];
    if (!Size.equals(size(), this.getBubbleSize())) this.setBubbleSize(size());
    this.setBubbleLocation(new Coordinate(this.#mirror(x), y));
    void this.setBubbleVisible(!folded);
  }

  /** Blockly places a bubble by its left edge, whichever way the workspace runs. */
  #mirror(x: number): number {
    return this.sourceBlock.RTL ? 0 - x - this.getBubbleSize().width : x;
  }

  /** Keeps it where the user has dragged it. */
  pin(): void {
    const { x, y } = this.getBubbleLocation()!;
    this.#written = { ...this.#written, x: Math.round(this.#mirror(x)), y: Math.round(y) };
  }

  /** One that has a place of its own stays there when its script moves. */
  override onLocationChange(origin: Blockly.utils.Coordinate): void {
    const place = this.getBubbleLocation();
    super.onLocationChange(origin);
    if (place && this.#written?.x !== undefined) this.setBubbleLocation(place);
  }

  /** Lines of writing. Blockly's question mark would promise help. */
  override initView(onPress: (event: PointerEvent) => void): void {
    super.initView(onPress);
    const [mark, dot] = this.svgRoot!.querySelectorAll('.blocklyIconSymbol');
    mark!.setAttribute('d', 'M4 4.5h8V6H4zm0 2.8h8v1.5H4zm0 2.8h5v1.5H4z');
    dot?.remove();
  }

  /** A thin line to the block, as in Scratch. Blockly's wedge would hide what it crosses. */
  protected override createBubble(): void {
    super.createBubble();
    const bubble = this.getBubble()!;
    const tail = bubble.getSvgRoot().querySelector('.blocklyBubbleTail')!;
    const drawTail = () => {
      const { left, right, top } = (
        this.sourceBlock as Blockly.BlockSvg
      ).getBoundingRectangleWithoutChildren();
      const { x, y } = bubble.getRelativeToSurfaceXY();
      const [from, to] = this.sourceBlock.RTL
        ? [this.getBubbleSize().width - 16, left]
        : [16, right];
      tail.setAttribute('d', `M${from} 16L${to - x} ${top + 24 - y}`);
    };
    Reflect.set(bubble, 'renderTail', drawTail);
    drawTail();
  }

  /** It is saved with its block's shape, since Blockly would drop an empty one. */
  override saveState(): null {
    return null;
  }
}

export const noteOf = (block: Blockly.Block) => block.getIcon('comment') as Note | undefined;

/** For a copy of a comment, which must not lie on the original. */
export const unplaced = ({ width, height, folded }: Box = {}): Box | undefined =>
  (width ?? height ?? folded) ? { width, height, folded } : undefined;
