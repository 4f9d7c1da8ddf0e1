import { fontStack } from '../render/fonts.js';
import type { Context } from '../render/graphics.js';
import { lengthOf, type Attributes, type Element } from './document.js';
import type { Rect } from './matrix.js';

/** A stretch of text in one style. `x` and `y` are where its baseline starts. */
export interface TextRun {
  text: string;
  font: string;
  x: number;
  y: number;
  box: Rect;
  style: Attributes;
}

function fontOf(style: Attributes): string {
  const slant = /italic|oblique/.test(style['font-style'] ?? '') ? 'italic' : '';
  const weight = /bold|[6-9]00/.test(style['font-weight'] ?? '') ? 'bold' : '';
  const family = fontStack(style['font-family'] ?? 'serif');
  return `${slant} ${weight} ${Math.abs(Number(style['font-size']))}px ${family}`.trim();
}

/** Places the runs of a `<text>` and its `<tspan>`s. */
export function layOutText(
  root: Element,
  rootStyle: Attributes,
  inherit: (outer: Attributes, element: Element) => Attributes,
  ruler: Context,
): TextRun[] {
  /** Each begins where an `x` is given, and is anchored as a whole. */
  const lines: TextRun[][] = [[]];
  let [x, y] = [0, 0];

  function visit({ attributes, children }: Element, style: Attributes): void {
    const size = Number(style['font-size']);
    const length = (name: string) => lengthOf(attributes[name], 0, size);
    if (attributes.x !== undefined) lines.push([]);
    x = (attributes.x === undefined ? x : length('x')) + length('dx');
    y = (attributes.y === undefined ? y : length('y')) + length('dy');
    const keepsSpaces = style['xml:space'] === 'preserve' || style['white-space'] === 'pre';
    for (const child of children) {
      if (typeof child !== 'string') {
        if (/^(tspan|a|textPath)$/.test(child.name)) visit(child, inherit(style, child));
        continue;
      }
      const line = lines.at(-1)!;
      let text = child.replace(keepsSpaces ? /\s/g : /\s+/g, ' ');
      if (!keepsSpaces && line.length === 0) text = text.trimStart();
      if (!keepsSpaces && children === root.children && child === children.at(-1))
        text = text.trimEnd();
      if (text === '') continue;
      const font = (ruler.font = fontOf(style));
      const {
        width,
        fontBoundingBoxAscent: up,
        fontBoundingBoxDescent: down,
      } = ruler.measureText(text);
      const baseline =
        attributes['dominant-baseline'] ?? root.attributes['dominant-baseline'] ?? '';
      const drop = /middle|central/.test(baseline)
        ? (up - down) / 2
        : /hanging|before/.test(baseline)
          ? up
          : 0;
      line.push({ text, font, x, y: y + drop, box: [x, y + drop - up, width, up + down], style });
      x += width;
    }
  }
  visit(root, rootStyle);

  for (const line of lines) {
    const anchor = line[0]?.style['text-anchor'];
    const width = line.reduce((sum, { box }) => sum + box[2], 0);
    const shift = anchor === 'middle' ? width / 2 : anchor === 'end' ? width : 0;
    for (const run of line) run.box[0] = run.x -= shift;
  }
  return lines.flat();
}
