// The context menus of blocks and of the canvas, where they are not Blockly's.

import type { CanvasContext, MenuOption } from './context.js';
import { messages } from './messages.js';
import { namingOptions } from './palette/actions.js';
import { readStack } from './read.js';
import { DEFINITION, type ScratchBlock } from './shape.js';

const item = (text: string, callback: () => void, enabled = true) => ({ text, callback, enabled });

const placeOf = (options: MenuOption[], id: string) =>
  options.findIndex((option) => 'id' in option && option.id === id);

function replace(options: MenuOption[], id: string, ...others: MenuOption[]): void {
  const at = placeOf(options, id);
  if (at >= 0) options.splice(at, 1, ...others);
}

export function fillBlockMenu(
  canvas: CanvasContext,
  block: ScratchBlock,
  options: MenuOption[],
): void {
  const { t, editor } = canvas;
  const { fault } = block.shape;
  replace(options, 'blockInline');
  options.unshift(...namingOptions(canvas, block));
  if (block.isInFlyout) return;
  if (fault || block.type === DEFINITION) replace(options, 'blockDuplicate');
  if (fault) replace(options, 'blockComment');
  // Blockly counts every slot as a block.
  const deleting = options[placeOf(options, 'blockDelete')];
  if (deleting) Object.assign(deleting, { text: t(fault ? 'deleteScript' : 'deleteBlock') });
  options.push(item(t(fault ? 'showText' : 'run'), () => canvas.run(block)));
  const others = editor.project.outline.targets.filter((each) => !fault && each !== canvas.target);
  for (const target of others) {
    const text = target.isStage ? t('copyToStage') : t('copyTo', { name: target.name });
    options.push(item(text, () => canvas.copyTo(target, readStack(block))));
  }
}

/** Blockly deletes all blocks one at a time, which would be as many edits. */
export function fillCanvasMenu(canvas: CanvasContext, options: MenuOption[]): void {
  const { t, editor, workspace, sheet } = canvas;
  const count = sheet.scripts.length;
  const deleteAll = async () => {
    const title = messages('deleteAllQuestion', { count });
    if (!(await editor.dialogs.ask({ title, confirm: messages('ok') })) || canvas.sheet !== sheet)
      return;
    for (const block of workspace.getTopBlocks(false)) block.dispose();
    canvas.sync();
  };
  replace(
    options,
    'workspaceDelete',
    item(t('deleteAll'), () => void deleteAll(), count > 0),
  );
}
