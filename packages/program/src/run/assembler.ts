/*
 * Turns a checked definition into a flat list of instructions, which work out whole expressions.
 * Only a block that may wait (a call, a request) becomes an instruction of its own, with the values
 * before it parked in slots so that Python's order of evaluation holds. A run can thus stop between
 * any two instructions, and recursion uses no JavaScript stack.
 */
import { specOf, variablesIn } from '../blocks/catalogue.js';
import type { BlockSpec, Socket } from '../blocks/spec.js';
import { defaultOf } from '../boundary.js';
import type { Block } from '../model.js';
import { iterate, unpack } from '../python/collections.js';
import { raise, type Exception } from '../python/errors.js';
import { cpython } from '../python/messages.js';
import type { Gradual } from '../python/sort.js';
import { Dict } from '../python/types/dict.js';
import { FunctionValue } from '../python/types/function.js';
import { typeName, type Cursor, type Value } from '../python/values.js';
import { nameOf, outputsOf, parametersOf, variablesOf } from '../scope.js';
import { bodyOf, fieldOf, operandsOf, plugged } from '../tree.js';
import type { Emitter } from './emitter.js';
import {
  applying,
  choosing,
  computing,
  constant,
  evaluateAll,
  readSlot,
  type Expression,
  type Operand,
  type Operation,
  type Slots,
} from './expression.js';
import { running } from './program.js';
import {
  instruction,
  link,
  type Action,
  type Handler,
  type Instruction,
  type Label,
  type Loop,
  type Routine,
  type Run,
} from './routine.js';

/** Whether working a block out takes instructions of its own. */
function mayWait(operand: Operand): boolean {
  const block = plugged(operand);
  if (!block) return false;
  const { effect, gradual, steers, variable } = specOf(block)!;
  if (effect || gradual || steers || variable === 'binds' || block.type === 'call') return true;
  return operandsOf(block).some(mayWait);
}

/** Lets go of what `#open` has kept. */
function close(slots: Slots, work: number, result?: Value): void {
  slots[work] = result;
  slots[work + 1] = undefined;
}

/** The second part of a “finally”, which is entered from several places and goes back there. */
interface Cleanup {
  start: Label;
  /** Holds the instruction to go back to. */
  slot: number;
  /** What was around the whole block. */
  loops: readonly Loop[];
}

/** Assembles one definition. */
export class Assembler implements Emitter {
  readonly routine: Routine;
  looped?: Block;
  #loops: readonly Loop[] = [];
  #handler?: Handler;
  #caught?: Handler;
  /** Those that have to run when this place is left, outermost first. */
  #cleanups: readonly Cleanup[] = [];
  /** The slot that holds the server's variables. */
  readonly #sharedSlot: number;
  /** The slot of each variable in reach, with those that the blocks around bind. */
  #variables: ReadonlyMap<string, number>;
  /** The statement that the next instruction begins, where stepping stops. */
  #beginning?: string;
  /** How many blocks the next instruction works out. */
  #blocks = 0;

