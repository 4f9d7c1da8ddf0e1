import {
  Episode,
  type Action,
  type EpisodeEvent,
  type Problem,
  type Solution,
} from 'blockwright/blocksworld';
import { Latest } from '../shared/source.js';
import { actionAt, sceneOf } from './scene.js';

const OPTIMUM_TIME_LIMIT_MS = 5000;
const HINT_TIME_LIMIT_MS = 2000;

async function plan(
  problem: Problem,
  timeLimitMs: number,
  signal: AbortSignal,
): Promise<Solution | undefined> {
  const { solve } = await import('./planner.js');
  return solve(problem, { timeLimitMs, signal }).catch((thrown: unknown) => {
    if (!signal.aborted) throw thrown;
    return undefined;
  });
}

export interface GameListener {
  /** Another episode, or none, has taken the place of the last. */
  replaced(): void;
  happened(event: EpisodeEvent): void;
  /** The planner has something new. */
  planned(): void;
  failed(thrown: unknown): void;
}

/** The episode in play, the one before it, and what the planner says of it. */
export class Game {
  episode: Episode | undefined;
  /** The best plan from the start, once the planner has answered. */
  best?: Solution;
  /** The best plan from the present state, from when a hint is asked for until the next event. */
  hint?: Solution | 'thinking';
  #previous?: Episode;
  #solving?: Promise<Solution | undefined>;
  #unsubscribe?: () => void;
  readonly #optimum = new Latest();
  readonly #hinting = new Latest();

  constructor(private readonly listener: GameListener) {}

  get canUndo(): boolean {
    return Boolean(this.episode?.world.moves.length || this.#previous);
  }

  /** With `undoable`, the episode that it replaces can be had back. */
  start(episode: Episode | undefined, { undoable = false } = {}): void {
    this.#previous = undoable ? (this.episode ?? this.#previous) : undefined;
    this.#unsubscribe?.();
    this.rest();
    [this.episode, this.best] = [episode, undefined];
    this.#unsubscribe = episode?.subscribe((event) => {
      if (event.type !== 'hint' && event.type !== 'verify') this.#dropHint();
      if (event.type === 'action') this.#previous = undefined;
      this.listener.happened(event);
    });
    this.listener.replaced();
  }

  /** Acts on each column in turn. With a block in the hand already, only the last one counts. */
  choose(columns: number[]): void {
    const { episode } = this;
    if (!episode) return;
    for (const column of episode.world.holding === null ? columns : columns.slice(-1)) {
      const action = actionAt(sceneOf(episode.world), column);
      if (!action || episode.act(action)) return;
    }
  }

  undo(): void {
    if (!this.episode?.undo() && this.#previous) this.start(this.#previous);
  }

  /** Starts the search for the best plan, unless it has been started. */
  findBest(): Promise<Solution | undefined> {
    const { episode } = this;
    if (!episode?.problem.goal.facts.length) return Promise.resolve(undefined);
    const signal = this.#solving ? undefined : this.#optimum.begin();
    return (this.#solving ??= plan(episode.problem, OPTIMUM_TIME_LIMIT_MS, signal!).then(
      (best) => {
        if (signal!.aborted) return undefined;
        this.best = best;
        this.listener.planned();
        return best;
      },
      (thrown: unknown) => void this.listener.failed(thrown),
    ));
  }

  async askHint(): Promise<Action | undefined> {
    const { episode } = this;
    if (!episode) return undefined;
    const signal = this.#hinting.begin();
    this.hint = 'thinking';
    episode.noteHint();
    const hint = await plan(episode.remaining, HINT_TIME_LIMIT_MS, signal).catch(
      (thrown: unknown) => void this.listener.failed(thrown),
    );
    if (signal.aborted) return undefined;
    this.hint = hint;
    this.listener.planned();
    return hint?.plan?.[0];
  }

  /** Ends the planner's work. */
  rest(): void {
    this.#optimum.abort();
    this.#solving = undefined;
    this.#dropHint();
  }

  #dropHint(): void {
    this.#hinting.abort();
    this.hint = undefined;
  }
}
