import { isJsonObject, type JsonObject } from '#base';

/** Who a caller says it is. Nothing checks this, so it must never decide what a caller may do. */
export interface UserContext extends JsonObject {
  userId?: string;
  email?: string;
}

/** Who signed in, according to an access token that has been checked. It does not hold the token. */
export interface Identity {
  /** The issuer's lasting name for the person or program. */
  readonly subject: string;
  readonly issuer: string;
  readonly scopes: readonly string[];
  /** The app that was given the token, if the token says. */
  readonly clientId?: string;
  /** All that the token says, such as `email` and `exp`. */
  readonly claims: Readonly<JsonObject>;
}

/** What is known of a request's sender. */
export interface Caller {
  /** The HTTP request's headers. They are empty on stdio and postMessage. */
  headers: Headers;
  /** Set on every HTTP request to a server with `auth`, which takes the token out of `headers`. */
  identity?: Identity;
  /** From `x-user-context` or `?user_context=`. Unverified. */
  userContext?: UserContext;
  /** What middleware has left for later middleware and for steps. */
  locals: JsonObject;
}

export interface MiddlewareRequest extends Caller {
  /** Such as `tools/call`. It is `GET` or `DELETE` for HTTP requests that hold no message. */
  method: string;
  /** The message's parameters as they were sent, unchecked. */
  params: JsonObject;
}

/** Runs before a request is served. It refuses by throwing, best a `Refusal`, or by returning false. */
export type Middleware = (request: MiddlewareRequest) => unknown;

const REFUSAL = Symbol.for('blockwright.Refusal');

/** Turns a request away. Over HTTP the response has this status and these headers. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly code: number = -32000;
  readonly status: number;
  readonly headers: Record<string, string>;

  /** A project can hold another copy of this package than the command that serves it. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && REFUSAL in value;
  }

  constructor(
    message: string,
    options: { status?: number; headers?: Record<string, string> } = {},
  ) {
    super(message);
    this.status = options.status ?? 403;
    this.headers = options.headers ?? {};
    Object.defineProperty(this, REFUSAL, {});
  }
}

/** Throws if one of them refuses. */
export async function runMiddleware(
  chain: readonly Middleware[],
  request: MiddlewareRequest,
): Promise<void> {
  for (const middleware of chain) {
    if ((await middleware({ ...request })) === false) throw new Refusal('The request was refused.');
  }
}

function parseUserContext(encoded: string): UserContext | undefined {
  try {
    // A query string turns an unescaped plus into a space.
    const binary = atob(encoded.replace(/[- ]/g, '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (char) => char.charCodeAt(0));
    const json: unknown = JSON.parse(new TextDecoder().decode(bytes));
    if (!isJsonObject(json)) return undefined;
    for (const key of ['userId', 'email']) {
      if (typeof json[key] === 'number') json[key] = String(json[key]);
      else if (typeof json[key] !== 'string') delete json[key];
    }
    return json;
  } catch {
    return undefined;
  }
}

/** The sender of an HTTP request, or with no request, the other end of stdio or a port. */
export function callerOf(request?: Request): Caller {
  if (!request) return { headers: new Headers(), locals: {} };
  const { headers, url } = request;
  const encoded =
    headers.get('x-user-context') ??
    (url.includes('user_context=') ? new URL(url).searchParams.get('user_context') : null);
  return { headers, userContext: encoded ? parseUserContext(encoded) : undefined, locals: {} };
}

/** The same text for all of one person's tokens. It is empty where nobody signs in. */
export const signedInAs = ({ identity }: Caller): string =>
  identity ? JSON.stringify([identity.issuer, identity.subject]) : '';

export const bearerTokenOf = (headers: Headers): string | undefined =>
  /^Bearer +(\S+)$/i.exec(headers.get('authorization') ?? '')?.[1];

/** Takes the same time wherever the two differ. */
function sameSecret(given: string, secret: string): boolean {
  let difference = given.length ^ secret.length;
  for (let at = 0; at < given.length; at++) {
    difference |= given.charCodeAt(at) ^ secret.charCodeAt(at % secret.length);
  }
  return difference === 0;
}

export type BearerOptions = (
  | { token: string | readonly string[] }
  | {
      /** Returns who the token belongs to, which becomes `locals.auth`, or nothing to refuse. */
      verify(token: string, request: MiddlewareRequest): unknown;
    }
) & {
  /** The URL of the server's OAuth protected-resource metadata, for clients that can sign in. */
  resourceMetadata?: string;
};

/**
 * Lets in only requests with a good `Authorization: Bearer` header.
 *
 * @example
 * createApp({ workflows, middleware: [bearerAuth({ token: process.env.TOKEN })] });
 */
export function bearerAuth(options: BearerOptions): Middleware {
  const tokens = 'verify' in options ? undefined : [options.token].flat();
  if (
    tokens &&
    (tokens.length === 0 || !tokens.every((each) => typeof each === 'string' && each))
  ) {
    throw new Error('bearerAuth needs a token that is not empty, or a verify function.');
  }
  const refusal = (message: string, ...details: string[]) => {
    if (options.resourceMetadata) details.push(`resource_metadata="${options.resourceMetadata}"`);
    const challenge = `Bearer ${['realm="mcp"', ...details].join(', ')}`;
    return new Refusal(message, { status: 401, headers: { 'www-authenticate': challenge } });
  };
  return async (request) => {
    const given = bearerTokenOf(request.headers);
    if (!given) throw refusal('This needs a token, in the header "Authorization: Bearer …".');
    const auth =
      'verify' in options
        ? await options.verify(given, request)
        : tokens?.some((token) => sameSecret(given, token));
    if (!auth) throw refusal('The token was not accepted.', 'error="invalid_token"');
    request.locals.auth = auth;
  };
}
