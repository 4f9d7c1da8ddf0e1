import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Deployer } from 'blockwright/deploy';
import { perform, textOf } from 'blockwright/mcp/client';
import { block } from 'blockwright/program';
import { defineDeployment } from '../../dist/assistant/src/deployment.js';
import { standInHub, TOKEN } from '../support/hub.js';
import { latestResults } from '../support/model.js';
import { give, list, project, tool } from '../support/programs.js';
import { clientOf, setUp } from './support.js';

const secrets = ['A', 'B', 'UNSET'].map((name) => block('secret', { name }));
const SECRETIVE = project(tool('tell', {}, { result: 'list' }, give(list(...secrets))));

async function editorOf(t, source, onAsk) {
  const hub = await standInHub(t, { stages: ['BUILDING'] });
  const deployment = defineDeployment({
    project: () => source,
    deployer: new Deployer({ token: TOKEN, hubUrl: hub.url }),
    secret: (name) => ({ A: 'alpha', B: 'bravo' })[name],
  });
  const client = await clientOf(t, { name: 'editor', ...deployment }, { onAsk });
  const call = async (target, args = { space: 'mine' }) =>
    textOf(await perform(client, { kind: 'tool', target, arguments: args }));
  return { hub, client, call };
}

test('the assistant deploys with leave, and knows that it is still building', async (t) => {
  const { hub, client } = await editorOf(t, project(tool('nothing', {}, {})));
  const deploy = { calls: [['deploy', { space: 'mine' }]] };
  const replies = [deploy, 'No.', deploy, 'Building.', { calls: [['check_deployment']] }, 'Up.'];
  const { assistant, model } = await setUp(t, replies, { servers: [{ name: 'editor', client }] });
  await assistant.send('Deploy');
  assert.equal(hub.requests.length, 0);

  assistant.options.approve = () => true;
  await assistant.send('Deploy');
  assert.match(model.bodies.at(-1).messages[0].content, /learner\/mine is still building/);
  hub.spaces.get('learner/mine').stages = ['RUNNING'];
  await assistant.send('And now?');
  assert.match(model.bodies.at(-2).messages[0].content, /learner\/mine is running/);
  assert.match(latestResults(model.bodies.at(-1))[0], /MCP URL: https:.*gradio_api\/mcp/);
  assert.doesNotMatch(JSON.stringify(model.bodies), new RegExp(TOKEN));
});

test('only the secrets that the user ticks are sent', async (t) => {
  const asked = [];
  const replies = [{ action: 'decline' }, { action: 'accept', content: { A: false, B: true } }];
  const { hub, call } = await editorOf(t, SECRETIVE, ({ schema }) => {
    asked.push(Object.keys(schema.properties));
    return replies.shift();
  });
  assert.match(await call('deploy'), /cancelled/);
  assert.equal(hub.requests.length, 0);
  assert.match(await call('deploy'), /not sent.*: A, UNSET$/);
  assert.deepEqual(asked[1], ['A', 'B']);
  assert.deepEqual(hub.spaces.get('learner/mine').secrets, { B: 'bravo' });
});

test('the user decides whether another Space is replaced', async (t) => {
  const ticks = [false, true];
  const { hub, call } = await editorOf(t, project(tool('nothing', {}, {})), () => ({
    action: 'accept',
    content: { Replace: ticks.shift() },
  }));
  hub.add('learner/mine');
  assert.match(await call('deploy'), /left as it is/);
  assert.match(await call('deploy'), /still building/);
  assert.equal(hub.spaces.get('learner/mine').commits, 1);
});

test('a client that cannot ask sends no secret and replaces nothing', async (t) => {
  const { hub, call } = await editorOf(t, SECRETIVE);
  assert.match(await call('check_deployment', {}), /Nothing has been deployed/);
  hub.add('learner/theirs');
  assert.match(await call('deploy', { space: 'theirs' }), /left as it is/);
  await call('deploy');
  assert.deepEqual(hub.spaces.get('learner/mine').secrets, {});
});

test('an unfinished program is not deployed', async (t) => {
  const { hub, call } = await editorOf(
    t,
    project(tool('half', {}, { result: 'text' }, give(null))),
  );
  assert.match(await call('deploy'), /Finish the program[^]*\(block /);
  assert.equal(hub.requests.length, 0);
});
