/* Who is in a course, from the LMS. It is held for a little while, and never stored. */
import { toMessage, type Message } from '#base';
import type { Sql } from '../database/sql.js';
import { platformById } from '../lti/platforms.js';
import type { Classmate, Services } from '../lti/services.js';

const FRESH_MS = 60_000;
/** When somebody has come who is not on the list. */
const SOON_MS = 10_000;
const FORGET_MS = 3_600_000;

export interface Roster {
  /** The last list that could be had. */
  people?: Classmate[];
  /** Why the latest could not. */
  fault?: Message;
}

export class Rosters {
  readonly #held = new Map<string, { at: number; roster: Promise<Roster> }>();

  constructor(
    private readonly sql: Sql,
    private readonly services: Services,
  ) {}

  /** Only the first call waits for the LMS. `present` are the ids of those who have launched. */
  async of(platform: string, url: string | null, present: string[]): Promise<Roster> {
    if (!url) return {};
    const [key, now] = [`${platform} ${url}`, Date.now()];
    for (const [each, { at }] of this.#held) if (now - at > FORGET_MS) this.#held.delete(each);
    const held = this.#held.get(key);
    if (!held) {
      const roster = this.#fetch(platform, url, {});
      this.#held.set(key, { at: now, roster });
      return roster;
    }
    const roster = await held.roster;
    const listed = new Set(roster.people?.map(({ sub }) => sub));
    const isWhole = !roster.fault && present.every((sub) => listed.has(sub));
    if (now - held.at > (isWhole ? FRESH_MS : SOON_MS)) {
      held.at = now;
      void this.#fetch(platform, url, roster).then((next) => (held.roster = Promise.resolve(next)));
    }
    return roster;
  }

  async #fetch(platform: string, url: string, { people }: Roster): Promise<Roster> {
    try {
      return {
        people: await this.services.readRoster((await platformById(this.sql, platform))!, url),
      };
    } catch (thrown) {
      return { people, fault: toMessage(thrown) };
    }
  }
}
