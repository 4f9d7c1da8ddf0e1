/* One attempt's rows, as the storage of a library with earlier versions. */
import { createHash } from 'node:crypto';
import { LocalLibrary, type Head, type Tables } from '#work/local-library';
import type { Sql } from '../database/sql.js';
import { ASSET_LENGTH, type Fetched, type Piece } from '../protocol.js';

type Stored = Omit<Fetched, 'revision'>;

interface Writing {
  pieces: Piece[];
  /** The writer and its base, and which of its writes this is. */
  run?: string;
  turn?: number;
}

type Row = Required<Omit<Writing, 'pieces'>> & { head: string };

/** A piece as it is stored: itself if it is short, and otherwise with its hash. */
export function hashed(piece: Piece): Piece {
  if (typeof piece !== 'string') return { hash: piece.hash };
  if (piece.length < ASSET_LENGTH) return piece;
  return { hash: createHash('sha256').update(piece, 'utf16le').digest('base64url'), text: piece };
}

const assetsIn = (pieces: Piece[]) => pieces.filter((piece) => typeof piece !== 'string');

/** Use it inside a transaction, which for a change has its turn with the attempt. */
export class Shelf {
  #last?: { id: string; row: Promise<Row | undefined> };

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

  /** The length of each asset that is given only by its hash, if it is stored. */
  async lengthsOf(pieces: Piece[]): Promise<Map<string, number>> {
    const hashes = assetsIn(pieces).flatMap(({ hash, text }) => (text === undefined ? hash : []));
    if (hashes.length === 0) return new Map();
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

  /** A head, with who wrote it. It is read once, as a statement is most of what a save costs. */
  row(id: string): Promise<Row | undefined> {
    if (this.#last?.id !== id) {
      const rows = this.sql<Row>`
        select head, run, turn from heads where attempt = ${this.attempt} and id = ${id}`;
      this.#last = { id, row: rows.then(([row]) => row) };
    }
    return this.#last.row;
  }

  /** With `writing`, that is what a `write` stores, in place of its `value`. */
  library({ pieces, run, turn }: Writing = { pieces: [] }): LocalLibrary {
    const { sql, attempt } = this;
    const assets = assetsIn(pieces);
    const tables: Tables = {
      heads: () => this.heads(),
      head: (id) => this.row(id).then((row) => row && JSON.parse(row.head)),
      putHead: (head) => {
        this.#last = undefined;
        return sql`
          insert into heads values (${attempt}, ${head.id}, ${JSON.stringify(head)}, ${run}, ${turn})
          on conflict (attempt, id) do update
            set head = excluded.head, run = excluded.run, turn = excluded.turn`;
      },
      deleteHead: (id) => sql`delete from heads where attempt = ${attempt} and id = ${id}`,
      work: async (revision) => {
        const stored = await this.fetch(revision);
        const texts = stored?.pieces.map((it) => (typeof it === 'string' ? it : it.text));
        return texts && { value: texts.join(''), draft: stored!.draft };
      },
      async putWork(revision, { draft }) {
        for (const { hash, text } of assets.filter((each) => each.text !== undefined))
          await sql`
            insert into assets values (${attempt}, ${hash}, ${JSON.stringify(text)})
            on conflict do nothing`;
        const bare = pieces.map((it) => (typeof it === 'string' ? it : { hash: it.hash }));
        await sql`
          insert into works values (${attempt}, ${revision},
            ${JSON.stringify({ pieces: bare, draft })}, ${assets.map(({ hash }) => hash)})`;
      },
      async deleteWork(revision) {
        const [gone] = await sql<{ hashes: string[] }>`
          delete from works where attempt = ${attempt} and revision = ${revision} returning hashes`;
        const freed = gone!.hashes.filter((hash) => !assets.some((each) => each.hash === hash));
        if (freed.length > 0)
          await sql`
            delete from assets where attempt = ${attempt} and hash = any(${freed})
              and not exists (select from works where attempt = ${attempt} and hash = any(hashes))`;
      },
    };
    return new LocalLibrary({ transact: (_, work) => work(tables) });
  }
}
