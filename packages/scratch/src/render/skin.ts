import { applyEffects, distorts, tints, type Effects } from './effects.js';
import type { Context, Graphics, Picture } from './graphics.js';
import { outlineOf, Silhouette } from './silhouette.js';

/** A costume's drawing. Sizes are in stage units. */
export interface Artwork {
  width: number;
  height: number;
  /** Where the costume's own coordinates have its top left corner. */
  left: number;
  top: number;
  /** A bitmap has this, and is never drawn smoothly or at another size. */
  bitmap?: Picture;
  paint(context: Context, scale: number): void;
}

const LONGEST_SIDE = 2048;
const CACHED_PIXELS = 32_000_000;
/** Effects are worked out pixel by pixel, perhaps in every frame, so beyond this they lose sharpness. */
const EFFECT_PIXELS = 720_000;

/** Keeps the pictures that were used last, up to a number of pixels. One serves a whole project. */
export class PictureCache {
  private readonly pictures = new Map<string, Context>();
  private pixels = 0;
  private skins = 0;

  constructor(readonly graphics: Graphics) {}

  newId(): number {
    return this.skins++;
  }

  get(key: string, width: number, height: number, paint: (context: Context) => void): Context {
    let context = this.pictures.get(key);
    if (context) this.pictures.delete(key);
    else {
      context = this.graphics.createContext(width, height);
      paint(context);
      this.pixels += weight(context);
      for (const [oldest, picture] of this.pictures) {
        if (this.pixels <= CACHED_PIXELS) break;
        this.pictures.delete(oldest);
        this.pixels -= weight(picture);
      }
    }
    this.pictures.set(key, context);
    return context;
  }
}

/** However small, a canvas has a cost. */
const weight = ({ canvas }: Context) => canvas.width * canvas.height + 40_000;

/**
 * A costume as pixels. Like Scratch, it draws a vector at the next power of two above the size
 * that is wanted, and senses with the largest of those that has been needed so far.
 */
export class Skin {
  readonly width: number;
  readonly height: number;
  readonly isVector: boolean;
  private readonly id: number;
  private readonly largestScale: number;
  private sensingScale = 0;
  private sensed: Silhouette | undefined;
  private hull: number[] | undefined;
  private plain: { scale: number; pixels: ImageData } | undefined;

  constructor(
    private readonly artwork: Artwork,
    readonly centerX: number,
    readonly centerY: number,
    private readonly cache: PictureCache,
  ) {
    this.width = artwork.width;
    this.height = artwork.height;
    this.isVector = !artwork.bitmap;
    this.id = cache.newId();
    const fitting =
      2 ** Math.floor(Math.log2(LONGEST_SIDE / Math.ceil(Math.max(this.width, this.height, 1))));
    this.largestScale = fitting < 1 ? Math.min(1, fitting * 2) : fitting;
  }

  private scaleFor(wanted: number): number {
    if (!this.isVector) return 2;
    return Math.min(2 ** Math.max(-8, Math.ceil(Math.log2(wanted))), this.largestScale);
  }

  /** Notes that the costume was needed at a size, in percent. */
  seenAt(size: number): void {
    if (size <= this.sensingScale * 100) return;
    const scale = this.scaleFor(size / 100);
    if (!(scale > this.sensingScale)) return;
    this.sensingScale = scale;
    this.sensed = this.hull = undefined;
  }

  get silhouette(): Silhouette {
    if (this.sensingScale === 0) this.seenAt(100);
    return (this.sensed ??= new Silhouette(this.pixels(this.sensingScale)));
  }

  /** The corners of the smallest convex shape around what shows, as x, y, x, y… */
  outline(effects: Effects): number[] {
    const trace = () => outlineOf(this.silhouette, this.width, this.height, effects);
    return distorts(effects) ? trace() : (this.hull ??= trace());
  }

  /** The costume with its effects, ghost aside, sharp enough for `zoom` pixels to a unit. */
  picture(zoom: number, effects: Effects): Picture {
    let scale = this.scaleFor(zoom);
    if (!distorts(effects) && !tints(effects)) {
      return this.artwork.bitmap ?? this.raster(scale).canvas;
    }
    while (scale > 1 && this.width * this.height * scale ** 2 > EFFECT_PIXELS) scale /= 2;
    const { color, fisheye, whirl, pixelate, mosaic, brightness } = effects;
    const key = [this.id, scale, color % 200, fisheye, whirl, pixelate, mosaic, brightness].join();
    return this.cache.get(key, ...this.sizeAt(scale), (context) => {
      if (this.plain?.scale !== scale) this.plain = { scale, pixels: this.pixels(scale) };
      const { pixels } = this.plain;
      const result = context.createImageData(pixels.width, pixels.height);
      applyEffects(pixels, result, effects, this.width, this.height);
      context.putImageData(result, 0, 0);
    }).canvas;
  }

  private sizeAt(scale: number): [width: number, height: number] {
    const pixels = (units: number) => Math.max(1, Math.floor(units * scale));
    return [pixels(this.width), pixels(this.height)];
  }

  private raster(scale: number): Context {
    return this.cache.get(`${this.id},${scale}`, ...this.sizeAt(scale), (context) =>
      this.artwork.paint(context, scale),
    );
  }

  private pixels(scale: number): ImageData {
    return this.raster(scale).getImageData(0, 0, ...this.sizeAt(scale));
  }
}