  constructor(
    private readonly definition: Block,
    private readonly functions: ReadonlyMap<string, Block>,
    /** The server's variables that it sees. */
    shared: ReadonlySet<string>,
  ) {
    const names = [...variablesOf(definition)].filter((name) => !shared.has(name));
    const variables = new Map(names.map((name, slot) => [name, slot]));
    this.#variables = variables;
    this.routine = { code: [], variables, slotCount: names.length };
    const slot = (this.#sharedSlot = this.#newSlot());
    if (shared.size > 0)
      this.#run(definition, ({ slots }, machine) => void (slots[slot] = machine.shared));
    this.statements(bodyOf(definition));
    this.#emit(definition, { kind: 'return', value: constant(null) });
    link(this.routine.code);
  }

  statements(blocks: readonly Block[]): void {
    for (const block of blocks) {
      this.#beginning = block.id;
      const expression = this.#compile(block);
      if (expression) this.#emit(block, { kind: 'do', value: expression });
    }
  }

  value(operand: Operand): Expression {
    const block = plugged(operand);
    return block ? (this.#compile(block) as Expression) : this.constant(null);
  }

  values(operands: readonly Operand[], adapt?: (value: Expression, index: number) => Expression) {
    const lastWait = operands.findLastIndex(mayWait);
    return operands.map((operand, index) => {
      const value = this.value(operand);
      const expression = adapt?.(value, index) ?? value;
      return operand && index < lastWait ? readSlot(this.#park(operand, expression)) : expression;
    });
  }

  constant(value: Value): Expression {
    return constant(value);
  }

  apply({ id }: Block, operation: Operation, operands: readonly Expression[]): Expression {
    return applying(operation, operands, id);
  }

  gradually(
    block: Block,
    start: (...values: Value[]) => Gradual<Value | void>,
    operands: readonly Expression[],
  ): Expression {
    const work = this.#open(block, start, operands);
    this.#run(block, (frame) => {
      const { done, value = null } = (frame.slots[work] as Gradual<Value | void>).next();
      if (done) close(frame.slots, work, value as Value);
      else frame.next = frame.running;
    });
    return readSlot(work);
  }

  read(block: Block): Expression {
    const name = fieldOf(block, 'variable');
    const slot = this.#variables.get(name);
    const unbound = () => raise('UnboundLocalError', cpython('unboundVariable', { name }));
    if (slot !== undefined) return readSlot(slot, unbound, block.id);
    const lookUp = (shared: Dict) => {
      const value = shared.get(name);
      return value === undefined ? raise('NameError', cpython('unknownName', { name })) : value;
    };
    return this.apply(block, lookUp, [readSlot(this.#sharedSlot)]);
  }

  write(block: Block, expression: Expression): void {
    this.#assigning(block, (slot) => this.#park(block, expression, slot));
  }

  keep(block: Block, expression: Expression, replaces?: Expression): Expression {
    return readSlot(this.#park(block, expression, replaces?.slot));
  }

  label(): Label {
    return { address: 0 };
  }

  place(label: Label): void {
    label.address = this.routine.code.length;
  }

  jump(block: Block, label: Label): void {
    this.#emit(block, { kind: 'jump', label });
  }

  jumpUnless(block: Block, condition: Expression, label: Label): void {
    this.#emit(block, { kind: 'jumpUnless', value: condition, label });
  }

  choose(block: Block, test: Operand, { ifTrue, ifFalse }: Record<string, Operand>): Expression {
    const condition = this.value(test);
    if (!mayWait(ifTrue) && !mayWait(ifFalse)) {
      const [yes, no] = [ifTrue, ifFalse].map((each) => (each ? this.value(each) : undefined));
      return choosing(condition, yes, no);
    }
    const slot = this.#park(block, condition);
    const [otherwise, end] = [this.label(), this.label()];
    this.jumpUnless(block, readSlot(slot), otherwise);
    if (ifTrue) this.#park(block, this.value(ifTrue), slot);
    this.jump(block, end);
    this.place(otherwise);
    if (ifFalse) this.#park(block, this.value(ifFalse), slot);
    this.place(end);
    return readSlot(slot);
  }

  get innermostLoop(): Loop {
    return this.#loops.at(-1)!;
  }

  leaveLoop(block: Block, to: 'start' | 'end'): void {
    const loop = this.innermostLoop;
    this.#cleanUp(
      block,
      this.#cleanups.filter(({ loops }) => loops.includes(loop)),
    );
    this.jump(block, loop[to]);
  }

  loop(
    block: Block,
    test: (end: Label) => void,
    round = () => this.statements(bodyOf(block)),
  ): void {
    const outer = this.#loops;
    const loop = {
      blockId: block.id,
      start: this.label(),
      end: this.label(),
      slot: this.#newSlot(),
    };
    this.#beginning = undefined;
    this.#emit(block, { kind: 'noteSteps', slot: loop.slot });
    this.#loops = [...outer, loop];
    this.place(loop.start);
    this.#beginning = block.id;
    test(loop.end);
    round();
    this.jump(block, loop.start);
    this.place(loop.end);
    this.#loops = outer;
  }

  forLoop(block: Block, open: (...values: Value[]) => Cursor): void {
    this.looped = block.inputs?.collection;
    const cursor =
      this.#openPairs(block) ??
      this.#openCursor(block, open, this.#operands(block, specOf(block)!));
    this.#rounds(block, cursor);
  }

  comprehension(block: Block, round: () => void, source?: Expression): void {
    this.looped = block.inputs?.collection;
    const cursor =
      (source ? undefined : this.#openPairs(block)) ??
      this.#openCursor(block, iterate, [source ?? this.value(block.inputs?.collection)]);
    const outer = this.#variables;
    const bound = variablesIn(block).map((name) => [name, this.#newSlot()] as const);
    this.#variables = new Map([...outer, ...bound]);
    this.#rounds(block, cursor, () => {
      const condition = plugged(block.inputs?.condition);
      if (condition) this.jumpUnless(block, this.value(condition), this.innermostLoop.start);
      round();
    });
    this.#variables = outer;
  }

  /** Keeps work under way in a slot, and in the next its values, where measuring finds them. */
  #open(
    block: Block,
    open: (...values: Value[]) => Slots[number],
    operands: readonly Expression[],
  ): number {
    const [work, held] = [this.#newSlot(), this.#newSlot()];
    this.#do(block, (slots) => {
      const values = (slots[held] = evaluateAll(operands, slots));
      slots[work] = open(...values);
    });
    return work;
  }

  /** A loop begins, for stepping, with each of its rounds. */
  #openCursor(block: Block, open: (...values: Value[]) => Cursor, operands: Expression[]): number {
    this.#beginning = undefined;
    return this.#open(block, open, operands);
  }

  /** Pairs that are taken apart are made one at a time, so that they show changes as Python's do. */
  #openPairs(block: Block): number | undefined {
    const source = variablesIn(block).length === 2 && plugged(block.inputs?.collection);
    const spec = source ? specOf(source) : undefined;
    return source && spec?.pairs
      ? this.#openCursor(source, spec.pairs, this.#operands(source, spec))
      : undefined;
  }

  #rounds(block: Block, cursor: number, round?: () => void): void {
    const next = (label: Label) =>
      this.#assigning(block, (slot) => this.#emit(block, { kind: 'next', cursor, slot, label }));
    this.loop(block, next, round);
    this.#do(block, (slots) => close(slots, cursor));
  }

