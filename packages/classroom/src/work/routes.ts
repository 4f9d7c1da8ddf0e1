/* A visitor's own work, as a library. An answer to a save follows its commit. */
import { defineMessages } from '#base';
import { Hono } from 'hono';
import * as z from 'zod/mini';
import type { Context } from '../context.js';
import type { Sql } from '../database/sql.js';
import { Refusal } from '../errors.js';
import { jsonIn, LIMITS, malformed, tooLarge } from '../limits.js';
import type { Fetched, Listed, Saved, Saving } from '../protocol.js';
import { touch, type Visiting } from '../visits.js';
import { hashed, Shelf } from './storage.js';

const say = defineMessages('classroom.work', {
  full: 'There is no room left for your work on this activity.',
});

/** A save this small, in place of another, cannot take an attempt far past its limit. */
const UNWEIGHED_LENGTH = 100_000;

const NAME = /^[^\p{Cc}\p{Cs}]{1,300}$/u;
const name = z.string().check(z.regex(NAME));
const savingShape = z.object({
  name: z.string().check(z.maxLength(1000)),
  pieces: z.array(z.union([z.string(), z.object({ hash: name })])).check(z.maxLength(20_000)),
  draft: z.optional(z.string()),
  isMilestone: z.optional(z.boolean()),
  base: z.optional(name),
  writer: name,
  turn: z.int32(),
}) satisfies z.ZodMiniType<Saving>;

async function save(sql: Sql, attempt: string, id: string, saving: Saving): Promise<Saved> {
  await touch(sql, attempt);
  const shelf = new Shelf(sql, attempt);
  const pieces = saving.pieces.map(hashed);
  const stored = await shelf.lengthsOf(pieces);
  const length = pieces.reduce(
    (sum, it) =>
      sum + (typeof it === 'string' ? it.length : (it.text?.length ?? stored.get(it.hash) ?? NaN)),
    0,
  );
  if (Number.isNaN(length)) return { isIncomplete: true };
  if (length > LIMITS.workBytes) throw tooLarge(LIMITS.workBytes);

  const run = `${saving.writer} ${saving.base ?? ''}`;
  const { name, draft, isMilestone, base, turn } = saving;
  const row = await shelf.row(id);
  const unheard: string | undefined = row?.run === run ? JSON.parse(row.head).revision : undefined;
  if (unheard && row!.turn >= turn) return { revision: unheard };
  const work = { name, draft, isMilestone, value: '' };
  const revision = await shelf.library({ pieces, run, turn }).write(id, work, unheard ?? base);
  if (!revision) return {};
  if (!row || isMilestone || JSON.stringify([saving.pieces, draft]).length > UNWEIGHED_LENGTH) {
    const { bytes, works } = await shelf.size();
    if (bytes > LIMITS.attemptBytes || works > LIMITS.attemptWorks)
      throw new Refusal(507, say('full'));
  }
  return { revision, hashes: pieces.map((it) => (typeof it === 'string' ? null : it.hash)) };
}

/** Reads rows that belong together, while another replica may be writing. */
export const reading = <T>(
  { database }: Context,
  attempt: string,
  read: (shelf: Shelf) => Promise<T>,
) =>
  database.transaction(async (sql) => {
    await sql`set transaction isolation level repeatable read`;
    return read(new Shelf(sql, attempt));
  });

export function workRoutes(context: Context): Hono<Visiting> {
  const { database } = context;
  const idIn = ({ req }: { req: { query(name: string): string | undefined } }) => {
    const id = req.query('id') ?? '';
    if (!NAME.test(id)) throw malformed();
    return id;
  };
  const headsOf = async (shelf: Shelf) =>
    (await shelf.heads()).filter(({ removedAt }) => removedAt === undefined);

  return new Hono<Visiting>()
    .get('/works', async (call) => {
      const heads = await headsOf(new Shelf(database.sql, call.var.visit.attempt));
      const listed = heads.map(({ id, name, updatedAt, revision }): Listed => ({
        id,
        name,
        updatedAt,
        revision,
      }));
      return call.json(listed.sort((a, b) => b.updatedAt - a.updatedAt));
    })
    .get('/versions', async (call) => {
      const shelf = new Shelf(database.sql, call.var.visit.attempt);
      return call.json(await shelf.library().versions(idIn(call)));
    })
    .get('/work', async (call) => {
      const [id, { revision: wanted, unless }] = [idIn(call), call.req.query()];
      const found = await reading(context, call.var.visit.attempt, async (shelf) => {
        const head = (await headsOf(shelf)).find((each) => each.id === id);
        const { revision } =
          (head && [head, ...head.versions].find((it) => !wanted || it.revision === wanted)) ?? {};
        if (revision === undefined) return null;
        const stored = revision === unless ? { pieces: [] } : (await shelf.fetch(revision))!;
        return { revision, ...stored } satisfies Fetched;
      });
      return call.json(found);
    })
    .put('/work', async (call) => {
      const [id, { attempt }] = [idIn(call), call.var.visit];
      const saving = await jsonIn(call.req.raw, savingShape, LIMITS.workBytes);
      return call.json(await database.transaction((sql) => save(sql, attempt, id, saving)));
    })
    .delete('/work', async (call) => {
      const [id, { attempt }] = [idIn(call), call.var.visit];
      await database.transaction(async (sql) => {
        await touch(sql, attempt);
        const library = new Shelf(sql, attempt).library();
        await library.remove(id);
        // This also empties the bin of what is old.
        await library.listRemoved();
      });
      return call.json(null);
    });
}
