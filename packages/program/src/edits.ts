/* Edits that reach further than one block. Each gives a new project and loses no block. */
import { uniqueName } from '#base';
import { specOf } from './blocks/catalogue.js';
import { roughHeight } from './build.js';
import type { Block, Project, Stack } from './model.js';
import {
  definitionsOf,
  functionsOf,
  isDefinition,
  nameOf,
  outputsOf,
  parametersOf,
} from './scope.js';
import { fieldOf, findBlock, mapBlock, mapBlocks, mapTopBlocks, topBlocks } from './tree.js';

type Declared = 'parameters' | 'outputs';

const withField = (block: Block, name: string, value: string): Block => ({
  ...block,
  fields: { ...block.fields, [name]: value },
});

/** Replaces one block with what `change` makes of it. */
export function updateBlock(
  project: Project,
  id: string,
  change: (block: Block) => Block,
): Project {
  return mapBlocks(project, (block) => (block.id === id ? change(block) : block));
}

/** Puts blocks that have lost their place on the canvas, under everything else. */
function setLoose(project: Project, runs: readonly (readonly (Block | null)[])[]): Project {
  const kept = runs
    .map((run) => run.filter((block) => block !== null))
    .filter((run) => run.length > 0);
  if (kept.length === 0) return project;
  let bottom = Math.max(0, ...project.stacks.map(({ y, blocks }) => y + roughHeight(blocks)));
  const loose = kept.map((blocks): Stack => {
    const y = bottom + 20;
    bottom = y + Math.max(roughHeight(blocks), 40);
    return { x: project.stacks[0]?.x ?? 30, y, blocks };
  });
  return { ...project, stacks: [...project.stacks, ...loose] };
}

/** Whether a block holds the learner's work, and is not just a value typed into its socket. */
const isWork = (block: Block | null) =>
  block !== null && block.type !== 'text' && block.type !== 'number';

const eachAlone = (items: readonly (Block | null)[]) => items.filter(isWork).map((item) => [item]);

function renameUses(definition: Block, from: string, to: string): Block {
  return mapBlock(definition, (block) =>
    specOf(block)?.variable && fieldOf(block, 'variable') === from
      ? withField(block, 'variable', to)
      : block,
  );
}

/** Renames a variable or input everywhere in the stack whose first block has this id. */
export function renameVariable(
  project: Project,
  stackId: string,
  from: string,
  to: string,
): Project {
  const stack = project.stacks.find(({ blocks }) => blocks[0]?.id === stackId);
  return mapTopBlocks(project, (block) => {
    if (!stack?.blocks.includes(block)) return block;
    const renamed = renameUses(block, from, to);
    if (block.type === 'resource') {
      return withField(
        renamed,
        'uri',
        fieldOf(block, 'uri').replaceAll(`{${from}}`, () => `{${to}}`),
      );
    }
    const parameters = block.parameters?.map((each) =>
      each.name === from ? { ...each, name: to } : each,
    );
    return parameters ? { ...renamed, parameters } : renamed;
  });
}

/** Points saved tests at a definition's new name, and at its inputs' new names. */
function renameInTests(
  project: Project,
  old: Block,
  now: Block,
  inputs: Map<string, string>,
): Project {
  const field = now.type === 'resource' ? 'uri' : 'name';
  const [from, to] = [fieldOf(old, field), fieldOf(now, field)];
  if (from === to && inputs.size === 0) return project;
  const tests = project.tests.map((test) => {
    if (test.kind !== now.type || test.target !== from) return test;
    const args = Object.entries(test.arguments).map(([name, value]) => [
      inputs.get(name) ?? name,
      value,
    ]);
    return { ...test, target: to, arguments: Object.fromEntries(args) };
  });
  return { ...project, tests };
}

/** Carries the renaming of a definition or its inputs, between two states, to all their uses. */
export function followRenames(before: Project, after: Project): Project {
  const earlier = new Map(topBlocks(before).map((block) => [block.id, block]));
  let project = after;
  for (const now of topBlocks(after).filter(isDefinition)) {
    const old = earlier.get(now.id);
    if (!old) continue;
    const [was, is] = [old, now].map((each) => parametersOf(each).map(({ name }) => name)) as [
      string[],
      string[],
    ];
    const gone = was.length === is.length ? was.filter((name) => !is.includes(name)) : [];
    const added = is.filter((name) => !was.includes(name));
    const inputs = new Map(
      gone.length === added.length ? gone.map((name, index) => [name, added[index]!]) : [],
    );
    for (const [from, to] of inputs) {
      project = mapTopBlocks(project, (block) =>
        block.id === now.id ? renameUses(block, from, to) : block,
      );
    }
    project = renameInTests(project, old, now, inputs);
    if (
      now.type === 'function' &&
      nameOf(old) !== nameOf(now) &&
      !functionsOf(after).has(nameOf(old))
    ) {
      project = mapBlocks(project, (block) =>
        block.type === 'call' && fieldOf(block, 'function') === nameOf(old)
          ? withField(block, 'function', nameOf(now))
          : block,
      );
    }
  }
  return project;
}

