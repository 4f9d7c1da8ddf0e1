/* Scripts and styles. A class asks for the same ones at once, so each is compressed once. */
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { Hono, type Context } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { styles } from './styles.js';

const DIST = new URL('../../../', import.meta.url);

async function prepare(content: Buffer) {
  const tag = `W/"${createHash('sha256').update(content).digest('base64url')}"`;
  return {
    tag,
    plain: new Uint8Array(content),
    packed: new Uint8Array(await promisify(gzip)(content)),
  };
}

export function files(): Hono {
  const prepared = new Map<string, Awaited<ReturnType<typeof prepare>>>();

  const serve = (read: (name: string) => Promise<Buffer>) => async (call: Context) => {
    const { path } = call.req;
    if (!prepared.has(path)) {
      const content = await read(call.req.param('name') ?? '').catch(() => undefined);
      if (!content) return call.notFound();
      prepared.set(path, await prepare(content));
    }
    const { tag, plain, packed } = prepared.get(path)!;
    // A chunk's name changes with its content.
    const cache = path.includes('/chunks/') ? 'max-age=31536000, immutable' : 'no-cache';
    const headers = { etag: tag, 'cache-control': cache, vary: 'accept-encoding' };
    if (call.req.header('if-none-match') === tag) return call.body(null, 304, headers);
    call.header('content-type', getMimeType(path));
    if (!call.req.header('accept-encoding')?.includes('gzip'))
      return call.body(plain, 200, headers);
    return call.body(packed, 200, { ...headers, 'content-encoding': 'gzip' });
  };
  const from = (folder: string) => serve((name) => readFile(new URL(folder + name, DIST)));

  return new Hono()
    .get(
      '/classroom.css',
      serve(async () => Buffer.from(styles)),
    )
    .get('/logo.svg', from('../docs/playground/icon.svg'))
    .get('/elements/:name{\\w+\\.js}', from('cdn/'))
    .get('/elements/chunks/:name{\\w[\\w.-]*\\.js}', from('cdn/chunks/'))
    .get('/:name{\\w+\\.js}', from('classroom/pages/'));
}
