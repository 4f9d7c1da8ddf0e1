// What a bare import of each headless subpath loads. Code behind `import()` does not count.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('../..', import.meta.url));
const { exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

const RUNTIME = [
  'mcp',
  '@modelcontextprotocol/server',
  '@noble/hashes',
  '@opentelemetry/api',
  'zod',
];
const SERVER = [...RUNTIME, 'jose'];
const CLIENT = ['mcp', '@modelcontextprotocol/client', 'zod'];
const COMPILER = ['sb3', '@noble/hashes', 'yaml'];
const PLAYER = ['sb3'];

/** All the siblings and libraries that a subpath loads, besides its own package, `base` and `work`. */
const LOADS = {
  work: ['diff'],
  'work/browser': ['@noble/hashes', 'idb'],
  mcp: SERVER,
  'mcp/client': CLIENT,
  'mcp/dbos': [...RUNTIME, '@dbos-inc/dbos-sdk', 'pg', 'node'],
  'mcp/sdk': ['@modelcontextprotocol/server', 'zod'],
  'mcp/node': ['@hono/node-server', '@modelcontextprotocol/server', 'node'],
  program: [],
  'program/examples': [],
  'program/server': SERVER,
  'program/node': ['ipaddr.js', 'undici', 'node'],
  codegen: ['program'],
  'codegen/read': ['program', '@lezer/python'],
  deploy: [],
  assistant: [...CLIENT, 'program'],
  'assistant/server': [...SERVER, ...CLIENT, 'program', 'codegen', '@lezer/python'],
  sb3: COMPILER,
  'sb3/node': [...COMPILER, 'node'],
  scratch: PLAYER,
  'scratch/examples': [],
  'scratch/node': [...PLAYER, 'node'],
  'scratch/server': [...SERVER, ...COMPILER, 'diff'],
  'scratch/server/node': [...SERVER, ...COMPILER, ...PLAYER, 'diff', 'node'],
  blocksworld: [],
  'blocksworld/server': SERVER,
  lesson: ['sb3', 'fflate', 'marked', 'yaml', 'zod'],
  'lesson/node': [...COMPILER, 'marked', 'zod', 'node'],
};

const entries = Object.entries(exports)
  .filter(([subpath, file]) => !subpath.startsWith('./elements') && file.endsWith('.js'))
  .map(([subpath, file]) => [subpath.slice(2), file.slice(2)]);

const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: entries.map(([, file]) => file),
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'neutral',
  outdir: 'unwritten',
  write: false,
  metafile: true,
  plugins: [
    {
      name: 'libraries',
      setup: ({ onResolve }) =>
        onResolve({ filter: /^[^.#]/ }, ({ path }) =>
          /^(blockwright|dist)\//.test(path) ? undefined : { external: true },
        ),
    },
  ],
});

const packageOf = (path) => /^(?:dist\/)?(node(?=:)|(@[^/]+\/)?[^/]+)/.exec(path)[1];

function modulesLoadedBy(file) {
  const loaded = new Set([file]);
  for (const each of loaded) {
    for (const { kind, path } of metafile.inputs[each]?.imports ?? []) {
      if (kind === 'import-statement') loaded.add(path);
    }
  }
  return [...loaded];
}

for (const [subpath, file] of entries) {
  test(`blockwright/${subpath} loads only what it uses`, () => {
    assert.ok(LOADS[subpath], 'Add this subpath to LOADS.');
    const others = (names) =>
      [...new Set(names)]
        .filter((name) => !['base', 'work', packageOf(file)].includes(name))
        .sort();
    assert.deepEqual(others(modulesLoadedBy(file).map(packageOf)), others(LOADS[subpath]));
  });
}

test('a core that borrows a little of a sibling does not load the rest', () => {
  const loads = (subpath, pattern) =>
    modulesLoadedBy(exports[subpath].slice(2)).filter((path) => pattern.test(path));
  assert.deepEqual(loads('./assistant', /^dist.program/), ['dist/program/src/chat/errors.js']);
  for (const subpath of ['./scratch', './scratch/node', './lesson'])
    assert.deepEqual(loads(subpath, /^dist.sb3.src.(text|decompile|lint)/), [], subpath);
});
