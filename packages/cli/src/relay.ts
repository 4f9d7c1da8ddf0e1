import { isJsonObject, messageOf, readUpTo, toMessage } from '#base';
import { DEFAULT_LIMITS } from 'blockwright/program';
import { createGuardedFetch } from 'blockwright/program/node';

const MAX_REQUEST_BYTES = 16 * 2 ** 20;
const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'HEAD', 'OPTIONS'];

const isWebAddress = (url: unknown): url is string =>
  typeof url === 'string' && /^https?:/i.test(url) && URL.canParse(url);

const refusal = (status: number, error: string) => Response.json({ error }, { status });

/**
 * Sends a page's web requests from here, where CORS does not apply, under the address rule of
 * `serve`. It takes `{url, method, headers, body, redirect}` and gives `{status, reason, url,
 * headers, contentType, body}`, with the reply's bytes in base64, so that another site's content is
 * never served from this origin.
 */
export function createRelay(
  allowHosts: readonly string[] | undefined,
): (request: Request) => Promise<Response> {
  const fetch = createGuardedFetch({ allowHosts });
  return async (request) => {
    if (request.headers.get('origin') !== new URL(request.url).origin) {
      return refusal(403, 'The relay is open only to the playground’s own page.');
    }
    const bytes = await readUpTo(request.body, MAX_REQUEST_BYTES);
    if (!bytes) return refusal(413, 'The request is too large for the relay.');
    const asked: unknown = await new Response(bytes).json().catch(() => undefined);
    const { url, method, headers, body, redirect } = isJsonObject(asked)
      ? asked
      : ({} as Record<string, unknown>);
    if (!isWebAddress(url) || !METHODS.includes(method as string)) {
      return refusal(400, 'The relay needs an http or https address and a method.');
    }
    try {
      const reply = await fetch(url, {
        method: method as string,
        headers: headers as Record<string, string>,
        body: typeof body === 'string' ? Buffer.from(body) : undefined,
        redirect: redirect === 'manual' ? redirect : 'follow',
        signal: request.signal,
      });
      const content = await readUpTo(reply.body, DEFAULT_LIMITS.size);
      if (!content)
        return refusal(
          502,
          `The answer is over ${DEFAULT_LIMITS.size.toLocaleString('en')} bytes, the limit.`,
        );
      const contentType = reply.headers.get('content-type');
      return Response.json({
        status: reply.status,
        reason: reply.statusText,
        url: reply.url,
        headers: [...reply.headers],
        contentType,
        body: Buffer.from(content).toString('base64'),
      });
    } catch (thrown) {
      return Response.json({ error: messageOf(thrown), said: toMessage(thrown) }, { status: 502 });
    }
  };
}
