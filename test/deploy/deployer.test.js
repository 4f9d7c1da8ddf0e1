import assert from 'node:assert/strict';
import { test } from 'node:test';
import { suggestSpaceName } from '#deploy';
import { exportGradio } from 'blockwright/codegen';
import { Deployer } from 'blockwright/deploy';
import { EXAMPLES } from 'blockwright/program/examples';
import { standInHub, TOKEN } from '../support/hub.js';
import { loopback } from '../support/loopback.js';

const { files } = exportGradio(EXAMPLES.greeter.project);
const ID = 'learner/greeter';

async function setUp(t, settings, options) {
  const hub = await standInHub(t, settings);
  const deployer = new Deployer({ token: TOKEN, hubUrl: hub.url, pollMs: 1, ...options });
  const deploy = (more) => deployer.deploy({ space: 'greeter', files, ...more });
  return { hub, deployer, deploy };
}

test('creates a Space, sets its secrets, commits once and follows the build', async (t) => {
  const { hub, deployer, deploy } = await setUp(t);
  const stages = [];
  deployer.subscribe(() => stages.push(deployer.deployment.stage));
  assert.equal((await deploy({ secrets: { KEY: 'sesame' } })).mcpUrl, undefined);
  const { state, mcpUrl, pageUrl } = await deployer.follow();
  assert.deepEqual(
    [state, mcpUrl, pageUrl],
    ['running', 'https://learner-greeter-1a2b.hf.space/gradio_api/mcp/', `${hub.url}/spaces/${ID}`],
  );
  assert.deepEqual(stages, ['UPLOADING', 'BUILDING', 'APP_STARTING', 'RUNNING']);
  const space = hub.spaces.get(ID);
  assert.deepEqual([space.files, space.secrets, space.commits], [files, { KEY: 'sesame' }, 1]);
  const order = hub.requests.map(({ url }) => url).join(' ');
  assert.match(order, /create.*secrets.*commit/);
});

test('updates its own Space without asking, and does not take the old version for the new', async (t) => {
  const { hub, deployer, deploy } = await setUp(t);
  await deploy();
  await deployer.follow();
  hub.stages = ['RUNNING', 'RUNNING_APP_STARTING', 'RUNNING', 'RUNNING_BUILDING', 'RUNNING'];
  const later = new Deployer({ ...deployer.options, pollMs: 60_000 });
  await later.deploy({
    space: `${hub.url}/spaces/${ID}/tree/main`,
    files: { ...files, 'app.py': 'é' },
  });
  const states = [];
  while (states.length < 5) states.push((await later.check()).state);
  assert.deepEqual(states, [...Array(4).fill('building'), 'running']);
  assert.equal(hub.spaces.get(ID).files['app.py'], 'é');
});

test('does not take an old failure for the new build’s', async (t) => {
  const stages = ['BUILD_ERROR', 'BUILDING', 'BUILD_ERROR'];
  const { hub, deployer, deploy } = await setUp(t, { stages }, { pollMs: 60_000 });
  hub.add(ID, { files: { ...files }, stages: ['BUILD_ERROR'] });
  await deploy();
  for (const state of ['building', 'building', 'failed']) {
    assert.equal((await deployer.check()).state, state);
  }
});

test('asks before it touches a Space that someone made another way', async (t) => {
  const { hub, deployer, deploy } = await setUp(t);
  hub.add(ID, { files: { 'app.py': 'theirs', 'data.csv': '1' } });
  const space = hub.spaces.get(ID);
  for (const confirmReplace of [undefined, () => false]) {
    await assert.rejects(deploy({ confirmReplace, secrets: { KEY: 'sesame' } }), {
      code: 'not-ours',
    });
  }
  assert.deepEqual([space.commits, space.secrets, deployer.deployment], [0, {}, undefined]);
  await deploy({ confirmReplace: async (name) => name === ID });
  assert.deepEqual(space.files, { ...files, 'data.csv': '1' });
});

test('a Space that appears between the look and the creation is asked about too', async (t) => {
  const { hub, deploy } = await setUp(t, { faults: [[/GET .*greeter$/, 404, 'Not found']] });
  hub.add(ID);
  await assert.rejects(deploy(), { code: 'not-ours' });
});

const ENDINGS = {
  NO_APP_FILE: ['failed', /no app\.py/, 'From the Hub'],
  CONFIG_ERROR: ['failed', /README/, 'From the Hub'],
  BUILD_ERROR: ['failed', /not be built/, 'pip install\nNo such package'],
  RUNTIME_ERROR: ['failed', /stopped with an error/, 'KeyError: ••••'],
  SLEEPING: ['off', /wake/],
  PAUSED: ['off', /paused/],
  STOPPED: ['off', /stopped/],
  DELETING: ['off', /deleted/],
};

