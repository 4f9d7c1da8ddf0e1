import { radians } from '../engine/values.js';

/** In the order that canvas and SVG use. */
export type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];
export const translation = (x: number, y: number): Matrix => [1, 0, 0, 1, x, y];

/** What `inner` and then `outer` do. */
export function multiply([a, b, c, d, e, f]: Matrix, inner: Matrix): Matrix {
  const [g, h, i, j, k, l] = inner;
  return [
    a * g + c * h,
    b * g + d * h,
    a * i + c * j,
    b * i + d * j,
    a * k + c * l + e,
    b * k + d * l + f,
  ];
}

export function invert([a, b, c, d, e, f]: Matrix): Matrix {
  const area = a * d - b * c;
  return [d / area, -b / area, -c / area, a / area, (c * f - d * e) / area, (b * e - a * f) / area];
}

export function apply([a, b, c, d, e, f]: Matrix, x: number, y: number): [number, number] {
  return [a * x + c * y + e, b * x + d * y + f];
}

/** How much it enlarges a stroke. Where that differs by direction, Scratch takes this mean. */
export const magnification = ([a, b, c, d]: Matrix) => Math.hypot(a, b, c, d) / Math.SQRT2;

export const numbersIn = (text = '') =>
  (text.match(/[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?/gi) ?? []).map(Number);

function step(name: string, numbers: number[]): Matrix {
  const [first = 0, second, third = 0] = numbers;
  const angle = radians(first);
  if (name === 'matrix' && numbers.length === 6) return numbers as Matrix;
  if (name === 'translate') return translation(first, second ?? 0);
  if (name === 'scale') return [first, 0, 0, second ?? first, 0, 0];
  if (name === 'skewX') return [1, 0, Math.tan(angle), 1, 0, 0];
  if (name === 'skewY') return [1, Math.tan(angle), 0, 1, 0, 0];
  if (name !== 'rotate') return IDENTITY;
  const [cos, sin, x] = [Math.cos(angle), Math.sin(angle), second ?? 0];
  return multiply([cos, sin, -sin, cos, x, third], translation(-x, -third));
}

export function parseTransform(text = ''): Matrix {
  return text.split(')').reduce((matrix, part) => {
    const [name = '', numbers] = part.split('(');
    return multiply(matrix, step(name.replace(/[\s,]/g, ''), numbersIn(numbers)));
  }, IDENTITY);
}

export type Rect = [x: number, y: number, width: number, height: number];

/** Places a view box in a port, by the rule of a `preserveAspectRatio` attribute. */
export function fit([x, y, width, height]: Rect, port: Rect, rule = ''): Matrix {
  let [across, down] = [port[2] / width, port[3] / height];
  if (!rule.includes('none')) {
    across = down = rule.includes('slice') ? Math.max(across, down) : Math.min(across, down);
  }
  const share = (axis: string) =>
    rule.includes(`${axis}Min`) ? 0 : rule.includes(`${axis}Max`) ? 1 : 0.5;
  const left = port[0] + (port[2] - width * across) * share('x') - x * across;
  const top = port[1] + (port[3] - height * down) * share('Y') - y * down;
  return [across, 0, 0, down, left, top];
}
