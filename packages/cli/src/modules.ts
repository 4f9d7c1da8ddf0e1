/* Loads modules of workflows, tools and server definitions, in TypeScript or JavaScript. */
import { Console } from 'node:console';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  defineMessages,
  isJsonObject,
  MessageError,
  toMessage,
  verbatim,
  type JsonObject,
  type Message,
} from '#base';
import { FileError, readText } from '#work/node';
import * as mcp from 'blockwright/mcp';
import { addCheckpoints, beginStep, MAX_BUSY_MS } from './guard/runaway.js';
import { InputError, tell } from './output.js';
import type { Part } from './parts.js';

export interface Loaded {
  workflows: mcp.Workflow[];
  /** Their tools and server definitions. */
  parts: Part[];
  /** What the modules export as `options`. */
  options: mcp.AppOptions;
}

const say = defineMessages('cli.modules', {
  noExport: 'It must default-export a workflow, a tool, a server definition, or a list of them.',
  notTool: 'One of its tools was not made with defineTool.',
  toolFailed: 'Tool "{name}" failed: {stack}',
  workflowFailed: 'Workflow "{name}" failed (run {runId}): {stack}',
  inFile: '{file}: {problem}',
  untriggered:
    'The workflow {names} has no trigger. Add `{trigger}` to offer a workflow as a tool.|The workflows {names} have no trigger. Add `{trigger}` to offer a workflow as a tool.',
  badOptions: 'Its `options` must be an object.',
  optionTwice: 'Another module has already set options.{name}.',
});

const MAX_MODULE_BYTES = 64 * 2 ** 20;

export const isModule = (file: string) => /\.[cm]?[jt]s$/i.test(file);

/** Runs work whose every failure is a fault in what the user gave. */
export async function asInputError<T>(work: () => T | Promise<T>, file?: string): Promise<T> {
  try {
    return await work();
  } catch (thrown) {
    if (thrown instanceof InputError) throw thrown;
    const said = toMessage(thrown);
    const problem =
      said.key === 'verbatim' ? verbatim(said.message.split('\nRequire stack:')[0]!) : said;
    throw new InputError(
      file && !(thrown instanceof FileError) ? say('inFile', { file, problem }) : problem,
    );
  }
}

async function importModule(file: string): Promise<JsonObject> {
  const source = await readText(file, { maxBytes: MAX_MODULE_BYTES });
  const { createJiti } = await import('jiti');
  const filename = resolve(file);
  const parent = pathToFileURL(filename).href;
  // A module gets the running Blockwright, and our Zod if it has none, so it needs no install.
  const hasZod = createJiti(parent).esmResolve('zod', { try: true });
  const virtualModules = { 'blockwright/mcp': mcp, ...(!hasZod && { zod: await import('zod') }) };
  const jiti = createJiti(parent, {
    virtualModules,
    fsCache: false,
    interopDefault: false,
    transformOptions: { babel: { plugins: [addCheckpoints] } },
  });
  // Evaluating the source, and not importing the file, is what lets --watch load it afresh.
  const options = { filename, async: true, forceTranspile: true };
  return jiti.evalModule(source, options) as Promise<JsonObject>;
}

/** What a call needed of its client and did not get, if that is why it failed. */
export function lackedCapabilities(thrown: unknown): string[] {
  const data = (thrown as { data?: unknown } | undefined)?.data;
  const required = isJsonObject(data) && data.requiredCapabilities;
  return isJsonObject(required) ? Object.keys(required) : [];
}

/** A sentence that names the workflows that no client can reach, if there are any. */
export function untriggered(workflows: mcp.Workflow[]): Message | undefined {
  const names = workflows.filter(({ trigger }) => !trigger?.mcp).map(({ name }) => `“${name}”`);
  const trigger = 'trigger: { mcp: {} }';
  return names[0] ? say('untriggered', { names, count: names.length, trigger }) : undefined;
}

/** A line of a stack that is in Node, in Blockwright or in a library. */
const OTHERS_FRAME = /^\s+at .*(node:|evalmachine|[\\/](dist[\\/](mcp|cli)|node_modules)[\\/])/;

