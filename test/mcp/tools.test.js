import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createServer, defineTool } from 'blockwright/mcp';
import * as z from 'zod';
import * as mini from 'zod/mini';
import { clientOf, gate, textOf, until, WAYS } from './ways.js';

const strictest = WAYS.find(({ name }) => name === 'HTTP, SDK 1');

/** A client that has listed the tool, and so holds its results to the output schema. */
async function clientWith(t, options) {
  const server = createServer({ name: 'test', tools: [defineTool({ name: 'it', ...options })] });
  const client = await (await strictest.serve(t, server))();
  [client.tool] = (await client.listTools()).tools;
  return client;
}
const advertised = (input) => defineTool({ name: 'it', input, run() {} }).inputSchema;

test('keys beyond the output schema are dropped, from a ready result too', async (t) => {
  const ready = { content: [{ type: 'text', text: 'short' }], structuredContent: { a: 1, b: 2 } };
  const client = await clientWith(t, {
    output: z.object({ a: z.number() }),
    run: ({ kind }) => ({ plain: { a: 1, b: 2 }, ready, wrong: { a: 'x' } })[kind],
  });
  assert.deepEqual(await client.use('it', { kind: 'plain' }), {
    content: [{ type: 'text', text: '{"a":1}' }],
    structuredContent: { a: 1 },
  });
  assert.deepEqual(await client.use('it', { kind: 'ready' }), {
    ...ready,
    structuredContent: { a: 1 },
  });
  assert.match(textOf(await client.use('it', { kind: 'wrong' })), /output schema. a: .*number/);
});

test('an output that may be missing is not promised', async (t) => {
  const client = await clientWith(t, { output: z.object({ a: z.number() }).optional(), run() {} });
  assert.deepEqual(
    [client.tool.outputSchema, await client.use('it')],
    [undefined, { content: [] }],
  );
});

test('a plain object that is thrown gives its message', async (t) => {
  const client = await clientWith(t, { run: () => Promise.reject({ message: 'No such row.' }) });
  assert.equal(textOf(await client.use('it')), 'No such row.');
});

test('an error result loses its structured part', async (t) => {
  const client = await clientWith(t, {
    output: z.object({ a: z.number() }),
    run: () => ({ isError: true, content: [], structuredContent: { why: 'no' } }),
  });
  assert.deepEqual(await client.use('it'), { isError: true, content: [] });
});

test('each kind of value becomes a result', async (t) => {
  const text = (text) => [{ type: 'text', text }];
  const cases = [
    ['hi', { content: text('hi') }],
    [0, { content: text('0') }],
    [null, { content: text('null') }],
    [undefined, { content: [] }],
    [[1], { content: text('[1]') }],
    [{ n: 5n }, { content: text('{"n":"5"}'), structuredContent: { n: '5' } }],
    [
      { content: ['a'] },
      { content: text('{"content":["a"]}'), structuredContent: { content: ['a'] } },
    ],
    [{ content: text('ready') }, { content: text('ready') }],
  ];
  const client = await clientWith(t, { run: ({ at }) => cases[at][0] });
  for (const [at, [, result]] of cases.entries())
    assert.deepEqual(await client.use('it', { at }), result);
});

test('a date is advertised as a date-time string, and travels both ways', async (t) => {
  const client = await clientWith(t, {
    input: z.object({
      days: z.array(z.object({ at: z.union([z.date(), z.number()]) })),
      on: z.date().optional(),
    }),
    output: z.object({ next: z.date() }),
    run: ({ days }) => ({ next: new Date(days[0].at.getTime() + 1000) }),
  });
  assert.deepEqual(client.tool.inputSchema.properties.on, { type: 'string', format: 'date-time' });
  assert.deepEqual(client.tool.outputSchema.properties.next, {
    type: 'string',
    format: 'date-time',
  });
  const days = [{ at: '2026-03-01T10:00:00+01:00' }];
  assert.equal(
    (await client.use('it', { days })).structuredContent.next,
    '2026-03-01T09:00:01.000Z',
  );
  for (const on of ['soon', '2026-02-30T00:00:00Z', '2026-01-01T25:00:00Z', 5]) {
    assert.match(textOf(await client.use('it', { days, on })), /on: Expected a date such as/);
  }
});

test('bad arguments name each field', async (t) => {
  const input = z.object({ name: z.string(), tags: z.array(z.object({ n: z.number() })) });
  const result = await (await clientWith(t, { input, run() {} })).use('it', { tags: [{ n: '1' }] });
  assert.equal(result.isError, true);
  assert.match(textOf(result), /^Invalid arguments. name: .*string.*; tags\[0\].n: .*number/);
});

