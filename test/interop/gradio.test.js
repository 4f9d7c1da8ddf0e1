// The exported app on real Gradio, after a trip through the Hub's stand-in.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Client as SdkClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { exportGradio } from 'blockwright/codegen';
import { connect, perform, runTests, textOf } from 'blockwright/mcp/client';
import { block } from 'blockwright/program';
import { EXAMPLES } from 'blockwright/program/examples';
import { LOADER, newPage, serveSite } from '../support/browser.js';
import { blockwright, execute } from '../support/cli.js';
import { startGradio } from '../support/gradio.js';
import { standInHub, TOKEN } from '../support/hub.js';
import { loopback } from '../support/loopback.js';
import { pythonWithGradio } from '../support/peers.js';
import { calc, clientOf, convert, get, give, list, project, tool } from '../support/programs.js';
import { saved, showcase } from '../support/project-files.js';

const TYPES = {
  ...Object.fromEntries(
    'text integer number boolean list dictionary any'.split(' ').map((type) => [type, { type }]),
  ),
  choice: { type: 'choice', choices: ['a', '2'] },
};
const VALUES = [undefined, null, true, 0, 2, 2.5, '', 'a', '2', '[1.0]', [1, 'é'], [], { a: [] }];
/** Names that the app's own code uses, or that Python cannot spell. */
const AWKWARD = ['gr', 'asyncio', 'escape', 'server', 'type', 'my-tool.v2', '_launch'];

const echo = (name, value) => tool(name, { value }, { result: value }, give(get('value')));
const everything = (web) => ({
  ...showcase,
  name: 'All: "of" <it> #1',
  stacks: [
    ...showcase.stacks,
    ...project(
      ...Object.entries(TYPES).map(([name, declared]) => echo(`echo_${name}`, declared)),
      ...AWKWARD.map((name) =>
        tool(name, { class: 'text' }, { result: 'text' }, give(get('class'))),
      ),
      tool('nothing', {}, {}),
      tool(
        'form',
        {
          ...TYPES,
          later: { type: 'integer', default: '7', description: '<b>bold</b>' },
        },
        { result: 'text' },
        give(convert('str', list(...[...Object.keys(TYPES), 'later'].map(get)))),
      ),
      tool(
        'fetch',
        { path: 'text' },
        { result: 'any' },
        give(block('http_json', { url: calc(calc(web, '+', get('path')), '+', block('secret')) })),
      ),
      tool('ask', {}, { result: 'text' }, give(block('ask_model', { prompt: 'Hi' }))),
    ).stacks,
  ],
});

test('a deployed project runs on real Gradio', async (t) => {
  const slow = {};
  const web = await loopback(t, async ({ url }, response) => {
    if (url.startsWith('/slow')) await new Promise((release) => slow.arrived(release));
    if (url.startsWith('/gone')) response.statusCode = 404;
    return { choices: [{ message: { content: 'Hello' } }], url };
  });
  const source = everything(web.url);
  const file = saved(t, source);
  const hub = await standInHub(t, { stages: ['BUILDING', 'RUNNING'] });
  const secrets = { MY_API_KEY: 'hunter2', OPENAI_BASE_URL: `${web.url}/v1` };
  const deploy = (...flags) =>
    blockwright(
      ['deploy', file, '--space', 'all', '--secret', `${Object.keys(secrets)}`, ...flags],
      {
        env: { HF_TOKEN: TOKEN, HF_ENDPOINT: hub.url, ...secrets },
      },
    );
  const upload = await deploy('--no-wait');
  assert.equal(upload.code, 0, upload.stderr);
  const space = hub.spaces.get('learner/all');
  hub.host = await startGradio(t, space.files, space.secrets);
  const url = (await deploy()).stdout.trim();
  assert.equal(url, `${hub.host}/gradio_api/mcp/`);

  const theirs = await connect(url);
  t.after(() => theirs.close());
  const ours = await clientOf(t, source);
  const call = (target, args = {}) => perform(theirs, { kind: 'tool', target, arguments: args });

  await t.test('it lists the same tools, inputs, resources and prompts', async () => {
    const offerOf = async (client) => [
      ...(await client.listTools()).tools.map(
        ({ name, inputSchema: { properties, required = [] } }) =>
          `${name}(${Object.keys(properties)}) needs ${required}`,
      ),
      ...(await client.listResources()).resources.map(({ uri }) => uri),
      ...(await client.listResourceTemplates()).resourceTemplates.map(({ name }) => name),
      ...(await client.listPrompts()).prompts.map(({ name }) => name),
    ];
    assert.deepEqual((await offerOf(theirs)).sort(), (await offerOf(ours)).sort());
    const listed = await (await fetch(`${url}schema`)).json();
    assert.equal(listed.length, (await ours.listTools()).tools.length);
  });

  await t.test('it passes the saved tests', async () => {
    let count = 0;
    for await (const { passed, actual } of runTests(theirs, source.tests))
      assert.ok(passed && ++count, actual);
    assert.equal(count, showcase.tests.length);
  });

  await t.test('it answers the official SDK’s client as the interpreter does', async () => {
    const client = new SdkClient({ name: 'test', version: '1' });
    await client.connect(new StreamableHTTPClientTransport(new URL(url)));
    t.after(() => client.close());
    const calls = [
      ...Object.keys(TYPES).flatMap((type) => VALUES.map((value) => [`echo_${type}`, { value }])),
      ...AWKWARD.map((name) => [name, { class: name }]),
      ['nothing', {}],
    ];
    let successes = 0;
    for (const [name, args] of calls) {
      const answers = [client, ours].map(async (each) => {
        const { isError, content, structuredContent } = await each.callTool({
          name,
          arguments: args,
        });
        return isError ? { name, args } : { name, args, content, structuredContent };
      });
      const [actual, expected] = await Promise.all(answers);
      assert.deepEqual(actual, expected);
      if (actual.content) successes++;
    }
    assert.ok(successes > 40);
  });

  await t.test('it has its secrets, and keeps them out of errors', async () => {
    assert.match(textOf(await call('fetch', { path: '/data?key=' })), /key=hunter2/);
    assert.equal(textOf(await call('ask')), 'Hello');
    assert.match(textOf(await call('fetch', { path: '/gone?key=' })), /404.*key=••••/);
  });

  await t.test('a slow call holds up no other', async () => {
    const arrival = new Promise((resolve) => (slow.arrived = resolve));
    const waiting = call('fetch', { path: '/slow' });
    const release = await arrival;
    assert.equal(textOf(await call('echo_text', { value: 'meanwhile' })), 'meanwhile');
    release();
    assert.equal((await waiting).isError, false);
  });

  await t.test('on loopback, another site’s page is refused', async () => {
    const headers = { origin: 'https://elsewhere.example', 'content-type': 'application/json' };
    assert.equal((await fetch(url, { method: 'POST', headers, body: '{}' })).status, 403);
  });
});

