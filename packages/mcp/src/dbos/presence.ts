/* Shows that this replica is alive, and passes on the work of those that are not. */
import type pg from 'pg';
import { sleep } from '../signals.js';

const RECONNECT_MS = 200;
const MAX_LOOK_INTERVAL_MS = 1000;

/** Each replica holds a lock on its id for as long as it lives, so a free lock means an absent one. */
const isAbsent = (replica: string) =>
  `pg_try_advisory_xact_lock_shared(hashtextextended(${replica}, 0))`;

const ABSENT = `
  WITH busy AS MATERIALIZED (
    SELECT replica FROM blockwright.locks UNION
    SELECT replica FROM blockwright.tasks WHERE replica IS NOT NULL UNION
    SELECT executor_id FROM dbos.workflow_status WHERE status = 'PENDING' AND application_version = $2)
  SELECT replica FROM busy WHERE replica <> $1 AND ${isAbsent('replica')}`;

/**
 * Frees a replica's keys, gives up its tasks that are not durable, and puts its runs in the queue
 * from which DBOS recovers runs. DBOS does that itself only at launch. Its `resumeWorkflow` could not
 * check in the same statement that the replica is still absent, and would forget how often a run has
 * been recovered.
 */
const TAKE_OVER = `
  WITH freed AS (DELETE FROM blockwright.locks WHERE replica = $1 AND ${isAbsent('$1')}),
    lost AS (UPDATE blockwright.tasks SET replica = NULL WHERE replica = $1 AND ${isAbsent('$1')})
  UPDATE dbos.workflow_status
  SET status = 'ENQUEUED', queue_name = COALESCE(queue_name, '_dbos_internal_queue'),
    owner_xid = NULL, started_at_epoch_ms = NULL
  WHERE status = 'PENDING' AND executor_id = $1 AND application_version = $2 AND ${isAbsent('$1')}`;

export interface PresenceSettings {
  replica: string;
  /** Only runs of this version are taken over. */
  version: string;
  takeoverAfterMs: number;
  stopped: AbortSignal;
}

export class Presence {
  #client?: pg.PoolClient;

  constructor(
    private readonly pool: pg.Pool,
    private readonly settings: PresenceSettings,
  ) {}

  /** Takes the lock that shows this replica to be alive. */
  async announce(): Promise<pg.PoolClient> {
    const client = (this.#client = await this.pool.connect());
    client.on('error', () => {});
    // Keep-alives let the database notice within a minute that a whole machine has gone.
    await client.query(
      'SET tcp_keepalives_idle = 20; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3',
    );
    await client.query('SELECT pg_advisory_lock(hashtextextended($1, 0))', [this.settings.replica]);
    return client;
  }

  /** Watches the others until the engine stops, and announces this one again after each outage. */
  async keep(): Promise<void> {
    const { stopped } = this.settings;
    let complaint: string | undefined;
    while (!stopped.aborted) {
      try {
        const client = this.#client ?? (await this.announce());
        await this.#watch(client, () => (complaint = undefined));
      } catch (thrown) {
        if (!stopped.aborted && complaint === undefined) {
          console.error(`Waiting for the database. ${(complaint = String(thrown))}`);
        }
      }
      this.withdraw();
      await sleep(RECONNECT_MS, stopped).catch(() => {});
    }
  }

  withdraw(): void {
    this.#client?.release(true);
    this.#client = undefined;
  }

  /**
   * After a restart of the database every replica is absent for a moment, with its steps still
   * running. So one counts as dead only after a while, all of it seen over this one connection.
   */
  async #watch(client: pg.PoolClient, onLook: () => void): Promise<never> {
    const { replica, version, takeoverAfterMs, stopped } = this.settings;
    let absentSince = new Map<string, number>();
    for (;;) {
      const { rows } = await client.query<{ replica: string }>(ABSENT, [replica, version]);
      const now = performance.now();
      absentSince = new Map(rows.map((row) => [row.replica, absentSince.get(row.replica) ?? now]));
      for (const [other, since] of absentSince) {
        if (now - since >= takeoverAfterMs) await client.query(TAKE_OVER, [other, version]);
      }
      onLook();
      await sleep(Math.min(takeoverAfterMs / 5, MAX_LOOK_INTERVAL_MS), stopped);
    }
  }
}
