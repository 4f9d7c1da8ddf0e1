import { defineMessages } from '#base';

export const say = defineMessages('scratch.server', {
  needsXAndY: 'Give both x and y.',
  noQuestion: 'No question is being asked.',
  notKey: 'Give one character, space, enter, or an arrow such as "left arrow"',
  noProject: 'No project is loaded.',
  reloadFirst: 'Call reload first.',
  whichSprite: 'Say which sprite: {names}.',
  notAList: '“{name}” is not a list. A list takes an array, and a variable one value.',
  notAVariable: '“{name}” is not a variable. A list takes an array, and a variable one value.',
  needsName: 'Give the sprite a name.',
  needsEnding: 'Give a name that ends in {ending}.',
  needsOneSource: 'Give one of library, file and base64.',
  needsFiles: 'Give file and text, or files.',
  notBase64: 'This is not base64. To draw a picture, write an .svg file with write_source.',
  notInLibrary: 'The library has no {kind} like “{words}”. Call search_library.',
  foreignFile: '“{file}” is not named as a script, picture or sound is, so nothing was saved.',
  notSource:
    '“{file}” is not a source file. Give {manifest}, or a .scratch or .svg file, as a path inside the project.',
  notMovable:
    '“{file}” is not a .scratch file, a picture or a sound, given as a path inside the project.',
  notOnce:
    'The passage “{passage}” to replace occurs {times} times in {file}, and must occur once. Nothing was saved.',
  noSuch: 'There is no {kind} “{name}”.',
  noSuchIn: 'There is no {kind} “{name}” in {where}.',
  thereAre: 'There are: {names}.',
  thereAreMore: 'There are: {names}, …',
  thereAreNone: 'There are none.',
  // What fills a `kind`.
  'kind.sprite': 'sprite',
  'kind.costume': 'costume',
  'kind.backdrop': 'backdrop',
  'kind.sound': 'sound',
  'kind.variable': 'variable',
  'kind.list': 'list',
  'kind.message': 'message',
  'kind.file': 'file',
  'kind.reading': 'variable, list or property',
  'kind.part': 'sprite, variable or list',
});

type After<Key> = Key extends `kind.${infer Name}` ? Name : never;
export type Kind = After<keyof typeof say.english>;
