import { seededRandom } from '#base';
import type { Component } from './digraph.js';
import type { Work } from './findings.js';

const HOT = 0.9;
const COLD = 0.27;
const STAGES = 40;
const TRIES_PER_YIELD = 2000;

/**
 * Looks for a small feedback set by simulated annealing, after Galinier, Lemamou and Bouzidi. The
 * vertices that stay are kept in an order in which every edge runs forward. A step puts another
 * one in, just after its predecessors or just before its successors, and drops those it crosses.
 *
 * @param effort How many steps to try for each vertex at each temperature.
 */
export function* anneal({ into, outOf }: Component, effort: number): Work<number[]> {
  const size = into.length;
  const random = seededRandom(effort);
  /** NaN for a vertex that is dropped, so that no comparison with it holds. */
  const rank = new Float64Array(size).fill(NaN);
  const dropped = Array.from(rank.keys());
  let best = [...dropped];

  function step(temperature: number): void {
    const draw = Math.floor(random() * 2 * dropped.length);
    const vertex = dropped[draw >> 1]!;
    // Going backwards is the same as going forwards with the edges and the order reversed.
    const sign = draw & 1 ? 1 : -1;
    const before = (draw & 1 ? into : outOf)[vertex]!;
    const after = (draw & 1 ? outOf : into)[vertex]!;
    let low = -2 * size;
    for (let i = 0; i < before.length; i++) {
      const other = sign * rank[before[i]!]!;
      if (other > low) low = other;
    }
    const affordable = 1 - temperature * Math.log(random());
    let high = 2 * size;
    let crossed = 0;
    for (let i = 0; i < after.length; i++) {
      const other = sign * rank[after[i]!]!;
      if (other <= low && ++crossed > affordable) return;
      if (other > low && other < high) high = other;
    }
    const place = low + (high - low) * random();
    if (place <= low || place >= high) return;
    dropped[draw >> 1] = dropped.at(-1)!;
    dropped.pop();
    for (const other of after) {
      if (!(sign * rank[other]! <= low)) continue;
      rank[other] = NaN;
      dropped.push(other);
    }
    rank[vertex] = sign * place;
    if (dropped.length < best.length) best = [...dropped];
  }

  for (let stage = 0; stage < STAGES; stage++) {
    const temperature = HOT * (COLD / HOT) ** (stage / (STAGES - 1));
    for (let tries = 0; tries < effort * size; tries++) {
      step(temperature);
      if (tries % TRIES_PER_YIELD === 0) yield;
      if (tries % (50 * size) > 0) continue;
      // Spreading the ranks out again keeps room between them.
      const order = [...rank.keys()].filter((vertex) => !Number.isNaN(rank[vertex]));
      order
        .sort((a, b) => rank[a]! - rank[b]!)
        .forEach((vertex, at) => (rank[vertex] = at - size / 2));
    }
  }
  return best;
}
