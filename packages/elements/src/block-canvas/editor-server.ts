/* The editor's tools for one canvas. This loads when the first client asks for them. */
import { defineEditorServer, type EditorServerOptions } from 'blockwright/assistant/server';
import type { ServerDefinition } from 'blockwright/mcp';
import type { Host } from 'blockwright/program';
import { wordsOf } from '../shared/targets.js';
import type { BlockCanvas } from './block-canvas.js';

interface Parts extends Pick<EditorServerOptions, 'observe'> {
  /** Passes on an edit that the user has just made. */
  refresh(): void;
  /** What the present project may reach. */
  host(): Host;
}

export function defineCanvasEditor(
  canvas: BlockCanvas,
  { refresh, host, observe }: Parts,
): ServerDefinition {
  const workspace = {
    editor: canvas.editor,
    refresh,
    get readonly() {
      return canvas.readonly;
    },
    get toolbox() {
      return typeof canvas.toolbox === 'string' ? wordsOf(canvas.toolbox) : undefined;
    },
  };
  return defineEditorServer(workspace, {
    observe,
    deployer: canvas.deployer,
    get host() {
      return host();
    },
  });
}