test('a union at the root is shown as one object, and still enforced', async (t) => {
  const input = z.discriminatedUnion('shape', [
    z.object({ shape: z.literal('circle'), radius: z.number() }),
    z.object({ shape: z.literal('square'), side: z.number() }),
  ]);
  const client = await clientWith(t, { input, run() {} });
  assert.deepEqual(client.tool.inputSchema, {
    type: 'object',
    properties: {
      shape: { type: 'string', enum: ['circle', 'square'] },
      radius: { type: 'number' },
      side: { type: 'number' },
    },
    required: ['shape'],
  });
  assert.match(textOf(await client.use('it', { shape: 'circle', side: 1 })), /radius/);
});

test('schemas keep to what every client reads', () => {
  const schema = advertised(
    z
      .object({
        list: z.array(z.unknown()),
        pair: z.tuple([z.string(), z.float64()]),
        maybe: z.string().nullable(),
      })
      .meta({ id: 'Named' }),
  );
  assert.doesNotMatch(JSON.stringify(schema), /\$schema|float|"type":\[|"items":(false|\{\})/);
  assert.equal(schema.type, 'object');
  assert.deepEqual(schema.properties.list.items, { $ref: '#/$defs/anyJson' });
  assert.equal(schema.properties.pair.maxItems, 2);
  assert.deepEqual(advertised(mini.object({ a: mini.string() })).required, ['a']);
});

test('a schema that no JSON could fit fails at once, and names the tool', () => {
  assert.throws(() => advertised(z.string()), /Tool "it": The input must be .* an object/);
  assert.throws(() => advertised({ a: z.string() }), /Tool "it": The input must be a Zod 4 schema/);
  assert.throws(() => advertised(z.object({ seen: z.set(z.string()) })), /field "seen" is a set/);
});

test('a large picture arrives, and a result too large for stdio is an error', async (t) => {
  const client = await clientWith(t, {
    run: ({ mib }) => ({
      content: [{ type: 'image', mimeType: 'image/png', data: 'AAAA'.repeat(mib * 2 ** 18) }],
    }),
  });
  assert.equal((await client.use('it', { mib: 7 })).content[0].data.length, 7 * 2 ** 20);
  assert.match(textOf(await client.use('it', { mib: 11 })), /over 8 MiB/);
});

test('no stack, code or data of an error reaches the client', async (t) => {
  const fail = () => {
    throw Object.assign(new Error(`It broke: ${new Error('inner').stack}`), {
      code: 7,
      data: 'secret',
    });
  };
  const client = await clientOf(
    t,
    createServer({
      name: 'test',
      tools: [defineTool({ name: 'it', run: fail })],
      resources: [{ name: 'it', uri: 'a://b', read: fail }],
    }),
  );
  assert.equal(textOf(await client.use('it')), 'It broke: Error: inner');
  const error = await client.readResource({ uri: 'a://b' }).catch((thrown) => thrown);
  assert.deepEqual(
    [error.code, error.data, error.message],
    [-32603, undefined, 'It broke: Error: inner'],
  );
});

test('an answer that breaks a rule is asked for again, three times at most', async (t) => {
  const run = async (_, { ask }) => (await ask('Email?', z.object({ email: z.email() }))).content;
  const typed = ['ada', 'ada@example.com', 'a', 'b', 'c'];
  const asked = [];
  const answer = ({ message }) => (
    asked.push(message),
    { action: 'accept', content: { email: typed.shift() } }
  );
  const server = createServer({ name: 'test', tools: [defineTool({ name: 'it', run })] });
  const client = await clientOf(t, server, { answers: { 'elicitation/create': answer } });
  assert.deepEqual((await client.use('it')).structuredContent, { email: 'ada@example.com' });
  assert.match(asked[1], /^Email\?\n\nInvalid answer. email: /);
  assert.match(textOf(await client.use('it')), /^Invalid answer. email: /);
  assert.deepEqual(typed, []);
});

test('a call that waits for an answer ends when its connection does', async (t) => {
  let seen;
  const asked = gate();
  const run = (_, { ask, signal }) => ((seen = signal), ask('Well?', z.object({})));
  const server = createServer({ name: 'test', tools: [defineTool({ name: 'it', run })] });
  const client = await clientOf(t, server, {
    answers: { 'elicitation/create': () => (asked.open(), gate()) },
  });
  client.use('it').catch(() => {});
  await asked;
  await client.close();
  await until(() => seen.aborted);
});
