import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { connect } from 'blockwright/mcp/client';
import { SUSSMAN, SUSSMAN_PLAN } from '../blocksworld/support.js';
import { blockwright, CLI, startBlockwright, temporaryFolder } from '../support/cli.js';

function inFolder(t, files = {}) {
  const cwd = temporaryFolder(t);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  return {
    cwd,
    world: (line, input) => blockwright(['world', ...line.split(' ')], { cwd, input }),
  };
}

async function stdioClient(t, ...args) {
  const client = new Client({ name: 'test', version: '1' });
  const options = {
    command: process.execPath,
    args: [CLI, 'world', 'mcp', ...args],
    stderr: 'ignore',
  };
  await client.connect(new StdioClientTransport(options));
  t.after(() => client.close());
  return client;
}

test('solve prints a plan, or why there is none', async (t) => {
  const { world } = inFolder(t, { 'p.pddl': SUSSMAN });
  assert.deepEqual(await world('solve p.pddl'), {
    code: 0,
    stdout: SUSSMAN_PLAN,
    stderr: 'Optimal: 6 actions.\n',
  });
  const { code, stdout } = await world('solve impossible-3');
  assert.deepEqual([code, /No plan exists. The goal needs 3 stacks/.test(stdout)], [1, true]);
});

test('verify gives the place of a failure, or the distance from the best', async (t) => {
  const { world } = inFolder(t, { 'p.pddl': SUSSMAN, 'bad.txt': '(pick-up b)\n(stack b a)' });
  const bad = await world('verify p.pddl bad.txt');
  assert.equal(bad.code, 1);
  assert.match(bad.stdout, /^bad.txt:2:1: Step 2: .*C is on it.\n.*\[A, C\]; holding B/);
  const long = await world('verify p.pddl -', `pick_up(B) put_down(B) ${SUSSMAN_PLAN}`);
  assert.equal(long.code, 0);
  assert.match(long.stdout, /in 8 actions. The optimum is 6/);
});

test('generate, solve and verify work on folders, with a table', async (t) => {
  const { cwd, world } = inFolder(t);
  assert.match(
    (await world('generate --blocks 12 --seed 5 --count 3 --format ipc2023 --out set')).stdout,
    /Wrote 3 problems and domain.pddl/,
  );
  assert.match(
    (await world('solve set --format ipc2023 --out plans')).stdout,
    /random-12-7.pddl +12 +optimal[^]*3 problems: 3 optimal/,
  );
  writeFileSync(join(cwd, 'plans/random-12-6.plan'), '');
  const { code, stdout } = await world('verify set plans');
  assert.equal(code, 1);
  assert.match(stdout, /3 plans: 2 valid, 1 goal not met/);
});

test('one bad file does not stop the rest', async (t) => {
  const line = JSON.stringify({ id: 'first', problem: SUSSMAN, plan: SUSSMAN_PLAN });
  const { world } = inFolder(t, {
    'all.jsonl': `${line}\n{\n`,
    'other.pddl': SUSSMAN.replace('ontable', 'at'),
  });
  const { code, stdout } = await world('verify all.jsonl other.pddl missing.pddl --json');
  const { results } = JSON.parse(stdout);
  assert.deepEqual([code, results[0].verdict, results[0].optimum], [1, 'valid', 6]);
  assert.deepEqual(
    results.slice(1).map(({ diagnostics: [{ file, code }] }) => `${file} ${code}`),
    ['all.jsonl:2 unreadable-file', 'other.pddl other-domain', 'missing.pddl unreadable-file'],
  );
});

test('convert warns of what is lost, and a wrong call exits with 2', async (t) => {
  const { world } = inFolder(t);
  const { stdout, stderr } = await world('convert block-size-1 --to mystery');
  assert.match(stdout, /\(harmony\)/);
  assert.match(stderr, /cannot keep the block_size rule/);
  assert.equal((await world('generate --goal-mode exact')).code, 2);
});

test('mcp serves eight tools on stdio, and records an episode that can be scored', async (t) => {
  const { cwd, world } = inFolder(t);
  const client = await stdioClient(t, '--record', cwd);
  assert.equal((await client.listTools()).tools.length, 8);
  assert.equal(
    (await client.callTool({ name: 'pick_up', arguments: { block: 'A' } })).isError,
    true,
  );
  await client.callTool({ name: 'pick_up', arguments: { block: 'B' } });
  await client.close();
  assert.deepEqual(readdirSync(cwd), ['basic-2.1.json']);
  assert.match((await world('score .')).stdout, /basic-2.1.json +unsolved +1 +6 +1 /);
});

test('giving up is recorded as a failure, and only a right declaration succeeds', async (t) => {
  const { cwd, world } = inFolder(t);
  const attempt = async (problem, name) => {
    const client = await stdioClient(t, problem, '--record', cwd);
    await (name ? client.callTool({ name }) : client.listTools());
    await client.close();
  };
  await Promise.all([
    attempt('basic-1', 'declare_impossible'),
    attempt('impossible-1'),
    attempt('impossible-2', 'declare_impossible'),
    // A client that only asks what the server is has not seen the problem.
    world('mcp basic-3 --record .', '{"jsonrpc":"2.0","id":1,"method":"server/discover"}\n'),
  ]);
  assert.match(
    (await world('score .')).stdout,
    /3 episodes: 1 wrongly declared, 1 unsolved, 1 rightly declared\. 1 succeeded/,
  );
});

test('serve shares one world between REST, /mcp and mcp --url, until /quit', async (t) => {
  const { cwd } = inFolder(t, { 'p.pddl': SUSSMAN });
  const { url, ended } = await startBlockwright(
    t,
    'world serve --scenarios p.pddl --port 0 --record out'.split(' '),
    { cwd },
  );
  const post = (route, body = {}, headers = {}) =>
    fetch(`${url}/${route}`, { method: 'POST', body: JSON.stringify(body), headers });
  await post('start_simulation', { scenario_id: 'sussman' });
  await post('unstack', { block1: 'C', block2: 'A' });
  const http = await connect(`${url}/mcp`);
  await http.callTool({ name: 'put_down', arguments: { block: 'C' } });
  await http.close();
  const stdio = await stdioClient(t, '--url', url, '--enable', 'execute_plan');
  const plan = SUSSMAN_PLAN.split('\n').slice(2).join('\n');
  assert.equal(
    (await stdio.callTool({ name: 'execute_plan', arguments: { plan } })).structuredContent
      .reaches_goal,
    true,
  );
  for (const route of ['quit', 'mcp', 'live/episode']) {
    assert.equal((await post(route, {}, { origin: 'https://other.example' })).status, 403);
  }
  assert.equal((await post('quit')).status, 200);
  assert.deepEqual(await ended, [0, null]);
  assert.equal(JSON.parse(readFileSync(join(cwd, 'out/sussman.1.json'))).events.length, 6);
});
