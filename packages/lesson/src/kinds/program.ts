import { definitionsOf, functionIn, functionsOf, walk, walkEnabled } from '#program';
import { writeProject, type Project } from 'blockwright/program';
import { judge } from './program/judge.js';
import { labelOf } from './program/label.js';
import { readWork } from './program/work.js';
import type { Rules } from './rules.js';

/** Loose blocks, and functions that nothing calls, never run and so do not count. */
function blocksIn(project: Project): Set<string> {
  const functions = functionsOf(project);
  const reached = new Set(definitionsOf(project).filter(({ type }) => type !== 'function'));
  const types = new Set<string>();
  for (const definition of reached) {
    walkEnabled([definition], (block) => {
      types.add(block.type);
      const callee = functions.get(functionIn(block)!);
      if (callee) reached.add(callee);
    });
  }
  return types;
}

export const rules: Rules = {
  given: ['text', 'number', 'boolean', 'variable', 'return'],

  labelOf,

  async open(_, content) {
    const project = await readWork(content);
    return Array.isArray(project) ? project : writeProject(project);
  },

  // Ids are random, so they would be most of what is left after compression.
  condense(_, value) {
    const { stacks, ...rest } = JSON.parse(value) as { stacks: unknown };
    const bare = JSON.stringify(stacks, (key, item: unknown) => (key === 'id' ? undefined : item));
    return JSON.stringify({ ...rest, stacks: JSON.parse(bare) as unknown });
  },

  async examine({ seed }, content) {
    const project = await readWork(content);
    if (Array.isArray(project)) return project;
    return {
      blocks: blocksIn(project),
      held() {
        const types = new Set<string>();
        walk(
          project.stacks.flatMap(({ blocks }) => blocks),
          ({ type }) => void types.add(type),
        );
        return types;
      },
      judge: (check, signal) => judge(project, check, seed, signal),
    };
  },
};