for (const [stage, [state, message, log]] of Object.entries(ENDINGS)) {
  test(`a build that ends in ${stage} is explained`, async (t) => {
    const { deployer, deploy } = await setUp(t, {
      stages: ['BUILDING', 'SOMETHING_NEW', stage],
      logs: { build: ['pip install\n', 'No such package'], run: ['KeyError: sesame'] },
      errorMessage: 'From the Hub',
    });
    await deploy({ secrets: { KEY: 'sesame' } });
    const ended = await deployer.follow();
    assert.deepEqual([ended.state, ended.log, ended.mcpUrl], [state, log, undefined]);
    assert.match(ended.message, message);
  });
}

test('gives the end of a long log whose stream never closes', async (t) => {
  const build = Array.from({ length: 2000 }, (_, n) => `Line ${n}`);
  const { deployer, deploy } = await setUp(t, {
    stages: ['BUILD_ERROR'],
    logs: { build },
    keepsLogsOpen: true,
  });
  await deploy();
  const { log } = await deployer.follow();
  assert.ok(log.length <= 8000 && log.endsWith('Line 1999'));
});

const CONFLICT = [
  /create/,
  409,
  'Cannot create repo: another conflicting operation is in progress',
];
const REFUSALS = [
  ['no-token', /HF_TOKEN/, { options: { token: '' } }],
  ['bad-token', /did not accept/, { options: { token: 'hf_revoked' } }],
  ['bad-token', /starts with hf_/, { options: { token: 'sk-other' } }],
  ['plan', /paid plan.*blockwright serve.*Python/, { options: { token: 'hf_free' } }],
  ['permission', /write access/, { options: { token: 'hf_reader' } }],
  ['permission', /school\/greeter/, { space: 'school/greeter' }],
  ['exists', /another name/, { faults: [[/create/, 409, 'You already created this space repo']] }],
  ['conflict', /busy/, { faults: Array(6).fill(CONFLICT) }],
  ['rate-limit', /later/, { faults: [[/commit/, 429, 'Slow down']] }],
  ['refused', /400: Bad value ••••/, { faults: [[/secrets/, 400, 'Bad value sesame']] }],
  ['unreachable', /No Hub/, { faults: [[/whoami/, 404, 'Not found']] }],
  ['bad-address', /not a web address/, { options: { hubUrl: 'hub.example' } }],
  ...['', 'my space', 'a/b/c', '../x', 'a--b', 'x'.repeat(97)].map((space) => [
    'bad-name',
    /my-server/,
    { space },
  ]),
];

test('each refusal has a plain message, and nothing is committed', async (t) => {
  for (const [code, message, { options, faults = [], space = 'greeter' }] of REFUSALS) {
    const { hub, deployer, deploy } = await setUp(t, { faults }, options);
    await assert.rejects(deploy({ space, secrets: { KEY: 'sesame' } }), { code, message });
    assert.equal(deployer.deployment, undefined);
    assert.ok(!hub.spaces.get(ID)?.commits);
  }
});

test('something that is not a Hub is called that', async (t) => {
  const answers = [(request) => request.socket.destroy(), (_, response) => response.end('<p>Hi')];
  for (const answer of answers) {
    const { url } = await loopback(t, (...exchange) => void answer(...exchange));
    const deployer = new Deployer({ token: TOKEN, hubUrl: url });
    await assert.rejects(deployer.deploy({ space: 'a', files }), { code: 'unreachable' });
  }
});

test('sits out a conflict, a failed upload and a hiccup during the build', async (t) => {
  const faults = [CONFLICT, CONFLICT, [/commit/, 500, 'Oops'], [/runtime/, 503, 'Oops']];
  const { deployer, deploy } = await setUp(t, { faults });
  await assert.rejects(deploy(), { code: 'refused' });
  const [first, second] = await Promise.allSettled([deploy(), deploy()]);
  assert.deepEqual([first.value.state, second.reason.code], ['building', 'busy']);
  assert.equal((await deployer.follow()).state, 'running');
});

test('following ends on a signal, at its time limit, and when the Space has gone', async (t) => {
  const { hub, deployer, deploy } = await setUp(t, { stages: ['BUILDING'] });
  await deploy();
  await assert.rejects(deployer.follow({ signal: AbortSignal.timeout(20) }), {
    name: 'TimeoutError',
  });
  deployer.options.timeoutMs = 0;
  await assert.rejects(deployer.follow(), { code: 'too-slow' });
  hub.spaces.clear();
  await assert.rejects(deployer.follow(), { code: 'not-found' });
});

test('checks any Space by name, but keeps only the user’s own', async (t) => {
  const { hub, deployer } = await setUp(t);
  for (const id of [ID, 'stranger/greeter']) hub.add(id, { stages: ['RUNNING'], private: true });
  assert.equal((await deployer.check({ space: 'greeter' })).private, true);
  assert.equal((await deployer.check({ space: 'stranger/greeter' })).state, 'running');
  assert.equal(deployer.deployment.space, ID);
});

test('suggests a name that the Hub takes', () => {
  assert.deepEqual(['Café  Finder!', '天気', `${'a'.repeat(59)} b`].map(suggestSpaceName), [
    'cafe-finder',
    'my-server',
    'a'.repeat(59),
  ]);
});
