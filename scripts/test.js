// Runs the named node:test files of test/, and those in its named folders, one for each core.
// `cores`, the default, stands for the folders that need no browser and no other program.
// --skip leaves a file out.
// With --retry, up to three files outside those that fail are named, and run once more alone.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { root } from './run.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { retry: { type: 'boolean' }, skip: { type: 'string', multiple: true, default: [] } },
});

function filesIn(name) {
  if (name.endsWith('.test.js')) return [join('test', name)];
  const folder = resolve(root, 'test', name);
  return readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith('.test.js'))
    .sort()
    .map((path) => relative(root, join(folder, path)));
}

const cores = [...readdirSync(join(root, 'packages')), 'docs', 'formats', 'scripts']
  .filter((name) => name !== 'elements' && existsSync(join(root, 'test', name)))
  .flatMap(filesIn);
const names = positionals.length > 0 ? positionals : ['cores'];
const files = names
  .flatMap((name) => (name === 'cores' ? cores : filesIn(name)))
  .filter((file) => !values.skip.some((name) => file === join('test', name)));
if (files.length === 0) throw new Error(`No tests in ${names.join(', ')}.`);

const TOTALS = /^ℹ (tests|suites|pass|fail|cancelled|skipped|todo|duration_ms) [\d.]+\n/gm;

/** Each file has a runner of its own, so a failure in a shared hook is known to be this file's. */
async function runFile(file) {
  const began = performance.now();
  const child = spawn(process.execPath, ['--test', '--test-reporter=spec', file], { cwd: root });
  let report = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (chunk) => (report += chunk));
  }
  console.log(`Started ${file}`);
  const [status] = await once(child, 'close');
  const seconds = ((performance.now() - began) / 1000).toFixed(1);
  console.log(`\n${file} (${seconds} s)\n${report.replace(TOTALS, '')}`);
  return { file, report, hasPassed: status === 0 };
}

/** Gives the runs that failed. */
async function runAll(list, atOnce) {
  const [waiting, runs] = [[...list], []];
  const work = async () => {
    while (waiting.length > 0) runs.push(await runFile(waiting.shift()));
  };
  await Promise.all(Array.from({ length: atOnce }, work));
  const failures = runs.filter(({ hasPassed }) => !hasPassed);
  for (const { file, report } of failures) {
    console.log(`Failed: ${file}\n${report.split('✖ failing tests:').at(-1)}`);
  }
  const totals = ['pass', 'fail', 'cancelled', 'skipped'].map((kind) => {
    const countIn = ({ report }) => Number(report.match(`\nℹ ${kind} (\\d+)\n`)?.[1] ?? 0);
    return `${kind} ${runs.reduce((sum, run) => sum + countIn(run), 0)}`;
  });
  console.log(`ℹ files ${runs.length}, ${totals.join(', ')}`);
  return failures.map(({ file }) => file);
}

let failed = await runAll(files, availableParallelism());
const mayRetry = values.retry && failed.length <= 3 && !failed.some((file) => cores.includes(file));
if (failed.length > 0 && mayRetry) {
  const again = failed;
  console.log(`\nRunning again, alone: ${again.join(', ')}`);
  failed = await runAll(again, 1);
  const flaky = again.filter((file) => !failed.includes(file)).join(', ');
  if (flaky) console.log(`\nThese passed only at the second try, and need mending: ${flaky}`);
}
if (failed.length > 0) process.exitCode = 1;
