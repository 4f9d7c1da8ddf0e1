import type { Block } from '../model.js';
import type { Exception } from '../python/errors.js';
import type { Gradual } from '../python/sort.js';
import type { Cursor, Value } from '../python/values.js';
import type { Expression, Operand, Operation } from './expression.js';
import type { Label, Loop } from './routine.js';

/** What the `compile` function of a row in the catalogue can ask of the assembler. */
export interface Emitter {
  statements(blocks: readonly Block[]): void;
  /** The expression for what is in a socket. An empty one is `None`. */
  value(operand: Operand): Expression;
  /** Expressions for several sockets, to be used in this order. */
  values(operands: readonly Operand[]): Expression[];
  constant(value: Value): Expression;
  /** An expression that runs an operation and blames its block for any error. */
  apply(block: Block, operation: Operation, operands: readonly Expression[]): Expression;
  /** As `apply`, for work that is done now, over as many steps as it needs. */
  gradually(
    block: Block,
    start: (...values: Value[]) => Gradual<Value | void>,
    operands: readonly Expression[],
  ): Expression;
  read(block: Block): Expression;
  write(block: Block, expression: Expression): void;
  /** Works an expression out now, and gives one that reads the result. It may replace an earlier one. */
  keep(block: Block, expression: Expression, replaces?: Expression): Expression;

  label(): Label;
  place(label: Label): void;
  jump(block: Block, label: Label): void;
  jumpUnless(block: Block, condition: Expression, label: Label): void;
  /** Works out one branch, by the truth of `test`. A branch left out gives the test's own value. */
  choose(block: Block, test: Operand, branches: Record<string, Operand>): Expression;

  readonly innermostLoop: Loop;
  /** The block that the latest loop goes through. */
  readonly looped?: Block;
  /** Goes to the innermost loop's next round or its end, by way of any cleanup. */
  leaveLoop(block: Block, to: 'start' | 'end'): void;
  /** A loop whose rounds begin with what `test` emits; it jumps to `end` to stop. */
  loop(block: Block, test: (end: Label) => void): void;
  /** A loop over the cursor that `open` makes from the block's sockets. */
  forLoop(block: Block, open: (...values: Value[]) => Cursor): void;
  /** A loop inside a block that binds variables. `round` is emitted for items that pass its condition. */
  comprehension(block: Block, round: () => void, source?: Expression): void;

  attempt(block: Block): void;
  /** Runs the block's `cleanup`, however its `body` is left. */
  withCleanup(block: Block): void;
  /** An expression for what `use` makes of the error that the nearest “try” caught. */
  caught(use: (error: Exception) => Value): Expression;

  call(block: Block, name: string): Expression;
  /** Calls the function that is the value of the block's `callee`, with its items. */
  callValue(block: Block): Expression;
  /** Returns one output bare, and several as a dictionary. */
  leave(block: Block): void;
}
