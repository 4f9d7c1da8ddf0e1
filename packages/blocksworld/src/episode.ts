import { isJsonObject, sameJson, toMessage, type Diagnostic, type Message } from '#base';
import type { Action } from './action.js';
import { MAX_ACTIONS } from './formats/plan-lines.js';
import { stepInJson, type PlanSource } from './formats/plan.js';
import { readScenario, toScenario } from './formats/scenario.js';
import { Source } from './formats/source.js';
import { episodeMessages as say } from './messages.js';
import type { Solution } from './planner/solve.js';
import type { Problem } from './problem.js';
import { outOfRange } from './range.js';
import { PRECONDITIONS, type Precondition, type Refusal } from './refusal.js';
import { verifyPlan, type Verdict } from './verify.js';
import { World } from './world.js';

const FORMAT = 'blockwright-blocksworld';
const VERSION = 1;
const NOTES = ['undo', 'reset', 'hint', 'verify'] as const;

export type EpisodeEvent =
  | ({ type: 'action' } & Action)
  | ({ type: 'refusal'; precondition: Precondition } & Action)
  | { type: (typeof NOTES)[number] | 'declaration' };

const isDeclaration = ({ type }: EpisodeEvent) => type === 'declaration';

/** An episode as plain JSON. `problem` is in the scenario format. */
export interface SavedEpisode {
  format: typeof FORMAT;
  version: typeof VERSION;
  problem: ReturnType<typeof toScenario>;
  events: EpisodeEvent[];
  /** How many events came before the `declaration`, which older readers would refuse as one. */
  declared_impossible?: { after: number };
}

export interface Score {
  /**
   * Whether the answer is right: the goal is met, or rightly declared impossible. It is null for a
   * declaration that the planner has neither proved nor disproved.
   */
  succeeded: boolean | null;
  solved: boolean;
  declaredImpossible: boolean;
  /** The actions from the start to the present state. */
  actions: number;
  /** Actions that were done and then taken back, by undo or reset. */
  undone: number;
  illegalAttempts: number;
  hints: number;
  /** Plans that were tried without being done. */
  verifications: number;
  /** The length of a shortest plan, or null if that is not proven. */
  optimum: number | null;
  /** How many more actions were used than that, or null unless solved with a known optimum. */
  excess: number | null;
  impossible: boolean;
}

export type EpisodeResult =
  | { ok: true; episode: Episode; diagnostics: Diagnostic[] }
  | { ok: false; episode?: undefined; diagnostics: Diagnostic[] };

/**
 * One attempt at a problem: its world, and a record of all that was done and refused.
 *
 * @example
 * const episode = new Episode(problem);
 * episode.act({ action: 'pick_up', block: 'A' });
 * const { solved, excess } = episode.score(await solve(problem));
 */
export class Episode {
  /** For looking at. A change made on it directly is not recorded. */
  readonly world: World;
  readonly #events: EpisodeEvent[] = [];
  readonly #listeners = new Set<(event: EpisodeEvent) => void>();

  constructor(readonly problem: Problem) {
    this.world = new World(problem);
  }

  get events(): readonly EpisodeEvent[] {
    return this.#events;
  }

  get declaredImpossible(): boolean {
    return this.#events.some(isDeclaration);
  }

  /** The problem that is left: the same goal, from the present state. */
  get remaining(): Problem {
    return { ...this.problem, start: this.world.state };
  }

