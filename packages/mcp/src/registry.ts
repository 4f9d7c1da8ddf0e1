import { sameJson } from '#base';
import {
  UriTemplate,
  type Prompt,
  type Resource,
  type ResourceTemplateType,
  type Tool,
} from '@modelcontextprotocol/server';
import type {
  PromptDefinition,
  ResourceDefinition,
  ServerDefinition,
  ToolDefinition,
} from './definition.js';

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

/** A definition's lookups and listings, built once and shared by every connection and request. */
export class Registry {
  readonly tools: Map<string, ToolDefinition>;
  readonly prompts: Map<string, PromptDefinition>;
  readonly lists: {
    tools: { tools: Tool[] };
    prompts: { prompts: Prompt[] };
    resources: { resources: Resource[]; resourceTemplates: ResourceTemplateType[] };
  };
  readonly #fixed: Map<string, ResourceDefinition>;
  readonly #templates: [UriTemplate, ResourceDefinition][];

  constructor(readonly definition: ServerDefinition) {
    this.tools = index('tool', definition.tools, ({ name }) => name);
    this.prompts = index('prompt', definition.prompts, ({ name }) => name);
    this.#fixed = index('resource', definition.resources, ({ uri }) => uri);
    const templates = [...this.#fixed.values()].filter(({ uri }) => UriTemplate.isTemplate(uri));
    for (const { uri } of templates) this.#fixed.delete(uri);
    this.#templates = templates.map((resource) => [new UriTemplate(resource.uri), resource]);

    const about = ({ name, description, mimeType }: ResourceDefinition) => ({
      name,
      description,
      mimeType,
    });
    this.lists = {
      tools: {
        tools: Array.from(
          this.tools.values(),
          ({ name, description, inputSchema, outputSchema, annotations }) => ({
            name,
            description,
            inputSchema,
            outputSchema,
            annotations,
          }),
        ),
      },
      prompts: {
        prompts: Array.from(this.prompts.values(), (prompt) => ({
          name: prompt.name,
          description: prompt.description,
          arguments: prompt.arguments,
        })),
      },
      resources: {
        resources: Array.from(this.#fixed.values(), (each) => ({ ...about(each), uri: each.uri })),
        resourceTemplates: templates.map((each) => ({ ...about(each), uriTemplate: each.uri })),
      },
    };
  }

  /** The resource at a URI. A fixed one comes before any template. */
  resourceAt(uri: string) {
    const fixed = this.#fixed.get(uri);
    if (fixed) return { resource: fixed, variables: {} };
    for (const [template, resource] of this.#templates) {
      const variables = template.match(uri);
      if (variables) return { resource, variables };
    }
    return undefined;
  }

  /** The lists that a client of `earlier` would have to fetch again. */
  changesSince(earlier: Registry): ListName[] {
    const names = ['tools', 'resources', 'prompts'] as const;
    return names.filter((name) => !sameJson(this.lists[name], earlier.lists[name]));
  }
}
