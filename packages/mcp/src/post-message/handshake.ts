/*
 * A client repeats a hello until a server answers with a welcome, which carries a port for that
 * client alone. Both hold only a channel and a random id, so nothing else is ever broadcast.
 */
import { isJsonObject } from '#base';

/** What a connection can be made across. Inside a worker, the other side is `self`. */
export type Endpoint = Window | Worker | MessagePort | typeof globalThis;

export interface Greeting {
  blockwright: 'hello' | 'welcome';
  channel: string;
  id: string;
}

export const DEFAULT_CHANNEL = 'mcp';
/** How often a window is checked for having closed, which it may do with no last word. */
export const CLOSED_POLL_MS = 500;

export const isGreeting = (
  data: unknown,
  kind: Greeting['blockwright'],
  channel: string,
): data is Greeting =>
  isJsonObject(data) &&
  data.blockwright === kind &&
  data.channel === channel &&
  typeof data.id === 'string';

/** Reads only a member that a window of another origin lets us read. */
export const isWindow = (endpoint: unknown): endpoint is Window =>
  (endpoint as Window | null)?.window === endpoint && endpoint !== null;

/** Throws unless this is one exact origin, or "null", which is what a sandboxed frame has. */
export function checkOrigin(origin: string | undefined): void {
  if (origin === 'null' || /^[a-z][\w+.-]*:\/\/[^/*?#\s]+$/.test(origin ?? '')) return;
  throw new Error(
    `Name the other window's origin exactly, as in "https://school.example", or "null" for a sandboxed frame. Got: ${origin}`,
  );
}

export function greet(to: Endpoint, greeting: Greeting, origin = '', transfer: MessagePort[] = []) {
  // An opaque origin cannot be addressed. Its window is checked instead.
  const targetOrigin = origin === 'null' ? '*' : origin;
  (to as Window).postMessage(greeting, isWindow(to) ? { targetOrigin, transfer } : { transfer });
}

/** Hears the messages that `endpoint` sends here, until the signal aborts. */
export function hear(
  endpoint: Endpoint,
  signal: AbortSignal,
  listener: (event: MessageEvent) => void,
) {
  const inbox = (isWindow(endpoint) ? window : endpoint) as MessagePort;
  inbox.addEventListener('message', listener, { signal });
  if (inbox instanceof MessagePort) inbox.start();
}
