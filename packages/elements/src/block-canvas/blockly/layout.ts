/* Builds the rows of a Blockly block from its label in the catalogue and its shape. */
import {
  addDeclared,
  growBlock,
  LIMITS,
  removeDeclared,
  shrinkBlock,
  type BlockSpec,
  type FieldSpec,
  type Socket,
} from '#program';
import * as Blockly from 'blockly/core';
import type { Project } from 'blockwright/program';
import { contextOf, type Context } from './context.js';
import {
  buttonField,
  FunctionField,
  LimitField,
  MenuField,
  TextField,
  TypeField,
  VariableField,
} from './fields.js';
import {
  bodyName,
  captionName,
  itemName,
  partName,
  socketName,
  type Declared,
  type Shape,
} from './shape.js';

/** A list wraps after this many items. */
const ITEMS_IN_A_ROW = 5;

/** A record has fields and an enum choices, where other definitions have inputs. */
const wordFor = (list: Declared, type: string) =>
  type === 'record' || type === 'enum' ? type : list;

export class Layout {
  /** Whether the block has more than one row. */
  wraps = false;
  readonly #context: Context;
  /** Blockly keeps fields on the input that follows them. */
  #waiting: [Blockly.Field | string, string?][] = [];

  constructor(
    private readonly block: Blockly.BlockSvg,
    private readonly shape: Shape,
  ) {
    this.#context = contextOf(block);
  }

  known(type: string, spec: BlockSpec): void {
    for (const [token, name] of this.#context.words(type).matchAll(/\{(\w+)\}|\n|[^{\n]+/g)) {
      const field = name && spec.fields?.[name];
      if (token === '\n') this.#endRow();
      else if (!name) this.#text(token.trim());
      else if (field) this.#field(this.#fieldFor(type, name, field), name);
      else if (spec.inputs?.[name]) this.#socket(socketName(name), spec.inputs[name]);
      else if (spec.bodies?.includes(name)) this.#body(name);
      else if (name === 'items') this.#items(spec.items!);
      else if (name === 'outputs' || name === 'parameters') {
        this.#declared(name, type);
        if (name === spec.declares?.at(-1)) this.#adders(spec.declares, type);
      }
    }
    this.#finish();
  }

