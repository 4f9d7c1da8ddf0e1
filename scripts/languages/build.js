// Writes `#base/texts`: each language of locales/ in parts, and an index that loads them.
// Scratch's own translations are written with them.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { partOf } from '../../dist/base/src/parts.js';
import { root } from '../run.js';
import { soundTableOf } from './faults.js';
import { translatedTags } from './files.js';
import './scratch.js';

const folder = join(root, 'dist/base/texts');
const write = (name, value) => writeFileSync(join(folder, name), `export default ${value};\n`);

// It reads the tables that have only just been written.
const { palette } = await import('../../dist/sb3/src/palette.js');
const { codeFor } = await import('../../dist/sb3/src/text/locales.js');

const blocksIn = (language) => palette({ language }).flatMap(({ blocks }) => blocks);
const keysIn = (language) =>
  blocksIn(language).find(({ opcode }) => opcode === 'event_whenkeypressed').slots[0].options;

/** Scratch's own words for its blocks and keys, by which a lesson's results name them. */
function scratchWords(tag) {
  const [blocks, keys] = [blocksIn(codeFor(tag)), keysIn(codeFor(tag))];
  return [
    ...blocks.map(({ opcode, text }) => [`scratch-block.${opcode}`, text.replaceAll('_', '( )')]),
    ...keysIn('en').map((key, at) => [`scratch-key.${key}`, keys[at]]),
  ];
}

function writeLanguage(tag) {
  const parts = {};
  const texts = [...Object.entries(soundTableOf(tag)), ...scratchWords(tag)];
  for (const [key, text] of texts) (parts[partOf(key)] ??= {})[key] = text;
  const loaders = Object.entries(parts).map(([part, table]) => {
    write(`${tag}.${part}.js`, JSON.stringify(table));
    return `${part}: () => import('./${tag}.${part}.js')`;
  });
  return `${JSON.stringify(tag)}: { ${loaders.join(', ')} }`;
}

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
write('index.js', `{\n${translatedTags().map(writeLanguage).join(',\n')}\n}`);
write('tags.js', JSON.stringify(translatedTags()));
