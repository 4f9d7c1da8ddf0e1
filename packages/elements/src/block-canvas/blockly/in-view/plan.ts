/* Chooses the blocks to draw, and puts a stand-in in the place of each run of others. */
import { operandsOf } from '#program';
import type { Block, Stack } from 'blockwright/program';
import { bodiesOf, countOf, type Sizes } from './sizes.js';
import { standIn } from './stand-in.js';

/** Fewer blocks than this cost no more than their stand-in. */
const FEW = 4;
/** A collapsed block shows the words of no more statements than this. */
const IN_SUMMARY = 4;

export interface Wanted {
  /** Whether a block with this id, in this part of the project's plane, is near enough to the view. */
  isNear(id: string, box: { x: number; y: number; width: number; height: number }): boolean;
  /** The blocks to draw wherever they are. */
  ids: ReadonlySet<string | undefined>;
}

/** The blocks that have one of these ids, and those that hold them. */
function pathsTo(stacks: readonly Stack[], ids: Wanted['ids']): Set<Block | undefined> {
  const found = new Set<Block | undefined>();
  const search = (blocks: readonly Block[]): boolean => {
    const before = found.size;
    for (const block of blocks) {
      const inBody = Object.values(block.bodies ?? {}).map(search);
      if (search(operandsOf(block)) || inBody.includes(true) || ids.has(block.id)) found.add(block);
    }
    return found.size > before;
  };
  if ([...ids].some(Boolean)) for (const { blocks } of stacks) search(blocks);
  return found;
}

/**
 * The stacks as they are to be drawn. Each run keeps its first and its last block, and a wanted
 * block its neighbours, so that a key which moves the focus by one step always finds a real block.
 */
export function plan(stacks: readonly Stack[], sizes: Sizes, wanted: Wanted): Stack[] {
  const paths = pathsTo(stacks, wanted.ids);

  /** Blocks with no `y` are inside a collapsed one. */
  function planRun(blocks: readonly Block[], x: number, y?: number): Block[] {
    const planned: Block[] = [];
    let left: Block[] = [];
    blocks.forEach((block, index) => {
      const { tops, width, height } = sizes.of(block);
      const top = y;
      if (y !== undefined) y += height;
      const isWanted =
        index === 0 ||
        index === blocks.length - 1 ||
        [-1, 0, 1].some((step) => paths.has(blocks[index + step])) ||
        (top === undefined
          ? index < IN_SUMMARY
          : wanted.isNear(block.id, { x, y: top, width, height }));
      if (!isWanted) return void left.push(block);
      planned.push(...(countOf(left) < FEW ? left : [standIn('run', left, sizes.ofRun(left))]));
      left = [];
      const isOpen = top !== undefined && !block.collapsed;
      const bodies = bodiesOf(block).map(([name, body]) => [
        name,
        planRun(body, x, isOpen ? top + (tops[name] ?? 0) : undefined),
      ]);
      planned.push(block.bodies ? { ...block, bodies: Object.fromEntries(bodies) } : block);
    });
    return planned;
  }

  return stacks.map(({ x, y, blocks }) => {
    const size = sizes.ofRun(blocks);
    const isWanted =
      countOf(blocks) < FEW ||
      blocks.some((block) => paths.has(block)) ||
      wanted.isNear(blocks[0]!.id, { x, y, ...size });
    return { x, y, blocks: isWanted ? planRun(blocks, x, y) : [standIn('stack', blocks, size)] };
  });
}
