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

/** A stray member is a fault only if it reads as a guard, or shows that this is no definition. */
const SUSPECT = /^(o?auth|sco|middle|visib|role|permi|(task|workflows|stacks)$)/i;
const shapeOf = (rules: Record<string, Rule>, required: string[] = []) =>
  objectOf(rules, required, SUSPECT);

const { scopes, transport, ...forTools } = access;
const middleware = listOf(callable);
const list = listOf(() => []);
const offer = { name: text, scopes, middleware, transports: listOf(transport) };

const toolOptions = shapeOf({ ...offer, ...forTools, run: callable }, ['name', 'run']);
const SHAPES = {
  tool: shapeOf({ ...offer, ...forTools, call: callable }, ['name', 'call']),
  resource: shapeOf({ ...offer, uri: text, read: callable }, ['uri', 'read']),
  prompt: shapeOf({ ...offer, get: callable }, ['name', 'get']),
  server: shapeOf({ name: text, middleware, tools: list, resources: list, prompts: list }),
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
