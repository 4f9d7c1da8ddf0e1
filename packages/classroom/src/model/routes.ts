/* The school's model, as an OpenAI-compatible endpoint for each lesson. Nothing said is stored. */
import { defineMessages, messageOf, toMessage } from '#base';
import { ChatClient, ModelError, type Delta } from '#program/chat';
import { lessonIn } from 'blockwright/lesson';
import type { ModelSettings } from 'blockwright/program';
import { Hono } from 'hono';
import { streamSSE } from 'hono/streaming';
import * as z from 'zod/mini';
import type { Context } from '../context.js';
import { errorFor, Refusal } from '../errors.js';
import { jsonIn, LIMITS } from '../limits.js';
import { requireActivity, requireLesson, type Visiting } from '../visits.js';
import { governed, usesOf } from './rules.js';

const say = defineMessages('classroom.model', {
  none: 'This lesson has no model for that.',
  spent: 'You have used the assistant as much as you can today. It will be back tomorrow.',
  broken: 'The school’s model is not answering. Tell your teacher if this goes on.',
  logged: 'The model failed. {reason}',
});

/** Of one reply: its text, reasoning and calls. */
const MAX_REPLY_LENGTH = 60_000;
const SILENCE_MS = 150_000;

const conversationShape = z.object({
  messages: z.array(
    z.looseObject({
      role: z.enum(['system', 'user', 'assistant', 'tool']),
      content: z.optional(z.unknown()),
    }),
  ),
  tools: z.optional(
    z.array(
      z.object({ type: z.literal('function'), function: z.looseObject({ name: z.string() }) }),
    ),
  ),
});

export interface ModelOptions extends ModelSettings {
  /** The most requests that one person may make in a day. */
  requests: number;
}

const lengthOf = ({ content, reasoning_content, tool_calls }: Delta) =>
  [content, reasoning_content, ...(tool_calls ?? []).map((it) => it.function?.arguments)].join('')
    .length;

export function modelRoutes(context: Context, { requests, ...settings }: ModelOptions) {
  const { sql } = context.database;
  const client = new ChatClient(settings);

  async function spend(member: string): Promise<void> {
    const [counted] = await sql`
      update members set model_day = current_date,
        model_requests = case when model_day = current_date then model_requests + 1 else 1 end
      where id = ${member}
        and (model_day is distinct from current_date or model_requests < ${requests})
      returning id`;
    if (!counted) throw new Refusal(400, say('spent'));
  }

  /** A fault of the request goes back, since the page may mend it. One of the key or the service does not. */
  function explain(thrown: unknown, status?: number): Refusal {
    if (!(thrown instanceof ModelError)) throw thrown;
    if (thrown.code === 'filtered' || thrown.code === 'too-long')
      return new Refusal(400, toMessage(thrown));
    context.log(say('logged', { reason: messageOf(thrown) }).message);
    const isRequests = [400, 413, 415, 422].includes(status!);
    return isRequests ? new Refusal(400, toMessage(thrown)) : new Refusal(502, say('broken'));
  }

  return new Hono<Visiting>().post('/model/:lesson/:use/chat/completions', async (call) => {
    const { member, activity, locale } = call.var.visit;
    const { reader } = call.var;
    const lesson = requireLesson(
      await requireActivity(context, activity),
      call.req.param('lesson'),
    );
    const use = usesOf(lesson).find((each) => each === call.req.param('use'));
    if (!use) throw new Refusal(403, say('none'));
    const asked = await jsonIn(call.req.raw, conversationShape, LIMITS.modelBytes);
    const shown = lessonIn(lesson, reader.locale);
    const { messages, tools } = governed(
      shown,
      use,
      asked,
      locale ?? shown.language ?? reader.locale,
    );
    await spend(member);

    const ended = new AbortController();
    let status: number | undefined;
    const reply = client.reply({
      body: () => ({ messages, tools, stream: true }),
      adapt: (refusal) => ((status = refusal.status), false),
      silenceMs: SILENCE_MS,
      signal: ended.signal,
    });
    let next = await reply.next().catch(async (thrown) => {
      // What the service turned away has cost the school nothing.
      if (status !== undefined || Object(thrown).code === 'unreachable')
        await sql`update members set model_requests = model_requests - 1 where id = ${member}`;
      throw explain(thrown, status);
    });
    call.header('x-accel-buffering', 'no');
    return streamSSE(call, async (stream) => {
      stream.onAbort(() => ended.abort());
      const send = (json: object) => stream.writeSSE({ data: JSON.stringify(json) });
      try {
        let length = 0;
        for (
          ;
          !next.done && (length += lengthOf(next.value)) <= MAX_REPLY_LENGTH;
          next = await reply.next()
        )
          await send({ choices: [{ delta: next.value }] });
        await send({ choices: [{ delta: {}, finish_reason: next.done ? 'stop' : 'length' }] });
      } catch (thrown) {
        if (!ended.signal.aborted)
          await send({ error: errorFor(explain(thrown), reader.language) });
      } finally {
        await reply.return(undefined);
      }
    });
  });
}
