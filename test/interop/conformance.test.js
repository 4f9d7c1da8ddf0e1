import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { listen } from 'blockwright/mcp/node';
import { execute, temporaryFolder } from '../support/cli.js';
import { node22, npmPeer } from '../support/peers.js';
import { conformanceApp } from './conformance-server.js';

const suite = join(npmPeer('conformance'), 'node_modules/@modelcontextprotocol/conformance');

for (const [revision, count, options] of [
  ['2025-11-25', 30, { sessions: true }],
  ['2026-07-28', 37, {}],
]) {
  test(`the conformance suite passes the ${count} required scenarios of ${revision}`, async (t) => {
    const app = conformanceApp(options);
    const { origin, close } = await listen(app.fetch);
    t.after(async () => (await app.close({ timeoutMs: 0 }), close()));
    const args = ['server', '--url', `${origin}/mcp`, '--requirements', revision];
    const { code, stdout } = await execute(node22(), [join(suite, 'dist/index.js'), ...args], {
      cwd: temporaryFolder(t),
    });

    const requirements = readFileSync(join(suite, `requirements/${revision}.yaml`), 'utf8');
    const required = /^server:([^]*?)^client:/m.exec(requirements)[1].match(/(?<=- )\S+/g);
    assert.equal(required.length, count);
    // Notifications of a task's status are optional, and we send none.
    const tasks = requirements.match(/(?<=scenario: )tasks-(?!status-notifications)\S+/g) ?? [];
    assert.equal(tasks.length, revision === '2026-07-28' ? 9 : 0);
    for (const name of [...required, ...tasks]) {
      const line = new RegExp(`^. ${name}: .*`, 'm').exec(stdout)?.[0] ?? `${name} did not run`;
      assert.match(line, /: [1-9]\d* passed, 0 failed$/);
    }
    assert.equal(code, 0);
  });
}
