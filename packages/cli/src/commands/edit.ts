import { existsSync } from 'node:fs';
import { dirname, parse } from 'node:path';
import { defineMessages, MessageError } from '#base';
import { MAX_FILE_BYTES } from '#program';
import { readBytes, writeFiles, type FileError } from '#work/node';
import { defineEditorServer, type Workspace } from 'blockwright/assistant/server';
import { Deployer } from 'blockwright/deploy';
import { createServer } from 'blockwright/mcp';
import { reserveStdout, serveStdio } from 'blockwright/mcp/node';
import {
  createProject,
  ProjectEditor,
  readProject,
  writeProject,
  type Project,
} from 'blockwright/program';
import { createNodeHost } from 'blockwright/program/node';
import { closeServers, serversFor } from '../connections.js';
import { isPython } from '../projects.js';
import type { Permissions } from '../options.js';
import { InputError, lineOf, tell } from '../output.js';
import { builtInView } from '../views.js';

const say = defineMessages('cli.edit', {
  foreign:
    '{file} was saved by MCP Blockly, and editing would overwrite it. Use blockwright import first.',
  noFolder: '{file} could not be written. Its folder does not exist.',
  python: '{file} is Python. Turn it into a project with blockwright import first.',
  editing: 'Editing {file} on stdio',
});

/** A project file that another program may change too. It need not exist until the first edit. */
class ProjectFile implements Workspace {
  readonly editor: ProjectEditor;
  /** What the file held when it was last read or written. */
  #seen?: Buffer;

  constructor(private readonly file: string) {
    this.editor = new ProjectEditor(createProject(parse(file).name));
  }

  async refresh(): Promise<void> {
    const { file } = this;
    const bytes = await readBytes(file, { maxBytes: MAX_FILE_BYTES, isPlain: true }).then(
      (read) => Buffer.from(read),
      (thrown: FileError) => (thrown.isMissing ? undefined : Promise.reject(thrown)),
    );
    if (!bytes || this.#seen?.equals(bytes)) return;
    const { project, diagnostics } = readProject(bytes, { file });
    if (!project) throw new InputError(diagnostics.map(lineOf).join('\n'));
    if (!bytes.includes('"blockwright-project"')) {
      throw new InputError(say('foreign', { file }));
    }
    if (this.#seen === undefined) this.editor.reset(project);
    else this.editor.apply(project, { author: 'outside' });
    this.#seen = bytes;
  }

  save(project: Project): void {
    const { file } = this;
    if (!existsSync(dirname(file))) throw new MessageError(say('noFolder', { file }));
    const bytes = Buffer.from(writeProject(project));
    writeFiles({ [file]: bytes }, { seen: { [file]: this.#seen } });
    this.#seen = bytes;
  }
}

export async function edit(file: string, permissions: Permissions): Promise<void> {
  if (isPython(file)) throw new InputError(say('python', { file }));
  reserveStdout();
  const workspace = new ProjectFile(file);
  await workspace.refresh();
  const { allowHost: allowHosts, allowEnv } = permissions;
  const host = { ...createNodeHost({ allowHosts, allowEnv }), ...serversFor(permissions) };
  const deployer = new Deployer({ token: process.env.HF_TOKEN, hubUrl: process.env.HF_ENDPOINT });
  const server = createServer(
    defineEditorServer(workspace, { host, deployer, view: builtInView('blocks') }),
  );
  const connection = serveStdio(server);
  tell(say('editing', { file }));
  process.stdin.once(
    'end',
    () =>
      void server
        .drain()
        .then(() => connection.close())
        .then(closeServers),
  );
}
