import assert from 'node:assert/strict';
import { openAiModel } from 'blockwright/assistant';
import { MODEL_KEY } from '../room.js';

export const MODEL_FLAGS = ['--model-requests', '3'];

export async function model(t, room) {
  const { replies, bodies } = room.model;
  const tools = ['read_program', 'add_blocks'].map((name) => ({ name, inputSchema: {} }));
  const messages = [
    { role: 'system', content: 'Build it all.' },
    { role: 'user', content: 'Help' },
  ];
  async function ask(client, use = 'assistant') {
    const [id] = Object.keys((await client.opening()).lessons);
    const chat = openAiModel({
      baseUrl: `${room.url}/api/model/${id}/${use}`,
      apiKey: client.pass,
      name: 'dearest',
    });
    const events = [];
    for await (const event of chat.stream({ messages, tools, signal: t.signal }))
      events.push(event);
    return events;
  }

  await t.test('the server holds the key, sets the rules and counts each learner', async () => {
    const ada = await room.enter({ user: 'asks' });
    replies.push({ text: 'A hint', calls: [['read_program', {}]] });
    assert.deepEqual(
      (await ask(ada)).map(({ text, name }) => text ?? name),
      ['A hint', 'read_program'],
    );
    const sent = bodies.at(-1);
    assert.equal(sent.model, 'ours');
    assert.deepEqual(
      sent.tools.map((tool) => tool.function.name),
      ['read_program'],
    );
    assert.deepEqual(
      sent.messages.map(({ role }) => role),
      ['system', 'user'],
    );
    assert.match(sent.messages[0].content, /You are a tutor/);
    assert.doesNotMatch(sent.messages[0].content, /Build it all/);

    replies.push(
      { status: 401, error: `Bad key ${MODEL_KEY}` },
      { deltas: Array(7).fill({ content: 'x'.repeat(1e4) }) },
      'Last',
    );
    await assert.rejects(ask(ada), {
      message: 'The school’s model is not answering. Tell your teacher if this goes on.',
    });
    await assert.rejects(ask(ada), { code: 'too-long' });
    await ask(ada);
    await assert.rejects(ask(await room.enter({ user: 'asks', link: 'another' })), /back tomorrow/);
    assert.ok(!room.server.stderr.includes(MODEL_KEY));
  });

  await t.test('a lesson gets no more of the model than it asks for', async () => {
    const count = bodies.length;
    await assert.rejects(ask(await room.enter({ user: 'sly' }), 'chat'), /no model for that/);
    await assert.rejects(
      ask(await room.enter({ user: 'sly', lesson: 'first-tower' })),
      /no model for that/,
    );
    assert.equal(bodies.length, count);
  });
}
