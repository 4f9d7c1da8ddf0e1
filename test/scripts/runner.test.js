import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/run.js';
import { execute, temporaryFolder } from '../support/cli.js';

/** Runs a sound file, and one whose shared hook fails the first `times` times. */
function runWithHook(t, times, ...flags) {
  const folder = temporaryFolder(t);
  const passing = `import { test } from 'node:test'; test('it works', () => {});`;
  const files = {
    'package.json': '{"type": "module"}',
    'hook.js': `import { appendFileSync, statSync } from 'node:fs';
      import { after } from 'node:test';
      const tries = new URL('tries', import.meta.url);
      appendFileSync(tries, '.');
      after(() => { if (statSync(tries).size <= ${times}) throw new Error('The page threw.'); });`,
    'hooked.test.js': `import './hook.js'; ${passing}`,
    'sound.test.js': passing,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return execute(process.execPath, [join(root, 'scripts/test.js'), ...flags, folder]);
}

test('a failure in a shared hook fails the run, and names the test file', async (t) => {
  const { code, stdout } = await runWithHook(t, 1);
  assert.equal(code, 1);
  assert.match(stdout, /^Failed: \S+hooked\.test\.js\n.*The page threw/ms);
  assert.match(stdout, /^ℹ files 2, pass 2, fail 1,/m);
});

test('--retry runs that file once more, and no other', async (t) => {
  const once = await runWithHook(t, 1, '--retry');
  assert.equal(once.code, 0);
  assert.match(once.stdout, /need mending: \S+hooked\.test\.js$/m);
  assert.equal((await runWithHook(t, 2, '--retry')).code, 1);
});
