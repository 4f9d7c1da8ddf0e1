import { spend } from '../engine/meter.js';
import { HEIGHT, WIDTH, type Box, type Context, type Graphics } from './graphics.js';
import { costOf, drawLook, type Look } from './look.js';

interface Line {
  ink: string;
  size: number;
  fromX: number;
  fromY: number;
  toX: number;
  toY: number;
}

interface Sheet {
  context: Context;
  scale: number;
  /** How many of the marks it shows. */
  drawn: number;
  isUsed?: boolean;
}

/** The drawing that may be put off, in nanoseconds. */
const MOST_WAITING = 250e6;
const DIAGONAL = Math.hypot(WIDTH, HEIGHT);

/** The pixel that Scratch senses at a point of the stage. */
const columnAt = (x: number) => Math.floor((0.5 + x / WIDTH) * (WIDTH - 1));
const rowAt = (y: number) => Math.floor((0.5 - y / HEIGHT) * (HEIGHT - 1));

function drawLine(context: Context, { size, fromX, fromY, toX, toY }: Line): void {
  // Scratch puts lines of these widths on whole pixels.
  const shift = size === 1 || size === 3 ? 0.5 : 0;
  const [x, y] = [WIDTH / 2 + shift, HEIGHT / 2 - shift];
  context.beginPath();
  if (fromX !== toX || fromY !== toY) {
    context.moveTo(x + fromX, y - fromY);
    context.lineTo(x + toX, y - toY);
    context.stroke();
  } else if (size === 1) context.fillRect(x + toX - 0.5, y - toY - 0.5, 1, 1);
  else {
    context.arc(x + toX, y - toY, size / 2, 0, 2 * Math.PI);
    context.fill();
  }
}

/**
 * What the pen has drawn. Marks wait until someone looks, so those that are erased first cost
 * nothing. Sprites sense a sheet of the stage's own size; a dense screen gets a second one.
 */
export class PenLayer {
  #marks: (Line | Look)[] = [];
  #waiting = 0;
  #isBlank = true;
  /** Whether the sheets hold more than `marks` does. */
  #hasForgotten = false;
  #plain: Sheet | undefined;
  #dense: Sheet | undefined;
  #sensed: { x: number; y: number; image: ImageData } | undefined;

  constructor(private readonly graphics: Graphics) {}

  line(ink: string, size: number, fromX: number, fromY: number, toX: number, toY: number): void {
    const length = Math.min(Math.hypot(toX - fromX, toY - fromY) + size, DIAGONAL) || 0;
    const cost = 10_000 + length * (size === 1 ? 40 : 120 + Math.min(size, HEIGHT));
    this.#add({ ink, size, fromX, fromY, toX, toY }, cost);
  }

  stamp(look: Look): void {
    // Its picture is made now, so that the frame that asks for it pays.
    if (look.zoom > 0) look.skin.picture(look.zoom, look.effects);
    this.#add(look, costOf(look));
  }

  clear(): void {
    if (this.#isBlank) return;
    this.#isBlank = true;
    this.#hasForgotten = false;
    this.#marks = [];
    this.#waiting = 0;
    for (const sheet of [this.#plain, this.#dense]) {
      if (!sheet) continue;
      if (!sheet.isUsed) continue;
      sheet.isUsed = false;
      sheet.drawn = 0;
      sheet.context.resetTransform();
      sheet.context.clearRect(0, 0, WIDTH * sheet.scale, HEIGHT * sheet.scale);
    }
  }

  /** Gives the function that writes its colour at a point within `area`, unless it is blank. */
  colorsIn(area: Box): ((x: number, y: number, color: Uint8ClampedArray) => void) | undefined {
    if (this.#isBlank) return undefined;
    // A pen that keeps drawing is read only where it is sensed, and one at rest is read whole, once.
    if (!this.#sensed) {
      const [x, y] = [columnAt(area.left), rowAt(area.top)];
      this.#sensed = this.#read(x, y, columnAt(area.right) - x + 1, rowAt(area.bottom) - y + 1);
    } else if (this.#sensed.image.data.length < 4 * WIDTH * HEIGHT) {
      this.#sensed = this.#read(0, 0, WIDTH, HEIGHT);
    }
    const { x: left, y: top } = this.#sensed;
    const { data, width } = this.#sensed.image;
    return (x, y, color) => {
      const at = 4 * ((rowAt(y) - top) * width + columnAt(x) - left);
      for (let part = 0; part < 4; part++) color[part] = data[at + part]!;
    };
  }

  #read(x: number, y: number, width: number, height: number) {
    spend(50_000 + 20 * width * height);
    return { x, y, image: this.#sheet(1).getImageData(x, y, width, height) };
  }

  /** Lays it over a canvas that has `scale` pixels to a stage unit. */
  draw(context: Context, scale: number): void {
    if (this.#isBlank) return;
    context.resetTransform();
    context.imageSmoothingEnabled = true;
    const { canvas } = this.#sheet(Math.min(4, Math.ceil(scale)));
    context.drawImage(canvas, 0, 0, WIDTH * scale, HEIGHT * scale);
  }

  #add(mark: Line | Look, cost: number): void {
    spend(cost * (this.#dense?.scale ?? 1));
    this.#isBlank = false;
    this.#sensed = undefined;
    this.#marks.push(mark);
    if ((this.#waiting += cost) < MOST_WAITING) return;
    this.#sheet(1);
    for (const sheet of [this.#plain, this.#dense]) {
      if (!sheet) continue;
      // Reading a pixel makes a canvas that only records its drawing carry it out.
      this.#catchUp(sheet).getImageData(0, 0, 1, 1);
      sheet.drawn = 0;
    }
    this.#marks = [];
    this.#waiting = 0;
    this.#hasForgotten = true;
  }

  #sheet(scale: number): Context {
    if (scale === 1) return this.#catchUp((this.#plain ??= this.#newSheet(1)));
    if (this.#dense?.scale !== scale) {
      // Marks that are no longer remembered can only be enlarged.
      const source = this.#hasForgotten ? (this.#dense ?? this.#plain) : undefined;
      this.#dense = this.#newSheet(scale);
      if (source) {
        this.#dense.context.drawImage(source.context.canvas, 0, 0, WIDTH * scale, HEIGHT * scale);
        this.#dense.drawn = source.drawn;
      }
    }
    return this.#catchUp(this.#dense);
  }

  #newSheet(scale: number): Sheet {
    return { context: this.graphics.createContext(WIDTH * scale, HEIGHT * scale), scale, drawn: 0 };
  }

  #catchUp(sheet: Sheet): Context {
    const { context, scale } = sheet;
    sheet.isUsed = true;
    let last: Line | undefined;
    for (; sheet.drawn < this.#marks.length; sheet.drawn++) {
      const mark = this.#marks[sheet.drawn]!;
      if ('skin' in mark) {
        drawLook(context, mark, scale);
        last = undefined;
        continue;
      }
      if (!last) context.setTransform(scale, 0, 0, scale, 0, 0);
      if (mark.ink !== last?.ink) context.strokeStyle = context.fillStyle = mark.ink;
      if (mark.size !== last?.size) {
        context.lineWidth = mark.size;
        context.lineCap = mark.size === 1 ? 'square' : 'round';
      }
      drawLine(context, (last = mark));
    }
    return context;
  }
}
