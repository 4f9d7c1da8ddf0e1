import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { compile } from 'blockwright/sb3';
import { writeProject } from 'blockwright/sb3/node';
import { blockwright, temporaryFolder } from '../support/cli.js';

const FILES = {
  'project.yaml': 'sprites: [{ name: Cat, source: cat.scratch }]',
  'cat.scratch': `when green flag clicked
set y to (pick random (-100.5) to (100))
wait (1) seconds
ask [Number?] and wait
say (join [Hello ] (answer))

when [right arrow v] key pressed
change x by (10)
`,
};

async function folderWith(t, files) {
  const cwd = temporaryFolder(t);
  await writeProject(join(cwd, 'game'), FILES);
  await writeProject(cwd, files, { force: true });
  return { cwd, run: (...args) => blockwright(['scratch', 'run', ...args], { cwd }) };
}

test('a folder and its .sb3 run the same, with a seed, input, a snapshot and JSON', async (t) => {
  const { cwd, run } = await folderWith(t, {
    'game.sb3': (await compile(FILES)).sb3,
    'input.yaml': '- key: right arrow\n- answer: 007\n- key: ArrowRight\n',
  });
  const flags = ['--seed', '5', '--input', 'input.yaml'];
  const [folder, archive, plain] = await Promise.all([
    run('game', ...flags, '--frames', '90', '--json', '--snapshot', 'out/last.png'),
    run('game.sb3', ...flags, '--frames', '90', '--json'),
    run('game', ...flags),
  ]);
  const { ok, finished, frames, said, state } = JSON.parse(folder.stdout);
  assert.deepEqual(
    [folder.code, ok, finished, frames, state.sprites[0].x],
    [0, true, true, 90, 20],
  );
  assert.deepEqual(said, [{ sprite: 'Cat', text: 'Hello 007' }]);
  assert.deepEqual(JSON.parse(archive.stdout).state, state);
  assert.equal(readFileSync(join(cwd, 'out/last.png')).readUInt32BE(16), 480);
  assert.equal(plain.stdout, 'Cat: Hello 007\n');
  assert.match(plain.stderr, /^Finished after 3\d frames/);
});

test('faults in the project, the input or the call are told apart', async (t) => {
  const { run } = await folderWith(t, {
    'game/cat.scratch': 'when green flag clicked\nfly',
    'input.json': '[\n  {"key": "shift"},\n  {"frame": 3}\n]',
  });
  const [broken, missing, wrong] = await Promise.all([
    run('game', '--input', 'input.json'),
    run('nothing.sb3', '--json'),
    run('game', '--frames', 'many'),
  ]);
  assert.deepEqual([broken.code, missing.code, wrong.code], [1, 1, 2]);
  assert.match(
    broken.stderr,
    /^input.json:2:11: error: key: .*\ninput.json:3:3: error: .*"frame".*\ngame\/cat.scratch:2:1: error: /,
  );
  assert.equal(JSON.parse(missing.stdout).diagnostics[0].message, 'There is no such file.');
});
