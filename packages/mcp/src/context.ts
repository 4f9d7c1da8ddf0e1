import './jitless.js';
import { messageOf, type JsonObject } from '#base';
import {
  isSpecType,
  MissingRequiredClientCapabilityError,
  type InputRequest,
} from '@modelcontextprotocol/server';
import type { $ZodType } from 'zod/v4/core';
import type { CallContext, QuestionOptions } from './definition.js';
import { inputSchemaOf, isZodSchema } from './json-schema.js';
import { say } from './messages.js';
import { parseInput } from './parse.js';
import type { RunningCall } from './running-call.js';
import { TRACE_META_KEY, TRACE_METHOD } from './trace-event.js';

const MAX_TRIES = 3;
const FORM_FORMATS: unknown[] = ['email', 'uri', 'date', 'date-time'];

const NEEDS = {
  elicitation: 'ask the user a question',
  sampling: 'ask a language model',
  roots: 'ask for a list of folders',
};

/** A field as MCP's forms spell it. They have few formats, no null, and choices as `oneOf`. */
function formField({ anyOf, format, ...field }: JsonObject): JsonObject {
  const branches = ((anyOf ?? []) as JsonObject[]).filter(({ type }) => type !== 'null');
  if (branches.length === 1) return formField({ ...branches[0], ...field });
  if (branches.length === 0) return FORM_FORMATS.includes(format) ? { ...field, format } : field;
  const oneOf = branches.map((each) => ({ const: each.const, title: each.title ?? each.const }));
  return oneOf.every((each) => typeof each.const === 'string')
    ? { ...field, type: 'string', oneOf }
    : field;
}

function formSchemaOf(form: $ZodType): JsonObject {
  const { properties, required } = inputSchemaOf(form);
  const fields = Object.entries(properties).map(([name, field]) => [name, formField(field)]);
  return { type: 'object', properties: Object.fromEntries(fields), required };
}

/** What a handler sees of its call. */
export function contextOf(call: RunningCall): CallContext {
  const { caller, capabilities, meta, session, requestId } = call.peer;

  async function question<Answer>(
    capability: keyof typeof NEEDS,
    request: InputRequest,
    fits: (answer: unknown) => answer is Answer,
    { key, signal = call.signal }: QuestionOptions = {},
  ): Promise<Answer> {
    const { peer } = call;
    if (call.unattended.aborted && !call.signal.aborted) {
      throw new CannotAsk(say('clientGone').message);
    }
    const need = `This needs to ${NEEDS[capability]}`;
    if (!peer.request && !peer.round) {
      throw new CannotAsk(
        `${need}. For a 2025 client over HTTP, the server must have sessions on.`,
      );
    }
    if (!peer.capabilities[capability]) {
      const message = `${need}, and the client does not offer ${capability}.`;
      if (!peer.round) throw new CannotAsk(message);
      const requiredCapabilities = { [capability]: {} };
      throw new MissingRequiredClientCapabilityError({ requiredCapabilities }, message);
    }
    const answer = await call.question(request, signal, key);
    if (fits(answer)) return answer;
    throw new Error(`The client's answer to ${request.method} is malformed.`);
  }

  async function ask(message: string, form: $ZodType | JsonObject, options?: QuestionOptions) {
    const schema = isZodSchema(form) ? form : undefined;
    const params = { mode: 'form', message, requestedSchema: schema ? formSchemaOf(schema) : form };
    if (!isSpecType.ElicitRequestFormParams(params)) {
      throw new CannotAsk('A form may hold only text, numbers, booleans, dates and choices.');
    }
    // A form cannot show every rule of a schema, so a person's slip gets another try.
    for (let turn = 1, asked = message; ; turn++) {
      const request = { method: 'elicitation/create', params: { ...params, message: asked } };
      const { action, content = {} } = await question(
        'elicitation',
        request as InputRequest,
        isSpecType.ElicitResult,
        options,
      );
      if (action !== 'accept') return { action };
      try {
        return { action, content: await parseInput(schema, content, { what: 'answer' }) };
      } catch (thrown) {
        if (turn === MAX_TRIES) throw thrown;
        asked = `${message}\n\n${messageOf(thrown)}`;
      }
    }
  }

  return {
    ...caller,
    signal: call.signal,
    capabilities,
    meta,
    session,
    requestId,
    announce: (change) =>
      call.tell((peer) =>
        'list' in change
          ? peer.notify(`notifications/${change.list}/list_changed`, {})
          : peer.notify('notifications/resources/updated', change),
      ),
    log: (message, level = 'info') => call.tell((peer) => peer.log(level, message)),
    progress(progress, total, message) {
      if (!(progress > (call.reported?.progress ?? -Infinity))) return;
      call.reported = { progress, total, message };
      call.tell((peer) => {
        const { progressToken } = peer.meta;
        if (progressToken === undefined) return;
        peer.notify('notifications/progress', { progressToken, progress, total, message });
      });
    },
    ask: ask as CallContext['ask'],
    sample: (params, options) =>
      question(
        'sampling',
        { method: 'sampling/createMessage', params },
        isSpecType.CreateMessageResult,
        options,
      ),
    async roots(options) {
      const request = { method: 'roots/list', params: {} } as const;
      return (await question('roots', request, isSpecType.ListRootsResult, options)).roots;
    },
    becomeTask: async (runId) => call.becomeTask?.(runId),
    outliveClient: () => void (call.outlivesClient = true),
    trace:
      typeof meta[TRACE_META_KEY] === 'string'
        ? (event) =>
            call.tell((peer) => peer.notify(TRACE_METHOD, { token: meta[TRACE_META_KEY], event }))
        : undefined,
  };
}

/** A question that asking again would not help. */
class CannotAsk extends Error {}

export const isUnaskable = (thrown: unknown): boolean =>
  thrown instanceof CannotAsk || thrown instanceof MissingRequiredClientCapabilityError;
