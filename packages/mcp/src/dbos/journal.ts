import { deserialize, serialize } from 'node:v8';
import { DBOS } from '@dbos-inc/dbos-sdk';
import type { Journal } from '../workflow/run.js';
import type { Database } from './database.js';

const IS_MINE = `EXISTS (SELECT FROM dbos.workflow_status
  WHERE workflow_uuid = $1 AND executor_id = $2 AND status = 'PENDING')`;

/**
 * DBOS knows steps by their order, so it gets those of the outermost workflow, which run one by one.
 * Items and the steps of called workflows end in any order, and are recorded by path. `onOusted` is
 * called if the run turns out to belong to another replica by now.
 */
export function journalOf(database: Database, runId: string, onOusted: () => void) {
  const run = [runId, database.replica];
  let earlier: Promise<Map<string, Buffer>> | undefined;

  async function load(): Promise<Map<string, Buffer>> {
    const sql = 'SELECT path, value FROM blockwright.parts WHERE run_id = $1';
    const { rows } = await database.query(sql, [runId]);
    return new Map(rows.map(({ path, value }) => [path, value]));
  }

  const journal: Journal = async <T>(path: readonly string[], work: () => Promise<T>) => {
    if (path.length === 1) return DBOS.runStep(work, { name: path[0] });
    const key = JSON.stringify(path);
    const recorded = (await (earlier ??= load())).get(key);
    if (recorded) return deserialize(recorded) as T;
    const value = await work();
    const { rows } = await database.query(
      `WITH saved AS (
         INSERT INTO blockwright.parts SELECT $1, $3, $4 WHERE ${IS_MINE} ON CONFLICT DO NOTHING)
       SELECT ${IS_MINE} AS mine`,
      [...run, key, serialize(value)],
    );
    if (!rows[0].mine) onOusted();
    return value;
  };

  async function forget(): Promise<void> {
    if (!earlier) return;
    await database.query(`DELETE FROM blockwright.parts WHERE run_id = $1 AND ${IS_MINE}`, run);
  }

  async function isMine(): Promise<boolean> {
    return (await database.query(`SELECT ${IS_MINE} AS mine`, run)).rows[0].mine;
  }

  return { journal, forget, isMine };
}
