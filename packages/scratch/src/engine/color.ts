import { toNumber, type Value } from './values.js';

/** Each from 0 to 255. */
export type Rgb = [red: number, green: number, blue: number];
/** Each from 0 to 1. */
export type Hsv = [hue: number, saturation: number, value: number];

/** Reads `#rgb`, `#rrggbb` or the number 0xAARRGGBB, in which an alpha of 0 means opaque. */
export function toColor(value: Value): { rgb: Rgb; alpha: number } {
  let bits = 0;
  if (typeof value !== 'string' || !value.startsWith('#')) bits = toNumber(value);
  else if (/^#([\da-f]{3}){1,2}$/i.test(value)) {
    const digits = value.slice(1);
    bits = parseInt(digits.length === 3 ? digits.replace(/./g, '$&$&') : digits, 16);
  }
  return { rgb: [(bits >> 16) & 255, (bits >> 8) & 255, bits & 255], alpha: bits >>> 24 || 255 };
}

export function rgbToHsv(red: number, green: number, blue: number): Hsv {
  const [r, g, b] = [red / 255, green / 255, blue / 255];
  const most = Math.max(r, g, b);
  const least = Math.min(r, g, b);
  const range = most - least;
  if (range === 0) return [0, 0, most];
  const sixths =
    r === least ? 3 + (b - g) / range : g === least ? 5 + (r - b) / range : 1 + (g - r) / range;
  return [((sixths * 60) % 360) / 360, range / most, most];
}

/** The channels are not rounded. */
export function hsvToRgb(hue: number, saturation: number, value: number): Rgb {
  const sixths = ((hue - Math.floor(hue)) * 360) / 60;
  const sector = Math.floor(sixths);
  const part = sixths - sector;
  const high = value * 255;
  const low = value * (1 - saturation) * 255;
  const between = value * (1 - saturation * (sector % 2 ? part : 1 - part)) * 255;
  if (sector === 1) return [between, high, low];
  if (sector === 2) return [low, high, between];
  if (sector === 3) return [low, between, high];
  if (sector === 4) return [between, low, high];
  return sector === 5 ? [high, low, between] : [high, between, low];
}
