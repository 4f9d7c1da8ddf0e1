import { messageOf, type JsonObject } from '#base';
import { DEFAULT_MODEL } from '#program/host';
import type { ModelSettings } from 'blockwright/program';
import type { OpenAI } from 'openai';
import {
  ModelError,
  type ChatMessage,
  type ChatModel,
  type ModelEvent,
  type ModelRequest,
  type ToolCall,
} from './model.js';

type WireMessage = OpenAI.ChatCompletionMessageParam;
type CallDelta = Partial<OpenAI.ChatCompletionChunk.Choice.Delta.ToolCall> & {
  extra_content?: JsonObject;
};

export interface OpenAiOptions extends ModelSettings {
  /** How long the endpoint may say nothing. Defaults to three minutes, as a local model can be slow. */
  silenceMs?: number;
}

const OPENAI_URL = 'https://api.openai.com/v1';
/** In one reply, text and arguments together. */
const MAX_REPLY_LENGTH = 200_000;
const MAX_REASON_LENGTH = 400;

function toWire(messages: readonly ChatMessage[], withImages: boolean): WireMessage[] {
  const wire = messages.map((message): WireMessage => {
    const { content } = message;
    if (message.role === 'tool') return { role: 'tool', tool_call_id: message.callId, content };
    if (message.role !== 'assistant' || message.calls.length === 0) {
      return { role: message.role, content };
    }
    const tool_calls = message.calls.map((call) => ({
      id: call.id,
      type: 'function' as const,
      function: { name: call.name, arguments: call.arguments },
      extra_content: call.extra,
    }));
    return { role: 'assistant', content, tool_calls };
  });
  const images = withImages ? imagesOf(messages) : [];
  if (images.length === 0) return wire;
  // In this format only a user's message can hold a picture.
  const parts = images.map((url) => ({ type: 'image_url' as const, image_url: { url } }));
  const text = 'These are the pictures from the tool results above.';
  return [...wire, { role: 'user', content: [{ type: 'text', text }, ...parts] }];
}

const imagesOf = (messages: readonly ChatMessage[]) =>
  messages.flatMap((message) => (message.role === 'tool' ? message.images : []));

/** Puts calls together from their pieces. Some servers leave out `index`, or always send 0. */
class CallPieces {
  readonly calls: ToolCall[] = [];
  readonly #open = new Map<number | undefined, ToolCall>();

  add({ index, id, function: part, extra_content }: CallDelta): void {
    let call = this.#open.get(index);
    const isAnother = id && call?.id ? id !== call.id : index === undefined && part?.name;
    if (!call || isAnother) this.calls.push((call = { id: '', name: '', arguments: '' }));
    this.#open.set(index, call);
    call.id ||= id ?? '';
    call.name ||= part?.name ?? '';
    call.extra ??= extra_content;
    const piece: unknown = part?.arguments ?? '';
    call.arguments += typeof piece === 'string' ? piece : JSON.stringify(piece);
  }
}

async function* readReply(
  chunks: AsyncIterable<OpenAI.ChatCompletionChunk>,
  host: string,
  heard: () => void,
): AsyncGenerator<ModelEvent> {
  const pieces = new CallPieces();
  let [length, finish] = [0, ''];
  for await (const chunk of chunks) {
    heard();
    const choice = chunk?.choices?.[0];
    const text = choice?.delta?.content || choice?.delta?.refusal || '';
    if (text) yield { type: 'text', text };
    length += text.length;
    for (const piece of choice?.delta?.tool_calls ?? []) {
      pieces.add(piece);
      length += 1 + (piece.function?.arguments?.length ?? 0);
    }
    finish = choice?.finish_reason || finish;
    if (finish === 'length' || length > MAX_REPLY_LENGTH) throw new ModelError('too-long');
  }
  // Half a call must never run, so calls wait for the end of the reply.
  if (!finish) throw new ModelError('dropped', { host });
  for (const call of pieces.calls) yield { type: 'call', ...call };
}

/**
 * A model behind any OpenAI-compatible endpoint. The client's code loads with the first request.
 *
 * @example
 * const model = openAiModel({ baseUrl: 'http://localhost:11434/v1', name: 'qwen3' });
 */
export function openAiModel(options: OpenAiOptions): ChatModel {
  const { baseUrl, apiKey, silenceMs = 180_000 } = options;
  const name = options.name || DEFAULT_MODEL;
  const address = baseUrl || OPENAI_URL;
  let seesImages = true;

  /** The client's own headers are left out: each would need a proxy's permission (CORS). */
  const send: typeof fetch = (url, init) =>
    fetch(url, {
      ...init,
      headers: {
        'content-type': 'application/json',
        ...(apiKey && { authorization: `Bearer ${apiKey}` }),
      },
    });

  async function* stream({ messages, tools, signal }: ModelRequest): AsyncGenerator<ModelEvent> {
    if (!baseUrl && !apiKey) throw new ModelError('no-model');
    if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
      throw new ModelError('bad-address', { address });
    }
    const { host } = new URL(address);
    if (/[^\x20-\x7e]/.test(apiKey ?? '')) throw new ModelError('wrong-key', { host });
    const { OpenAI } = await import('openai');
    const client = new OpenAI({
      baseURL: address.replace(/\/chat\/completions\/?$/, ''),
      apiKey: 'unused',
      fetch: send,
      maxRetries: 0,
      logLevel: 'off',
      dangerouslyAllowBrowser: true,
    });
    const silence = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const heard = () => {
      clearTimeout(timer);
      timer = setTimeout(() => silence.abort(), silenceMs);
    };
    const functions = tools.map(({ inputSchema: parameters, ...tool }) => ({
      type: 'function' as const,
      function: { ...tool, parameters },
    }));
    const request = (withImages: boolean) =>
      client.chat.completions.create(
        {
          model: name,
          messages: toWire(messages, withImages),
          tools: functions.length > 0 ? functions : undefined,
          stream: true,
        },
        { signal: AbortSignal.any([signal, silence.signal]) },
      );

    let begun = false;
    try {
      heard();
      const chunks = await request(seesImages).catch(async (thrown: unknown) => {
        // An endpoint does not say whether its model takes pictures, except by refusing them.
        const refused =
          thrown instanceof OpenAI.APIError && [400, 413, 415, 422, 500].includes(thrown.status);
        if (!refused || !seesImages || imagesOf(messages).length === 0) throw thrown;
        const chunks = await request(false);
        seesImages = false;
        return chunks;
      });
      begun = true;
      yield* readReply(chunks, host, heard);
    } catch (thrown) {
      signal.throwIfAborted();
      if (thrown instanceof ModelError) throw thrown;
      const answer = thrown instanceof OpenAI.APIError ? thrown : undefined;
      const status: unknown = answer?.status;
      // A refusal of the key may quote part of it, so its own words are left out.
      if (status === 401 || status === 403) throw new ModelError('wrong-key', { host });
      if (status === 429) throw new ModelError('rate-limit', { host });
      if (status === 404) throw new ModelError('unknown-model', { host, name });
      if (!status && !answer?.error)
        throw new ModelError(begun ? 'dropped' : 'unreachable', { host });
      const reason = apiKey ? messageOf(thrown).replaceAll(apiKey, '••••') : messageOf(thrown);
      throw new ModelError('refused', { host, reason: reason.slice(0, MAX_REASON_LENGTH) });
    } finally {
      clearTimeout(timer);
    }
  }

  return { stream };
}
