import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, test } from 'node:test';
import { generatePython } from 'blockwright/codegen';
import { block, readProject } from 'blockwright/program';
import { blockwright, temporaryFolder } from '../support/cli.js';
import { loopback } from '../support/loopback.js';
import * as b from '../support/programs.js';
import { saved, SHOWCASE, showcase } from '../support/project-files.js';

const unfinished = b.script(block('log'));

describe('commands on project files', { concurrency: 2 }, () => {
  test('call prints the result on stdout and the log on stderr, and exits 1 on an error', async () => {
    const done = await blockwright(['call', SHOWCASE, 'greet', '--args', '{"name": "Ada"}']);
    assert.deepEqual([done.code, done.stderr], [0, 'log: Greeting Ada\n']);
    assert.deepEqual(JSON.parse(done.stdout).structuredContent, { result: 'Hello, Ada!' });
    const failed = await blockwright(['call', SHOWCASE, 'greet']);
    assert.deepEqual([failed.code, JSON.parse(failed.stdout).isError], [1, true]);
    const absent = await blockwright(['call', SHOWCASE, 'absent']);
    assert.deepEqual([absent.code, absent.stdout], [1, '']);
    assert.match(absent.stderr, /absent/);
  });

  test('call reaches a host and a variable only when they are allowed', async (t) => {
    const { url, port, requests } = await loopback(t, () => 'reached');
    const file = saved(
      t,
      b.project(
        b.tool(
          'main',
          {},
          { result: 'text' },
          b.give(block('http_json', { url: block('secret', { name: 'SITE' }) })),
        ),
      ),
    );
    const call = async (...flags) =>
      (await blockwright(['call', file, 'main', ...flags], { env: { SITE: url } })).stdout;
    assert.match(await call(), /--allow-env SITE/);
    assert.match(await call('--allow-env', 'SITE'), /--allow-host 127.0.0.1/);
    assert.equal(requests.length, 0);
    assert.match(
      await call('--allow-env', 'OTHER,SITE', '--allow-host', `127.0.0.1:${port}`),
      /"reached"/,
    );
  });

  test('call says when there is no MCP server at a URL', async (t) => {
    const { url } = await loopback(t, (_, response) => void response.writeHead(404).end());
    const { code, stderr } = await blockwright(['call', url, 'greet']);
    assert.equal(code, 1);
    assert.match(stderr, /No MCP server answered/);
  });

  test('call sends each header, and says why a server refused', async (t) => {
    for (const [status, body, message] of [
      [
        403,
        '{"error":"denied","error_description":"Staff only"}',
        /refused \(HTTP 403\): Staff only\.\n$/,
      ],
      [403, 'Closed\non Sundays.', /refused \(HTTP 403\): Closed on Sundays\.\n$/],
      [401, '<html>No</html>', /refused \(HTTP 401\): It needs credentials/],
    ]) {
      const { url, requests } = await loopback(
        t,
        (_, response) => void response.writeHead(status).end(body),
      );
      const headers = ['--header', 'X-One: a, b:c', '--header', 'x-two:2'];
      const { code, stderr } = await blockwright(['call', url, 'greet', ...headers]);
      assert.deepEqual(
        [code, requests[0].headers['x-one'], requests[0].headers['x-two']],
        [1, 'a, b:c', '2'],
      );
      assert.match(stderr, message);
    }
  });

  test('a loose block is named by its kind', async (t) => {
    const stacks = [...showcase.stacks, { x: 0, y: 0, blocks: [block('log')] }];
    const { stderr } = await blockwright(['test', saved(t, { ...showcase, stacks })]);
    assert.match(stderr, /warning: Loose “log” block: This does not run/);
  });

  test('a wrong call exits 2', async () => {
    for (const [args, message] of [
      [['call', SHOWCASE, 'greet', '--args', '[]'], /Give an object/],
      [['call', SHOWCASE, 'greet', '--allow-env', 'OPENAI_API_KEY'], /may not read/],
      [['test', SHOWCASE, '--allow-host', 'http://localhost'], /without http/],
      [['export', SHOWCASE], /--out/],
      [['call', SHOWCASE, 'greet', '--header', 'A: b'], /for a URL/],
      [
        ['call', 'http://127.0.0.1:0', 'greet', '--header', 'Bearer hush'],
        /^(?!.*hush).*"Name: value"/,
      ],
    ]) {
      const { code, stdout, stderr } = await blockwright(args);
      assert.deepEqual([code, stdout], [2, '']);
      assert.match(stderr, message);
    }
  });

  test('test runs the saved tests, and exits 1 if one fails or there are none', async (t) => {
    const passing = await blockwright(['test', SHOWCASE, '--json']);
    const { passed, failed } = JSON.parse(passing.stdout);
    assert.deepEqual([passing.code, passed, failed], [0, showcase.tests.length, 0]);
    const wrong = { ...showcase.tests[1], name: 'Wrong\u001b[2J', expect: { text: 'Goodbye' } };
    const failing = await blockwright(['test', saved(t, { ...showcase, tests: [wrong] })]);
    assert.equal(failing.code, 1);
    assert.equal(
      failing.stdout,
      '✗ Wrong\uFFFD[2J\n    expected: Goodbye\n    got:      Hello, Ada!\n0 passed, 1 failed\n',
    );
    const empty = await blockwright(['test', saved(t, b.script())]);
    assert.equal(empty.code, 1);
    assert.match(empty.stderr, /no saved tests/);
  });

  test('export writes a server, and replaces changed files only when forced', async (t) => {
    const out = join(temporaryFolder(t), 'new', 'folder');
    const server = join(out, 'server.py');
    const write = (...flags) =>
      blockwright(['export', SHOWCASE, '--to', 'python', '--out', out, ...flags]);
    assert.equal((await write()).stdout.split('\n')[0], server);
    writeFileSync(server, '# mine');
    const refused = await write('--json');
    assert.deepEqual([refused.code, readFileSync(server, 'utf8')], [1, '# mine']);
    assert.match(JSON.parse(refused.stdout).diagnostics[0].message, /--force/);
    assert.equal((await write('--force')).code, 0);
    assert.equal(readFileSync(server, 'utf8'), generatePython(showcase).code);
  });

  test('export writes nothing for an unfinished, damaged or missing project', async (t) => {
    const out = join(temporaryFolder(t), 'out');
    for (const [file, message] of [
      [saved(t, unfinished), /project.json: error: In tool “main”: This block has an empty socket/],
      [saved(t, '{\n  "format": }'), /project.json:2:13: error: This file is damaged/],
      [`${out}.json`, /no such file/],
    ]) {
      const { code, stderr } = await blockwright(['export', file, '--out', out]);
      assert.deepEqual([code, existsSync(out)], [1, false]);
      assert.match(stderr, message);
    }
  });

  test('import turns an MCP Blockly save into a project, even an unfinished one', async (t) => {
    const blocks = [{ type: 'create_mcp', inputs: { BODY: { block: { type: 'text_print' } } } }];
    const file = saved(
      t,
      `\uFEFF${JSON.stringify({ blocks: { blocks } })}\r\n`,
      'mcpBlockly_project.txt',
    );
    const out = join(dirname(file), 'project.json');
    const { code, stdout } = await blockwright(['import', file, '--out', out, '--json']);
    const { ok, files, diagnostics } = JSON.parse(stdout);
    assert.deepEqual([code, ok, files, diagnostics[0].code], [0, true, [out], 'unknown-block']);
    assert.equal(readProject(readFileSync(out)).project.stacks[0].blocks[0].type, 'tool');
  });
});
