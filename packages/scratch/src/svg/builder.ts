// Resolves a document into a scene.
import { MessageError } from '#base';
import { LIMITS } from '../limits.js';
import type { Context, Picture } from '../render/graphics.js';
import {
  elementsIn,
  inherit,
  lengthOf,
  opacityOf,
  wholeFor,
  withLinked,
  wordsIn,
} from './element.js';
import type { Attributes, Document, Element } from './element.js';
import type { filtersIn } from './filter/read.js';
import { cssOf, gradientOf, type Palette } from './gradient.js';
import { grow, IDENTITY, invert, isUsable, magnification, mapRect, multiply } from './matrix.js';
import { parseTransform, type Matrix, type Rect } from './matrix.js';
import { say } from './messages.js';
import { outlineOf, rectangle, SHAPES, transformed, type Outline } from './path.js';
import { group, paintedBox, shape } from './scene.js';
import type { Fill, Pattern, Scene, Shape, Stroke } from './scene.js';

/** What builds all that goes beyond shapes, groups and gradients. */
export interface Extras {
  /** Undefined unless it turns about a point of its own. */
  transformOf(element: Element, setting: Setting): Matrix | undefined;
  drawing(element: Element, setting: Setting): Scene | undefined;
  /** How long a dash of 1 is. */
  dashUnit(element: Element, outline: Outline): number;
  marked(figure: Shape, outline: Outline, setting: Setting): Scene;
  /** `element` is `found` with what it inherits. */
  pattern(found: Element, element: Element, box: Rect, port: Rect): Pattern | undefined;
  withEffects(drawing: Scene, element: Element, setting: Setting): Scene;
}

const EXTRA_ELEMENTS = /^(text|use|svg|image|pattern|marker)$/;
const EXTRA_ATTRIBUTES = [
  'filter',
  'clip-path',
  'mask',
  'pathLength',
  'transform-origin',
  'transform-box',
];

export const needsExtras = ({ name, parent, attributes }: Element) =>
  (parent && EXTRA_ELEMENTS.test(name)) ||
  EXTRA_ATTRIBUTES.some((each) => (attributes[each] ?? 'none') !== 'none');

export interface Materials {
  document: Document;
  /** What is embedded in it: a bitmap, or another SVG. */
  pictures: Map<Element, Picture | Materials>;
  ruler(): Context;
  palette: Palette;
  /** Loaded only for a document that needs them. */
  Extras?: new (builder: SceneBuilder) => Extras;
  /** Loaded only for a document that uses a filter. */
  filtersIn?: typeof filtersIn;
  /** Told of each shape, so that a project's limit can be kept. */
  count(shapes: number): void;
}

/** Where an element is drawn. */
export interface Setting {
  matrix: Matrix;
  style: Attributes;
  /** What percentages are of. */
  port: Rect;
  /** How it was reached, unless that was simply as part of the picture. */
  via?: 'link' | 'clip';
  /** The `<use>` that names it. */
  user?: Element;
}

const NOT_DRAWN = /^(foreignObject|video|animate\w*|set)$/;
const BLEND_MODES =
  /^(multiply|screen|overlay|darken|lighten|color(-dodge|-burn)?|(hard|soft)-light|difference|exclusion|hue|saturation|luminosity)$/;
const oneOf = <T extends string>(value: string | undefined, ...choices: [T, ...T[]]) =>
  choices.find((choice) => choice === value) ?? choices[0];
export const isIdentity = (matrix: Matrix) => matrix.every((each, at) => each === IDENTITY[at]);
/** Scratch takes the transform off such a path and rewrites its points, so its stroke stays even. */
export const isRewritten = ({ name }: Element, { style, via }: Setting) =>
  name === 'path' && !via && Boolean(Number(style['written-width'] ?? 1));

export function paintIn(style: Attributes, name: string): string | undefined {
  const css = style[name]?.trim();
  return css?.startsWith('context-') ? (style[css] ?? 'none') : css;
}

const meetsConditions = ({ attributes: { requiredExtensions, systemLanguage = 'en' } }: Element) =>
  requiredExtensions === undefined && /\ben\b/.test(systemLanguage);

export class SceneBuilder {
  /** Whether Scratch's rewriting of the file changes the picture. */
  scratchDiffers = false;
  #shapes = 0;
  /** The elements being built. One that is met again refers to itself. */
  readonly open = new Set<Element>();
  readonly #extras?: Extras;
  readonly document: Document;

