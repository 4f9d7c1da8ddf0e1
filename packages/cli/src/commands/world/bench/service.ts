/* The model's service as a benchmark needs it: whole replies, and failures told by whose they are. */
import { setTimeout as pause } from 'node:timers/promises';
import { toMessage, type Message } from '#base';
import { isBusy } from '#program/chat';
import {
  ModelError,
  openAiModel,
  type ChatModel,
  type ModelEvent,
  type ModelRequest,
  type OpenAiOptions,
} from 'blockwright/assistant';
import { say } from './messages.js';
import type { AttemptRecord, Reply } from './model.js';

/** A model may think for minutes before its first word. */
const SILENCE_MS = 600_000;
const MAX_WAIT_MS = 120_000;
/** Anything shorter is a placeholder for a local server, and may well be a word. */
const SHORTEST_KEY = 8;

/** How services say that a conversation has outgrown the model, or that they reject its words. */
const MODELS_OWN =
  /context.{0,12}(length|window|size)|(prompt|input) is too long|too many tokens|maximum (number of|prompt)|token count|content.{0,12}(filter|policy)|failed to call a function|tool.?call validation|pars\w+ tool.?call/i;

/**
 * Whose failure an error is. The `model`'s counts against it. An `outage` may pass, and a `refusal`
 * of this request will not. With a fault in the `setup`, no request can work.
 */
export function blameFor({ code, status, message }: ModelError) {
  if (code === 'too-long' || code === 'filtered' || code === 'empty') return 'model';
  if (code === 'refused' && MODELS_OWN.test(message)) return 'model';
  if (code === 'refused') return status === undefined || isBusy(status) ? 'outage' : 'refusal';
  return ['rate-limit', 'unreachable', 'dropped'].includes(code) ? 'outage' : 'setup';
}

export const reasonFor = (error: ModelError) =>
  error.code === 'unreachable'
    ? say('unreachable', { host: error.values.host! })
    : toMessage(error);

function* eventsOf({ text, reasoning, calls }: Reply): Generator<ModelEvent> {
  if (reasoning !== undefined) yield { type: 'reasoning', text: reasoning };
  if (text) yield { type: 'text', text };
  for (const call of calls) yield { type: 'call', ...call };
}

export interface ServiceOptions extends OpenAiOptions {
  /** How often one request is sent again. */
  retries: number;
  onRetry(reason: Message, waitMs: number): void;
  /** Called once a reply is in the record. */
  onReply(): void;
}

/**
 * A model that keeps each of its replies in `record`. Those that are there already are given again
 * first, which brings a resumed attempt back to where it was, at no cost.
 */
export function recordedModel(record: AttemptRecord, options: ServiceOptions): ChatModel {
  const { retries, onRetry, onReply, ...settings } = options;
  const { transcript, attempt } = record;
  const model = openAiModel({ ...settings, usage: true, silenceMs: SILENCE_MS });
  const key = settings.apiKey?.trim() ?? '';
  const withoutKey = (reply: Reply): Reply =>
    JSON.parse(JSON.stringify(reply), (_, value: unknown) =>
      typeof value === 'string' && key.length >= SHORTEST_KEY
        ? value.replaceAll(key, '••••')
        : value,
    );

  async function ask(request: ModelRequest): Promise<void> {
    const reply: Reply = { text: '', calls: [], ms: 0 };
    const started = performance.now();
    const keep = () =>
      transcript.replies.push(
        withoutKey({ ...reply, ms: Math.round(performance.now() - started) }),
      );
    try {
      for await (const event of model.stream(request)) {
        if (event.type === 'text') reply.text += event.text;
        else if (event.type === 'reasoning') reply.reasoning = (reply.reasoning ?? '') + event.text;
        else if (event.type === 'usage')
          reply.tokens = { input: event.input, output: event.output };
        else {
          const { id, name, arguments: json, extra } = event;
          reply.calls.push({
            id: id && String(id),
            name,
            arguments: json,
            extra: extra ?? undefined,
          });
        }
      }
    } catch (thrown) {
      if (thrown instanceof ModelError && ['too-long', 'filtered'].includes(thrown.code)) keep();
      throw thrown;
    }
    keep();
  }

  async function insist(request: ModelRequest): Promise<void> {
    for (let retried = 0; ; retried++) {
      try {
        return await ask(request);
      } catch (thrown) {
        const mayPass = thrown instanceof ModelError && blameFor(thrown) === 'outage';
        if (!mayPass || retried >= retries) throw thrown;
        // Rate limits are mostly by the minute, which five waits must span.
        const growth = thrown.code === 'rate-limit' ? 3 : 2;
        const waitMs = Math.min(thrown.retryAfterMs ?? 500 * growth ** retried, MAX_WAIT_MS);
        onRetry(thrown.code === 'rate-limit' ? say('limited') : reasonFor(thrown), waitMs);
        await pause(waitMs, undefined, { signal: request.signal });
        attempt.retries++;
      }
    }
  }

  let given = 0;
  return {
    async *stream(request) {
      transcript.system = request.messages[0]!.content;
      if (given === transcript.replies.length) {
        await insist(request);
        onReply();
      }
      yield* eventsOf(transcript.replies[given++]!);
    },
  };
}
