/* Defines a Blockly block type for each row of the catalogue. */
import { CATALOGUE, type BlockSpec } from '#program';
import * as Blockly from 'blockly/core';
import { contextOf } from './context.js';
import { Layout } from './layout.js';
import { PREFIX, UNKNOWN, type Shape } from './shape.js';

/** Zelos's number for a value block with square ends. */
const SQUARE = 3;

export interface ShapedBlock extends Blockly.BlockSvg {
  shape?: Shape;
  /** Takes a new shape. The blocks that it held are left loose. */
  loadExtraState(shape: Shape): void;
}

function connect(block: Blockly.BlockSvg, kind: BlockSpec['shape'], { followed }: Shape): void {
  if (kind === 'value' || kind === 'definition') return;
  const hasNext = kind === 'statement' || followed === true;
  if (!hasNext) block.getNextBlock()?.unplug();
  if (!block.previousConnection) block.setPreviousStatement(true);
  if (hasNext !== (block.nextConnection !== null)) block.setNextStatement(hasNext);
}

function definition(type: string, spec?: BlockSpec) {
  return {
    init(this: ShapedBlock) {
      const suffix = spec?.shape === 'definition' ? '.definition' : '';
      this.setStyle((spec?.category ?? 'unknown') + suffix);
      this.setInputsInline(true);
      if (!spec) return;
      this.setTooltip(contextOf(this).words(`${type}.help`));
      if (spec.shape === 'value') this.setOutput(true, spec.gives === 'boolean' ? 'Boolean' : null);
    },
    saveExtraState(this: ShapedBlock) {
      return this.shape ?? {};
    },
    loadExtraState(this: ShapedBlock, shape: Shape) {
      this.shape = shape;
      for (const input of this.inputList.splice(0)) input.dispose();
      const layout = new Layout(this, shape);
      if (spec) layout.known(type, spec);
      else layout.unknown(shape.unknown!);
      if (shape.unknown?.isValue) this.setOutput(true);
      connect(this, spec?.shape ?? (shape.unknown!.isValue ? 'value' : 'statement'), shape);
      if (this.outputConnection) this.setOutputShape(layout.wraps ? SQUARE : null);
      void this.queueRender();
    },
    /**
     * Blockly never takes a disposed block off its queue, which keeps the whole canvas alive. So
     * the shadows that it makes and discards unseen must stay off that queue.
     */
    async queueRender(this: ShapedBlock) {
      const isUnseen = !this.initialized || (this.isShadow() && !this.getParent());
      if (!isUnseen && !this.isDeadOrDying())
        await Blockly.BlockSvg.prototype.queueRender.call(this);
    },
    /** The project does not keep a choice between inline and outside sockets. */
    customContextMenu(options: { text?: unknown }[]) {
      const at = options.findIndex(({ text }) => text === Blockly.Msg.EXTERNAL_INPUTS);
      if (at >= 0) options.splice(at, 1);
    },
  };
}

export function defineBlocks(): void {
  for (const [type, spec] of Object.entries(CATALOGUE)) {
    Blockly.Blocks[PREFIX + type] = definition(type, spec);
  }
  Blockly.Blocks[UNKNOWN] = definition('');
}

/** Any value fits any socket, as in Python. A socket's check only gives it its shape. */
export class AnyValueFits extends Blockly.ConnectionChecker {
  override doTypeChecks(): boolean {
    return true;
  }
}
