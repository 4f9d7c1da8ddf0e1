import { uniqueName } from '#base';
import type { Block, Project } from './model.js';

/** The blocks in a block's sockets. */
export function operandsOf(block: Block): Block[] {
  const operands = block.inputs ? Object.values(block.inputs) : [];
  for (const item of block.items ?? []) if (item) operands.push(item);
  return operands;
}

/** Visits blocks and all that they hold, parents first. Return false to skip a block's contents. */
export function walk(blocks: readonly Block[], visit: (block: Block) => boolean | void): void {
  for (const block of blocks) {
    if (visit(block) === false) continue;
    if (block.inputs || block.items) walk(operandsOf(block), visit);
    if (block.bodies) for (const body of Object.values(block.bodies)) walk(body, visit);
  }
}

/** Like `walk`, without the blocks that are switched off. */
export function walkEnabled(blocks: readonly Block[], visit: (block: Block) => void): void {
  walk(blocks, (block) => !block.disabled && (visit(block), true));
}

/**
 * Does some work once for each block, since an edit leaves the other definitions the same objects.
 * Work that reads more than its block gets that as `around`, whose `key` says when it has changed.
 */
export function perBlock<T, Around extends { key: string } | void = void>(
  work: (block: Block, around: Around) => T,
): (block: Block, around: Around) => T {
  const done = new WeakMap<Block, [T, string?]>();
  return (block, around) => {
    let known = done.get(block);
    if (!known || known[1] !== around?.key)
      done.set(block, (known = [work(block, around), around?.key]));
    return known[0];
  };
}

/** The ids of a block and of all that it holds. */
export const idsIn = perBlock((top) => {
  const ids: string[] = [];
  walk([top], ({ id }) => void ids.push(id));
  return ids;
});

export function topBlocks(project: Project): Block[] {
  return project.stacks.flatMap((stack) => stack.blocks);
}

export function findBlock(project: Project, id: string): Block | undefined {
  let found: Block | undefined;
  walk(topBlocks(project), (block) => {
    if (block.id === id) found = block;
    return !found;
  });
  return found;
}

/** A block in a socket, unless it is switched off, which leaves the socket empty. */
export function plugged(block: Block | null | undefined): Block | undefined {
  return block && !block.disabled ? block : undefined;
}

/** The statements of a body that are switched on. */
export function bodyOf(block: Block, name = 'body'): Block[] {
  return block.bodies?.[name]?.filter((statement) => !statement.disabled) ?? [];
}

export function fieldOf(block: Block, name: string): string {
  return block.fields?.[name] ?? '';
}

function mapList<T>(list: readonly T[], change: (item: T) => T): readonly T[] {
  const next = list.map(change);
  return next.every((item, index) => item === list[index]) ? list : next;
}

function mapRecord<T>(record: Readonly<Record<string, T>>, change: (item: T) => T) {
  const next = Object.entries(record).map(([key, item]) => [key, change(item)] as const);
  return next.every(([key, item]) => item === record[key]) ? record : Object.fromEntries(next);
}

/** Rewrites a block and all that it holds, children first. What is unchanged stays the same object. */
export function mapBlock(block: Block, change: (block: Block) => Block): Block {
  const recurse = (child: Block) => mapBlock(child, change);
  const inputs = block.inputs && mapRecord(block.inputs, recurse);
  const items = block.items && mapList(block.items, (item) => item && recurse(item));
  const bodies = block.bodies && mapRecord(block.bodies, (body) => mapList(body, recurse));
  const same = inputs === block.inputs && items === block.items && bodies === block.bodies;
  return change(same ? block : { ...block, inputs, items, bodies });
}

/** Rewrites the blocks that lie directly on the canvas. */
export function mapTopBlocks(project: Project, change: (block: Block) => Block): Project {
  const stacks = mapList(project.stacks, (stack) => {
    const blocks = mapList(stack.blocks, change);
    return blocks === stack.blocks ? stack : { ...stack, blocks };
  });
  return stacks === project.stacks ? project : { ...project, stacks };
}

export function mapBlocks(project: Project, change: (block: Block) => Block): Project {
  return mapTopBlocks(project, (block) => mapBlock(block, change));
}

/** Gives an id to each block that has none, or that shares one with another block. */
export function withIds(project: Project): Project {
  const ids = topBlocks(project).flatMap((top) => idsIn(top));
  const taken = new Set(ids);
  if (taken.size === ids.length && !taken.has('')) return project;
  const seen = new Set(['']);
  let count = 0;
  return mapBlocks(project, (block) => {
    const id = seen.has(block.id) ? uniqueName(`b${++count}`, (id) => taken.has(id)) : block.id;
    seen.add(id);
    return id === block.id ? block : { ...block, id };
  });
}
