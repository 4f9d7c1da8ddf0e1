import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createServer, defineTool, defineWorkflowServer, workflow } from 'blockwright/mcp';
import * as z from 'zod';
import { WAYS } from './ways.js';

const KEY = 'example.org/mark';
const marked = (value) => ({ _meta: { [KEY]: value } });
const markOf = ({ _meta }) => _meta?.[KEY];
const text = { type: 'text', text: 'hi', ...marked('part') };
const offer = (name, mcp, result) =>
  workflow({
    name,
    trigger: { mcp },
    steps: [{ id: 'a', run: ({ meta }) => ({ ...result, ...marked(meta[KEY]) }) }],
  });
const contents = [{ uri: 'a://b', text: 'hi', ...marked('part') }];
const workflows = [
  offer('flow', { tool: marked('flow') }, { content: [text] }),
  offer('fixed', { resource: { uri: 'a://b', ...marked('fixed') } }, { contents }),
  offer('open', { resource: { uri: 'a://b/{c}', ...marked('open') } }, { contents }),
  offer('say', { prompt: marked('say') }, { messages: [{ role: 'user', content: text }] }),
];
const tool = defineTool({
  name: 'tool',
  ...marked('tool'),
  output: z.object({ a: z.number() }),
  run: (_, { meta }) => ({ content: [text], structuredContent: { a: 1 }, ...marked(meta[KEY]) }),
});
const definition = defineWorkflowServer(workflows, {}, { name: 'test', tools: [tool] });

for (const way of WAYS) {
  test(`_meta passes through in both directions on ${way.name}`, async (t) => {
    const client = await (await way.serve(t, createServer(definition)))();
    const listed = [
      ...(await client.listTools()).tools,
      ...(await client.listResources()).resources,
      ...(await client.listResourceTemplates()).resourceTemplates,
      ...(await client.listPrompts()).prompts,
    ];
    assert.deepEqual(listed.map(markOf), ['flow', 'tool', 'fixed', 'open', 'say']);
    const sent = marked({ deep: [1] });
    for (const result of [
      await client.use('tool', {}, sent),
      await client.use('flow', {}, sent),
      await client.readResource({ uri: 'a://b', ...sent }),
      await client.getPrompt({ name: 'say', ...sent }),
    ]) {
      const part = result.content?.[0] ?? result.contents?.[0] ?? result.messages[0].content;
      assert.deepEqual([markOf(result), markOf(part)], [{ deep: [1] }, 'part']);
    }
  });
}
