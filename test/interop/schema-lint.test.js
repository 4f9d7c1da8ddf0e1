// The MCP Inspector's strict lint, which finds schemas that some clients reject, on each server that we ship.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, test } from 'node:test';
import { createServer, defineTool } from 'blockwright/mcp';
import { EXAMPLES } from 'blockwright/program/examples';
import { defineProgramServer } from 'blockwright/program/server';
import * as z from 'zod';
import { serveHttp } from '../mcp/ways.js';
import { opened } from '../support/alike.js';
import { blockwright, CLI, execute, temporaryFolder } from '../support/cli.js';
import { npmPeer } from '../support/peers.js';
import { TYPED_SERVERS } from '../support/typed-servers.js';

/** Warnings leave the exit code alone, and a server on stdio may have its own say on stderr. */
const FINDING = /(input|output)Schema/;
const inspector = join(npmPeer('inspector'), 'node_modules/.bin/mcp-inspector');

/** Lints a definition over HTTP, or on stdio the server that these arguments of `blockwright` start. */
async function lint(t, target) {
  const HOME = temporaryFolder(t);
  const server = Array.isArray(target)
    ? { command: process.execPath, args: [CLI, ...target] }
    : { type: 'http', url: await serveHttp(t, createServer(target)) };
  const config = join(HOME, 'servers.json');
  writeFileSync(config, JSON.stringify({ mcpServers: { server } }));
  const args = [
    '--cli',
    '--config',
    config,
    '--server',
    'server',
    '--method',
    'tools/list',
    '--strict',
  ];
  return execute(process.execPath, [inspector, ...args], {
    env: { HOME },
    cwd: dirname(inspector),
  });
}

const tree = z.object({
  get children() {
    return z.array(tree);
  },
});
const awkward = z.object({
  date: z.date(),
  big: z.bigint(),
  anything: z.unknown(),
  list: z.array(z.any()),
  table: z.record(z.string(), z.unknown()),
  loose: z.looseObject({}),
  pair: z.tuple([z.string(), z.number().nullable()]),
  mixed: z.literal(['a', 1, null]),
  json: z.json(),
  length: z.string().transform((text) => text.length),
  tree,
});

const SERVERS = {
  async 'a new project'(t) {
    const folder = temporaryFolder(t);
    await blockwright(['new', folder]);
    return ['serve', join(folder, 'greeter.ts'), '--stdio'];
  },
  'the Blocksworld tools': () => ['world', 'mcp', '--enable', 'execute_plan,reset,hint'],
  ...Object.fromEntries(
    ['limits', 'records'].map((name) => [
      `exact types: ${name}`,
      () => defineProgramServer(opened(TYPED_SERVERS[name].source)),
    ]),
  ),
  'the example programs': () => ({
    name: 'examples',
    tools: Object.values(EXAMPLES)
      .flatMap(({ project }) => defineProgramServer(project).tools)
      .map((tool, index) => ({ ...tool, name: `${tool.name}${index}` })),
  }),
  'awkward Zod schemas': () => ({
    name: 'awkward',
    tools: [awkward, tree, z.union([awkward, z.object({ date: z.number() })])].map(
      (schema, index) =>
        defineTool({ name: `tool${index}`, input: schema, output: schema, run() {} }),
    ),
  }),
};

describe("the Inspector's strict lint", { concurrency: 2 }, () => {
  for (const [name, start] of Object.entries(SERVERS)) {
    test(`is clean on ${name}`, async (t) => {
      const { code, stdout, stderr } = await lint(t, await start(t));
      assert.doesNotMatch(stderr, FINDING);
      assert.equal(code, 0, stderr);
      assert.ok(JSON.parse(stdout).tools.length > 0);
    });
  }

  test('finds a schema that is not portable', async (t) => {
    const inputSchema = { type: 'object', properties: { untyped: {} } };
    const { stderr } = await lint(t, {
      name: 'bad',
      tools: [{ name: 'bad', inputSchema, call() {} }],
    });
    assert.match(stderr, FINDING);
  });
});
