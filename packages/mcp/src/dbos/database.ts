import { setTimeout as pause } from 'node:timers/promises';
import { deserialize, serialize } from 'node:v8';
import pg from 'pg';
import { sleep } from '../signals.js';
import type { IdempotencyStore } from '../workflow/idempotency.js';

const FORMAT_VERSION = 1;
const SWEEP_INTERVAL_MS = 600_000;
const MAX_POLL_MS = 250;

const SCHEMA = `
  CREATE SCHEMA IF NOT EXISTS blockwright;
  CREATE TABLE IF NOT EXISTS blockwright.format AS SELECT ${FORMAT_VERSION} AS version;`;
const TABLES = `
  CREATE TABLE IF NOT EXISTS blockwright.results (
    key bytea PRIMARY KEY, value bytea NOT NULL, expires_at timestamptz NOT NULL);
  CREATE TABLE IF NOT EXISTS blockwright.locks (key bytea PRIMARY KEY, replica text NOT NULL);
  CREATE TABLE IF NOT EXISTS blockwright.parts (
    run_id text, path text, value bytea NOT NULL, PRIMARY KEY (run_id, path));`;

/** A key as it is stored. A long one would not fit an index. */
const KEY = `sha256(convert_to($1, 'UTF8'))`;
/** Each replica holds a lock on its id for as long as it lives, so a free lock means a dead one. */
const isDead = (replica: string) =>
  `pg_try_advisory_xact_lock_shared(hashtextextended(${replica}, 0))`;

/** Our tables beside those of DBOS: idempotency keys, and the finished parts of running steps. */
export class Database implements IdempotencyStore {
  readonly #pool: pg.Pool;
  #presence?: pg.PoolClient;
  #sweeper?: ReturnType<typeof setInterval>;
  #closed = false;

  constructor(
    connectionString: string,
    readonly replica: string,
  ) {
    this.#pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 10_000 });
    // The pool drops an idle connection that fails, and makes another when one is needed.
    this.#pool.on('error', () => {});
  }

  async open(): Promise<void> {
    await this.#pool.query(SCHEMA);
    const { rows } = await this.#pool.query('SELECT version FROM blockwright.format');
    if (rows[0].version > FORMAT_VERSION) {
      throw new Error('A newer version of Blockwright has used this database. Update Blockwright.');
    }
    await this.#pool.query(TABLES);
    await this.#announce();
    const sweep = () =>
      this.#pool.query('DELETE FROM blockwright.results WHERE expires_at < now()');
    await sweep();
    this.#sweeper = setInterval(() => sweep().catch(() => {}), SWEEP_INTERVAL_MS).unref();
  }

  /** Takes the lock that shows this replica to be alive, and takes it again if it is ever lost. */
  async #announce(): Promise<void> {
    const client = (this.#presence = await this.#pool.connect());
    const retry = () => {
      if (!this.#closed)
        this.#announce().catch(() => this.#presence || setTimeout(retry, 1000).unref());
    };
    client.on('error', () => {
      if (this.#presence !== client) return;
      this.#presence = undefined;
      client.release(true);
      retry();
    });
    // Keep-alives let the database notice within a minute that a whole machine has gone.
    await client.query(
      'SET tcp_keepalives_idle = 20; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3',
    );
    await client.query('SELECT pg_advisory_lock(hashtextextended($1, 0))', [this.replica]);
  }

  /**
   * Runs `work` on one replica at a time: DBOS deadlocks if two set up an empty database at once.
   * The lock is polled, since a query that waited for it would hold up the building of indexes.
   */
  async inTurn(work: () => Promise<void>): Promise<void> {
    const client = (await this.#pool.connect()).on('error', () => {});
    const attempt = `SELECT pg_try_advisory_lock(hashtextextended('blockwright launch', 0)) AS won`;
    try {
      while (!(await client.query(attempt)).rows[0].won) await pause(MAX_POLL_MS);
      await work();
    } finally {
      // Ending the connection lets the lock go.
      client.release(true);
    }
  }

  /** Puts this replica's name on the unfinished runs of dead ones, for DBOS to recover at launch. */
  async adoptRuns(version: string): Promise<void> {
    const { rows } = await this.#pool.query(`SELECT to_regclass('dbos.workflow_status') AS found`);
    if (!rows[0].found) return;
    await this.#pool.query(
      `UPDATE dbos.workflow_status SET executor_id = $1
       WHERE status = 'PENDING' AND application_version = $2 AND ${isDead('executor_id')}`,
      [this.replica, version],
    );
  }

  async get(key: string) {
    const { rows } = await this.#pool.query(
      `SELECT value FROM blockwright.results WHERE key = ${KEY} AND expires_at > now()`,
      [key],
    );
    return rows[0] && { value: deserialize(rows[0].value) as unknown };
  }

  async set(key: string, value: unknown, ttlMs: number): Promise<void> {
    await this.#pool.query(
      `INSERT INTO blockwright.results VALUES (${KEY}, $2, now() + $3 * interval '1 millisecond')
       ON CONFLICT (key) DO UPDATE SET value = excluded.value, expires_at = excluded.expires_at`,
      [key, serialize(value), ttlMs],
    );
  }

  /** A row, and not a database lock, so that a running step does not tie up a connection. */
  async lock(key: string, signal: AbortSignal) {
    const mine = [key, this.replica];
    for (let wait = 10; ; wait = Math.min(wait * 2, MAX_POLL_MS)) {
      const { rowCount } = await this.#pool.query(
        `INSERT INTO blockwright.locks AS held VALUES (${KEY}, $2) ON CONFLICT (key)
         DO UPDATE SET replica = $2 WHERE held.replica = $2 OR ${isDead('held.replica')}`,
        mine,
      );
      if (rowCount) break;
      await sleep(wait, signal);
    }
    return () =>
      this.#pool.query(`DELETE FROM blockwright.locks WHERE key = ${KEY} AND replica = $2`, mine);
  }

  /** What the parts of a run have given so far, by path. */
  async partsOf(runId: string): Promise<Map<string, unknown>> {
    const { rows } = await this.#pool.query(
      'SELECT path, value FROM blockwright.parts WHERE run_id = $1',
      [runId],
    );
    return new Map(rows.map(({ path, value }) => [path, deserialize(value)]));
  }

  async savePart(runId: string, path: string, value: unknown): Promise<void> {
    await this.#pool.query(
      'INSERT INTO blockwright.parts VALUES ($1, $2, $3) ON CONFLICT DO NOTHING',
      [runId, path, serialize(value)],
    );
  }

  async forgetParts(runId: string): Promise<void> {
    await this.#pool.query('DELETE FROM blockwright.parts WHERE run_id = $1', [runId]);
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearInterval(this.#sweeper);
    this.#presence?.release(true);
    this.#presence = undefined;
    await this.#pool.end();
  }
}
