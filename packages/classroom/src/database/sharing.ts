/*
 * Only one process may open PGlite's files. It listens on a socket beside them, which keeps others
 * out while it lives, and through which a command can work while the server runs.
 */
import { once } from 'node:events';
import { realpathSync } from 'node:fs';
import { chmod, rm } from 'node:fs/promises';
import { connect, createServer, type Socket } from 'node:net';
import { join, relative, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import { deserialize, serialize } from 'node:v8';
import { messageOf } from '#base';
import { lockFile } from '#work/node';
import { ClassroomError, reasonOf } from '../errors.js';
import { say } from './messages.js';
import type { Driver, Query } from './sql.js';

/** What every system takes as a socket's path. */
const MAX_PATH_BYTES = 103;
/** How long a server waits for a command that has the files. */
const PATIENCE_MS = 8000;
/** A command that has been suspended must not hold the server's one connection for ever. */
const SILENCE_MS = 30_000;

/** A connection is one transaction: statements, and then `commit`. */
type Ask = Parameters<Query> | 'commit';
type Answer = { rows: unknown[] } | { error: string };

function channelOn<Heard, Said>(socket: Socket) {
  const reader = createInterface({ input: socket }).on('error', () => reader.close());
  socket.on('error', () => {}).on('close', () => reader.close());
  const lines = reader[Symbol.asyncIterator]();
  return {
    say: (said: Said) => void socket.write(`${serialize(said).toString('base64')}\n`),
    async hear(): Promise<Heard> {
      const { value } = await lines.next().catch(() => ({ value: undefined }));
      if (value === undefined) throw new ClassroomError(say('ended'));
      return deserialize(Buffer.from(value, 'base64'));
    },
  };
}

function addressIn(folder: string): string {
  if (process.platform === 'win32') return join('\\\\?\\pipe', realpathSync.native(folder));
  const path = resolve(folder, 'socket');
  const fitting = [path, `./${relative('', path)}`].find(
    (each) => Buffer.byteLength(each) <= MAX_PATH_BYTES,
  );
  if (!fitting) throw new ClassroomError(say('longPath', { folder }));
  return fitting;
}

/** Undefined if nobody listens there. */
async function reach(address: string): Promise<Socket | undefined> {
  const socket = connect(address);
  try {
    await once(socket, 'connect');
    return socket;
  } catch (thrown) {
    if (['ENOENT', 'ECONNREFUSED'].includes(Object(thrown).code)) return undefined;
    throw thrown;
  }
}

async function answer(socket: Socket, starting: Promise<Driver>): Promise<void> {
  const guest = channelOn<Ask, Answer>(socket);
  try {
    let ask = await guest.hear();
    const driver = await starting;
    await driver.transaction(async (query) => {
      for (; ask !== 'commit'; ask = await guest.hear()) {
        socket.setTimeout(0);
        guest.say({ rows: await query(...ask) });
        socket.setTimeout(SILENCE_MS);
      }
    });
    guest.say({ rows: [] });
  } catch (thrown) {
    guest.say({ error: messageOf(thrown) });
  } finally {
    socket.end();
  }
}

function asGuest(address: string): Driver {
  const transaction: Driver['transaction'] = async (work) => {
    const socket = await reach(address);
    if (!socket) throw new ClassroomError(say('ended'));
    const owner = channelOn<Answer, Ask>(socket);
    const ask = async (question: Ask) => {
      owner.say(question);
      const heard = await owner.hear();
      if ('error' in heard) throw new Error(heard.error);
      return heard.rows;
    };
    try {
      const result = await work((...statement) => ask(statement));
      await ask('commit');
      return result;
    } finally {
      socket.destroy();
    }
  };
  return {
    transaction,
    query: (...statement) => transaction((query) => query(...statement)),
    close: async () => {},
  };
}

/** Listens, unless another process does. A socket whose owner was killed is cleared away. */
async function claim(folder: string, address: string) {
  const unlock = await lockFile(join(folder, 'socket'));
  try {
    if ((await reach(address))?.destroy()) return undefined;
    if (process.platform !== 'win32') await rm(address, { force: true });
    const server = createServer().listen(address);
    await once(server, 'listening');
    if (process.platform !== 'win32') await chmod(address, 0o600);
    return server;
  } catch (thrown) {
    throw new ClassroomError(say('badFolder', { folder, reason: reasonOf(thrown) }));
  } finally {
    unlock();
  }
}

/** Starts the database in a folder, or else reaches it through the process that has. */
export async function share(
  folder: string,
  start: () => Promise<Driver>,
  { mustOwn = false },
): Promise<Driver> {
  const address = addressIn(folder);
  const deadline = Date.now() + PATIENCE_MS;
  let server;
  while (!(server = await claim(folder, address))) {
    if (!mustOwn) return asGuest(address);
    if (Date.now() > deadline) throw new ClassroomError(say('taken', { folder }));
    await pause(200);
  }
  const starting = start();
  const guests = new Set<Promise<void>>();
  server.on('connection', (socket) => {
    socket.on('timeout', () => socket.destroy());
    const served = answer(socket, starting).then(() => void guests.delete(served));
    guests.add(served);
  });
  const driver = await starting.catch((thrown) => (server.close(), Promise.reject(thrown)));
  return {
    ...driver,
    async close() {
      while (guests.size > 0) await Promise.all(guests);
      // The socket goes last, since it is what keeps another process from the files.
      await driver.close();
      server.close();
    },
  };
}
