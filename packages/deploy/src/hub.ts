/* The Hub's API, with each refusal as a `DeployError`. */
import { isJsonObject, own, type JsonObject } from '#base';
import { commit, createRepo, EventSourceParserStream, whoAmI } from './library.js';
import { DeployError, type RefusalCode } from './messages.js';
import { pause } from './pause.js';

const TIMEOUT_MS = 60_000;
const CONFLICT_RETRIES = 5;
/** A log's stream stays open, so it is read until it has been quiet for this long. */
const LOG_QUIET_MS = 2000;
const LOG_TIMEOUT_MS = 15_000;
const MAX_LOG_LENGTH = 8000;
const MAX_REASON_LENGTH = 400;

const CODES: Readonly<Record<string, RefusalCode>> = {
  401: 'bad-token',
  402: 'plan',
  403: 'permission',
  404: 'not-found',
  409: 'exists',
  429: 'rate-limit',
};

function objectIn(text: string): JsonObject | undefined {
  try {
    const json: unknown = JSON.parse(text);
    return isJsonObject(json) ? json : undefined;
  } catch {
    return undefined;
  }
}

export interface HubOptions {
  url: string;
  token?: string;
  /** `name` or `owner/name`. */
  space: string;
  retryMs: number;
  /** Hides the token and the secrets in what the Hub says. */
  mask(text: string): string;
  signal?: AbortSignal;
}

/** One Space on one Hub, for the length of one piece of work. */
export class Hub {
  space: string;

  constructor(private readonly options: HubOptions) {
    this.space = options.space;
  }

  refusal(code: RefusalCode, more?: Record<string, string>): DeployError {
    return new DeployError(code, { hub: this.options.url, space: this.space, ...more });
  }

  /**
   * Checks the token, and puts its owner in front of a Space's bare name. Resolves to whether the
   * Space is that user's, or one of their teams'.
   */
  async signIn({ toWrite = false } = {}): Promise<boolean> {
    if (!this.options.token) throw this.refusal('no-token');
    const user = await this.#expect(whoAmI(this.#access)).catch((thrown: unknown) => {
      // Every Hub has this route.
      throw (thrown as DeployError).code === 'not-found' ? this.refusal('unreachable') : thrown;
    });
    if (!this.space.includes('/')) this.space = `${user.name}/${this.space}`;
    if (toWrite && user.auth.accessToken?.role === 'read') throw this.refusal('permission');
    const owners = [user, ...((user.type === 'user' && user.orgs) || [])];
    return owners.some(({ name }) => this.space.toLowerCase().startsWith(`${name.toLowerCase()}/`));
  }

  /** The Space's record, or one of the records below it. */
  async read(path: '' | '/runtime' = ''): Promise<JsonObject> {
    const response = await this.#request(path);
    const json = objectIn(await this.#expect(response.text()));
    if (!json) throw this.refusal('unreachable');
    return json;
  }

  async create(): Promise<void> {
    await this.#expect(createRepo({ ...this.#access, sdk: 'gradio', visibility: 'public' }));
  }

  async setSecret(key: string, value: string): Promise<void> {
    await (await this.#request('/secrets', { key, value })).body?.cancel();
  }

  /** Adds the files in one commit, and gives its id. */
  async upload(files: Readonly<Record<string, string>>): Promise<string | undefined> {
    const operations = Object.entries(files).map(([path, text]) => ({
      operation: 'addOrUpdate' as const,
      path,
      content: new Blob([text]),
    }));
    const title = 'Deploy with Blockwright';
    const done = await this.#expect(commit({ ...this.#access, title, operations, useXet: false }));
    return done?.commit.oid;
  }

  /** The end of a log, or as much of it as could be read. */
  async log(kind: 'build' | 'run'): Promise<string> {
    let log = '';
    let quiet: ReturnType<typeof setTimeout> | undefined;
    const deadline = Date.now() + LOG_TIMEOUT_MS;
    try {
      const { body } = await this.#request(`/logs/${kind}`);
      const reader = body!
        .pipeThrough(new TextDecoderStream())
        .pipeThrough(new EventSourceParserStream())
        .getReader();
      while (Date.now() < deadline) {
        clearTimeout(quiet);
        quiet = setTimeout(() => void reader.cancel().catch(() => {}), LOG_QUIET_MS);
        const { value } = await reader.read();
        if (!value) break;
        const line = objectIn(value.data)?.data;
        if (typeof line !== 'string') continue;
        log = `${log}${this.options.mask(line).trimEnd()}\n`.slice(-MAX_LOG_LENGTH);
      }
      await reader.cancel();
    } catch {
      this.options.signal?.throwIfAborted();
    } finally {
      clearTimeout(quiet);
    }
    return log.trimEnd();
  }

  get #access() {
    const { url: hubUrl, token = '' } = this.options;
    const repo = { type: 'space', name: this.space } as const;
    return { hubUrl, accessToken: token, repo, fetch: this.#fetch };
  }

  /** Whatever else goes wrong in an exchange means that no Hub was at the other end. */
  async #expect<T>(exchange: Promise<T>): Promise<T> {
    try {
      return await exchange;
    } catch (thrown) {
      this.options.signal?.throwIfAborted();
      throw thrown instanceof DeployError ? thrown : this.refusal('unreachable');
    }
  }

  #request(path: string, json?: JsonObject): Promise<Response> {
    const { url, token } = this.options;
    return this.#expect(
      this.#fetch(`${url}/api/spaces/${this.space}${path}`, {
        method: json ? 'POST' : 'GET',
        headers: {
          ...(token && { authorization: `Bearer ${token}` }),
          ...(json && { 'content-type': 'application/json' }),
        },
        body: JSON.stringify(json),
        cache: 'no-store',
      }),
    );
  }

  readonly #fetch: typeof fetch = async (url, init) => {
    const { signal, retryMs, mask } = this.options;
    for (let attempt = 0; ; attempt++) {
      const signals = [AbortSignal.timeout(TIMEOUT_MS), ...(signal ? [signal] : [])];
      const response = await fetch(url, { ...init, signal: AbortSignal.any(signals) });
      if (response.ok) return response;
      const status = String(response.status);
      const reason = String(objectIn(await response.text())?.error ?? response.statusText);
      if (status !== '409' || !/conflicting operation/i.test(reason)) {
        const shown = mask(reason).slice(0, MAX_REASON_LENGTH);
        throw this.refusal(own(CODES, status) ?? 'refused', { status, reason: shown });
      }
      if (attempt === CONFLICT_RETRIES) throw this.refusal('conflict');
      await pause(retryMs, signal);
    }
  };
}
