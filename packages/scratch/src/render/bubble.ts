import type { Target } from '../engine/target.js';
import { clamp } from '../engine/values.js';
import { HEIGHT, INTERFACE_FONT, WIDTH, type Context } from './graphics.js';

const LONGEST_LINE = 170;
const LINE_HEIGHT = 16;
const PADDING = 10;
const RADIUS = 16;
const TAIL = 12;
const BORDER = 2;

/** Breaks at spaces, and inside a word that is too long for a line. */
function wrapText(context: Context, text: string): string[] {
  const fits = (line: string) => context.measureText(line.trimEnd()).width <= LONGEST_LINE;
  return text.split(/\r?\n/).flatMap((paragraph) => {
    const lines = [''];
    for (const word of paragraph.match(/\S+\s*|\s+/g) ?? []) {
      for (const piece of fits(word) ? [word] : [...word]) {
        if (lines.at(-1) !== '' && !fits(lines.at(-1) + piece)) lines.push('');
        lines[lines.length - 1] += piece;
      }
    }
    return lines.map((line) => line.trimEnd());
  });
}

/** With its tail at the lower left. */
function traceBubble(context: Context, width: number, height: number, isThought: boolean): void {
  context.beginPath();
  context.roundRect(0, 0, width, height, RADIUS);
  if (isThought) {
    for (const [x, y, radius] of [
      [32, 0, 4],
      [25, 7.5, 2.25],
      [17.5, 9.5, 1.5],
    ] as const) {
      context.moveTo(x + radius, height + y);
      context.arc(x, height + y, radius, 0, 2 * Math.PI);
    }
  } else {
    context.moveTo(33, height - 1);
    context.quadraticCurveTo(25, height + 11, 13.5, height + TAIL);
    context.lineTo(12, height + 10);
    context.quadraticCurveTo(16, height + 4, 16, height - 1);
    context.closePath();
  }
}

/** A bubble stays on its side of a sprite until it no longer fits there. */
const onLeft = new WeakSet<Target>();
const layouts = new WeakMap<Target['speech'], { lines: string[]; width: number }>();

/** Its body, in pixels from the top left of the stage. */
function layOut(context: Context, target: Target) {
  const { speech } = target;
  context.font = `14px ${INTERFACE_FONT}`;
  if (!layouts.has(speech)) {
    const lines = wrapText(context, speech.text);
    const longest = Math.max(50, ...lines.map((line) => context.measureText(line).width));
    layouts.set(speech, { lines, width: longest + 2 * PADDING });
  }
  const { lines, width } = layouts.get(speech)!;
  const height = lines.length * LINE_HEIGHT + 2 * PADDING;
  const [outerWidth, outerHeight] = [width + 2 * BORDER, height + 2 * BORDER + TAIL];

  const head = target.body.headBox();
  const [right, left] = [WIDTH / 2 + head.right, WIDTH / 2 + head.left - outerWidth];
  if (right + outerWidth > WIDTH && left > 0) onLeft.add(target);
  else if (left < 0 && right + outerWidth < WIDTH) onLeft.delete(target);
  const x = clamp(onLeft.has(target) ? left : right, 0, WIDTH - outerWidth);
  const y = Math.max(0, HEIGHT / 2 - head.bottom - outerHeight);
  return { x: Math.round(x) + BORDER, y: Math.round(y) + BORDER, width, height, lines };
}

export function bubbleCovers(ruler: Context, target: Target, stageX: number, stageY: number) {
  const { x, y, width, height } = layOut(ruler, target);
  // The pixel of the bubble's picture that Scratch would look at.
  const pixel = (offset: number, size: number) =>
    Math.floor(((offset + BORDER) * (size - 1)) / size) + 0.5 - BORDER;
  const across = pixel(WIDTH / 2 + stageX - x, width + 2 * BORDER);
  const down = pixel(HEIGHT / 2 - stageY - y, height + 2 * BORDER + TAIL);
  traceBubble(ruler, width, height, target.speech.kind === 'think');
  ruler.lineWidth = 2 * BORDER + 1;
  const point = [onLeft.has(target) ? width - across : across, down] as const;
  return ruler.isPointInPath(...point) || ruler.isPointInStroke(...point);
}

export function drawBubble(context: Context, target: Target, scale: number): void {
  const { x, y, width, height, lines } = layOut(context, target);
  if (Number.isNaN(x + y)) return;
  context.setTransform(scale, 0, 0, scale, x * scale, y * scale);
  context.save();
  if (onLeft.has(target)) context.transform(-1, 0, 0, 1, width, 0);
  traceBubble(context, width, height, target.speech.kind === 'think');
  context.lineWidth = 2 * BORDER;
  context.lineJoin = 'round';
  context.strokeStyle = 'rgba(0,0,0,0.15)';
  context.stroke();
  context.fillStyle = '#fff';
  context.fill();
  context.restore();
  context.fillStyle = '#575e75';
  const isRtl = /^\P{L}*(?=\p{L})[\u0590-\u08ff]/u.test(target.speech.text);
  const start = isRtl ? width - PADDING : PADDING;
  context.direction = isRtl ? 'rtl' : 'ltr';
  context.textAlign = isRtl ? 'right' : 'left';
  lines.forEach((line, row) => context.fillText(line, start, PADDING + 12.6 + row * LINE_HEIGHT));
  context.direction = 'ltr';
}
