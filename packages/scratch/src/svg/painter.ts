import type { Context, Graphics } from '../render/graphics.js';
import { lengthOf, opacityOf, type Document } from './document.js';
import { gradientOf, readColor, type Gradient } from './gradient.js';
import { IDENTITY, invert, magnification, multiply, numbersIn } from './matrix.js';
import type { Matrix, Rect } from './matrix.js';
import { trace } from './path.js';
import type { Group, Scene, Shape } from './scene.js';

const isUsable = (matrix: Matrix) => [...matrix, ...invert(matrix)].every(Number.isFinite);
const hasStroke = ({ style }: Shape) => style.stroke !== undefined && style.stroke !== 'none';
const oneOf = <T extends string>(value: string | undefined, ...choices: [T, ...T[]]) =>
  choices.find((choice) => choice === value) ?? choices[0];

/** The pixels of all the layers in one drawing. Past this, groups are faded part by part. */
const LAYER_PIXELS = 100_000_000;

/** Draws a scene on a canvas, once. */
export class Painter {
  private readonly colors = new Map<string, string | undefined>();
  private layerPixels = 0;

  constructor(
    private readonly document: Document,
    private readonly port: Rect,
    private readonly graphics: Graphics,
    private readonly palette: () => Context,
  ) {}

  /** `view` goes from the scene's coordinates to the canvas's pixels. */
  paint(context: Context, scene: Scene, view: Matrix, alpha = 1): void {
    if ('children' in scene) return this.group(context, scene, view, alpha);
    const matrix = multiply(view, scene.matrix);
    if (!isUsable(matrix) || /hidden|collapse/.test(scene.style.visibility ?? '')) return;
    if (scene.image) {
      context.setTransform(...multiply(view, scene.image.matrix));
      context.globalAlpha = alpha;
      context.imageSmoothingEnabled = false;
      return context.drawImage(scene.image.picture, 0, 0);
    }
    const strokeFirst = scene.style['paint-order']?.startsWith('stroke');
    if (strokeFirst) this.stroke(context, scene, matrix, alpha);
    this.fill(context, scene, matrix, alpha);
    if (!strokeFirst) this.stroke(context, scene, matrix, alpha);
  }

  private group(context: Context, group: Group, view: Matrix, outerAlpha: number): void {
    const { children, clip, mask, blend } = group;
    const alpha = outerAlpha * group.opacity;
    if (alpha === 0) return;
    context.save();
    if (clip) {
      context.resetTransform();
      context.beginPath();
      for (const { path, matrix } of clip) trace(context, path, multiply(view, matrix));
      context.clip(oneOf(clip[0]?.style['clip-rule'], 'nonzero', 'evenodd'));
    }
    if (blend) context.globalCompositeOperation = blend as GlobalCompositeOperation;
    // Parts that overlap must not show through each other, so they are faded as one layer.
    const [first] = children;
    const isSingle = children.length === 1 && ('children' in first! || !hasStroke(first!));
    const needsLayer = mask || (!isSingle && (alpha < 1 || blend));
    if (!needsLayer || this.layerPixels > LAYER_PIXELS) {
      for (const child of children) this.paint(context, child, view, alpha);
    } else {
      const layer = this.layer(context, { children, opacity: 1 }, view);
      if (mask) applyMask(layer, this.layer(context, mask, view));
      context.resetTransform();
      context.globalAlpha = alpha;
      context.drawImage(layer.canvas, 0, 0);
    }
    context.restore();
  }

  private layer({ canvas }: Context, scene: Scene, view: Matrix): Context {
    const layer = this.graphics.createContext(canvas.width, canvas.height);
    this.layerPixels += canvas.width * canvas.height + 10_000;
    this.paint(layer, scene, view);
    return layer;
  }

  private readonly color = (css: string, opacity = 1): string | undefined => {
    const key = `${css} ${opacity}`;
    if (!this.colors.has(key)) this.colors.set(key, readColor(this.palette(), css, opacity));
    return this.colors.get(key);
  };

  private paintOf(shape: Shape, css: string, otherwise?: string): string | Gradient | undefined {
    if (css === 'none') return undefined;
    if (css === 'currentColor') return this.color(shape.style.color ?? '#000000');
    if (!css.startsWith('url(')) return this.color(css) ?? otherwise;
    const element = this.document.find(css);
    const gradient = element && gradientOf(element, shape, this.document, this.port, this.color);
    return gradient ?? this.color(css.slice(css.indexOf(')') + 1).trim() || 'transparent');
  }

  private fill(context: Context, shape: Shape, matrix: Matrix, alpha: number): void {
    const { style, text, path } = shape;
    const paint = this.paintOf(shape, style.fill ?? '#000000', '#000');
    if (!paint) return;
    // A radial gradient can only be stretched by drawing in its coordinates.
    const stretch = typeof paint !== 'string' && paint.isRadial && !text ? paint.space : undefined;
    context.setTransform(...multiply(matrix, stretch ?? IDENTITY));
    context.globalAlpha = alpha * opacityOf(style['fill-opacity']);
    context.fillStyle =
      typeof paint === 'string' ? paint : paint.create(context, stretch ? IDENTITY : paint.space);
    if (text) {
      context.font = text.font;
      return context.fillText(text.text, text.x, text.y);
    }
    context.beginPath();
    trace(context, path, invert(stretch ?? IDENTITY));
    context.fill(oneOf(style['fill-rule'], 'nonzero', 'evenodd'));
  }

  private stroke(context: Context, shape: Shape, matrix: Matrix, alpha: number): void {
    const { style, text, path } = shape;
    const paint = this.paintOf(shape, style.stroke ?? 'none');
    const width = lengthOf(style['stroke-width'] ?? '1', this.port[2]);
    if (!paint || !(width > 0)) return;
    // Scratch keeps a stroke's width even all round a shape that was stretched.
    const [outer, inner] = text ? [matrix, IDENTITY] : [IDENTITY, matrix];
    const zoom = magnification(inner);
    context.setTransform(...outer);
    context.globalAlpha = alpha * opacityOf(style['stroke-opacity']);
    context.strokeStyle =
      typeof paint === 'string' ? paint : paint.create(context, multiply(inner, paint.space));
    context.lineWidth = width * zoom;
    context.lineCap = oneOf(style['stroke-linecap'], 'butt', 'round', 'square');
    context.lineJoin = oneOf(style['stroke-linejoin'], 'miter', 'round', 'bevel');
    context.miterLimit = Math.max(1, Number(style['stroke-miterlimit']) || 4);
    const dashes = numbersIn(style['stroke-dasharray']).map((dash) => Math.abs(dash) * zoom);
    context.setLineDash(dashes.some((dash) => dash > 0.1) ? dashes : []);
    context.lineDashOffset = lengthOf(style['stroke-dashoffset'], 0) * zoom;
    if (text) {
      context.font = text.font;
      return context.strokeText(text.text, text.x, text.y);
    }
    context.beginPath();
    trace(context, path, inner);
    context.stroke();
  }
}

/** Keeps of a layer as much as the mask is light. */
function applyMask(layer: Context, mask: Context): void {
  const { width, height } = layer.canvas;
  const image = layer.getImageData(0, 0, width, height);
  const { data } = mask.getImageData(0, 0, width, height);
  for (let at = 0; at < data.length; at += 4) {
    const light = 0.2125 * data[at]! + 0.7154 * data[at + 1]! + 0.0721 * data[at + 2]!;
    image.data[at + 3]! *= (light * data[at + 3]!) / 255 ** 2;
  }
  layer.putImageData(image, 0, 0);
}
