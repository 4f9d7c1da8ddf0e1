/* Finding a block by its id, and changing what stands at its place. */
import { bodyNames, isDefinition, specOf } from '#program';
import { updateBlock, type Block, type Project } from 'blockwright/program';

/** A block, and where it is. */
export interface Place {
  block: Block;
  /** The first block of its stack, if that is a definition. */
  definition?: Block;
  parent?: Block;
  /** The parent's body that holds it. */
  body?: string;
  /** The parent's socket that holds it. Those of a row are numbers. */
  socket?: string | number;
  /** Whether it is under “if that fails”. */
  inHandler: boolean;
}

export function socketsOf(block: Block): [name: string | number, child: Block | undefined][] {
  const names = Object.keys((specOf(block) ?? block).inputs ?? {});
  return [
    ...names.map((name): [string, Block | undefined] => [name, block.inputs?.[name]]),
    ...(block.items ?? []).map((item, index): [number, Block | undefined] => [
      index,
      item ?? undefined,
    ]),
  ];
}

function search(place: Place, id: string): Place | undefined {
  const { block: parent, definition, inHandler } = place;
  if (parent.id === id) return place;
  const around = { definition, parent, inHandler };
  const children: Place[] = [
    ...socketsOf(parent).flatMap(([socket, block]) => (block ? { ...around, block, socket } : [])),
    ...bodyNames(parent).flatMap((body) =>
      (parent.bodies?.[body] ?? []).map((block) => ({
        ...around,
        block,
        body,
        inHandler: inHandler || body === 'handler',
      })),
    ),
  ];
  for (const child of children) {
    const found = search(child, id);
    if (found) return found;
  }
  return undefined;
}

export function placeOf(project: Project, id: string): Place {
  for (const block of project.stacks.flatMap(({ blocks }) => blocks)) {
    const found = search(
      { block, definition: isDefinition(block) ? block : undefined, inHandler: false },
      id,
    );
    if (found) return found;
  }
  throw new Error(`There is no block with the id “${id}”. Call read_program for the present ids.`);
}

/** The definition around a block, for an edit that makes no sense without one. */
export function homeOf({ block, definition }: Place): Block {
  if (!definition) {
    throw new Error(
      `${block.id} is a loose block, outside every definition. It can only be deleted; write its code where it is needed.`,
    );
  }
  if (definition.disabled)
    throw new Error(
      `${definition.id} is switched off, so it has no Python to edit. Ask the user to switch it on.`,
    );
  return definition;
}

export function editBody(
  project: Project,
  id: string,
  name: string,
  change: (blocks: readonly Block[]) => readonly Block[],
): Project {
  return updateBlock(project, id, (block) => ({
    ...block,
    bodies: { ...block.bodies, [name]: change(block.bodies?.[name] ?? []) },
  }));
}

export function fillSocket(
  project: Project,
  id: string,
  socket: string | number,
  child: Block | undefined,
): Project {
  return updateBlock(project, id, (block) => {
    if (typeof socket === 'number')
      return { ...block, items: block.items!.with(socket, child ?? null) };
    const others = Object.entries(block.inputs ?? {}).filter(([name]) => name !== socket);
    return { ...block, inputs: Object.fromEntries(child ? [...others, [socket, child]] : others) };
  });
}

/** Puts these blocks where one is. With none, it is deleted. */
export function replaceAt(project: Project, place: Place, blocks: readonly Block[]): Project {
  const { block, parent, body, socket } = place;
  const swap = (list: readonly Block[]) => list.flatMap((each) => (each === block ? blocks : each));
  if (socket !== undefined) return fillSocket(project, parent!.id, socket, blocks[0]);
  if (body !== undefined) return editBody(project, parent!.id, body, swap);
  const stacks = project.stacks.map((stack) =>
    stack.blocks.includes(block) ? { ...stack, blocks: swap(stack.blocks) } : stack,
  );
  return { ...project, stacks: stacks.filter((stack) => stack.blocks.length > 0) };
}
