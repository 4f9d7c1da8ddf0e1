import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { block } from 'blockwright/program';
import { blockwright, temporaryFolder } from '../support/cli.js';
import { standInHub, TOKEN } from '../support/hub.js';
import { give, project, tool } from '../support/programs.js';
import { saved } from '../support/project-files.js';

const telling = (value) => project(tool('tell', {}, { result: 'text' }, give(value)));
const SOURCE = telling(block('secret', { name: 'PASSWORD' }));

async function setUp(t, settings, source = SOURCE) {
  const hub = await standInHub(t, { stages: ['RUNNING'], ...settings });
  const file = saved(t, source);
  const deploy = (flags = [], env) =>
    blockwright(['deploy', file, '--space', 'mine', ...flags], {
      env: { HF_TOKEN: TOKEN, HF_ENDPOINT: hub.url, PASSWORD: 'sesame', OTHER: 'x', ...env },
    });
  return { hub, deploy };
}

test('export --to gradio writes a Space’s files', async (t) => {
  const out = temporaryFolder(t);
  const { code } = await blockwright(['export', saved(t, SOURCE), '--to', 'gradio', '--out', out]);
  assert.equal(code, 0);
  assert.deepEqual(readdirSync(out).sort(), ['README.md', 'app.py', 'requirements.txt']);
});

test('deploy prints the MCP URL, and sends a secret only when it is named', async (t) => {
  const { hub, deploy } = await setUp(t);
  const { code, stdout, stderr } = await deploy();
  assert.deepEqual([code, stdout], [0, 'https://learner-mine-1a2b.hf.space/gradio_api/mcp/\n']);
  assert.match(stderr, /reads PASSWORD[^]*Uploading[^]*is running/);
  assert.deepEqual(hub.spaces.get('learner/mine').secrets, {});

  const again = await deploy(['--secret', 'PASSWORD', '--no-wait', '--json']);
  const { ok, state, diagnostics } = JSON.parse(again.stdout);
  assert.deepEqual([again.code, ok, state, diagnostics], [0, true, 'building', []]);
  assert.deepEqual(hub.spaces.get('learner/mine').secrets, { PASSWORD: 'sesame' });
});

test('deploy replaces another Space only when told to, and shows the log of a failure', async (t) => {
  const logs = { run: ['\u001b[31mKeyError: sesame'] };
  const { hub, deploy } = await setUp(t, { stages: ['RUNTIME_ERROR'], logs });
  hub.add('learner/mine');
  const refused = await deploy();
  assert.deepEqual([refused.code, hub.spaces.get('learner/mine').commits], [1, 0]);
  assert.match(refused.stderr, /--replace/);
  const { code, stdout, stderr } = await deploy(['--replace', '--secret', 'PASSWORD']);
  assert.deepEqual([code, stdout], [1, '']);
  assert.match(stderr, /stopped with an error.\n\uFFFD\[31mKeyError: ••••/);
});

test('deploy sends nothing for a bad secret or an unfinished program', async (t) => {
  const { hub, deploy } = await setUp(t);
  const wrong = await deploy(['--secret', 'OTHER,PASSWORD', '--json'], { PASSWORD: '' });
  assert.deepEqual(
    [wrong.code, ...JSON.parse(wrong.stdout).diagnostics.map(({ code }) => code)],
    [1, 'bad-secret', 'bad-secret'],
  );
  const unfinished = await setUp(t, {}, telling(null));
  assert.equal((await unfinished.deploy()).code, 1);
  assert.equal(hub.requests.length + unfinished.hub.requests.length, 0);
});
