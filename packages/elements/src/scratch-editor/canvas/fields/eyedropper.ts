import * as Blockly from 'blockly/core';
import { html } from 'lit';
import type { EditorContext } from '../../context.js';
import { paletteMessages, textsOf } from '../../palette-messages.js';

const [WIDTH, HEIGHT] = [480, 360];
const STEPS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * Shows a still of the stage to choose a pixel from. A still can be reached when the stage is out
 * of sight, and its sprites hold still.
 */
export async function pickFromStage(context: EditorContext): Promise<string | undefined> {
  const { t } = textsOf(context);
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext('2d', { alpha: false, willReadFrequently: true })!;
  context.builder.player?.draw(pen, { monitors: false });
  const loupe = document.createElement('span');
  let [x, y, color] = [0, 0, ''];
  const aim = (toX: number, toY: number) => {
    x = Math.min(Math.max(Math.floor(toX), 0), WIDTH - 1);
    y = Math.min(Math.max(Math.floor(toY), 0), HEIGHT - 1);
    const [red, green, blue] = pen.getImageData(x, y, 1, 1).data;
    color = Blockly.utils.colour.rgbToHex(red!, green!, blue!);
    const [left, top] = [`${(100 * x) / WIDTH}%`, `${(100 * y) / HEIGHT}%`];
    Object.assign(loupe.style, { left, top, color });
  };
  aim(WIDTH / 2, HEIGHT / 2);

  const chosen = new AbortController();
  const point = ({ clientX, clientY, type }: MouseEvent) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    aim(((clientX - left) * WIDTH) / width, ((clientY - top) * HEIGHT) / height);
    if (type === 'click') chosen.abort();
  };
  const onKey = (event: KeyboardEvent) => {
    const step = STEPS[event.key];
    const size = event.shiftKey ? 1 : 8;
    if (step) aim(x + step[0] * size, y + step[1] * size);
    else if (event.key === 'Enter') chosen.abort();
    else return;
    event.preventDefault();
  };
  const confirmed = await context.dialogs.ask({
    title: paletteMessages('pick'),
    confirm: paletteMessages('pickIt'),
    signal: chosen.signal,
    body: () =>
      html`<div
          class="still"
          role="application"
          tabindex="0"
          autofocus
          aria-labelledby="pick-hint"
          @pointermove=${point}
          @click=${point}
          @keydown=${onKey}
        >
          ${canvas}${loupe}
        </div>
        <p class="hint" id="pick-hint">${t('pickHint')}</p>`,
  });
  return confirmed || chosen.signal.aborted ? color : undefined;
}