test('on a Space, each tool has a form, and other sites’ pages can call it', async (t) => {
  const source = everything('http://127.0.0.1');
  const [form] = source.stacks.filter(({ blocks }) => blocks[0].fields.name === 'form');
  const stacks = [form, ...EXAMPLES.words.project.stacks];
  const url = await startGradio(t, exportGradio({ ...source, stacks }).files, {
    SPACE_ID: 'learner/all',
  });
  const page = await newPage(t);
  // Gradio's page asks for fonts and a script from other sites.
  await page.route(
    ({ hostname }) => hostname !== '127.0.0.1',
    (route) => route.abort(),
  );
  await page.goto(url);
  await page.getByRole('heading', { name: source.name }).waitFor();
  await page.getByText('<b>bold</b>').waitFor();
  const panel = page.getByRole('tabpanel').filter({ visible: true });
  const fill = (name, text) =>
    panel.getByRole('textbox', { name: new RegExp(`^${name}`) }).fill(text);
  const run = () => panel.getByRole('button', { name: 'Run' }).click();
  const shows = (text) =>
    page.waitForFunction(
      (wanted) =>
        [...document.querySelectorAll('textarea')].some(({ value }) => value.includes(wanted)),
      text,
    );

  const typed = {
    text: '5',
    integer: '1.5',
    number: '2',
    list: '[1]',
    dictionary: '{}',
    any: 'hi',
  };
  for (const [name, text] of Object.entries(typed)) await fill(name, text);
  await panel.getByLabel('choice').click();
  await page.getByRole('option', { name: '2' }).click();
  await run();
  await page.getByText(/valid integer/).waitFor();
  await fill('integer', '3');
  await run();
  await shows("['5', 3, 2.0, False, [1], {}, 'hi', '2', 7]");

  await page.getByRole('tab', { name: 'count_words' }).click();
  await fill('text', 'to be to');
  await run();
  await shows('"total": 3');

  const testPanel = `<bw-test-panel server="${url}/gradio_api/mcp/"></bw-test-panel>`;
  await page.goto(await serveSite(t, { '/': LOADER + testPanel }));
  await page.locator('.picker').selectOption({ label: 'count_words' });
  await page.getByLabel('text', { exact: true }).fill('a b');
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await page.getByText('"total": 2').waitFor();
  const headers = { origin: 'https://elsewhere.example' };
  const client = await connect(`${url}/gradio_api/mcp`, { headers });
  t.after(() => client.close());
  assert.equal((await client.listTools()).tools.length, 2);
});

test('the Hub’s own library reads the Space’s README, whatever the title', async () => {
  const script = `import json, sys
from huggingface_hub import SpaceCard
print(json.dumps(SpaceCard(sys.stdin.buffer.read().decode()).data.to_dict()))`;
  const { files } = exportGradio({ ...showcase, name: 'é: "x"\n---\nsdk: docker # 😀\u0085' });
  const options = { input: files['README.md'], env: { HF_HUB_OFFLINE: '1' } };
  const { stdout, stderr } = await execute(pythonWithGradio(), ['-c', script], options);
  assert.deepEqual(JSON.parse(stdout || stderr), {
    title: 'é: "x" --- sdk: docker # 😀 ',
    sdk: 'gradio',
    sdk_version: '6.8.0',
    python_version: '3.12',
    app_file: 'app.py',
    tags: ['mcp-server', 'blockwright'],
  });
});
