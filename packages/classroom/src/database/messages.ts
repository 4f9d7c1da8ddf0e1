import { defineMessages } from '#base';
import { ClassroomError } from '../errors.js';

export const say = defineMessages('classroom.database', {
  missing: 'The classroom needs {name} for this. Run: npm install {name}',
  notPostgres: 'Give --database as postgresql://user:password@host/database.',
  unreachable: 'The database could not be reached: {reason}',
  noData: 'There is no classroom in {folder}. Check --data, or start one with “classroom serve”.',
  noTables: 'There is no classroom in this database. Start one with “classroom serve”.',
  badFolder: 'The folder {folder} cannot be used: {reason}',
  longPath: 'The path of {folder} is too long. Run the command from a folder nearer to it.',
  taken:
    'Another server is using {folder}. Stop it, or give both the same PostgreSQL with --database.',
  ended: 'The server that had the data open has stopped. Run the command again.',
  newer:
    'These tables are version {found}, and this Blockwright knows only {known}. Upgrade it. Nothing was changed.',
});

/** Says how to install an optional peer that is missing. */
export const peer = <T>(name: string, loading: Promise<T>): Promise<T> =>
  loading.catch((thrown) => {
    throw thrown?.code === 'ERR_MODULE_NOT_FOUND'
      ? new ClassroomError(say('missing', { name }))
      : thrown;
  });
