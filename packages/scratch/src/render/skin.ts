import { spend, spentMs } from '../engine/meter.js';
import { applyEffects, distorts, tints, type Effects } from './effects.js';
import type { Context, Picture } from './graphics.js';
import type { PictureCache } from './picture-cache.js';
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
  /**
   * What a browser shows of the file, where Scratch's own picture of it is cut short or spoilt.
   * Sprites sense by Scratch's.
   */
  shown?: Artwork;
  /** What the file uses that is not drawn. */
  leftOut?: string[];
  /** What `paint` costs, in nanoseconds, beyond the pixels of the canvas. */
  cost?(scale: number): number;
  paint(context: Context, scale: number): void;
}

const LONGEST_SIDE = 2048;
/** Effects are worked out pixel by pixel, perhaps in every frame, so beyond this they lose sharpness. */
const EFFECT_PIXELS = 720_000;
/** So does a costume that would take longer than this to paint, in nanoseconds, */
export const PAINT_COST = 2e9;
/** and, down to a few pixels, whatever is not ready once a drawing has taken this many milliseconds. */
const HURRY_MS = 1000;
const HURRIED_PIXELS = 10_000;
/** Such a costume is still painted this many pixels long. */
export const COARSEST_SIDE = 256;
const CANVAS_COST = 150_000;

/**
 * A costume as pixels. Like Scratch, it draws a vector at the next power of two above the size
 * that is wanted, and senses with the largest of those that has been needed so far.
 */
export class Skin {
  readonly width: number;
  readonly height: number;
  readonly isVector: boolean;
  readonly #id: number;
  readonly #largestScale: number;
  #sensingScale = 0;
  #sensed: Silhouette | undefined;
  #hull: number[] | undefined;
  #plain: { scale: number; pixels: ImageData; result: ImageData } | undefined;

  constructor(
    private readonly artwork: Artwork,
    readonly centerX: number,
    readonly centerY: number,
    private readonly cache: PictureCache,
    /** The skin to draw in place of this one. */
    readonly shown?: Skin,
  ) {
    this.width = artwork.width;
    this.height = artwork.height;
    this.isVector = !artwork.bitmap;
    this.#id = cache.newId();
    const fitting =
      2 ** Math.floor(Math.log2(LONGEST_SIDE / Math.ceil(Math.max(this.width, this.height, 1))));
    let scale =
      fitting < 1 || !this.isVector ? Math.min(this.isVector ? 1 : 2, fitting * 2) : fitting;
    const { cost = () => 0 } = artwork;
    const side = Math.max(this.width, this.height);
    while (side * scale > COARSEST_SIDE && cost(scale) > PAINT_COST) scale /= 2;
    this.#largestScale = scale;
  }

  #scaleFor(wanted: number): number {
    if (!this.isVector) return this.#largestScale;
    return Math.min(2 ** Math.max(-8, Math.ceil(Math.log2(wanted))), this.#largestScale);
  }

  /** Notes that the costume was needed at a size, in percent. */
  seenAt(size: number): void {
    if (size <= this.#sensingScale * 100) return;
    const scale = this.#scaleFor(size / 100);
    if (!(scale > this.#sensingScale)) return;
    this.#sensingScale = scale;
    this.#sensed = this.#hull = undefined;
  }

  get silhouette(): Silhouette {
    if (this.#sensed) return this.#sensed;
    if (this.#sensingScale === 0) this.seenAt(100);
    const pixels = this.#pixels(this.#sensingScale);
    this.cache.keep(pixels.width * pixels.height, () => (this.#sensed = undefined));
    return (this.#sensed = new Silhouette(pixels));
  }

  /** The corners of the smallest convex shape around what shows, as x, y, x, y… */
  outline(effects: Effects): number[] {
    const trace = () => outlineOf(this.silhouette, this.width, this.height, effects);
    return distorts(effects) ? trace() : (this.#hull ??= trace());
  }

  /** The costume with its effects, ghost aside, sharp enough for `zoom` pixels to a unit. */
  picture(zoom: number, effects: Effects): Picture {
    const isPlain = !distorts(effects) && !tints(effects);
    if (isPlain && this.artwork.bitmap) return this.artwork.bitmap;
    const { color, fisheye, whirl, pixelate, mosaic, brightness } = effects;
    const look = isPlain ? [] : [color % 200, fisheye, whirl, pixelate, mosaic, brightness];
    let scale = this.#scaleFor(zoom);
    const key = () => [this.#id, scale, ...look].join();
    const area = () => this.width * this.height * scale ** 2;
    while (!isPlain && area() > (scale > 1 ? 1 : 4) * EFFECT_PIXELS) scale /= 2;
    while (spentMs() > HURRY_MS && area() > HURRIED_PIXELS && !this.cache.has(key())) scale /= 2;
    if (isPlain) return this.#raster(scale).canvas;

    return this.cache.get(key(), ...this.#sizeAt(scale), (context) => {
      if (this.#plain?.scale !== scale) {
        const pixels = this.#pixels(scale);
        this.cache.keep(2 * area(), () => (this.#plain = undefined));
        this.#plain = { scale, pixels, result: context.createImageData(...this.#sizeAt(scale)) };
      }
      const { pixels, result } = this.#plain;
      spend(CANVAS_COST + area() * (distorts(effects) ? 80 : 20));
      applyEffects(pixels, result, effects, this.width, this.height);
      context.putImageData(result, 0, 0);
    }).canvas;
  }

  #sizeAt(scale: number): [width: number, height: number] {
    const pixels = (units: number) => Math.max(1, Math.floor(units * scale));
    return [pixels(this.width), pixels(this.height)];
  }

  #raster(scale: number): Context {
    const [width, height] = this.#sizeAt(scale);
    return this.cache.get(`${this.#id},${scale}`, width, height, (context) => {
      spend(CANVAS_COST + 5 * width * height + (this.artwork.cost?.(scale) ?? 0));
      this.artwork.paint(context, scale);
    });
  }

  #pixels(scale: number): ImageData {
    const [width, height] = this.#sizeAt(scale);
    spend(20 * width * height);
    return this.#raster(scale).getImageData(0, 0, width, height);
  }
}
