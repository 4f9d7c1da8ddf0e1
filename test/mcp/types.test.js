import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/run.js';
import { execute } from '../support/cli.js';

test('types flow from the input and earlier steps into each step', async () => {
  const flags = '--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --target es2022';
  const { code, stdout } = await execute(
    process.execPath,
    [join(root, 'node_modules/typescript/bin/tsc'), ...flags.split(' '), 'test/mcp/types.ts'],
    { cwd: root },
  );
  assert.deepEqual([code, stdout], [0, '']);
});
