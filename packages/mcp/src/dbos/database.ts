import { setTimeout as pause } from 'node:timers/promises';
import pg from 'pg';
import { unlessAborted } from '../signals.js';
import { throughOutages } from './outage.js';

const FORMAT_VERSION = 1;
const SWEEP_INTERVAL_MS = 600_000;
const POLL_MS = 250;
/** A connection that has gone silent gives no error of its own. */
const QUERY_TIMEOUT_MS = 60_000;

const SCHEMA = `
  CREATE SCHEMA IF NOT EXISTS blockwright;
  CREATE TABLE IF NOT EXISTS blockwright.format AS SELECT ${FORMAT_VERSION} AS version;`;
const TABLES = `
  CREATE TABLE IF NOT EXISTS blockwright.results (
    key bytea PRIMARY KEY, value bytea NOT NULL, expires_at timestamptz NOT NULL);
  CREATE TABLE IF NOT EXISTS blockwright.locks (key bytea PRIMARY KEY, replica text NOT NULL);
  CREATE TABLE IF NOT EXISTS blockwright.parts (
    run_id text, path text, value bytea NOT NULL, PRIMARY KEY (run_id, path));
  CREATE TABLE IF NOT EXISTS blockwright.tasks (
    id text PRIMARY KEY, run_id text UNIQUE, replica text, value text NOT NULL,
    revision integer NOT NULL DEFAULT 0, expires_at timestamptz NOT NULL);
  CREATE INDEX IF NOT EXISTS tasks_by_replica ON blockwright.tasks (replica) WHERE replica IS NOT NULL;`;

/** Whether a task can still end by itself: a replica is running its call, or its run is unfinished. */
export const IS_TASK_ALIVE = `(replica IS NOT NULL OR EXISTS (SELECT FROM dbos.workflow_status
  WHERE workflow_uuid = run_id AND status IN ('PENDING', 'ENQUEUED')))`;
const SWEEP = `
  DELETE FROM blockwright.results WHERE expires_at < now();
  DELETE FROM blockwright.tasks WHERE expires_at < now() AND NOT ${IS_TASK_ALIVE};`;
/** A standby answers queries, but cannot record a run. */
const IS_UP = 'SELECT NOT pg_is_in_recovery() AS up FROM blockwright.format';
const HEALTH_TIMEOUT_MS = 2000;

/** Our tables beside those of DBOS: idempotency keys, tasks, and the finished parts of running steps. */
export class Database {
  readonly pool: pg.Pool;
  #probe?: Promise<boolean>;
  #sweeper?: ReturnType<typeof setInterval>;

  constructor(
    connectionString: string,
    readonly replica: string,
    private readonly stopped: AbortSignal,
  ) {
    this.pool = new pg.Pool({
      connectionString,
      connectionTimeoutMillis: 10_000,
      query_timeout: QUERY_TIMEOUT_MS,
    });
    // The pool drops an idle connection that fails, and makes another when one is needed.
    this.pool.on('error', () => {});
  }

  /** Waits out an outage, so the statement must be safe to repeat. */
  query(sql: string, values?: unknown[]): Promise<pg.QueryResult> {
    return throughOutages(() => this.pool.query(sql, values), this.stopped);
  }

  /** Does not wait out an outage. However many ask, one query is made at a time. */
  isUp(): Promise<boolean> {
    const query = { text: IS_UP, query_timeout: HEALTH_TIMEOUT_MS };
    this.#probe ??= this.pool
      .query(query)
      .then(({ rows }) => rows[0].up as boolean)
      .finally(() => (this.#probe = undefined));
    return unlessAborted(this.#probe, AbortSignal.timeout(HEALTH_TIMEOUT_MS)).catch(() => false);
  }

  async open(): Promise<void> {
    await this.pool.query(SCHEMA);
    const { rows } = await this.pool.query('SELECT version FROM blockwright.format');
    if (rows[0].version > FORMAT_VERSION) {
      throw new Error('A newer version of Blockwright has used this database. Update Blockwright.');
    }
    await this.pool.query(TABLES);
  }

  /** Deletes what has expired, now and from time to time. The tables of DBOS must be there. */
  async keepTidy(): Promise<void> {
    const sweep = () => this.pool.query(SWEEP).catch(() => {});
    await sweep();
    this.#sweeper = setInterval(sweep, SWEEP_INTERVAL_MS).unref();
  }

  /**
   * Runs `work` on one replica at a time: DBOS deadlocks if two set up an empty database at once.
   * The lock is polled, since a query that waited for it would hold up the building of indexes.
   */
  async inTurn(work: () => Promise<void>): Promise<void> {
    const client = (await this.pool.connect()).on('error', () => {});
    const attempt = `SELECT pg_try_advisory_lock(hashtextextended('blockwright launch', 0)) AS won`;
    try {
      while (!(await client.query(attempt)).rows[0].won) await pause(POLL_MS);
      await work();
    } finally {
      // Ending the connection lets the lock go.
      client.release(true);
    }
  }

  async close(): Promise<void> {
    clearInterval(this.#sweeper);
    await this.pool.end();
  }
}
