import './jitless.js';
import {
  isJsonObject,
  isMessage,
  messageOf,
  messagesIn,
  toMessage,
  type JsonObject,
  type Message,
} from '#base';
import {
  LOG_LEVEL_META_KEY,
  ProtocolError,
  UriTemplate,
  type Client,
  type ContentBlock,
  type Progress,
} from '@modelcontextprotocol/client';
import { followTrace } from './follow-trace.js';
import { rethrow } from './sdk-errors.js';
import type { TraceEvent } from './trace-event.js';

/** The longest that a timer can wait. A call ends by its signal, not by the SDK's 60 seconds. */
const NO_TIMEOUT = 2 ** 31 - 1;

/** The SDK reports each round of questions as if it were the server's progress. */
const SDK_PROGRESS = /^Fulfilling input required by /;

/** A use of a tool, a resource or a prompt. */
export interface Call {
  kind: 'tool' | 'resource' | 'prompt';
  /** A tool's or prompt's name, or a resource's URI or URI template. */
  target: string;
  arguments: JsonObject;
}

/** What came back, in one shape for all three kinds. */
export interface Answer {
  isError: boolean;
  content: ContentBlock[];
  structured?: unknown;
  /** The error as a message that can be translated, if the server sent one. */
  error?: Message;
  /** Other messages whose English is somewhere in the answer, if the server sent any. */
  texts?: Message[];
}

export interface PerformOptions {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
  /** Receives the steps of a workflow as they start and end. Other servers send none. */
  onTrace?(event: TraceEvent): void;
  /** Added to the request's `_meta`. */
  meta?: JsonObject;
}

/** From a result's `_meta`, or from the data of a resource's or prompt's error. */
function saidIn(holder: unknown): Pick<Answer, 'error' | 'texts'> {
  const [error, texts] = [
    isJsonObject(holder) && holder['blockwright/message'],
    messagesIn(holder),
  ];
  return { ...(isMessage(error) && { error: toMessage(error) }), ...(texts[0] && { texts }) };
}

/** Makes a call. A refusal by the server comes back as an answer with `isError`. */
export async function perform(
  client: Client,
  call: Call,
  { signal, onProgress, onTrace, meta }: PerformOptions = {},
): Promise<Answer> {
  const onprogress =
    onProgress &&
    ((report: Progress) => SDK_PROGRESS.test(report.message ?? '') || onProgress(report));
  const options = { signal, timeout: NO_TIMEOUT, onprogress };
  const trace = onTrace && followTrace(client, onTrace);
  const logging = client.getProtocolEra() === 'modern' && { [LOG_LEVEL_META_KEY]: 'debug' };
  const _meta = meta || logging || trace ? { ...meta, ...logging, ...trace?.meta } : undefined;
  const texts = Object.fromEntries(
    Object.entries(call.arguments).map(([name, value]) => [
      name,
      typeof value === 'string' ? value : JSON.stringify(value),
    ]),
  );
  try {
    if (call.kind === 'tool') {
      const result = await client.callTool(
        { name: call.target, arguments: call.arguments, _meta },
        options,
      );
      return {
        isError: result.isError === true,
        content: result.content,
        structured: result.structuredContent,
        ...saidIn(result._meta),
      };
    }
    if (call.kind === 'prompt') {
      const { messages } = await client.getPrompt(
        { name: call.target, arguments: texts, _meta },
        options,
      );
      return { isError: false, content: messages.map(({ content }) => content) };
    }
    const uri = UriTemplate.isTemplate(call.target)
      ? new UriTemplate(call.target).expand(texts)
      : call.target;
    const read = await client.readResource({ uri, _meta }, { ...options, cacheMode: 'bypass' });
    return {
      isError: false,
      content: read.contents.map((resource) => ({ type: 'resource', resource })),
      ...saidIn(read._meta),
    };
  } catch (thrown) {
    if (!(thrown instanceof ProtocolError)) rethrow(thrown);
    const content = [{ type: 'text' as const, text: messageOf(thrown) }];
    return { isError: true, content, ...saidIn(thrown.data) };
  } finally {
    trace?.stop();
  }
}

/** All the text in an answer, a line for each part. */
export function textOf({ content }: Answer): string {
  const parts = content.map((part) => (part.type === 'resource' ? part.resource : part));
  return parts.flatMap((part) => ('text' in part ? [part.text] : [])).join('\n');
}
