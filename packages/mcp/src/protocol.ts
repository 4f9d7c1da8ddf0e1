import './jitless.js';
import { messageOf, nestsDeeperThan } from '#base';
import {
  ProtocolError,
  ProtocolErrorCode,
  ResourceNotFoundError,
  Server,
  type ServerContext,
} from '@modelcontextprotocol/server';
import type { CallContext } from './definition.js';
import type { Registry } from './registry.js';

const MAX_ARGUMENT_NESTING = 100;
/** Under the 10 MiB at which the official stdio clients hang up. */
const MAX_RESULT_BYTES = 8 * 2 ** 20;

function unknown(what: string, name: string, known: Iterable<string>): never {
  const names = [...known].slice(0, 20).join(', ') || 'none';
  throw new ProtocolError(
    ProtocolErrorCode.InvalidParams,
    `There is no ${what} called "${name}". This server has: ${names}.`,
  );
}

function withinLimit<T>(result: T): T {
  const json = JSON.stringify(result);
  if (
    json.length * 3 > MAX_RESULT_BYTES &&
    new TextEncoder().encode(json).length > MAX_RESULT_BYTES
  ) {
    throw new Error(`The result is over ${MAX_RESULT_BYTES / 2 ** 20} MiB, the limit.`);
  }
  return result;
}

/**
 * The SDK's low-level server over a registry. It is cheap, so each connection, and each stateless
 * request, gets its own. `cancelled` is a further way for its calls to end.
 */
export function createProtocolServer(current: () => Registry, cancelled?: AbortSignal): Server {
  const { name, version = '1.0.0', instructions } = current().definition;
  const changing = { listChanged: true };
  const server = new Server(
    { name, version },
    {
      instructions,
      capabilities: { tools: changing, resources: changing, prompts: changing, logging: {} },
    },
  );

  const contextOf = ({ mcpReq }: ServerContext): CallContext => ({
    signal: cancelled ? AbortSignal.any([mcpReq.signal, cancelled]) : mcpReq.signal,
    // A line is lost only when its client has gone.
    log: (message) => void mcpReq.log('info', message).catch(() => {}),
  });

  server.setRequestHandler('tools/list', () => current().lists.tools);
  server.setRequestHandler('prompts/list', () => current().lists.prompts);
  server.setRequestHandler('resources/list', () => ({
    resources: current().lists.resources.resources,
  }));
  server.setRequestHandler('resources/templates/list', () => ({
    resourceTemplates: current().lists.resources.resourceTemplates,
  }));

  server.setRequestHandler('tools/call', async ({ params }, context) => {
    const { tools } = current();
    const tool = tools.get(params.name) ?? unknown('tool', params.name, tools.keys());
    try {
      if (nestsDeeperThan(params.arguments, MAX_ARGUMENT_NESTING)) {
        throw new Error(`The arguments nest more than ${MAX_ARGUMENT_NESTING} deep, the limit.`);
      }
      return withinLimit(await tool.call(params.arguments ?? {}, contextOf(context)));
    } catch (thrown) {
      return { isError: true, content: [{ type: 'text', text: messageOf(thrown) }] };
    }
  });

  server.setRequestHandler('resources/read', async ({ params: { uri } }, context) => {
    const found = current().resourceAt(uri);
    if (!found) throw new ResourceNotFoundError(uri);
    return withinLimit(await found.resource.read(uri, found.variables, contextOf(context)));
  });

  server.setRequestHandler('prompts/get', async ({ params }, context) => {
    const { prompts } = current();
    const prompt = prompts.get(params.name) ?? unknown('prompt', params.name, prompts.keys());
    return withinLimit(await prompt.get(params.arguments ?? {}, contextOf(context)));
  });

  return server;
}
