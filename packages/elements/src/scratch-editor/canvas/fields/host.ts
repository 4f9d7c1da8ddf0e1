import { ENGLISH, type Grammar } from '#sb3/editing';
import type * as Blockly from 'blockly/core';
import { adoptStyles } from '../../../shared/adopt-styles.js';
import type { EditorContext } from '../../context.js';
import { fieldStyles } from './styles.js';

interface FieldHost {
  context: EditorContext;
  /** It has the words for fixed choices. */
  grammar: Grammar;
}

/** Blockly's block types are global, so a field finds its editor through its workspace. */
const hosts = new WeakMap<Blockly.Workspace, FieldHost>();

/** Lets the fields of a workspace, and of its palette, reach their editor. Gives what undoes that. */
export function attachFields(
  workspace: Blockly.Workspace,
  context: EditorContext,
  grammar = ENGLISH,
): () => void {
  adoptStyles(context.host, fieldStyles);
  hosts.set(workspace, { context, grammar });
  return () => hosts.delete(workspace);
}

export function hostOf(field: Blockly.Field): FieldHost | undefined {
  const workspace = field.getSourceBlock()?.workspace as Blockly.WorkspaceSvg | undefined;
  return workspace && hosts.get(workspace.targetWorkspace ?? workspace);
}