  /** Does an action, or changes nothing and says why not. Either is recorded. */
  act(action: Action): Refusal | undefined {
    this.#reserve(1);
    const refusal = this.world.apply(action);
    this.#record(
      refusal
        ? { type: 'refusal', ...action, precondition: refusal.precondition }
        : { type: 'action', ...action },
    );
    return refusal;
  }

  /** Takes back the last action, and returns it. */
  undo(): Action | undefined {
    this.#reserve(1);
    const action = this.world.undo();
    if (action) this.#record({ type: 'undo' });
    return action;
  }

  /** Returns to the start. The record goes on. */
  reset(): void {
    this.#reserve(1);
    while (this.world.undo());
    this.#record({ type: 'reset' });
  }

  /** Records that the player was given a hint. */
  noteHint(): void {
    this.#reserve(1);
    this.#record({ type: 'hint' });
  }

  /** Records the player's answer that there is no plan. Nothing takes it back. */
  declareImpossible(): void {
    if (!this.declaredImpossible) this.#record({ type: 'declaration' });
  }

  /** Tries a plan from the present state, which stays as it is. */
  verify(plan: PlanSource): Verdict {
    this.#reserve(1);
    this.#record({ type: 'verify' });
    return verifyPlan(this.remaining, plan);
  }

  /** Does all of a plan if every step is legal, and otherwise none of it. */
  execute(plan: PlanSource): Verdict {
    const verdict = verifyPlan(this.remaining, plan);
    const { action, precondition } = verdict.failure ?? {};
    this.#reserve(verdict.actions.length + 1);
    if (verdict.legal) for (const each of verdict.actions) this.act(each);
    else if (action && precondition) this.#record({ type: 'refusal', ...action, precondition });
    return verdict;
  }

  /** @param best What `solve` gave for this episode's problem, to compare with. */
  score(best?: Solution): Score {
    const count = (type: EpisodeEvent['type']) =>
      this.#events.filter((e) => e.type === type).length;
    const { goalMet: solved, moves } = this.world;
    const optimum = best?.status === 'optimal' ? best.lowerBound : null;
    const { declaredImpossible } = this;
    const impossible = best?.status === 'impossible';
    return {
      succeeded: declaredImpossible ? impossible || (solved || best?.plan ? false : null) : solved,
      solved,
      declaredImpossible,
      actions: moves.length,
      undone: count('action') - moves.length,
      illegalAttempts: count('refusal'),
      hints: count('hint'),
      verifications: count('verify'),
      optimum,
      excess: solved && optimum !== null ? moves.length - optimum : null,
      impossible,
    };
  }

  /** Calls `listener` after each event, until the function that is returned is called. */
  subscribe(listener: (event: EpisodeEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  toJSON(): SavedEpisode {
    const after = this.#events.findIndex(isDeclaration);
    return structuredClone({
      format: FORMAT,
      version: VERSION,
      problem: toScenario(this.problem),
      events: this.#events.filter((event) => !isDeclaration(event)),
      ...(after >= 0 && { declared_impossible: { after } }),
    });
  }

  /**
   * Does what a later copy of this episode has done since, and says whether it is such a copy.
   *
   * @internal
   */
  catchUp(later: Episode): boolean {
    const follows =
      this.#events.every((event, index) => sameJson(event, later.#events[index])) &&
      sameJson(toScenario(this.problem), toScenario(later.problem));
    if (follows) for (const event of later.#events.slice(this.#events.length)) this.replay(event);
    return follows;
  }

  /**
   * Does again what a saved event records, or says why it cannot.
   *
   * @internal
   */
  replay(event: unknown): Message | undefined {
    const { type, precondition } = isJsonObject(event) ? event : ({} as Record<string, unknown>);
    if (type === 'undo') return this.undo() ? undefined : say('noUndo');
    if (type === 'reset') return void this.reset();
    if (type === 'declaration') return void this.declareImpossible();
    if (type === 'hint' || type === 'verify') return void this.#record({ type });
    if (type !== 'action' && type !== 'refusal') {
      return say('badType', { types: ['action', 'refusal', ...NOTES] });
    }
    const action = stepInJson(event);
    if ('key' in action) return action;
    if (type === 'action') return this.world.check(action) ?? this.act(action);
    const failed = PRECONDITIONS.find((each) => each === precondition);
    if (!failed) return say('badRefusal');
    return void this.#record({ type, ...action, precondition: failed });
  }

  #reserve(count: number): void {
    if (this.#events.length + count > MAX_ACTIONS) {
      throw outOfRange(say('full', { limit: MAX_ACTIONS }));
    }
  }

  #record(event: EpisodeEvent): void {
    this.#events.push(event);
    for (const listener of this.#listeners) listener(event);
  }
}

/**
 * Restores a saved episode, given as a JSON value or as a file's text or bytes. Every action is
 * done again, so a record that breaks the rules is refused.
 */
export function readEpisode(saved: unknown, { file }: { file?: string } = {}): EpisodeResult {
  const isText = typeof saved === 'string' || saved instanceof Uint8Array;
  const source = new Source(isText ? saved : undefined, file);
  const episode = source.failed ? undefined : restore(isText ? source.json() : saved, source);
  const { diagnostics } = source;
  return episode ? { ok: true, episode, diagnostics } : { ok: false, diagnostics };
}

function restore(json: unknown, source: Source): Episode | undefined {
  if (source.failed) return undefined;
  if (!isJsonObject(json) || json.format !== FORMAT || typeof json.version !== 'number') {
    return source.error('not-an-episode', say('foreign'), []);
  }
  if (json.version > VERSION) {
    return source.error('newer-version', say('newer'), ['version']);
  }
  if (!Array.isArray(json.events) || json.events.length > MAX_ACTIONS) {
    return source.error('bad-event', say('badEvents', { limit: MAX_ACTIONS }), ['events']);
  }
  const read = readScenario(json.problem, source, ['problem']);
  if (!read) return undefined;
  const episode = new Episode(read.problem);
  const declared = json.declared_impossible as SavedEpisode['declared_impossible'];
  for (const [index, event] of json.events.entries()) {
    if (index === declared?.after) episode.declareImpossible();
    const fault = episode.replay(event);
    if (!fault) continue;
    const said = say('event', { event: index + 1, problem: toMessage(fault) });
    return source.error('bad-event', said, ['events', index]);
  }
  if (declared) episode.declareImpossible();
  return episode;
}
