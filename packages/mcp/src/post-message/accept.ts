import { PortTransport } from '../port.js';
import {
  checkOrigin,
  CLOSED_POLL_MS,
  DEFAULT_CHANNEL,
  greet,
  hear,
  isGreeting,
  isWindow,
  type Endpoint,
} from './handshake.js';

export interface AcceptOptions {
  /** The origins whose windows may connect. Not needed for a worker or a port. */
  origins?: readonly string[];
  /**
   * The one window, worker or port to accept clients from. Any site can make a frame whose origin
   * is "null", so that origin needs it. By default it is any window, or in a worker, its owner.
   */
  from?: Endpoint;
  /** Tells apart several servers in one place. Defaults to `mcp`. */
  channel?: string;
  /** Defaults to 100. Further clients wait, as they do for a server that has not started. */
  maxClients?: number;
}

/**
 * Listens for clients in other windows or across a worker's boundary, and hands over a transport
 * for each. The transport suits our servers and those of both official SDKs.
 *
 * @example
 * acceptPostMessage((transport) => server.connect(transport), { origins: ['https://school.example'] });
 */
export function acceptPostMessage(
  onClient: (transport: PortTransport) => unknown,
  options: AcceptOptions = {},
): { close(): Promise<void> } {
  const { origins = [], from, channel = DEFAULT_CHANNEL, maxClients = 100 } = options;
  const endpoint = from ?? globalThis;
  const acrossWindows = isWindow(endpoint);
  if (acrossWindows) (origins.length > 0 ? origins : [undefined]).forEach(checkOrigin);
  if (origins.includes('null') && !from) {
    throw new Error('To accept the origin "null", name the frame\'s window in `from`.');
  }

  const clients = new Map<string, { transport: PortTransport; source: Window | null }>();
  const stop = new AbortController();
  hear(endpoint, stop.signal, ({ data, origin, source }) => {
    if (!isGreeting(data, 'hello', channel) || clients.has(data.id)) return;
    if (acrossWindows && (!source || !origins.includes(origin) || (from && source !== from)))
      return;
    if (clients.size >= maxClients) return;
    const { port1, port2 } = new MessageChannel();
    const transport = new PortTransport(port1);
    transport.ended.addEventListener('abort', () => clients.delete(data.id));
    clients.set(data.id, { transport, source: source as Window | null });
    const welcome = { blockwright: 'welcome', channel, id: data.id } as const;
    greet(acrossWindows ? (source as Window) : endpoint, welcome, origin, [port2]);
    onClient(transport);
  });
  const sweep = () => {
    for (const { transport, source } of clients.values())
      if (source?.closed) void transport.close();
  };
  const timer = acrossWindows ? setInterval(sweep, CLOSED_POLL_MS) : undefined;

  return {
    async close() {
      stop.abort();
      clearInterval(timer);
      for (const { transport } of clients.values()) await transport.close();
    },
  };
}