/** A client is told only an error's message. Whoever runs the server needs the rest. */
function logFailure(thrown: unknown, word: (stack: string) => Message): void {
  // That is no fault of the module's, and the client has been told all there is to know.
  if (lackedCapabilities(thrown).length > 0) return;
  const lines = ((thrown as Error | undefined)?.stack ?? String(thrown)).split('\n');
  tell(word(lines.filter((line) => !OTHERS_FRAME.test(line)).join('\n')));
}

const logRuns: mcp.TraceListener = ({ kind, name, status, runId }, thrown) => {
  if (kind !== 'workflow' || status !== 'error') return;
  logFailure(thrown, (stack) => say('workflowFailed', { name, runId, stack }));
};

/** A tool whose faults are contained and logged, as those of a step are. */
const guarded = (tool: mcp.ToolDefinition): mcp.ToolDefinition => ({
  ...tool,
  async call(args, context) {
    const endStep = beginStep(MAX_BUSY_MS);
    try {
      return await tool.call(args, context);
    } catch (thrown) {
      if (!(thrown instanceof mcp.RequestError) && !context.signal.aborted) {
        logFailure(thrown, (stack) => say('toolFailed', { name: tool.name, stack }));
      }
      throw thrown;
    } finally {
      endStep();
    }
  },
});

const isTool = (value: unknown): value is mcp.ToolDefinition =>
  isJsonObject(value) && typeof value.call === 'function' && 'inputSchema' in value;

/** A tool, a definition or the result of `createServer`, as a definition. */
function definitionOf(value: unknown): Part['definition'] | undefined {
  if (isTool(value)) return { tools: [value] };
  const given = (value as { definition?: unknown } | undefined)?.definition ?? value;
  const offers =
    isJsonObject(given) &&
    ['tools', 'resources', 'prompts'].some((list) => Array.isArray(given[list]));
  return offers && !('steps' in given) ? given : undefined;
}

/** What a module offers: its default export, or with none, the tools and servers that it names. */
function exportsOf(module: JsonObject): unknown[] {
  if (module.default) return [module.default].flat();
  // In CommonJS, the module is the value.
  if ('steps' in module || Array.isArray(module) || isTool(module)) return [module].flat();
  if ('name' in module && definitionOf(module)) {
    // What else the module exports is no slip in its definition.
    const { name, version, instructions, middleware, refuseUnknownArguments } = module;
    const { tools, resources, prompts } = module;
    return [
      {
        name,
        version,
        instructions,
        middleware,
        refuseUnknownArguments,
        tools,
        resources,
        prompts,
      },
    ];
  }
  const named = [...new Set(Object.values(module).flat())];
  const servers = named.filter((each) => !isTool(each) && definitionOf(each));
  return servers.length > 0 ? servers : named.filter(isTool);
}

/** Loads modules that each export workflows, tools or server definitions. */
export async function loadModules(files: string[]): Promise<Loaded> {
  // Stdout is for results and for the protocol.
  if (files.length > 0) globalThis.console = new Console(process.stderr);
  const workflows: mcp.Workflow[] = [];
  const parts: Part[] = [];
  const options: JsonObject = {};
  for (const file of files) {
    await asInputError(async () => {
      const module = await importModule(file);
      const exported = exportsOf(module);
      if (exported.length === 0 && !module.options) throw new MessageError(say('noExport'));
      for (const each of exported) {
        const definition = definitionOf(each);
        if (!definition) workflows.push(mcp.workflow(each as mcp.Workflow));
        else if (definition.tools?.some((tool) => !isTool(tool)))
          throw new MessageError(say('notTool'));
        else {
          // Joining the parts would drop a member that is misspelt, so each is checked alone.
          mcp.defineWorkflowServer([], {}, { name: 'blockwright', ...definition });
          parts.push({
            file,
            definition: { ...definition, tools: definition.tools?.map(guarded) },
          });
        }
      }
      if (module.options === undefined) return;
      if (!isJsonObject(module.options)) throw new MessageError(say('badOptions'));
      for (const [key, value] of Object.entries(module.options)) {
        if (key in options && options[key] !== value) {
          throw new MessageError(say('optionTwice', { name: key }));
        }
        options[key] = value;
      }
    }, file);
  }
  const { onTrace } = options as mcp.AppOptions;
  const both: mcp.TraceListener = (...event) => (logRuns(...event), onTrace?.(...event));
  return { workflows, parts, options: { ...options, onTrace: both } };
}
