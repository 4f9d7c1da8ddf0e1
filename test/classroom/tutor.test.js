import assert from 'node:assert/strict';
import { test } from 'node:test';
import { defineEditorServer } from 'blockwright/assistant/server';
import { defineWorldServer } from 'blockwright/blocksworld/server';
import { ProjectEditor } from 'blockwright/program';
import { defineScratchServer } from 'blockwright/scratch/server';
import { governed, TUTOR_TOOLS, usesOf } from '../../dist/classroom/src/model/rules.js';

test('a tutor is allowed exactly the tools that only look', () => {
  const servers = {
    program: defineEditorServer({ editor: new ProjectEditor() }),
    scratch: defineScratchServer({ source: { change() {} }, player() {} }),
    blocksworld: defineWorldServer({}),
  };
  for (const [kind, { tools }] of Object.entries(servers)) {
    const looking = tools.filter(({ annotations }) => annotations?.readOnlyHint);
    assert.deepEqual(looking.map(({ name }) => name).sort(), TUTOR_TOOLS[kind].toSorted());
  }
});

test('beside a tutor, only a lesson with a chat has a second use of the model', () => {
  const lesson = { kind: 'program', title: 'T', assistant: 'tutor', model: { endpoint: '/v1' } };
  assert.deepEqual(usesOf(lesson), ['assistant']);
  assert.deepEqual(usesOf({ ...lesson, chat: true }), ['assistant', 'chat']);
  assert.deepEqual(usesOf({ ...lesson, assistant: 'none' }), ['chat']);

  const asked = {
    messages: [{ role: 'user', content: 'Hi' }],
    tools: [{ function: { name: 'greet' } }],
  };
  const { messages, tools } = governed(lesson, 'chat', asked, 'en');
  assert.match(messages[0].content, /Do not do the lesson for them/);
  assert.deepEqual([messages.slice(1), tools], [asked.messages, asked.tools]);
  assert.equal(governed(lesson, 'assistant', asked, 'en').tools, undefined);
  assert.deepEqual(governed({ ...lesson, assistant: 'builder' }, 'assistant', asked, 'en'), asked);
});
