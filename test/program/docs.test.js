import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { runTests } from 'blockwright/mcp/client';
import { DEFAULT_LIMITS, readProject } from 'blockwright/program';
import { blockReference } from '../../scripts/block-reference.js';
import { root } from '../../scripts/run.js';
import { execute } from '../support/cli.js';
import { clientOf } from '../support/programs.js';

const page = (name) => readFileSync(join(root, 'docs', name), 'utf8');
const sampleIn = (name, language) => page(name).split(`\`\`\`${language}\n`)[1].split('```')[0];

test('the block reference is current', () => {
  assert.equal(page('blocks.md'), blockReference(), 'Run node scripts/block-reference.js.');
});

test('the documented limits are the defaults', () => {
  for (const [name, value] of Object.entries(DEFAULT_LIMITS)) {
    assert.match(
      page('programs.md'),
      new RegExp(`\`${name}\` +\\| ${value.toLocaleString('en')} `),
    );
  }
});

test('the library sample prints what its comments say', async () => {
  const input = sampleIn('programs.md', 'js');
  const { stdout, stderr } = await execute(process.execPath, ['--input-type=module'], {
    input,
    cwd: root,
  });
  assert.deepEqual(stdout.trim().split('\n'), input.match(/(?<=; \/\/ ).*/g), stderr);
});

test('the sample file opens and passes its test', async (t) => {
  const { project } = readProject(sampleIn('project-file.md', 'json'));
  const { value } = await runTests(await clientOf(t, project), project.tests).next();
  assert.deepEqual([value.passed, value.actual], [true, 'hi']);
});
