import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BLOCKS, ENGLISH, loadedGrammar } from '#sb3/editing';
import { starterIn } from '#sb3/translate';
import {
  check,
  decompile,
  LANGUAGES,
  palette,
  parseScripts,
  printScripts,
  translateProject,
} from 'blockwright/sb3';
import { noticesFor } from '../../scripts/licences.js';
import { root } from '../../scripts/run.js';
import { EVERY_BLOCK, sampleProject } from './samples.js';
import { blocksOf, build, errorsOf, places, sketches, source } from './support.js';

const translated = async (files, language) => {
  const result = await translateProject(files, language);
  assert.deepEqual(result.diagnostics, [], language);
  return result.files;
};

/** Each block once, and again for each fixed choice of each of its menus. */
const EVERY_CHOICE = EVERY_BLOCK.flatMap((row) => [
  row,
  ...row.slots.flatMap(({ options = [] }, index) =>
    options
      .filter((label) => label.length > 1)
      .map((value) => {
        const { scripts } = parseScripts(row.sample);
        Object.assign(scripts[0].blocks[0].args[index], { value });
        return { sample: printScripts(scripts).trimEnd() };
      }),
  ),
]);

test('every block and choice goes into every language and back, and stays the same project', async () => {
  const files = sampleProject(EVERY_CHOICE);
  const monitors = EVERY_CHOICE.map(({ sample }) => parseScripts(sample).scripts[0].blocks[0])
    .filter(({ opcode }) => BLOCKS.get(opcode).monitor)
    .map((block) => printScripts([{ blocks: [block] }]).slice(1, -2));
  files['project.yaml'] = JSON.stringify({
    ...JSON.parse(files['project.yaml']),
    monitors: [...new Set(monitors)].map((block) => ({ block, sprite: 'Cat' })),
  });
  const { sb3, diagnostics } = await build(files);
  const { 'cat.scratch': english } = await translated(files, 'en');
  assert.ok(LANGUAGES.length >= 80);
  for (const language of LANGUAGES.slice(1)) {
    const there = await translated(files, language);
    const built = await build(there);
    assert.ok(Buffer.from(built.sb3).equals(sb3), language);
    assert.equal(built.diagnostics.length, diagnostics.length, language);
    assert.equal((await translated(there, 'en'))['cat.scratch'], english, language);
    // No block that the language has words for falls back on English.
    const { spoken } = loadedGrammar(language);
    const text = there['cat.scratch'].replace(/\s/g, '');
    for (const wording of spoken.blocks.values()) {
      for (const words of wording.text.split('_'))
        assert.ok(text.includes(words.replace(/\s/g, '')), `${language}: ${wording.text}`);
    }
  }
});

test('only the blocks change: comments, notes, places, names and layout stay', async () => {
  const lines = (...all) => all.join('\r\n');
  const manifest = (language, block) =>
    `# Mine\nname: Game\n${language}sprites:\n  - { name: Cat, source: cat.scratch }\nvariables: { global: { score: 0 } }\nmonitors:\n  - block: ${block} # clock\n`;
  const files = {
    'project.yaml': manifest('', 'timer'),
    'cat.scratch': lines(
      '\ufeff// when green flag clicked',
      '# script at x: 40 y: 80',
      'when [space v] key pressed   // go on',
      '\tif <touching (edge v)?> then { jump (score) } else {',
      '# move (10) steps',
      '+ say [hide] :: looks',
      '- repeat (2)',
      '- end',
      '} // done',
      '',
      'define jump (size)',
      'play drum (2 v) for (size // mine) beats',
    ),
  };
  assert.deepEqual(await translated(files, 'de'), {
    'project.yaml': manifest('language: de\n', 'Stoppuhr'),
    'cat.scratch': lines(
      '\ufeff// when green flag clicked',
      '# script at x: 40 y: 80',
      'Wenn Taste [Leertaste v] gedrückt wird   // go on',
      '\tfalls <wird (Rand v) berührt?>, dann { jump (score) } sonst {',
      '# move (10) steps',
      '+ sage [hide]',
      '- wiederhole (2) mal',
      '- Ende',
      '} // done',
      '',
      'Definiere jump (size)',
      'spiele Schlaginstrument ((2) Basstrommel v) für (size // mine) Schläge',
    ),
  });
});

test('a name that is a word of the language stays a name', async () => {
  const sprites = [
    { name: 'Cat', source: 'cat.scratch', variables: { Größe: 0 } },
    { name: 'Rand' },
  ];
  const files = source(
    `when flag clicked
say <<touching (Rand v)?> and <touching (edge v)?>>
say (join ([Größe v] of (answer)) ([size v] of (answer)))
say (join (Größe) (size))
verstecke dich
hide

define verstecke dich`,
    { sprites },
  );
  assert.deepEqual((await build(await translated(files, 'de'))).sb3, (await build(files)).sb3);

  // In these languages two blocks share a wording, and only a name tells them apart.
  for (const [language, text, opcode, global] of [
    ['nn', 'set [farge v] til (5)', 'data_setvariableto', { farge: 0 }],
    ['nn', 'set [farge v] til (5)', 'pen_setPenColorParamTo', {}],
    ['uz', '[qirra v] ga teginganda', 'event_whenbroadcastreceived', {}],
    ['uz', '<[qirra v] ga teginganda>', 'sensing_touchingobject', {}],
  ]) {
    const { cat } = await build(source(text, { language, variables: { global } }));
    assert.equal(blocksOf(cat, opcode).length, 1, text);
  }
});

