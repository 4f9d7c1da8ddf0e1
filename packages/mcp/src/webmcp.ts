import type { JsonObject } from '#base';
import { admit } from './dispatch.js';
import { publicMessage } from './errors.js';
import { callerOf } from './middleware.js';
import type { BlockwrightServer, Connection } from './server.js';

interface ModelContext {
  registerTool(tool: JsonObject, options: { signal: AbortSignal }): unknown;
}

export interface WebMcpOptions {
  /** Goes before each tool's name, since all the tools on a page share one set of names. */
  prefix?: string;
}

/**
 * Offers a server's tools to the browser's own agent, and keeps them up to date until closed.
 * Resolves to undefined in a browser without WebMCP, and rejects if a name is taken.
 *
 * @experimental WebMCP is a draft, and this will change with it.
 * @example
 * const published = await publishToWebMcp(createServer(defineWorkflowServer(greeter)));
 */
export async function publishToWebMcp(
  server: BlockwrightServer,
  { prefix = '' }: WebMcpOptions = {},
): Promise<Connection | undefined> {
  const browser = (globalThis.document as { modelContext?: ModelContext } | undefined)
    ?.modelContext;
  if (!browser) return undefined;
  const running = new Set<AbortController>();

  async function execute(name: string, args: JsonObject, signal?: AbortSignal) {
    const [caller, params, call] = [callerOf(), { name, arguments: args }, new AbortController()];
    signal?.addEventListener('abort', () => call.abort());
    running.add(call);
    try {
      await admit(server.registry, caller, 'tools/call', params);
      const peer = {
        caller,
        signal: call.signal,
        meta: {},
        capabilities: {},
        log() {},
        notify() {},
      };
      return await server.dispatcher.call(server.registry, 'tools/call', params, {
        ...peer,
        round: {},
      });
    } catch (thrown) {
      return { isError: true, content: [{ type: 'text', text: publicMessage(thrown) }] };
    } finally {
      running.delete(call);
    }
  }

  let registration = new AbortController();
  const register = () => {
    registration.abort();
    const { signal } = (registration = new AbortController());
    const registering = server.registry.lists.tools.tools.map(async (tool) => {
      const { name, title, description, inputSchema, annotations } = tool;
      const offer = {
        name: prefix + name,
        title,
        description: description || (title ?? name),
        inputSchema,
        annotations: { readOnlyHint: annotations?.readOnlyHint ?? false },
        execute: (args?: JsonObject, agent?: { signal?: AbortSignal }) =>
          execute(name, args ?? {}, agent?.signal),
      };
      await browser.registerTool(offer, { signal });
    });
    return Promise.all(registering).catch((thrown: unknown) => {
      if (!signal.aborted) throw thrown;
    });
  };
  const stopListening = server.onChange((change) => {
    if ('list' in change && change.list === 'tools') register().catch(reportError);
  });
  const close = async () => {
    stopListening();
    registration.abort();
    for (const call of running) call.abort();
  };
  await register().catch(async (thrown: unknown) => {
    await close();
    throw thrown;
  });
  return { close };
}
