import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installFromDebian } from '../../scripts/browser.js';
import { condaPeer } from './peers.js';

const DEBIAN = '/usr/lib/postgresql';

/** The folder of PostgreSQL's programs: Debian's where it can be had, and conda-forge's elsewhere. */
export function findPostgres() {
  const installed = () =>
    (existsSync(DEBIAN) ? readdirSync(DEBIAN) : [])
      .map((version) => join(DEBIAN, version, 'bin'))
      .find((folder) => existsSync(join(folder, 'initdb')));
  return installed() ?? (installFromDebian('postgresql') ? installed() : condaPeer('postgresql'));
}

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Starts an empty PostgreSQL on loopback. `stop` ends it and removes its files. */
export async function startPostgres({ isDurable = false } = {}) {
  const bin = findPostgres();
  const cwd = mkdtempSync(join(tmpdir(), 'blockwright-postgres-'));
  // PostgreSQL will not run as root.
  const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : {};
  if (user.uid) chownSync(cwd, user.uid, user.gid);
  const options = { cwd, env: { LC_ALL: 'C' }, ...user };
  execFileSync(
    join(bin, 'initdb'),
    '-D data -U test -A trust -E UTF8 --no-sync'.split(' '),
    options,
  );

  const port = await freePort();
  const flags = `-D data -h 127.0.0.1 -p ${port} -c fsync=${isDurable} -c unix_socket_directories=`;
  let child, ended;
  async function up() {
    child = spawn(join(bin, 'postgres'), flags.split(' '), options);
    ended = once(child, 'close');
    let log = '';
    await new Promise((resolve, reject) => {
      child.stderr.on('data', (chunk) => (log += chunk).includes('ready to accept') && resolve());
      ended.then(() => reject(new Error(`PostgreSQL ended:\n${log}`)));
    });
  }
  /** With SIGQUIT it ends as in a crash. */
  const down = (signal = 'SIGINT') => (child.kill(signal), ended);
  await up();
  return {
    urlOf: (database) => `postgresql://test@127.0.0.1:${port}/${database}`,
    up,
    down,
    async stop() {
      await down();
      rmSync(cwd, { recursive: true, force: true });
    },
  };
}
