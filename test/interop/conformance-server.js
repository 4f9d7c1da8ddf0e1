// What the official conformance suite expects a server to offer, written with the public API.
import { createApp, workflow } from 'blockwright/mcp';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const SILENCE = 'UklGRiYAAABXQVZFZm10IBAAAAABAAEAQB8AAAB9AAACABAAZGF0YQIAAAAAAA==';
const image = { type: 'image', data: PIXEL, mimeType: 'image/png' };
const text = (text) => ({ type: 'text', text });
const embedded = (uri, text, mimeType = 'text/plain') => ({
  type: 'resource',
  resource: { uri, mimeType, text },
});
const fromUser = (...contents) => contents.map((content) => ({ role: 'user', content }));
const strings = (...names) => z.object(Object.fromEntries(names.map((name) => [name, z.string()])));
const prompting = (prompt) => ({ messages: fromUser(text(prompt)), maxTokens: 100 });
const titled = (...titles) => titles.map((title, index) => ({ const: `value${index + 1}`, title }));

const define = (name, mcp, run, input) =>
  workflow({
    name,
    description: `Serves ${name}.`,
    input,
    trigger: { mcp },
    steps: [run].flat().map((run, at) => ({ id: `step${at + 1}`, run })),
  });
const tool = (name, run, input) => define(`test_${name}`, {}, run, input);
const prompt = (name, run, input) => define(`test_${name}`, { prompt: {} }, run, input);
const resource = (uri, mimeType, run, input) =>
  define(uri, { resource: { uri, mimeType } }, run, input);

const task = (name, task, run) => define(name, { tool: { task } }, run);

const askName = async ({ ask }, key = 'user_name') =>
  (await ask('What is your name?', strings('name'), { key })).content?.name;
const confirm = async ({ ask }) =>
  `state-ok: ${(await ask('Please confirm', z.object({ ok: z.boolean() }), { key: 'confirm' })).action}`;
const elicit =
  (form) =>
  async ({ ask, input }) =>
    `Elicitation completed: ${JSON.stringify(await ask(input.message ?? 'Please fill this in', form))}`;
async function inThreeBeats(beat) {
  for (const index of [0, 1, 2]) (beat(index), await sleep(50));
  return 'Done.';
}
const logThrice = ({ log }) =>
  inThreeBeats((index) =>
    log(`Tool ${['execution started', 'processing data', 'execution completed'][index]}`),
  );

