// Other people's programs, which interop tests and benchmarks install when they first need them.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '../../scripts/browser.js';
import { root, run } from '../../scripts/run.js';

const quiet = { stdio: ['ignore', 'ignore', 'inherit'] };

/** Whether the process that holds a lock has gone. */
function isStale(lock) {
  try {
    process.kill(Number(readFileSync(lock, 'utf8')), 0);
    return false;
  } catch ({ code }) {
    return code === 'ESRCH';
  }
}

/** Suites run side by side, so a function that installs is run by one process at a time. */
function inTurn(kind, install) {
  const lock = join(root, '.cache', `${kind}-peers.pid`);
  return (...names) => {
    mkdirSync(join(root, '.cache'), { recursive: true });
    for (let isMine = false; !isMine;) {
      try {
        writeFileSync(lock, String(process.pid), { flag: 'wx' });
        isMine = true;
      } catch (thrown) {
        if (thrown.code !== 'EEXIST') throw thrown;
        if (isStale(lock)) rmSync(lock, { force: true });
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);
      }
    }
    try {
      return install(...names);
    } finally {
      rmSync(lock, { force: true });
    }
  };
}

/** Installs the packages of `test/peers/<name>/package.json`, and returns that folder. */
export const npmPeer = inTurn('npm', (name) => {
  const cwd = join(root, 'test', 'peers', name);
  const changedAt = (path) => statSync(join(cwd, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
    console.error(`Installing the ${name} peer…`);
    run('npm', ['ci', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'], {
      ...quiet,
      cwd,
    });
  }
  return cwd;
});

/** Installs packages from conda-forge, and returns the folder that holds their programs. */
export const condaPeer = inTurn('conda', (...packages) => {
  const name = createHash('sha256').update(packages.join(' ')).digest('hex').slice(0, 12);
  const folder = join(root, '.cache', 'conda', name);
  const done = join(folder, '.installed');
  if (!existsSync(done)) {
    if (!findProgram('micromamba')) {
      throw new Error(`Install micromamba, which fetches ${packages.join(', ')} for this test.`);
    }
    console.error(`Installing ${packages.join(', ')} from conda-forge…`);
    rmSync(folder, { recursive: true, force: true });
    run(
      'micromamba',
      ['create', '-q', '-y', '-p', folder, '-c', 'conda-forge', ...packages],
      quiet,
    );
    writeFileSync(done, '');
  }
  return join(folder, 'bin');
});

/** CPython with the official MCP SDK, at the versions that exported servers ask for. */
export const pythonWithMcp = () => join(condaPeer('python=3.12', 'mcp=1.28.1', 'openai'), 'python');

/** CPython with FastMCP. The pydocket that its background tasks need has no build for 3.12. */
export const pythonWithFastMcp = () =>
  join(condaPeer('python=3.11', 'fastmcp=3.1.0', 'pydocket'), 'python');

/** The conda-forge build of Gradio does not bring pytz, which it imports. */
export const pythonWithGradio = () =>
  join(condaPeer('python=3.12', 'gradio=6.8.0', 'mcp', 'pytz', 'openai'), 'python');

/** CPython with the HTTP clients that blocks can be read from. */
export const pythonWithHttp = () =>
  join(condaPeer('python=3.12', 'httpx=0.28.1', 'requests', 'aiohttp'), 'python');

/** The Node that the conformance suite needs. */
export const node22 = () => join(condaPeer('nodejs=22'), 'node');