  attempt(block: Block): void {
    const [outer, caught] = [this.#handler, this.#caught];
    const handler = { start: this.label(), slot: this.#newSlot() };
    const end = this.label();
    // A place for stepping to stop.
    this.#do(block, () => {});
    this.#handler = handler;
    this.statements(bodyOf(block));
    this.jump(block, end);
    [this.#handler, this.#caught] = [outer, handler];
    this.place(handler.start);
    this.statements(bodyOf(block, 'handler'));
    this.place(end);
    this.#caught = caught;
  }

  withCleanup(block: Block): void {
    const [outerHandler, outer] = [this.#handler, this.#cleanups];
    const handler = { start: this.label(), slot: this.#newSlot() };
    const cleanup = { start: this.label(), slot: this.#newSlot(), loops: this.#loops };
    const end = this.label();
    this.#do(block, () => {});
    [this.#handler, this.#cleanups] = [handler, [...outer, cleanup]];
    this.statements(bodyOf(block));
    [this.#handler, this.#cleanups] = [outerHandler, outer];
    this.#cleanUp(block, [cleanup]);
    this.jump(block, end);
    this.place(handler.start);
    this.#cleanUp(block, [cleanup]);
    this.#do(block, (slots) => {
      throw slots[handler.slot];
    });
    this.place(cleanup.start);
    this.statements(bodyOf(block, 'cleanup'));
    this.#run(block, (frame) => void (frame.next = frame.slots[cleanup.slot] as Instruction));
    this.place(end);
  }

  /** Runs these cleanups, the innermost first, and goes on here. */
  #cleanUp(block: Block, cleanups: readonly Cleanup[]): void {
    for (const { start, slot } of [...cleanups].reverse()) {
      this.#run(block, (frame) => {
        frame.slots[slot] = frame.next;
        frame.next = frame.routine.code[start.address]!;
      });
    }
  }

  caught(use: (error: Exception) => Value): Expression {
    return applying((error) => use(error as unknown as Exception), [readSlot(this.#caught!.slot)]);
  }

  call(block: Block, name: string): Expression {
    const callee = this.functions.get(name)!;
    const parameters = parametersOf(callee);
    const operands = parameters.map((_, index) => plugged(block.items?.[index]));
    if (callee.type === 'record') {
      const make: Operation = (...given) =>
        running.program!.records.make(
          callee,
          given.map((value, index) => operands[index] && value),
        );
      // A “call” is taken to be an instruction of its own.
      return this.keep(block, this.apply(block, make, this.values(operands)));
    }
    const args = this.values(operands, (value, index) =>
      operands[index] ? value : this.constant(defaultOf(parameters[index]!) ?? null),
    );
    const slot = this.#newSlot();
    this.#emit(block, {
      kind: 'call',
      callee: { definition: callee, args, routine: undefined },
      slot,
    });
    return readSlot(slot);
  }

  callValue(block: Block): Expression {
    const values = this.values([block.inputs?.callee, ...(block.items ?? [])]);
    const result = this.#newSlot();
    this.#run(block, ({ slots }, machine) => {
      const [value = null, ...args] = evaluateAll(values, slots);
      const callee = value instanceof FunctionValue ? this.functions.get(value.name) : undefined;
      if (!callee) raise('TypeError', cpython('notCallable', { type: typeName(value) }));
      const own = parametersOf(callee).map((each, at) =>
        at < args.length ? args[at] : defaultOf(each),
      );
      if (args.length > own.length || own.includes(undefined)) {
        const counts = { wanted: own.length, given: args.length };
        raise('TypeError', cpython('argumentCount', { name: nameOf(callee), ...counts }), null);
      }
      machine.enter(callee, own, result);
    });
    return readSlot(result);
  }

  leave(block: Block): void {
    const names = outputsOf(this.definition).map(({ name }) => name);
    const values = this.values(names.map((_, index) => block.items?.[index]));
    const byName: Operation = (...all) => new Dict(names.map((name, at) => [name, all[at]!]));
    const result = names.length > 1 ? applying(byName, values) : (values[0] ?? constant(null));
    const kept = this.#cleanups.length > 0 ? this.keep(block, result) : result;
    this.#cleanUp(block, this.#cleanups);
    this.#emit(block, { kind: 'return', value: kept });
  }

  #compile(block: Block): Expression | void {
    const spec = specOf(block)!;
    const fields = block.fields ?? {};
    this.#blocks++;
    if (spec.compile) return spec.compile(block, this);
    const operands = this.#operands(block, spec);
    if (spec.run) return this.apply(block, spec.run(fields), operands);
    if (spec.gradual) {
      const result = this.gradually(
        block,
        (...values) => spec.gradual!(fields, ...values),
        operands,
      );
      return spec.shape === 'value' ? result : undefined;
    }
    const slot = this.#newSlot();
    this.#run(block, ({ slots }, { effects }) => {
      effects.blockId = block.id;
      const result = spec.effect!(effects, fields, ...evaluateAll(operands, slots));
      if (result instanceof Promise) return result.then((value) => void (slots[slot] = value));
      slots[slot] = result ?? null;
      return undefined;
    });
    return spec.shape === 'value' ? readSlot(slot) : undefined;
  }

  #operands(block: Block, spec: BlockSpec): Expression[] {
    const sockets: (readonly [Operand, Socket])[] = [
      ...Object.entries(spec.inputs ?? {}).map(
        ([name, socket]) => [block.inputs?.[name], socket] as const,
      ),
      ...(block.items ?? []).map((item) => [item, spec.items!] as const),
    ];
    return this.values(
      sockets.map(([operand]) => operand),
      (value, index) => {
        const { accept } = sockets[index]![1];
        return accept ? this.apply(block, accept(block.fields ?? {}), [value]) : value;
      },
    );
  }

  /**
   * Emits the setting of a block's variables from the slot that `fill` fills. A pair that is taken
   * apart, and the server's variables, pass through slots of their own.
   */
  #assigning(block: Block, fill: (slot: number) => void): void {
    const [names, sharedSlot] = [variablesIn(block), this.#sharedSlot];
    const own = names.map((name) => this.#variables.get(name) ?? this.#newSlot());
    const [first = this.#newSlot(), second] = own;
    if (second === undefined) fill(first);
    else {
      const pair = this.#newSlot();
      fill(pair);
      this.#do(block, (slots) => {
        const whole = slots[pair] as Value;
        slots[pair] = undefined;
        const items = unpack(whole);
        slots[first] = items[0];
        slots[second] = items[1];
      });
    }
    names.forEach((name, index) => {
      if (this.#variables.has(name)) return;
      this.#do(block, (slots) =>
        (slots[sharedSlot] as Dict).set(name, slots[own[index]!] as Value),
      );
    });
  }

  #newSlot(): number {
    return this.routine.slotCount++;
  }

  /** Emits the storing of an expression's value, and says in which slot. */
  #park(block: Block, expression: Expression, slot = this.#newSlot()): number {
    this.#emit(block, { kind: 'store', value: expression, slot });
    return slot;
  }

  #do(block: Block, work: (slots: Slots) => void): void {
    this.#emit(block, { kind: 'do', value: computing((_, slots) => work(slots)) });
  }

  /** Emits work that needs the frame or the machine, or that may wait. */
  #run(block: Block, run: Run): void {
    this.#emit(block, { kind: 'run', run });
  }

  #emit(block: Block, action: Action): void {
    const [begins, loops, handler] = [this.#beginning, this.#loops, this.#handler];
    const work = 1 + (this.#blocks >> 2);
    this.routine.code.push(
      instruction(action, { work, blockId: block.id, begins, loops, handler }),
    );
    this.#blocks = 0;
    this.#beginning = undefined;
  }
}
