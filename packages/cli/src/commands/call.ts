import { messageOf, type JsonObject } from '#base';
import { connect, type Client } from 'blockwright/mcp/client';
import type { Permissions } from '../options.js';
import { InputError, print } from '../output.js';
import { connectToFile } from '../serving.js';

const TIMEOUT_MS = 600_000;

async function reach(target: string, permissions: Permissions): Promise<Client> {
  if (!/^https?:\/\//i.test(target)) return connectToFile(target, permissions);
  try {
    return await connect(target);
  } catch (thrown) {
    throw new InputError(`No MCP server answered at ${target}: ${messageOf(thrown)}`);
  }
}

export async function call(
  target: string,
  name: string,
  options: Permissions & { args?: JsonObject },
): Promise<void> {
  const client = await reach(target, options);
  try {
    const result = await client.callTool(
      { name, arguments: options.args ?? {} },
      { timeout: TIMEOUT_MS },
    );
    print(result);
    if (result.isError) process.exitCode = 1;
  } catch (thrown) {
    throw new InputError(messageOf(thrown));
  } finally {
    await client.close();
  }
}
