/* What a server offers, as calls to the public `register…` methods of an McpServer. */
import '../jitless.js';
import { own, type JsonObject } from '#base';
import {
  completable,
  ResourceTemplate,
  UriTemplate,
  type PromptArgument,
} from '@modelcontextprotocol/server';
import * as z from 'zod';
import type { Completer, Offer } from '../definition.js';
import { admit, type CallMethod, type CallParams } from '../dispatch.js';
import { toProtocolError } from '../errors.js';
import { Refusal } from '../middleware.js';
import type { Registry } from '../registry.js';
import type { BlockwrightServer } from '../server.js';
import { VIEW_CAPABILITIES } from '../views.js';
import { say } from './messages.js';
import { clientOf, requestTo, type AnyContext, type AnyMcpServer } from './peer.js';

export interface Registered {
  remove(): void;
}

export interface Entry {
  kind: 'tool' | 'resource' | 'prompt';
  /** A resource's is its URI or template. */
  name: string;
  key: string;
  /** Changes when clients would have to list it again. */
  listed: string;
  register(): Registered;
}

/** The SDKs want Zod. This is listed as `json`, and leaves all checking to the tool. */
function listedAs(json: JsonObject) {
  const schema = z.looseObject({});
  schema._zod.toJSONSchema = () => ({ ...structuredClone(json), $schema: undefined });
  return schema;
}

const forSdk =
  (complete: Completer) =>
  async (typed = '', context?: { arguments?: Record<string, string> }) => [
    ...(await complete(typed, context?.arguments ?? {})),
  ];

/** One SDK looks for a completer outside `optional`, and the other inside. */
export function argumentOf({ description, required }: PromptArgument, complete?: Completer) {
  const dressed = <Schema extends z.ZodType<string | undefined>>(schema: Schema) => {
    const described = description ? schema.describe(description) : schema;
    return complete ? completable(described, forSdk(complete) as never) : described;
  };
  return required ? dressed(z.string()) : dressed(dressed(z.string()).optional());
}

/** The SDKs tell templates apart by name alone, and have no public list of them. */
function hasTemplate(mcp: AnyMcpServer, uri: string): boolean {
  const { _registeredResourceTemplates: known = {} } = mcp as unknown as {
    _registeredResourceTemplates?: Record<string, { resourceTemplate: ResourceTemplate }>;
  };
  return Object.values(known).some((each) => String(each.resourceTemplate.uriTemplate) === uri);
}

export function entriesOf(mcp: AnyMcpServer, server: BlockwrightServer): Entry[] {
  async function serve<Method extends CallMethod>(
    method: Method,
    params: CallParams & JsonObject,
    context: AnyContext,
  ) {
    const { registry, dispatcher } = server;
    const { peer, scopes } = requestTo(mcp, context, dispatcher.answerTimeoutMs);
    try {
      const { name = '', scopes: needed = [] } = registry.targetOf(method, params) ?? {};
      if (scopes && !needed.every((scope) => scopes.includes(scope))) {
        throw new Refusal(say('lacksScopes', { name, scopes: [...needed] }).message);
      }
      await admit(registry, peer.caller, method, { ...params, _meta: peer.meta });
      return await dispatcher.call(registry, method, params, peer);
    } catch (thrown) {
      throw toProtocolError(thrown);
    }
  }

  /**
   * The SDKs give a completer nothing of its request, so no middleware could tell who is asking.
   * What is guarded therefore suggests nothing.
   */
  function completerOf(ref: JsonObject, argument: string): Completer | undefined {
    const find = () => {
      const offer = server.registry.completable(ref);
      const guards = [server.definition.middleware, offer?.middleware, offer?.scopes];
      return guards.some((each) => each?.length) ? undefined : own(offer?.complete, argument);
    };
    return find() && ((typed, others) => find()?.(typed, others) ?? []);
  }

  function entry(kind: Entry['kind'], name: string, listing: object, register: () => Registered) {
    return { kind, name, key: `${kind} ${name}`, listed: JSON.stringify(listing), register };
  }

  /** Views are only for clients that show them, which is not known until one asks. */
  function asClientSees(registered: Registered, find: (registry: Registry) => Offer | undefined) {
    const capabilities = clientOf(mcp);
    const seen = () => find(server.registry.for(capabilities()));
    return Object.defineProperties(registered, {
      enabled: { get: () => seen() !== undefined },
      _meta: { get: () => seen()?._meta },
    });
  }

  const { tools, prompts, resources } = server.registry.for(VIEW_CAPABILITIES).lists;
  return [
    ...tools.tools.map((tool) =>
      entry('tool', tool.name, tool, () => {
        const { name } = tool;
        const inputSchema = listedAs(tool.inputSchema);
        const outputSchema = tool.outputSchema && listedAs(tool.outputSchema);
        const registered = mcp.registerTool(
          name,
          { ...tool, inputSchema, outputSchema },
          (args, context) => serve('tools/call', { name, arguments: args }, context),
        );
        return asClientSees(registered, ({ tools }) => tools.get(name));
      }),
    ),
    ...prompts.prompts.map((prompt) =>
      entry('prompt', prompt.name, prompt, () => {
        const { name } = prompt;
        const fields = (prompt.arguments ?? []).map((each) => [
          each.name,
          argumentOf(each, completerOf({ type: 'ref/prompt', name }, each.name)),
        ]);
        const argsSchema: Record<string, z.ZodType> = Object.fromEntries(fields);
        return mcp.registerPrompt(name, { ...prompt, argsSchema }, (args, context) =>
          serve('prompts/get', { name, arguments: args }, context),
        );
      }),
    ),
    ...resources.resources.map(({ uri, ...about }) =>
      entry('resource', uri, about, () => {
        // The first SDK finds a resource only under the URL's normal form.
        const registered = mcp.registerResource(
          about.name,
          new URL(uri).href,
          about,
          (_, context) => serve('resources/read', { uri }, context),
        );
        return asClientSees(registered, ({ resources }) => resources.get(uri));
      }),
    ),
    ...resources.resourceTemplates.map(({ uriTemplate: uri, ...about }) =>
      entry('resource', uri, about, () => {
        if (hasTemplate(mcp, uri)) throw new Error(`${uri} is already registered`);
        const pattern = new UriTemplate(uri);
        // A URI matches just as it does on our own server.
        pattern.match = (asked) => {
          const found = server.registry.resourceAt(asked);
          return found?.resource.uri === uri ? found.variables : null;
        };
        const completers = pattern.variableNames.flatMap((name) => {
          const complete = completerOf({ uri }, name);
          return complete ? [[name, forSdk(complete)]] : [];
        });
        const callbacks = { list: undefined, complete: Object.fromEntries(completers) };
        // The name in `about` is the one that is listed.
        return mcp.registerResource(
          uri,
          new ResourceTemplate(pattern, callbacks),
          about,
          ({ href }, _, context) => serve('resources/read', { uri: href }, context),
        );
      }),
    ),
  ];
}