  /** `asScratch` makes the mistakes that Scratch does in rewriting a file. */
  constructor(
    readonly materials: Materials,
    readonly asScratch: boolean,
  ) {
    this.document = materials.document;
    this.#extras = materials.Extras && new materials.Extras(this);
  }

  /** An embedded file is given its place. */
  root(port: Rect, matrix?: Matrix): Scene {
    const { root, all, leftOut } = this.document;
    this.count(all.length / 100);
    for (const { name, attributes } of all) {
      if (NOT_DRAWN.test(name) && attributes.requiredExtensions === undefined) leftOut.add(name);
      if (/^(vertical|tb)/.test(attributes['writing-mode'] ?? '')) leftOut.add('writing-mode');
      if ((attributes['text-shadow'] ?? 'none') !== 'none') leftOut.add('text-shadow');
    }
    const setting: Setting = {
      matrix: matrix ?? IDENTITY,
      style: inherit({}, root),
      port,
      via: matrix && 'link',
    };
    const contents = this.contents(root, setting);
    const { background = '', 'background-color': css = background } = root.attributes;
    const color = css && this.materials.palette(css);
    if (!color || color[3] === 0) return this.#composite(contents, root, setting);
    const fill = { paint: cssOf(color), opacity: 1 };
    const ground = group([{ ...shape(rectangle(port), setting.matrix), fill }], {
      isOrnament: true,
    });
    return this.#composite(group([ground, contents]), root, setting);
  }

  readonly count = (shapes: number): void => {
    if ((this.#shapes += shapes) > LIMITS.svgShapes || this.open.size > LIMITS.svgDepth) {
      throw new MessageError(say('tooManyShapes', { limit: LIMITS.svgShapes }));
    }
    this.materials.count(shapes);
  };

  within<T>(element: Element | undefined, act: (element: Element) => T): T | undefined {
    if (!element || this.open.has(element)) return undefined;
    this.count(1);
    this.open.add(element);
    const result = act(element);
    this.open.delete(element);
    return result;
  }

  contents(element: Element, setting: Setting): Scene {
    const all = elementsIn(element);
    // Those that are passed over still take time, at each reuse.
    this.count(all.length / 100);
    const shown = all.filter(meetsConditions);
    const isChoice = ({ name }: Element) => !/^(foreignObject|title|desc|metadata)$/.test(name);
    const chosen = element.name === 'switch' ? shown.filter(isChoice).slice(0, 1) : shown;
    return group(chosen.flatMap((child) => this.build(child, setting) ?? []));
  }

  build(element: Element, outer: Setting, user?: Element): Scene | undefined {
    if (element.attributes.display === 'none') return undefined;
    return this.within(element, () => {
      const setting = { ...outer, style: inherit(outer.style, element), user };
      const own =
        this.#extras?.transformOf(element, setting) ?? parseTransform(element.attributes.transform);
      setting.matrix = multiply(outer.matrix, own);
      const drawing = isUsable(setting.matrix) && this.drawing(element, setting);
      return drawing ? this.#composite(drawing, element, setting) : undefined;
    });
  }

  outline(element: Element, { port, style }: Setting): Outline | undefined {
    const { attributes } = element;
    // A long path counts as several shapes, since each reuse of it is worked out anew.
    this.count((attributes.d ?? attributes.points ?? '').length / 200);
    const fontSize = Number(style['font-size']);
    return outlineOf(element, (name) => lengthOf(attributes[name], wholeFor(name, port), fontSize));
  }

  drawing(element: Element, setting: Setting): Scene | undefined {
    if (SHAPES.test(element.name)) return this.#figure(element, setting);
    if (/^(g|a|switch)$/.test(element.name)) return this.contents(element, setting);
    return this.#extras?.drawing(element, setting);
  }

  #figure(element: Element, setting: Setting): Scene | undefined {
    const { matrix, style } = setting;
    const outline = this.outline(element, setting);
    if (!outline) return undefined;
    const figure = shape(outline, matrix);
    let zoom = 1;
    let widthZoom = 1;
    const keepsWidth = element.attributes['vector-effect'] === 'non-scaling-stroke';
    const moved =
      (keepsWidth || isRewritten(element, setting)) &&
      !isIdentity(matrix) &&
      transformed(outline, matrix);
    if (moved) {
      Object.assign(figure, { outline: moved, matrix: IDENTITY });
      widthZoom = zoom = keepsWidth ? 1 : magnification(matrix);
      // Scratch scales only a width that is given as an attribute.
      const isStyled = element.attributes['stroke-width'] !== element.written['stroke-width'];
      if (isStyled && Math.abs(zoom - 1) > 1e-3 && (style.stroke ?? 'none') !== 'none') {
        this.scratchDiffers = true;
        if (this.asScratch) widthZoom = 1;
      }
    }
    const dashZoom = zoom * (this.#extras?.dashUnit(element, outline) ?? 1);
    this.paint(figure, outline.box, moved ? matrix : IDENTITY, setting, widthZoom, dashZoom);
    figure.margin = Math.max(Number(style['written-width'] ?? 1) * zoom || 0, style.stroke ? 1 : 0);
    return this.#extras?.marked(figure, outline, setting) ?? figure;
  }

  /** Gives a shape its fill and stroke. `space` goes from the coordinates of `box` to its own. */
  paint(figure: Shape, box: Rect, space: Matrix, setting: Setting, zoom = 1, dashZoom = 1): void {
    const { style, port, via } = setting;
    if (/hidden|collapse/.test(style.visibility ?? '')) return;
    figure.rule = oneOf(style[via === 'clip' ? 'clip-rule' : 'fill-rule'], 'nonzero', 'evenodd');
    const length = (text?: string) =>
      lengthOf(text, wholeFor('r', port), Number(style['font-size']));
    const dashes = wordsIn(style['stroke-dasharray']?.slice(0, 1000)).map(
      (dash) => Math.abs(length(dash)) * dashZoom,
    );
    const pen: Omit<Stroke, keyof Fill> = {
      width: length(style['stroke-width'] ?? '1') * zoom,
      cap: oneOf(style['stroke-linecap'], 'butt', 'round', 'square'),
      join: oneOf(style['stroke-linejoin'], 'miter', 'round', 'bevel'),
      miter: Math.max(1, Number(style['stroke-miterlimit']) || 4),
      dashes: dashes.some((dash) => dash > 0.01) ? dashes : [],
      dashOffset: length(style['stroke-dashoffset']) * dashZoom,
    };
    const reach = mapRect(invert(space), grow(figure.outline.box, 2 * pen.width));
    const fillFor = (name: string, otherwise?: string): Fill | undefined => {
      let paint = this.#paintOf(
        paintIn(style, name) ?? otherwise ?? 'none',
        box,
        reach,
        setting,
        otherwise,
      );
      if (typeof paint === 'object') paint = { ...paint, space: multiply(space, paint.space) };
      return paint ? { paint, opacity: opacityOf(style[`${name}-opacity`]) } : undefined;
    };
    figure.fill = via === 'clip' ? { paint: '#000', opacity: 1 } : fillFor('fill', '#000000');
    const ink = via !== 'clip' && pen.width > 0 && fillFor('stroke');
    if (ink) figure.stroke = { ...ink, ...pen };
    figure.strokeFirst = /^(markers\s+)?stroke/.test(style['paint-order'] ?? '');
    figure.reach = figure.fill || ink ? mapRect(figure.matrix, paintedBox(figure)) : undefined;
  }

