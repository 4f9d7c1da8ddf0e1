import { MessageError, own, type JsonObject } from '#base';
import type { CallToolResult, InputRequest } from '@modelcontextprotocol/server';
import { contextOf } from '../context.js';
import type { CallContext } from '../definition.js';
import { toProtocolError } from '../errors.js';
import type { Caller } from '../middleware.js';
import { errorResult } from '../outcome.js';
import { randomId } from '../random-id.js';
import { RunningCall, type Peer } from '../running-call.js';
import { backgroundTimer, unlessAborted } from '../signals.js';
import { say } from './messages.js';
import { endWith, type Edit, type Ending, type Task, type TaskStore } from './store.js';

/** A tool that fails has still completed. Only what would be a JSON-RPC error fails a task. */
export async function endingOf(outcome: Promise<CallToolResult>): Promise<Ending> {
  try {
    return { status: 'completed', result: await outcome.catch(errorResult) };
  } catch (thrown) {
    const { code, message, data } = toProtocolError(thrown);
    return { status: 'failed', error: { code, message, data } };
  }
}

/** A report of progress as a task's status message. */
export const inWords = ({ progress, total, message }: JsonObject): string =>
  String(message ?? (total === undefined ? progress : `${progress}/${total}`));

/** Stands in for the client of a call that is a task: what the call says and asks is stored. */
export class TaskPeer implements Peer {
  readonly #cancel = new AbortController();
  readonly signal = this.#cancel.signal;
  readonly meta = { progressToken: 0 };
  /** Only a client of 2026 has tasks. */
  readonly round = {};
  readonly capabilities: Peer['capabilities'];
  readonly #waiting = new Map<string, (answer: unknown) => void>();
  readonly #stopWatching: () => void;
  /** Edits are made in turn. */
  #latest: Promise<unknown> = Promise.resolve();
  #unsaid?: string;
  #closed = false;

  constructor(
    private readonly store: TaskStore,
    private readonly task: Task,
    readonly caller: Caller,
  ) {
    this.capabilities = task.capabilities;
    this.#stopWatching = store.watch(task.id, (changed) => this.#hear(changed));
    this.#hear(task);
    // A step that was asking when its replica died starts again, and asks anew.
    if (Object.keys(task.questions).length > 0) this.#edit(() => ({ questions: {} }));
  }

  /** For work that no call of this server stands behind. Its signal aborts at a cancellation. */
  context(): CallContext {
    const call = new RunningCall(this, () => new Promise(() => {}));
    call.attend(this).catch(() => {});
    return contextOf(call);
  }

  /** A task has no log. */
  log(): void {}

  notify(method: string, params: JsonObject): void {
    if (method !== 'notifications/progress') return;
    const isQueued = this.#unsaid !== undefined;
    this.#unsaid = inWords(params);
    if (isQueued) return;
    this.#inTurn(() => {
      const latest = this.#unsaid;
      this.#unsaid = undefined;
      return this.store.change(this.task.id, () => ({ message: latest }));
    });
  }

  async request(request: InputRequest, signal: AbortSignal): Promise<unknown> {
    // A key may not come twice in a task's life, which can span several processes.
    const key = randomId();
    let timer: ReturnType<typeof backgroundTimer> | undefined;
    const answered = new Promise((resolve, reject) => {
      this.#waiting.set(key, resolve);
      timer = backgroundTimer(() => reject(new MessageError(say('unanswered'))), this.task.keepMs);
    });
    this.#edit(({ questions }) => ({ questions: { [key]: { request }, ...questions } }));
    try {
      return await unlessAborted(answered, signal);
    } finally {
      clearTimeout(timer);
      this.#waiting.delete(key);
      this.#edit(({ questions }) => ({
        questions: Object.fromEntries(Object.entries(questions).filter(([each]) => each !== key)),
      }));
    }
  }

  /** Resolves when the ending is stored, or can no longer be. */
  async end(ending: Ending): Promise<void> {
    this.#edit(endWith(ending));
    await this.#latest;
    this.close();
  }

  /** Lets go of the task, and leaves it as it is. */
  close(): void {
    this.#closed = true;
    this.#stopWatching();
  }

  #hear({ ending, questions }: Task): void {
    if (ending && ending.status !== 'completed') this.#cancel.abort();
    for (const [key, resolve] of this.#waiting) {
      const answer = own(questions, key)?.answer;
      if (answer !== undefined) resolve(answer);
    }
  }

  #edit(edit: Edit): void {
    this.#inTurn(() => this.store.change(this.task.id, edit));
  }

  /** A store waits out an outage, so a write fails when the server stops. Readers then see that. */
  #inTurn(write: () => Promise<void>): void {
    this.#latest = this.#latest.then(() => (this.#closed ? undefined : write())).catch(() => {});
  }
}
