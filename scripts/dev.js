// Serves the playground from the sources, and reloads its pages when they change. What it builds
// stays in memory. From dist/ it reads the server, the fonts, the emoji and the API reference.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, watch } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { parseArgs } from 'node:util';
import * as esbuild from 'esbuild';
import { Hono } from 'hono';
import { streamSSE } from 'hono/streaming';
import { getMimeType } from 'hono/utils/mime';
import { playground } from '../dist/cli/src/commands/playground.js';
import { root } from './run.js';
import { fromSources } from './site/bundling.js';
import { SITE_SCRIPTS, sitePages } from './site/pages.js';

process.chdir(root);
const { values: flags } = parseArgs({
  options: {
    port: { type: 'string' },
    'allow-host': { type: 'string', multiple: true, default: [] },
    'no-open': { type: 'boolean' },
    'no-types': { type: 'boolean' },
  },
});

const bundler = await esbuild.context({
  ...fromSources,
  entryPoints: {
    ...SITE_SCRIPTS,
    'dist/cdn/blockwright': 'packages/elements/src/loader.ts',
    'dist/cdn/mcp': 'packages/elements/src/shared/mcp-server.ts',
  },
  outdir: '.',
  write: false,
  splitting: true,
  chunkNames: 'dist/cdn/chunks/[name]-[hash]',
  sourcemap: true,
  logLevel: 'warning',
});

/** Each part is made again when a path that it reads changes. One that fails keeps its files. */
const parts = [
  {
    reads: /^(package|docs.playground.*\.js$)/,
    make: async () =>
      (await bundler.rebuild()).outputFiles.map(({ path, contents }) => [
        relative('.', path).replaceAll(sep, '/'),
        contents,
      ]),
  },
  { reads: /^(docs|stories)/, make: () => sitePages() },
];

const viewers = new Set();
const announce = (viewer) => viewer.writeSSE({ event: 'build', data: build });
let build = randomUUID();

async function rebuild(changed) {
  const began = Date.now();
  let failed = false;
  for (const part of parts.filter(({ reads }) => changed.some((path) => reads.test(path)))) {
    try {
      part.files = new Map(await part.make());
    } catch (thrown) {
      // esbuild has printed its own errors.
      if (!thrown.errors) console.error(`${changed.join(', ')}: ${thrown.message}`);
      failed = true;
    }
  }
  if (failed) return console.error('The build failed. Waiting for a change…');
  console.error(`Built in ${Date.now() - began} ms.`);
  build = randomUUID();
  viewers.forEach(announce);
}

const FOLDERS = ['packages', 'docs', 'stories'];
const changes = new Set(FOLDERS);
let [watchers, work, timer] = [[], Promise.resolve()];

// Each folder has its own watcher: on Linux a recursive one loses a file that an editor replaces.
const watchersOf = (folder) => [
  watch(
    folder,
    (_, name) => /^[^.#].*\.\w+$|^[a-z][\w-]*$/i.test(name) && note(join(folder, name)),
  ),
  ...readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name }) => watchersOf(join(folder, name))),
];

function note(path) {
  changes.add(path);
  clearTimeout(timer);
  timer = setTimeout(() => (work = work.then(update).catch(console.error)), 50);
}

async function update() {
  const earlier = watchers;
  watchers = [
    watch('.', (_, name) => name === 'package.json' && note(name)),
    ...FOLDERS.flatMap(watchersOf),
  ];
  for (const watcher of earlier) watcher.close();
  const changed = [...changes];
  changes.clear();
  if (changed.length > 0) await rebuild(changed);
}

function contentOf(path) {
  if (path === 'dev/reload.js') return readFileSync('scripts/site/reload.js');
  // A story that is opened by itself reloads too.
  if (/^stories\/[\w-]+\.html$/.test(path) && existsSync(path)) return readFileSync(path);
  return parts.find(({ files }) => files?.has(path))?.files.get(path);
}

const fresh = new Hono()
  .get('/dev/events', (context) =>
    streamSSE(context, async (viewer) => {
      const left = new Promise((resolve) => viewer.onAbort(resolve));
      viewers.add(viewer);
      await announce(viewer);
      await left;
      viewers.delete(viewer);
    }),
  )
  .get('*', async (context, next) => {
    await work;
    const path = context.req.path.slice(1).replace(/\/$/, '/index.html');
    const content = contentOf(path);
    if (content === undefined) return next();
    return path.endsWith('.html')
      ? context.html(
          `${content}<script type="module" src="/dev/reload.js?build=${build}"></script>`,
        )
      : context.body(content, 200, { 'content-type': getMimeType(path) ?? 'text/plain' });
  });

await (work = update());
const port = flags.port && Number(flags.port);
await playground({ port, allowHost: flags['allow-host'], open: !flags['no-open'] }, fresh);

// esbuild checks no types, so the compiler does that beside it, and holds up no reload.
if (!flags['no-types']) {
  const tsc = 'node_modules/typescript/bin/tsc --noEmit --watch --preserveWatchOutput';
  const checker = spawn(process.execPath, tsc.split(' '), { stdio: ['ignore', 2, 2] });
  process.on('exit', () => checker.kill());
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit());
}
