import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decompile, starterProject } from 'blockwright/sb3';
import { EVERY_BLOCK, sampleProject } from './samples.js';
import { archiveOf, blocksOf, build, chain, source, SVG, wav } from './support.js';

/** Decompiles, and checks that the source compiles and decompiles to itself. */
async function opened(sb3) {
  const { files, diagnostics } = await decompile(await sb3);
  const rebuilt = await build(files);
  assert.equal(
    (await decompile(rebuilt.sb3)).files['cat.sprite.scratch'],
    files['cat.sprite.scratch'],
  );
  return {
    ...rebuilt,
    files,
    text: files['cat.sprite.scratch'],
    codes: diagnostics.map(({ code }) => code),
    diagnostics,
  };
}

test('a tidy project comes back as it was written', async () => {
  const files = starterProject('Spin');
  const back = (await decompile((await build(files)).sb3, { name: 'Spin' })).files;
  assert.equal(back['cat.sprite.scratch'], files['cat.sprite.scratch']);
  assert.equal(
    back['project.yaml'],
    `format: blockwright-scratch
version: 1
name: Spin
stage:
  backdrops: [ backdrops/backdrop1.svg ]
sprites:
  - name: Cat
    source: cat.sprite.scratch
    costumes: [ costumes/cat/costume1.svg ]
`,
  );
});

test('every block, and all that a manifest can say, come back as the same bytes', async () => {
  const everything = source(
    '// free\n\nset [a v] to (a) :: global // why\nwhen I receive [used v]',
    {
      stage: {
        tempo: 99,
        videoState: 'off',
        backdrops: ['x.svg', { file: 'x.svg', name: 'a/b', center: [1, 2] }],
        backdrop: 'a/b',
      },
      sprites: [
        {
          name: 'Cat',
          source: 'cat.scratch',
          layer: 2,
          draggable: true,
          rotationStyle: "don't rotate",
          volume: 5,
          sounds: [{ file: 's.wav', rate: 48000 }],
          variables: { a: '1' },
        },
        { name: 'global', layer: 1, lists: { l: [1, '1', true, ' '] } },
      ],
      variables: { global: { a: 1 } },
      cloud: ['a'],
      messages: ['spare'],
      extensions: ['pen'],
      monitors: [
        { variable: 'a', mode: 'large' },
        { variable: 'a', sprite: 'Cat', visible: false },
        { block: 'costume [name v]', sprite: 'Cat' },
        { list: 'l', sprite: 'global', width: 90 },
      ],
    },
    { 'x.svg': SVG, 's.wav': wav() },
  );
  for (const files of [sampleProject(EVERY_BLOCK), everything]) {
    const { sb3, project } = await build(files);
    const again = await opened(sb3);
    assert.deepEqual(
      again.project.targets.map((target) => ({ ...target, comments: 0 })),
      project.targets.map((target) => ({ ...target, comments: 0 })),
    );
    assert.deepEqual(
      [again.project.monitors, again.project.extensions, again.codes],
      [project.monitors, project.extensions, []],
    );
  }
});

test('blocks of other extensions are kept, and named', async () => {
  const blocks = {
    ...chain(
      'a',
      { opcode: 'makeymakey_whenMakeyKeyPressed', inputs: { KEY: [1, 'menu'] } },
      { opcode: 'text2speech_speakAndWait', inputs: { WORDS: [1, [10, 'hi']] } },
    ),
    menu: { opcode: 'makeymakey_menu_KEY', shadow: true, fields: { KEY: ['SPACE', null] } },
  };
  const { text, diagnostics, project, cat } = await opened(archiveOf({ cat: { blocks } }));
  assert.equal(
    text,
    'makeymakey_whenMakeyKeyPressed KEY: (makeymakey_menu_KEY KEY: [SPACE v] :: extension shadow) :: extension hat\ntext2speech_speakAndWait WORDS: [hi] :: extension\n',
  );
  assert.match(diagnostics[0].message, /makeymakey_whenMakeyKeyPressed, text2speech_speakAndWait/);
  assert.deepEqual(project.extensions, ['makeymakey', 'text2speech']);
  assert.equal(blocksOf(cat, 'makeymakey_menu_KEY')[0].shadow, true);
});

test('what Scratch tolerates in a saved project still compiles', async () => {
  const say = (value) => ({ opcode: 'looks_say', inputs: { MESSAGE: [3, value, [10, '']] } });
  const blocks = {
    ...chain(
      'a',
      say([12, 'old name', 'v1']),
      say([12, 'twin', 'v2']),
      say([12, 'undeclared', 'v3']),
      { opcode: 'motion_goto', inputs: { TO: [1, 'menu'] } },
      { opcode: 'control_wait_until', inputs: { CONDITION: [1, [10, 'yes']] } },
      {
        opcode: 'procedures_call',
        mutation: { proccode: 'gone %n', argumentids: '["x"]' },
        inputs: { x: [1, [4, 5]] },
      },
      'control_delete_this_clone',
      { opcode: 'looks_show', next: 'nowhere' },
    ),
    menu: { opcode: 'motion_goto_menu', shadow: true, fields: { TO: ['Deleted'] } },
    orphan: { opcode: 'looks_hide', parent: 'nowhere' },
  };
  const monitors = [{ id: 'v9', opcode: 'data_variable', params: { VARIABLE: 'gone' } }];
  const { text, codes } = await opened(
    archiveOf({
      stage: { variables: { v1: ['twin', 1], v2: ['twin', 2] } },
      cat: { blocks },
      monitors,
    }),
  );
  assert.equal(
    text,
    `say (twin)
say (twin2)
say (undeclared)
go to ("Deleted" v)
wait until <text TEXT: [yes v] :: extension shadow>
gone (5) :: custom %n missing
delete this clone :: stack
show
`,
  );
  assert.deepEqual(codes, ['renamed', 'left-out', 'left-out']);
});

test('names in an archive never become paths', async () => {
  const costume = (name, id) => ({ name, assetId: id, dataFormat: '../svg', md5ext: id });
  const cat = {
    name: '../../Cat',
    costumes: [costume('../x', 'a'), costume('X', 'b'), costume('CON', 'c')],
  };
  const { files, cat: rebuilt } = await opened(
    archiveOf(
      { stage: { costumes: [] }, cat },
      { a: SVG, b: `${SVG} `, c: 'junk', '../../evil': '' },
    ),
  );
  assert.deepEqual(Object.keys(files), [
    'project.yaml',
    'costumes/cat/x.svg',
    'costumes/cat/X-2.svg',
    'costumes/cat/CON_.svg',
  ]);
  assert.deepEqual(
    [rebuilt.name, ...rebuilt.costumes.map(({ name }) => name)],
    ['../../Cat', '../x', 'X', 'CON'],
  );
});

test('a missing asset is named, and gets a placeholder', async () => {
  const sounds = [{ name: 'pop', assetId: 'b'.repeat(32), dataFormat: 'mp3' }];
  const { codes, cat } = await opened(archiveOf({ cat: { sounds } }, {}));
  assert.deepEqual(codes, Array(3).fill('missing-asset'));
  assert.deepEqual(
    [cat.costumes[0].name, cat.sounds[0].name, cat.sounds[0].sampleCount],
    ['a', 'pop', 1],
  );
});
