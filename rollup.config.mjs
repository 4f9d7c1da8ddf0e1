import commonjs from '@rollup/plugin-commonjs';
import json from '@rollup/plugin-json';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { minify as shrink } from 'oxc-minify';
import { BLOCKLY_WORDS, withoutStockWords } from './scripts/languages/blockly.js';
import { licences } from './scripts/licences.js';

/** What to do to the text of each of Lit's tags. Space in a page counts once, however long it is. */
const SHRINK = {
  css: (text) =>
    text
      .replace(/\/\*.*?\*\//gs, '')
      .replace(/\s+/g, ' ')
      .replace(/ ?([{};>!]) ?|([:,]) /g, '$1$2')
      .replace(/(?<=[ :,(])0(?=\.\d)/g, '')
      .replaceAll(';}', '}'),
  html: (text) => text.replace(/\s*\n\s*(?=(>?))/g, (_, end) => (end ? '' : ' ')),
};

/** The pieces of text of the tagged templates under a node, each with its tag. */
const piecesIn = (node) => [
  ...(node.quasi?.quasis.map((piece) => ({ ...piece, tag: node.tag.name })) ?? []),
  ...Object.values(node).flatMap((part) =>
    part && typeof part === 'object' ? piecesIn(part) : [],
  ),
];

/** Shrinks Lit's templates and style sheets, then the code. */
const minify = {
  name: 'minify',
  transform(code, id) {
    if (!id.includes('/dist/elements/')) return null;
    return piecesIn(this.parse(code))
      .filter(({ tag }) => tag in SHRINK)
      .sort((a, b) => b.start - a.start)
      .reduce(
        (rest, { tag, start, end }) =>
          rest.slice(0, start) + SHRINK[tag](rest.slice(start, end)) + rest.slice(end),
        code,
      );
  },
  async renderChunk(source, { fileName }) {
    const { code, errors } = await shrink(fileName, source, {
      module: true,
      compress: { target: 'es2022' },
    });
    if (errors.length > 0) this.error(errors[0].message);
    return code;
  },
};

const blocklyWords = {
  name: 'without-stock-words',
  // The wrapper that makes a language a module would only list each key again.
  async resolveId(source, importer) {
    if (!source.startsWith('blockly/msg/')) return null;
    return (await this.resolve(source, importer)).id.replace(/\.mjs$/, '.js');
  },
  load: (id) => (BLOCKLY_WORDS.test(id) && id[0] !== '\0' ? withoutStockWords(id) : null),
};

/** The compiler writes its helper for decorators into each file that has one. They share this. */
const DECORATE = '\0decorate';
const decorators = {
  name: 'one-decorate',
  resolveId: (source) => (source === DECORATE ? source : null),
  load: (id) =>
    id === DECORATE
      ? 'export default (all, target, key) => all.forEach((each) => each(target, key));'
      : null,
  transform: (code) =>
    code.includes('var __decorate =')
      ? code.replace(/^var __decorate = .*?^\};$/ms, `import __decorate from '${DECORATE}';`)
      : null,
};

/** Blockly's script has its style sheets as they were written, with comments and indents. */
const shrinkBlocklyStyles = {
  name: 'shrink-blockly-styles',
  transform: (code, id) =>
    /^(?!\0).*blockly_compressed\.js$/.test(id)
      ? code.replace(/(?<=`)\n[^`]*\n\}\n*(?=`)/, SHRINK.css).replace(/\/\* [^*]*\*\//g, '')
      : null,
};

/** Modules that nearly always load together. As one file they compress better than as many. */
const CHUNKS = {
  base: /shared.messages\.js$|dist.base.src.(diagnostic|json|messages|random|text|version)\.js$/,
  element:
    /^.decorate$|node_modules.(@lit|lit-element).|base.src.(direction|stream)\.js$|lit-html.(lit-html|directive|directive-helpers|directives.(guard|live))\.js$|shared.(common-messages|controls|element|files|icons|keys|port-server|source|targets|theme)\.js$/,
  client:
    /@modelcontextprotocol.client.|eventsource-parser|pkce-challenge|mcp-client\.js$|mcp.src.(calls|connect|follow-trace|sdk-errors)\.js$/,
  zod: /node_modules.zod.v4.core.(?!.*json-schema)/,
  world:
    /blocksworld.src.(formats.(?!write)[\w-]+|action|attempt|episode|goal|messages|problem|range|refusal|scenarios|verify|world)\.js$|elements.src.blocksworld.(arm|blocksworld|files|game|icons|keys|messages|picker|playback|replay|scene|stage|status|styles|toolbar|words)\.js$/,
  player:
    /dist.scratch.src.((blocks|engine).[\w-]+|render.(?!fonts)[\w-]+|audio.(midi|web-speaker)|svg.(?!course|extras|load-extras|style-sheets|text)[\w-]+|index|limits|load|messages|player|state)\.js$/,
  archive: /dist.sb3.src.archive.[\w-]+\.js$/,
  forms: /test-panel.(fields|literals)\.js$/,
  clients: /shared.(clients|reach|server-texts)\.js$/,
  protocol:
    /node_modules.(@opentelemetry|@modelcontextprotocol.core.|zod.(?!.*mini))|base.src.sent\.js$|mcp.src.(cancellation|jitless|port|random-id|trace-event)\.js$/,
};

export default {
  input: {
    blockwright: 'dist/elements/src/loader.js',
    mcp: 'dist/elements/src/shared/mcp-server.js',
  },
  output: {
    dir: 'dist/cdn',
    format: 'es',
    generatedCode: { preset: 'es2015', symbols: false },
    freeze: false,
    chunkFileNames: 'chunks/[name]-[hash].js',
    manualChunks: (id) => Object.keys(CHUNKS).find((name) => CHUNKS[name].test(id)),
    onlyExplicitManualChunks: true,
  },
  preserveEntrySignatures: 'allow-extension',
  plugins: [
    blocklyWords,
    decorators,
    shrinkBlocklyStyles,
    nodeResolve({ browser: true, exportConditions: ['browser'] }),
    // This also hides `define` from UMD wrappers, which would otherwise answer a page's RequireJS.
    commonjs(),
    json({ namedExports: false }),
    minify,
    licences(),
  ],
};
