import { own, VERSION, type Message } from '#base';
import { MODEL_KEY_NAME } from '#program';
import type { Deployer } from 'blockwright/deploy';
import type { ServerDefinition, View } from 'blockwright/mcp';
import type { ProgramServerOptions } from 'blockwright/program/server';
import { defineDeployment } from '../deployment.js';
import { editingTools } from './editing.js';
import { INSTRUCTIONS } from './instructions.js';
import { runningTools } from './running.js';
import { Session, type Workspace } from './session.js';
import { withBlocks } from './showing.js';
import { testTools } from './tests.js';

export type { Workspace };

export interface EditorServerOptions extends Pick<ProgramServerOptions, 'host' | 'observe'> {
  /** With one, the server can deploy the program, and offers the `host`'s secrets for approval. */
  deployer?: Deployer;
  /** @internal */
  view?: View;
  /** @internal */
  word?: (question: Message) => string;
}

/**
 * The block editor as an MCP server, ready for `createServer`. Secrets are masked in all that its
 * runs return.
 *
 * @example
 * const server = createServer(defineEditorServer({ editor: new ProjectEditor(project) }));
 */
export function defineEditorServer(
  workspace: Workspace,
  options: EditorServerOptions = {},
): ServerDefinition {
  const session = new Session(workspace);
  const { deployer, view, word } = options;
  const secret = (name: string) => {
    const { model, secret } = options.host ?? {};
    const settings = {
      [MODEL_KEY_NAME]: model?.apiKey,
      OPENAI_BASE_URL: model?.baseUrl,
      OPENAI_MODEL: model?.name,
    };
    return own(settings, name) ?? secret?.(name);
  };
  const deployment =
    deployer && defineDeployment({ project: session.current, deployer, secret, word });
  return {
    name: 'blockwright-editor',
    version: VERSION,
    instructions: INSTRUCTIONS,
    refuseUnknownArguments: true,
    tools: [
      ...(view ? withBlocks(editingTools(session), session, view) : editingTools(session)),
      ...testTools(session),
      ...runningTools(session.current, options),
      ...(deployment?.tools ?? []),
    ],
    resources: [
      {
        name: 'program',
        title: 'The program',
        description: 'The program as Python with block ids, and its problems.',
        uri: 'blockwright://program',
        mimeType: 'text/plain',
        annotations: { audience: ['assistant'], priority: 1 },
        read: async (uri) => ({
          contents: [
            { uri, mimeType: 'text/plain', text: session.describe(await session.current()) },
          ],
        }),
      },
      ...(deployment?.resources ?? []),
    ],
  };
}
