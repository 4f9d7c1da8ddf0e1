/* Turns workflows into the tools, resources and prompts that their triggers describe. */
import { own, type JsonObject } from '#base';
import { checkDefinition } from '../check.js';
import {
  RequestError,
  type CallContext,
  type Completer,
  type PromptDefinition,
  type ResourceDefinition,
  type ServerDefinition,
  type ToolDefinition,
} from '../definition.js';
import { inputSchemaOf, objectSchemaOf, type ObjectSchema } from '../json-schema.js';
import type { Middleware } from '../middleware.js';
import { parseInput } from '../parse.js';
import { checkWorkflow, faultIn } from './check.js';
import { DEFAULT_MIME_TYPE, runInMemory, type Engine, type RunOptions } from './engine.js';
import type { McpTrigger, MiddlewareList, Workflow } from './model.js';

export interface WorkflowServerOptions extends RunOptions {
  /** Runs before every request, listings included. */
  middleware?: MiddlewareList;
  /** The middleware that may be given by name, here and in workflows. */
  namedMiddleware?: Record<string, Middleware>;
  engine?: Engine;
  /** Keeps traces from clients, which otherwise get that of their own call by asking. */
  privateTraces?: boolean;
}

export type Triggered = Workflow & { trigger: { mcp: McpTrigger } };

function resolveMiddleware(
  list: MiddlewareList,
  { namedMiddleware }: WorkflowServerOptions,
  workflow?: Workflow,
): Middleware[] {
  return list.map((each) => {
    const found = typeof each === 'string' ? own(namedMiddleware, each) : each;
    if (typeof found === 'function') return found;
    const message = `No middleware is registered as "${each}". Add it to namedMiddleware.`;
    throw workflow ? faultIn(workflow, message) : new Error(message);
  });
}

/** Suggestions for each argument that has a fixed set of values. */
function completersOf({ properties }: ObjectSchema): Record<string, Completer> {
  const entries = Object.entries(properties).flatMap(([name, field]) => {
    const choices = field.type === 'boolean' ? [true, false] : field.enum;
    if (!Array.isArray(choices)) return [];
    const complete: Completer = (typed) =>
      choices.map(String).filter((each) => each.toLowerCase().startsWith(typed.toLowerCase()));
    return [[name, complete]];
  });
  return Object.fromEntries(entries);
}

function decoded(variables: Record<string, string | string[]>): JsonObject {
  const entries = Object.entries(variables).map(([name, value]) => {
    try {
      return [
        name,
        Array.isArray(value) ? value.map(decodeURIComponent) : decodeURIComponent(value),
      ];
    } catch {
      throw new RequestError(`The URI's {${name}} has a malformed % escape.`, {
        invalidParams: true,
      });
    }
  });
  return Object.fromEntries(entries);
}

function offerOf(
  workflow: Triggered,
  options: WorkflowServerOptions,
): { tool?: ToolDefinition; resource?: ResourceDefinition; prompt?: PromptDefinition } {
  const { tool, resource, prompt, transports, scopes, middleware = [] } = workflow.trigger.mcp;
  const {
    name = workflow.name,
    title,
    description = workflow.description,
    _meta,
  } = tool ?? resource ?? prompt ?? {};
  const chain = resolveMiddleware(
    [...(workflow.middleware ?? []), ...middleware],
    options,
    workflow,
  );
  const offer = { name, title, description, _meta, transports, scopes, middleware: chain };
  const inputSchema = inputSchemaOf(workflow.input);
  const complete = { ...completersOf(inputSchema), ...(resource ?? prompt)?.complete };

  async function run<Result>(sent: JsonObject, context: CallContext, uri?: string) {
    const input = await parseInput(workflow.input, sent, { fromText: !!(resource ?? prompt) });
    const job = { workflow, input, uri };
    const shown = options.privateTraces ? { ...context, trace: undefined } : context;
    return (options.engine?.run(job, shown, options) ?? runInMemory(job, shown, options)) as Result;
  }

  if (resource) {
    const { uri, mimeType = DEFAULT_MIME_TYPE } = resource;
    const read: ResourceDefinition['read'] = (at, variables, context) =>
      run(decoded(variables), context, at);
    return { resource: { ...offer, uri, mimeType, complete, read } };
  }
  if (prompt) {
    const args = Object.entries(inputSchema.properties).map(([name, field]) => ({
      name,
      description: field.description as string | undefined,
      required: (inputSchema.required as string[] | undefined)?.includes(name) ?? false,
    }));
    return { prompt: { ...offer, arguments: args, complete, get: run } };
  }
  const outputSchema = workflow.output && objectSchemaOf(workflow.output, 'output');
  return {
    tool: { ...tool, ...offer, inputSchema, outputSchema, durable: !!options.engine, call: run },
  };
}

/** Checks the workflows, and returns those that have a trigger. */
export function triggered(given: Workflow | readonly Workflow[]): Triggered[] {
  const byName = new Map<string, Workflow>();
  for (const workflow of new Set([given].flat())) {
    const { name } = checkWorkflow(workflow);
    if (byName.has(name)) throw faultIn(workflow, 'Another workflow has the same name.');
    byName.set(name, workflow);
  }
  return [...byName.values()].filter((each): each is Triggered => !!each.trigger?.mcp);
}

/**
 * Workflows as one server, whatever their paths, for stdio or postMessage. `base` holds what the
 * server offers besides.
 *
 * @example
 * serveStdio(createServer(defineWorkflowServer([greeter])));
 */
export function defineWorkflowServer(
  workflows: Workflow | readonly Workflow[],
  options: WorkflowServerOptions = {},
  base?: ServerDefinition,
): ServerDefinition {
  if (base) checkDefinition(base);
  const tools = [...(base?.tools ?? [])];
  const resources = [...(base?.resources ?? [])];
  const prompts = [...(base?.prompts ?? [])];
  const owners = new Map<object, string>();
  function add<T extends { name: string }>(
    list: T[],
    [what, key]: [string, keyof T],
    item: T | undefined,
    workflow: Workflow,
  ): void {
    if (!item) return;
    const rival = list.find((each) => each[key] === item[key]);
    const owner = rival && (owners.get(rival) ?? `the server "${base?.name}"`);
    if (owner)
      throw faultIn(workflow, `The ${what} "${item[key]}" is already offered by ${owner}.`);
    owners.set(item, `the workflow "${workflow.name}"`);
    list.push(item);
  }

  const all = triggered(workflows);
  for (const workflow of all) {
    const { tool, resource, prompt } = offerOf(workflow, options);
    add(tools, ['tool', 'name'], tool, workflow);
    add(resources, ['resource', 'uri'], resource, workflow);
    add(prompts, ['prompt', 'name'], prompt, workflow);
  }
  const first = (key: 'serverName' | 'serverVersion' | 'instructions') =>
    all.find(({ trigger }) => trigger.mcp[key] !== undefined)?.trigger.mcp[key];
  return {
    name: first('serverName') ?? base?.name ?? 'blockwright',
    version: first('serverVersion') ?? base?.version,
    instructions: first('instructions') ?? base?.instructions,
    middleware: [
      ...resolveMiddleware(options.middleware ?? [], options),
      ...(base?.middleware ?? []),
    ],
    refuseUnknownArguments: base?.refuseUnknownArguments,
    durable: options.engine && true,
    taskStore: options.engine?.tasks,
    tools,
    resources,
    prompts,
  };
}
