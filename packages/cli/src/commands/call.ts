import {
  defineMessages,
  isJsonObject,
  messageOf,
  sentences,
  toMessage,
  type JsonObject,
  type Message,
} from '#base';
import { connect, type Client } from 'blockwright/mcp/client';
import { closeServers } from '../connections.js';
import { lackedCapabilities } from '../modules.js';
import type { Permissions } from '../options.js';
import { InputError, language, print, tellAll, UsageError } from '../output.js';
import { connectToFile } from '../serving.js';

const say = defineMessages('cli.call', {
  badHeader: 'Give each --header as "Name: value", in ASCII on one line.',
  needlessHeader: '--header is for a URL, not for a file.',
  refused: 'The server at {url} refused (HTTP {status}): {reason}',
  needsCredentials: 'It needs credentials that it accepts.',
  denied: 'Access is denied.',
  addHeader: 'Add --header "Authorization: Bearer TOKEN".',
  asks: '“{tool}” asks a question, which call cannot answer. Serve it, and try it in the test panel (see docs/command-line.md#call).',
  lacks: '“{tool}” needs an MCP client that offers {capability}, which call does not.',
  noServer: 'No MCP server answered at {url}: {reason}',
});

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
    if (!name) throw new UsageError(say('badHeader'));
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
function refusalOf(thrown: unknown, url: string, { header }: Options): Message | undefined {
  const { name, data } = thrown as { name?: string; data?: unknown };
  const answer = isJsonObject(data) ? data : {};
  const lacksScope = name === 'InsufficientScopeError';
  const status = lacksScope ? 403 : answer.status;
  if (status !== 401 && status !== 403) return undefined;
  const words = lacksScope ? messageOf(thrown) : reasonIn(String(answer.text ?? ''));
  const given = words.replace(/\s+/g, ' ').trim().slice(0, MAX_REASON_LENGTH);
  const reason = given
    ? given.replace(/(?<![.!?])$/, '.')
    : say(status === 401 ? 'needsCredentials' : 'denied');
  const advice = status === 401 && !header ? say('addHeader') : undefined;
  return sentences(say('refused', { url, status, reason }), advice);
}

/** What to say if the tool needs something of its client that a command cannot give. */
function needOf(thrown: unknown, tool: string): Message | undefined {
  const [lacked] = lackedCapabilities(thrown);
  // The server's own message names the extension.
  if (!lacked || lacked === 'extensions') return undefined;
  return lacked === 'elicitation'
    ? say('asks', { tool })
    : say('lacks', { tool, capability: lacked });
}

async function reach(target: string, tool: string, options: Options): Promise<Client> {
  if (!/^https?:\/\//i.test(target)) {
    if (options.header) throw new UsageError(say('needlessHeader'));
    return connectToFile(target, tool, options);
  }
  const headers = headersOf(options.header ?? []);
  try {
    return await connect(target, { headers });
  } catch (thrown) {
    throw new InputError(
      refusalOf(thrown, target, options) ??
        say('noServer', { url: target, reason: toMessage(thrown) }),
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
    // The result is the server's, and stays as it came. A program's error is also told in words.
    print(JSON.stringify(result, null, 2));
    const error = result._meta?.['blockwright/message'];
    if (error && language.tag !== 'en') tellAll([{ severity: 'error', ...toMessage(error) }]);
    if (result.isError) process.exitCode = 1;
  } catch (thrown) {
    throw new InputError(
      refusalOf(thrown, target, options) ?? needOf(thrown, name) ?? toMessage(thrown),
    );
  } finally {
    await client.close();
    await closeServers();
  }
}
