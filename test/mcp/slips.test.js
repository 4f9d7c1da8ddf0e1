import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createApp, createServer, defineTool } from 'blockwright/mcp';

const run = () => 'secret';

test('a slip that could leave something open is refused', () => {
  const tool = defineTool({ name: 'a', run });
  const offers = {
    tools: tool,
    resources: { name: 'a', uri: 'a://b', read: run },
    prompts: { name: 'a', get: run },
  };
  for (const [slip, message] of [
    [{ scope: ['admin'] }, /"a": scope is not one of: /],
    [{ scopes: 'admin' }, /"a": scopes (must be a list|is not one of)/],
    [{ middlewares: [run] }, /"a": middlewares is not one of: /],
    [{ middleware: [undefined] }, /"a": middleware\[0\] must be a function/],
    [{ task: true }, /"a": task (must be "always"|is not one of)/],
    [{ visibility: 'app' }, /"a": visibility (must be a list|is not one of)/],
  ]) {
    assert.throws(() => defineTool({ name: 'a', run, ...slip }), message);
    const lists = Object.entries(offers).map(([list, offer]) => ({
      [list]: [{ ...offer, ...slip }],
    }));
    for (const part of [slip, ...lists]) {
      const definition = { name: 'a', ...part };
      assert.throws(() => createServer(definition), message);
      assert.throws(() => createServer({ name: 'a' }).update(definition), message);
      assert.throws(() => createApp({ servers: { '/mcp': definition } }), message);
    }
  }
  const harmless = { name: 'a', description: 'Ours', tools: [{ ...tool, icons: [] }] };
  assert.equal(createServer(harmless).definition, harmless);
  assert.throws(() => createApp({ middlewares: [run] }), /no option called middlewares/);
});
