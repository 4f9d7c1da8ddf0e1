import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MessageError } from '#base';
import { Driver } from '#scratch/node';
import { loadProject, ProjectError } from 'blockwright/scratch/node';
import { Workshop } from 'blockwright/scratch/server/node';
import { build as bundle } from 'esbuild';
import { root } from '../../scripts/run.js';
import { temporaryFolder } from '../support/cli.js';
import { messageChecker } from '../support/messages.js';
import { quartersPng } from './drawings.js';
import { startTools } from './mcp-client.js';
import { build, svg, tamper, tone, wearing } from './projects.js';
import { finish, start } from './running.js';

const { check, unseen } = messageChecker();
const FLAG = 'when green flag clicked';

function checkAll({ diagnostics }, count, theirs) {
  assert.equal(diagnostics.length, count);
  for (const diagnostic of diagnostics) check(diagnostic, theirs);
}

test('why a costume cannot be drawn can be translated', async () => {
  const huge = quartersPng(2);
  huge.writeUInt32BE(100_000, 16);
  const levels = Array.from(
    { length: 30 },
    (_, n) => `<g id="g${n}"><use href="#g${n + 1}"/><use href="#g${n + 1}"/></g>`,
  );
  for (const content of [
    'plain words',
    '<svg>\n<g></svg>',
    '<html></html>',
    quartersPng(20).subarray(0, 40),
    huge,
    svg(9, 9, levels.join('')),
    svg(9, 9, '<g>'.repeat(300) + '</g>'.repeat(300)),
    svg(9, 9, '<g>'.repeat(50_000)),
  ])
    checkAll(await loadProject(await wearing(content)), 1, 'red Cat');
});

test('what a project lacks here can be translated, and is said once', async () => {
  const extensions =
    'boost ev3 faceSensing gdxfor makeymakey microbit text2speech translate videoSensing wedo2 zig';
  const blocks = extensions.split(' ').map((name) => `${name}_go :: extension`);
  const Cat = {
    scripts: [FLAG, ...blocks, ...blocks, 'say (loudness)'].join('\n'),
    sounds: { bad: tone(1) },
  };
  const sb3 = await tamper(
    await build({ sprites: { Cat }, variables: { best: 0 }, cloud: ['best'] }),
    ({ targets }, zip) => zip.file(targets[1].sounds[0].md5ext, 'not a sound'),
  );
  checkAll(
    await loadProject(sb3),
    blocks.length + 3,
    `${extensions} go sensing loudness Cat bad best`,
  );
});

test('what is left out of a costume can be translated', async () => {
  const content = svg(9, 9, '<foreignObject width="9" height="9"/>');
  checkAll(await loadProject(await wearing(content)), 1, 'red Cat foreignObject');
});

test('a limit that is reached can be translated', async () => {
  const long = `${FLAG}\nset [a v] to [x]\nrepeat (23)\nset [a v] to (join (a) (a))\nend`;
  const all = (depth) => (depth ? `<${all(depth - 1)} and ${all(depth - 1)}>` : '<(a) = (a)>');
  for (const scripts of [
    `${long}\nforever\nadd (a) to [log v]\nend`,
    `${long}\nset [b v] to ${all(9)}`,
    `${FLAG}\nagain (1)\n\ndefine again (n) :: warp\nagain (n)`,
    `${FLAG}\nforever\nset [a v] to (join (a) (a))\nend`,
    `${FLAG}\ngo\n\ndefine go :: warp\nrepeat (100005)\nadd [x] to [log v]\ninsert [x] at [last] of [log v]\nend`,
  ]) {
    const player = await start(scripts);
    finish(player);
    checkAll(player, 1, 'again log');
  }
  assert.deepEqual([...unseen('scratch.player'), ...unseen('scratch.blocks')], []);
});

test('what is thrown at a user is a message', async (t) => {
  const dir = temporaryFolder(t);
  const driver = new Driver(await start(FLAG));
  for (const [act, kind = MessageError] of [
    [() => loadProject(Buffer.from('hello')), ProjectError],
    [() => driver.send({ x: 1 })],
    [() => driver.send({ answer: 'yes' })],
    [() => new Workshop().reload(dir)],
    [() => new Workshop().import(dir)],
  ]) {
    await assert.rejects(act, (thrown) => {
      check(thrown, `${dir} project.yaml`);
      return thrown instanceof kind;
    });
  }
});

test('a model is sent no keys and values', async (t) => {
  const { call } = await startTools(t);
  await call('new_project', { name: 'Game' });
  await call('write_source', {
    file: 'project.yaml',
    text: 'sprites: [{ name: Cat, source: cat.sprite.scratch, lists: { log: [] } }]',
  });
  const text = `${FLAG}\ngo\n\ndefine go :: warp\nrepeat (200001)\nadd [x] to [log v]\nend\n\nshow`;
  const written = await call('write_source', { file: 'cat.sprite.scratch', text });
  for (const { diagnostics } of [written, await call('run', { timeoutMs: 60_000 })]) {
    assert.deepEqual(diagnostics.map(Object.keys), [
      ['severity', 'code', 'message', 'file', 'line', 'col'],
    ]);
  }
});

test('the player loads no English of the compiler’s or the tools’', async () => {
  const { metafile } = await bundle({
    stdin: { contents: 'export * from "blockwright/scratch"', resolveDir: root },
    absWorkingDir: root,
    bundle: true,
    write: false,
    metafile: true,
  });
  const folders = Object.keys(metafile.inputs).flatMap(
    (path) => /^dist\/((?:sb3|scratch)\/.*)\/messages\.js$/.exec(path)?.[1] ?? [],
  );
  assert.deepEqual(folders.sort(), [
    'sb3/src/archive',
    'sb3/src/archive/scratch2',
    'scratch/src',
    'scratch/src/blocks',
    'scratch/src/render',
    'scratch/src/svg',
  ]);
});
