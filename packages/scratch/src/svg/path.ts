import svgpath from 'svgpath';
import type { Context } from '../render/graphics.js';
import type { Element } from './document.js';
import { apply, numbersIn, type Matrix, type Rect } from './matrix.js';

/** Pieces by their count of numbers: none closes, 2 draws a line, 6 a curve, and 3 moves. */
export type Path = number[][];

function parsePath(data: string): Path {
  const path: Path = [];
  const plain = svgpath(data).abs().unshort().unarc();
  plain.iterate((segment, _, x, y) => {
    const [kind, ...n] = segment as [string, number, number, number, number];
    if (kind === 'M') path.push([...n, 0]);
    else if (kind === 'H') path.push([n[0], y]);
    else if (kind === 'V') path.push([x, n[0]]);
    else if (kind !== 'Q') path.push(n);
    else {
      const toward = (end: number, control: number) => (end + 2 * control) / 3;
      const [controlX, controlY, endX, endY] = n;
      const first = [toward(x, controlX), toward(y, controlY)];
      path.push([...first, toward(endX, controlX), toward(endY, controlY), endX, endY]);
    }
  });
  return path;
}

export const rectangle = ([x, y, width, height]: Rect): Path => [
  [x, y, 0],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
  [],
];

/** The outline of a basic shape or a path. `size` reads one of its lengths. */
export function shapeOf(
  { name, attributes }: Element,
  size: (attribute: string) => number,
): Path | undefined {
  if (name === 'path') return parsePath(attributes.d ?? '');
  if (name === 'line') return parsePath(`M${size('x1')} ${size('y1')}L${size('x2')} ${size('y2')}`);
  if (name === 'polyline' || name === 'polygon') {
    const points = numbersIn(attributes.points);
    points.length -= points.length % 2;
    return parsePath(`M${points.join(' ')}${name === 'polygon' ? 'Z' : ''}`);
  }
  const radius = (own: string, other: string) => size(attributes[own] === undefined ? other : own);
  if (name === 'circle' || name === 'ellipse') {
    const rx = name === 'circle' ? size('r') : radius('rx', 'ry');
    const ry = name === 'circle' ? rx : radius('ry', 'rx');
    if (!(rx > 0 && ry > 0)) return [];
    const half = (dx: number) => `a${rx} ${ry} 0 0 1 ${dx} 0`;
    return parsePath(`M${size('cx') + rx} ${size('cy')}${half(-2 * rx)}${half(2 * rx)}Z`);
  }
  if (name !== 'rect') return undefined;
  const [x, y, width, height] = [size('x'), size('y'), size('width'), size('height')];
  if (!(width > 0 && height > 0)) return [];
  const rx = Math.min(radius('rx', 'ry'), width / 2);
  const ry = Math.min(radius('ry', 'rx'), height / 2);
  if (!(rx > 0 && ry > 0)) return rectangle([x, y, width, height]);
  const corner = (dx: number, dy: number) => `a${rx} ${ry} 0 0 1 ${dx} ${dy}`;
  return parsePath(
    `M${x + rx} ${y}H${x + width - rx}${corner(rx, ry)}V${y + height - ry}${corner(-rx, ry)}` +
      `H${x + rx}${corner(-rx, -ry)}V${y + ry}${corner(rx, -ry)}Z`,
  );
}

/** Adds a path to the canvas's current one. */
export function trace(context: Context, path: Path, matrix: Matrix): void {
  for (const piece of path) {
    const point = (index: number) => apply(matrix, piece[index]!, piece[index + 1]!);
    if (piece.length === 0) context.closePath();
    else if (piece.length === 3) context.moveTo(...point(0));
    else if (piece.length === 2) context.lineTo(...point(0));
    else context.bezierCurveTo(...point(0), ...point(2), ...point(4));
  }
}

/** The values that one coordinate of a curve takes where it turns back. */
function turningPoints(p: number, q: number, r: number, s: number): number[] {
  const [a, b, c] = [s - 3 * r + 3 * q - p, 2 * (r - 2 * q + p), q - p];
  const root = Math.sqrt(b * b - 4 * a * c);
  const times = Math.abs(a) < 1e-12 ? [-c / b] : [(root - b) / (2 * a), (-root - b) / (2 * a)];
  return times.filter((t) => t > 0 && t < 1).map((t) => p + t * (3 * c + t * (1.5 * b + t * a)));
}

/** The smallest rectangle around some paths. */
export function boundsOf(paths: [Path, Matrix][]): Rect {
  const low = [Infinity, Infinity];
  const high = [-Infinity, -Infinity];
  for (const [path, matrix] of paths) {
    let [at, start] = [
      [0, 0],
      [0, 0],
    ];
    for (const piece of path) {
      const point = (index: number) => apply(matrix, piece[index]!, piece[index + 1]!);
      const end = piece.length === 0 ? start : point(piece.length === 6 ? 4 : 0);
      if (piece.length === 3) start = end;
      else {
        for (const axis of [0, 1]) {
          const [from, to] = [at[axis]!, end[axis]!];
          const between =
            piece.length === 6 ? turningPoints(from, point(0)[axis]!, point(2)[axis]!, to) : [];
          low[axis] = Math.min(low[axis]!, from, to, ...between);
          high[axis] = Math.max(high[axis]!, from, to, ...between);
        }
      }
      at = end;
    }
  }
  if (low[0] === Infinity) return [0, 0, 0, 0];
  return [low[0]!, low[1]!, high[0]! - low[0]!, high[1]! - low[1]!];
}
