import { MessageError, type JsonObject } from '#base';
import type { ClientCapabilities, InputRequest, LoggingLevel } from '@modelcontextprotocol/server';
import type { Session } from './definition.js';
import { say } from './messages.js';
import type { Caller } from './middleware.js';
import { onAbort, unlessAborted } from './signals.js';

const MAX_HELD_NOTIFICATIONS = 1000;

/** One request's way back to its client, on any transport and in either era. */
export interface Peer {
  caller: Caller;
  session?: Session;
  requestId?: string | number;
  /** Aborts when the client cancels. */
  signal: AbortSignal;
  /** Aborts when the client can no longer be reached. */
  gone?: AbortSignal;
  meta: JsonObject;
  capabilities: ClientCapabilities;
  log(level: LoggingLevel, message: string): void;
  notify(method: string, params: JsonObject): void;
  /** A 2025 client on a lasting connection can be sent a request. */
  request?(request: InputRequest, signal: AbortSignal): Promise<unknown>;
  /** A 2026 client is sent questions as a result, and repeats its request with the answers. */
  round?: {
    state?: unknown;
    responses?: JsonObject;
    /** The calls that wait on a lasting connection, which ends them when it closes. */
    waiting?: Set<RunningCall>;
  };
}

/** How one request for a call ends: with its result, or with questions for the client. */
export type Turn<Result> = { result: Result } | { questions: Record<string, InputRequest> };

/**
 * A call, which can outlive the request that began it. While a 2026 client has questions to answer,
 * the call waits here, so nothing that it has done is done again.
 */
export class RunningCall<Result = unknown> {
  readonly #controller = new AbortController();
  readonly signal = this.#controller.signal;
  readonly #attendance = new AbortController();
  /** Aborts when nobody is left to ask, which is at the latest when the call is aborted. */
  readonly unattended = this.#attendance.signal;
  /** Whether the call goes on when its client has gone. */
  outlivesClient = false;
  /** The latest progress. */
  reported?: { progress: number; total?: number; message?: string };
  /** Set if its client has tasks. See `CallContext`. */
  becomeTask?: (runId?: string) => Promise<string | undefined>;
  /** What must be done after the work, before the server may stop. */
  afterwards?: Promise<void>;
  /** The latest request. */
  peer: Peer;
  /** Settles when the work does, or when the call is aborted. */
  readonly outcome: Promise<Result>;
  readonly #open = new Map<string, { request: InputRequest; answer(response: unknown): void }>();
  #responses = new Map<string, unknown>();
  #held: (() => void)[] = [];
  #asked = 0;
  /** Set while a request is waiting for this call. */
  #endTurn?: (turn: Turn<Result>) => void;

  constructor(peer: Peer, work: (call: RunningCall<Result>) => Result | Promise<Result>) {
    this.peer = peer;
    // The work starts a moment later, once `attend` has been called.
    const working = Promise.resolve().then(() => (this.signal.throwIfAborted(), work(this)));
    this.outcome = unlessAborted(working, this.signal);
  }

  abort(reason: unknown): void {
    // A 2025 client's reason is a string, or nothing.
    const cancelled = new DOMException('The call was cancelled.', 'AbortError');
    this.#controller.abort(reason instanceof Error ? reason : cancelled);
    this.#attendance.abort(this.signal.reason);
  }

  /** The client has gone, or has not come back, though it did not cancel. */
  leave(reason?: Error): void {
    if (!this.outlivesClient) return this.abort(reason);
    this.#attendance.abort(reason ?? new MessageError(say('clientGone')));
  }

  /** Serves one request. Cancelling that request cancels the call. */
  async attend(peer: Peer): Promise<Turn<Result>> {
    this.peer = peer;
    const stopListening = onAbort(peer.signal, (reason) => this.abort(reason));
    const stopWatching = peer.gone && onAbort(peer.gone, () => this.leave());
    try {
      return await new Promise((resolve, reject) => {
        this.#endTurn = resolve;
        this.outcome.then((result) => resolve({ result }), reject);
        for (const send of this.#held.splice(0)) send();
        if (peer.round?.responses) this.#responses = new Map(Object.entries(peer.round.responses));
        if (this.#open.size > 0) this.#review();
      });
    } finally {
      if (this.peer === peer) this.#endTurn = undefined;
      stopListening();
      stopWatching?.();
    }
  }

  /** Answers the request that is waiting, and goes on for `peer`. False if it is too late for that. */
  handOver(peer: Peer, result: Result): boolean {
    if (!this.#endTurn || this.#open.size > 0 || this.unattended.aborted) return false;
    this.#endTurn({ result });
    this.attend(peer).catch(() => {});
    return true;
  }

  /** Sends now, or with the next request if the client is away answering. */
  tell(send: (peer: Peer) => void): void {
    if (this.outlivesClient && this.unattended.aborted) return;
    if (this.#endTurn) send(this.peer);
    else if (this.#held.length < MAX_HELD_NOTIFICATIONS) this.#held.push(() => send(this.peer));
  }

  /** The client's answer to a request, unchecked. */
  question(request: InputRequest, signal: AbortSignal, name?: string): Promise<unknown> {
    if (this.peer.request)
      return unlessAborted(this.peer.request(request, signal), this.unattended);
    this.#asked++;
    const key = name && !this.#open.has(name) ? name : `${name ?? 'question'}-${this.#asked}`;
    const answered = new Promise((answer) => this.#open.set(key, { request, answer }));
    this.#review();
    return unlessAborted(unlessAborted(answered, this.unattended), signal).catch(
      (reason: unknown) => {
        this.#open.delete(key);
        throw reason;
      },
    );
  }

  /** Hands out the answers that have come, and ends the turn if questions remain. */
  #review(): void {
    for (const [key, { answer }] of this.#open) {
      if (!this.#responses.has(key)) continue;
      answer(this.#responses.get(key));
      this.#responses.delete(key);
      this.#open.delete(key);
    }
    // Waiting a moment lets questions that are asked together travel together.
    setTimeout(() => {
      if (this.#open.size === 0) return;
      const questions = Array.from(this.#open, ([key, { request }]) => [key, request]);
      this.#endTurn?.({ questions: Object.fromEntries(questions) });
    });
  }
}
