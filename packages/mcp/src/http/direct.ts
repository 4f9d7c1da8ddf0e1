/*
 * Serves a well-formed stateless call without the SDK, whose server and transport for each request
 * cost several times what the rest does. Anything unusual is left to the SDK, with its errors.
 */
import '../jitless.js';
import { isJsonObject, type JsonObject } from '#base';
import {
  classifyInboundRequest,
  CLIENT_CAPABILITIES_META_KEY,
  LOG_LEVEL_META_KEY,
  MissingRequiredClientCapabilityError,
  PROTOCOL_VERSION_META_KEY,
  SERVER_INFO_META_KEY,
  SUPPORTED_PROTOCOL_VERSIONS,
  type ClientCapabilities,
} from '@modelcontextprotocol/server';
import type { CallMethod, CallParams } from '../dispatch.js';
import { Refusal, type Caller } from '../middleware.js';
import type { Peer } from '../running-call.js';
import type { BlockwrightServer } from '../server.js';
import { onAbort } from '../signals.js';
import {
  acceptsEvents,
  errorMessage,
  errorResponse,
  EventStream,
  jsonResponse,
  KEEP_ALIVE_MS,
} from './responses.js';
import { capabilitiesIn } from './token.js';

const MODERN = '2026-07-28';
const LEVELS = 'debug info notice warning error critical alert emergency'.split(' ');

export interface PlainCall {
  id: string | number;
  method: CallMethod;
  params: CallParams;
  meta: JsonObject;
  modern: boolean;
}

function namesItsTarget(method: unknown, { name, uri, arguments: args = {} }: JsonObject): boolean {
  if (method === 'resources/read') return typeof uri === 'string';
  if (typeof name !== 'string' || !isJsonObject(args)) return false;
  if (method === 'prompts/get')
    return Object.values(args).every((each) => typeof each === 'string');
  return method === 'tools/call';
}

export function plainCall({ headers }: Request, body: unknown): PlainCall | undefined {
  if (!isJsonObject(body) || body.jsonrpc !== '2.0') return undefined;
  const { id, method, params } = body;
  if (typeof id !== 'string' && !Number.isSafeInteger(id)) return undefined;
  if (!isJsonObject(params) || !namesItsTarget(method, params)) return undefined;
  const { _meta: meta = {} } = params;
  if (!isJsonObject(meta)) return undefined;

  const version = headers.get('mcp-protocol-version');
  const modern = PROTOCOL_VERSION_META_KEY in meta;
  const isPlain = modern
    ? version === MODERN &&
      method === 'tools/call' &&
      headers.get('mcp-method') === method &&
      headers.get('mcp-name') === params.name &&
      !('inputResponses' in params || 'requestState' in params) &&
      classifyInboundRequest({ httpMethod: 'POST', protocolVersionHeader: version, body }).kind ===
        'modern'
    : version === null || SUPPORTED_PROTOCOL_VERSIONS.includes(version);
  return isPlain ? ({ id, method, params, meta, modern } as PlainCall) : undefined;
}

/**
 * Answers with JSON, or with events once there is something to say before the result. `cancel` ends
 * the call, and `onEnd` is called when it is over.
 */
export function answerDirectly(
  server: BlockwrightServer,
  request: Request,
  caller: Caller,
  { id, method, params, meta, modern }: PlainCall,
  cancel = new AbortController(),
  onEnd?: () => void,
): Promise<Response> {
  const registry = server.registry.on('streamable-http');
  const gone = new AbortController();
  const stopListening = onAbort(request.signal, () => gone.abort());
  let respond: (response: Response) => void;
  const response = new Promise<Response>((resolve) => (respond = resolve));
  let stream: EventStream | undefined;
  let ended = false;

  function events(): EventStream | undefined {
    if (stream || ended || !acceptsEvents(request)) return stream;
    stream = new EventStream(() => ended || gone.abort());
    respond(stream.response);
    return stream;
  }
  // A proxy gives up on a response that stays silent.
  const timer = setTimeout(() => events()?.write(':'), KEEP_ALIVE_MS);

  function end(message: unknown, alone = () => jsonResponse(message)): void {
    // A cancelled request gets no answer, only the end of its stream.
    if (cancel.signal.aborted || gone.signal.aborted) events();
    else stream?.send(message);
    ended = true;
    clearTimeout(timer);
    stopListening();
    onEnd?.();
    if (stream) stream.close();
    else respond(alone());
  }

  const threshold = modern ? LEVELS.indexOf(meta[LOG_LEVEL_META_KEY] as string) : 0;
  const peer: Peer = {
    caller,
    requestId: id,
    signal: cancel.signal,
    gone: gone.signal,
    meta,
    capabilities: modern
      ? (meta[CLIENT_CAPABILITIES_META_KEY] as ClientCapabilities)
      : capabilitiesIn(request),
    notify: (method, params) => events()?.send({ jsonrpc: '2.0', method, params }),
    log(level, data) {
      if (threshold < 0 || LEVELS.indexOf(level) < threshold) return;
      peer.notify('notifications/message', { level, data });
    },
    round: modern ? {} : undefined,
  };

  server.dispatcher.call(registry, method, params, peer).then(
    (result) => {
      if (!modern) return end({ jsonrpc: '2.0', id, result });
      const { name, version = '1.0.0' } = registry.definition;
      const _meta = { [SERVER_INFO_META_KEY]: { name, version }, ...result._meta };
      end({ jsonrpc: '2.0', id, result: { resultType: 'complete', ...result, _meta } });
    },
    (thrown: unknown) => {
      const message = errorMessage(thrown, id);
      const status = thrown instanceof MissingRequiredClientCapabilityError ? 400 : 200;
      end(message, () =>
        thrown instanceof Refusal ? errorResponse(thrown, id) : jsonResponse(message, status),
      );
    },
  );
  return response;
}
