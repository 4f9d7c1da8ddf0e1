import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { blockwright, temporaryFolder } from '../support/cli.js';

test('with --json, a command that is stopped still prints JSON', async (t) => {
  const cwd = temporaryFolder(t);
  writeFileSync(join(cwd, 'taken'), 'mine');
  for (const [command, reason] of [
    ['test missing.json', /no such file/],
    ['lesson new .', /not empty/],
    ['world generate --out taken', /is a file, not a folder/],
  ]) {
    const { code, stdout } = await blockwright([...command.split(' '), '--json'], { cwd });
    const { ok, diagnostics } = JSON.parse(stdout);
    assert.deepEqual([code, ok, diagnostics.length], [1, false, 1], command);
    assert.match(diagnostics[0].message, reason);
  }
});

test('a file in an old encoding is refused with what to do about it', async (t) => {
  const cwd = temporaryFolder(t);
  for (const command of ['call old.ts greet', 'world convert old.pddl']) {
    const args = command.split(' ');
    writeFileSync(
      join(
        cwd,
        args.find((each) => each.startsWith('old')),
      ),
      'café au lait',
      'latin1',
    );
    assert.match((await blockwright(args, { cwd })).stderr, /Save it again as UTF-8/, command);
  }
});