export function conformanceApp(options) {
  const add = (kind) => () => {
    workflows.push(kind(`added_${workflows.length}`, () => 'Added.'));
    app.update({ workflows });
  };
  const workflows = [
    tool('simple_text', () => 'This is a simple text response for testing.'),
    tool('image_content', () => ({ content: [image] })),
    tool('audio_content', () => ({
      content: [{ type: 'audio', data: SILENCE, mimeType: 'audio/wav' }],
    })),
    tool('embedded_resource', () => ({
      content: [embedded('test://embedded-resource', 'This is an embedded resource content.')],
    })),
    tool('multiple_content_types', () => ({
      content: [
        text('Multiple content types test:'),
        image,
        embedded(
          'test://mixed-content-resource',
          '{"test":"data","value":123}',
          'application/json',
        ),
      ],
    })),
    tool('tool_with_logging', logThrice),
    tool('logging_tool', logThrice),
    tool('tool_with_progress', ({ progress }) =>
      inThreeBeats((index) => progress(index * 50, 100)),
    ),
    tool('error_handling', () =>
      Promise.reject(new Error('This tool intentionally returns an error for testing')),
    ),
    tool('trigger_tool_change', add(tool)),
    tool('trigger_prompt_change', add(prompt)),

    tool(
      'sampling',
      async ({ sample, input }) =>
        `LLM response: ${(await sample(prompting(input.prompt))).content.text}`,
      strings('prompt'),
    ),
    tool('missing_capability', ({ sample }) => sample(prompting('Hello'))),
    tool('elicitation', elicit(strings('username', 'email')), strings('message')),
    tool('streaming_elicitation', askName),
    tool(
      'elicitation_sep1034_defaults',
      elicit(
        z.object({
          name: z.string().default('John Doe'),
          age: z.int().default(30),
          score: z.number().default(95.5),
          status: z.enum(['active', 'inactive', 'pending']).default('active'),
          verified: z.boolean().default(true),
        }),
      ),
    ),
    tool(
      'elicitation_sep1330_enums',
      elicit({
        type: 'object',
        properties: {
          untitledSingle: { type: 'string', enum: ['option1', 'option2', 'option3'] },
          titledSingle: {
            type: 'string',
            oneOf: titled('First Option', 'Second Option', 'Third Option'),
          },
          legacyEnum: {
            type: 'string',
            enum: ['opt1', 'opt2', 'opt3'],
            enumNames: ['Option One', 'Option Two', 'Option Three'],
          },
          untitledMulti: {
            type: 'array',
            items: { type: 'string', enum: ['option1', 'option2', 'option3'] },
          },
          titledMulti: {
            type: 'array',
            items: { anyOf: titled('First Choice', 'Second Choice', 'Third Choice') },
          },
        },
      }),
    ),

    tool('input_required_result_elicitation', async (step) => `Hello, ${await askName(step)}!`),
    tool(
      'input_required_result_sampling',
      async ({ sample }) =>
        (await sample(prompting('What is the capital of France?'), { key: 'capital_question' }))
          .content.text,
    ),
    tool('input_required_result_list_roots', ({ roots }) => roots({ key: 'client_roots' })),
    tool('input_required_result_request_state', confirm),
    tool('input_required_result_tampered_state', confirm),
    tool('input_required_result_multiple_inputs', (step) =>
      Promise.all([
        askName(step),
        step.sample(prompting('Generate a greeting'), { key: 'greeting' }),
        step.roots({ key: 'client_roots' }),
      ]),
    ),
    tool('input_required_result_multi_round', [
      (step) => askName(step, 'step1'),
      async ({ ask, state }) =>
        `${state.step1} likes ${(await ask('What is your favorite color?', strings('color'), { key: 'step2' })).content.color}`,
    ]),
    tool('input_required_result_capabilities', (step) =>
      step.capabilities.elicitation ? askName(step) : step.sample(prompting('Pick a name')),
    ),

    task('greet', 'never', ({ input }) => `Hello, ${input.name}!`),
    task('slow_compute', 'always', ({ input, signal }) =>
      sleep(input.seconds * 1000, 'Done.', { signal }),
    ),
    task('failing_job', 'required', () => Promise.reject(new Error('The job failed.'))),
    // The suite's client does not offer this.
    task('protocol_error_job', 'always', ({ roots }) => roots()),
    task(
      'confirm_delete',
      'always',
      elicit({ type: 'object', properties: { confirm: { type: 'boolean' } } }),
    ),
    task('multi_input', 'always', (step) =>
      Promise.all([askName(step), elicit({ type: 'object', properties: {} })(step)]),
    ),
    task('test_tool_with_task', undefined, [
      askName,
      ({ state }) => sleep(2500, `Hello, ${state.step1}!`),
    ]),

    resource(
      'test://static-text',
      'text/plain',
      () => 'This is the content of the static text resource.',
    ),
    resource('test://static-binary', 'image/png', () => Buffer.from(PIXEL, 'base64')),
    resource('test://watched-resource', 'text/plain', () => 'Watched.'),
    resource(
      'test://template/{id}/data',
      undefined,
      ({ input: { id } }) => ({ id, templateTest: true, data: `Data for ID: ${id}` }),
      strings('id'),
    ),

    prompt('simple_prompt', () => 'This is a simple prompt for testing.'),
    prompt(
      'prompt_with_arguments',
      ({ input }) => `Prompt with arguments: arg1='${input.arg1}', arg2='${input.arg2}'`,
      strings('arg1', 'arg2'),
    ),
    prompt(
      'prompt_with_embedded_resource',
      ({ input }) =>
        fromUser(
          embedded(input.resourceUri, 'Embedded resource content for testing.'),
          text('Please process the embedded resource above.'),
        ),
      strings('resourceUri'),
    ),
    prompt('prompt_with_image', () => fromUser(image, text('Please analyze the image above.'))),
    prompt(
      'input_required_result_prompt',
      async ({ ask }) =>
        (
          await ask('What context should the prompt use?', strings('context'), {
            key: 'user_context',
          })
        ).content.context,
    ),
  ];
  const app = createApp({ workflows, ...options });
  return app;
}
