/*
 * A backup is gzipped lines: a header, then each row as its table's name and its JSON. It does not
 * depend on which PostgreSQL made it, so it also moves a classroom from one to another.
 */
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { defineMessages, MessageError } from '#base';
import { FileError } from '#work/node';
import { migrate, refuseNewer, SCHEMA_VERSION, tablesAt } from '../database/schema.js';
import type { Database, Sql } from '../database/sql.js';
import { ClassroomError, reasonOf } from '../errors.js';
import type { Sink } from './export.js';

const FORMAT = 'blockwright-classroom-backup';
const END = 'end';

const say = defineMessages('classroom.backup', {
  foreign: '{file} is not a backup that “blockwright classroom backup” wrote.',
  damaged: '{file} is damaged or cut short, at line {line}: {reason}. Nothing was restored.',
  unfinished: 'it has no last line',
  occupied:
    'There is a classroom here already. Restore into a new folder or an empty database, and start the server on that.',
});

/** A row of these may be many megabytes. */
const batchOf = (table: string) => (['works', 'assets', 'results'].includes(table) ? 8 : 500);

export function backUp(database: Database, write: Sink): Promise<number> {
  return database.transaction(async (sql) => {
    await sql`set transaction isolation level repeatable read`;
    let count = 0;
    async function* lines() {
      yield `${JSON.stringify({ format: FORMAT, version: SCHEMA_VERSION })}\n`;
      for (const table of tablesAt(SCHEMA_VERSION)) {
        await sql.query(
          `declare rows cursor for select to_json(t)::text as row from ${table} t`,
          [],
        );
        for (
          let rows;
          (rows = await sql.query(`fetch ${batchOf(table)} from rows`, []))[0];
          count += rows.length
        )
          for (const { row } of rows as { row: string }[]) yield `${table} ${row}\n`;
        await sql`close rows`;
      }
      yield `${END}\n`;
    }
    await pipeline(lines, createGzip(), async (packed) => {
      for await (const bytes of packed) await write(bytes);
    });
    return count;
  });
}

/** Replaces tables that hold no LMS with those of the backup's own version. */
async function prepare(sql: Sql, file: string, header: string) {
  const { format, version } = header.startsWith('{') ? Object(JSON.parse(header)) : ({} as never);
  if (format !== FORMAT || !Number.isInteger(version))
    throw new ClassroomError(say('foreign', { file }));
  refuseNewer(version);
  if ((await sql`select from platforms`)[0]) throw new ClassroomError(say('occupied'));
  await sql.query(`drop table classroom_version, ${tablesAt(SCHEMA_VERSION).join()}`, []);
  await migrate(sql, version);
  return tablesAt(version);
}

/** Restores all of a backup or none of it, and gives how many rows that was. */
export function restore(database: Database, file: string): Promise<number> {
  return database.transaction(async (sql) => {
    const unpacked = createGunzip();
    createReadStream(file)
      .on('error', (thrown) => unpacked.destroy(FileError.unreadable(file, thrown)))
      .pipe(unpacked);
    let tables: string[] | undefined;
    let [line, isWhole] = [0, false];
    try {
      for await (const text of createInterface({ input: unpacked })) {
        line++;
        const table = text.slice(0, text.indexOf(' '));
        if (!tables) tables = await prepare(sql, file, text);
        else if (text === END) isWhole = true;
        else if (!tables.includes(table)) throw new Error(text.slice(0, 40));
        else
          await sql.query(
            `insert into ${table} select * from json_populate_record(null::${table}, $1::text::json)`,
            [text.slice(table.length)],
          );
      }
      if (!isWhole) throw new Error(say('unfinished').message);
    } catch (thrown) {
      if (thrown instanceof MessageError) throw thrown;
      throw new ClassroomError(
        tables
          ? say('damaged', { file, line, reason: reasonOf(thrown) })
          : say('foreign', { file }),
      );
    }
    await migrate(sql);
    await sql`insert into settings values ('restored', 'yes') on conflict do nothing`;
    return line - 2;
  });
}
