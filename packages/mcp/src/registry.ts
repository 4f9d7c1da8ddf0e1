import { isJsonObject, messageOf, sameJson, type JsonObject } from '#base';
import {
  type ClientCapabilities,
  type Prompt,
  type Resource,
  type ResourceTemplateType,
  type Tool,
} from '@modelcontextprotocol/server';
import type {
  HttpTransport,
  Offer,
  PromptDefinition,
  ResourceDefinition,
  ServerDefinition,
  ToolDefinition,
} from './definition.js';
import { MAX_URI_LENGTH, UriPattern } from './uri-template.js';
import { isForEveryClient, showsViews, withViews } from './views.js';

export type ListName = 'tools' | 'resources' | 'prompts';

/** Sorted by key, so that lists come in the same order every time. */
function index<T>(
  what: string,
  items: readonly T[] = [],
  keyOf: (item: T) => string,
): Map<string, T> {
  const sorted = [...items].sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
  const byKey = new Map<string, T>();
  for (const item of sorted) {
    if (byKey.has(keyOf(item))) throw new Error(`Two ${what}s are called "${keyOf(item)}".`);
    byKey.set(keyOf(item), item);
  }
  return byKey;
}

function patternOf({ uri }: ResourceDefinition): UriPattern {
  try {
    return new UriPattern(uri);
  } catch (cause) {
    throw new Error(`The template "${uri}" is malformed. ${messageOf(cause)}`, { cause });
  }
}

const about = ({ name, title, description, _meta }: Offer) => ({ name, title, description, _meta });
const isTemplate = ({ uri }: ResourceDefinition) => uri.includes('{');

/** A definition's lookups and listings, built once and shared by every connection and request. */
export class Registry {
  readonly tools: Map<string, ToolDefinition>;
  readonly prompts: Map<string, PromptDefinition>;
  /** By URI or template. */
  readonly resources: Map<string, ResourceDefinition>;
  readonly lists: {
    tools: { tools: Tool[] };
    prompts: { prompts: Prompt[] };
    resources: { resources: Resource[]; resourceTemplates: ResourceTemplateType[] };
  };
  readonly #templates: [UriPattern, ResourceDefinition][];
  readonly #parts: Partial<Record<HttpTransport, Registry>> = {};
  readonly #withViews?: Registry;

  constructor(readonly definition: ServerDefinition) {
    const fuller = withViews(definition);
    this.#withViews = fuller && new Registry(fuller);
    this.tools = index('tool', definition.tools?.filter(isForEveryClient), ({ name }) => name);
    this.prompts = index('prompt', definition.prompts, ({ name }) => name);
    this.resources = index('resource', definition.resources, ({ uri }) => uri);
    const resources = [...this.resources.values()];
    const templates = resources.filter(isTemplate);
    // The template with the most fixed text is the most specific, so it is tried first.
    const fixedLength = ({ uri }: ResourceDefinition) => uri.replace(/\{.*?\}/g, '').length;
    this.#templates = templates
      .toSorted((a, b) => fixedLength(b) - fixedLength(a))
      .map((resource) => [patternOf(resource), resource]);

    this.lists = {
      tools: {
        tools: Array.from(this.tools.values(), (tool) => {
          const { inputSchema, outputSchema, annotations } = tool;
          return { ...about(tool), inputSchema, outputSchema, annotations };
        }),
      },
      prompts: {
        prompts: Array.from(this.prompts.values(), (prompt) => ({
          ...about(prompt),
          arguments: prompt.arguments,
        })),
      },
      resources: {
        resources: resources
          .filter((each) => !isTemplate(each))
          .map((each) => ({
            ...about(each),
            mimeType: each.mimeType,
            annotations: each.annotations,
            uri: each.uri,
          })),
        resourceTemplates: templates.map((each) => ({
          ...about(each),
          mimeType: each.mimeType,
          annotations: each.annotations,
          uriTemplate: each.uri,
        })),
      },
    };
  }

  /** The part that is offered on one HTTP transport. */
  on(transport: HttpTransport): Registry {
    const offered = ({ transports }: Offer) => transports?.includes(transport) ?? true;
    return (this.#parts[transport] ??= new Registry({
      ...this.definition,
      tools: this.definition.tools?.filter(offered),
      resources: this.definition.resources?.filter(offered),
      prompts: this.definition.prompts?.filter(offered),
    }));
  }

  /** What one client is offered, which is more if it shows views. */
  for(capabilities: ClientCapabilities | undefined): Registry {
    return this.#withViews && showsViews(capabilities) ? this.#withViews : this;
  }

  /** The resource at a URI. A fixed one comes before any template. */
  resourceAt(uri: string) {
    const fixed = this.resources.get(uri);
    if (fixed && !isTemplate(fixed)) return { resource: fixed, variables: {} };
    for (const [template, resource] of uri.length > MAX_URI_LENGTH ? [] : this.#templates) {
      const variables = template.match(uri);
      if (variables) return { resource, variables };
    }
    return undefined;
  }

  /** What a request would use, if it names something that is here. */
  targetOf(method: string, params: JsonObject): Offer | undefined {
    if (this.#withViews) return this.#withViews.targetOf(method, params);
    const { name, uri, ref } = params;
    if (method === 'tools/call' && typeof name === 'string') return this.tools.get(name);
    if (method === 'prompts/get' && typeof name === 'string') return this.prompts.get(name);
    if (method === 'completion/complete') return this.completable(ref);
    const reads = method === 'resources/read' || method === 'resources/subscribe';
    return reads && typeof uri === 'string' ? this.resourceAt(uri)?.resource : undefined;
  }

  /** The prompt or template that a request for completions refers to. */
  completable(ref: unknown): PromptDefinition | ResourceDefinition | undefined {
    if (!isJsonObject(ref)) return undefined;
    return ref.type === 'ref/prompt'
      ? this.prompts.get(ref.name as string)
      : this.resources.get(ref.uri as string);
  }

  /** The lists that a client of `earlier` would have to fetch again. */
  changesSince(earlier: Registry): ListName[] {
    const names = ['tools', 'resources', 'prompts'] as const;
    const listsOf = (each: Registry, name: ListName) =>
      [each, each.#withViews ?? each].map(({ lists }) => lists[name]);
    return names.filter((name) => !sameJson(listsOf(this, name), listsOf(earlier, name)));
  }
}
