import { seededRandom } from '#base';
import type { Work } from './findings.js';

/** `sign` × the sum of the variables ≥ `least`. */
export interface Row {
  variables: number[];
  sign: 1 | -1;
  least: number;
  /** Its place in the basis, or -1. */
  slot: number;
  /** The number of the last solve at whose end it was in the basis. */
  used: number;
}

export const TOLERANCE = 1e-6;
const ZERO = 1e-10;
/** Costs differ by this much, so that ties between pivots cannot go round in circles. */
const PERTURBATION = 1e-4;
const CANDIDATES = 8;

/**
 * Minimises the sum of variables between 0 and 1 under covering rows, by the dual simplex method.
 * The basis is as many rows as there are variables, bounds included, and its inverse is kept
 * whole. Adding a row or fixing a variable leaves it dual feasible, so each solve starts warm.
 */
export class Simplex {
  readonly values: Float64Array;
  /** What raising each variable by 1 adds to the last bound. */
  readonly reducedCosts: Float64Array;
  rows: Row[] = [];
  solves = 0;
  readonly #random = seededRandom(1);
  readonly #floors: Row[];
  readonly #ceilings: Row[];
  readonly #basis: Row[] = [];
  /** By variable, then by slot. */
  readonly #inverse: Float64Array;
  readonly #duals: Float64Array;
  readonly #combination: Float64Array;
  readonly #nonzero: Int32Array;

  constructor(readonly size: number) {
    const bounds = (sign: 1 | -1, least: number) =>
      Array.from({ length: size }, (_, v): Row => ({
        variables: [v],
        sign,
        least,
        slot: -1,
        used: 0,
      }));
    this.#floors = bounds(1, 0);
    this.#ceilings = bounds(-1, -1);
    this.values = new Float64Array(size);
    this.reducedCosts = new Float64Array(size);
    this.#inverse = new Float64Array(size * size);
    this.#duals = new Float64Array(size);
    this.#combination = new Float64Array(size);
    this.#nonzero = new Int32Array(size);
    this.#restart();
  }

  add(variables: number[], least: number): Row {
    const row: Row = { variables, sign: 1, least, slot: -1, used: this.solves };
    this.rows.push(row);
    return row;
  }

  /** Holds a variable at 0 or 1, or with no value frees it. */
  fix(variable: number, value?: number): void {
    this.#shift(this.#floors[variable]!, value ?? 0);
    this.#shift(this.#ceilings[variable]!, -(value ?? 1));
  }

  isFixed(variable: number): boolean {
    return this.#floors[variable]!.least === -this.#ceilings[variable]!.least;
  }

  /** The sum of some variables' present values. */
  sumOf(variables: number[]): number {
    let sum = 0;
    for (let i = 0; i < variables.length; i++) sum += this.values[variables[i]!]!;
    return sum;
  }

  /** A lower bound on the sum. It stops once the bound passes `cutoff`. */
  *solve(cutoff: number): Work<number> {
    this.solves++;
    if (this.#basis.some((row) => Math.abs(this.#shortfall(row)) > TOLERANCE)) this.#restart();
    for (let pivots = 1; ; pivots++) {
      const row = this.#entering();
      if (!row) break;
      if (row.sign > 0 && this.#reach(row) < row.least) return Infinity;
      if (!this.#pivot(row)) {
        if (this.rows.some((each) => this.#reach(each) < each.least)) return Infinity;
        this.#restart();
      }
      // Should it go round in circles after all, other costs will end that.
      if (pivots % (100 * this.size) === 0) this.#restart();
      if (
        pivots % 4 === 0 &&
        this.values.reduce((a, b) => a + b) > cutoff &&
        this.#bound() > cutoff
      )
        break;
      yield;
    }
    for (const row of this.#basis) row.used = this.solves;
    return this.#bound();
  }

  #shortfall(row: Row): number {
    return row.least - row.sign * this.sumOf(row.variables);
  }

  /** The most that a row's sum can be. */
  #reach({ variables }: Row): number {
    let sum = 0;
    for (const variable of variables) sum -= this.#ceilings[variable]!.least;
    return sum;
  }

  /**
   * The Lagrangian bound of the present duals, worked out from the rows themselves. It holds for
   * any duals, so neither the perturbation nor rounding in the inverse can make a proof wrong.
   */
  #bound(): number {
    const costs = this.reducedCosts.fill(1);
    let bound = 0;
    for (let slot = 0; slot < this.size; slot++) {
      const { variables, least } = this.#basis[slot]!;
      const dual = this.#duals[slot]!;
      if (variables.length === 1 || !(dual > 0)) continue;
      bound += dual * least;
      for (let i = 0; i < variables.length; i++) costs[variables[i]!]! -= dual;
    }
    for (let v = 0; v < this.size; v++) {
      bound += costs[v]! * (costs[v]! > 0 ? this.#floors[v]!.least : -this.#ceilings[v]!.least);
    }
    return bound;
  }

  #restart(): void {
    const random = this.#random;
    for (const row of this.#basis) row.slot = -1;
    this.#inverse.fill(0);
    this.#floors.forEach((row, v) => {
      this.#basis[(row.slot = v)] = row;
      this.#inverse[v * this.size + v] = 1;
      this.#duals[v] = 1 + PERTURBATION * (random() - 0.5);
      this.values[v] = row.least;
    });
  }

  #shift(row: Row, least: number): void {
    const change = least - row.least;
    row.least = least;
    if (row.slot < 0 || change === 0) return;
    for (let v = 0; v < this.size; v++)
      this.values[v]! += change * this.#inverse[v * this.size + row.slot]!;
  }

