// A second optimal planner, for full goals on unlimited ground. It shares no code with ours, and
// leaves the hitting set to the HiGHS solver.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { npmPeer } from '../support/peers.js';

const highs = await createRequire(join(npmPeer('highs'), 'package.json'))('highs')();

function beneath(block, supports) {
  const below = supports.get(block);
  return below === undefined ? [] : [below, ...beneath(below, supports)];
}

/** A shortest cycle through each vertex, among the vertices that are kept. */
function cyclesOf(edges, kept) {
  return [...kept].flatMap((start) => {
    const paths = new Map([[start, [start]]]);
    for (const [vertex, path] of paths) {
      for (const next of edges.get(vertex)) {
        if (next === start) return [path.sort((a, b) => a - b)];
        if (kept.has(next) && !paths.has(next)) paths.set(next, [...path, next]);
      }
    }
    return [];
  });
}

/** The length of a shortest plan, or undefined if it is not proven in time. */
export function optimumByHighs({ start, goal }, seconds = Infinity) {
  const deadline = performance.now() + 1000 * seconds;
  const now = new Map(start.stacks.flatMap((stack) => stack.map((b, at) => [b, stack[at - 1]])));
  const wanted = new Map(
    goal.facts.filter(({ fact }) => fact === 'on').map((f) => [f.block, f.below]),
  );
  const misplaced = [...now.keys()]
    .map((block) => ({ under: beneath(block, now), goal: beneath(block, wanted) }))
    .filter(({ under, goal }) => String(under) !== String(goal));
  // A block waits for each one that lies on something that belongs beneath it.
  const edges = new Map(
    misplaced.map(({ goal }, waiting) => {
      const needed = new Set(goal);
      return [
        waiting,
        [...misplaced.keys()].filter((at) => misplaced[at].under.some((b) => needed.has(b))),
      ];
    }),
  );

  const rows = new Set();
  for (let chosen = []; ;) {
    const cycles = cyclesOf(
      edges,
      new Set([...edges.keys()].filter((at) => !chosen.includes(`x${at}`))),
    );
    if (cycles.length === 0) return 2 * (misplaced.length + chosen.length);
    for (const cycle of cycles) rows.add(`${cycle.map((at) => `x${at}`).join(' + ')} >= 1`);
    const names = [...edges.keys()].map((at) => `x${at}`);
    const { Status, Columns } = highs.solve(
      `Minimize\n${names.join('\n+ ')}\nSubject To\n${[...rows].join('\n')}\nBinary\n${names.join('\n')}\nEnd`,
      {
        time_limit: Math.min(1e6, Math.max(0.01, (deadline - performance.now()) / 1000)),
        mip_rel_gap: 0,
      },
    );
    if (Status !== 'Optimal' || performance.now() > deadline) return undefined;
    chosen = names.filter((name) => Columns[name].Primal > 0.5);
  }
}
