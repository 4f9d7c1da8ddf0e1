import { hsvToRgb, rgbToHsv } from '../engine/color.js';
import { clamp, radians } from '../engine/values.js';

export const noEffects = () => ({
  color: 0,
  fisheye: 0,
  whirl: 0,
  pixelate: 0,
  mosaic: 0,
  brightness: 0,
  ghost: 0,
});

export type Effects = ReturnType<typeof noEffects>;
export type EffectName = keyof Effects;
export const isEffect = (name: string): name is EffectName => Object.hasOwn(noEffects(), name);

export const distorts = (e: Effects) => Boolean(e.fisheye || e.whirl || e.pixelate || e.mosaic);
export const tints = (e: Effects) => Boolean(e.color || e.brightness);

/** A point of a costume, from 0 to 1 across and down. */
export interface Spot {
  u: number;
  v: number;
}

/** Moves a spot to the part of the costume that the effects show there. */
export function distort(spot: Spot, effects: Effects, width: number, height: number): void {
  let { u, v } = spot;
  if (effects.mosaic) {
    const tiles = clamp(Math.round((Math.abs(effects.mosaic) + 10) / 10), 1, 512);
    u = (u * tiles) % 1;
    v = (v * tiles) % 1;
  }
  if (effects.pixelate) {
    const side = Math.abs(effects.pixelate) / 10;
    u = (Math.floor((u * width) / side) + 0.5) / (width / side);
    v = (Math.floor((v * height) / side) + 0.5) / (height / side);
  }
  if (effects.whirl) {
    const x = u - 0.5;
    const y = v - 0.5;
    const nearness = Math.max(1 - 2 * Math.sqrt(x * x + y * y), 0);
    const angle = radians(effects.whirl) * nearness * nearness;
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    u = 0.5 + x * cos - y * sin;
    v = 0.5 + x * sin + y * cos;
  }
  if (effects.fisheye) {
    const x = u - 0.5;
    const y = v - 0.5;
    const reach = 2 * Math.sqrt(x * x + y * y);
    const power = Math.max(0, 1 + effects.fisheye / 100);
    const stretch = reach > 0 && reach < 1 ? reach ** (power - 1) : 1;
    u = 0.5 + x * stretch;
    v = 0.5 + y * stretch;
  }
  spot.u = u;
  spot.v = v;
}

/** Applies the colour and brightness effects to the pixel that starts at `at`. */
export function tint(pixels: Uint8ClampedArray, at: number, effects: Effects): void {
  if (effects.color) {
    const [hue, saturation, value] = rgbToHsv(pixels[at]!, pixels[at + 1]!, pixels[at + 2]!);
    const turn = (effects.color / 200) % 1 || 0;
    // Black and grey are given a trace of colour, so that the effect shows on them.
    const turned =
      value < 0.055
        ? hsvToRgb(turn, 1, 0.055)
        : hsvToRgb(saturation < 0.09 ? turn : hue + turn, Math.max(saturation, 0.09), value);
    for (let part = 0; part < 3; part++) pixels[at + part] = turned[part]!;
  }
  for (let part = 0; part < 3; part++) pixels[at + part]! += effects.brightness * 2.55;
}

/** Fills `to` with `from` under all effects but ghost. The size is the costume's, in stage units. */
export function applyEffects(
  from: ImageData,
  to: ImageData,
  effects: Effects,
  width: number,
  height: number,
): void {
  const source = new Uint32Array(from.data.buffer, from.data.byteOffset, from.width * from.height);
  const result = new Uint32Array(to.data.buffer, to.data.byteOffset, source.length);
  const { width: columns, height: rows } = from;
  if (distorts(effects)) {
    const spot = { u: 0, v: 0 };
    for (let y = 0, index = 0; y < rows; y++) {
      for (let x = 0; x < columns; x++, index++) {
        spot.u = (x + 0.5) / columns;
        spot.v = (y + 0.5) / rows;
        distort(spot, effects, width, height);
        const row = clamp(Math.floor(spot.v * rows), 0, rows - 1);
        result[index] =
          source[row * columns + clamp(Math.floor(spot.u * columns), 0, columns - 1)]!;
      }
    }
  } else result.set(source);
  if (!tints(effects)) return;

  // Costumes have few colours, so each answer is kept until another takes its place.
  const [asked, answers] = [new Uint32Array(4096), new Uint32Array(4096)];
  const { data } = to;
  for (let index = 0; index < result.length; index++) {
    const pixel = result[index]!;
    const place = Math.imul(pixel, 0x9e3779b1) >>> 20;
    if (asked[place] === pixel) result[index] = answers[place]!;
    else {
      tint(data, index * 4, effects);
      asked[place] = pixel;
      answers[place] = result[index]!;
    }
  }
}