  #paintOf(
    css: string,
    box: Rect,
    reach: Rect,
    { style, port }: Setting,
    otherwise?: string,
  ): Fill['paint'] | undefined {
    const { palette } = this.materials;
    if (css.startsWith('url(')) {
      const found = this.document.find(css);
      const element = found && withLinked(found, this.document);
      this.count((element?.children.length ?? 0) / 20);
      if (element?.name === 'pattern') return this.#extras?.pattern(found!, element, box, port);
      const gradient =
        element?.name.endsWith('Gradient') && gradientOf(element, box, reach, port, palette);
      if (gradient) return gradient;
      css = css.slice(css.indexOf(')') + 1).trim() || 'none';
    }
    if (css === 'none') return undefined;
    const color = palette(/^currentcolor$/i.test(css) ? (style.color ?? '#000000') : css);
    return color ? cssOf(color) : otherwise;
  }

  /** Wraps a drawing in its filters, clip, mask, opacity and blend mode, if it has any. */
  #composite(drawing: Scene, element: Element, setting: Setting): Scene {
    const { attributes } = element;
    const scene = this.#extras?.withEffects(drawing, element, setting) ?? drawing;
    const opacity = setting.via === 'clip' ? 1 : opacityOf(attributes.opacity);
    const blend = BLEND_MODES.exec(attributes['mix-blend-mode'] ?? '')?.[0] as
      GlobalCompositeOperation | undefined;
    const isIsolated = attributes.isolation === 'isolate';
    return opacity === 1 && !blend && !isIsolated
      ? scene
      : group([scene], { opacity, blend, isIsolated });
  }
}
