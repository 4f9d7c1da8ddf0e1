import { HEIGHT, WIDTH, type Context, type Graphics } from './graphics.js';
import { drawLook, type Look } from './look.js';
import { Silhouette } from './silhouette.js';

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
}

const MOST_WAITING = 20_000;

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
  private marks: (Line | Look)[] = [];
  private isBlank = true;
  /** Whether the sheets hold more than `marks` does. */
  private hasForgotten = false;
  private plain: Sheet | undefined;
  private dense: Sheet | undefined;
  private sensed: Silhouette | undefined;

  constructor(private readonly graphics: Graphics) {}

  line(ink: string, size: number, fromX: number, fromY: number, toX: number, toY: number): void {
    this.add({ ink, size, fromX, fromY, toX, toY });
  }

  stamp(look: Look): void {
    this.add(look);
  }

  clear(): void {
    if (this.isBlank) return;
    this.isBlank = true;
    this.hasForgotten = false;
    this.marks = [];
    for (const sheet of [this.plain, this.dense]) {
      if (!sheet) continue;
      sheet.drawn = 0;
      sheet.context.resetTransform();
      sheet.context.clearRect(0, 0, WIDTH * sheet.scale, HEIGHT * sheet.scale);
    }
  }

  silhouette(): Silhouette | undefined {
    if (this.isBlank) return undefined;
    return (this.sensed ??= new Silhouette(this.sheet(1).getImageData(0, 0, WIDTH, HEIGHT)));
  }

  /** Lays it over a canvas that has `scale` pixels to a stage unit. */
  draw(context: Context, scale: number): void {
    if (this.isBlank) return;
    context.resetTransform();
    context.imageSmoothingEnabled = true;
    const { canvas } = this.sheet(Math.min(4, Math.ceil(scale)));
    context.drawImage(canvas, 0, 0, WIDTH * scale, HEIGHT * scale);
  }

  private add(mark: Line | Look): void {
    this.isBlank = false;
    this.sensed = undefined;
    if (this.marks.push(mark) < MOST_WAITING) return;
    this.sheet(1);
    for (const sheet of [this.plain, this.dense]) {
      if (!sheet) continue;
      // Reading a pixel makes a canvas that only records its drawing carry it out.
      this.catchUp(sheet).getImageData(0, 0, 1, 1);
      sheet.drawn = 0;
    }
    this.marks = [];
    this.hasForgotten = true;
  }

  private sheet(scale: number): Context {
    if (scale === 1) return this.catchUp((this.plain ??= this.newSheet(1)));
    if (this.dense?.scale !== scale) {
      // Marks that are no longer remembered can only be enlarged.
      const source = this.hasForgotten ? (this.dense ?? this.plain) : undefined;
      this.dense = this.newSheet(scale);
      if (source) {
        this.dense.context.drawImage(source.context.canvas, 0, 0, WIDTH * scale, HEIGHT * scale);
        this.dense.drawn = source.drawn;
      }
    }
    return this.catchUp(this.dense);
  }

  private newSheet(scale: number): Sheet {
    return { context: this.graphics.createContext(WIDTH * scale, HEIGHT * scale), scale, drawn: 0 };
  }

  private catchUp(sheet: Sheet): Context {
    const { context, scale } = sheet;
    let last: Line | undefined;
    for (; sheet.drawn < this.marks.length; sheet.drawn++) {
      const mark = this.marks[sheet.drawn]!;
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
