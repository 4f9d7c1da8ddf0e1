// Ties the stacks on a workspace to the scripts of a sheet, in both directions.
import { walk, type ScriptChange, type Sheet, type SheetScript } from '#sb3/editing';
import * as Blockly from 'blockly/core';
import type { Block } from 'blockwright/sb3';
import { mirrored } from '../../shared/blockly/mirror.js';
import type { CanvasContext } from './context.js';
import { faultState } from './fault.js';
import { measureTexts } from './measuring.js';
import { noteOf } from './note.js';
import { readStack } from './read.js';
import type { ScratchBlock } from './shape.js';
import { stateOf } from './state.js';

type Point = SheetScript['place'];

const NOTE_GAP = 32;

const placeOf = (head: ScratchBlock) => mirrored(head.workspace, head.getRelativeToSurfaceXY());

const isAt = (head: ScratchBlock, { x, y }: Point) => {
  const at = placeOf(head);
  return Math.abs(at.x - x) < 0.01 && Math.abs(at.y - y) < 0.01;
};

export const rounded = ({ x, y }: Point): Point => ({
  x: Math.round(x) || 0,
  y: Math.round(y) || 0,
});

export class Scripts {
  /** By the first block of each. */
  drawn = new Map<ScratchBlock, SheetScript>();

  /** Where each is drawn. It differs from its `place` only if the text gives it none. */
  readonly #places = new WeakMap<SheetScript, Point>();

  constructor(private readonly canvas: CanvasContext) {}

  get #heads(): ScratchBlock[] {
    return this.canvas.workspace.getTopBlocks(false) as ScratchBlock[];
  }

  #read(head: ScratchBlock): Pick<SheetScript, 'blocks' | 'key'> {
    if (head.shape.fault) return this.drawn.get(head)!;
    const blocks = readStack(head);
    return { blocks, key: this.canvas.sheet.scope.keyOf(blocks) };
  }

  /**
   * Keeps each stack that already shows one of the sheet's scripts, and draws the rest. While a
   * field `isOpen`, a stack counts as what it was, so that the typing goes on. If the sheet `isOwn`
   * doing, scripts without a place stay put, where the layout would have them jump out of the way.
   */
  draw(sheet: Sheet, { isOpen, isOwn }: { isOpen: boolean; isOwn: boolean }): void {
    const { canvas } = this;
    const spare = new Map<string, ScratchBlock[]>();
    for (const head of this.#heads) {
      const { key } = (isOpen && this.drawn.get(head)) || this.#read(head);
      spare.set(key, [...(spare.get(key) ?? []), head]);
    }
    const take = ({ key }: SheetScript, test: (head: ScratchBlock) => boolean) => {
      const index = spare.get(key)?.findIndex(test) ?? -1;
      return index < 0 ? undefined : spare.get(key)!.splice(index, 1)[0];
    };
    const kept = sheet.scripts
      .map((script) => take(script, (head) => isAt(head, script.place)))
      .map((head, index) => head ?? take(sheet.scripts[index]!, () => true));
    for (const head of [...spare.values()].flat()) head.dispose();
    this.drawn = new Map();
    sheet.scripts.forEach((script, index) => {
      let head = kept[index];
      const present = head && isOwn && script.note === undefined ? placeOf(head) : undefined;
      const { x, y } = this.#places.get(script) ?? present ?? script.place;
      this.#places.set(script, { x, y });
      if (!head) {
        const state = script.fault ? faultState(script, canvas) : stateOf(script.blocks, canvas);
        head = Blockly.serialization.blocks.appendInternal(
          { ...state, x, y },
          canvas.workspace,
        ) as ScratchBlock;
        measureTexts(head);
      }
      // Blockly has its own way to mirror a new block, by the width of the canvas.
      if (!isAt(head, { x, y })) head.moveTo(mirrored(canvas.workspace, { x, y }));
      this.drawn.set(head, script);
    });
  }

  /** Goes over to a sheet that is drawn just as the last was. */
  follow(last: Sheet, next: Sheet): void {
    for (const [head, was] of this.drawn) {
      const script = next.scripts[last.scripts.indexOf(was)]!;
      this.#places.set(script, this.#places.get(was)!);
      this.drawn.set(head, script);
    }
  }

  /** Puts blocks' comments in their places, which is possible once the blocks have their sizes. */
  drawNotes({ boxes }: Sheet): void {
    for (const [head, script] of this.drawn) {
      let hasNote = false;
      walk(script.blocks, (block) => (hasNote ||= boxes.has(block)));
      const at = this.#places.get(script)!;
      for (const [block, source] of hasNote ? this.pairs(head) : []) {
        const box = boxes.get(block);
        if (!box) continue;
        // The layout has to guess a script's width, and guesses high.
        const beside = {
          x: at.x + head.getBoundingRectangle().getWidth() + NOTE_GAP,
          y: box.y + at.y - script.place.y,
        };
        noteOf(source)?.show(
          block.commentBox,
          block.commentBox?.x === undefined ? { ...box, ...beside } : box,
        );
      }
    }
  }

  /** Each block of a script, with the one that shows it. */
  pairs(head: ScratchBlock): [Block, ScratchBlock][] {
    const script = this.drawn.get(head);
    if (!script || script.fault) return script ? [[script.blocks[0]!, head]] : [];
    const [blocks, sources]: [Block[], ScratchBlock[]] = [[], []];
    walk(script.blocks, (block) => blocks.push(block));
    readStack(head, sources);
    return blocks.length === sources.length
      ? blocks.map((block, index) => [block, sources[index]!])
      : [];
  }

  /** What the user has done since the last drawing. */
  changes(): ScriptChange[] {
    const heads = new Set(this.#heads);
    const gone = new Map([...this.drawn].filter(([head]) => !heads.has(head)));
    // A script that has a new first block is still that script, and keeps its place in the text.
    const earlier = (head: ScratchBlock) => {
      const found = [...gone].find(
        ([old, { fault }]) => !fault && (old.isDeadOrDying() || old.getRootBlock() === head),
      );
      if (found) gone.delete(found[0]);
      return found?.[1];
    };
    const changes = [...heads].flatMap((head): ScriptChange[] => {
      const was = this.drawn.get(head) ?? earlier(head);
      const { blocks, key } = this.#read(head);
      const isMoved = !was || !isAt(head, this.#places.get(was)!);
      if (!isMoved && key === was.key) return [];
      const place = isMoved ? rounded(placeOf(head)) : undefined;
      return [{ was, now: { blocks: key === was?.key ? was.blocks : blocks, place } }];
    });
    return [...changes, ...[...gone.values()].map((was) => ({ was }))];
  }
}

/** Whether the changes would leave a use of a custom block without the definition that it has now. */
export function dropsUsedDefinition({ scripts }: Sheet, changes: readonly ScriptChange[]): boolean {
  const changed = new Set(changes.map(({ was }) => was));
  const after = [
    ...scripts.filter((each) => !changed.has(each)),
    ...changes.flatMap(({ now }) => now ?? []),
  ];
  const defined = (stacks: readonly ({ blocks: Block[] } | undefined)[]) =>
    new Set(
      stacks
        .map((each) => each?.blocks[0]!.procedure)
        .flatMap((head) => (head?.inputs ? head.code : [])),
    );
  const [lost, kept] = [defined([...changed]), defined(after)];
  let isUsed = false;
  walk(
    after.flatMap(({ blocks }) => blocks),
    ({ procedure }) =>
      (isUsed ||= !!procedure && lost.has(procedure.code) && !kept.has(procedure.code)),
  );
  return isUsed;
}
