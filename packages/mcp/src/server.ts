import './jitless.js';
import type { Transport } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { checkDefinition } from './check.js';
import type { Change, ServerDefinition } from './definition.js';
import { Dispatcher, type ServerOptions } from './dispatch.js';
import { createProtocolServer } from './protocol.js';
import { Registry } from './registry.js';

export interface Connection {
  close(): Promise<void>;
}

/** One set of tools, resources and prompts, for any number of clients on any transport. */
export class BlockwrightServer {
  /** @internal */
  registry: Registry;
  /** @internal */
  readonly dispatcher: Dispatcher;
  readonly #listeners = new Set<(change: Change) => void>();

  constructor(definition: ServerDefinition, options: ServerOptions = {}) {
    this.registry = new Registry(checkDefinition(definition));
    this.dispatcher = new Dispatcher(options);
  }

  /** What is being served. */
  get definition(): ServerDefinition {
    return this.registry.definition;
  }

  /** Replaces what is served, and tells clients which lists changed. Running calls finish as they began. */
  update(definition: ServerDefinition): void {
    const earlier = this.registry;
    this.registry = new Registry(checkDefinition(definition));
    for (const list of this.registry.changesSince(earlier)) this.#announce({ list });
  }

  /** Tells the clients that have subscribed to a resource to read it again. */
  resourceUpdated(uri: string): void {
    this.#announce({ uri });
  }

  /** Serves one client, in whichever protocol era it opens with. */
  connect(transport: Transport): Connection {
    // Despite its name, this serves any transport that stays open.
    return serveStdio(({ era }) => createProtocolServer(this, { era, lasting: true }), {
      transport,
    });
  }

  /**
   * Refuses new calls from now on. Waits for the running ones, and for clients to fetch the results
   * of tasks that are only in memory, for at most `timeoutMs`.
   */
  drain({ timeoutMs = 25_000 } = {}): Promise<void> {
    return this.dispatcher.drain(timeoutMs);
  }

  /**
   * Returns a function that ends the listening.
   *
   * @internal
   */
  onChange(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  #announce(change: Change): void {
    for (const listener of this.#listeners) listener(change);
  }
}

/**
 * Builds a server once from its definitions.
 *
 * @example
 * const server = createServer({ name: 'clock', tools: [now] });
 * const { port1, port2 } = new MessageChannel();
 * server.connect(new PortTransport(port1));
 * const client = await connect(port2);
 */
export function createServer(
  definition: ServerDefinition,
  options?: ServerOptions,
): BlockwrightServer {
  return new BlockwrightServer(definition, options);
}
