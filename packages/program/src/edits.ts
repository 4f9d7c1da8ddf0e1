/* Edits that reach further than one block. Each gives a new project and loses no block. */
import { uniqueName } from '#base';
import { specOf } from './blocks/catalogue.js';
import { roughHeight, toBlock } from './build.js';
import type { Block, Project, Stack } from './model.js';
import { functionsOf, isDefinition, nameOf, outputsOf, parametersOf } from './scope.js';
import { fieldOf, findBlock, idsIn, mapBlock, mapTopBlocks } from './tree.js';

type Declared = 'parameters' | 'outputs';

/** Replaces one block with what `change` makes of it. */
export function updateBlock(
  project: Project,
  id: string,
  change: (block: Block) => Block,
): Project {
  return mapTopBlocks(project, (top) =>
    idsIn(top).includes(id)
      ? mapBlock(top, (block) => (block.id === id ? change(block) : block))
      : top,
  );
}

/** Puts blocks that have lost their place on the canvas, under everything else. */
export function setLoose(project: Project, runs: readonly (readonly (Block | null)[])[]): Project {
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
      if (definition.type === 'enum')
        return { ...definition, parameters: [...present, { name, type: 'any', default: name }] };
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
    const { kind, default: first = '' } = specOf(block)?.items ?? {};
    if (kind === 'branches' && !bodies?.else) return { ...block, bodies: { ...bodies, else: [] } };
    if (kind === 'branches') return { ...block, items: [...items, null] };
    const blank = () => toBlock(first);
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
