import './jitless.js';
import type { Transport } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import type { ServerDefinition } from './definition.js';
import { createProtocolServer } from './protocol.js';
import { Registry, type ListName } from './registry.js';

export interface Connection {
  close(): Promise<void>;
}

/** One set of tools, resources and prompts, for any number of clients on any transport. */
export class BlockwrightServer {
  /** @internal */
  registry: Registry;
  readonly #listeners = new Set<(list: ListName) => void>();

  constructor(definition: ServerDefinition) {
    this.registry = new Registry(definition);
  }

  /** Replaces what is served, and tells clients which lists changed. Running calls finish as they began. */
  update(definition: ServerDefinition): void {
    const earlier = this.registry;
    this.registry = new Registry(definition);
    for (const list of this.registry.changesSince(earlier)) {
      for (const listener of this.#listeners) listener(list);
    }
  }

  /** Serves one client, in whichever protocol era it opens with. */
  connect(transport: Transport): Connection {
    // Despite its name, this serves any transport that stays open.
    return serveStdio(
      () => {
        const server = createProtocolServer(() => this.registry);
        server.onclose = this.onListChanged((list) => {
          server.notification({ method: `notifications/${list}/list_changed` }).catch(() => {});
        });
        return server;
      },
      { transport },
    );
  }

  /**
   * Returns a function that ends the listening.
   *
   * @internal
   */
  onListChanged(listener: (list: ListName) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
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
export function createServer(definition: ServerDefinition): BlockwrightServer {
  return new BlockwrightServer(definition);
}
