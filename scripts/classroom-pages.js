// Bundles the scripts of the classroom's pages. The elements are not in them, and load from dist/cdn.
import { appendFileSync } from 'node:fs';
import { build } from 'esbuild';
import { noticesFor } from './licences.js';

const { metafile } = await build({
  entryPoints: ['handshake', 'learner', 'teacher'].map(
    (name) => `dist/classroom/src/pages/${name}.js`,
  ),
  outdir: 'dist/classroom/pages',
  bundle: true,
  minify: true,
  metafile: true,
  format: 'esm',
  target: 'es2022',
  tsconfigRaw: {},
  logLevel: 'error',
});
for (const [file, { inputs }] of Object.entries(metafile.outputs))
  appendFileSync(file, `/*!\n${noticesFor(Object.keys(inputs)).replaceAll('*/', '* /')}*/\n`);
