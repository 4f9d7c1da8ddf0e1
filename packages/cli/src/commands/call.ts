import { isJsonObject, messageOf, type JsonObject } from '#base';
import { connect, type Client } from 'blockwright/mcp/client';
import { closeServers } from '../connections.js';
import { lackedCapabilities } from '../modules.js';
import type { Permissions } from '../options.js';
import { InputError, print, UsageError } from '../output.js';
import { connectToFile } from '../serving.js';

interface Options extends Permissions {
  args?: JsonObject;
  header?: string[];
}

const TIMEOUT_MS = 600_000;
const MAX_REASON_LENGTH = 300;

/** A header may hold a secret, so a faulty one is not repeated in the message. */
function headersOf(given: string[]): Record<string, string> {
  const headers = new Headers();
  for (const text of given) {
    const [, name, value] = /^\s*([\w!#$%&'*+.^`|~-]+)\s*:([\t -~]*)$/.exec(text.trimEnd()) ?? [];
    if (!name) throw new UsageError('Give each --header as "Name: value", in ASCII on one line.');
    headers.append(name, value!);
  }
  return Object.fromEntries(headers);
}

/** The words in the body of a refusal, which may be JSON-RPC, OAuth's JSON, text or a web page. */
function reasonIn(body: string): string {
  try {
    const { error, error_description, message, detail } = JSON.parse(body);
    const reasons = [error?.message, error_description, message, detail, error];
    return reasons.find((each) => typeof each === 'string') ?? '';
  } catch {
    return /^\s*</.test(body) ? '' : body;
  }
}

/** What to say if the server answered 401 or 403. */
function refusalOf(thrown: unknown, url: string, { header }: Options): string | undefined {
  const { name, data } = thrown as { name?: string; data?: unknown };
  const answer = isJsonObject(data) ? data : {};
  const lacksScope = name === 'InsufficientScopeError';
  const status = lacksScope ? 403 : answer.status;
  if (status !== 401 && status !== 403) return undefined;
  const words = lacksScope ? messageOf(thrown) : reasonIn(String(answer.text ?? ''));
  const reason = words.replace(/\s+/g, ' ').trim().slice(0, MAX_REASON_LENGTH);
  const why =
    reason || (status === 401 ? 'It needs credentials that it accepts' : 'Access is denied');
  const advice = status === 401 && !header ? ' Add --header "Authorization: Bearer TOKEN".' : '';
  return `The server at ${url} refused (HTTP ${status}): ${why.replace(/(?<![.!?])$/, '.')}${advice}`;
}

/** What to say if the tool needs something of its client that a command cannot give. */
function needOf(thrown: unknown, tool: string): string | undefined {
  const [lacked] = lackedCapabilities(thrown);
  // The server's own message names the extension.
  if (!lacked || lacked === 'extensions') return undefined;
  return lacked === 'elicitation'
    ? `“${tool}” asks a question, which call cannot answer. Serve it, and try it in the test panel (see docs/command-line.md#call).`
    : `“${tool}” needs an MCP client that offers ${lacked}, which call does not.`;
}

async function reach(target: string, tool: string, options: Options): Promise<Client> {
  if (!/^https?:\/\//i.test(target)) {
    if (options.header) throw new UsageError('--header is for a URL, not for a file.');
    return connectToFile(target, tool, options);
  }
  const headers = headersOf(options.header ?? []);
  try {
    return await connect(target, { headers });
  } catch (thrown) {
    throw new InputError(
      refusalOf(thrown, target, options) ??
        `No MCP server answered at ${target}: ${messageOf(thrown)}`,
    );
  }
}

export async function call(target: string, name: string, options: Options): Promise<void> {
  const client = await reach(target, name, options);
  try {
    // The client holds a result to its output schema only if it has listed the tool.
    if (client.getServerCapabilities()?.tools) await client.listTools().catch(() => {});
    const result = await client.callTool(
      { name, arguments: options.args ?? {} },
      { timeout: TIMEOUT_MS },
    );
    print(result);
    if (result.isError) process.exitCode = 1;
  } catch (thrown) {
    throw new InputError(
      refusalOf(thrown, target, options) ?? needOf(thrown, name) ?? messageOf(thrown),
    );
  } finally {
    await client.close();
    await closeServers();
  }
}
