// `#base/texts` for a page that may ask for nothing: only the tables that are in its own code, in
// every language. Each language is deflated, and is unpacked only if it is asked for.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { partOf } from '../../dist/base/src/parts.js';
import { root } from '../run.js';
import { BLOCKLY_WORDS, withoutStockWords } from './blockly.js';
import { tableOf, translatedTags } from './files.js';

const MARK = '__BLOCKWRIGHT_TEXTS__';

const INDEX = `import { fromBase64 } from '#base';
const unpack = (packed) => async () => {
  const bytes = new Blob([fromBase64(packed)]).stream();
  return { default: await new Response(bytes.pipeThrough(new DecompressionStream('deflate-raw'))).json() };
};
const each = (table, change) =>
  Object.fromEntries(Object.entries(table).map(([name, value]) => [name, change(value)]));
export default each(${MARK}, (parts) => each(parts, unpack));`;

/** An esbuild plugin that leaves a place for the texts, which `withTexts` fills. */
export const textsLeftOut = {
  name: 'texts',
  setup(build) {
    build.onLoad({ filter: /base[\\/]texts[\\/]index\.js$/ }, () => ({ contents: INDEX }));
    // The wrapper that makes a language a module would only list each key again.
    build.onLoad({ filter: /blockly[\\/]msg[\\/][\w-]+\.mjs$/ }, ({ path }) => ({
      contents: `export * from './${basename(path, '.mjs')}.js';`,
    }));
    build.onLoad({ filter: BLOCKLY_WORDS }, ({ path }) => ({ contents: withoutStockWords(path) }));
  },
};

const scopesIn = (file) =>
  Array.from(
    readFileSync(file, 'utf8').matchAll(/\bdefineMessages(?:<\w+>)?\(\s*['"]([\w.-]+)['"]/g),
    ([, scope]) => scope,
  );

const allScopes = () =>
  readdirSync(join(root, 'packages'), { recursive: true })
    .filter((file) => /^[\w-]+[\\/]src[\\/].*\.ts$/.test(file))
    .flatMap((file) => scopesIn(join(root, 'packages', file)));

/** @param inputs The bundle's files, as esbuild's metafile has them for its output. */
export function withTexts(script, inputs) {
  const kept = Object.keys(inputs)
    .filter((file) => file.startsWith('dist/') && inputs[file].bytesInOutput > 0)
    .flatMap(scopesIn)
    .filter((scope) => script.includes(`"${scope}"`));
  // What Blockly's tables lack is looked up by key, and has no English table in a page.
  if (Object.keys(inputs).some((file) => file.includes('blockly/msg/'))) kept.push('blockly');
  // One table's scope may be the start of another's.
  const scopes = [...allScopes(), 'blockly'].sort((a, b) => b.length - a.length);
  const isKept = (key) => kept.includes(scopes.find((scope) => key.startsWith(`${scope}.`)));
  const pack = (tag) => {
    const parts = {};
    for (const [key, text] of Object.entries(tableOf(tag)))
      if (isKept(key)) (parts[partOf(key)] ??= {})[key] = text;
    const packed = Object.entries(parts).map(([part, table]) => [
      part,
      deflateRawSync(JSON.stringify(table), { level: 9 }).toString('base64'),
    ]);
    return [tag, Object.fromEntries(packed)];
  };
  return script.replace(MARK, () => JSON.stringify(Object.fromEntries(translatedTags().map(pack))));
}
