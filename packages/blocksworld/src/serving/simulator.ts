import type { JsonObject } from '#base';
import { Episode } from '../episode.js';
import type { Problem } from '../problem.js';
import { builtInScenarios } from '../scenarios.js';

/** A problem that a client may start by its id or its name. */
export interface Listing {
  id: string;
  problem: Problem;
  title?: string;
  category?: string;
  /** Keys of its scenario file, such as `metadata`, which `/scenarios` passes on as they are. */
  details?: JsonObject;
}

/** A world that can be started and stopped, and that any number of clients share. */
export class Simulator {
  #episode?: Episode;
  #unsubscribe?: () => void;
  readonly #listeners = new Set<() => void>();

  constructor(readonly scenarios: readonly Listing[] = builtInScenarios()) {}

  /** Undefined while the simulator is stopped. */
  get episode(): Episode | undefined {
    return this.#episode;
  }

  /** Begins a new episode, or takes one over, in place of any that is running. */
  start(from: Problem | Episode): void {
    this.#replace(from instanceof Episode ? from : new Episode(from));
  }

  stop(): void {
    this.#replace(undefined);
  }

  /** Calls `listener` after each start, stop and event, until the function that is returned is called. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  #replace(episode: Episode | undefined): void {
    const notify = () => this.#listeners.forEach((listener) => listener());
    this.#unsubscribe?.();
    this.#episode = episode;
    this.#unsubscribe = episode?.subscribe(notify);
    notify();
  }
}
