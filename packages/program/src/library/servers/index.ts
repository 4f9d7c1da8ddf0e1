/* Calls to the MCP servers that the host names. */
import { foreign, messagesIn, own, toMessage, verbatim, type Message } from '#base';
import type { Client } from 'blockwright/mcp/client';
import { Failure, raise, refuse } from '../../python/errors.js';
import { dumps, loads } from '../../python/json.js';
import { Dict } from '../../python/types/dict.js';
import { asText, typeName, type Value } from '../../python/values.js';
import type { Effects } from '../../run/effects.js';
import { CHAIN } from '../../run/host.js';
import { say } from './messages.js';

/** A robot's move or a game's run may take a while. */
const TIMEOUT_MS = 120_000;

const endless = () => say('endless', { count: CHAIN.limit });

/** The end of a chain stops each call in it, or one that catches errors could start it again. */
function fail(said: Message): never {
  if (said.message.includes(endless().message)) refuse(endless());
  raise('ToolError', said, null);
}

type Question = (
  client: Client,
  meta: { _meta: Record<string, number> },
  options: { signal: AbortSignal; timeout: number },
) => Promise<unknown>;

/** Other calls have their turns meanwhile, as they do at an `await`, so a server may call itself. */
async function ask(effects: Effects, name: string, question: Question): Promise<Value> {
  const { host, signal, limits } = effects;
  effects.countRequest();
  const depth = Math.max(Number(effects.client?.meta?.[CHAIN.key]) || 0, 0) + 1;
  if (depth > CHAIN.limit) refuse(endless());
  const connect = own(host.servers, name);
  if (!connect) {
    const advice = host.serverAdvice?.(name);
    raise(
      'ToolError',
      say('noServer', { name }),
      typeof advice === 'string' ? verbatim(advice) : advice,
    );
  }

  const asking = async () => {
    const client = await connect().catch((thrown: unknown) =>
      raise('ToolError', say('unreachable', { name, reason: toMessage(thrown) }), null),
    );
    try {
      const meta = { _meta: { [CHAIN.key]: depth } };
      return await question(client, meta, { signal, timeout: TIMEOUT_MS });
    } catch (thrown) {
      if (thrown instanceof Failure || signal.aborted) throw thrown;
      fail(toMessage(thrown));
    }
  };
  const json = JSON.stringify(await effects.away(asking()));
  if (json.length > limits.size) refuse(say('tooLarge', { name, limit: limits.size }));
  return effects.resume(() => loads(json));
}

const textIn = (parts: readonly object[]) =>
  parts.flatMap((part) => ('text' in part ? String(part.text) : [])).join('\n');

function argumentsOf(inputs: Value): Record<string, unknown> {
  if (inputs === null) return {};
  if (!(inputs instanceof Dict))
    raise('TypeError', say('needsDictionary', { type: typeName(inputs) }), null);
  const text = dumps(inputs, { fallback: 'sdk' });
  const integers = text
    .replace(/\\./g, '')
    .replace(/"[^"]*"/g, '')
    .match(/(?<![.\d])\d{16,}(?![.\d])/g);
  if (integers?.some((digits) => !Number.isSafeInteger(Number(digits)))) refuse(say('tooWide'));
  try {
    return JSON.parse(text) as Record<string, unknown>;
  } catch {
    refuse(say('notCarried'));
  }
}

export function callTool(effects: Effects, server: string, tool: Value, inputs: Value) {
  const call = { name: asText(tool), arguments: argumentsOf(inputs) };
  return ask(effects, server, async (client, meta, options) => {
    const result = await client.callTool({ ...call, ...meta }, options);
    const text = textIn(result.content);
    if (!result.isError) return result.structuredContent ?? text;
    // The program catches the text as it came. A learner reads what of it can be translated.
    const parts = messagesIn(result._meta);
    fail(parts[0] ? foreign('parts', text, { parts }) : verbatim(text));
  });
}

export const listTools = (effects: Effects, server: string) =>
  ask(effects, server, async (client, _, options) => {
    const { tools } = await client.listTools(undefined, { ...options, cacheMode: 'refresh' });
    return tools.map(({ name, description = '', inputSchema }) => ({
      name,
      description,
      inputSchema,
    }));
  });

export function readResource(effects: Effects, server: string, address: Value) {
  const uri = asText(address);
  return ask(effects, server, async (client, meta, options) => {
    const fresh = { ...options, cacheMode: 'refresh' } as const;
    return textIn((await client.readResource({ uri, ...meta }, fresh)).contents);
  });
}
