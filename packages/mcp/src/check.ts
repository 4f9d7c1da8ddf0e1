/* Refuses a slip in a definition, since a guard that is misspelt would leave something open. */
import { defineMessages, MessageError } from '#base';
import type { ServerDefinition } from './definition.js';
import { access, callable, listOf, objectOf, text, type Rule } from './rules.js';

const say = defineMessages('mcp.check', {
  tool: 'Tool "{name}": {faults}',
  resource: 'Resource "{name}": {faults}',
  prompt: 'Prompt "{name}": {faults}',
  server: 'Server "{name}": {faults}',
  workflow:
    '“{name}” is a workflow, not a tool or a server. Pass defineWorkflowServer([workflow]) as the definition.',
  option: 'There is no option called {name}. Guard a server with auth or middleware.',
});

/** Members that guard nothing, or that are checked where they are used. */
const others = (...keys: string[]): Record<string, Rule> =>
  Object.fromEntries(keys.map((key) => [key, () => []]));

const { scopes, transport, ...forTools } = access;
const middleware = listOf(callable);
const list = listOf(() => []);
const offer = {
  name: text,
  ...others('title', 'description', '_meta'),
  scopes,
  middleware,
  transports: listOf(transport),
};
const tool = { ...offer, ...forTools, ...others('view', 'annotations') };

const toolOptions = objectOf({ ...tool, ...others('input', 'output'), run: callable }, [
  'name',
  'run',
]);
const SHAPES = {
  tool: objectOf({ ...tool, ...others('inputSchema', 'outputSchema', 'durable'), call: callable }, [
    'name',
    'call',
  ]),
  resource: objectOf(
    { ...offer, uri: text, ...others('mimeType', 'annotations', 'complete'), read: callable },
    ['uri', 'read'],
  ),
  prompt: objectOf({ ...offer, ...others('arguments', 'annotations', 'complete'), get: callable }, [
    'name',
    'get',
  ]),
  server: objectOf({
    name: text,
    ...others('version', 'instructions', 'refuseUnknownArguments', 'durable', 'taskStore'),
    middleware,
    tools: list,
    resources: list,
    prompts: list,
  }),
};

function check(kind: keyof typeof SHAPES, value: unknown, shape = SHAPES[kind]): void {
  const { name = '', steps } = Object(value);
  if (steps) throw new MessageError(say('workflow', { name }));
  const faults = shape(value, '').join(' ');
  if (faults) throw new MessageError(say(kind, { name, faults }));
}

export const checkToolOptions = (options: unknown): void => check('tool', options, toolOptions);

export function checkDefinition(definition: ServerDefinition): ServerDefinition {
  check('server', definition);
  for (const kind of ['tool', 'resource', 'prompt'] as const)
    for (const each of definition[`${kind}s`] ?? []) check(kind, each);
  return definition;
}

/** An app shares its options with its engine, so only a stray that reads as a guard is refused. */
export function checkGuards(options: object): void {
  const name = Object.keys(options).find(
    (key) => /^(o?auth|scope|middle)/i.test(key) && key !== 'auth' && key !== 'middleware',
  );
  if (name) throw new MessageError(say('option', { name }));
}