/** Gives each definition that is new since `before` a name, or an address, that is free. */
export function nameNewDefinitions(before: Project, after: Project): Project {
  const known = new Set(topBlocks(before).map(({ id }) => id));
  return mapTopBlocks(after, (block) => {
    if (known.has(block.id) || !isDefinition(block)) return block;
    const others = definitionsOf(after).filter(
      ({ id, type }) => id !== block.id && type === block.type,
    );
    return (block.type === 'resource' ? ['name', 'uri'] : ['name']).reduce((named, field) => {
      const isTaken = (value: string) => others.some((other) => fieldOf(other, field) === value);
      return withField(named, field, uniqueName(fieldOf(block, field), isTaken));
    }, block);
  });
}

/** Gives each call and “return” as many sockets as its definition asks for. */
export function fitSockets(project: Project): Project {
  const functions = functionsOf(project);
  const spare: (Block | null)[] = [];
  const fitted = mapTopBlocks(project, (top) =>
    mapBlock(top, (block) => {
      const callee = block.type === 'call' && functions.get(fieldOf(block, 'function'));
      const wanted = callee
        ? parametersOf(callee)
        : block.type === 'return' && isDefinition(top) && outputsOf(top);
      const items = block.items ?? [];
      if (!wanted || wanted.length === items.length) return block;
      spare.push(...items.slice(wanted.length));
      return { ...block, items: wanted.map((_, index) => items[index] ?? null) };
    }),
  );
  return setLoose(fitted, eachAlone(spare));
}

/** Adds a text input or output to a definition, and a socket for it wherever one is needed. */
export function addDeclared(project: Project, id: string, list: Declared): Project {
  return fitSockets(
    updateBlock(project, id, (definition) => {
      const present = definition[list] ?? [];
      const isTaken = (name: string) => present.some((each) => each.name === name);
      const name = uniqueName(list === 'parameters' ? 'value' : 'result', isTaken);
      return { ...definition, [list]: [...present, { name, type: 'text' }] };
    }),
  );
}

/** Removes an input or output, and its socket from each call or “return”. */
export function removeDeclared(
  project: Project,
  id: string,
  list: Declared,
  index: number,
): Project {
  const definition = findBlock(project, id);
  if (!definition) return project;
  const spare: (Block | null)[] = [];
  const without = <T>(items: readonly T[] = []) => items.filter((_, at) => at !== index);
  const dropSocket = (block: Block) => {
    spare.push(block.items?.[index] ?? null);
    return { ...block, items: without(block.items) };
  };
  const isCalled =
    list === 'parameters' && functionsOf(project).get(nameOf(definition)) === definition;
  const edited = mapTopBlocks(project, (top) =>
    mapBlock(top, (block) => {
      if (block.id === id) return { ...block, [list]: without(block[list]) };
      const isCall =
        isCalled && block.type === 'call' && fieldOf(block, 'function') === nameOf(definition);
      const isReturn = list === 'outputs' && top.id === id && block.type === 'return';
      return isCall || isReturn ? dropSocket(block) : block;
    }),
  );
  return setLoose(edited, eachAlone(spare));
}

/** Adds a socket, a pair or a branch to a block's row. An “if” gets its “else” first. */
export function growBlock(project: Project, id: string): Project {
  return updateBlock(project, id, (block) => {
    const { items = [], bodies } = block;
    const kind = specOf(block)?.items?.kind;
    if (kind === 'branches' && !bodies?.else) return { ...block, bodies: { ...bodies, else: [] } };
    if (kind === 'branches') return { ...block, items: [...items, null] };
    const blank = (): Block => ({ id: '', type: 'text', fields: { value: '' } });
    return {
      ...block,
      items: kind === 'pairs' ? [...items, blank(), blank()] : [...items, blank()],
    };
  });
}

/** Undoes a `growBlock`. */
export function shrinkBlock(project: Project, id: string): Project {
  const spare: (readonly (Block | null)[])[] = [];
  const shrunk = updateBlock(project, id, (block) => {
    const { items = [] } = block;
    const kind = specOf(block)?.items?.kind;
    const keep = Math.max(items.length - (kind === 'pairs' ? 2 : 1), kind === 'branches' ? 1 : 0);
    spare.push(...eachAlone(items.slice(keep)));
    if (kind !== 'branches') return { ...block, items: items.slice(0, keep) };
    const { [keep < items.length ? `then${keep}` : 'else']: body = [], ...bodies } =
      block.bodies ?? {};
    spare.push(body);
    return { ...block, items: items.slice(0, keep), bodies };
  });
  return setLoose(shrunk, spare);
}
