import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { starterProject } from 'blockwright/sb3';
import { compileProject, writeProject } from 'blockwright/sb3/node';
import { blockwright, CLI, temporaryFolder } from '../support/cli.js';

test('new, build and decompile, each leaving what is there alone', async (t) => {
  const cwd = temporaryFolder(t);
  const scratch = (...args) => blockwright(['scratch', ...args], { cwd });
  const read = (path) => readFileSync(join(cwd, path), 'utf8');
  assert.equal((await scratch('new', 'game')).code, 0);
  assert.match((await scratch('new', 'game')).stderr, /not empty/);
  assert.equal((await scratch('new', 'game', '--force')).code, 0);
  assert.deepEqual(await scratch('build', 'game'), {
    code: 0,
    stdout: `${join('game', 'game.sb3')}\n`,
    stderr: '',
  });

  for (const file of ['game/project.yaml', 'game/cat.sprite.scratch'])
    assert.equal((await scratch('build', file)).stdout, `${join('game', 'game.sb3')}\n`);
  assert.match((await scratch('build', 'game/game.sb3')).stderr, /Give the folder that holds/);

  mkdirSync(join(cwd, 'copy'));
  writeFileSync(join(cwd, 'copy/cat.sprite.scratch'), 'mine');
  const refused = await scratch('decompile', 'game/game.sb3', '--out', 'copy');
  assert.deepEqual([refused.code, readdirSync(join(cwd, 'copy'))], [1, ['cat.sprite.scratch']]);
  assert.match(refused.stderr, /--force/);
  const forced = await scratch('decompile', 'game/game.sb3', '--out', 'copy', '--force', '--json');
  assert.equal(JSON.parse(forced.stdout).ok, true);
  assert.equal(read('copy/cat.sprite.scratch'), read('game/cat.sprite.scratch'));

  writeFileSync(join(cwd, 'copy/cat.sprite.scratch'), 'when flag clicked\n  shwo');
  const failed = await scratch('build', 'copy');
  assert.deepEqual([failed.code, existsSync(join(cwd, 'copy/copy.sb3'))], [1, false]);
  assert.match(failed.stderr, /^copy.cat.sprite.scratch:2:3: error: .*“show”/);
  assert.match(
    (await scratch('decompile', 'game/project.yaml')).stderr,
    /^game.project.yaml: error: .*not a Scratch project/,
  );
});

test('build --watch follows edits, mistakes and files that are yet to be made', async (t) => {
  const dir = temporaryFolder(t);
  await writeProject(dir, starterProject('Game'));
  const child = spawn(process.execPath, [CLI, 'scratch', 'build', dir, '--watch', '--json']);
  t.after(() => (child.kill(), once(child, 'close')));
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const until = async (codes) => {
    for (let line; !(line = await lines.next()).done;) {
      if (
        JSON.parse(line.value)
          .diagnostics.map(({ code }) => code)
          .join() === codes
      )
        return;
    }
    assert.fail('The watcher stopped.');
  };
  await until('');
  writeFileSync(
    join(dir, 'project.yaml'),
    'sprites: [{ name: Cat, source: cat.sprite.scratch }]\nstage: { source: s.scratch }',
  );
  await until('missing-file');
  writeFileSync(join(dir, 's.scratch'), 'next backdrop');
  await until('no-hat');
});

test('nothing is read or written through a link that leads outside', async (t) => {
  const [dir, outside] = [temporaryFolder(t), temporaryFolder(t)];
  writeFileSync(join(outside, 'a.scratch'), 'show');
  symlinkSync(outside, join(dir, 'link'));
  writeFileSync(join(dir, 'project.yaml'), 'stage: { source: link/a.scratch, backdrops: [.] }');
  const codes = ({ diagnostics }) => diagnostics.map(({ code }) => code);
  assert.deepEqual(codes(await compileProject(dir)), ['outside-project', 'unreadable-file']);
  assert.deepEqual(codes(await writeProject(dir, { 'link/b': '', '../c': '' }, { force: true })), [
    'outside-project',
    'outside-project',
  ]);
  assert.deepEqual(readdirSync(outside), ['a.scratch']);
});

test('a project starts in one language, and is translated and decompiled into others', async (t) => {
  const cwd = temporaryFolder(t);
  const scratch = (...args) => blockwright(['scratch', ...args], { cwd });
  const script = join(cwd, 'game/cat.sprite.scratch');
  await scratch('new', 'game', '--language', 'es');
  assert.equal((await scratch('translate', 'game', '--to', 'de')).code, 0);
  assert.match(readFileSync(script, 'utf8'), /^sage \[¡Hola!\]$/m);
  await scratch('build', 'game');
  await scratch('decompile', 'game/game.sb3', '--out', 'copy', '--language', 'fr');
  assert.match(readFileSync(join(cwd, 'copy/objeto1.sprite.scratch'), 'utf8'), /^dire /m);

  writeFileSync(script, 'zeige dich\nfliege');
  const { code, stderr } = await scratch('translate', 'game', '--to', 'en');
  assert.match(stderr, /cat.sprite.scratch:2:1: error: There is no block “fliege”/);
  assert.deepEqual([code, readFileSync(script, 'utf8')], [1, 'zeige dich\nfliege']);
});
