import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { compile, palette, parseScripts } from 'blockwright/sb3';
import { EXAMPLES } from 'blockwright/scratch/examples';
import { startTools } from './mcp-client.js';

const FLAG = 'when green flag clicked';
const CAT = 'cat.sprite.scratch';
const MANIFEST = `sprites: [{ name: Cat, source: ${CAT} }]
variables: { global: { n: 0 }, Cat: { own: 7 } }
lists: { global: { log: [] } }
`;

async function colorAt({ data }, x, y) {
  const context = createCanvas(480, 360).getContext('2d');
  context.drawImage(await loadImage(Buffer.from(data, 'base64')), 0, 0);
  return [...context.getImageData(240 + x, 180 - y, 1, 1).data];
}

test('the Scratch tools, through the official client', async (t) => {
  const { root, client, tools, call } = await startTools(t);
  const dir = join(root, 'my-game');
  const load = async (text) => {
    const written = await call('write_source', { file: CAT, text });
    assert.equal(written.isError, false, written.text);
  };

  await t.test('say what to do before there is a project', async () => {
    assert.deepEqual(
      tools.map(({ name }) => name).join(' '),
      'add_asset compile delete import_sb3 list_projects new_project open_project read_source read_state reload rename run save_sb3 search_library send_input set_language set_variable snapshot step stop write_source',
    );
    assert.match((await call('reload')).text, /new_project or open_project/);
    assert.match((await call('run')).text, /Call reload first/);
    assert.match((await call('open_project', { path: 'nowhere' })).text, /no project.yaml in/);
    assert.doesNotMatch(client.getInstructions(), /watch at/);
  });

  await t.test('new, edit, reload, run, snapshot and read_state', async () => {
    assert.equal((await call('new_project', { name: 'My Game' })).path, dir);
    assert.equal((await call('compile')).ok, true);
    assert.deepEqual(readdirSync(dir).sort(), [CAT, 'project.yaml']);
    assert.match((await call('new_project', { name: 'Other', path: dir })).text, /not empty/);
    assert.deepEqual((await call('list_projects')).projects, [{ name: 'My Game', path: dir }]);

    writeFileSync(join(dir, 'project.yaml'), MANIFEST);
    const script = `${FLAG}\nset pen color to [#ff0000]\nset pen size to (9)\npen down\nmove (150) steps\npen up\nset [n v] to ((6) * (7))\ncreate clone of (myself v)\nsay [Done]`;
    writeFileSync(join(dir, CAT), script);
    // Sent together, they still take their turns.
    const [reload, run, snapshot, state] = await Promise.all(
      ['reload', 'run', 'snapshot', 'read_state'].map((name) => call(name)),
    );
    assert.equal(reload.ok, true);
    assert.deepEqual([run.finished, run.said], [true, [{ sprite: 'Cat', text: 'Done' }]]);
    assert.equal(snapshot.content[0].mimeType, 'image/png');
    assert.deepEqual(await colorAt(snapshot.content[0], 50, 0), [255, 0, 0, 255]);
    assert.deepEqual(await colorAt(snapshot.content[0], -50, 0), [255, 255, 255, 255]);
    const [{ name, x, costume, says, variables, clones }] = state.sprites;
    assert.deepEqual(
      [state.variables, name, x, costume, says, variables, clones.length],
      [{ n: 42 }, 'Cat', 150, 0, 'Done', { own: 7 }, 1],
    );
    assert.deepEqual(JSON.parse(state.text).variables, { n: 42 });
  });

  await t.test('a failed compile or import leaves the last good project', async () => {
    writeFileSync(join(dir, CAT), `${FLAG}\nmvoe (10) steps\nsay (nothing)`);
    writeFileSync(join(root, 'bad.sb3'), 'not a zip');
    for (const name of ['compile', 'reload']) {
      const { isError, text } = await call(name);
      assert.equal(isError, true);
      assert.match(text, /^cat.sprite.scratch:2:1: error: .*\ncat.sprite.scratch:3:5: error: /);
    }
    for (const file of ['bad.sb3', 'missing.sb3'])
      assert.equal((await call('import_sb3', { file })).isError, true);
    assert.equal((await call('read_state')).variables.n, 42);
  });

  await t.test('run keeps to its time, and step and stop go on from there', async () => {
    await load(`${FLAG}\nforever\nchange [n v] by (1)\nturn right (1) degrees\nend`);
    const run = await call('run');
    assert.deepEqual([run.finished, run.running, run.frames], [false, 1, 60]);
    await call('step', { frames: 5 });
    assert.equal((await call('read_state')).variables.n, 65);
    assert.equal((await call('run', { waitForCompletion: true })).frames, 300);
    assert.equal((await call('run', { timeoutMs: 500 })).frames, 15);
    assert.equal((await call('stop')).stopped, 1);
    assert.equal((await call('step')).finished, true);
  });

  await t.test('run and step go on until a condition holds, and say when', async () => {
    await load(
      `${FLAG}\nset [n v] to (0)\nforever\nchange [n v] by (1)\nchange x by (2)\nadd (n) to [log v]\ncreate clone of (myself v)\nend`,
    );
    const until = async (tool, name, op, value, more) => {
      const { held, frames } = await call(tool, { until: { name, op, value }, ...more });
      return [held, frames];
    };
    assert.deepEqual(await until('run', 'n', '>=', 100), [true, 100]);
    assert.deepEqual(await until('step', 'n', undefined, '100'), [true, 0]);
    assert.deepEqual(await until('step', 'x', '>', 204), [true, 3]);
    assert.deepEqual(await until('step', 'log', 'contains', '105'), [true, 2]);
    assert.deepEqual(await until('step', 'log', '=', 109), [true, 4]);
    assert.deepEqual(await until('step', 'clones', '!=', 109), [true, 1]);
    assert.deepEqual(await until('step', 'n', '<', 110, { frames: 7 }), [false, 7]);
    assert.deepEqual(await until('run', 'own', '<=', 6, { timeoutMs: 200 }), [false, 6]);
    const late = await call('step', { until: { name: 'visible', sprite: 'Cat', value: false } });
    assert.match(
      late.text,
      /^The condition did not hold in 300 frames \(10.0 s\): visible is true/,
    );
    assert.match((await call('run', { until: '<(n) > (1)>' })).text, /such as \{"name"/);
    const wrong = await call('run', { until: { name: 'N', value: 1 } });
    assert.match(wrong.text, /no variable, list or property “N”. There are: n, log, own, x/);
    assert.equal((await call('read_state')).variables.n, 306);
  });

  await t.test('variables and lists are set, and part of the state is read', async () => {
    await load(
      `${FLAG}\nrepeat (3)\ncreate clone of (myself v)\nend\nwait until <(n) = (5)>\nsay (join (log) (own))`,
    );
    await call('run');
    const set = (name, value, sprite) => call('set_variable', { name, value, sprite });
    await set('log', ['ab', 1]);
    assert.equal((await set('own', '!')).sprite, 'Cat');
    await set('n', 5, 'Cat');
    assert.deepEqual((await call('step')).said, [{ sprite: 'Cat', text: 'ab 1!' }]);
    assert.match((await set('log', 1)).text, /takes an array/);
    assert.match((await set('constructor', 1)).text, /There are: n, own/);
    assert.match((await set('n', 1, 'Cow')).text, /no sprite “Cow”/);

    const read = (only, maxClones) => call('read_state', { only, maxClones });
    const { variables, lists, sprites } = await read(['n']);
    assert.deepEqual([variables, lists, sprites], [{ n: 5 }, {}, []]);
    const part = await read(['own'], 1);
    const [{ variables: own, clones }] = part.sprites;
    assert.deepEqual(
      [part.variables, own, clones.map((each) => each.variables), part.shortened],
      [{}, { own: '!' }, [{ own: 7 }], { 'Cat clones': 3 }],
    );
    assert.match((await read(['Cow'])).text, /There are: Cat, n, log, own/);
  });

  await t.test('stop ends a call that is in an endless loop', async () => {
    await load(`${FLAG}\nspin\n\ndefine spin :: warp\nforever\nchange [n v] by (1)\nend`);
    const run = call('run', { timeoutMs: 600_000 });
    const project = () => client.readResource({ uri: 'scratch://project' });
    while (!(await project()).contents[0].text.includes('1 script running'));
    assert.equal((await call('stop')).stopped, 1);
    assert.ok((await run).frames < 600);
  });

  await t.test('keys, clicks, messages and answers reach the project', async () => {
    await load(`${FLAG}\nask [Name?] and wait\nadd (answer) to [log v]
forever\nif <key (left arrow v) pressed?> then\nchange x by (-10)\nend\nwait (0) seconds\nend

when this sprite clicked\nadd (mouse x) to [log v]

when I receive [go v]\nadd [went] to [log v]`);
    const { question, frames } = await call('run');
    assert.deepEqual([question, frames], ['Name?', 1]);
    await call('send_input', { answer: 'Ada' });
    await call('send_input', { key: 'left arrow', frames: 10 });
    await call('send_input', { x: -95, y: 0, mouse: 'click' });
    await call('send_input', { broadcast: 'go' });
    const { lists, sprites } = await call('read_state');
    assert.deepEqual([lists.log, sprites[0].x], [['Ada', -95, 'went'], -100]);
    assert.match((await call('send_input', { answer: 'again' })).text, /No question/);
    assert.match((await call('send_input', { key: 'shift' })).text, /one character/);
    assert.match((await call('send_input', { x: 1 })).text, /both x and y/);
  });

  await t.test('a runaway ends with its line, and a large state is cut and says so', async () => {
    await load(
      `${FLAG}\nset [n v] to ((1) / (0))\nrepeat (5)\nadd [a] to [log v]\nend\nforever\nset [own v] to (join (own) (own))\nend`,
    );
    const run = await call('run');
    assert.equal(run.isError, true);
    assert.match(run.text, /cat.sprite.scratch:7:\d+: error: A text grew/);
    const { variables, lists, shortened } = await call('read_state', { maxItems: 2 });
    assert.deepEqual([variables.n, lists.log], ['Infinity', ['a', 'a']]);
    assert.deepEqual(shortened, { log: 5, 'Cat: own': 2 ** 23 });
  });

  await t.test('source is read and changed, but only inside the project', async () => {
    await load(`${FLAG}\nsay [one]\nsay [one]\nmove (1) steps`);
    const replace = (passage) =>
      call('write_source', { file: CAT, replace: passage, text: 'say [$&]' });
    assert.match((await replace('say [one]')).text, /occurs 2 times/);
    assert.equal((await replace('move (1) steps')).ok, true);
    assert.deepEqual((await call('read_source')).files, [
      { file: 'project.yaml', text: MANIFEST },
      { file: CAT, text: `${FLAG}\nsay [one]\nsay [one]\nsay [$&]` },
    ]);

    mkdirSync(join(root, 'outside'));
    writeFileSync(join(root, 'outside', 'a.scratch'), 'private');
    symlinkSync(join(root, 'outside'), join(dir, 'link'));
    for (const file of [
      '../outside/a.scratch',
      join(root, 'outside/a.scratch'),
      'link/a.scratch',
      '.env',
    ]) {
      assert.equal((await call('read_source', { file })).isError, true, file);
      assert.equal((await call('write_source', { file, text: '' })).isError, true, file);
    }
    assert.equal(readFileSync(join(root, 'outside', 'a.scratch'), 'utf8'), 'private');
  });

  await t.test('an .sb3 is imported to run, or as source to edit', async () => {
    writeFileSync(join(root, 'game.sb3'), (await compile(EXAMPLES['star-catcher'].files)).sb3);
    assert.equal((await call('import_sb3', { file: '~/game.sb3' })).ok, true);
    assert.deepEqual((await call('read_state')).variables, { score: 0, lives: 3 });
    assert.match((await call('import_sb3', { file: 'game.sb3', out: dir })).text, /not empty/);
    assert.equal(
      (await call('import_sb3', { file: 'game.sb3', out: 'copy' })).path,
      join(root, 'copy'),
    );
    const file = 'basket.sprite.scratch';
    await call('write_source', { file, replace: '[lives v] to (3)', text: '[lives v] to (9)' });
    await call('run', { timeoutMs: 100 });
    assert.equal((await call('read_state')).variables.lives, '9');
    assert.equal((await call('open_project', { path: 'my-game' })).path, dir);
  });

  await t.test(
    'the syntax resource has every block, and the instructions’ sample compiles',
    async () => {
      const [{ text }] = (await client.readResource({ uri: 'scratch://blocks' })).contents;
      for (const { sample } of palette().flatMap(({ blocks }) => blocks))
        assert.ok(text.includes(sample.split('\n')[0]), sample);
      const instructions = client.getInstructions();
      const picture = EXAMPLES.flower.files['costumes/beetle.svg'];
      const { ok, diagnostics } = await compile({
        'project.yaml': /^name: [^]*?\n\n/m.exec(instructions)[0],
        [CAT]: instructions.slice(instructions.indexOf(FLAG)),
        'stage.scratch': '',
        'sky.svg': picture,
        'cat.svg': picture,
      });
      assert.ok(ok, JSON.stringify(diagnostics));
      assert.equal(
        parseScripts(text.split('\n\n').at(-1)).scripts[0].blocks[0].procedure.warp,
        true,
      );
    },
  );
});

test('every tool names an argument that it does not know', async (t) => {
  const { tools, call } = await startTools(t);
  for (const { name } of tools) {
    const { isError, text } = await call(name, { timeout: 5 });
    assert.ok(isError && /\btimeout\b/.test(text), `${name}: ${text}`);
  }
});
