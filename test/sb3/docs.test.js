import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { root } from '../../scripts/run.js';
import { execute } from '../support/cli.js';
import { build, SVG, wav } from './support.js';

const page = readFileSync(`${root}/docs/scratch-text.md`, 'utf8');
const samples = (language) =>
  [...page.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'))].map((match) => match[1]);

test('the manual’s manifest and scripts make a project', async () => {
  const { project, diagnostics } = await build({
    'project.yaml': samples('yaml')[0],
    'cat.sprite.scratch': samples('scratch').join('\n'),
    'stage.scratch': '',
    'sky.svg': SVG,
    'cat.svg': SVG,
    'meow.wav': wav(),
  });
  assert.deepEqual(
    [project.extensions, diagnostics.map(({ code }) => code)],
    [['text2speech'], ['unused-list']],
  );
});

test('the manual’s program runs', async () => {
  const { stdout } = await execute(process.execPath, ['--input-type=module'], {
    input: samples('js')[0],
    cwd: root,
  });
  assert.equal(stdout, 'when green flag clicked\nmove (10) steps\n\n');
});
