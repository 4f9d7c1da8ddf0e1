import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { runTests } from 'blockwright/mcp/client';
import { block, checkProject, readProject, secretsOf } from 'blockwright/program';
import { EXAMPLES } from 'blockwright/program/examples';
import {
  calc,
  call,
  clientOf,
  convert,
  dict,
  forever,
  get,
  give,
  helper,
  item,
  join,
  list,
  log,
  project,
  run,
  script,
  set,
  tool,
} from '../support/programs.js';

const showcase = readProject(
  readFileSync(new URL('../../stories/showcase.json', import.meta.url)),
).project;
const read = async (client, uri) => (await client.readResource({ uri })).contents[0];

test('tools advertise their types, descriptions, defaults and what is required', async (t) => {
  const { tools } = await (await clientOf(t, showcase)).listTools();
  const [describe, , greet, summarise] = tools;
  assert.deepEqual(
    tools.map(({ name }) => name),
    ['describe', 'divide', 'greet', 'summarise'],
  );
  assert.deepEqual(greet.inputSchema, {
    type: 'object',
    properties: {
      name: { type: 'string', description: 'Who to greet' },
      times: { type: 'integer', default: 1 },
      title: { type: 'string', enum: ['Dr', 'Captain'] },
    },
    required: ['name'],
  });
  assert.deepEqual(
    Object.values(describe.inputSchema.properties).map(({ type }) => type),
    ['string', 'integer', 'number', 'boolean', 'array', 'object', 'string', undefined],
  );
  assert.deepEqual(summarise.outputSchema.required, ['count', 'mean', 'ordered']);
});

test('resources are listed and read, with their values percent-decoded', async (t) => {
  const client = await clientOf(t, showcase);
  assert.equal((await client.listResources()).resources[0].uri, 'showcase://about');
  const { resourceTemplates } = await client.listResourceTemplates();
  assert.equal(resourceTemplates[0].uriTemplate, 'showcase://shout/{words}');
  assert.equal((await read(client, 'showcase://about')).mimeType, 'application/json');
  for (const [sent, text] of [
    ['a%20b%2Fc', 'A B/C'],
    ['a%2Cb', 'A,B'],
    ['a,b', 'A,B'],
    ['caf%C3%A9', 'CAFÉ'],
    ['%2541', '%41'],
    ['50%+%FF', '50%+\uFFFD'],
  ]) {
    assert.equal((await read(client, `showcase://shout/${sent}`)).text, text);
  }
  await assert.rejects(read(client, 'showcase://absent'));
});

test('a prompt lists its arguments, converts them, and blames the caller for a bad one', async (t) => {
  const client = await clientOf(t, showcase);
  const [{ arguments: listed }] = (await client.listPrompts()).prompts;
  assert.deepEqual(
    listed.map(({ name, required }) => [name, required]),
    [
      ['topic', true],
      ['age', false],
    ],
  );
  const ask = (args) => client.getPrompt({ name: 'explain', arguments: args });
  assert.deepEqual((await ask({ topic: 'rain', age: '9' })).messages, [
    { role: 'user', content: { type: 'text', text: 'Explain rain to a reader aged 9.' } },
  ]);
  await assert.rejects(ask({ topic: 'rain', age: 'nine' }), { code: -32602, message: /“age”/ });
});

test('a resource turns its answer into text, and its failure is a protocol error', async (t) => {
  const at = (uri, value) => block('resource', { uri, body: [give(value)] });
  const client = await clientOf(
    t,
    project(at('a://list', list(true)), at('a://bad', calc(1, '/', 0))),
  );
  assert.equal((await read(client, 'a://list')).text, '[True]');
  await assert.rejects(read(client, 'a://bad'), { code: -32603, message: /ZeroDivisionError/ });
});

