import assert from 'node:assert/strict';
import { readLesson } from 'blockwright/lesson';
import { block, createProject, writeProject } from 'blockwright/program';
import { packSource } from 'blockwright/sb3';

/** A project with one tool, `f(x)`. */
export const program = (body, { outputs = [{ name: 'result', type: 'any' }], others = [] } = {}) =>
  writeProject(
    createProject('test', [
      block('tool', {
        name: 'f',
        parameters: [{ name: 'x', type: 'any', default: '0' }],
        outputs,
        body,
      }),
      ...others,
    ]),
  );

export const give = (...items) => block('return', { items });

const PROJECT = `format: blockwright-scratch
version: 1
sprites: [{ name: Cat, source: cat.scratch }]
variables: { global: { n: 0 } }
lists: { global: { items: [] } }
`;

/** The work of a learner whose one sprite has these scripts. */
export const scratch = (scripts) => packSource({ 'project.yaml': PROJECT, 'cat.scratch': scripts });

export const PROBLEM = {
  initial_state: { stacks: [['A'], ['B'], []] },
  goal: { target_configurations: [['B', 'A']] },
};

const FILES = {
  program: program([give(0)]),
  blocksworld: JSON.stringify(PROBLEM),
  'scratch/project.yaml': PROJECT,
  'scratch/cat.scratch': 'when green flag clicked\nshow',
};

/** Five lines. */
export const headOf = (kind) =>
  `format: blockwright-lesson\nversion: 1\nkind: ${kind}\ntitle: Test\nstarter: ${kind}\n`;

export function read(yaml, files = {}, options) {
  const all = new Map(Object.entries({ ...FILES, 'lesson.yaml': yaml, ...files }));
  return readLesson(async (path) => all.get(path), options);
}

export async function lessonWith(kind, checks, settings = {}) {
  const named = checks.map((check, index) => ({ name: `Check ${index}`, ...check }));
  const rest = Object.entries({ steps: [{ text: 'Go.' }], checks: named, ...settings });
  const lines = rest.map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`);
  const { lesson, diagnostics } = await read(headOf(kind) + lines.join(''));
  assert.deepEqual(diagnostics, []);
  return lesson;
}
