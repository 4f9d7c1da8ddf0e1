/*
 * The client of OpenAI-compatible endpoints, for the assistant and the “ask model” block alike.
 * Load it with `import()`, so that no widget carries it before a model is asked.
 */
import { readUpTo, type JsonObject } from '#base';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { DEFAULT_MODEL, type ModelSettings } from '../run/host.js';
import { endpointOf, type Endpoint } from './endpoint.js';
import { ModelError } from './errors.js';
import { reasonIn } from './reasons.js';

export { ModelError };

/** Part of a call to a tool. */
export interface CallDelta {
  index?: number;
  id?: string;
  function?: { name?: string; arguments?: unknown };
  extra_content?: JsonObject;
}

/** Part of a reply, or all of one that is not streamed. */
export interface Delta {
  content?: string | null;
  refusal?: string | null;
  reasoning_content?: string | null;
  tool_calls?: CallDelta[] | null;
  /** The tokens of the whole reply so far. */
  usage?: { prompt_tokens?: unknown; completion_tokens?: unknown };
}

interface Chunk {
  error?: unknown;
  usage?: Delta['usage'] | null;
  choices?: { delta?: Delta; message?: Delta; finish_reason?: string | null }[];
}

/** A request that was answered with an error status. */
export interface Refusal {
  status: number;
  body: string;
}

export interface ChatRequest {
  /** Gives `messages` and what goes with them, for each attempt. */
  body(): JsonObject;
  /** Says whether `body` has now been changed so that it is worth another attempt. */
  adapt?(refusal: Refusal): boolean;
  /** How often to try again while the service is busy or out of reach. */
  retries?: number;
  /** How long the endpoint may say nothing. */
  silenceMs: number;
  signal: AbortSignal;
}

/** Of one event, or of a reply that is not streamed. */
const MAX_BYTES = 8_000_000;
const MAX_WAIT_MS = 20_000;
/** Marks an error of the classroom's, which is already in a learner's words. */
const FOR_USER = '"type":"for_user"';

/** The ways in which a reply ends with text missing. */
const ENDINGS = [
  [/length|max_tokens/i, 'too-long'],
  [/filter|safety|recitation|sensitive|refusal/i, 'filtered'],
  [/error|abort|insufficient/i, 'dropped'],
] as const;

const textOf = async ({ body }: Response) =>
  new TextDecoder().decode(await readUpTo(body, MAX_BYTES));

/** Whether a refusal with this status may pass by itself. */
export const isBusy = (status: number) => [408, 409, 429].includes(status) || status >= 500;

function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, ms);
    signal.addEventListener('abort', end);
  });
}

/** The JSON texts of a reply. A server may send a whole one where a stream was asked for. */
async function* eventsOf(response: Response, isStream: boolean): AsyncGenerator<string> {
  if (!isStream || !response.body) return yield await textOf(response);
  const reader = response.body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream({ maxBufferSize: MAX_BYTES }))
    .getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    if (next.value.data.startsWith('[DONE]')) return;
    if (next.value.data) yield next.value.data;
  }
}

/** One model at one endpoint. */
export class ChatClient {
  readonly #endpoint: Endpoint;
  readonly #name: string;
  /** Some models take tools only if they are told not to reason, and say so by refusing. */
  #effort?: 'none';

  /** @throws ModelError if the settings lead nowhere. */
  constructor(private readonly settings: ModelSettings) {
    this.#endpoint = endpointOf(settings);
    this.#name = settings.name || DEFAULT_MODEL;
  }

