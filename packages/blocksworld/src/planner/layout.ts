import { FREE, NONE, type Puzzle } from './puzzle.js';
import type { Supports } from './state-table.js';

/**
 * One state of a search, with the hand empty, and a lower bound on the moves it still needs. A
 * support of `size` or more is the ground: `size + position` where positions matter, and just
 * `size` where they do not, so that states which differ only in the order of stacks are one.
 */
export class Layout {
  readonly supports: Supports;
  /** The top block of each stack. Only the first `count` entries are in use. */
  readonly tops: Int32Array;
  count = 0;
  /** The fewest moves that each block still needs, and their sum. */
  readonly needs: Uint8Array;
  total = 0;
  readonly #above: Int32Array;
  /** For each support on the ground, the block that must end there, or FREE. */
  readonly #owners: Int32Array;
  readonly #taken: Uint8Array;
  /** For each of the goal's towers, its lowest level in the stack that is being climbed. */
  readonly #lowest: Int32Array;

  constructor(private readonly puzzle: Puzzle) {
    const { size, positions, goalPosition } = puzzle;
    this.supports = size + positions < 256 ? new Uint8Array(size) : new Int32Array(size);
    this.tops = new Int32Array(size);
    this.needs = new Uint8Array(size);
    this.#above = new Int32Array(size);
    this.#owners = new Int32Array(positions).fill(FREE);
    goalPosition.forEach(
      (position, block) => position !== FREE && (this.#owners[position] = block),
    );
    this.#taken = new Uint8Array(positions);
    this.#lowest = new Int32Array(puzzle.towers.length).fill(size);
  }

  /** Works out everything else from `supports`. */
  survey(): void {
    const { size, towerOf, goalLevel, goalPosition, towers } = this.puzzle;
    const { supports, needs } = this;
    const [above, lowest] = [this.#above.fill(NONE), this.#lowest];
    this.#taken.fill(0);
    this.count = this.total = 0;
    for (let block = 0; block < size; block++)
      if (supports[block]! < size) above[supports[block]!] = block;
    for (let bottom = 0; bottom < size; bottom++) {
      const ground = supports[bottom]!;
      if (ground < size) continue;
      this.#taken[ground - size] = 1;
      for (let block = bottom; block !== NONE; block = above[block]!) {
        const tower = towerOf[block]!;
        const blocked =
          lowest[tower]! < goalLevel[block]! || goalPosition[towers[tower]![0]!] === ground - size;
        needs[block] = this.#isHome(block, supports[block]!) ? 0 : blocked ? 2 : 1;
        this.total += needs[block]!;
        if (goalLevel[block]! < lowest[tower]!) lowest[tower] = goalLevel[block]!;
        this.tops[this.count] = block;
      }
      for (let block = bottom; block !== NONE; block = above[block]!)
        lowest[towerOf[block]!] = size;
      this.count++;
    }
  }

  /** Where `put_down` would leave this clear block once it is lifted, or NONE. */
  groundFor(block: number): number {
    const { size, positions, exact } = this.puzzle;
    const own = this.supports[block]!;
    if (!exact) return own < size && this.count < positions ? size : NONE;
    const position = this.#taken.indexOf(0);
    return position >= 0 && (own < size || size + position < own) ? size + position : NONE;
  }

  /**
   * The fewest moves that a block would still need on this support: none in position, and two
   * if it would be above a block that belongs beneath it, or on its own tower's position.
   */
  needAt(block: number, support: number): number {
    const { size, towerOf, goalLevel, goalPosition, towers } = this.puzzle;
    if (this.#isHome(block, support)) return 0;
    const tower = towerOf[block]!;
    for (; support < size; support = this.supports[support]!) {
      if (towerOf[support] === tower && goalLevel[support]! < goalLevel[block]!) return 2;
    }
    return goalPosition[towers[tower]![0]!] === support - size ? 2 : 1;
  }

  #isHome(block: number, support: number): boolean {
    const { size } = this.puzzle;
    if (support < size) return this.needs[support] === 0 && this.puzzle.allows(block, support);
    const owner = this.#owners[support - size];
    return (owner === FREE || owner === block) && this.puzzle.allows(block, NONE, support - size);
  }
}
