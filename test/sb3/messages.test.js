import assert from 'node:assert/strict';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { MessageError } from '#base';
import { addAsset, addDatum, addSprite, outlineOf } from '#sb3/editing';
import { check as checkSource, decompile, packSource, unpackSource } from 'blockwright/sb3';
import { compileProject, writeProject } from 'blockwright/sb3/node';
import { temporaryFolder } from '../support/cli.js';
import { messageChecker } from '../support/messages.js';
import { costume, sb2With, scripts } from './scratch2.js';
import { archiveOf, chain, source, SVG, zip } from './support.js';

const { check, unseen } = messageChecker();

/** A message quotes these in the project's language, whatever its own is. */
const QUOTED = `if else end define jump height forever mouse down timer x position broadcast
  when green flag clicked, when I receive, create clone of, delete this clone`;

function checkAll(diagnostics, theirs) {
  assert.ok(diagnostics.length > 0, `nothing is wrong with ${theirs}`);
  for (const diagnostic of diagnostics) check(diagnostic, `${theirs} ${QUOTED}`);
}

const FLAG = 'when flag clicked\n';
const DATA = {
  sprites: [
    { name: 'Cat', source: 'cat.scratch' },
    { name: 'Dog', variables: { bones: 0 } },
  ],
  variables: { global: { score: 0, timer: 0 } },
  lists: { global: { log: [], answer: [] } },
};
const NAMES = 'Cat Dog bones score timer log answer';

/** A stack, and the words of Scratch's that its messages may show. */
const SCRIPTS = [
  ['move 10 steps now'],
  ['mvoe (10) steps', 'move'],
  ['say hello there'],
  ['set sise to 50', 'size v'],
  ['say "hi"'],
  ['if <score >= 3> then\nend', 'not'],
  ['wait until <zig (1) zag>'],
  ['if <> then\nelse if score > 1 then\nend if'],
  ['if <> then\nelse show\nend'],
  ['say (pick random 1 to 2 or so)\nsay (length of score)\nsay (score + 1)'],
  ['say [hi\nsay (1\nsay (zig (1\nshow)\nsay (<1)'],
  [`say ${'('.repeat(500)}`],
  ['repeat (2)\n'.repeat(401)],
  ['forever\n  repeat (2)\n    show\nend\nhide'],
  ['...\n(timer :: sensing)\n[hi]\nelse\nrepeat (2)\nelse\nend'],
  ['end'],
  ['# script at x: zig'],
  ['define\n\ndefine a %s'],
  ['show :: zigzag\nshow :: motoin\nzig :: motion', 'motion'],
  ['say (show :: looks)\nset [(1) v] to (2)\nstop (mouse x :: sensing)\nsay (zig v)'],
  ['wait until [yes]'],
  ['move (1) steps\n\ndefine move (n) steps', 'motion'],
  ['a_b @mutation: [1] :: extension'],
  [`show // ${'x'.repeat(8001)}`],
  ['say (timer)\nsay (answer)', 'sensing'],
  ['jumq :: custom\nzigzag :: custom\n\ndefine jump'],
  ['say (zigzag)\nsay (scor)\nsay (bones)\nset [log v] to (1)'],
  ['add [1] to [score v]\nadd [1] to [zigzag v]'],
  ['go to (Dgo v)\ngo to [ v]', 'random position mouse pointer'],
  ['wait until <key (zigzag v) pressed?>', 'space up down right left arrow any enter a b c d e f'],
  ['forever\nsay [hi]\ncreate clone of (myself v)\nend\nshow'],
  ['stop [all v]\nshow\n\nhide\n\nwhen I start as a clone'],
  ['f\nshow\n\ndefine f :: warp\nforever\nend\n\ndefine f\n\ndefine g\nsay (n :: custom-arg)'],
  ['broadcast (go v)\n\nwhen I receive [halt v]'],
  ['switch costume to (zig v)\nswitch backdrop to (zig v)\nstart sound (zig v)\ngo to ("Zig" v)'],
  ['switch costume to [ v]\nswitch backdrop to [ v]\nstart sound [ v]\ngo to ("" v)'],
  ['wait until <[score] = (1)>\nwait until <(1) = (1)>\nwait until (score)\nwait until <>'],
  ['move [far] steps\nset pen color to [zig]\nset pen color to []'],
];

