import type { JsonObject } from '#base';
import type { CallDelta, ChatClient, Delta, Refusal } from '#program/chat';
import { ModelError } from '#program/chat-errors';
import type { ModelSettings } from 'blockwright/program';
import type { ChatMessage, ChatModel, ModelEvent, ModelRequest, ToolCall } from './model.js';

export interface OpenAiOptions extends ModelSettings {
  /** How long the endpoint may say nothing. Defaults to three minutes, as a local model can be slow. */
  silenceMs?: number;
  /** More members for each request, such as `temperature`. */
  parameters?: JsonObject;
  /** Asks for repeatable sampling, of an endpoint that takes it. */
  seed?: number;
  /** Asks for `usage` events, of an endpoint that counts tokens. */
  usage?: boolean;
}

/** In one reply, text and arguments together. */
const MAX_REPLY_LENGTH = 200_000;
const MAX_REASONING_LENGTH = 1_000_000;

/** What an endpoint takes. It does not say, except by refusing. */
interface Takes {
  images: boolean;
  reasoning: boolean;
  seed: boolean;
  stream_options: boolean;
}

function toWire(messages: readonly ChatMessage[], takes: Takes): JsonObject[] {
  const wire = messages.map((message): JsonObject => {
    const { content } = message;
    if (message.role === 'tool') return { role: 'tool', tool_call_id: message.callId, content };
    if (message.role !== 'assistant') return { role: message.role, content };
    const tool_calls = message.calls.map((call) => ({
      id: call.id,
      type: 'function',
      function: { name: call.name, arguments: call.arguments },
      extra_content: call.extra,
    }));
    return {
      role: 'assistant',
      content,
      reasoning_content: takes.reasoning ? message.reasoning : undefined,
      tool_calls: tool_calls.length > 0 ? tool_calls : undefined,
    };
  });
  const images = takes.images ? imagesOf(messages) : [];
  if (images.length === 0) return wire;
  // In this format only a user's message can hold a picture.
  const parts = images.map((url) => ({ type: 'image_url', image_url: { url } }));
  const text = 'These are the pictures from the tool results above.';
  return [...wire, { role: 'user', content: [{ type: 'text', text }, ...parts] }];
}

const imagesOf = (messages: readonly ChatMessage[]) =>
  messages.flatMap((message) => (message.role === 'tool' ? message.images : []));

/** Puts calls together from their pieces. Some servers leave out `index`, or always send 0. */
class CallPieces {
  readonly calls: ToolCall[] = [];
  readonly #open = new Map<number | undefined, ToolCall>();

  /** Gives the length that it has added. */
  add({ index, id, function: part, extra_content }: CallDelta): number {
    let call = this.#open.get(index);
    const isAnother = id && call?.id ? id !== call.id : index === undefined && part?.name;
    if (!call || isAnother) this.calls.push((call = { id: '', name: '', arguments: '' }));
    this.#open.set(index, call);
    call.id ||= id ?? '';
    call.name ||= part?.name ?? '';
    call.extra ??= extra_content;
    const piece = part?.arguments ?? '';
    const text = typeof piece === 'string' ? piece : JSON.stringify(piece);
    call.arguments += text;
    return text.length;
  }
}

async function* readReply(
  deltas: AsyncIterable<Delta>,
  counts: boolean,
): AsyncGenerator<ModelEvent> {
  const pieces = new CallPieces();
  let [length, thought] = [0, 0];
  for await (const delta of deltas) {
    const { content, refusal, reasoning_content: reasoning, tool_calls, usage } = delta;
    const { prompt_tokens: input, completion_tokens: output } = usage ?? {};
    if (counts && typeof input === 'number' && typeof output === 'number')
      yield { type: 'usage', input, output };
    // Even an empty one has to go back.
    if (typeof reasoning === 'string') yield { type: 'reasoning', text: reasoning };
    thought += reasoning?.length ?? 0;
    const text = content || refusal || '';
    if (text) yield { type: 'text', text };
    length += text.length;
    for (const piece of tool_calls ?? []) length += 1 + pieces.add(piece);
    if (length > MAX_REPLY_LENGTH || thought > MAX_REASONING_LENGTH)
      throw new ModelError('too-long');
  }
  // Half a call must never run, so calls wait for the end of the reply.
  for (const call of pieces.calls) yield { type: 'call', ...call };
}

/** What a refusal may be about, of the things that a request can do without. */
function refusedIn({ status, body }: Refusal, messages: readonly ChatMessage[], takes: Takes) {
  if (![400, 413, 415, 422, 500].includes(status)) return undefined;
  const member = (['stream_options', 'seed'] as const).find(
    (name) => takes[name] && body.includes(name),
  );
  if (member && status !== 500) return member;
  // The conversation may have begun with another model.
  const hasReasoning = messages.some((each) => 'reasoning' in each);
  if (takes.reasoning && hasReasoning && body.includes('reasoning_content')) return 'reasoning';
  return takes.images && imagesOf(messages).length > 0 ? 'images' : undefined;
}

/**
 * A model behind any OpenAI-compatible endpoint. The client's code loads with the first request.
 *
 * @example
 * const model = openAiModel({ baseUrl: 'http://localhost:11434/v1', name: 'qwen3' });
 */
export function openAiModel(options: OpenAiOptions): ChatModel {
  const { silenceMs = 180_000, parameters, seed, usage = false, ...settings } = options;
  let client: ChatClient | undefined;
  let known: Takes = {
    images: true,
    reasoning: true,
    seed: seed !== undefined,
    stream_options: usage,
  };

  async function* stream({ messages, tools, signal }: ModelRequest): AsyncGenerator<ModelEvent> {
    client ??= new (await import('#program/chat')).ChatClient(settings);
    const functions = tools.map(({ inputSchema: parameters, ...tool }) => ({
      type: 'function',
      function: { ...tool, parameters },
    }));
    const takes = { ...known };
    const body = () => ({
      seed: takes.seed ? seed : undefined,
      stream_options: takes.stream_options ? { include_usage: true } : undefined,
      ...parameters,
      messages: toWire(messages, takes),
      tools: functions.length > 0 ? functions : undefined,
      stream: true,
    });
    const adapt = (refusal: Refusal) => {
      const refused = refusedIn(refusal, messages, takes);
      if (refused) takes[refused] = false;
      return refused !== undefined;
    };
    yield* readReply(client.reply({ body, adapt, silenceMs, signal }), usage);
    known = takes;
  }

  return { stream };
}
