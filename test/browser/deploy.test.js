// The studio's Deploy button, against the Hub's stand-in. The project's own server plays the Space.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createHttpHandler, createServer } from 'blockwright/mcp';
import { listen } from 'blockwright/mcp/node';
import { block, writeProject } from 'blockwright/program';
import { defineProgramServer } from 'blockwright/program/server';
import { standInHub, TOKEN } from '../support/hub.js';
import { latestResults } from '../support/model.js';
import { give, join, project, tool } from '../support/programs.js';
import { assertAccessible, ended, openChat, pressInChat, type } from './chat-page.js';
import { button, outcomeOf } from './studio-page.js';

const secret = (name) => block('secret', { name });
const telling = (value) => project(tool('tell', {}, { result: 'text' }, give(value)));
const SOURCE = telling(join(secret('WORD'), secret('PRIVATE')));

/** A studio whose settings hold two secrets, the stand-ins' addresses and the given token. */
async function setUp(t, settings, token, replies = []) {
  const hub = await standInHub(t, settings);
  const { page, model, site } = await openChat(
    t,
    '<bw-studio src="/p.json"></bw-studio>',
    replies,
    {
      files: { '/p.json': writeProject(SOURCE) },
    },
  );
  const space = createServer(defineProgramServer(telling('From the Space')));
  const listener = await listen(createHttpHandler(space, { allowedOrigins: [site] }).fetch);
  t.after(() => listener.close());
  hub.host = listener.origin;

  await page.locator('.picker', { hasText: 'tell' }).waitFor();
  await page.getByRole('tab', { name: 'Assistant' }).click();
  await button(page, 'Open Settings').click();
  const fields = {
    Address: model.baseUrl,
    'Hub URL': hub.url,
    Token: token,
    WORD: 'sesame',
    PRIVATE: 'mine',
  };
  for (const [label, value] of Object.entries(fields)) {
    await page.getByLabel(label, { exact: true }).fill(value);
  }
  await button(page, 'Save').click();
  return { page, hub, model };
}

const inDialog = (page, name) => button(page.getByRole('dialog'), name).click();

test('Deploy publishes with the ticked secrets, then both panels can use the Space', async (t) => {
  const replies = [({ tools }) => ({ calls: [[tools.at(-1).function.name]] }), 'It works.'];
  const { page, hub, model } = await setUp(t, { stages: ['BUILDING'] }, '', replies);
  await button(page, 'Deploy').click();
  await page.getByLabel('Space name').fill('my space');
  await page.getByLabel('Token').fill(TOKEN);
  await page.getByRole('checkbox', { name: 'WORD' }).check();
  await inDialog(page, 'Deploy');
  await page.getByText('cannot be the name of a Space').waitFor();
  await assertAccessible(page);
  await page.getByLabel('Space name').fill('teller');
  await inDialog(page, 'Deploy');
  await page.getByText('learner/teller is still building').waitFor();
  const space = hub.spaces.get('learner/teller');
  assert.deepEqual(space.secrets, { WORD: 'sesame' });

  space.stages = ['RUNNING'];
  const address = page.getByRole('textbox', { name: 'MCP URL' });
  assert.equal(await address.inputValue(), `${hub.host}/gradio_api/mcp/`);
  await type(page, 'Call the live one');
  await pressInChat(page, 'Allow');
  await ended(page);
  assert.deepEqual(latestResults(model.bodies[1]), ['From the Space']);
  await assertAccessible(page);

  await page.getByRole('tab', { name: 'Code and test' }).click();
  await page.locator('.picker').selectOption({ index: 1 });
  await button(page, 'Run').click();
  assert.match(await outcomeOf(page), /From the Space/);
  const stored = await page.evaluate(() => JSON.stringify(localStorage));
  const elsewhere = stored + JSON.stringify([space.files, model.bodies]);
  assert.doesNotMatch(elsewhere, /hf_writer|sesame/);
});

test('Deploy explains a refusal, asks before replacing, and shows a failed build’s log', async (t) => {
  const settings = { stages: ['BUILD_ERROR'], logs: { build: ['No <b>such</b> package'] } };
  const { page, hub } = await setUp(t, settings, 'hf_free');
  const deploy = async () => {
    await button(page, 'Deploy').click();
    await inDialog(page, 'Deploy');
  };
  await deploy();
  await page.getByText(/needs a paid plan.*blockwright serve/).waitFor();

  hub.add('learner/test');
  await deploy();
  await page.getByText('Replace learner/test?').waitFor();
  await inDialog(page, 'Cancel');
  await deploy();
  await inDialog(page, 'Replace');
  await page.getByText('No <b>such</b> package').waitFor();
  assert.equal(hub.spaces.get('learner/test').commits, 1);
});

test('the assistant deploys on the user’s click, and is told that it is still building', async (t) => {
  const replies = [{ calls: [['deploy', { space: 'teller' }]] }, 'It is building.'];
  const { page, hub, model } = await setUp(t, { stages: ['BUILDING'] }, TOKEN, replies);
  await type(page, 'Put it online');
  await button(page, 'Allow').waitFor();
  assert.equal(hub.requests.length, 0);
  await pressInChat(page, 'Allow');
  await page.getByRole('checkbox', { name: 'WORD' }).check();
  await pressInChat(page, 'Continue');
  await ended(page);
  assert.match(model.bodies[1].messages[0].content, /learner\/teller is still building/);
  assert.doesNotMatch(JSON.stringify(model.bodies), /hf_writer|sesame/);
  const space = hub.spaces.get('learner/teller');
  assert.deepEqual(space.secrets, { WORD: 'sesame' });
  space.stages = ['RUNNING'];
  await page.getByRole('textbox', { name: 'MCP URL' }).waitFor();
});
