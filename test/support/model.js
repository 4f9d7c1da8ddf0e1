// A stand-in for a model: a loopback server that streams scripted replies in OpenAI's format.
import { loopback } from './loopback.js';

/** Lets a page on any origin call a loopback server. Returns whether the request is dealt with. */
export function allowPages(request, response) {
  response.setHeader('access-control-allow-origin', '*');
  response.setHeader('access-control-allow-headers', 'authorization, content-type');
  if (request.method === 'OPTIONS') response.writeHead(204).end();
  return request.method === 'OPTIONS';
}

/** What the real endpoint refuses with a 400, or undefined if the request is sound. */
function faultOf({ messages, tools, stream }) {
  if (stream !== true) return 'This stand-in only streams.';
  if (tools?.length === 0) return '`tools` may not be empty.';
  const calls = messages.flatMap((message) => message.tool_calls ?? []);
  for (const { function: used } of [...(tools ?? []), ...calls]) {
    if (!/^[\w-]{1,64}$/.test(used.name)) return `Invalid function name: ${used.name}`;
    try {
      JSON.parse(used.arguments ?? '{}');
    } catch {
      return 'Invalid tool call arguments.';
    }
  }
  if (new Set(calls.map(({ id }) => id)).size < calls.length) return 'Duplicate tool call id.';
  let open = [];
  for (const message of [...messages, { role: 'user', content: '' }]) {
    if (message.content === undefined) return 'A message has no content.';
    if (message.role === 'tool') {
      if (open.shift() !== message.tool_call_id) return 'A tool message answers no call.';
    } else if (open.length > 0) return 'A tool call has no answer.';
    else open = (message.tool_calls ?? []).map(({ id }) => id);
  }
}

const pieces = (text) => text.match(/[^]{1,7}/gu) ?? [];

function deltasOf({ text = '', calls = [] }, number) {
  const callDeltas = calls.flatMap(([name, args = {}], index) => [
    { index, id: `call_${number}_${index}`, type: 'function', function: { name, arguments: '' } },
    ...pieces(typeof args === 'string' ? args : JSON.stringify(args)).map((piece) => ({
      index,
      function: { arguments: piece },
    })),
  ]);
  return [
    { role: 'assistant', content: '' },
    ...pieces(text).map((content) => ({ content })),
    ...callDeltas.map((delta) => ({ tool_calls: [delta] })),
  ];
}

/**
 * Starts the stand-in until the test `t` ends. Each request takes the next of `replies`, which is
 * a text, an object, or a function from the request's body to one of those. The object may have:
 *
 * - `text`, and `calls` as `[name, arguments]`; or `deltas`, sent as they are
 * - `finish`, the reason; `end`, one of `drop`, `close` and `hang`; `until`, a promise to wait for
 * - `status` and `error`, for a refusal
 */
export async function scriptedModel(t, replies = [], { key } = {}) {
  const bodies = [];
  const server = await loopback(t, async (request, response) => {
    if (allowPages(request, response)) return;
    const refuse = (status, message) => ((response.statusCode = status), { error: { message } });
    if (request.url !== '/v1/chat/completions') return refuse(404, 'Not found.');
    const given = request.headers.authorization;
    if (key && given !== `Bearer ${key}`) return refuse(401, `Incorrect API key: ${given}`);
    const body = JSON.parse(request.body);
    bodies.push(body);
    if (faultOf(body)) return refuse(400, faultOf(body));
    let reply = replies.shift() ?? { status: 500, error: 'The script has ended.' };
    if (typeof reply === 'function') reply = await reply(body);
    if (typeof reply === 'string') reply = { text: reply };
    if (reply.status) return refuse(reply.status, reply.error ?? 'Refused.');

    response.writeHead(200, { 'content-type': 'text/event-stream' });
    const chunk = { id: 'chatcmpl-1', object: 'chat.completion.chunk', model: body.model };
    const write = (json) =>
      new Promise((sent) => response.write(`data: ${JSON.stringify(json)}\n\n`, sent));
    const send = (delta, finish_reason = null) =>
      write({ ...chunk, choices: [{ index: 0, delta, finish_reason }] });
    for (const delta of reply.deltas ?? deltasOf(reply, bodies.length)) await send(delta);
    await reply.until;
    if (reply.error) await write({ error: { message: reply.error } });
    if (reply.end === 'drop') response.destroy();
    if (reply.end === 'close') response.end();
    if (reply.end) return;
    await send({}, reply.finish ?? (reply.calls ? 'tool_calls' : 'stop'));
    await write({ ...chunk, choices: [], usage: { total_tokens: 1 } });
    response.end('data: [DONE]\n\n');
  });
  return { baseUrl: `${server.url}/v1`, replies, bodies, requests: server.requests };
}

/** The texts of the tool results that a request ends with. */
export function latestResults({ messages }) {
  const asked = messages.findLastIndex(({ role }) => role === 'assistant');
  return messages.slice(asked).flatMap(({ role, content }) => (role === 'tool' ? content : []));
}
