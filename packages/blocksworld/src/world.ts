import { isLift, operandsOf, type Action } from './action.js';
import type { Fact } from './goal.js';
import { fits, hidesNames, type Problem, type State } from './problem.js';
import { refuse, type Refusal } from './refusal.js';

/** How many names at the top of a stack show under partial observability. */
const IN_SIGHT = 2;
const IN_HAND = -1;

/**
 * A problem in play: the rules, the present state and the way back. An action takes the same time
 * however many blocks there are.
 *
 * @example
 * const world = new World(problem);
 * const refusal = world.apply({ action: 'pick_up', block: 'A' });
 */
export class World {
  readonly #stacks: string[][];
  readonly #places = new Map<string, { position: number; level: number }>();
  /** Empty positions, the leftmost last. */
  readonly #free: number[] = [];
  readonly #moves: Action[] = [];
  /** The position that each move took its block from or to. */
  readonly #positions: number[] = [];
  #holding: string | null;

  constructor(readonly problem: Problem) {
    this.#stacks = problem.start.stacks.map((stack) => [...stack]);
    this.#holding = problem.start.holding;
    this.#stacks.forEach((stack, position) => {
      if (stack.length === 0) this.#free.push(position);
      stack.forEach((block, level) => this.#places.set(block, { position, level }));
    });
    this.#free.reverse();
    if (this.#holding !== null) this.#places.set(this.#holding, { position: IN_HAND, level: 0 });
  }

  get holding(): string | null {
    return this.#holding;
  }

  /** The actions that led here, without those that were undone. */
  get moves(): readonly Action[] {
    return this.#moves;
  }

  /** A copy of the whole state, hidden names included. */
  get state(): State {
    const stacks = this.#stacks.map((stack) => [...stack]);
    if (this.problem.ground === 'unlimited') while (stacks.at(-1)?.length === 0) stacks.pop();
    return { stacks, holding: this.#holding };
  }

  /** The state as a player may see it. */
  get view(): State<string | null> {
    const { stacks, holding } = this.state;
    const shown = (block: string) => (this.shows(block) ? block : null);
    return { stacks: stacks.map((stack) => stack.map(shown)), holding };
  }

  get goalMet(): boolean {
    return this.problem.goal.facts.every((fact) => this.holds(fact));
  }

  /** Whether there is such a block and a player can see its name. */
  shows(block: string): boolean {
    const place = this.#places.get(block);
    if (!place) return false;
    if (!hidesNames(this.problem) || place.position === IN_HAND) return true;
    return place.level >= this.#stacks[place.position]!.length - IN_SIGHT;
  }

  /** The block directly beneath this one, if any. */
  below(block: string): string | undefined {
    return this.#neighbour(block, -1);
  }

  holds(fact: Fact): boolean {
    if (fact.fact === 'hand_empty') return this.#holding === null;
    const place = this.#places.get(fact.block);
    if (!place || place.position === IN_HAND) return !!place && fact.fact === 'holding';
    if (fact.fact === 'on') return this.below(fact.block) === fact.below;
    if (fact.fact !== 'on_ground') {
      return fact.fact === 'clear' && this.#neighbour(fact.block, 1) === undefined;
    }
    const anywhere = this.problem.goal.mode === 'any' || fact.position === undefined;
    return place.level === 0 && (anywhere || fact.position === place.position + 1);
  }

  /**
   * The first precondition of an action that fails, if any. A hidden block and one that does not
   * exist get the same answer, and while names are hidden no answer adds one to the caller's own.
   */
  check(action: Action): Refusal | undefined {
    const [block, below] = operandsOf(action);
    const hiding = hidesNames(this.problem);
    const named = (other?: string) => (hiding ? undefined : other);
    const held = this.#holding;
    for (const name of operandsOf(action)) {
      if (!this.shows(name)) return refuse(action, hiding ? 'visible' : 'exists', name);
    }
    if (isLift(action)) {
      if (held !== null) return refuse(action, 'hand_empty', held);
      const above = this.#neighbour(block, 1);
      if (above !== undefined) return refuse(action, 'clear', block, named(above));
      if (this.below(block) === below) return undefined;
      return below === undefined
        ? refuse(action, 'on_ground', block, named(this.below(block)))
        : refuse(action, 'on', block, below);
    }
    if (held !== block) return refuse(action, 'holding', block, held ?? undefined);
    if (below === undefined) {
      const full = this.problem.ground === 'limited' && this.#free.length === 0;
      return full ? refuse(action, 'free_position', block) : undefined;
    }
    if (below === block) return refuse(action, 'clear', below, below);
    const above = this.#neighbour(below, 1);
    if (above !== undefined) return refuse(action, 'clear', below, named(above));
    return fits(this.problem, block, below) ? undefined : refuse(action, 'fits', block, below);
  }

  /** Does an action, or changes nothing and says why not. */
  apply(action: Action): Refusal | undefined {
    const refusal = this.check(action);
    if (refusal) return refusal;
    const [block, below] = operandsOf(action);
    const position =
      action.action === 'put_down'
        ? (this.#free.at(-1) ?? this.#stacks.length)
        : this.#places.get(below ?? block)!.position;
    this.#exchange(position);
    this.#moves.push(action);
    this.#positions.push(position);
    return undefined;
  }

  /** Takes back the last action, and returns it. */
  undo(): Action | undefined {
    const position = this.#positions.pop();
    if (position !== undefined) this.#exchange(position);
    return this.#moves.pop();
  }

  #neighbour(block: string, step: 1 | -1): string | undefined {
    const place = this.#places.get(block);
    return place && this.#stacks[place.position]?.[place.level + step];
  }

  /** Takes the top block at a position into the empty hand, or leaves the held block there. */
  #exchange(position: number): void {
    const isNew = position === this.#stacks.length;
    const stack = (this.#stacks[position] ??= []);
    const held = this.#holding;
    if (held === null) {
      this.#holding = stack.pop()!;
      this.#places.get(this.#holding)!.position = IN_HAND;
      if (stack.length === 0) this.#free.splice(this.#rankOf(position), 0, position);
    } else {
      if (stack.length === 0 && !isNew) this.#free.splice(this.#rankOf(position), 1);
      this.#places.set(held, { position, level: stack.push(held) - 1 });
      this.#holding = null;
    }
  }

  /** How many free positions lie to the right of this one. */
  #rankOf(position: number): number {
    let [low, high] = [0, this.#free.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#free[middle]! > position) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
