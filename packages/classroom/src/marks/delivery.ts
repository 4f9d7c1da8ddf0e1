/* Takes the marks that are owed to gradebooks. Each replica runs this, and none is ever given up. */
import { setTimeout as pause } from 'node:timers/promises';
import { defineMessages, messageOf, textsIn, toMessage } from '#base';
import type { Context } from '../context.js';
import type { Sql } from '../database/sql.js';
import { platformById, type Platform } from '../lti/platforms.js';
import { PlatformError, REQUEST_MS } from '../lti/request.js';
import type { Services } from '../lti/services.js';
import { languageFor } from '../reader.js';

const say = defineMessages('classroom.delivery', {
  needsLook:
    'Some checks need a look from your teacher, so this is the least that you have earned.',
  failed: 'A mark has not reached its gradebook, and will be sent again. {reason}',
});

const POLL_MS = 1000;
/** Looking costs more than sending, so marks that come together are looked for together. */
const GATHER_MS = 150;
const AT_ONCE = 16;
const ROUNDING = 1e-4;
/** Long enough to get a token and to use it once. A mark whose sender was killed is then due again. */
const LEASE_SECONDS = (2 * REQUEST_MS) / 1000 + 4;

/** In seconds. An LMS that is down is tried often, for an hour. One that refuses is soon left in peace. */
function waitAfter(failures: number, status: number): number {
  const isDown = status >= 500 || status === 429;
  return Math.min(2 ** (failures - 1), !isDown ? 6 * 3600 : failures < 120 ? 30 : 600);
}

/** How an LMS says that it has no results to give, as opposed to none just now. */
const NOT_OFFERED = [400, 403, 404, 405, 501];

interface Owed {
  attempt: string;
  score: number;
  needs_look: boolean;
  was_sent: boolean;
  failures: number;
  error: string | null;
  sub: string;
  locale: string | null;
  line_item: string;
  has_results: boolean | null;
  platform: string;
  is_restored: boolean;
}

/** A launch shows that the LMS is up, and may follow a repair. A new column has no marks yet. */
export const hasten = (sql: Sql, link: string, { isNewColumn }: { isNewColumn: boolean }) => sql`
  update marks set due_at = now() from attempts
  where attempts.id = attempt and link = ${link} and (
    (${isNewColumn} and due_at is null) or
    (failures > 0 and tried_at < now() - make_interval(secs => ${LEASE_SECONDS})))`;

export class Deliveries {
  readonly #sending = new Set<Promise<void>>();
  readonly #timer = setInterval(() => this.wake(), POLL_MS);
  #looking?: Promise<void>;
  #isClosed = false;
  readonly #told = new Set<string>();

  constructor(
    private readonly context: Context,
    private readonly services: Services,
  ) {}

  wake(): void {
    if (this.#isClosed || this.#sending.size >= AT_ONCE) return;
    this.#looking ??= pause(GATHER_MS)
      .then(() => this.#look())
      .catch((thrown) => this.#tell(thrown))
      .finally(() => (this.#looking = undefined));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearInterval(this.#timer);
    await this.#looking;
    await Promise.all(this.#sending);
  }

  async #look(): Promise<void> {
    const owed = await this.context.database.sql<Owed>`
      with due as (
        select attempt, sub, locale, line_item, has_results, platform from marks
          join attempts on attempts.id = attempt join members on members.id = member
          join links on links.id = link join courses on courses.id = links.course
        where due_at <= now() and is_learner and line_item is not null
        order by due_at limit ${AT_ONCE - this.#sending.size} for update of marks skip locked)
      update marks set tried_at = now(), due_at = now() + make_interval(secs => ${LEASE_SECONDS})
      from due where due.attempt = marks.attempt
      returning due.*, score, needs_look, was_sent, failures, error,
        exists (select from settings where name = 'restored') as is_restored`;
    for (const mark of owed) {
      const sent: Promise<void> = this.#send(mark)
        .catch((thrown) => this.#tell(thrown))
        .then(() => (this.#sending.delete(sent), this.wake()));
      this.#sending.add(sent);
    }
  }

  /**
   * A backup knows nothing of the marks that were sent after it, so the gradebook may have a better.
   *
   * @throws PlatformError if it could say, and does not.
   */
  async #isBeaten(platform: Platform, mark: Owed): Promise<boolean> {
    if (!mark.is_restored || mark.has_results === false) return false;
    const held = await this.services
      .readScore(platform, mark.line_item, mark.sub)
      .catch((thrown: PlatformError) => {
        if (mark.has_results === null && NOT_OFFERED.includes(thrown.answered!)) return 0;
        throw thrown;
      });
    // That may have taken the whole lease, so sending gets another.
    await this.context.database.sql`
      update marks set tried_at = now(), due_at = now() + make_interval(secs => ${LEASE_SECONDS})
      where attempt = ${mark.attempt}`;
    return held > mark.score + ROUNDING;
  }

  async #send(mark: Owed): Promise<void> {
    const { sql } = this.context.database;
    const { attempt, score, needs_look, line_item } = mark;
    const platform = (await platformById(sql, mark.platform))!;
    const text = textsIn(say, await languageFor(mark.locale ?? 'en'));
    try {
      if (!(await this.#isBeaten(platform, mark)))
        await this.services.sendScore(platform, {
          ...{ lineItem: line_item, sub: mark.sub, score, isAnother: mark.was_sent },
          comment: needs_look ? text('needsLook') : undefined,
        });
    } catch (thrown) {
      if (!(thrown instanceof PlatformError)) throw thrown;
      const { answered = 500, message } = thrown;
      // A token that the LMS forgot while it was down must not inherit the outage's long wait.
      const failures = message === mark.error ? mark.failures + 1 : 1;
      await sql`
        update marks set failures = ${failures}, error = ${message},
          reason = ${JSON.stringify(toMessage(thrown))},
          due_at = now() + make_interval(secs => ${waitAfter(failures, answered)})
        where attempt = ${attempt}`;
      return this.#tell(thrown);
    }
    // The mark or its column may have changed while it was on its way.
    await sql`
      update marks set was_sent = true, failures = 0, error = null, reason = null, tried_at = now(),
        due_at = case when score = ${score} and needs_look = ${needs_look}
          and line_item = ${line_item} then null else now() + interval '1 second' end
      from attempts join links on links.id = link
      where attempt = ${attempt} and attempts.id = attempt`;
    if (mark.error) this.#told.delete(mark.error);
  }

  /** An outage is told once, and not for each mark and try. */
  #tell(thrown: unknown): void {
    const reason = messageOf(thrown);
    if (!this.#told.has(reason)) this.context.log(say('failed', { reason }).message);
    this.#told.add(reason);
  }
}
