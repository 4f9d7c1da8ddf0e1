import '../jitless.js';
import { MessageError, toMessage, type Message } from '#base';
import {
  computeScopeUnion,
  discoverOAuthProtectedResourceMetadata,
  extractWWWAuthenticateParams,
} from '@modelcontextprotocol/client';
import { onAbort } from '../signals.js';
import { Grant, type GrantRequest } from './grant.js';
import { say } from './messages.js';

/** Someone else may be at the keyboard by then. */
const IDLE_MINUTES = 30;

type Challenge = ReturnType<typeof extractWWWAuthenticateParams>;

export interface SignInOptions extends Pick<GrantRequest, 'redirectUrl' | 'clientId'> {
  /** Shows the issuer's page, and gives the query that the user comes back with. */
  visit(page: URL): Promise<URLSearchParams>;
  signal: AbortSignal;
}

const scopesIn = (scope = ''): string[] => scope.match(/\S+/g) ?? [];

/** A user's standing with one server. It asks nothing of an issuer until `signIn` is called. */
export class Account {
  /** Why the user should sign in, once the server has asked for that. */
  need?: Message;
  /** Why the latest request failed, if that was for want of a sign-in or a scope. */
  refusal?: Message;
  /** The last is in use. Revoking one that it replaced could end it too, so all go together. */
  #grants: Grant[] = [];
  #challenge: Challenge = {};
  /** Requests that wait for the user to allow more, with the scopes that they need. */
  readonly #held = new Map<(allowed: boolean) => void, string | undefined>();
  #usedAt = 0;
  #watch?: ReturnType<typeof setInterval>;
  #hasLeft = false;

  constructor(
    readonly url: URL,
    /** `isChosen` says that the user has just signed out. */
    private readonly onChange: (isChosen?: boolean) => void,
  ) {}

  get signedIn(): boolean {
    return this.#grants.length > 0;
  }

  /** The further scopes that requests are waiting for, if any are waiting. */
  get wanted(): string[] | undefined {
    if (this.#held.size === 0) return undefined;
    return this.#lacking(computeScopeUnion(...this.#held.values()));
  }

  get #grant(): Grant | undefined {
    return this.#grants.at(-1);
  }

  /** For the server's transport. It adds the token, renews it, and waits for a step up. */
  async fetch(url: string | URL, init: RequestInit = {}): Promise<Response> {
    this.#endIfIdle();
    this.refusal = undefined;
    if (init.method === 'POST') this.#usedAt = Date.now();
    // A 2025 client cancels in a message of its own, and what it cancelled must not be sent later.
    if (String(init.body).includes('"method":"notifications/cancelled"')) this.decline();
    for (let renewed = false, steppedUp = false; ;) {
      const grant = this.#grant;
      const token = grant?.tokens?.access_token;
      const headers = new Headers(init.headers);
      if (token) headers.set('authorization', `Bearer ${token}`);
      const response = await fetch(url, { ...init, headers });
      const challenge = extractWWWAuthenticateParams(response);

      if (grant && response.status === 403 && challenge.error === 'insufficient_scope') {
        if (steppedUp || !(await this.#hold(challenge, init.signal))) {
          this.refusal = say('notAllowed', { scopes: this.#lacking(challenge.scope) });
          throw new MessageError(this.refusal);
        }
        steppedUp = true;
      } else if (response.status !== 401) {
        if (grant) grant.hasServed = true;
        return response;
      } else if (token !== this.#grant?.tokens?.access_token) continue;
      else if (grant && !renewed && (await grant.refresh())) renewed = true;
      else return this.#turnedAway(response, challenge, grant, renewed);
    }
  }

  /** Signs in, or steps up to the scopes that are wanted. Rejects with a message for the user. */
  async signIn({ visit, signal, ...client }: SignInOptions): Promise<void> {
    const { resourceMetadataUrl } = this.#challenge;
    const had = [this.#challenge.scope, this.#grant?.request.scope, this.#grant?.tokens?.scope];
    const scope = computeScopeUnion(...had, ...this.#held.values());
    const grant = new Grant({ ...client, serverUrl: this.url, resourceMetadataUrl, scope });
    try {
      const page = await grant.begin();
      // The issuer may remember the last person, and would let the next one in as them.
      const prompt = computeScopeUnion('login', page.searchParams.get('prompt') ?? '')!;
      if (this.#hasLeft) page.searchParams.set('prompt', prompt);
      await grant.finish(await visit(page));
      signal.throwIfAborted();
    } catch (thrown) {
      grant.revoke();
      if (thrown instanceof MessageError) throw thrown;
      throw new MessageError(say('failed', { reason: toMessage(thrown) }));
    }
    this.#grants.push(grant);
    this.need = undefined;
    this.#hasLeft = false;
    this.#usedAt = Date.now();
    this.#watch ??= setInterval(() => this.#endIfIdle(), 10_000);
    for (const resume of this.#held.keys()) resume(true);
    this.onChange();
  }

  /** Fails the requests that wait for more scopes. */
  decline(): void {
    for (const resume of this.#held.keys()) resume(false);
  }

  /** Without a reason, it is the user's own choice. */
  signOut(why?: Message): void {
    const isChosen = this.signedIn && !why;
    this.#hasLeft ||= this.signedIn;
    for (const grant of this.#grants.splice(0)) grant.revoke();
    clearInterval(this.#watch);
    this.#watch = undefined;
    this.need = why ?? say('needed', { server: this.url.host });
    this.decline();
    this.onChange(isChosen);
  }

  #lacking(scope?: string): string[] {
    const had = scopesIn(this.#grant?.tokens?.scope ?? this.#grant?.request.scope);
    const lacking = scopesIn(scope).filter((each) => !had.includes(each));
    return lacking.length > 0 ? lacking : scopesIn(scope);
  }

  #hold({ scope }: Challenge, signal?: AbortSignal | null): Promise<boolean> {
    return new Promise((resolve) => {
      const resume = (allowed: boolean) => {
        if (this.#held.delete(resume)) this.onChange();
        resolve(allowed);
      };
      this.#held.set(resume, scope);
      this.onChange();
      if (signal) onAbort(signal, () => resume(false));
    });
  }

  /** A 401 is a request to sign in only if the server has OAuth's metadata. */
  async #turnedAway(response: Response, challenge: Challenge, grant?: Grant, renewed = false) {
    const server = this.url.host;
    this.#challenge = challenge;
    if (grant && grant === this.#grant) {
      const reason = challenge.errorDescription ?? '';
      // A token that is new and still refused has not run out.
      const isNew = renewed || !grant.hasServed;
      this.signOut(isNew ? say('refused', { server, reason }) : say('expired', { server }));
    } else if (!this.need) {
      const offers =
        challenge.resourceMetadataUrl ??
        (await discoverOAuthProtectedResourceMetadata(this.url).catch(() => undefined));
      if (!offers) return response;
      if (!this.signedIn) this.signOut();
    }
    if (this.need) throw new MessageError((this.refusal = this.need));
    return response;
  }

  /** By the clock, since timers stop while a computer sleeps. */
  #endIfIdle(): void {
    if (!this.signedIn || Date.now() - this.#usedAt < IDLE_MINUTES * 60_000) return;
    this.signOut(say('idle', { server: this.url.host, count: IDLE_MINUTES }));
  }
}