  get url(): URL {
    return new URL(this.#endpoint.url);
  }

  /**
   * Gives a reply as it comes. It is whole only once this has ended without an error.
   *
   * @throws ModelError, or the reason of the request's signal.
   */
  async *reply(request: ChatRequest): AsyncGenerator<Delta> {
    const { host } = this.url;
    const ended = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const heard = () => {
      clearTimeout(timer);
      timer = setTimeout(() => ended.abort(), request.silenceMs);
    };
    let response: Response | undefined;
    let ending: (typeof ENDINGS)[number][1] | undefined;
    try {
      response = await this.#send(request, AbortSignal.any([request.signal, ended.signal]), heard);
      const type = response.headers.get('content-type') ?? '';
      const isStream = request.body().stream ? !/json|html/.test(type) : /event-stream/.test(type);
      let isWhole = !isStream;
      for await (const text of eventsOf(response, isStream)) {
        heard();
        const { delta, finish, usage } = this.#read(text, isStream);
        if (delta) yield delta;
        if (usage) yield { usage };
        // A reply that is cut short is paid for too, and its usage comes after its end.
        ending ??= ENDINGS.find(([pattern]) => pattern.test(finish))?.[1];
        isWhole ||= finish !== '';
      }
      if (ending || !isWhole) throw new ModelError(ending ?? 'dropped', { host });
    } catch (thrown) {
      request.signal.throwIfAborted();
      if (thrown instanceof ModelError) throw thrown;
      throw new ModelError(ending ?? (response ? 'dropped' : 'unreachable'), { host });
    } finally {
      clearTimeout(timer);
      ended.abort();
    }
  }

  async #send(request: ChatRequest, signal: AbortSignal, heard: () => void): Promise<Response> {
    const { url, init } = this.#endpoint;
    let effort = this.#effort;
    for (let retried = 0; ;) {
      const mayRetry = retried < (request.retries ?? 0);
      const members = { model: this.#name, ...request.body() } as JsonObject;
      members.reasoning_effort ??= effort;
      const body = JSON.stringify(members);
      heard();
      const response = await fetch(url.href, { ...init, body, signal }).catch((thrown: unknown) => {
        if (!mayRetry || signal.aborted) throw thrown;
      });
      if (response?.ok) {
        this.#effort = effort;
        return response;
      }
      const asked = Number(response?.headers.get('retry-after') ?? NaN) * 1000;
      const retryAfterMs = asked >= 0 ? asked : undefined;
      if (response) {
        const refusal = { status: response.status, body: await textOf(response).catch(() => '') };
        const { status } = refusal;
        if (
          !members.reasoning_effort &&
          status === 400 &&
          refusal.body.includes('reasoning_effort')
        ) {
          effort = 'none';
          continue;
        }
        if (request.adapt?.(refusal)) continue;
        if (!mayRetry || !isBusy(status))
          throw Object.assign(this.#errorOf(refusal), { status, retryAfterMs });
      }
      await pause(Math.min(retryAfterMs ?? 500 * 2 ** retried, MAX_WAIT_MS), signal);
      retried++;
    }
  }

  #errorOf({ status, body }: Refusal): ModelError {
    const { host } = this.url;
    const reason = reasonIn(body, this.settings.apiKey);
    if (body.includes(FOR_USER)) return new ModelError('explained', { reason });
    if (status === 401 || status === 403) return new ModelError('wrong-key', { host }, reason);
    if (status === 429) return new ModelError('rate-limit', { host }, reason);
    if (status === 404) return new ModelError('unknown-model', { host, name: this.#name }, reason);
    return new ModelError('refused', { host, reason: `${status} ${reason}`.trim() });
  }

  #read(text: string, isStream: boolean) {
    const { host } = this.url;
    let chunk: Chunk | null | undefined;
    try {
      [chunk] = [JSON.parse(text) as Chunk | Chunk[] | null].flat();
    } catch {
      throw new ModelError('not-chat', { host });
    }
    if (chunk?.error) {
      const code = text.includes(FOR_USER) ? 'explained' : 'refused';
      throw new ModelError(code, { host, reason: reasonIn(text, this.settings.apiKey) });
    }
    const choice = chunk?.choices?.[0];
    const [delta, finish] = [choice?.delta ?? choice?.message, choice?.finish_reason ?? ''];
    // Mistral gives a list of parts, with the model's thoughts among them.
    if (delta && Array.isArray(delta.content)) {
      const parts: ({ type?: unknown; text?: unknown } | null)[] = delta.content;
      const texts = parts.filter((part) => part?.type !== 'thinking').map((part) => part?.text);
      if (texts.every((text) => typeof text === 'string')) delta.content = texts.join('');
    }
    if (typeof (delta?.content ?? '') !== 'string' || !(isStream || delta || finish)) {
      throw new ModelError('not-chat', { host });
    }
    return { delta, finish, usage: chunk?.usage };
  }
}
