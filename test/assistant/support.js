import { Assistant, openAiModel } from 'blockwright/assistant';
import { createServer, defineTool, PortTransport } from 'blockwright/mcp';
import { connect } from 'blockwright/mcp/client';
import * as z from 'zod';
import { scriptedModel } from '../support/model.js';

/** A client of this definition's server, until the test `t` ends. */
export async function clientOf(t, definition, options) {
  const { port1, port2 } = new MessageChannel();
  createServer(definition).connect(new PortTransport(port1));
  const client = await connect(port2, options);
  t.after(() => client.close());
  return client;
}

/** A server that holds a number, as the assistant takes one. `state.count` is that number. */
export async function counter(t, { name = 'counter', tools = [], ...rest } = {}) {
  const state = { count: 0 };
  const client = await clientOf(t, {
    name,
    instructions: `Count with ${name}.`,
    tools: [
      defineTool({
        name: 'add',
        title: 'Add to the count',
        input: z.object({ amount: z.number() }),
        run: ({ amount }) => String((state.count += amount)),
      }),
      defineTool({ name: 'look', annotations: { readOnlyHint: true }, run: () => ({ ...state }) }),
      ...tools,
    ],
    resources: [1, 0.5].map((priority) => ({
      name: `priority ${priority}`,
      uri: `count://${priority}`,
      annotations: { audience: ['assistant'], priority },
      read: (uri) => ({ contents: [{ uri, text: `The count is ${state.count}.` }] }),
    })),
  });
  const checkpoint = () => {
    const { count } = state;
    return () => (state.count = count);
  };
  return { name, client, checkpoint, state, ...rest };
}

/** An assistant whose model gives these replies. It has one counter, unless told otherwise. */
export async function setUp(t, replies, options = {}) {
  const model = await scriptedModel(t, replies);
  const servers = options.servers ?? [await counter(t)];
  const assistant = new Assistant({
    model: openAiModel({ baseUrl: model.baseUrl }),
    ...options,
    servers,
  });
  return { assistant, model, state: servers[0]?.state };
}

/** Resolves once `look` is true of the assistant. */
export const when = (assistant, look) =>
  new Promise((resolve) => assistant.subscribe(() => look(assistant.turns.at(-1)) && resolve()));
