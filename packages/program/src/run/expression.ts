/* What is worked out without waiting: a tree of operations over constants and slots. */
import type { Block } from '../model.js';
import {
  add,
  divide,
  floorDivide,
  increase,
  multiply,
  remainder,
  subtract,
} from '../python/arithmetic.js';
import { getItem, length } from '../python/collections.js';
import { atLeast, atMost, differs, equals, isGreater, isLess } from '../python/compare.js';
import { str } from '../python/repr.js';
import { isFalsy, isTruthy, type Value } from '../python/values.js';
import { locate } from './locate.js';

/**
 * A call's variables, then its working values, such as cursors and caught errors. A variable that
 * is not yet set is undefined.
 */
export type Slots = (Value | object | undefined)[];

export type Operand = Block | null | undefined;

/**
 * A block's behaviour on the values of its sockets. A statement returns nothing. It is a method's
 * type so that an operation may declare the narrower values that its sockets' `accept` lets in.
 */
export type Operation = { run(...values: Value[]): Value | void }['run'];

/** Every expression has every member, since engines are fastest on objects of one shape. */
export interface Expression {
  /** The slot that holds its value, or -1. */
  slot: number;
  /** Its value, if that is always the same. */
  known: Value | undefined;
  /** Gives its value where neither of those does. */
  compute: Compute;
  operation: Operation;
  operands: readonly Expression[];
  /** The first operands, which are quicker to reach here. */
  a: Expression;
  b: Expression;
  c: Expression;
  /** The block that is blamed for an error. */
  blockId: string | undefined;
}

type Compute = (expression: Expression, slots: Slots) => Value | void;

export function evaluate(expression: Expression, slots: Slots): Value {
  const value = expression.slot < 0 ? expression.known : slots[expression.slot];
  if (value !== undefined) return value as Value;
  try {
    return expression.compute(expression, slots) as Value;
  } catch (thrown) {
    throw locate(thrown, expression.blockId);
  }
}

export function evaluateAll(expressions: readonly Expression[], slots: Slots): Value[] {
  const values: Value[] = [];
  for (const each of expressions) values.push(evaluate(each, slots));
  return values;
}

const withAll: Compute = ({ operation, operands }, slots) =>
  operation(...evaluateAll(operands, slots));

/** For up to three operands, no array of arguments is made. */
const BY_COUNT: readonly Compute[] = [
  ({ operation }) => operation(),
  ({ operation, a }, slots) => operation(evaluate(a, slots)),
  ({ operation, a, b }, slots) => operation(evaluate(a, slots), evaluate(b, slots)),
  ({ operation, a, b, c }, slots) =>
    operation(evaluate(a, slots), evaluate(b, slots), evaluate(c, slots)),
];

/**
 * To call an operation that is not known in advance costs more than the commonest ones do. So each
 * of those is called by name, where an engine can put its code in place of the call.
 */
const BY_NAME = new Map<Operation, Compute>([
  [add, ({ a, b }, slots) => add(evaluate(a, slots), evaluate(b, slots))],
  [increase, ({ a, b }, slots) => increase(evaluate(a, slots), evaluate(b, slots))],
  [subtract, ({ a, b }, slots) => subtract(evaluate(a, slots), evaluate(b, slots))],
  [multiply, ({ a, b }, slots) => multiply(evaluate(a, slots), evaluate(b, slots))],
  [divide, ({ a, b }, slots) => divide(evaluate(a, slots), evaluate(b, slots))],
  [floorDivide, ({ a, b }, slots) => floorDivide(evaluate(a, slots), evaluate(b, slots))],
  [remainder, ({ a, b }, slots) => remainder(evaluate(a, slots), evaluate(b, slots))],
  [equals, ({ a, b }, slots) => equals(evaluate(a, slots), evaluate(b, slots))],
  [differs, ({ a, b }, slots) => differs(evaluate(a, slots), evaluate(b, slots))],
  [isLess, ({ a, b }, slots) => isLess(evaluate(a, slots), evaluate(b, slots))],
  [atMost, ({ a, b }, slots) => atMost(evaluate(a, slots), evaluate(b, slots))],
  [isGreater, ({ a, b }, slots) => isGreater(evaluate(a, slots), evaluate(b, slots))],
  [atLeast, ({ a, b }, slots) => atLeast(evaluate(a, slots), evaluate(b, slots))],
  [getItem, ({ a, b }, slots) => getItem(evaluate(a, slots), evaluate(b, slots))],
  [length, ({ a }, slots) => length(evaluate(a, slots))],
  [isFalsy, ({ a }, slots) => isFalsy(evaluate(a, slots))],
  [str, ({ a }, slots) => str(evaluate(a, slots))],
]);

/** An expression that runs an operation, and blames a block for any error. */
export function applying(
  operation: Operation,
  operands: readonly Expression[] = [],
  blockId?: string,
): Expression {
  const compute = BY_NAME.get(operation) ?? BY_COUNT[operands.length] ?? withAll;
  const [a, b, c] = operands as [Expression, Expression, Expression];
  return { slot: -1, known: undefined, compute, operation, operands, a, b, c, blockId };
}

const nothing = () => {};

export const constant = (known: Value) => Object.assign(applying(nothing), { known });

export const readSlot = (slot: number, ifUnset = nothing, blockId?: string) =>
  Object.assign(applying(ifUnset, [], blockId), { slot });

/** An expression that is more than an operation on the values of its operands. */
export const computing = (compute: Compute, operands?: readonly Expression[]) =>
  Object.assign(applying(nothing, operands), { compute });

const choose: Compute = ({ a: test, b: yes, c: no }, slots) => {
  const value = evaluate(test, slots);
  const branch = isTruthy(value) ? yes : no;
  return branch === test ? value : evaluate(branch, slots);
};

/** One of two values, by the truth of a test. A branch left out gives the test's own value. */
export const choosing = (test: Expression, yes = test, no = test) =>
  computing(choose, [test, yes, no]);
