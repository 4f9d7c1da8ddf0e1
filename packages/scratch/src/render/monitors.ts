import { own } from '#base';
import type { Monitor } from '../engine/monitor.js';
import type { Runtime } from '../engine/runtime.js';
import { clamp, toNumber, type Value } from '../engine/values.js';
import { HEIGHT, INTERFACE_FONT, WIDTH, type Context } from './graphics.js';

const COLORS: Record<string, string> = {
  motion: '#4c97ff',
  looks: '#9966ff',
  sound: '#cf63cf',
  sensing: '#5cb1d6',
  music: '#0fbd8c',
};
const [VARIABLE, LIST, INK, PANEL, EDGE] = ['#ff8c1a', '#fc662c', '#575e75', '#e6f0ff', '#c4ccd9'];
const ROW = 24;
export const BAR = 22;
const TRACK_INSET = 12;

/** Numbers are shown to six places. No more of a text than could fit is measured. */
const shown = (value: Value) =>
  typeof value === 'number' ? String(+value.toFixed(6)) : String(value).slice(0, 200);

/** Lays out and draws monitors, and works their sliders and scroll bars. */
export class MonitorPainter {
  constructor(private readonly runtime: Runtime) {}

  private labelOf({ label, source }: Monitor): string {
    return source ? label : this.runtime.reword(label);
  }

  private measure(text: string, font: string): number {
    const context = this.runtime.ruler;
    context.font = `${font} ${INTERFACE_FONT}`;
    return Math.ceil(context.measureText(text).width);
  }

  private size(monitor: Monitor): { width: number; height: number; label: number } {
    if (monitor.mode === 'list') return { width: monitor.width, height: monitor.height, label: 0 };
    const text = shown(monitor.read() as Value);
    if (monitor.mode === 'large') {
      return { width: clamp(this.measure(text, '16px') + 12, 48, WIDTH), height: 24, label: 0 };
    }
    const label = this.measure(this.labelOf(monitor), 'bold 12px') + 16;
    const width = Math.min(WIDTH, label + Math.max(40, this.measure(text, '12px') + 8) + 8);
    return { width, height: monitor.mode === 'slider' ? 42 : 24, label };
  }

  /** The visible monitors. Those with no place of their own are stacked from the top left. */
  private layout() {
    let [x, y, widest] = [5, 5, 0];
    const boxes = this.runtime.monitors
      .filter((monitor) => monitor.visible)
      .map((monitor) => ({ monitor, x: monitor.x, y: monitor.y, ...this.size(monitor) }));
    for (const box of boxes) {
      if (box.x !== undefined && box.y !== undefined) continue;
      for (const other of boxes.toSorted((a, b) => (a.y ?? 0) - (b.y ?? 0))) {
        const isInColumn =
          other.x !== undefined && other.x < x + box.width && other.x + other.width > x;
        if (isInColumn && other.y! < y + box.height) y = Math.max(y, other.y! + other.height + 4);
      }
      if (y + box.height > HEIGHT) [x, y, widest] = [x + widest + 5, 5, 0];
      [box.x, box.y, widest] = [x, y, Math.max(widest, box.width)];
    }
    return boxes.map((box) => ({ ...box, x: box.x!, y: box.y! }));
  }

  /** Changes whenever what the monitors show does. */
  get signature(): string {
    const parts = this.runtime.monitors.map((monitor) => {
      if (!monitor.visible) return '';
      const value = monitor.read();
      if (!Array.isArray(value)) return `=${shown(value)}`;
      const { first, count } = rowsOf(monitor, value);
      return [value.length, first, ...value.slice(first, first + count).map(shown)].join('\n');
    });
    return parts.join('\t');
  }

  /** What a press at a point of the stage takes hold of: a function to call as the pointer moves. */
  grab(stageX: number, stageY: number): ((x: number, y: number) => void) | undefined {
    const box = this.boxAt(stageX, stageY);
    if (!box) return undefined;
    const { monitor } = box;
    if (monitor.mode === 'list') {
      const start = rowsOf(monitor, monitor.read() as Value[]).first;
      return (_, y) => (monitor.scroll = start + Math.round((y - stageY) / ROW));
    }
    if (monitor.mode !== 'slider' || HEIGHT / 2 - stageY < box.y + BAR) return undefined;
    return (x) => {
      const part = (x + WIDTH / 2 - box.x - TRACK_INSET) / (box.width - 2 * TRACK_INSET);
      monitor.write(monitor.min + part * (monitor.max - monitor.min));
    };
  }

  /** Scrolls the list at a point, and returns whether there is one. */
  scroll(stageX: number, stageY: number, rows: number): boolean {
    const monitor = this.boxAt(stageX, stageY)?.monitor;
    if (monitor?.mode !== 'list') return false;
    monitor.scroll = rowsOf(monitor, monitor.read() as Value[]).first + rows;
    return true;
  }

