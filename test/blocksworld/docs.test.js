import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { parseProblem, readEpisode } from 'blockwright/blocksworld';
import { root } from '../../scripts/run.js';
import { execute } from '../support/cli.js';

const samplesIn = (page, language) =>
  Array.from(
    readFileSync(join(root, 'docs', page), 'utf8').matchAll(
      new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, 'g'),
    ),
    ([, code]) => code,
  );

for (const page of ['blocksworld.md', 'blocksworld-serving.md']) {
  test(`the code in ${page} prints what its comments say`, async () => {
    const [input] = samplesIn(page, 'js');
    const stdout = Array.from(input.matchAll(/; \/\/ (.*\n)/g), ([, line]) => line).join('');
    const result = await execute(process.execPath, ['--input-type=module'], { input, cwd: root });
    assert.deepEqual(result, { code: 0, stdout, stderr: '' });
  });
}

test('the sample files are read', () => {
  const [scenario, episode] = samplesIn('blocksworld-files.md', 'json');
  assert.deepEqual(parseProblem(scenario).diagnostics, []);
  assert.equal(readEpisode(episode).episode.score().solved, true);
});
