import type { Context } from '../render/graphics.js';
import { elementsIn, lengthOf, opacityOf, type Document, type Element } from './document.js';
import { apply, IDENTITY, invert, magnification, multiply, parseTransform } from './matrix.js';
import type { Matrix, Rect } from './matrix.js';
import { boundsOf } from './path.js';
import type { Shape } from './scene.js';

export interface Gradient {
  /** From the gradient's own coordinates to the shape's. */
  space: Matrix;
  isRadial: boolean;
  /** Makes it on a canvas, given the way from its own coordinates to the current ones. */
  create(context: Context, matrix: Matrix): CanvasGradient;
}

/** A colour as a canvas writes it, or undefined if it is not one. */
export function readColor(context: Context, color: string, opacity = 1): string | undefined {
  if (opacity === 1 && /^#[\da-f]{6}$/i.test(color)) return color;
  const unlikely = '#010203';
  context.fillStyle = unlikely;
  context.fillStyle = color;
  if (context.fillStyle === unlikely) return undefined;
  // Canvases do not agree on how to write a colour back, so it is read from a pixel.
  context.clearRect(0, 0, 1, 1);
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = context.getImageData(0, 0, 1, 1).data;
  return `rgba(${red},${green},${blue},${+((alpha! / 255) * opacity).toFixed(4)})`;
}

export function gradientOf(
  element: Element,
  shape: Shape,
  document: Document,
  port: Rect,
  color: (css: string, opacity: number) => string | undefined,
): Gradient | undefined {
  // A gradient takes what it lacks from the one that it links to.
  const chain: Element[] = [];
  for (let link: Element | undefined = element; link && chain.length < 10;) {
    chain.push(link);
    link = document.find(link.attributes.href);
  }
  const get = (name: string) => chain.find((each) => name in each.attributes)?.attributes[name];
  const stopsOf = (each: Element) => elementsIn(each).filter(({ name }) => name === 'stop');
  const stops = chain.map(stopsOf).find((each) => each.length > 0);
  if (!stops || !element.name.endsWith('Gradient')) return undefined;

  const isAbsolute = get('gradientUnits') === 'userSpaceOnUse';
  const [x, y, width, height] = isAbsolute ? [0, 0, 1, 1] : boundsOf([[shape.path, IDENTITY]]);
  const space = multiply([width, 0, 0, height, x, y], parseTransform(get('gradientTransform')));
  if (!invert(space).every(Number.isFinite)) return undefined;
  const size = (name: string, otherwise: string) =>
    lengthOf(get(name) ?? otherwise, isAbsolute ? port[name.includes('y') ? 3 : 2] : 1);
  const isRadial = element.name === 'radialGradient';

  function radial(context: Context, matrix: Matrix) {
    const [cx, cy] = [size('cx', '50%'), size('cy', '50%')];
    const focus = apply(matrix, size('fx', `${cx}`), size('fy', `${cy}`));
    const radius = Math.abs(size('r', '50%')) * magnification(matrix);
    return context.createRadialGradient(...focus, 0, ...apply(matrix, cx, cy), radius);
  }

  /** Bands stay parallel under any transform, but not at right angles to the line between the ends. */
  function linear(context: Context, matrix: Matrix) {
    const [x1, y1] = [size('x1', '0'), size('y1', '0')];
    const [dx, dy] = [size('x2', '100%') - x1, size('y2', '0') - y1];
    const [a, b, c, d] = invert(matrix);
    const [slopeX, slopeY] = [a * dx + b * dy, c * dx + d * dy];
    const reach = (dx * dx + dy * dy) / (slopeX * slopeX + slopeY * slopeY) || 0;
    const [x, y] = apply(matrix, x1, y1);
    return context.createLinearGradient(x, y, x + slopeX * reach, y + slopeY * reach);
  }

  return {
    space,
    isRadial,
    create(context, matrix) {
      const gradient = (isRadial ? radial : linear)(context, matrix);
      let offset = 0;
      for (const { attributes } of stops) {
        offset = Math.min(1, Math.max(offset, lengthOf(attributes.offset, 1)));
        const css = color(
          attributes['stop-color'] ?? '#000000',
          opacityOf(attributes['stop-opacity']),
        );
        gradient.addColorStop(offset, css ?? '#000');
      }
      return gradient;
    },
  };
}
