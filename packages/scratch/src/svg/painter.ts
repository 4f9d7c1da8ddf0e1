import { release, type Context, type Graphics } from '../render/graphics.js';
import type { Gradient } from './gradient.js';
import { grow, IDENTITY, intersection, invert, isUsable, mapRect, multiply } from './matrix.js';
import { scalesOf, snap, translation, unitOf, type Matrix, type Rect } from './matrix.js';
import type { Outline } from './path.js';
import {
  paintedBox,
  type Fill,
  type Filter,
  type Group,
  type Pattern,
  type Scene,
  type Shape,
} from './scene.js';

const LONGEST_TILE = 2048;

/** The pixels of a canvas that a scene may touch. */
export const areaOf = ({ reach }: Scene, view: Matrix, canvas: Rect) =>
  reach && intersection(snap(grow(mapRect(view, reach), 1)), canvas);

/** Parts that overlap must not show through each other, so they are faded or blended as one. */
export function needsLayer({ children, opacity = 1, blend, mask, isIsolated }: Group): boolean {
  const [first, second] = children;
  const isSingle = first && !second && !('children' in first) && !(first.fill && first.stroke);
  return Boolean(mask || blend || ((opacity < 1 || isIsolated) && !isSingle));
}

/** A pattern's tile in pixels, and the way to them from its drawing. */
export function tileOf({ space, width, height, view }: Pattern, matrix: Matrix) {
  const [across, down] = scalesOf(multiply(matrix, space));
  const pixels = (length: number) => Math.min(LONGEST_TILE, Math.ceil(length - 1e-3)) || 1;
  const area: Rect = [0, 0, pixels(width * across), pixels(height * down)];
  const zoom = unitOf([0, 0, area[2] / width, area[3] / height]);
  return { area, zoom, view: multiply(zoom, view) };
}

/** A canvas can stretch a radial gradient only by stretching what it fills. */
export function isStretched(paint: Gradient): boolean {
  if (!paint.isRadial) return false;
  const [a, b, c, d] = paint.space;
  const [across, down] = scalesOf(paint.space);
  return Math.abs(across / down - 1) > 0.005 || Math.abs(a * c + b * d) > 0.005 * across * down;
}

const wholeOf = ({ canvas }: Context): Rect => [0, 0, canvas.width, canvas.height];

/** Draws scenes on canvases. `view` goes from a scene's coordinates to a canvas's pixels. */
export class Painter {
  constructor(private readonly graphics: Graphics) {}

  paint(context: Context, scene: Scene, view: Matrix, alpha = 1): void {
    const area = areaOf(scene, view, wholeOf(context));
    if (!area) return;
    if ('children' in scene) return this.#group(context, scene, view, area);
    const { fill, stroke, image, strokeFirst } = scene;
    if (!isUsable(multiply(view, scene.matrix))) return;
    if (image) return image(context, view, alpha);
    for (const part of strokeFirst ? [stroke, fill] : [fill, stroke])
      if (part) this.#part(context, scene, part, view, area, alpha * part.opacity);
  }