test('an unfinished tool is listed and says what it lacks, while the others work', async (t) => {
  const client = await clientOf(
    t,
    project(
      tool('broken', {}, {}, log(call('f'))),
      helper('f', {}, {}, block('log')),
      tool('fine', {}, { result: 'text' }, give('first')),
      tool('fine', {}, { result: 'text' }, give('second')),
      { ...tool('off', {}, {}), disabled: true },
      block('resource', { uri: 'a://{unclosed' }),
    ),
  );
  assert.deepEqual(
    (await client.listTools()).tools.map(({ name }) => name),
    ['broken', 'fine'],
  );
  const broken = await client.callTool({ name: 'broken' });
  assert.equal(broken.isError, true);
  assert.match(broken.content[0].text, /not finished.*\n.*empty socket/);
  assert.equal((await client.callTool({ name: 'fine' })).content[0].text, 'first');
});

test('a client’s cancellation ends the run', async (t) => {
  const controller = new AbortController();
  let end;
  const ended = new Promise((resolve) => (end = resolve));
  const host = { log: () => controller.abort(), limits: { steps: Infinity, timeMs: Infinity } };
  const client = await clientOf(t, script(log('begun'), forever()), {
    host,
    observe: () => ({ end }),
  });
  await assert.rejects(client.callTool({ name: 'main' }, { signal: controller.signal }));
  assert.deepEqual(await ended, []);
});

const KEY = `s3cret "key"/${'x'.repeat(300)}`;
const secret = (name = 'KEY') => block('secret', { name });
const host = { secret: (name) => ({ KEY, PART: 's3cret' })[name] };

test('a secret is masked in logs and errors, however it is spelled', async () => {
  const spellings = [
    secret(),
    list(secret()),
    block('json_text', { value: secret() }),
    block('url_encode', { text: secret() }),
  ];
  const { logs } = await run(
    script(set('part', secret('PART')), ...spellings.map(log)),
    {},
    { host },
  );
  assert.deepEqual(logs, ['••••', "['••••']", '"••••"', '••••']);
  for (const source of [
    script(block('raise', { message: secret() })),
    script(log(convert('int', secret()))),
    script(log(item(dict(), secret()))),
    project(tool('main', {}, { result: 'integer' }, give(secret()))),
  ]) {
    const { isError, text } = await run(source, {}, { host });
    assert.ok(isError && !text.includes('s3cret'), text);
  }
});

test('a secret is masked in answers only on request', async () => {
  const source = project(tool('main', {}, { result: 'text' }, give(join('Key: ', secret()))));
  assert.deepEqual(secretsOf(source), ['KEY']);
  assert.equal((await run(source, {}, { host })).text, `Key: ${KEY}`);
  const masked = await run(source, {}, { host, maskAnswers: true });
  assert.deepEqual([masked.text, masked.structuredContent.result], ['Key: ••••', 'Key: ••••']);
  const nested = project(
    tool('main', {}, { result: 'dictionary' }, give(dict(secret(), list(secret())))),
  );
  assert.doesNotMatch(JSON.stringify(await run(nested, {}, { host, maskAnswers: true })), /s3cret/);
});

test('a missing secret is a KeyError, and the model’s key is never asked for', async () => {
  assert.match(
    (await run(script(set('a', secret('NONE')), log(get('a'))), {}, { host })).text,
    /^KeyError: 'NONE'/,
  );
  const { isError } = await run(
    script(log(secret('OPENAI_API_KEY'))),
    {},
    { host: { secret: assert.fail } },
  );
  assert.equal(isError, true);
});

for (const [name, { project: source, needs }] of Object.entries({
  ...EXAMPLES,
  showcase: { project: showcase },
})) {
  test(`the ${name} example is finished, and passes its saved tests`, async (t) => {
    assert.deepEqual(checkProject(source), []);
    assert.ok(needs || source.tests.length > 0, 'an example that works offline has a test');
    for await (const { passed, actual } of runTests(await clientOf(t, source), source.tests)) {
      assert.ok(passed, actual);
    }
  });
}
