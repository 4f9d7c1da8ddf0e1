/* One attempt's rows, as the storage of a library with earlier versions. */
import { createHash } from 'node:crypto';
import { LocalLibrary, type Head, type Tables } from '#work/local-library';
import type { Sql } from '../database/sql.js';
import { ASSET_LENGTH, type Fetched, type Piece } from '../protocol.js';

type Stored = Omit<Fetched, 'revision'>;

/** A piece as it is stored: itself if it is short, and otherwise with its hash. */
export function hashed(piece: Piece): Piece {
  if (typeof piece !== 'string') return { hash: piece.hash };
  if (piece.length < ASSET_LENGTH) return piece;
  return { hash: createHash('sha256').update(piece, 'utf16le').digest('base64url'), text: piece };
}

const assetsIn = (pieces: Piece[]) => pieces.filter((piece) => typeof piece !== 'string');

/** Use it inside a transaction, which for a change has its turn with the attempt. */
export class Shelf {
  constructor(
    private readonly sql: Sql,
    private readonly attempt: string,
  ) {}

  async heads(): Promise<Head[]> {
    const rows = await this.sql<{ head: string }>`
      select head from heads where attempt = ${this.attempt} order by id`;
    return rows.map(({ head }) => JSON.parse(head));
  }

  /** A revision, with the text of each asset. */
  async fetch(revision: string): Promise<Stored | undefined> {
    const { sql, attempt } = this;
    const [row] = await sql<{ work: string; hashes: string[] }>`
      select work, hashes from works where attempt = ${attempt} and revision = ${revision}`;
    if (!row) return undefined;
    const assets = await sql<{ hash: string; piece: string }>`
      select hash, piece from assets where attempt = ${attempt} and hash = any(${row.hashes})`;
    const texts = new Map(assets.map(({ hash, piece }) => [hash, JSON.parse(piece) as string]));
    const { pieces, draft } = JSON.parse(row.work) as Stored;
    const filled = (piece: Piece) =>
      typeof piece === 'string' ? piece : { ...piece, text: texts.get(piece.hash)! };
    return { pieces: pieces.map(filled), draft };
  }

  /** The length of each of these assets that is stored. */
  async lengthsOf(pieces: Piece[]): Promise<Map<string, number>> {
    const hashes = assetsIn(pieces).map(({ hash }) => hash);
    const rows = await this.sql<{ hash: string; length: number }>`
      select hash, octet_length(piece) as length from assets
      where attempt = ${this.attempt} and hash = any(${hashes})`;
    return new Map(rows.map(({ hash, length }) => [hash, length]));
  }

  async size(): Promise<{ bytes: number; works: number }> {
    const { sql, attempt } = this;
    const [size] = await sql<{ bytes: number; works: number }>`select
      (select count(*) from heads where attempt = ${attempt})::int as works,
      (select coalesce(sum(octet_length(work)), 0) from works where attempt = ${attempt})::float8 +
      (select coalesce(sum(octet_length(piece)), 0) from assets where attempt = ${attempt}) as bytes`;
    return size!;
  }

  /** @param pieces What a `write` is to store, in place of its `value`. */
  library(pieces: Piece[] = []): LocalLibrary {
    const { sql, attempt } = this;
    const tables: Tables = {
      heads: () => this.heads(),
      async head(id) {
        const [row] = await sql<{ head: string }>`
          select head from heads where attempt = ${attempt} and id = ${id}`;
        return row && JSON.parse(row.head);
      },
      putHead: (head) => sql`
        insert into heads values (${attempt}, ${head.id}, ${JSON.stringify(head)})
        on conflict (attempt, id) do update set head = excluded.head, run = null`,
      deleteHead: (id) => sql`delete from heads where attempt = ${attempt} and id = ${id}`,
      work: async (revision) => {
        const stored = await this.fetch(revision);
        const texts = stored?.pieces.map((it) => (typeof it === 'string' ? it : it.text));
        return texts && { value: texts.join(''), draft: stored!.draft };
      },
      async putWork(revision, { draft }) {
        const assets = assetsIn(pieces);
        for (const { hash, text } of assets.filter((each) => each.text !== undefined))
          await sql`
            insert into assets values (${attempt}, ${hash}, ${JSON.stringify(text)})
            on conflict do nothing`;
        const bare = pieces.map((it) => (typeof it === 'string' ? it : { hash: it.hash }));
        await sql`
          insert into works values (${attempt}, ${revision},
            ${JSON.stringify({ pieces: bare, draft })}, ${assets.map(({ hash }) => hash)})`;
      },
      deleteWork: (revision) => sql`
        with gone as (
          delete from works where attempt = ${attempt} and revision = ${revision} returning hashes)
        delete from assets where attempt = ${attempt} and hash in (select unnest(hashes) from gone)
          and not exists (select from works
            where attempt = ${attempt} and revision <> ${revision} and hash = any(hashes))`,
    };
    return new LocalLibrary({ transact: (_, work) => work(tables) });
  }
}