test('every mistake in a script can be translated', async () => {
  for (const [stack, shown = ''] of SCRIPTS)
    checkAll(await checkSource(source(FLAG + stack, DATA)), `${stack} ${shown} ${NAMES}`);
  const onStage = { sprites: [], stage: { source: 'cat.scratch' } };
  checkAll(await checkSource(source(`${FLAG}move (1) steps`, onStage)));
  assert.deepEqual(unseen('sb3.lint'), []);
});

/** A manifest, and the names of our format that its messages may show. */
const MANIFESTS = [
  ['[]'],
  ['version: 99'],
  ['version: 0\nname: [1]\ncloud: 1\nstage: 1'],
  ['language: zz'],
  ['nmae: 1\nvariables: { global: { a: [1] } }', 'name'],
  ['stage: { videoState: zigzag, tempo: z }', 'on off flipped'],
  ['sprites: [{ x: 1 }, 1, { name: Zig, visible: 1 }]'],
  ['sprites: [{ name: Zig }, { name: Zig }, { name: _stage_ }]'],
  ['sprites: [{ name: Zig, costume: zag }]\nstage: { backdrop: zag }', 'backdrop'],
  ['stage: { backdrops: [{ file: a.svg, center: [1], resolution: 0.5 }, a.svg, bad.svg] }'],
  ['stage: { backdrops: [sizeless.svg, ../a.svg, zigzag.png], sounds: [a.svg] }'],
  ['stage: { source: binary.txt }'],
  ['variables: { global: { a: 0 }, Stage: { a: 0 }, Zig: {} }\ncloud: [zag]'],
  ['lists: { global: { a: [] }, Stage: { a: [] } }'],
  ['monitors: [{}, { variable: zig }, { list: zig }, { sprite: Zig, list: a }]'],
  ['monitors: [{ block: show }, { block: x position }, { block: zig (1) zag }]'],
  ['monitors: [{ block: timer }, { block: timer }]'],
  [
    'a: 1\na: 2',
    'format version name language stage sprites variables lists cloud messages extensions monitors extensionURLs extensionStorage customFonts',
  ],
  ['customFonts: [{ family: a, file: bad.svg }]\nextensionStorage: { a: &a [*a] }'],
  ['name: spare', '', { 'spare.scratch': '' }],
];

test('every mistake in a manifest can be translated', async () => {
  const files = {
    'a.svg': SVG,
    'bad.svg': 'words',
    'sizeless.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
    'binary.txt': new Uint8Array([0xff, 0]),
  };
  for (const [manifest, shown = '', more] of MANIFESTS) {
    const diagnostics = await checkSource({ 'project.yaml': manifest, ...files, ...more });
    checkAll(diagnostics, `${manifest} ${shown}`);
  }
});

