import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The files of Blockly's languages. */
export const BLOCKLY_WORDS = /blockly.msg.[\w-]+\.js$/;

const WORD = /^Blockly\.Msg\["(\w+)"\] =.*$/gm;

/** Such a file's code. Most of its words are for Blockly's own blocks and plugins, which are in no bundle. */
export function withoutStockWords(file) {
  const core = readFileSync(join(file, '../../blockly_compressed.js'), 'utf8');
  return readFileSync(file, 'utf8').replace(WORD, (line, key) => (core.includes(key) ? line : ''));
}
