// Puts the words, pictures, fields and inputs on a block.
import { isInputCode, type BlockSpec, type Slot } from '#sb3/editing';
import * as Blockly from 'blockly/core';
import { TextField } from '../../shared/blockly/fields.js';
import { canvasOf } from './context.js';
import { fieldFor, NameField } from './fields.js';
import { pictureField, type Picture } from './pictures.js';
import { branchName, opcodeOf, slotsOf, type ScratchBlock } from './shape.js';

const LOOP = /^control_(repeat|forever|while|for_each)/;

function label(text: string): Blockly.FieldLabel {
  return Object.assign(new Blockly.FieldLabel(text), { maxDisplayLength: 100 });
}

export class Layout {
  readonly #slots: Slot[];
  /** Those that wait for the input that they stand before. */
  #fields: [field: Blockly.Field, name?: string][] = [];

  constructor(private readonly block: ScratchBlock) {
    this.#slots = slotsOf(opcodeOf(block), block.shape);
  }

  known(spec: BlockSpec): void {
    const { t, words } = canvasOf(this.block);
    if (spec.text === '_') {
      this.#fields.push([
        new NameField(spec.category, this.block.shape.global),
        spec.slots[0]!.name,
      ]);
      return this.#end();
    }
    if (spec.category === 'pen' || spec.category === 'music')
      this.#picture(spec.category, t(spec.category));
    const { text, order } = words.of(spec);
    let index = 0;
    for (const part of text.split(/(_|@greenFlag|@turnRight|@turnLeft)/)) {
      const picture = part.slice(1) as 'greenFlag' | 'turnRight' | 'turnLeft';
      if (part === '_') this.#slot(this.#slots[order[index++]!]!);
      else if (part.startsWith('@')) this.#picture(picture, t(picture));
      else this.#words(part);
    }
    this.#branches(spec.branches ?? 0);
    if (!LOOP.test(spec.opcode)) return;
    this.#picture('loop', '');
    this.#fill(this.block.appendDummyInput().setAlign(Blockly.inputs.Align.RIGHT));
  }

  /** A use of a custom block, or the picture of one in its definition. */
  custom(): void {
    let index = 0;
    for (const part of this.block.shape.procedure!.code.split(/(?<=^| )(%[snb])(?= |$)/)) {
      if (isInputCode(part)) this.#input(`@${index++}`, part === '%b');
      else this.#words(part);
    }
    this.#end();
  }

  definition(): void {
    const [before, after] = canvasOf(this.block).words.spoken.define;
    this.#words(before.join(' '));
    this.#input('@prototype');
    this.#words(after.join(' '));
    this.#end();
  }

  spelled(): void {
    const { opcode, names, branches } = this.block.shape.spelled!;
    this.#words(opcode);
    this.#slots.forEach((slot, index) => {
      this.#words(`${names[index]}:`);
      if (slot.kind === 'field') this.#fields.push([new TextField(), slot.name]);
      else this.#slot(slot);
    });
    this.#branches(branches);
  }

  #words(text: string): void {
    if (text.trim()) this.#fields.push([label(text.trim())]);
  }

  #picture(name: Picture, text: string): void {
    this.#fields.push([pictureField(name, text, this.block.RTL)]);
  }

  #slot(slot: Slot): void {
    if (slot.kind === 'field') this.#fields.push([fieldFor(slot), slot.name]);
    else this.#input(slot.name, slot.kind === 'boolean');
  }

  #input(name: string, isPointed = false): void {
    this.#fill(this.block.appendValueInput(name).setCheck(isPointed ? 'Boolean' : null));
  }

  #branches(count: number): void {
    this.#end();
    for (let index = 0; index < count; index++) {
      if (index > 0) this.#words(canvasOf(this.block).words.spoken.else);
      this.#end();
      this.block.appendStatementInput(branchName(index));
    }
  }

  #end(): void {
    if (this.#fields.length > 0) this.#fill(this.block.appendDummyInput());
  }

  #fill(input: Blockly.Input): void {
    for (const [field, name] of this.#fields.splice(0)) input.appendField(field, name);
  }
}
