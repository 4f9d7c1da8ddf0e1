import assert from 'node:assert/strict';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { generateProblem, solve, verifyPlan } from 'blockwright/blocksworld';
import { optimumByHighs } from '../blocksworld/highs.js';
import { execute, startBlockwright, temporaryFolder } from '../support/cli.js';
import { npmPeer } from '../support/peers.js';

test('optima of large random problems are the ones that HiGHS proves', async () => {
  for (let blocks = 100; blocks <= 260; blocks += 10) {
    const problem = generateProblem({ blocks, seed: blocks });
    const { status, plan } = await solve(problem, { timeLimitMs: Infinity });
    assert.deepEqual([status, plan.length], ['optimal', optimumByHighs(problem)], problem.name);
    assert.ok(verifyPlan(problem, plan).reachesGoal);
  }
});

test('the Inspector plays the world, and its strict lint finds nothing', async (t) => {
  const inspector = join(npmPeer('inspector'), 'node_modules/.bin/mcp-inspector');
  const { url } = await startBlockwright(
    t,
    'world serve basic-2 --port 0 --enable execute_plan,reset,hint'.split(' '),
  );
  async function inspect(...flags) {
    const { code, stdout, stderr } = await execute(
      process.execPath,
      [inspector, '--cli', `${url}/mcp`, '--method', ...flags],
      {
        env: { HOME: temporaryFolder(t) },
        cwd: dirname(inspector),
      },
    );
    assert.deepEqual([code, stderr], [0, '']);
    return JSON.parse(stdout);
  }
  assert.equal((await inspect('tools/list', '--strict')).tools.length, 11);
  const picked = await inspect('tools/call', '--tool-name', 'pick_up', '--tool-arg', 'block=B');
  assert.equal(picked.structuredContent.holding, 'B');
});
