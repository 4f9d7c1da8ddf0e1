const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

export interface AccessOptions {
  /** Names in the `Host` header to accept, besides those of loopback. */
  allowedHosts?: readonly string[];
  /** Origins whose pages may call, such as `https://school.example`. The server's own always may. */
  allowedOrigins?: readonly string[];
}

/**
 * Why a request may not be served, if it may not. The `Host` check stops a site that points its
 * own name at this machine, and the `Origin` check stops any other page from calling.
 */
export function refuseAccess(request: Request, options: AccessOptions = {}): string | undefined {
  const { allowedHosts = [], allowedOrigins = [] } = options;
  const host = (request.headers.get('host') ?? new URL(request.url).host).toLowerCase();
  const name = host.replace(/:\d+$/, '');
  const isHost = (allowed: string) => [name, host].includes(allowed.toLowerCase());
  if (!LOOPBACK.includes(name) && !allowedHosts.some(isHost)) {
    return `The host "${host}" is not allowed.`;
  }
  const origin = request.headers.get('origin');
  if (
    origin === null ||
    [`http://${host}`, `https://${host}`, ...allowedOrigins].includes(origin)
  ) {
    return undefined;
  }
  return `The origin "${origin}" is not allowed.`;
}

/** The headers that let an accepted page on another origin read the answer. */
export function corsHeaders(request: Request): Record<string, string> {
  const origin = request.headers.get('origin');
  if (origin === null) return {};
  return {
    'access-control-allow-origin': origin,
    'access-control-allow-methods': 'GET, POST, DELETE',
    'access-control-allow-headers': request.headers.get('access-control-request-headers') ?? '',
    'access-control-expose-headers': 'mcp-session-id, www-authenticate, retry-after',
    'access-control-max-age': '600',
    vary: 'origin',
  };
}
