import type { Work } from './findings.js';

type Side = Set<number>[];

/** A part of a graph that can be solved alone. Its vertex `v` is `vertices[v]` in the whole. */
export interface Component {
  vertices: number[];
  into: number[][];
  outOf: number[][];
}

function every(items: Iterable<number>, test: (item: number) => boolean): boolean {
  for (const item of items) if (!test(item)) return false;
  return true;
}

/**
 * A directed graph that can be shrunk without changing the size of its smallest feedback vertex
 * set. The rules are Levy and Low's, and Lin and Jou's. A pair is two vertices linked both ways.
 */
export class Digraph {
  readonly #into: Side;
  readonly #outOf: Side;

  constructor(readonly size: number) {
    this.#into = Array.from({ length: size }, () => new Set());
    this.#outOf = Array.from({ length: size }, () => new Set());
  }

  link(from: number, to: number): void {
    this.#outOf[from]!.add(to);
    this.#into[to]!.add(from);
  }

  /** Applies the rules until none does anything, and returns the vertices that they choose. */
  *reduce(): Work<number[]> {
    const chosen: number[] = [];
    for (let changed = true; changed;) {
      changed = false;
      for (let vertex = 0; vertex < this.size; vertex++) {
        if (this.#into[vertex]!.size + this.#outOf[vertex]!.size === 0) continue;
        changed = this.#settle(vertex, chosen) || changed;
        yield;
      }
      if (changed) continue;
      // A cycle through a pair's edge is broken with the pair, so the rest matter only as cycles.
      const part = yield* this.#strongParts((from, to) => !this.#has(to, from));
      for (let from = 0; from < this.size; from++) {
        for (const to of this.#outOf[from]!) {
          if (this.#has(to, from) || (part[from] === part[to] && !this.#hasChord(from, to)))
            continue;
          this.#outOf[from]!.delete(to);
          changed = this.#into[to]!.delete(from);
        }
        yield;
      }
    }
    return chosen;
  }

  /** The strongly connected parts that hold a cycle, smallest first. */
  *components(): Work<Component[]> {
    const part = yield* this.#strongParts(() => true);
    const groups = new Map<number, number[]>();
    const numbers = Array.from(part, (id, vertex) => {
      if (!groups.has(id)) groups.set(id, []);
      return groups.get(id)!.push(vertex) - 1;
    });
    const within = (side: Side) => (vertex: number) =>
      [...side[vertex]!]
        .filter((other) => part[other] === part[vertex])
        .map((other) => numbers[other]!);
    return [...groups.values()]
      .filter((vertices) => vertices.length > 1)
      .sort((a, b) => a.length - b.length)
      .map((vertices) => ({
        vertices,
        into: vertices.map(within(this.#into)),
        outOf: vertices.map(within(this.#outOf)),
      }));
  }

  #has(from: number, to: number): boolean {
    return this.#outOf[from]!.has(to);
  }

  #paired(a: number, b: number): boolean {
    return this.#has(a, b) && this.#has(b, a);
  }

  #remove(vertex: number): void {
    for (const from of this.#into[vertex]!) this.#outOf[from]!.delete(vertex);
    for (const to of this.#outOf[vertex]!) this.#into[to]!.delete(vertex);
    this.#into[vertex]!.clear();
    this.#outOf[vertex]!.clear();
  }

  /** Chooses this vertex or a neighbour, or rules it out, if some smallest set does the same. */
  #settle(vertex: number, chosen: number[]): boolean {
    const [into, outOf] = [this.#into[vertex]!, this.#outOf[vertex]!];
    const choose = (each: number) => (chosen.push(each), this.#remove(each), true);
    if (outOf.has(vertex)) return choose(vertex);
    const pairsWithAll = (each: number, side: Set<number>) =>
      every(side, (other) => other === each || this.#paired(each, other));
    // If at most one neighbour on a side can stay, choosing that one does all that this would.
    if ([into, outOf].some((side) => every(side, (each) => pairsWithAll(each, side)))) {
      for (const from of into) for (const to of outOf) this.link(from, to);
      this.#remove(vertex);
      return true;
    }
    // One of a pair must go, and it may as well be the one that can stand in for the other.
    for (const partner of into) {
      if (!outOf.has(partner)) continue;
      const covers =
        every(into, (from) => from === partner || this.#has(from, partner)) &&
        every(outOf, (to) => to === partner || this.#has(partner, to));
      if (covers || pairsWithAll(partner, into) || pairsWithAll(partner, outOf))
        return choose(partner);
    }
    return false;
  }

  /** Whether every cycle through this edge has a shorter one among its own vertices. */
  #hasChord(from: number, to: number): boolean {
    return (
      every(this.#into[from]!, (before) => this.#has(before, to) || this.#has(from, before)) ||
      every(this.#outOf[to]!, (after) => this.#has(from, after) || this.#has(after, to))
    );
  }

  /** Kosaraju's method, over the edges that are `kept`: an id for each vertex's part. */
  *#strongParts(kept: (from: number, to: number) => boolean): Work<Int32Array> {
    const finished: number[] = [];
    const seen = new Uint8Array(this.size);
    for (let root = 0; root < this.size; root++) {
      const path: [number, Iterator<number>][] = [];
      const enter = (vertex: number) => {
        if (!seen[vertex]) path.push([vertex, this.#outOf[vertex]!.values()]);
        seen[vertex] = 1;
      };
      for (enter(root); path.length > 0;) {
        const [vertex, edges] = path.at(-1)!;
        const edge = edges.next();
        if (edge.done) yield void finished.push(path.pop()![0]);
        else if (!seen[edge.value] && kept(vertex, edge.value)) enter(edge.value);
      }
    }
    const part = new Int32Array(this.size).fill(-1);
    for (const root of finished.reverse()) {
      if (part[root] !== -1) continue;
      part[root] = root;
      const members = [root];
      for (const to of members) {
        for (const from of this.#into[to]!) {
          if (part[from] !== -1 || !kept(from, to)) continue;
          part[from] = root;
          members.push(from);
        }
        yield;
      }
    }
    return part;
  }
}
