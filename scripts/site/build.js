// Writes the playground's pages into dist/site/, and the elements manifest into dist/.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { build } from 'esbuild';
import { noticesFor } from '../licences.js';
import { writeApi } from './api.js';
import { fromSources } from './bundling.js';
import { createManifest, describeManifest } from './manifest.js';
import { SITE_SCRIPTS, sitePages } from './pages.js';

const manifest = createManifest();
writeFileSync('dist/custom-elements.json', JSON.stringify(manifest, null, 2));

rmSync('dist/site', { recursive: true, force: true });
const generated = { 'element-reference.md': describeManifest(manifest) };
for (const [path, content] of sitePages(generated)) {
  mkdirSync(dirname(`dist/site/${path}`), { recursive: true });
  writeFileSync(`dist/site/${path}`, content);
}
const { metafile } = await build({
  ...fromSources,
  entryPoints: SITE_SCRIPTS,
  outdir: 'dist/site',
  minify: true,
  metafile: true,
});
writeFileSync('dist/site/LICENSES.txt', noticesFor(Object.keys(metafile.inputs)));
await writeApi('dist/site/api');
