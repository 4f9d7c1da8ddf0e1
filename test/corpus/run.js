// npm run corpus -- DIR [NAME…]: runs test/corpus/NAME.test.js, or all, on the public data in DIR.
import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { node } from '../../scripts/run.js';

const [folder, ...names] = process.argv.slice(2);
const corpus = folder && resolve(process.env.INIT_CWD ?? '.', folder);
if (!corpus || !existsSync(corpus)) {
  console.error('Name the folder that holds the corpus: npm run corpus -- DIR');
  process.exit(2);
}
const files = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.test.js'))
  .filter((file) => names.length === 0 || names.some((name) => file.startsWith(name)))
  .map((file) => resolve(import.meta.dirname, file));
if (files.length === 0) {
  console.error(`There is no corpus test called ${names.join(' or ')}.`);
  process.exit(2);
}
node(['--test', '--test-reporter=spec', '--test-concurrency=1', ...files], { CORPUS: corpus });
