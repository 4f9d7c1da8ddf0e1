const FIRST_CAPACITY = 1024;
const MAX_BYTES = 256 * 2 ** 20;
/** A state's hash, parent and cost, its two slots in the table, and its place in a queue. */
const OVERHEAD_BYTES = 28;

export type Supports = Uint8Array | Int32Array;

/** What one block on one support adds to a state's hash, by exclusive or. */
export function hashOf(block: number, support: number): number {
  let mixed = Math.imul(block + 1, 0x9e3779b1) ^ Math.imul(support + 1, 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x21f0aaad);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
  return mixed ^ (mixed >>> 15);
}

function grown<T extends Supports>(array: T, length: number): T {
  const larger = new (array.constructor as new (length: number) => T)(length);
  larger.set(array);
  return larger;
}

/** The states that a search has met, numbered, in flat arrays. A state is each block's support. */
export class StateTable {
  count = 0;
  hashes = new Int32Array(FIRST_CAPACITY);
  parents = new Int32Array(FIRST_CAPACITY);
  /** The fewest actions known to reach each state. */
  costs = new Int32Array(FIRST_CAPACITY);
  #supports: Supports;
  /** Open addressing: a state's number plus 1, or 0. */
  #slots = new Int32Array(2 * FIRST_CAPACITY);
  readonly #limit: number;
  readonly #width: number;

  constructor(sample: Supports) {
    this.#width = sample.length;
    this.#supports = grown(sample, FIRST_CAPACITY * sample.length);
    this.#limit = Math.floor(MAX_BYTES / (sample.byteLength + OVERHEAD_BYTES));
  }

  get full(): boolean {
    return this.count >= this.#limit;
  }

  read(state: number, into: Supports): void {
    const offset = state * this.#width;
    for (let block = 0; block < this.#width; block++) into[block] = this.#supports[offset + block]!;
  }

  /** A state's number. One that is new is added, at the greatest cost. */
  intern(supports: Supports, hash: number): number {
    if (this.count === this.hashes.length) this.#grow();
    const [width, stored, slots] = [this.#width, this.#supports, this.#slots];
    let slot = hash & (slots.length - 1);
    for (; slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
      const state = slots[slot]! - 1;
      if (this.hashes[state] !== hash) continue;
      let block = 0;
      while (block < width && stored[state * width + block] === supports[block]) block++;
      if (block === width) return state;
    }
    const state = this.count++;
    slots[slot] = state + 1;
    for (let block = 0; block < width; block++) stored[state * width + block] = supports[block]!;
    this.hashes[state] = hash;
    this.costs[state] = 2 ** 31 - 1;
    return state;
  }

  #grow(): void {
    const capacity = Math.max(Math.min(2 * this.count, this.#limit), this.count + FIRST_CAPACITY);
    this.hashes = grown(this.hashes, capacity);
    this.parents = grown(this.parents, capacity);
    this.costs = grown(this.costs, capacity);
    this.#supports = grown(this.#supports, capacity * this.#width);
    if (this.#slots.length >= 1.5 * capacity) return;
    const slots = (this.#slots = new Int32Array(2 * this.#slots.length));
    for (let state = 0; state < this.count; state++) {
      let slot = this.hashes[state]! & (slots.length - 1);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = state + 1;
    }
  }
}
