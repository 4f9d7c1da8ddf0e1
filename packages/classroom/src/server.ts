import { defineMessages } from '#base';
import { MarkingPool } from '#lesson/marking';
import { isSecure } from './addresses.js';
import { createApp } from './app.js';
import { Catalogue } from './catalogue.js';
import { openDatabase, type Place } from './database/open.js';
import type { Sql } from './database/sql.js';
import { ClassroomError } from './errors.js';
import { Keys } from './keys.js';
import { Services } from './lti/services.js';
import { Deliveries } from './marks/delivery.js';
import type { ModelOptions } from './model/routes.js';

const say = defineMessages('classroom.server', {
  badUrl:
    '“{url}” cannot be the public address. Give an HTTPS one with no path, such as https://blocks.school.example. Plain HTTP is accepted for loopback only.',
  noOrigin: 'The server’s address is not known yet. Start it first, or give --public-url.',
});

const SWEEP_MS = 3_600_000;

export interface ClassroomOptions extends Place {
  /** The folder of lessons and units. */
  lessons: string;
  publicUrl?: string;
  model?: ModelOptions;
  /** The longest that one check may take. */
  seconds?: number;
  log(line: string): void;
}

function originOf(url: string): string {
  const address = isSecure(url) && new URL(url);
  if (!address || address.href !== `${address.origin}/`)
    throw new ClassroomError(say('badUrl', { url }));
  return address.origin;
}

/** The address that is given, or else the one that the server had last. */
export async function knownOrigin(sql: Sql, publicUrl?: string): Promise<string> {
  if (publicUrl) return originOf(publicUrl);
  const [stored] = await sql<{ value: string }>`select value from settings where name = 'origin'`;
  if (!stored) throw new ClassroomError(say('noOrigin'));
  return stored.value;
}

/** Opens all that a server needs. Its caller listens, and passes requests to `fetch`. */
export async function startClassroom(options: ClassroomOptions) {
  const { publicUrl, model, seconds, log } = options;
  const origin = publicUrl && originOf(publicUrl);
  const catalogue = await Catalogue.open(options.lessons, log);
  const database = await openDatabase(options, { mayCreate: true, isServer: true });
  const { sql } = database;
  const context = { database, catalogue, log, keys: await Keys.load(sql) };
  const services = new Services(context.keys);
  const pool = new MarkingPool({ seconds });
  const deliveries = new Deliveries(context, services);
  const sweeping = setInterval(
    () => sql`delete from tickets where until < now()`.catch(() => {}),
    SWEEP_MS,
  );
  const app = createApp(context, {
    origin,
    services,
    model,
    pool,
    onMark: () => deliveries.wake(),
  });
  return {
    fetch: (request: Request) => app.fetch(request),
    /** Notes where it can be reached, for invitations, and says how things stand. */
    async announce(local: string) {
      await sql`
        insert into settings values ('origin', ${origin || local})
        on conflict (name) do update set value = excluded.value`;
      const platforms = await sql`select from platforms`;
      const activities = await catalogue.list();
      return {
        origin: origin || local,
        platforms: platforms.length,
        activities: activities.length,
      };
    },
    async close() {
      clearInterval(sweeping);
      pool.close();
      await deliveries.close();
      await database.close();
    },
  };
}
