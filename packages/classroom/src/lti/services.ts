/* What the server asks of an LMS: to take a score, and who is in a course. */
import { randomUUID } from 'node:crypto';
import { decodeHTMLStrict } from 'entities/decode';
import * as z from 'zod/mini';
import type { Keys } from '../keys.js';
import { id, nameOf, person, roleOf, SPEC } from './claims.js';
import { say } from './messages.js';
import type { Platform } from './platforms.js';
import { ask, PlatformError, type Causes } from './request.js';

export const SCOPES = {
  score: `${SPEC}lti-ags/scope/score`,
  result: `${SPEC}lti-ags/scope/result.readonly`,
  roster: `${SPEC}lti-nrps/scope/contextmembership.readonly`,
};

/** Scores are sent out of this. The LMS scales them to its column. */
export const MAXIMUM = 100;
const MAX_PAGES = 100;

const SCORE_CAUSES = { 400: say('notStudent'), 409: say('changedLater'), 500: say('locked') };
const TOKEN_CAUSES = { 404: say('keysUnread') };

const tokenShape = z.object({ access_token: z.string(), expires_in: z.catch(z.number(), 300) });
const resultsShape = z.array(
  z.object({
    userId: id,
    resultScore: z.catch(z.number(), 0),
    resultMaximum: z.catch(z.number(), 1),
  }),
);
const rosterShape = z.object({
  members: z.array(
    z.object({
      ...person,
      user_id: id,
      roles: z.array(z.string()),
      status: z.catch(z.string(), 'Active'),
    }),
  ),
});

export interface Score {
  lineItem: string;
  sub: string;
  /** From 0 to 1. */
  score: number;
  comment?: string;
  /** Whether the LMS has had an earlier one. */
  isAnother: boolean;
}

export interface Classmate {
  sub: string;
  name: string;
  isLearner: boolean;
}

function shaped<T>(shape: z.ZodMiniType<T>, json: unknown, url: string): T {
  const { data } = shape.safeParse(json);
  if (!data) throw new PlatformError(say('notJson', { host: new URL(url).host }));
  return data;
}

/** Moodle's address of a column has a query, which stays at the end. */
function under(lineItem: string, name: string): URL {
  const url = new URL(lineItem);
  url.pathname = url.pathname.replace(/\/?$/, `/${name}`);
  return url;
}

export class Services {
  readonly #tokens = new Map<string, { token: Promise<string>; until: number }>();

  constructor(private readonly keys: Keys) {}

  async sendScore(platform: Platform, { lineItem, sub, score, comment, isAnother }: Score) {
    const url = under(lineItem, 'scores');
    const request = {
      method: 'POST',
      headers: { 'content-type': 'application/vnd.ims.lis.v1.score+json' },
      body: JSON.stringify({
        userId: sub,
        scoreGiven: Number((score * MAXIMUM).toFixed(2)),
        scoreMaximum: MAXIMUM,
        comment,
        timestamp: new Date().toISOString(),
        activityProgress: 'Completed',
        // Any other value clears the grade in Moodle.
        gradingProgress: 'FullyGraded',
        // In Canvas, each new submission would use up one of the learner's attempts.
        ...(isAnother && {
          'https://canvas.instructure.com/lti/submission': { new_submission: false },
        }),
      }),
    };
    await this.#ask(platform, SCOPES.score, url.href, request, SCORE_CAUSES);
  }

  /** What the gradebook has for a person, from 0 to 1. */
  async readScore(platform: Platform, lineItem: string, sub: string): Promise<number> {
    const url = under(lineItem, 'results');
    url.searchParams.set('user_id', sub);
    const headers = { accept: 'application/vnd.ims.lis.v2.resultcontainer+json' };
    const answer = await this.#ask(platform, SCOPES.result, url.href, { headers });
    const result = shaped(resultsShape, answer.json(), url.href).find((it) => it.userId === sub);
    return result ? result.resultScore / result.resultMaximum : 0;
  }

  /** The people who are in a course now. Moodle gives their names as HTML. */
  async readRoster(platform: Platform, first: string): Promise<Classmate[]> {
    const headers = { accept: 'application/vnd.ims.lti-nrps.v2.membershipcontainer+json' };
    const people: Classmate[] = [];
    let url: string | undefined = first;
    for (let pages = 0; url && pages < MAX_PAGES; pages++) {
      const answer = await this.#ask(platform, SCOPES.roster, url, { headers });
      for (const member of shaped(rosterShape, answer.json(), url).members)
        if (member.status === 'Active')
          people.push({
            sub: member.user_id,
            name: decodeHTMLStrict(nameOf(member)),
            isLearner: roleOf(member.roles) === 'learner',
          });
      const next = /<([^>]+)>[^,]*\brel="?next\b/.exec(answer.headers.get('link') ?? '')?.[1];
      url = next && new URL(next, url).href;
    }
    return people;
  }

  async #ask(platform: Platform, scope: string, url: string, init: RequestInit, causes?: Causes) {
    const key = [platform.id, platform.token_url, scope].join(' ');
    let held = this.#tokens.get(key);
    if (!held || held.until < Date.now()) {
      const token = this.#fetchToken(platform, scope).then(({ access_token, expires_in }) => {
        held!.until = Date.now() + expires_in * 900;
        return access_token;
      });
      this.#tokens.set(key, (held = { token, until: Infinity }));
      token.catch(() => this.#tokens.delete(key));
    }
    const headers = { ...init.headers, authorization: `Bearer ${await held.token}` };
    return ask(url, { ...init, headers }, causes).catch((thrown: PlatformError) => {
      // The LMS may have forgotten the token, or granted a scope since.
      if (thrown.answered === 401 || thrown.answered === 403) this.#tokens.delete(key);
      throw thrown;
    });
  }

  async #fetchToken({ client_id, token_url, token_audience }: Platform, scope: string) {
    const aud = token_audience ?? token_url;
    const assertion = { iss: client_id, sub: client_id, aud, jti: randomUUID() };
    const body = new URLSearchParams({
      grant_type: 'client_credentials',
      client_assertion_type: 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer',
      client_assertion: await this.keys.sign(assertion),
      scope,
    });
    const answer = await ask(token_url, { method: 'POST', body }, TOKEN_CAUSES);
    return shaped(tokenShape, answer.json(), token_url);
  }
}
