/* The editor's tools for one canvas. This loads when the first client asks for them. */
import { defineEditorServer, type EditorServerOptions } from 'blockwright/assistant/server';
import type { ServerDefinition } from 'blockwright/mcp';
import type { Host } from 'blockwright/program';
import { wordsOf } from '../shared/targets.js';
import { translatable } from '../shared/widget-server.js';
import type { CanvasHost } from './host.js';

interface Parts extends Pick<EditorServerOptions, 'observe' | 'word'> {
  /** What the present project may reach. */
  host(): Host;
}

export function defineCanvasEditor(
  canvas: CanvasHost,
  { host, ...options }: Parts,
): ServerDefinition {
  const workspace = {
    editor: canvas.editor,
    refresh: () => canvas.editor.gather?.(),
    get readonly() {
      return canvas.readonly;
    },
    get toolbox() {
      return typeof canvas.toolbox === 'string' ? wordsOf(canvas.toolbox) : undefined;
    },
  };
  const server = defineEditorServer(workspace, {
    ...options,
    deployer: canvas.deployer,
    get host() {
      return host();
    },
  });
  return translatable('editor', server);
}
