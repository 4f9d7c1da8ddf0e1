/* Blockly's menu items that count or change every block, which only the project has. */
import { findBlock, topBlocks } from '#program';
import * as Blockly from 'blockly/core';
import { contexts } from '../context.js';
import { countOf } from './sizes.js';
import { heldBy } from './stand-in.js';

type Scope = Blockly.ContextMenuRegistry.Scope;

interface Ways {
  displayText?(scope: Scope): string;
  preconditionFn?(scope: Scope): 'enabled' | 'disabled';
  callback?(scope: Scope): void;
}

const hasStandIns = ({ workspace, block }: Scope) =>
  (workspace ?? block!.workspace).getAllBlocks().some(heldBy);

/** Gives an item other ways for a workspace with stand-ins. */
function amend(id: string, ways: Ways) {
  const item = Blockly.ContextMenuRegistry.registry.getItem(id)!;
  for (const [name, ours] of Object.entries(ways)) {
    const theirs = Reflect.get(item, name);
    Reflect.set(item, name, (scope: Scope, ...more: unknown[]) =>
      (hasStandIns(scope) ? ours : theirs)(scope, ...more),
    );
  }
}

const contextOf = ({ workspace, block }: Scope) => contexts.get(workspace ?? block!.workspace)!;
const allOf = (scope: Scope) => topBlocks(contextOf(scope).project);
const counted = (key: string, count: number) => Blockly.Msg[key]!.replace('%1', String(count));

export function amendMenus(): void {
  amend('blockDelete', {
    displayText(scope: Scope) {
      const block = findBlock(contextOf(scope).project, scope.block!.id);
      const count = block ? countOf([block]) : 1;
      return counted(count === 1 ? 'DELETE_BLOCK' : 'DELETE_X_BLOCKS', count);
    },
  });
  amend('workspaceDelete', {
    displayText: (scope: Scope) => counted('DELETE_X_BLOCKS', countOf(allOf(scope))),
    callback: (scope) =>
      Blockly.dialog.confirm(counted('DELETE_ALL_BLOCKS', countOf(allOf(scope))), (isSure) => {
        if (isSure) contextOf(scope).edit((project) => ({ ...project, stacks: [] }));
      }),
  });
  for (const [id, collapsed] of [
    ['collapseWorkspace', true],
    ['expandWorkspace', undefined],
  ] as const) {
    amend(id, {
      preconditionFn: (scope) =>
        allOf(scope).every((block) => !block.collapsed === !collapsed) ? 'disabled' : 'enabled',
      callback: (scope) =>
        contextOf(scope).edit((project) => ({
          ...project,
          stacks: project.stacks.map((stack) => ({
            ...stack,
            blocks: stack.blocks.map((block) => ({ ...block, collapsed })),
          })),
        })),
    });
  }
}
