/* How much room blocks take: as they were last drawn, or else by a guess. */
import { sameJson } from '#base';
import { bodyNames, isDefinition, operandsOf, specOf } from '#program';
import type * as Blockly from 'blockly/core';
import type { Block } from 'blockwright/program';
import type { ShapedBlock } from '../blocks.js';
import { bodyName } from '../shape.js';

/** The lengths of Zelos, in the workspace's units. */
export const NOTCH = 8;
const [FIELD, PADDING, ROW, EMPTY_BODY, ARM, INDENT, WORD] = [32, 8, 48, 24, 32, 16, 60];

export interface Size {
  width: number;
  /** From a block's top to the top of the next. */
  height: number;
}

interface Layout extends Size {
  /** How far down each of its bodies starts. */
  tops: Record<string, number>;
}

export const bodiesOf = (block: Block) =>
  bodyNames(block).map((name) => [name, block.bodies?.[name] ?? []] as const);

const counts = new WeakMap<Block, number>();

/** How many blocks these are, with all that they hold. */
export function countOf(blocks: readonly Block[]): number {
  let sum = 0;
  for (const block of blocks) {
    if (!counts.has(block)) {
      const held = [operandsOf(block), ...Object.values(block.bodies ?? {})];
      counts.set(block, 1 + countOf(held.flat()));
    }
    sum += counts.get(block)!;
  }
  return sum;
}

/** The height of what is in a block's sockets. */
function filling(block: Block): number {
  const isTypedIn = ({ type }: Block) => type === 'text' || type === 'number';
  const heights = operandsOf(block).map((each) => (isTypedIn(each) ? 0 : filling(each) + PADDING));
  return heights.reduce((a, b) => Math.max(a, b), FIELD);
}

export class Sizes {
  readonly #measured = new Map<string, Layout & { block: Block; isExact: boolean }>();
  readonly #guessed = new WeakMap<Block, Layout>();

  /** Notes the sizes of those that are drawn. Returns whether all are, with all that they hold. */
  measure(workspace: Blockly.WorkspaceSvg, blocks: readonly Block[]): boolean {
    const exact = blocks.map((block) => {
      const drawn = workspace.getBlockById(block.id) as ShapedBlock | null;
      if (!drawn || drawn.shape?.held) return false;
      const tops: Layout['tops'] = {};
      let isExact = true;
      for (const [name, body] of block.collapsed ? [] : bodiesOf(block)) {
        const mouth = drawn.getInput(bodyName(name))?.connection as Blockly.RenderedConnection;
        tops[name] = mouth.getOffsetInBlock().y;
        isExact = this.measure(workspace, body) && isExact;
      }
      const { width, height } = drawn;
      this.#measured.set(block.id, { block, isExact, tops, width, height: height - NOTCH });
      return isExact;
    });
    return !exact.includes(false);
  }

  /** Whether these very blocks have been measured whole. */
  knows(blocks: readonly Block[]): boolean {
    return blocks.every((block) => {
      const known = this.#measured.get(block.id);
      return known?.isExact && sameJson(known.block, block);
    });
  }

  of(block: Block): Layout {
    const known = this.#measured.get(block.id);
    const isAlike =
      known &&
      !known.block.collapsed === !block.collapsed &&
      countOf([known.block]) === countOf([block]);
    if (isAlike) return known;
    if (!this.#guessed.has(block)) this.#guessed.set(block, this.#guess(block));
    return this.#guessed.get(block)!;
  }

  ofRun(blocks: readonly Block[]): Size {
    const size = { width: 0, height: 0 };
    for (const block of blocks) {
      const { width, height } = this.of(block);
      size.width = Math.max(size.width, width);
      size.height += height;
    }
    return size;
  }

  /** The width errs on the narrow side, since a project opens at the scale that fits it. */
  #guess(block: Block): Layout {
    const layout: Layout = { width: 3 * WORD, height: ROW, tops: {} };
    if (block.collapsed) return layout;
    const row = Math.max(filling(block) + PADDING, ROW);
    const declared = (block.parameters?.length ?? 0) + (block.outputs?.length ?? 0);
    const heading = isDefinition(block) ? 1 + declared + (specOf(block)!.declares ? 1 : 0) : 0;
    layout.width += WORD * countOf(operandsOf(block).slice(0, 1));
    layout.height = row + heading * (FIELD + PADDING);
    bodiesOf(block).forEach(([name, body], index, { length }) => {
      const { width, height } = this.ofRun(body);
      layout.tops[name] = layout.height;
      layout.width = Math.max(layout.width, width + INDENT);
      layout.height += Math.max(height, EMPTY_BODY) + (index < length - 1 ? ROW : ARM);
    });
    return layout;
  }
}
