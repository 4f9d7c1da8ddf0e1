import assert from 'node:assert/strict';
import { builtInScenarios, parsePlan, parseProblem } from 'blockwright/blocksworld';

const stacksIn = (text) => text.split('|').map((stack) => [...stack]);

/** A problem from stacks such as `AB|C|`, bottom block first. `more` is added to its scenario. */
export function problemOf(start, goal, { mode = 'any', widths, ...more } = {}) {
  const block = (name) => (widths ? { name, x_size: widths[name] } : name);
  const { problem, diagnostics } = parseProblem(
    JSON.stringify({
      initial_state: { stacks: stacksIn(start).map((stack) => stack.map(block)) },
      goal: { target_configurations: stacksIn(goal), mode },
      constraint_set: widths ? 'block_size' : 'base',
      ...more,
    }),
  );
  assert.ok(problem, JSON.stringify(diagnostics));
  return problem;
}

export const HIDDEN = { constraint_set: 'partial_observability' };

export const builtIn = (id) => builtInScenarios().find((each) => each.id === id).problem;

export const step = (text) => parsePlan(text).plan[0];

export const SUSSMAN = `; Sussman's anomaly
(define (problem sussman)
  (:domain blocks)
  (:objects A B C)
  (:init (on C A) (ontable A) (ontable B)
         (clear C) (clear B) (handempty))
  (:goal (and (on A B) (on B C))))
`;

export const SUSSMAN_PLAN = `unstack(C, A)
put_down(C)
pick_up(B)
stack(B, C)
pick_up(A)
stack(A, B)
`;

/** The length of a shortest plan, or null, by breadth-first search with rules of its own. */
export function breadthFirst({ start, goal, ground, constraintSet, sizes }) {
  const fits = (block, below) =>
    constraintSet !== 'block_size' || sizes[block].width <= sizes[below].width;
  const holds = ({ stacks, holding }, { fact, block, below, position }) => {
    if (fact === 'hand_empty') return holding === null;
    if (fact === 'holding') return holding === block;
    return stacks.some((stack, at) => {
      const level = stack.indexOf(block);
      if (level < 0) return false;
      if (fact === 'clear') return level === stack.length - 1;
      if (fact === 'on') return stack[level - 1] === below;
      return level === 0 && (goal.mode === 'any' || !position || position === at + 1);
    });
  };
  function* successors({ stacks, holding }) {
    if (ground === 'unlimited' && stacks.every((stack) => stack.length)) stacks = [...stacks, []];
    const empty = stacks.findIndex((stack) => stack.length === 0);
    for (const [at, stack] of stacks.entries()) {
      const top = stack.at(-1);
      if (holding === null && top)
        yield { stacks: stacks.with(at, stack.slice(0, -1)), holding: top };
      if (holding !== null && (top ? fits(holding, top) : at === empty)) {
        yield { stacks: stacks.with(at, [...stack, holding]), holding: null };
      }
    }
  }
  const keyOf = ({ stacks }) =>
    (goal.mode === 'any' ? stacks.filter((stack) => stack.length).sort() : stacks).join('|');
  const seen = new Set([keyOf(start)]);
  for (let layer = [start], length = 0; layer.length > 0; length++) {
    if (layer.some((state) => goal.facts.every((fact) => holds(state, fact)))) return length;
    layer = layer
      .flatMap((state) => [...successors(state)])
      .filter((state) => seen.size < seen.add(keyOf(state)).size);
  }
  return null;
}
