import { ClassroomError } from '../errors.js';
import { openEmbedded } from './embedded.js';
import { say } from './messages.js';
import { connectPostgres } from './postgres.js';
import { migrate, versionOf } from './schema.js';
import { databaseOver, type Database } from './sql.js';

export interface Place {
  /** The folder of an embedded database. */
  data: string;
  /** A PostgreSQL server's URL, in place of that. */
  database?: string;
}

/** Opens a classroom's database, and brings its tables up to date. */
export async function openDatabase(
  { data, database: url }: Place,
  options: { mayCreate?: boolean; isServer?: boolean } = {},
): Promise<Database> {
  const database = databaseOver(await (url ? connectPostgres(url) : openEmbedded(data, options)));
  try {
    await database.transaction(async (sql) => {
      if (!options.mayCreate && (await versionOf(sql)) === 0)
        throw new ClassroomError(say('noTables'));
      await migrate(sql);
    });
    return database;
  } catch (thrown) {
    await database.close();
    throw thrown;
  }
}
