import assert from 'node:assert/strict';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { CLI, execute, temporaryFolder } from '../support/cli.js';
import { npmPeer } from '../support/peers.js';

const inspector = join(npmPeer('inspector'), 'node_modules/.bin/mcp-inspector');

for (const era of ['legacy', 'modern']) {
  test(`the Inspector’s strict check finds nothing in the Scratch tools (${era})`, async (t) => {
    const server = [process.execPath, CLI, 'scratch', 'mcp'];
    const flags = ['--method', 'tools/list', '--strict', '--protocol-era', era];
    const { code, stdout, stderr } = await execute(
      process.execPath,
      [inspector, '--cli', ...server, ...flags],
      {
        env: { HOME: temporaryFolder(t) },
        cwd: dirname(inspector),
      },
    );
    assert.deepEqual([code, stderr], [0, '']);
    assert.equal(JSON.parse(stdout).tools.length, 14);
  });
}
