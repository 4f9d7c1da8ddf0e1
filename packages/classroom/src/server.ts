import { MarkingPool } from '#lesson/marking';
import { noteOrigin, originOf } from './addresses.js';
import { createApp } from './app.js';
import { Catalogue, requireLessons } from './catalogue.js';
import { openDatabase, type Place } from './database/open.js';
import { Keys } from './keys.js';
import { Services } from './lti/services.js';
import { Deliveries } from './marks/delivery.js';
import type { ModelOptions } from './model/routes.js';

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

/** Opens all that a server needs. Its caller listens, and passes requests to `fetch`. */
export async function startClassroom(options: ClassroomOptions) {
  const { publicUrl, model, seconds, log } = options;
  const origin = publicUrl && originOf(publicUrl);
  await requireLessons(options.lessons);
  const database = await openDatabase(options, { mayCreate: true, isServer: true });
  const { sql } = database;
  const catalogue = new Catalogue(options.lessons, sql, log);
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
      await noteOrigin(sql, origin || local);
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
