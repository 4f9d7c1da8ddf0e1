/* PostgreSQL inside this process, with its files in a folder. */
import { existsSync, fsyncSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { PGlite, Transaction } from '@electric-sql/pglite';
import { ClassroomError, reasonOf } from '../errors.js';
import { peer, say } from './messages.js';
import { SCHEMA_VERSION, tablesAt } from './schema.js';
import { share } from './sharing.js';
import type { Driver, Query } from './sql.js';

/** PGlite has no background workers, so nothing else would clear old rows or the log away. */
const TIDYING = [`vacuum analyze ${tablesAt(SCHEMA_VERSION).join()}`, 'checkpoint'];
const TIDY_MS = 60_000;

const queryOn =
  (client: PGlite | Transaction): Query =>
  async (text, values) =>
    (await client.query(text, values)).rows;

/** Emscripten's. `nfd` is Node's descriptor. */
interface OpenFile {
  nfd?: number;
  node: { mode: number };
}

/** As it comes, PGlite never asks for a write to reach the disk, and a power cut would lose it. */
async function startDurably(dataDir: string): Promise<PGlite> {
  const { PGlite } = await import('@electric-sql/pglite');
  const settings = ['-c', 'wal_sync_method=fsync', '-c', 'max_wal_size=128MB'];
  const startParams = [...PGlite.defaultStartParams.filter((it) => it !== '-F'), ...settings];
  const postgres = await PGlite.create({ dataDir, startParams });
  const [{ data_directory: inside }] = (await queryOn(postgres)('show data_directory', [])) as [
    { data_directory: string },
  ];
  const { FS } = postgres.Module;
  // All files on the disk share this table of operations. Windows cannot sync a folder.
  Object(FS.lookupPath(inside, {}).node).stream_ops.fsync = ({ nfd, node }: OpenFile) => {
    if (nfd !== undefined && (process.platform !== 'win32' || FS.isFile(node.mode))) fsyncSync(nfd);
  };
  return postgres;
}

async function start(dataDir: string): Promise<Driver> {
  const { PGlite } = await peer('@electric-sql/pglite', import('@electric-sql/pglite'));
  if (!existsSync(dataDir)) {
    // It is made aside, so that a first start which is cut short leaves no half of a database.
    const aside = `${dataDir}.new`;
    await rm(aside, { recursive: true, force: true });
    await (await PGlite.create(aside)).close();
    await rename(aside, dataDir);
  }
  const postgres = await startDurably(dataDir);
  const tidy = async () => {
    for (const statement of TIDYING) await postgres.exec(statement);
  };
  const tidying = setInterval(
    () => tidy().catch((thrown) => console.error(reasonOf(thrown))),
    TIDY_MS,
  );
  // PGlite never yields, so a row of statements would keep the pool and the sockets waiting.
  let last: Promise<unknown> = Promise.resolve();
  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = last.then(() => setImmediate()).then(work);
    last = done.catch(() => {});
    return done;
  }
  return {
    query: (...statement) => inTurn(() => queryOn(postgres)(...statement)),
    transaction: (work) => inTurn(() => postgres.transaction((within) => work(queryOn(within)))),
    close: () => (clearInterval(tidying), inTurn(() => postgres.close())),
  };
}

export async function openEmbedded(
  folder: string,
  { mayCreate, isServer }: { mayCreate?: boolean; isServer?: boolean },
): Promise<Driver> {
  const dataDir = resolve(join(folder, 'postgres'));
  if (!mayCreate && !existsSync(dataDir)) throw new ClassroomError(say('noData', { folder }));
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch((thrown) => {
    throw new ClassroomError(say('badFolder', { folder, reason: reasonOf(thrown) }));
  });
  return share(folder, () => start(dataDir), { mustOwn: isServer });
}
