// Rows that every feedback set obeys, found where a fractional answer breaks them.
import type { Component } from './digraph.js';
import type { Work } from './findings.js';

export interface Cut {
  variables: number[];
  least: number;
}

/** A cut that is broken by less than this is not worth a row. */
export const WORTHWHILE = 0.02;
/** Added for each vertex of a path, so that the shorter of two equal cycles is found. */
const STEP = 1e-4;

/** For each vertex, the lightest cycle through it, if that weighs less than 1. */
export function* lightCycles({ outOf }: Component, values: Float64Array): Work<Cut[]> {
  const size = outOf.length;
  const cuts: Cut[] = [];
  const distance = new Float64Array(size);
  const previous = new Int32Array(size);
  for (let source = 0; source < size; source++) {
    // Each cycle is sought from its lowest vertex only. With weights on vertices, the first way
    // that Dijkstra's method finds to a vertex is the best.
    distance.fill(Infinity, source);
    distance[source] = values[source]!;
    const open = values[source]! < 1 - WORTHWHILE ? [source] : [];
    search: while (open.length > 0) {
      let nearest = 0;
      for (let i = 1; i < open.length; i++)
        if (distance[open[i]!]! < distance[open[nearest]!]!) nearest = i;
      const from = open[nearest]!;
      open[nearest] = open.at(-1)!;
      open.pop();
      for (const to of outOf[from]!) {
        if (to === source) {
          const variables = [source];
          for (let vertex = from; vertex !== source; vertex = previous[vertex]!)
            variables.push(vertex);
          cuts.push({ variables, least: 1 });
          break search;
        }
        if (to < source || distance[to] !== Infinity) continue;
        distance[to] = distance[from]! + Math.max(values[to]!, 0) + STEP;
        previous[to] = from;
        if (distance[to]! < 1 - WORTHWHILE) open.push(to);
      }
    }
    if (source % 16 === 0) yield;
  }
  return cuts;
}

/** Of vertices that are all linked both ways, at most one can stay. */
export function* cliques(partners: Set<number>[], values: Float64Array): Work<Cut[]> {
  const cuts: Cut[] = [];
  for (const [vertex, others] of partners.entries()) {
    if (values[vertex]! > 1 - WORTHWHILE || others.size < 2) continue;
    const variables = [vertex];
    for (const other of [...others].sort((a, b) => values[a]! - values[b]!)) {
      if (variables.every((member) => partners[other]!.has(member))) variables.push(other);
    }
    const staying = variables.reduce((sum, member) => sum + 1 - values[member]!, 0);
    if (staying > 1 + WORTHWHILE) cuts.push({ variables, least: variables.length - 1 });
    if (vertex % 16 === 0) yield;
  }
  return cuts;
}