  #group(context: Context, group: Group, view: Matrix, area: Rect): void {
    const { children, clip, mask, blend, filter, opacity = 1 } = group;
    if (opacity === 0) return;
    const inside = (on: Context, view: Matrix, alpha = 1) => {
      for (const child of children) this.paint(on, child, view, alpha);
    };
    if (filter) return this.#filtered(context, filter, view, inside);
    if (clip) {
      const matrix = multiply(view, clip.matrix);
      if (!isUsable(matrix)) return;
      context.save();
      context.setTransform(...matrix);
      const path = this.#trace(context, clip.outline);
      if (path) context.clip(path, clip.rule);
      else context.clip();
    }
    if (!needsLayer(group)) inside(context, view, opacity);
    else {
      this.#layer(context, area, view, opacity, blend, (layer, view) => {
        inside(layer, view);
        if (!mask) return;
        this.#layer(layer, wholeOf(layer), view, 1, 'destination-in', (cover, view) => {
          this.paint(cover, mask.scene, view);
          if (mask.byLight) lightToAlpha(cover);
        });
      });
    }
    if (clip) context.restore();
  }

  /** Draws on a canvas that covers `area`, and lays that on the first. */
  #layer(
    context: Context,
    [x, y, width, height]: Rect,
    view: Matrix,
    alpha: number,
    blend: GlobalCompositeOperation = 'source-over',
    draw: (layer: Context, view: Matrix) => void,
  ): void {
    const layer = this.graphics.createContext(width, height);
    draw(layer, multiply(translation(-x, -y), view));
    context.globalCompositeOperation = blend;
    lay(context, layer, translation(x, y), alpha);
    context.globalCompositeOperation = 'source-over';
  }

  #filtered(
    context: Context,
    filter: Filter,
    view: Matrix,
    draw: (on: Context, view: Matrix) => void,
  ) {
    const workspace = filter.workspace(view, wholeOf(context));
    if (!workspace) return;
    const { width, height, view: inner } = workspace;
    const layer = this.graphics.createContext(width, height);
    draw(layer, inner);
    const image = layer.getImageData(0, 0, width, height);
    const pictures = filter.pictures.map((scene) => {
      layer.resetTransform();
      layer.clearRect(0, 0, width, height);
      this.paint(layer, scene, inner);
      return layer.getImageData(0, 0, width, height).data;
    });
    workspace.apply(image.data, pictures);
    layer.putImageData(image, 0, 0);
    lay(context, layer, multiply(view, invert(inner)), 1);
  }

  /** A shape's fill or its stroke. */
  #part(context: Context, shape: Shape, part: Fill, view: Matrix, area: Rect, alpha: number): void {
    const { paint } = part;
    if (typeof paint === 'object' && 'create' in paint && isStretched(paint)) {
      return this.#layer(context, area, view, alpha, undefined, (layer, view) => {
        this.#draw(layer, shape, part, view, '#000', 1);
        layer.transform(...paint.space);
        layer.globalCompositeOperation = 'source-in';
        layer.fillStyle = paint.create(layer, IDENTITY);
        const box = paintedBox(shape);
        layer.fillRect(...mapRect(invert(paint.space), grow(box, Math.max(box[2], box[3]))));
      });
    }
    const ink =
      typeof paint === 'string'
        ? paint
        : 'tile' in paint
          ? this.#pattern(context, paint, multiply(view, shape.matrix))
          : paint.create(context, paint.space);
    if (ink) this.#draw(context, shape, part, view, ink, alpha);
  }

  #pattern(context: Context, pattern: Pattern, matrix: Matrix): CanvasPattern | undefined {
    const { area, zoom, view } = tileOf(pattern, matrix);
    const space = multiply(pattern.space, invert(zoom));
    if (!isUsable(space) || !isUsable(view)) return undefined;
    const tile = this.graphics.createContext(area[2], area[3]);
    this.paint(tile, pattern.tile, view);
    const repeated = context.createPattern(tile.canvas, 'repeat')!;
    const [a, b, c, d, e, f] = space;
    repeated.setTransform({ a, b, c, d, e, f });
    release(tile);
    return repeated;
  }

  #draw(
    context: Context,
    shape: Shape,
    part: Fill,
    view: Matrix,
    ink: Context['fillStyle'],
    alpha: number,
  ): void {
    const { outline, text, stroke, rule } = shape;
    const isPlainRect = outline.kind === 'rect' && !outline.corner;
    context.setTransform(...multiply(view, shape.matrix));
    context.globalAlpha = alpha;
    context.imageSmoothingEnabled = true;
    if (text) context.font = text.font;
    if (part !== stroke) {
      context.fillStyle = ink;
      if (text) return context.fillText(text.text, 0, 0);
      if (isPlainRect) return context.fillRect(...outline.box);
      const path = this.#trace(context, outline);
      return path ? context.fill(path, rule) : context.fill();
    }
    context.strokeStyle = ink;
    context.lineWidth = stroke.width;
    context.lineCap = stroke.cap;
    context.lineJoin = stroke.join;
    context.miterLimit = stroke.miter;
    context.setLineDash(stroke.dashes);
    context.lineDashOffset = stroke.dashOffset;
    if (text) return context.strokeText(text.text, 0, 0);
    if (isPlainRect) return context.strokeRect(...outline.box);
    const path = this.#trace(context, outline);
    return path ? context.stroke(path) : context.stroke();
  }

  /** Gives an outline as a path, or else makes it the canvas's current one. */
  #trace(context: Context, { kind, data, box, corner }: Outline): Path2D | undefined {
    const [x, y, width, height] = box;
    // Node's canvas has no corners that are wider than they are high.
    if (kind === 'path' || corner?.x !== corner?.y) return this.graphics.createPath(data);
    context.beginPath();
    if (corner) context.roundRect(...box, corner.x);
    else if (kind === 'rect') context.rect(...box);
    else {
      context.ellipse(x + width / 2, y + height / 2, width / 2, height / 2, 0, 0, 2 * Math.PI);
      context.closePath();
    }
    return undefined;
  }
}

/** Draws a layer, for the last time. */
function lay(context: Context, layer: Context, matrix: Matrix, alpha: number): void {
  context.setTransform(...matrix);
  context.globalAlpha = alpha;
  context.imageSmoothingEnabled = true;
  context.drawImage(layer.canvas, 0, 0);
  release(layer);
}

function lightToAlpha(context: Context): void {
  const image = context.getImageData(...wholeOf(context));
  const { data } = image;
  for (let at = 0; at < data.length; at += 4)
    data[at + 3]! *= (0.2125 * data[at]! + 0.7154 * data[at + 1]! + 0.0721 * data[at + 2]!) / 255;
  context.putImageData(image, 0, 0);
}
