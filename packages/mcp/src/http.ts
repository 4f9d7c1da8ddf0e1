import './jitless.js';
import { readUpTo } from '#base';
import { createMcpHandler, isLegacyRequest } from '@modelcontextprotocol/server';
import { corsHeaders, refuseAccess, type AccessOptions } from './access.js';
import { LegacyHttp } from './http-legacy.js';
import { createProtocolServer } from './protocol.js';
import type { BlockwrightServer } from './server.js';

const MAX_BODY_BYTES = 4 * 2 ** 20;

export interface HttpHandler {
  fetch(request: Request): Promise<Response>;
  /** Ends open streams and running calls. */
  close(): Promise<void>;
}

function refusal(status: number, message: string, code = -32000): Response {
  return Response.json({ jsonrpc: '2.0', id: null, error: { code, message } }, { status });
}

/**
 * Serves Streamable HTTP in both protocol eras, as a plain fetch handler for one path. By default
 * it accepts only loopback hosts, and no page from another origin.
 *
 * @example
 * const handler = createHttpHandler(server);
 * app.all('/mcp', (c) => handler.fetch(c.req.raw));
 */
export function createHttpHandler(
  server: BlockwrightServer,
  options: AccessOptions = {},
): HttpHandler {
  const legacy = new LegacyHttp(server);
  const modern = createMcpHandler(() => createProtocolServer(() => server.registry), {
    legacy: 'reject',
  });
  const stopListening = server.onListChanged((list) => modern.notify[`${list}Changed`]());

  async function route(request: Request): Promise<Response> {
    if (request.method === 'OPTIONS') return new Response(null, { status: 204 });
    if (request.method !== 'POST') return legacy.fetch(request, undefined);
    const bytes = await readUpTo(request.body, MAX_BODY_BYTES);
    if (!bytes)
      return refusal(413, `The request is over ${MAX_BODY_BYTES / 2 ** 20} MiB, the limit.`);
    let parsedBody: unknown;
    try {
      parsedBody = JSON.parse(new TextDecoder().decode(bytes));
    } catch {
      return refusal(400, 'The request is not valid JSON.', -32700);
    }
    return (await isLegacyRequest(request, parsedBody))
      ? legacy.fetch(request, parsedBody)
      : modern.fetch(request, { parsedBody });
  }

  return {
    async fetch(request) {
      const reason = refuseAccess(request, options);
      if (reason) return refusal(403, reason);
      const response = await route(request);
      for (const [name, value] of Object.entries(corsHeaders(request)))
        response.headers.set(name, value);
      return response;
    },
    async close() {
      stopListening();
      legacy.close();
      await modern.close();
    },
  };
}
