// The package as its users get it: packed, and installed outside the checkout.
// With FROM_GIT=1 it is installed from the checkout's git URL instead, which builds it afresh.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { root } from '../../scripts/run.js';
import { newPage, serveSite } from '../support/browser.js';
import { execute, temporaryFolder } from '../support/cli.js';
import { npmPeer } from '../support/peers.js';

const { exports, peerDependencies = {} } = JSON.parse(readFileSync(join(root, 'package.json')));
const modules = Object.entries(exports)
  .filter(([, file]) => typeof file === 'string' && file.endsWith('.js'))
  .map(([subpath]) => `blockwright${subpath.slice(1)}`);

async function succeed(cwd, command, ...args) {
  const { code, stdout, stderr } = await execute(command, args, { cwd, env: process.env });
  assert.equal(code, 0, stdout + stderr);
  return stdout;
}

test('the installed package', async (t) => {
  const app = temporaryFolder(t);
  const peer = npmPeer('apps');
  const inApp = (program, ...args) =>
    succeed(app, join(app, 'node_modules/.bin', program), ...args);
  const packed = await succeed(
    root,
    'npm',
    'pack',
    '--ignore-scripts',
    '--json',
    '--pack-destination',
    app,
  );
  const [{ filename, files }] = JSON.parse(packed.slice(packed.indexOf('[')));
  const source = process.env.FROM_GIT ? `git+${pathToFileURL(root)}` : `./${filename}`;
  for (const file of ['package.json', 'package-lock.json'])
    cpSync(join(peer, file), join(app, file));
  cpSync(join(peer, 'app'), app, { recursive: true });
  await succeed(app, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source);
  const installed = join(app, 'node_modules/blockwright');

  await t.test('is clean under publint', async () => {
    assert.match(await inApp('publint', 'run', filename, '--strict'), /All good/);
  });

  await t.test('holds no tests, no AGPL code, and the notices of what it bundles', () => {
    assert.deepEqual(
      files.filter(({ path }) => /^(test|scripts)\/|node_modules/.test(path)),
      [],
    );
    const { packages } = JSON.parse(readFileSync(join(app, 'package-lock.json')));
    assert.deepEqual(
      Object.keys(packages).filter(
        (name) => /GPL/.test(packages[name].license) && !/ OR /.test(packages[name].license),
      ),
      [],
    );
    const notices = readFileSync(join(installed, 'dist/cdn/LICENSES.txt'), 'utf8');
    for (const name of ['blockly', 'lit-html', 'jszip', 'zod'])
      assert.match(notices, new RegExp(`^${name} \\d`, 'm'));
    assert.match(notices, /^Fluent Emoji \(MIT\)/m);
    assert.doesNotMatch(notices, /^\S+ \d\S* \(.*AGPL/m);
  });

  await t.test('starts and packs a lesson, with no bundler at hand', async () => {
    await inApp('blockwright', 'lesson', 'new', 'mine', '--kind', 'scratch');
    await inApp('blockwright', 'lesson', 'pack', 'mine', '--to', 'html', '--out', 'mine.html');
    assert.match(readFileSync(join(app, 'mine.html'), 'utf8'), /^lit-html \d/m);
  });

  await t.test('has no database for the classroom, and says how to get one', async () => {
    const args = ['classroom', 'serve', join(installed, 'stories/lessons')];
    const program = join(app, 'node_modules/.bin/blockwright');
    const { code, stderr } = await execute(program, args, { cwd: app });
    assert.equal(code, 1);
    assert.match(stderr, /Run: npm install @electric-sql\/pglite\n$/);
    assert.ok(!readdirSync(join(app, 'node_modules')).includes('pg'));
  });

  await t.test('runs its command line', async () => {
    const answer = await inApp(
      'blockwright',
      'call',
      join(installed, 'stories/greeter.json'),
      'greet',
      '--args',
      '{"name":"Ada"}',
    );
    assert.equal(JSON.parse(answer).content[0].text, 'Hello, Ada');
    await inApp('blockwright', 'playground', '--out', 'site');
    assert.ok(readdirSync(join(app, 'site/manual')).includes('elements.html'));
  });

  await t.test('starts a project that installs, and passes its test, somewhere else', async (t) => {
    await inApp('blockwright', 'new', 'first');
    const moved = join(temporaryFolder(t), 'moved');
    renameSync(join(app, 'first'), moved);
    const { dependencies } = JSON.parse(readFileSync(join(moved, 'package.json')));
    assert.match(dependencies.blockwright, /^file:vendor\//);
    await succeed(moved, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline');
    // Within a test, Node would report to the outer runner.
    const env = { ...process.env, NODE_TEST_CONTEXT: undefined };
    const { code, stdout } = await execute('npm', ['test'], { cwd: moved, env });
    assert.deepEqual([code, /pass (\d+)/.exec(stdout)?.[1]], [0, '2'], stdout);
  });

  await t.test('imports every subpath on a server', async () => {
    const optional = (name) => name.endsWith('/dbos') && Object.keys(peerDependencies).length > 0;
    const lines = modules
      .filter((name) => !optional(name))
      .map(
        (name) => `if (Object.keys(await import('${name}')).length === 0) throw Error('${name}');`,
      );
    await succeed(app, process.execPath, '--input-type=module', '--eval', lines.join('\n'));
  });

  await t.test('has types for every subpath, and for React and Vue', async () => {
    const lines = modules.map((name, index) => `export * as m${index} from '${name}';`);
    writeFileSync(join(app, 'subpaths.ts'), lines.join('\n'));
    await inApp('vue-tsc');
  });

  await t.test('works in React and Vue apps built by Vite', async (t) => {
    await inApp('vite', 'build', '--logLevel', 'error');
    const built = readdirSync(join(app, 'dist'), { recursive: true }).filter((file) =>
      /\.\w+$/.test(file),
    );
    const served = built.map((file) => [`/app/${file}`, readFileSync(join(app, 'dist', file))]);
    const page = await newPage(t);
    await page.goto(`${await serveSite(t, Object.fromEntries(served))}/app/index.html`);
    for (const part of [page.locator('#react'), page.locator('#vue')]) {
      await part.locator('output', { hasText: 'ready' }).waitFor();
      await part.getByLabel('name', { exact: true }).fill('Ada');
      await part.getByRole('button', { name: 'Run' }).click();
      await part.getByText('Hello, Ada', { exact: true }).waitFor();
      await part.getByRole('button', { name: 'Lock', exact: true }).click();
      await part.locator('.blocklyToolbox').waitFor({ state: 'detached' });
    }
  });
});
