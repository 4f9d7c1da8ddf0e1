import * as Blockly from 'blockly/core';

/** From right to left a workspace is mirrored, so that a project lies the same way round in it. */
export const mirror = (workspace: Blockly.Workspace, x: number) => (workspace.RTL ? 0 - x : x);

/** A place in a project as it is on a workspace, or the other way round. */
export const mirrored = (workspace: Blockly.Workspace, { x, y }: { x: number; y: number }) =>
  new Blockly.utils.Coordinate(mirror(workspace, x), y);

/** Room of some size at the corner where a block starts. */
export function startOf(block: Blockly.BlockSvg, width: number, height: number) {
  const { x, y } = block.getRelativeToSurfaceXY();
  const left = block.RTL ? x - width : x;
  return new Blockly.utils.Rect(y, y + height, left, left + width);
}
