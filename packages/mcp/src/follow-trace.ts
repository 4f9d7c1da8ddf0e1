import { isJsonObject } from '#base';
import type { Client } from '@modelcontextprotocol/client';
import { randomId } from './random-id.js';
import { TRACE_META_KEY, TRACE_METHOD, type TraceEvent } from './trace-event.js';

type Listeners = Map<unknown, (event: TraceEvent) => void>;

const listenersOf = new WeakMap<Client, Listeners>();

const isTraceEvent = (event: unknown): event is TraceEvent =>
  isJsonObject(event) &&
  [event.id, event.startedAt].every(Number.isFinite) &&
  [event.kind, event.name, event.status].every((text) => typeof text === 'string');

function listen(client: Client): Listeners {
  const listeners: Listeners = new Map();
  const earlier = client.fallbackNotificationHandler;
  client.fallbackNotificationHandler = async (notification) => {
    const { method, params } = notification;
    if (method !== TRACE_METHOD) return earlier?.(notification);
    if (isTraceEvent(params?.event)) listeners.get(params.token)?.(params.event);
  };
  listenersOf.set(client, listeners);
  return listeners;
}

/** Passes on the trace of the one request that carries the returned `meta`. */
export function followTrace(client: Client, listener: (event: TraceEvent) => void) {
  const listeners = listenersOf.get(client) ?? listen(client);
  const token = randomId();
  listeners.set(token, listener);
  return { meta: { [TRACE_META_KEY]: token }, stop: () => void listeners.delete(token) };
}
