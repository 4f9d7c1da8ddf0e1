// One of the servers that mcp.bench.js compares, in a process of its own: mcp-servers.js KIND TOOLS
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { createApp, workflow } from 'blockwright/mcp';
import { listen } from 'blockwright/mcp/node';
import { Hono } from 'hono';
import * as z from 'zod';

const [kind, count] = process.argv.slice(2);
const tools = Array.from({ length: Number(count) }, (_, index) => ({
  name: `tool${index}`,
  input: z.object({ name: z.string().min(1), excited: z.boolean().default(false) }),
}));
const greet = ({ name, excited }) => ({ greeting: `Hello, ${name}${excited ? '!' : '.'}` });

const hono = new Hono();
if (kind === 'echo')
  hono.post('/mcp', async (c) => c.json(greet((await c.req.json()).params.arguments)));
if (kind === 'sdk') {
  const handler = createMcpHandler(() => {
    const server = new McpServer({ name: 'sdk', version: '1.0.0' });
    for (const { name, input } of tools) {
      server.registerTool(name, { inputSchema: input }, (args) => {
        const structuredContent = greet(args);
        return {
          content: [{ type: 'text', text: JSON.stringify(structuredContent) }],
          structuredContent,
        };
      });
    }
    return server;
  });
  hono.all('/mcp', (c) => handler.fetch(c.req.raw));
}
if (kind === 'ours') {
  const steps = [{ id: 'greet', run: ({ input }) => greet(input) }];
  createApp({
    workflows: tools.map((tool) => workflow({ ...tool, trigger: { mcp: {} }, steps })),
  }).mount(hono);
}

process.on('disconnect', () => process.exit());
process.on('message', async (asked) => {
  if (asked === 'cpu') {
    const { user, system } = process.cpuUsage();
    return process.send(user + system);
  }
  // Closed sockets and finalizers take a few turns to be let go.
  for (let turn = 0; turn < 5; turn++) {
    await new Promise((resolve) => setTimeout(resolve, 100));
    globalThis.gc();
  }
  const { heapUsed, external } = process.memoryUsage();
  process.send((heapUsed + external) / 2 ** 20);
});
process.send((await listen(hono.fetch)).origin);
