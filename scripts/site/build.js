// Writes the playground's pages into dist/site/, and the elements manifest into dist/.
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { writeApi } from './api.js';
import { createManifest, describeManifest } from './manifest.js';
import { manualPage, manualPages } from './manual.js';
import { appPages, lessonPages, storyPages } from './showcases.js';

const manifest = createManifest();
writeFileSync('dist/custom-elements.json', JSON.stringify(manifest, null, 2));

rmSync('dist/site', { recursive: true, force: true });
cpSync('docs/playground', 'dist/site', { recursive: true });
for (const [path, content] of [
  ...appPages(),
  ...lessonPages(),
  ...storyPages(),
  ...manualPages(),
  manualPage('element-reference.md', describeManifest(manifest)),
]) {
  mkdirSync(dirname(`dist/site/${path}`), { recursive: true });
  writeFileSync(`dist/site/${path}`, content);
}
await writeApi('dist/site/api');
