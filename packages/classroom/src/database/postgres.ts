import type { Pool, PoolClient } from 'pg';
import { ClassroomError, reasonOf } from '../errors.js';
import { peer, say } from './messages.js';
import type { Driver, Query } from './sql.js';

const queryOn =
  (client: Pool | PoolClient): Query =>
  async (text, values) =>
    (await client.query(text, values)).rows;

/** A connection that breaks fails its statement, and the next one gets another. */
const ignore = () => {};

export async function connectPostgres(url: string): Promise<Driver> {
  if (!/^postgres(ql)?:\/\//.test(url)) throw new ClassroomError(say('notPostgres'));
  const { default: pg } = await peer('pg', import('pg'));
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: 10_000 });
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  try {
    await pool.query('select');
  } catch (thrown) {
    await pool.end();
    throw new ClassroomError(say('unreachable', { reason: reasonOf(thrown) }));
  }
  return {
    query: queryOn(pool),
    async transaction(work) {
      const client = await pool.connect();
      try {
        await client.query('begin');
        const result = await work(queryOn(client));
        await client.query('commit');
        return result;
      } catch (thrown) {
        await client.query('rollback').catch(ignore);
        throw thrown;
      } finally {
        client.release();
      }
    },
    close: () => pool.end(),
  };
}
