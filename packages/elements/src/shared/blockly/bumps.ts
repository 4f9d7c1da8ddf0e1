import type * as Blockly from 'blockly/core';

type Side = 'top' | 'bottom' | 'left' | 'right';

const GAP = 24;

/** Slides a loose block down or sideways, whichever is nearer, until it lies on no other stack. */
export function moveIntoTheClear(block: Blockly.BlockSvg): void {
  const { workspace } = block;
  const others = workspace
    .getTopBlocks(false)
    .filter((each) => each !== block)
    .map((each) => each.getBoundingRectangle());
  const slide = (near: Side, far: Side, gap = GAP) => {
    const box = block.getBoundingRectangle();
    const start = box[near];
    for (let hit; (hit = others.find((other) => other.intersects(box)));) {
      const step = hit[far] + gap - box[near];
      box[near] += step;
      box[far] += step;
    }
    return box[near] - start;
  };
  const down = slide('top', 'bottom');
  const across = block.RTL ? slide('right', 'left', -GAP) : slide('left', 'right');
  if (down > Math.abs(across)) block.moveBy(across, 0, ['clear']);
  else if (down > 0) block.moveBy(0, down, ['clear']);
}
