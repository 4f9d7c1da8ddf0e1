// Writes dist/views/: the pages that a chat with MCP Apps shows. A page may ask for nothing, so each
// holds all that its entry in packages/elements/src/views/ can reach.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { builtInFor } from '#base/languages';
import { build } from 'esbuild';
import { textsLeftOut, withTexts } from './languages/inline.js';
import { noticesFor } from './licences.js';
import { WITHOUT_AMD } from './site/bundling.js';

const TITLES = { stage: 'Scratch stage', world: 'Blocksworld', blocks: 'Blocks' };

/** Of Scratch's tables, a stage needs only a few words, and only in the languages that a view has. */
const monitorWords = {
  name: 'monitor-words',
  setup(builder) {
    builder.onLoad({ filter: /sb3.tables.[\w-]+\.json$/ }, ({ path }) => {
      const { words } = JSON.parse(readFileSync(path, 'utf8'));
      const isBuiltIn = builtInFor(basename(path, '.json'));
      return { contents: JSON.stringify(isBuiltIn ? { words } : {}), loader: 'json' };
    });
  },
};

async function writeView([name, title]) {
  const { outputFiles, metafile } = await build({
    entryPoints: [`dist/elements/src/views/${name}.js`],
    bundle: true,
    minify: true,
    // The MCP Apps package logs every message, and has no option against that.
    pure: ['console.debug'],
    metafile: true,
    write: false,
    format: 'iife',
    target: 'es2022',
    charset: 'utf8',
    legalComments: 'none',
    tsconfigRaw: {},
    define: WITHOUT_AMD,
    plugins: [textsLeftOut, monitorWords],
    logLevel: 'error',
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  const notices = noticesFor(Object.keys(inputs)).replaceAll('*/', '* /');
  // esbuild escapes `</script`. After `<!--`, an HTML parser could miss the script's end.
  const script = `${withTexts(outputFiles[0].text, inputs)}/*!\n${notices}*/`.replaceAll(
    '<!--',
    '\\x3C!--',
  );
  writeFileSync(
    `dist/views/${name}.html`,
    `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>:root { color-scheme: light dark; } body { margin: 0; }</style>
</head>
<body>
<main></main>
<script>${script}</script>
</body>
</html>
`,
  );
}

mkdirSync('dist/views', { recursive: true });
await Promise.all(Object.entries(TITLES).map(writeView));