test('what is wrong with an archive, or is lost in decompiling it, can be translated', async () => {
  const asset = { name: 'a', assetId: 'b', dataFormat: 'svg' };
  const json = (project) => zip({ 'project.json': JSON.stringify(project) });
  const twice = (value) => ({ a: ['a', value], b: ['a', value] });
  const nest = (count) =>
    Object.fromEntries(
      Array.from({ length: count }, (_, n) => [
        `a${n}`,
        { opcode: 'operator_not', topLevel: n === 0, inputs: { OPERAND: [2, `a${n + 1}`] } },
      ]),
    );
  for (const [archive, theirs = ''] of [
    [new Uint8Array()],
    [Buffer.from('<html>')],
    [Buffer.from('ScratchV02')],
    [(await archiveOf()).subarray(0, -30)],
    [zip({ 'sprite.json': '{}' })],
    [zip({ other: '' })],
    [sb2With({ scripts: scripts([['a'], ['procDef', 'a %c']]) }), 'c'],
    [sb2With({ costumes: [costume(1, 'svg', { costumeName: 'a', textLayerMD5: 'a' })] }), 'png'],
    [json({})],
    [json({ targets: [] })],
    [json({ targets: [1] })],
    [archiveOf({ monitors: 1 }), 'monitors'],
    [archiveOf({ monitors: [1] }), 'monitors'],
    [archiveOf({ cat: { blocks: [] } }), 'blocks'],
    [archiveOf({ cat: { blocks: { a: { opcode: 1 } } } }), 'blocks'],
    [archiveOf({ cat: { blocks: chain('a', { opcode: 'looks_hide', next: 'a0' }) } })],
    [archiveOf({ cat: { blocks: nest(450) } })],
    [archiveOf({ cat: { blocks: nest(550) } })],
    [archiveOf({ cat: { costumes: [asset, asset], sounds: [asset, asset] } }), 'b svg'],
    [archiveOf({ cat: { name: '_stage_', variables: twice(0), lists: twice([]) } }), 'stage'],
    [archiveOf({ cat: { blocks: { ...chain('a', 'a_b'), z: { opcode: 'looks_show' } } } }), 'b'],
    [archiveOf({ monitors: [{ id: 'z', opcode: 'data_variable', params: { VARIABLE: 'a' } }] })],
    [archiveOf({ a: 1, customFonts: [{ system: false, family: 'a', fallback: '', md5ext: 'a' }] })],
    [archiveOf({ cat: { comments: { a: { text: 'a'.repeat(8001) } } } })],
    [archiveOf({ cat: { variables: { a: ['a', '\x01'.repeat(3e6)] } } }), 'project.yaml'],
  ])
    checkAll((await decompile(await archive)).diagnostics, `Cat a ${theirs}`);
  assert.deepEqual([...unseen('sb3.decompile'), ...unseen('sb3.scratch2')], []);
});

test('a saved project that cannot be read says why in any language', () => {
  const saved = (more) => JSON.stringify({ ...JSON.parse(packSource({})), ...more });
  for (const text of [
    '{',
    '{}',
    saved({ version: 99 }),
    saved({ files: 1 }),
    saved({ files: { '../a': '' } }),
    saved({ files: { a: 1 } }),
  ])
    checkAll(unpackSource(text).diagnostics, 'a');
});

test('an edit that is refused throws a message', () => {
  const files = source('', DATA);
  const [stage, cat] = outlineOf(files).targets;
  const sizeless = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>');
  for (const edit of [
    () => addSprite({ 'project.yaml': '[' }, 'Zig'),
    () => addSprite(files, ''),
    () => addSprite(files, 'Cat'),
    () => addDatum(files, stage, 'lists', ''),
    () => addDatum(files, stage, 'lists', 'log'),
    () => addAsset(files, cat, 'sounds', 'zig', sizeless),
    () => addAsset(files, cat, 'costumes', 'zig', sizeless),
    () => addAsset(files, cat, 'costumes', 'zig', new Uint8Array(9)),
  ]) {
    assert.throws(edit, (thrown) => {
      check(thrown, 'Cat log zig project.yaml');
      return thrown instanceof MessageError;
    });
  }
});

test('what stands in the way on a disk can be translated', async (t) => {
  const [dir, other] = [temporaryFolder(t), temporaryFolder(t)];
  mkdirSync(join(dir, 'zig'));
  symlinkSync(other, join(dir, 'zag'), 'junction');
  writeFileSync(join(dir, 'project.yaml'), 'stage: { sounds: [zig, zag] }');
  checkAll((await compileProject(dir)).diagnostics, 'zig zag');
  const files = { '../a': '', zig: '', 'zag/a': '', 'project.yaml': '' };
  checkAll((await writeProject(dir, files)).diagnostics, `zig zag ${dir}`);
});
