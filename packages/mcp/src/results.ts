/* Turns what a function returned into an MCP result. A result that is ready passes through. */
import { isJsonObject, toBase64, type JsonObject } from '#base';
import type {
  CallToolResult,
  GetPromptResult,
  ReadResourceResult,
} from '@modelcontextprotocol/server';
import type { $ZodType } from 'zod/v4/core';
import type { View } from './definition.js';
import { parseOutput } from './parse.js';

/** The member that each kind of content block must have. */
const PAYLOADS = new Map<unknown, string>([
  ['text', 'text'],
  ['image', 'data'],
  ['audio', 'data'],
  ['resource', 'resource'],
  ['resource_link', 'uri'],
]);

const isBlock = (part: unknown) => isJsonObject(part) && (PAYLOADS.get(part.type) ?? '') in part;

/** Whether `value` has a list of `fitting` things under the first key, and no key but these. */
function isReady(value: unknown, keys: string[], fitting: (item: JsonObject) => boolean): boolean {
  if (!isJsonObject(value)) return false;
  const list = value[keys[0]!];
  return (
    Array.isArray(list) &&
    list.every((item) => isJsonObject(item) && fitting(item)) &&
    Object.keys(value).every((key) => key === '_meta' || keys.includes(key))
  );
}

function textOf(value: unknown): string {
  if (typeof value === 'string') return value;
  try {
    return JSON.stringify(value) ?? '';
  } catch {
    // A replacer slows every result down, so it is kept for those that need it.
    return JSON.stringify(value, (_, each) => (typeof each === 'bigint' ? String(each) : each));
  }
}

/** With a view, a value's `_meta` is for that view, and is kept from what the model reads. */
export async function toolResult(
  value: unknown,
  output?: $ZodType,
  view?: View,
): Promise<CallToolResult> {
  if (view && isJsonObject(value) && '_meta' in value) {
    const { _meta, ...rest } = value;
    return {
      ...(await toolResult(rest, output)),
      ...(_meta ? { _meta: _meta as JsonObject } : {}),
    };
  }
  if (isReady(value, ['content', 'structuredContent', 'isError'], isBlock)) {
    const ready = value as CallToolResult;
    if (!output || ready.isError) return ready;
    // With an output schema and no structured part, `content` can only be a field of the output.
    if (ready.structuredContent !== undefined) {
      const structured = await parseOutput(output, ready.structuredContent);
      return { ...ready, structuredContent: JSON.parse(textOf(structured)) };
    }
  }
  const result = await parseOutput(output, value);
  if (result === undefined) return { content: [] };
  const text = textOf(result);
  const content = [{ type: 'text' as const, text }];
  const isObject = typeof result === 'object' && text.startsWith('{');
  return isObject ? { content, structuredContent: JSON.parse(text) } : { content };
}

export async function resourceResult(
  value: unknown,
  about: { uri: string; mimeType: string },
  output?: $ZodType,
): Promise<ReadResourceResult> {
  if (isReady(value, ['contents'], (item) => 'uri' in item && ('text' in item || 'blob' in item))) {
    const ready = value as ReadResourceResult;
    if (ready.contents.length > 0) return ready;
  }
  const result = await parseOutput(output, value);
  const body = result instanceof Uint8Array ? { blob: toBase64(result) } : { text: textOf(result) };
  return { contents: [{ ...about, ...body }] };
}

export async function promptResult(value: unknown, output?: $ZodType): Promise<GetPromptResult> {
  const result = await parseOutput(output, value);
  const prompt = Array.isArray(result) && result.length > 0 ? { messages: result } : result;
  const isMessage = ({ role, content }: JsonObject) =>
    (role === 'user' || role === 'assistant') && (typeof content === 'string' || isBlock(content));
  const ready = isReady(prompt, ['messages', 'description'], isMessage)
    ? (prompt as { messages: { role: string; content: unknown }[] })
    : { messages: [{ role: 'user', content: textOf(result) }] };
  const messages = ready.messages.map(({ role, content }) => ({
    role,
    content: typeof content === 'string' ? { type: 'text', text: content } : content,
  }));
  return { ...ready, messages } as GetPromptResult;
}
