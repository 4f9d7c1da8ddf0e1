import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { CLI, temporaryFolder } from '../support/cli.js';

/** The official client, on `blockwright scratch mcp` with a new projects folder, until `t` ends. */
export async function startTools(t, env = {}) {
  const root = temporaryFolder(t);
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [CLI, 'scratch', 'mcp', '--seed', '1'],
      env: { HOME: root, SCRATCH_MCP_PROJECTS_DIR: root, BROWSER: 'none', ...env },
      cwd: root,
      stderr: 'ignore',
    }),
  );
  t.after(() => client.close());
  // Having seen the schemas, the client checks every result against its own.
  const { tools } = await client.listTools();
  async function call(name, args = {}) {
    const {
      content,
      structuredContent,
      isError = false,
    } = await client.callTool({ name, arguments: args });
    return { ...structuredContent, content, isError, text: content[0]?.text };
  }
  return { root, client, tools, call };
}
