import { anneal } from './anneal.js';
import { BranchAndCut, type Incumbent } from './branch.js';
import type { Component, Digraph } from './digraph.js';
import type { Work } from './findings.js';

const FIRST_EFFORT = 3;
const MAX_EFFORT = 2000;
/** Annealing gets one step for this many of the proof's, which is about a fifth of the time. */
const STEPS_OF_PROOF = 16;

/** Told of each better set, and of each better bound on the smallest one's size. */
export interface Listener {
  found(set: number[]): void;
  atLeast(count: number): void;
}

function* annealHarder(component: Component, incumbent: Incumbent): Work {
  for (let effort = 4 * FIRST_EFFORT; effort < MAX_EFFORT; effort *= 2) {
    incumbent.offer(yield* anneal(component, effort));
  }
}

/** Finds a smallest set of vertices that meets every cycle of a graph, which it uses up. */
export function* smallestFeedbackSet(graph: Digraph, listener: Listener): Work {
  const chosen = yield* graph.reduce();
  const components = yield* graph.components();
  const bounds = components.map(() => 1);
  const sets: number[][] = [];
  const report = () => {
    const rest = sets.flatMap((set, index) =>
      set.map((vertex) => components[index]!.vertices[vertex]!),
    );
    listener.found([...chosen, ...rest]);
  };
  listener.atLeast(chosen.length + components.length);
  for (const component of components) sets.push(yield* anneal(component, FIRST_EFFORT));
  report();

  for (const [index, component] of components.entries()) {
    const incumbent: Incumbent = {
      get size() {
        return sets[index]!.length;
      },
      offer(set) {
        if (set.length >= this.size) return;
        sets[index] = set;
        report();
      },
      atLeast(count) {
        bounds[index] = Math.max(bounds[index]!, count);
        listener.atLeast(bounds.reduce((a, b) => a + b, chosen.length));
      },
    };
    const proof = new BranchAndCut(component, incumbent).run();
    const annealing = annealHarder(component, incumbent);
    for (let step = 1; !proof.next().done; step++) {
      if (step % STEPS_OF_PROOF === 0) annealing.next();
      yield;
    }
  }
}