test('a sign keeps its values in order, where Scratch’s table swaps them', async () => {
  const sum = '<((1) - (2)) > ((3) / (4))>';
  for (const language of ['fa', 'he', 'qu']) {
    const { 'cat.scratch': text } = await translated(source(`say ${sum}`), language);
    assert.ok(text.includes(sum) && !text.includes('say'), text);
  }
});

test('a choice is read in Scratch’s words, in English, and as saved projects may spell it', async () => {
  for (const [language, text, value] of [
    ['fr', 'fixer le sens de rotation [ne tourne pas v]', "don't rotate"],
    ['fr', 'fixer le sens de rotation [ne pas tourner v]', "don't rotate"],
    ['fr', 'fixer le sens de rotation [all around v]', 'all around'],
    ['zh-cn', '当按下 [↑ v] 键', 'up arrow'],
    ['zh-tw', 'stop [全部脚本 v]', 'all'],
  ]) {
    const [block] = Object.values((await build(source(text, { language }))).cat.blocks);
    assert.equal(Object.values(block.fields)[0][0], value, text);
  }
});

test('an error, or a language that there is not, is refused with its place', async () => {
  const result = await translateProject(source('show\n\nsay (nothing)'), 'de');
  assert.deepEqual([result.ok, places(result)], [false, ['unknown-variable@3:5']]);
  for (const [files, language] of [
    [source('show'), 'klingon'],
    [source('show', { language: 'klingon' }), 'de'],
    [{ 'project.yaml': source('')['project.yaml'] }, 'de'],
    [{ 'project.yaml': '[' }, 'de'],
  ])
    assert.equal(errorsOf(await translateProject(files, language)).length, 1);
});

test('the palette, a new project and a decompiled one are in the language that is asked for', async () => {
  const [, looks] = palette({ language: 'ja' });
  assert.deepEqual([looks.name, looks.blocks[1].sample], ['見た目', '[こんにちは!] と言う']);
  assert.equal(loadedGrammar('en'), ENGLISH);
  for (const language of LANGUAGES)
    assert.deepEqual(await check((await starterIn(language, 'A')).files), [], language);
  const { sb3 } = await build(source('when flag clicked\ngo to (mouse-pointer v)'));
  const { files } = await decompile(sb3, { language: 'es-ES' });
  assert.match(files['project.yaml'], /^language: es$/m);
  assert.match(files['cat.sprite.scratch'], /^ir a \(puntero del ratón v\)$/m);
  assert.equal((await decompile(sb3, { language: 'klingon' })).ok, false);
});

test('diagnostics quote blocks and choices in the project’s language', async () => {
  for (const [text, expected] of [
    ['stoppe [nichts v]', /alles, dieses Skript/],
    ['zeige dich', /“Wenn die grüne Flagge angeklickt”/],
    ['Wenn ⚑ angeklickt wird\nsende (los v) an alle', /“Wenn ich \(\) empfange”/],
    ['sonst', /“sonst” has no “falls”/],
    ['wiederhole (2) mal', /no “Ende”/],
    ['next custume', /“wechsle zum nächsten Kostüm”/],
    ['sage (Stopuhr)', /“Stoppuhr”/],
  ]) {
    const said = (await check(source(text, { language: 'de' }))).map(({ message }) => message);
    assert.match(said.join('\n'), expected);
  }
});

test('a block in nearly Scratch’s words is read with a warning, unless it could be another', () => {
  for (const [language, text, sketch] of [
    ['nl', 'wanneer op groene vlag wordt geklikt', 'whenflagclicked'],
    ['nl', 'zeg [a] (2) seconden', 'sayforsecs("a", "2")'],
    ['fr', 'allez à x: (1) y: (2)', 'gotoxy("1", "2")'],
    ['fr', 'tourner à gauche (1) degré', 'turnleft("1")'],
  ]) {
    const result = parseScripts(text, { language });
    assert.deepEqual([sketches(result), places(result)], [[sketch], ['reworded-block@1:1']]);
  }
  for (const [language, text] of [
    ['en', 'moves (10) steps'],
    ['fr', 'tourner de (1) degrés'],
    ['fr', 'mettre z à (1)'],
    ['fr', 'arrêter tous les clones'],
    ['fr', 'ne pas cacher'],
    ['fr', 'cachez\n\ndéfinir caches'],
  ])
    assert.deepEqual(places(parseScripts(text, { language })), ['unknown-block@1:1'], text);
});

test('a bundle that holds the tables holds their licences', () => {
  const notices = noticesFor([`${root}/dist/sb3/tables/index.js`]);
  assert.match(notices, /scratch-l10n 3\.18\.75 \(BSD-3-Clause\)[^]*Massachusetts[^]*Tim Radvan/);
});
