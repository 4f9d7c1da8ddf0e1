// Making and changing variables, lists and custom blocks from the canvas.
import { datumFor, definitionsIn, valueAt, type DatumOutline } from '#sb3/editing';
import * as Blockly from 'blockly/core';
import type { Block } from 'blockwright/sb3';
import { startOf } from '../../../shared/blockly/mirror.js';
import type { EditorContext } from '../../context.js';
import { datumActions } from '../../naming.js';
import { textsOf } from '../../palette-messages.js';
import type { CanvasContext, MenuOption } from '../context.js';
import { readStack } from '../read.js';
import type { ScratchBlock } from '../shape.js';

/** What a new definition needs, with some blocks below it. */
const ROOM = { width: 320, height: 200, margin: 40 };

const dialog = () => import('../../make-block.js');

/** The variable or list that a block is the reporter of. */
export function datumOf({ project }: EditorContext, block: Block): DatumOutline | undefined {
  const kind = ({ data_variable: 'variables', data_listcontents: 'lists' } as const)[block.opcode];
  return kind && datumFor(project.outline, project.target!, kind, valueAt(block, 0)!, block.global);
}

/** The first free place in view, or else one below all the scripts. */
function freePlace(workspace: Blockly.WorkspaceSvg) {
  const { width, height, margin } = ROOM;
  const view = workspace.getMetricsManager().getViewMetrics(true);
  const taken = workspace.getTopBoundedElements().map((each) => each.getBoundingRectangle());
  const start = workspace.RTL ? -view.left - view.width : view.left;
  const [left, top] = [Math.round(start) + margin, Math.round(view.top) + margin];
  for (let x = left; x === left || x + width < start + view.width; x += margin) {
    const from = workspace.RTL ? -x - width : x - margin;
    for (let y = top; y + height < view.top + view.height; y += margin) {
      const room = new Blockly.utils.Rect(y - margin, y + height, from, from + margin + width);
      if (!taken.some((each) => each.intersects(room))) return { x, y };
    }
  }
  return { x: left, y: Math.round(workspace.getBlocksBoundingBox().bottom) + 2 * margin };
}

export async function makeBlock(canvas: CanvasContext): Promise<void> {
  const { editor, workspace } = canvas;
  const { askBlock } = await dialog();
  const made = await askBlock(editor, { place: () => freePlace(workspace) });
  await editor.host.updateComplete;
  const isIt = (each: Blockly.Block) => {
    const { procedure } = (each as ScratchBlock).shape;
    return procedure?.inputs && procedure.code === made?.code;
  };
  const definition = workspace.getTopBlocks(false).find(isIt);
  if (!definition) return;
  workspace.hideChaff();
  workspace.scrollBoundsIntoView(startOf(definition, ROOM.width, ROOM.height), ROOM.margin);
}

/** What a block's context menu offers for the variable, list or custom block that it stands for. */
export function namingOptions(canvas: CanvasContext, source: ScratchBlock): MenuOption[] {
  const { editor, sheet } = canvas;
  const { procedure, fault } = source.shape;
  const old = definitionsIn(sheet).find(({ code }) => code === procedure?.code);
  const edit = () => editor.attempt(async () => (await dialog()).askBlock(editor, { old }));
  const datum = !fault && source.outputConnection && datumOf(editor, readStack(source)[0]!);
  const actions = [
    ...(old ? [{ label: textsOf(editor).t('edit'), run: edit }] : []),
    ...(datum ? datumActions(editor, datum) : []),
  ];
  return actions.map(({ label, run }) => ({ text: label, callback: run, enabled: true }));
}
