// How much room the Scratch editor gives a script. Each figure is a little more than it takes.
import type { Block, Value } from '../text/model.js';
import { isHat, specOf } from '../text/shapes.js';

const ROW = 52;
const ROW_WITH_ICON = 68;
const PER_NESTING = 8;
const HAT = 36;
const ARM = 36;
const CHARACTER = 12;
const SLOT = 56;
const INDENT = 16;

export const SCRIPT_GAP = 48;

export interface Size {
  width: number;
  height: number;
}

/** Chinese, Japanese, Korean and emoji take about twice the room. */
const textWidth = (text: string) =>
  CHARACTER * (text.length + (text.match(/[\u2e80-\ud7ff\uf900-\uffff]/g)?.length ?? 0));

/** A block's own row, with all that is in its slots. */
function rowSize(value: Value): Size {
  if (value.kind !== 'block')
    return { width: SLOT + textWidth(value.value), height: ROW - PER_NESTING };
  const spec = specOf(value);
  const { code, inputs = [] } = value.procedure ?? {};
  const hasIcon = !spec || spec.category === 'pen' || spec.category === 'music';
  const size = {
    width: SLOT * (hasIcon ? 2 : 1) + textWidth(code ?? spec?.text ?? value.opcode),
    height: hasIcon ? ROW_WITH_ICON : ROW,
  };
  for (const name of inputs) size.width += SLOT + textWidth(name);
  if (value.procedure?.inputs)
    Object.assign(size, { width: size.width + 2 * SLOT, height: ROW_WITH_ICON + PER_NESTING });
  for (const arg of value.args) {
    const { width, height } = rowSize(arg);
    size.width += width;
    size.height = Math.max(size.height, height + PER_NESTING);
  }
  return size;
}

/** Measures a stack that starts at `top`, and notes how far down each of its rows is. */
export function measureStack(
  blocks: Block[],
  top: number,
  onRow: (block: Block, y: number) => void,
): Size {
  let [width, y] = [0, top];
  for (const block of blocks) {
    onRow(block, y);
    const row = rowSize(block);
    width = Math.max(width, row.width);
    y += row.height + (isHat(block) ? HAT : 0);
    for (const branch of block.branches ?? []) {
      const inside = measureStack(branch, y, onRow);
      width = Math.max(width, inside.width + INDENT);
      y += Math.max(inside.height, ARM) + ARM;
    }
  }
  return { width, height: y - top };
}

export function commentSize(text: string): Size {
  const lines = text
    .split('\n')
    .reduce((sum, line) => sum + 1 + Math.floor(textWidth(line) / 300), 0);
  return { width: 280, height: Math.min(64 + 20 * lines, 400) };
}
