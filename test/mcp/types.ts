// Compiled by types.test.js. It holds no error but those that are marked.
import { Client as OldClient } from '@modelcontextprotocol/sdk/client/index.js';
import { McpServer as OldServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { McpServer } from '@modelcontextprotocol/server';
import { addToMcpServer } from 'blockwright/mcp/sdk';
import {
  acceptPostMessage,
  createApp,
  defineTool,
  runWorkflow,
  workflow,
  type Step,
} from 'blockwright/mcp';
import { PostMessageTransport } from 'blockwright/mcp/client';
import { Hono } from 'hono';
import * as z from 'zod';

type Same<A, B> =
  (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
declare function is<Expected>(): <Actual>(
  value: Actual,
  ...proof: Same<Actual, Expected> extends true ? [] : [never]
) => Actual;

const price = workflow({
  name: 'price',
  input: z.object({ sku: z.string(), count: z.number().default(1) }),
  steps: [{ id: 'look', run: async ({ input }) => is<number>()(input.count) * 3 }],
});

const order = workflow({
  name: 'order',
  input: z.object({ skus: z.array(z.string()) }),
  trigger: { mcp: {} },
  steps: [
    { id: 'start', run: () => ({ at: new Date() }) },
    {
      id: 'prices',
      forEach: ({ input }) => input.skus,
      idempotencyKey: ({ item }) => is<string>()(item),
      run: ({ item, call }) => call(price, { sku: is<string>()(item) }),
    },
    {
      id: 'confirm',
      when: ({ state }) => is<number[]>()(state.prices).length > 3,
      async run({ ask }) {
        const reply = await ask('Sure?', z.object({ sure: z.boolean() }));
        return reply.action === 'accept' && is<boolean>()(reply.content.sure);
      },
    },
    {
      id: 'end',
      run({ state, call }) {
        is<Date>()(state.start.at);
        is<boolean | undefined>()(state.confirm);
        // @ts-expect-error A step cannot see its own output.
        void state.end;
        // @ts-expect-error The called workflow needs a sku.
        void call(price, { count: 2 });
        return String(state.prices);
      },
    },
  ],
});
is<string>()(await runWorkflow(order, { skus: [] }));

const steps: Step[] = [{ id: 'only', run: ({ input }) => input }];
createApp({ workflows: [order, price, workflow({ name: 'built', steps })] }).mount(new Hono());

defineTool({
  name: 'add',
  input: z.object({ a: z.number() }),
  output: z.object({ sum: z.number() }),
  // @ts-expect-error The result must fit the output schema.
  run: ({ a }) => ({ sum: String(is<number>()(a)) }),
});

await new OldClient({ name: 'a', version: '1' }).connect(
  new PostMessageTransport(new Worker('a.js')),
);
acceptPostMessage((transport) => new OldServer({ name: 'a', version: '1' }).connect(transport));

addToMcpServer(new OldServer({ name: 'a', version: '1' }), { name: 'b' });
addToMcpServer(new McpServer({ name: 'a', version: '1' }), { name: 'b' });
// @ts-expect-error The low-level server has no list of tools to add to.
addToMcpServer(new OldServer({ name: 'a', version: '1' }).server, { name: 'b' });
// @ts-expect-error A workflow needs defineWorkflowServer.
addToMcpServer(new McpServer({ name: 'a', version: '1' }), order);
addToMcpServer(new McpServer({ name: 'a', version: '1' }), [
  defineTool({ name: 'b', run: () => 1 }),
]);