  /** Of the rows that fall shortest, the one with the steepest edge. */
  #entering(): Row | undefined {
    const worst: { row: Row; shortfall: number }[] = [];
    let threshold = TOLERANCE;
    const consider = (row: Row, shortfall: number) => {
      let at = Math.min(worst.length, CANDIDATES - 1);
      for (; at > 0 && worst[at - 1]!.shortfall < shortfall; at--) worst[at] = worst[at - 1]!;
      worst[at] = { row, shortfall };
      if (worst.length === CANDIDATES) threshold = worst[CANDIDATES - 1]!.shortfall;
    };
    for (let v = 0; v < this.size; v++) {
      const under = this.#floors[v]!.least - this.values[v]!;
      const over = this.#ceilings[v]!.least + this.values[v]!;
      if (under > threshold) consider(this.#floors[v]!, under);
      else if (over > threshold) consider(this.#ceilings[v]!, over);
    }
    for (const row of this.rows) {
      const shortfall = row.slot < 0 ? this.#shortfall(row) : 0;
      if (shortfall > threshold) consider(row, shortfall);
    }
    let [best, steepest] = [worst[0]?.row, 0];
    for (const { row, shortfall } of worst) {
      const steepness = shortfall ** 2 / this.#express(row);
      if (steepness > steepest) [best, steepest] = [row, steepness];
    }
    return best;
  }

  /** Writes a row as a combination of the basis, and returns the square of that one's length. */
  #express({ variables, sign }: Row): number {
    const { size } = this;
    const inverse = this.#inverse;
    const combination = this.#combination.fill(0);
    for (const variable of variables) {
      const offset = variable * size;
      for (let slot = 0; slot < size; slot++) combination[slot]! += sign * inverse[offset + slot]!;
    }
    let square = 1;
    for (let slot = 0; slot < size; slot++) square += combination[slot]! * combination[slot]!;
    return square;
  }

  /** Brings a row into the basis, unless none can make way for it. */
  #pivot(row: Row): boolean {
    const { size, values } = this;
    const [inverse, duals, combination] = [this.#inverse, this.#duals, this.#combination];
    const nonzero = this.#nonzero;
    this.#express(row);
    // Harris's ratio test: of the slots whose duals run out about first, the largest pivot.
    let count = 0;
    let limit = Infinity;
    for (let slot = 0; slot < size; slot++) {
      const weight = combination[slot]!;
      if (weight > ZERO || weight < -ZERO) nonzero[count++] = slot;
      if (weight > TOLERANCE) limit = Math.min(limit, (Math.max(duals[slot]!, 0) + 1e-8) / weight);
    }
    let [leaving, pivot] = [-1, TOLERANCE];
    for (let i = 0; i < count; i++) {
      const slot = nonzero[i]!;
      const weight = combination[slot]!;
      if (weight > pivot && duals[slot]! <= limit * weight) [leaving, pivot] = [slot, weight];
    }
    if (leaving < 0) return false;

    const dual = Math.max(duals[leaving]!, 0) / pivot;
    for (let i = 0; i < count; i++) duals[nonzero[i]!]! -= dual * combination[nonzero[i]!]!;
    duals[leaving] = dual;
    const shortfall = this.#shortfall(row);
    for (let v = 0, offset = 0; v < size; v++, offset += size) {
      const factor = inverse[offset + leaving]! / pivot;
      if (factor > ZERO || factor < -ZERO) {
        values[v]! += shortfall * factor;
        for (let i = 0; i < count; i++) {
          const slot = nonzero[i]!;
          inverse[offset + slot]! -= factor * combination[slot]!;
        }
        inverse[offset + leaving] = factor;
      } else inverse[offset + leaving] = 0;
    }
    this.#basis[leaving]!.slot = -1;
    this.#basis[(row.slot = leaving)] = row;
    return true;
  }
}
