// Served by replicas in durable.test.js. Each piece of work is a request to the test, which counts it and decides when it ends.
import { defineTool, workflow } from 'blockwright/mcp';
import * as z from 'zod';

const work = async (name, signal) =>
  (await fetch(`${process.env.WORK_URL}/${name}`, { signal })).json();

const parcel = workflow({
  name: 'parcel',
  steps: ['wrap', 'send'].map((id) => ({ id, run: ({ input }) => work(`${id}-${input.item}`) })),
});

export const options = { takeoverAfterMs: Number(process.env.TAKEOVER_MS) };

export default [
  defineTool({ name: 'brief', task: 'always', run: ({ key }) => work(`brief-${key}`) }),
  workflow({
    name: 'pay',
    trigger: { mcp: {} },
    steps: [
      {
        id: 'charge',
        idempotencyKey: ({ input }) => input.key,
        idempotencyKeyTTL: '1h',
        run: ({ input, signal }) => work(`charge-${input.key}`, signal),
      },
    ],
  }),
  workflow({
    name: 'order',
    input: z.object({ due: z.date() }),
    trigger: { mcp: {} },
    steps: [
      { id: 'reserve', run: async () => ({ at: new Date(0), ticket: await work('reserve') }) },
      {
        id: 'ship',
        forEach: () => ['a', 'b', 'c'],
        concurrency: 2,
        run: ({ item, call }) => call(parcel, { item }),
      },
      {
        id: 'report',
        run: ({ input, state: { reserve, ship }, userContext }) =>
          work(
            [
              'report',
              input.due.getUTCFullYear(),
              reserve.at.getTime(),
              reserve.ticket,
              ...ship,
              userContext?.userId,
            ].join('-'),
          ),
      },
    ],
  }),
  workflow({
    name: 'ask',
    trigger: { mcp: {} },
    steps: [
      {
        id: 'ask',
        run: async ({ ask, progress }) =>
          (progress(1, 2), await ask('Name?', z.object({ name: z.string() }))).content,
      },
    ],
  }),
];
