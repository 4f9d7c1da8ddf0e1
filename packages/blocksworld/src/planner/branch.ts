import { cliques, lightCycles, WORTHWHILE, type Cut } from './cuts.js';
import type { Component } from './digraph.js';
import type { Work } from './findings.js';
import { Simplex, TOLERANCE } from './simplex.js';

/** A row that has not bound the answer for this many solves leaves the program for the pool. */
const IDLE_SOLVES = 30;
const MAX_POOL = 50_000;
/** How many variables are weighed at each branch. */
const CANDIDATES = 8;

/** The best feedback set so far, which others may improve while the search runs. */
export interface Incumbent {
  readonly size: number;
  offer(set: number[]): void;
  /** Told of each bound on the size of the smallest set. */
  atLeast(count: number): void;
}

/** A variable to branch on, and its fractional value. */
interface Choice {
  variable: number;
  from: number;
}

const isFraction = (value: number) => Math.abs(value - Math.round(value)) > 10 * TOLERANCE;

/** Proves a feedback set smallest, or finds a smaller one, by linear programming and branching. */
export class BranchAndCut {
  readonly #lp: Simplex;
  readonly #partners: Set<number>[];
  readonly #pool = new Map<string, Cut>();
  /** For the values 0 and 1, how much the bound has risen for each unit that a variable moved. */
  readonly #gains = [0, 1].map(() => new Map<number, { sum: number; count: number }>());

  constructor(
    private readonly component: Component,
    private readonly incumbent: Incumbent,
  ) {
    const { into, outOf } = component;
    this.#lp = new Simplex(into.length);
    this.#partners = into.map((sources, vertex) => {
      const targets = new Set(outOf[vertex]);
      return new Set(sources.filter((other) => targets.has(other)));
    });
  }

  *run(): Work {
    const raise = (bound: number) =>
      this.incumbent.atLeast(Math.min(this.incumbent.size, Math.ceil(bound - TOLERANCE)));
    yield* this.#tighten(Infinity, raise);
    yield* this.#explore();
    raise(Infinity);
  }

  /** A branch whose bound is above this cannot hold a smaller set. */
  get #cutoff(): number {
    return this.incumbent.size - 1 + TOLERANCE;
  }

  /**
   * Solves the program and adds the cuts that its answer breaks. New ones are sought for so many
   * rounds, and for as long as the answer is whole, since it is then taken for a feedback set.
   */
  *#tighten(rounds: number, onBound?: (bound: number) => void): Work<number> {
    const lp = this.#lp;
    for (;;) {
      const bound = yield* lp.solve(this.#cutoff);
      onBound?.(bound);
      if (bound > this.#cutoff) return bound;
      lp.rows = lp.rows.filter((row) => row.used > lp.solves - IDLE_SOLVES);
      const cuts: Cut[] = [];
      for (const cut of this.#pool.values()) {
        if (cut.least - lp.sumOf(cut.variables) > WORTHWHILE) cuts.push(cut);
      }
      if (cuts.length === 0 && (rounds-- > 0 || !lp.values.some(isFraction))) {
        if (this.#pool.size > MAX_POOL) this.#pool.clear();
        const found = yield* cliques(this.#partners, lp.values);
        for (const cut of found.concat(yield* lightCycles(this.component, lp.values))) {
          const key = `${cut.variables.sort((a, b) => a - b)} ${cut.least}`;
          if (this.#pool.size < this.#pool.set(key, cut).size) cuts.push(cut);
        }
      }
      if (cuts.length === 0) return bound;
      for (const { variables, least } of cuts) lp.add(variables, least);
    }
  }

  *#explore(onBound?: (bound: number) => void): Work {
    const lp = this.#lp;
    const bound = yield* this.#tighten(1);
    onBound?.(bound);
    if (bound <= this.#cutoff && !lp.values.some(isFraction)) {
      this.incumbent.offer([...lp.values.keys()].filter((vertex) => lp.values[vertex]! > 0.5));
    }
    if (bound > this.#cutoff) return;

    const fixed: number[] = [];
    lp.reducedCosts.forEach((cost, variable) => {
      if (lp.isFixed(variable) || bound + Math.abs(cost) <= this.#cutoff) return;
      lp.fix(variable, cost > 0 ? 0 : 1);
      fixed.push(variable);
    });
    const choice = yield* this.#choose(bound);
    if (choice) {
      fixed.push(choice.variable);
      for (const value of choice.from < 0.5 ? [0, 1] : [1, 0]) {
        if (bound > this.#cutoff) break;
        lp.fix(choice.variable, value);
        yield* this.#explore((next) => this.#learn(choice, value, bound, next));
      }
    } else if (fixed.length > 0) yield* this.#explore();
    for (const variable of fixed) lp.fix(variable);
  }

  /** The variable that should raise the bound most on both sides. One that is new is tried out. */
  *#choose(bound: number): Work<Choice | undefined> {
    const lp = this.#lp;
    const usual = this.#gains.map((gains) => {
      let total = 0.5;
      for (const { sum, count } of gains.values()) total += sum / count;
      return total / (gains.size + 1);
    });
    const expected = ({ variable, from }: Choice, value: number) => {
      const seen = this.#gains[value]!.get(variable);
      return Math.max(
        1e-3,
        Math.abs(value - from) * (seen ? seen.sum / seen.count : usual[value]!),
      );
    };
    const byPromise = (a: Choice, b: Choice) =>
      expected(b, 0) * expected(b, 1) - expected(a, 0) * expected(a, 1);

    const free = Array.from(lp.values, (from, variable) => ({ variable, from })).filter(
      ({ variable }) => !lp.isFixed(variable),
    );
    const choices = free
      .filter(({ from }) => isFraction(from))
      .sort(byPromise)
      .slice(0, CANDIDATES);
    for (const choice of choices) {
      for (const value of [0, 1]) {
        if (this.#gains[value]!.has(choice.variable)) continue;
        lp.fix(choice.variable, value);
        const trial = yield* lp.solve(this.#cutoff);
        lp.fix(choice.variable);
        this.#learn(choice, value, bound, trial);
        if (trial > this.#cutoff) return choice;
      }
    }
    return choices.sort(byPromise)[0] ?? free[0];
  }

  #learn({ variable, from }: Choice, value: number, before: number, after: number): void {
    if (!isFraction(from)) return;
    const { sum = 0, count = 0 } = this.#gains[value]!.get(variable) ?? {};
    const gain =
      Math.max(0, Math.min(after, this.incumbent.size) - before) / Math.abs(value - from);
    this.#gains[value]!.set(variable, { sum: sum + gain, count: count + 1 });
  }
}
