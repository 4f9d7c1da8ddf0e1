// Collects every English text of the built packages and the site, by loading each module that declares some.
import { readdirSync, readFileSync } from 'node:fs';
import { register } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../run.js';

// Many tables are private to their module, so `defineMessages` is made to tell of each.
const HOOKS = `export async function load(url, context, next) {
  const loaded = await next(url, context);
  if (!url.endsWith('/base/src/messages.js')) return loaded;
  const spy = 'const define = defineMessages; defineMessages = (...table) => (globalThis.tables.push(table), define(...table));';
  return { ...loaded, source: loaded.source + spy };
}`;

/** Pairs of a key and its text. Call it before anything has imported `#base`. */
export async function collectEnglish() {
  globalThis.tables = [];
  register(`data:text/javascript,${encodeURIComponent(HOOKS)}`);
  const sources = readdirSync(join(root, 'packages'), { recursive: true })
    .filter((file) => /^[\w-]+[\\/]src[\\/].*(?<!\.d)\.ts$/.test(file))
    .filter((file) => /\bdefineMessages[(<]/.test(readFileSync(join(root, 'packages', file))));
  for (const file of sources.sort())
    await import(pathToFileURL(join(root, 'dist', file.replace(/ts$/, 'js'))));
  await import('./examples.js');
  await import('../site/texts.js');
  return globalThis.tables
    .toSorted(([a], [b]) => (a > b) - (a < b))
    .flatMap(([scope, english]) =>
      Object.entries(english).map(([key, text]) => [`${scope}.${key}`, text]),
    );
}