  unknown({ type, fields = {}, inputs, bodies }: NonNullable<Shape['unknown']>): void {
    this.#text(
      `${this.#context.words('word.unknown')}: ${[type, ...Object.values(fields)].join(' ')}`,
    );
    for (const name of inputs) this.#socket(socketName(name));
    for (let index = 0; index < (this.shape.items ?? 0); index++) this.#socket(itemName(index));
    for (const name of bodies) this.#body(name);
    this.#finish();
  }

  #text(text: string): void {
    if (text) this.#waiting.push([new Blockly.FieldLabel(text)]);
  }

  #field(field: Blockly.Field<string>, name: string): void {
    this.#waiting.push([field, name]);
  }

  #place(input: Blockly.Input): Blockly.Input {
    for (const [field, name] of this.#waiting.splice(0)) input.appendField(field, name);
    return input;
  }

  #endRow(): void {
    this.wraps = true;
    this.#place(this.block.appendEndRowInput());
  }

  #finish(): void {
    if (this.#waiting.length > 0) this.#place(this.block.appendDummyInput());
  }

  #socket(name: string, socket?: Socket): void {
    this.#place(this.block.appendValueInput(name)).setCheck(socket?.condition ? 'Boolean' : null);
  }

  #body(name: string): void {
    this.#finish();
    this.block.appendStatementInput(bodyName(name));
  }

  #button(kind: 'add' | 'remove', what: string, name: string, change: (p: Project) => Project) {
    const { readonly, words, edit } = this.#context;
    if (readonly) return;
    const label = words(`word.${kind}`, { what: words(`word.${what}`) });
    this.#field(
      buttonField(kind, label, () => edit(change)),
      `${kind}:${name}`,
    );
  }

  #menu(values: readonly string[], key: string): MenuField {
    const { words } = this.#context;
    return new MenuField(new Map(values.map((value) => [value, words(`${key}.${value}`)])));
  }

  #fieldFor(type: string, name: string, { kind, options = {} }: FieldSpec): Blockly.Field<string> {
    if (kind === 'menu') return this.#menu(Object.keys(options), `${type}.${name}`);
    if (kind === 'variable') return new VariableField();
    if (kind === 'function') return new FunctionField(type);
    const hinted = /^(description|model|base|check|rules)$/.test(name);
    return new TextField({
      isName: kind === 'name',
      isNumber: kind === 'number',
      quoted: type === 'text',
      hint: hinted ? this.#context.words(`hint.${name}`) : undefined,
    });
  }

  #items(row: NonNullable<BlockSpec['items']>): void {
    const { words } = this.#context;
    const { kind } = row;
    const count = this.shape.items ?? 0;
    for (let index = 0; index < count; index++) {
      if (kind === 'branches') {
        this.#text(words(index === 0 ? 'word.if' : 'word.elseIf'));
      } else if (kind === 'pairs') {
        if (index % 2 === 1) this.#text(':');
        else if (count > 2) this.#endRow();
      } else if (kind === 'values') {
        if (index > 0 && index % ITEMS_IN_A_ROW === 0) this.#endRow();
      } else {
        if (count > (kind === 'outputs' ? 1 : 3)) this.#endRow();
        this.#field(new Blockly.FieldLabelSerializable(''), captionName(index));
      }
      this.#socket(itemName(index), row);
      if (kind === 'branches') this.#body(`then${index}`);
    }
    if (this.shape.hasElse) {
      this.#text(words('word.else'));
      this.#body('else');
    }
    if (kind === 'parameters' || kind === 'outputs') return;
    const what = kind === 'branches' ? 'branch' : 'item';
    if (kind === 'branches' ? count > 1 || this.shape.hasElse : count > 0) {
      this.#button('remove', what, 'item', (project) => shrinkBlock(project, this.block.id));
    }
    this.#button('add', what, 'item', (project) => growBlock(project, this.block.id));
  }

  #declared(list: Declared, type: string): void {
    const { words } = this.#context;
    this.shape[list]?.forEach(({ menus, optional, computed }, index) => {
      const part = (name: string, field: Blockly.Field<string>) =>
        this.#field(field, partName(list, index, name));
      const hinted = (name: 'choices' | 'default' | 'description', path = '') =>
        part(path + name, new TextField({ hint: words(`hint.${name}`), width: 24 }));
      this.#button('remove', wordFor(list, type), `${list}:${index}`, (project) =>
        removeDeclared(project, this.block.id, list, index),
      );
      this.#text(words(`word.${wordFor(list, type)}`));
      part('name', new TextField({ isName: true }));
      if (type === 'enum') {
        this.#text('=');
        hinted('default');
        return this.#endRow();
      }
      for (const { path, word, choice, isOption, limits = 0 } of menus) {
        if (word) this.#text(words(`word.${word}`));
        const menu = new TypeField(words, isOption);
        part(`${path}type`, menu);
        if (choice) hinted('choices', path);
        for (let at = 0; at < limits; at++) {
          const labels = new Map([...LIMITS, 'none'].map((name) => [name, words(`limit.${name}`)]));
          part(`${path}limit${at}`, new LimitField(labels, menu));
          part(`${path}bound${at}`, new TextField({ width: 24 }));
        }
      }
      if (list === 'parameters')
        part(
          'need',
          this.#menu(['required', 'optional', ...(type === 'record' ? ['computed'] : [])], 'word'),
        );
      if (computed) part('factory', new FunctionField('function_value'));
      if (optional) hinted('default');
      hinted('description');
      this.#endRow();
    });
  }

  #adders(lists: readonly Declared[], type: string): void {
    for (const list of this.#context.readonly ? [] : lists) {
      this.#button('add', wordFor(list, type), list, (project) =>
        addDeclared(project, this.block.id, list),
      );
      this.#text(this.#context.words(`word.${wordFor(list, type)}`));
    }
  }
}
