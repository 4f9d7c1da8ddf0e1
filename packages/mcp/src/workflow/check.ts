/* Finds the faults of a definition when it is made, for those who have no type checker to. */
import { isJsonObject, messageOf, type JsonObject } from '#base';
import { inputSchemaOf, isZodSchema, objectSchemaOf } from '../json-schema.js';
import { access, callable, listOf, matching, objectOf, rule, text } from '../rules.js';
import { UriPattern } from '../uri-template.js';
import { millisecondsOf, type Workflow } from './model.js';

/** The longest that a timer can wait. */
const MAX_TIMER_MS = 2 ** 31 - 1;

const between = (least: number, most: number, kind = 'number') =>
  rule(
    `a ${kind} from ${least} to ${most}`,
    (value) =>
      typeof value === 'number' &&
      value >= least &&
      value <= most &&
      (kind === 'number' || Number.isInteger(value)),
  );
const duration = (most: number, inWords: string) =>
  rule(`milliseconds or a time such as "30s", of at most ${inWords}`, (value) => {
    const ms = millisecondsOf(value);
    return ms > 0 && ms <= most;
  });

const name = matching('a name', /^(?!__proto__$).*\S/);
const table = rule('an object', isJsonObject);
const schema = rule('a Zod 4 schema', isZodSchema);
const middleware = listOf(
  rule('a function or a name', (value) => ['function', 'string'].includes(typeof value)),
);
const naming = { name, title: text, description: text, _meta: table };

const step = objectOf(
  {
    id: name,
    when: callable,
    forEach: callable,
    concurrency: between(1, 1000, 'whole number'),
    retry: objectOf(
      {
        maxAttempts: between(1, 20, 'whole number'),
        minTimeoutInMs: between(0, MAX_TIMER_MS),
        maxTimeoutInMs: between(0, MAX_TIMER_MS),
        factor: between(1, 1000),
        nonRetryableErrorNames: listOf(name),
      },
      ['maxAttempts'],
    ),
    maxDuration: duration(MAX_TIMER_MS, '24 days'),
    idempotencyKey: callable,
    idempotencyKeyTTL: duration(millisecondsOf('36500d'), '100 years'),
    idempotencyScope: matching('"caller" or "shared"', /^(caller|shared)$/),
    idempotencyInput: callable,
    run: callable,
  },
  ['id', 'run'],
);

const mcp = objectOf({
  path: matching('a path such as /mcp', /^(\/|(\/(?!\.+(\/|$))[\w.~-]+)+\/?)$/),
  serverName: name,
  serverVersion: text,
  instructions: text,
  transports: listOf(access.transport, 1),
  tool: objectOf({
    ...naming,
    view: table,
    visibility: access.visibility,
    needsViews: access.needsViews,
    annotations: table,
    task: access.task,
  }),
  resource: objectOf(
    {
      ...naming,
      uri: matching('a URI such as notes://{id}', /^[a-z][a-z\d+.-]*:/i),
      mimeType: text,
      complete: table,
    },
    ['uri'],
  ),
  prompt: objectOf({ ...naming, complete: table }),
  scopes: access.scopes,
  middleware,
});

const shape = objectOf(
  {
    name,
    version: text,
    description: text,
    input: schema,
    output: schema,
    middleware,
    trigger: objectOf({ mcp }),
    steps: listOf(step, 1),
  },
  ['name', 'steps'],
);

function templateFaults(uri: string, input: JsonObject | undefined): string[] {
  let names: string[];
  try {
    names = new UriPattern(uri).names;
  } catch (thrown) {
    return [`The template "${uri}" is malformed. ${messageOf(thrown)}`];
  }
  const { properties = {}, required = [] } = input ?? {};
  return [
    ...names
      .filter((each) => input && !Object.hasOwn(properties as JsonObject, each))
      .map((each) => `The template has {${each}}, which is not in the input.`),
    ...(required as string[])
      .filter((each) => !names.includes(each))
      .map((each) => `The input needs "${each}", which is not in the template.`),
  ];
}

/** The faults that remain when each field has the right type. */
function* deeperFaults({ name, steps, input, output, trigger }: Workflow): Generator<string> {
  for (const [index, { id }] of steps.entries()) {
    if (steps.findIndex((each) => each.id === id) < index) yield `Two steps are called "${id}".`;
  }
  if (!trigger?.mcp) return;
  const { tool, resource, prompt } = trigger.mcp;
  if ([tool, resource, prompt].filter(Boolean).length > 1) {
    yield 'Its trigger may have only one of tool, resource and prompt.';
  }
  const isTool = !resource && !prompt;
  if (isTool && !/^[\w.-]{1,128}$/.test(tool?.name ?? name)) {
    yield `A tool cannot be called "${tool?.name ?? name}". Use up to 128 of A-Z, a-z, 0-9, _ . and -.`;
  }
  try {
    const inputSchema = input && inputSchemaOf(input);
    if (isTool && output) objectSchemaOf(output, 'output');
    if (resource) yield* templateFaults(resource.uri, inputSchema);
  } catch (thrown) {
    yield messageOf(thrown);
  }
}

const sound = new WeakSet<object>();

/** Returns the definition, or throws an error that names the workflow and all its faults. */
export function checkWorkflow(definition: unknown): Workflow {
  const workflow = definition as Workflow;
  if (sound.has(workflow)) return workflow;
  const faults = shape(definition, '');
  if (faults.length === 0) faults.push(...deeperFaults(workflow));
  if (faults.length > 0) throw faultIn(workflow, faults.join(' '));
  sound.add(workflow);
  return workflow;
}

export function faultIn(workflow: Partial<Workflow> | undefined, message: string): Error {
  return new Error(`${workflow?.name ? `Workflow "${workflow.name}"` : 'A workflow'}: ${message}`);
}
