import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { StdioClientTransport as OldStdio } from '@modelcontextprotocol/sdk/client/stdio.js';
import { root } from '../../scripts/run.js';
import { clientOn, post, textOf, until } from '../mcp/ways.js';
import { blockwright, CLI, startBlockwright, temporaryFolder } from '../support/cli.js';

function saved(t, name, source) {
  const file = join(temporaryFolder(t), name);
  writeFileSync(
    file,
    `import { bearerAuth, createServer, defineTool, workflow } from 'blockwright/mcp';\n${source}`,
  );
  return file;
}
const tool = (name, run) =>
  `workflow({ name: '${name}', trigger: { mcp: {} }, steps: [{ id: 'a', run: ${run} }] })`;
const serve = (t, ...args) => startBlockwright(t, ['serve', ...args, '--port', '0']);
const call = (url, name, args, headers) =>
  post(url, { method: 'tools/call', params: { name, arguments: args } }, headers);
const said = async (response) => textOf((await (await response).json()).result);

describe('workflow modules', { concurrency: 2 }, () => {
  test('the new project answers a bare call, with nothing installed', async (t) => {
    const folder = join(temporaryFolder(t), 'My Tools');
    const module = join(folder, 'greeter.ts');
    assert.equal((await blockwright(['new', folder])).code, 0);
    const { name, dependencies } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    assert.deepEqual(
      [name, existsSync(join(folder, dependencies.blockwright.replace('file:vendor', 'vendor')))],
      ['my-tools', true],
    );

    const server = await serve(t, module);
    await server.printed(/ALL +\/mcp .*\n.*GET +\/mcp\/sse .*\n.*POST \/mcp\/messages/);
    const { result } = await (
      await call(server.url, 'greet', { name: 'Ada', excited: true })
    ).json();
    assert.deepEqual(result.structuredContent, { greeting: 'Hello, Ada!' });

    writeFileSync(module, '// mine');
    const again = await blockwright(['new', folder]);
    assert.deepEqual([again.code, readFileSync(module, 'utf8')], [1, '// mine']);
  });

  test('npm can link a project to an installed copy, which has nothing to build', async (t) => {
    const cwd = temporaryFolder(t);
    const { scripts } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
    assert.equal(spawnSync(scripts.prepare, { cwd, shell: true }).status, 0);
  });

  test('tools and definitions are served beside workflows, and their faults contained', async (t) => {
    const made = (name, run) => `defineTool({ name: '${name}', run: ${run} })`;
    const list = saved(
      t,
      'list.ts',
      `export default [${made('quit', '() => process.exit(3)')}, ${tool('step', '() => "S"')}];`,
    );
    const named = saved(t, 'named.js', `export const one = ${made('one', '() => "1"')};`);
    const whole = saved(
      t,
      'whole.js',
      `export const two = ${made('two', '() => "2"')};
      export const server = createServer({ name: 'sums', tools: [two], middleware: [bearerAuth({ token: 'key' })] });`,
    );
    const server = await serve(t, list, named, whole);
    await server.printed(/Serving sums \(4 tools/);
    const use = (name) => said(call(server.url, name, {}, { authorization: 'Bearer key' }));
    assert.match(await use('quit'), /may not end the server/);
    await server.printed(/Tool "quit" failed: .*\n.*list\.ts:2/);
    assert.deepEqual(await Promise.all(['step', 'one', 'two'].map(use)), ['S', '1', '2']);
    assert.equal((await call(server.url, 'two')).status, 401);

    const twin = saved(t, 'twin.js', `export default ${made('one', '() => "I"')};`);
    assert.equal(textOf(JSON.parse((await blockwright(['call', twin, 'one'])).stdout)), 'I');
    assert.match(
      (await blockwright(['serve', named, twin])).stderr,
      /Both .*named.js and .*twin.js have the tool “one”/,
    );
  });

  test('call prints only the result, logs a failure, and ends despite a timer', async (t) => {
    const file = saved(
      t,
      'noisy.js',
      `console.log('loading'); setInterval(() => {}, 1000);
      export default [${tool('fail', '() => { throw new Error("oops"); }')}];`,
    );
    const { code, stdout, stderr } = await blockwright(['call', file, 'fail']);
    assert.deepEqual([code, textOf(JSON.parse(stdout))], [1, 'oops']);
    assert.match(stderr, /^loading\nWorkflow "fail" failed .*oops\n.*noisy\.js:3/);
  });

  test('modules join block projects under their options, and are reloaded', async (t) => {
    const source = (word) => `export const options = { middleware: [bearerAuth({ token: 'key' })] };
      export default ${tool('word', `(): string => '${word}'`)};`;
    const file = saved(t, 'word.ts', source('one'));
    const server = await serve(t, file, join(root, 'stories/greeter.json'), '--watch');
    const key = { authorization: 'Bearer key' };
    assert.equal((await call(server.url, 'greet', { name: 'Ada' })).status, 401);
    assert.match(await said(call(server.url, 'greet', { name: 'Ada' }, key)), /Ada/);
    assert.equal(await said(call(server.url, 'word', {}, key)), 'one');
    writeFileSync(file, readFileSync(file, 'utf8').replace("'one'", "'three'"));
    await server.printed(/Reloaded/);
    assert.equal(await said(call(server.url, 'word', {}, key)), 'three');
  });

  test('call opens a server that wants a token, whether at the door or for one tool', async (t) => {
    const guard = "middleware: [bearerAuth({ token: 'key' })]";
    const word = tool('word', "() => 'in'");
    for (const source of [
      `export const options = { ${guard} }; export default ${word};`,
      `export default { ...${word}, ${guard} };`,
    ]) {
      const { url } = await serve(t, saved(t, 'guarded.js', source));
      const send = (...flags) => blockwright(['call', url, 'word', ...flags]);
      assert.match((await send()).stderr, /refused \(HTTP 401\): This needs a token.*--header/);
      const { stdout } = await send('--header', 'Authorization: Bearer key');
      assert.equal(textOf(JSON.parse(stdout)), 'in');
    }
  });

  test('serve and call name the workflows that have no trigger', async (t) => {
    const bare = (name) => `{ name: '${name}', steps: [{ id: 'a', run: () => 1 }] }`;
    const none = saved(t, 'none.js', `export default [${bare('one')}, ${bare('two')}];`);
    const some = saved(t, 'some.js', `export default [${bare('one')}, ${tool('two', '() => 2')}];`);
    for (const [args, message] of [
      [['serve', none, '--port', '0'], /workflows “one”, “two” have no trigger/],
      [['call', none, 'other'], /workflows “one”, “two” have no trigger/],
      [['call', some, 'one'], /workflow “one” has no trigger. Add `trigger/],
    ]) {
      const { code, stderr } = await blockwright(args);
      assert.match(stderr, message);
      assert.equal(code, 1);
    }
  });

  test('call gives one line for a workflow that asks a question', async (t) => {
    const ask = `({ ask }) => ask('Sure?', { type: 'object', properties: { sure: { type: 'boolean' } } })`;
    const file = saved(t, 'asks.js', `export default ${tool('asks', ask)};`);
    for (const target of [file, (await serve(t, file)).url]) {
      const { code, stdout, stderr } = await blockwright(['call', target, 'asks']);
      assert.match(stderr, /^error: “asks” asks a question.*test panel.*\n$/);
      assert.deepEqual([code, stdout], [1, '']);
    }
  });

  test('a faulty module stops the command, and is named', async (t) => {
    for (const [source, message] of [
      [
        'export default workflow({ name: "bad", steps: [] });',
        /bad\.ts: Workflow "bad": steps must be/,
      ],
      ['export const other = 1;', /bad\.ts: It must default-export a workflow/],
      ['export default {', /bad\.ts: ParseError[^]*bad\.ts:2/],
    ]) {
      const { code, stderr } = await blockwright([
        'serve',
        saved(t, 'bad.ts', source),
        '--port',
        '0',
      ]);
      assert.match(stderr, message);
      assert.doesNotMatch(stderr, /\n\s+at /);
      assert.equal(code, 1);
    }
  });

  test('SIGTERM lets a running call finish, and refuses new ones', async (t) => {
    const wait = `() => new Promise((done) => { process.once('SIGUSR2', () => done('finished')); console.log('waiting'); })`;
    const server = await serve(t, saved(t, 'wait.mjs', `export default ${tool('wait', wait)};`));
    const running = call(server.url, 'wait');
    await server.printed(/waiting/);
    server.child.kill('SIGTERM');
    await server.printed(/Stopping/);
    assert.equal((await call(server.url, 'wait')).status, 503);
    server.child.kill('SIGUSR2');
    assert.equal(await said(running), 'finished');
    assert.deepEqual(await server.ended, [0, null]);
  });

  for (const [Transport, traits] of [
    [StdioClientTransport, { era: 'modern' }],
    [OldStdio, { era: 'legacy', sdk: 1 }],
  ]) {
    test(`on stdio, in the ${traits.era} era, printing is harmless and calls are cancelled`, async (t) => {
      const file = saved(
        t,
        'noisy.ts',
        `process.stdout.write('loading');
        export default [
          ${tool('noisy', `() => { console.log('one'); process.stdout.write('two'); return 'quiet'; }`)},
          ${tool('huge', `({ input }) => 'x'.repeat(input.mib * 2 ** 20)`)},
          ${tool('wait', `({ signal }) => new Promise(() => { console.log('waiting'); signal.onabort = () => console.log('aborted'); })`)},
        ];`,
      );
      const args = [CLI, 'serve', file, '--stdio'];
      const transport = new Transport({ command: process.execPath, args, stderr: 'pipe' });
      let stderr = '';
      transport.stderr.on('data', (chunk) => (stderr += chunk));
      const client = await clientOn(t, transport, traits);
      client.onerror = assert.ifError;
      assert.equal(client.getProtocolEra?.() ?? 'legacy', traits.era);
      assert.match(textOf(await client.use('huge', { mib: 11 })), /over 8 MiB/);
      assert.equal(textOf(await client.use('huge', { mib: 2 })).length, 2 * 2 ** 20);
      assert.equal(textOf(await client.use('noisy')), 'quiet');

      const cancel = new AbortController();
      const failed = assert.rejects(client.use('wait', {}, { signal: cancel.signal }));
      await until(() => stderr.includes('waiting'));
      cancel.abort();
      await until(() => stderr.includes('aborted'));
      await failed;
      assert.match(stderr, /loading[^]*one\ntwo/);
    });
  }
});
