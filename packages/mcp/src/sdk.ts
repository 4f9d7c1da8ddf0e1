import { isJsonObject, MessageError, messageOf } from '#base';
import type { ServerDefinition, ToolDefinition } from './definition.js';
import { argumentOf, entriesOf, type Entry, type Registered } from './sdk/entries.js';
import { say } from './sdk/messages.js';
import type { AnyMcpServer } from './sdk/peer.js';
import { createServer, type BlockwrightServer } from './server.js';

/** The `McpServer` of `@modelcontextprotocol/sdk` 1, or of `@modelcontextprotocol/server` 2. */
export interface McpServerLike {
  registerTool(...args: never): unknown;
  registerResource(...args: never): unknown;
  registerPrompt(...args: never): unknown;
}

/** A workflow and a block project have a name too, and would otherwise pass for a definition. */
type Definition = ServerDefinition & { steps?: never; workflows?: never; stacks?: never };
type Source = Definition | BlockwrightServer | ToolDefinition | readonly ToolDefinition[];

/** What has been added to one `McpServer`. */
class Addition {
  readonly #added = new Map<string, { entry: Entry; registered: Registered }>();

  constructor(
    private readonly mcp: AnyMcpServer,
    private readonly server: BlockwrightServer,
  ) {}

  /** Brings the `McpServer` up to date with ours, and gives the faults of what it would not take. */
  follow(): Error[] {
    const entries = new Map(entriesOf(this.mcp, this.server).map((each) => [each.key, each]));
    for (const [key, { entry, registered }] of this.#added) {
      if (entries.get(key)?.listed === entry.listed) continue;
      registered.remove();
      this.#added.delete(key);
    }
    return [...entries.values()].flatMap((entry) => {
      try {
        if (!this.#added.has(entry.key))
          this.#added.set(entry.key, { entry, registered: entry.register() });
        return [];
      } catch (cause) {
        if (!/already registered/.test(messageOf(cause))) return cause as Error;
        const names = { name: entry.name, server: this.server.definition.name };
        return new MessageError(say(entry.kind, names));
      }
    });
  }

  remove(): void {
    for (const { registered } of this.#added.values()) registered.remove();
    this.#added.clear();
  }
}

/** An app may make an `McpServer` for each request, and a call that asks a question spans several. */
const servers = new WeakMap<ServerDefinition, BlockwrightServer>();
/** Nothing tells when an app has done with an `McpServer`, so only that keeps its followers alive. */
const followers = new WeakMap<AnyMcpServer, (() => void)[]>();
const whenGone = new FinalizationRegistry<() => void>((stop) => stop());

/** Apart from its caller, so that the listener holds on to nothing of the `McpServer`. */
const listenWeakly = (server: BlockwrightServer, follower: WeakRef<() => void>) =>
  server.onChange((change) => 'list' in change && follower.deref()?.());

/** By the first tool, as an app may write the same list afresh for each request. */
const toolLists = new WeakMap<ToolDefinition, ServerDefinition>();

function definitionOf(tools: ToolDefinition[]): ServerDefinition {
  const known = toolLists.get(tools[0]!);
  const isSame =
    known?.tools?.length === tools.length && known.tools.every((each, at) => each === tools[at]);
  const definition = isSame ? known : { name: 'blockwright', tools };
  if (isJsonObject(tools[0])) toolLists.set(tools[0], definition);
  return definition;
}

function serverOf(source: Source): BlockwrightServer {
  if ('dispatcher' in Object(source)) return source as BlockwrightServer;
  const areTools = Array.isArray(source) || 'inputSchema' in Object(source);
  const definition = areTools
    ? definitionOf([source].flat() as ToolDefinition[])
    : (source as Definition);
  try {
    if (!servers.has(definition)) servers.set(definition, createServer(definition));
  } catch (thrown) {
    throw new MessageError(say('badSource', { reason: messageOf(thrown) }));
  }
  return servers.get(definition)!;
}

/** An `McpServer` cannot begin to offer a kind of thing once it is connected, and an update may need to. */
function offerEveryKind(mcp: AnyMcpServer): void {
  const name = 'blockwright-placeholder';
  const never = () => Promise.reject(new Error(name));
  mcp.registerTool(name, {}, never).remove();
  mcp.registerResource(name, `${name}:`, {}, never).remove();
  mcp
    .registerPrompt(name, { argsSchema: { name: argumentOf({ name }, () => []) } }, never)
    .remove();
}

/**
 * Adds a tool, a list of tools or all of a definition to an `McpServer` of either official SDK,
 * beside its own. Call it before `connect`. Given a server, it follows that server's updates. It
 * throws, and adds nothing, if a name is taken.
 *
 * @example
 * const mcp = new McpServer({ name: 'my-app', version: '1.0.0' });
 * addToMcpServer(mcp, defineWorkflowServer([greeter]));
 */
export function addToMcpServer(
  mcpServer: McpServerLike,
  source: Source,
): { /** Takes all of it out again. */ remove(): void } {
  if (typeof mcpServer?.registerTool !== 'function') throw new MessageError(say('notMcpServer'));
  // The two differ in their types, and hardly in what they do.
  const mcp = mcpServer as AnyMcpServer;
  const server = serverOf(source);
  const addition = new Addition(mcp, server);
  const faults = addition.follow();
  if (faults.length > 0) {
    addition.remove();
    throw new Error(faults.map(messageOf).join(' '));
  }
  if (server !== source) return { remove: () => addition.remove() };

  if (!mcp.isConnected()) offerEveryKind(mcp);
  const follow = () =>
    addition.follow().forEach((fault) => (mcp.server.onerror ?? console.error)(fault));
  followers.set(mcp, [...(followers.get(mcp) ?? []), follow]);
  const stop = listenWeakly(server, new WeakRef(follow));
  whenGone.register(mcp, stop);
  return { remove: () => (stop(), addition.remove()) };
}