  boxAt(stageX: number, stageY: number) {
    const [x, y] = [stageX + WIDTH / 2, HEIGHT / 2 - stageY];
    return this.layout().findLast(
      (box) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height,
    );
  }

  draw(context: Context): void {
    for (const { monitor, x, y, width, height, label } of this.layout()) {
      context.save();
      context.translate(x, y);
      const value = monitor.read();
      const color = own(COLORS, monitor.category) ?? VARIABLE;
      plate(
        context,
        monitor.mode === 'large' ? color : PANEL,
        0.5,
        0.5,
        width - 1,
        height - 1,
        EDGE,
      );
      if (Array.isArray(value)) drawList(context, monitor, value, this.runtime.reword);
      else if (monitor.mode === 'large')
        write(context, shown(value), '16px', '#fff', width / 2, 18);
      else {
        write(context, this.labelOf(monitor), 'bold 12px', INK, label / 2, 16);
        plate(context, color, label, 4, width - label - 8, 16);
        write(context, shown(value), '12px', '#fff', (label + width - 8) / 2, 16);
        if (monitor.mode === 'slider') drawSlider(context, monitor, toNumber(value), width);
      }
      context.restore();
    }
  }
}

function plate(
  context: Context,
  fill: string,
  x: number,
  y: number,
  width: number,
  height: number,
  edge?: string,
): void {
  context.beginPath();
  context.roundRect(x, y, width, height, width === height ? width / 2 : 4);
  context.fillStyle = fill;
  context.fill();
  if (!edge) return;
  context.lineWidth = 1;
  context.strokeStyle = edge;
  context.stroke();
}

/** Text is centred on `x`, or starts there and is cut short to fit `room`. */
function write(
  context: Context,
  text: string,
  font: string,
  fill: string,
  x: number,
  y: number,
  room?: number,
): void {
  context.font = `${font} ${INTERFACE_FONT}`;
  context.fillStyle = fill;
  context.textAlign = room === undefined ? 'center' : 'left';
  context.fillText(room === undefined ? text : shorten(context, text, room), x, y);
}

function shorten(context: Context, text: string, room: number): string {
  const { width } = context.measureText(text);
  if (width <= room) return text;
  let length = Math.ceil((text.length * room) / width);
  while (length > 0 && context.measureText(`${text.slice(0, length)}…`).width > room) length--;
  return `${text.slice(0, length)}…`;
}

function drawSlider(context: Context, { min, max }: Monitor, value: number, width: number): void {
  const length = width - 2 * TRACK_INSET;
  const at = TRACK_INSET + length * clamp((value - min) / (max - min) || 0, 0, 1);
  plate(context, EDGE, TRACK_INSET - 4, 29, length + 8, 5);
  plate(context, '#fff', at - 6, 25.5, 12, 12, INK);
}

function rowsOf({ scroll, height }: Monitor, items: Value[]) {
  const count = Math.max(1, Math.floor((height - 2 * BAR) / ROW));
  return { first: clamp(scroll, 0, Math.max(0, items.length - count)), count };
}

function drawList(
  context: Context,
  monitor: Monitor,
  items: Value[],
  reword: Runtime['reword'],
): void {
  const { width, height, label } = monitor;
  const { first, count } = rowsOf(monitor, items);
  plate(context, '#fff', 1, 1, width - 2, BAR - 2);
  plate(context, '#fff', 1, height - BAR + 1, width - 2, BAR - 2);
  context.font = `bold 12px ${INTERFACE_FONT}`;
  write(context, shorten(context, label, width - 8), 'bold 12px', INK, width / 2, 15);
  write(context, reword(`length ${items.length}`), 'bold 12px', INK, width / 2, height - 7);
  if (items.length === 0) write(context, reword('(empty)'), '12px', INK, width / 2, height / 2 + 4);

  const scrolls = items.length > count;
  const gutter = 10 + 7 * String(Math.min(items.length, first + count)).length;
  const room = width - gutter - (scrolls ? 9 : 4);
  items.slice(first, first + count).forEach((item, row) => {
    const top = BAR + 2 + row * ROW;
    write(context, String(first + row + 1), 'bold 12px', INK, gutter / 2, top + 15);
    plate(context, LIST, gutter, top, room, ROW - 3);
    write(context, shown(item), '12px', '#fff', gutter + 5, top + 15, room - 8);
  });
  if (!scrolls) return;
  const track = height - 2 * BAR - 4;
  const thumb = Math.max(12, (track * count) / items.length);
  const top = BAR + 2 + ((track - thumb) * first) / (items.length - count);
  plate(context, EDGE, width - 7, top, 4, thumb);
}
