/*
 * One plain Blockly block in the place of many. It takes their room and holds them, so whatever
 * Blockly does with it, such as dragging, copying or deleting, is done with them.
 */
import { isDefinition, mapBlock, nameOf, specOf } from '#program';
import * as Blockly from 'blockly/core';
import type { Block } from 'blockwright/program';
import type { ShapedBlock } from '../blocks.js';
import { PREFIX, type Shape } from '../shape.js';
import { NOTCH, type Size } from './sizes.js';

/** What Zelos puts around a field that is alone on its block. */
const AROUND = { width: 16, height: 8 };

interface State extends Shape, Size {
  held: readonly Block[];
  isCopy?: boolean;
}

interface StandIn extends ShapedBlock {
  shape: State;
}

/** It has the id of the first block that it holds. Only that of a `run` has connections. */
export const standIn = (kind: 'stack' | 'run', held: readonly Block[], size: Size) =>
  ({ id: held[0]!.id, type: `${kind}_stand_in`, held, ...size }) as Block;

export const heldBy = (block: Blockly.Block | null) => (block as ShapedBlock | null)?.shape?.held;

class Room extends Blockly.FieldLabel {
  constructor(
    text: string,
    private readonly room: Size,
  ) {
    super(text);
  }

  override initView(): void {
    super.initView();
    this.fieldGroup_!.style.pointerEvents = 'none';
  }

  override getSize(): Blockly.utils.Size {
    const { width, height } = this.room;
    return new Blockly.utils.Size(width - AROUND.width, height - AROUND.height);
  }
}

const withNewIds = (block: Block) =>
  mapBlock(block, (each) => ({ ...each, id: Blockly.utils.idGenerator.genUid() }));

/** `onFocus` is told when the focus lands on one. */
export function defineStandIns(onFocus: (block: Blockly.BlockSvg) => void): void {
  const common = {
    saveExtraState(this: StandIn): State {
      return { ...this.shape, isCopy: true };
    },
    loadExtraState(this: StandIn, state: State) {
      this.shape = state.isCopy ? { ...state, held: state.held.map(withNewIds) } : state;
      const first = state.held[0]!;
      this.setStyle(specOf(first)?.category ?? 'unknown');
      this.removeInput('room', true);
      const name = isDefinition(first) ? nameOf(first) : '';
      this.appendDummyInput('room').appendField(new Room(name, state));
      // On its outline alone, since the blocks after it are within its group.
      Object.assign(this.pathObject.svgPath.style, { pointerEvents: 'none', opacity: 0.25 });
    },
    onNodeFocus(this: StandIn) {
      onFocus(this);
    },
    setWarningText() {},
  };
  Blockly.Blocks[`${PREFIX}run_stand_in`] = {
    ...common,
    init(this: StandIn) {
      this.setPreviousStatement(true);
      this.setNextStatement(true);
    },
  };
  Blockly.Blocks[`${PREFIX}stack_stand_in`] = {
    ...common,
    getHeightWidth(this: StandIn) {
      return { width: this.shape.width, height: this.shape.height + NOTCH };
    },
  };
}
