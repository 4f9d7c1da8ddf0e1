// Writes the classic scripts that `blockwright lesson pack` puts in its packages: one for each kind
// of lesson, with a chat and without, and for block programs with Python and without. An installed
// package has no bundler, so they are made here. esbuild makes them, as eight more Rollup bundles
// would multiply the time of a build.
import { appendFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { noticesFor } from './licences.js';
import { WITHOUT_AMD } from './site/bundling.js';

const KINDS = ['program', 'scratch', 'blocksworld'];

/** The files that a player reaches by `import()` but never loads. */
function unusedBy({ kind, python, assistant }) {
  const others = KINDS.filter((each) => kind !== 'all' && each !== kind).join('|');
  return [
    new RegExp(`/(kinds|widgets)/(${others})\\.js$`),
    /\/(lesson\/source|block-canvas\/python-file)\.js$/,
    ...(python ? [] : [/\/(code-view\/index|python-file)\.js$/, /\/dist\/codegen\//]),
    ...(kind === 'program' || kind === 'all' ? [] : [/\/prose\/python\.js$/]),
    ...(assistant
      ? []
      : [/\/(chat-panel\/index|editor-server)\.js$/, /\/dist\/(assistant|deploy)\//]),
    // Without an assistant, only a block program has an MCP client: its test panel.
    ...(assistant || kind === 'program'
      ? []
      : [/\/(mcp-server|tools|server)\.js$/, /\/dist\/mcp\//]),
  ];
}

/** The names of Blockly's languages that a player can ask for. */
const blocklyNames = new Set();

/** In place of `#base/texts`, which would bring every language. */
const TEXTS = `
  const mapped = (table, change) =>
    Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value)]));
  export default mapped(blockwrightPack.texts, (parts) =>
    mapped(parts, (texts) => async () => ({ default: texts })));`;

const trim = (unused) => ({
  name: 'trim',
  setup(builder) {
    builder.onResolve({ filter: /^#base\/texts$/ }, ({ path }) => ({ path, namespace: 'texts' }));
    builder.onLoad({ filter: /./, namespace: 'texts' }, () => ({ contents: TEXTS }));
    builder.onResolve({ filter: /./ }, async ({ path, kind, resolveDir, pluginData }) => {
      if (kind !== 'dynamic-import' || pluginData) return undefined;
      const locale = /sb3.tables$/.test(resolveDir) && /^\.\/(.+)\.json$/.exec(path)?.[1];
      if (locale) return { path: locale, namespace: 'locale' };
      const words = /^blockly\/msg\/(.+)$/.exec(path)?.[1];
      if (words) return { path: words, namespace: 'blockly' };
      const found = await builder.resolve(path, { kind, resolveDir, pluginData: true });
      const isUnused = unused.some((pattern) => pattern.test(found.path.replaceAll('\\', '/')));
      return isUnused ? { path: 'absent', namespace: 'absent' } : undefined;
    });
    builder.onLoad({ filter: /./, namespace: 'absent' }, () => ({
      contents: 'throw new Error("This lesson was packed without that part.");',
    }));
    // The pack's data holds the languages of Blockly and of Scratch blocks that it needs.
    builder.onLoad({ filter: /./, namespace: 'blockly' }, ({ path }) => {
      blocklyNames.add(path);
      return {
        contents: `module.exports = blockwrightPack.blockly[${JSON.stringify(path)}] ?? {};`,
      };
    });
    builder.onLoad({ filter: /./, namespace: 'locale' }, ({ path }) => ({
      contents: `export default blockwrightPack.locales[${JSON.stringify(path)}];`,
    }));
  },
});

async function writePlayer({ kind, python, assistant }) {
  const outfile = `dist/lesson/packs/${kind}${python ? '-python' : ''}${assistant ? '-assistant' : ''}.js`;
  const { metafile } = await build({
    entryPoints: ['dist/elements/src/lesson/pack.js'],
    outfile,
    bundle: true,
    minify: true,
    metafile: true,
    format: 'iife',
    target: 'es2022',
    tsconfigRaw: {},
    define: WITHOUT_AMD,
    logLevel: 'error',
    plugins: [trim(unusedBy({ kind, python, assistant }))],
  });
  // A teacher hands the script on, so it carries the licences of what it holds.
  const files = Object.keys(metafile.outputs[outfile].inputs).filter((id) => !id.includes(':'));
  appendFileSync(outfile, `/*!\n${noticesFor(files).replaceAll('*/', '* /')}*/\n`);
}

const players = [...KINDS.map((kind) => ({ kind })), { kind: 'program', python: true }];
await Promise.all(
  players.flatMap((each) => [writePlayer(each), writePlayer({ ...each, assistant: true })]),
);
// A unit that mixes kinds gets one player with them all, so that they share Blockly and the rest.
await writePlayer({ kind: 'all', python: true, assistant: true });

const wordsOf = async (name) => [name, { ...(await import(`blockly/msg/${name}`)) }];
const blockly = await Promise.all([...blocklyNames].sort().map(wordsOf));
writeFileSync('dist/lesson/packs/blockly.json', JSON.stringify(Object.fromEntries(blockly)));
