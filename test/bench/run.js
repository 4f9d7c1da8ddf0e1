// npm run bench -- [--corpus DIR] [NAME…]: runs test/bench/NAME.bench.js, or all, one at a time.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { node } from '../../scripts/run.js';

const { values, positionals: names } = parseArgs({
  allowPositionals: true,
  options: { corpus: { type: 'string' } },
});
const env = values.corpus ? { CORPUS: resolve(process.env.INIT_CWD ?? '.', values.corpus) } : {};

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}`);
for (const file of readdirSync(import.meta.dirname)) {
  const name = /^(.*)\.bench\.js$/.exec(file)?.[1];
  if (!name || (names.length > 0 && !names.includes(name))) continue;
  console.log(`\n## ${name}`);
  node(['--expose-gc', resolve(import.meta.dirname, file)], env);
}
