// Nested arithmetic is worked out in one loop, since a call costs more than a sum.
import { computed, type Cell } from './cell.js';
import { Holder, type Answer } from './holder.js';
import type { Thread } from './thread.js';

export type Operator = '+' | '-' | '*' | '/' | 'mod';

interface Operation {
  operator: Operator;
  left: Cell;
  right: Cell;
  /** Where the operation that uses this one finds its answer. */
  answer: Cell;
}

/** The operations of each cell that holds arithmetic, in their order. */
export const formulas = new WeakMap<Cell, Operation[]>();

function modulo(dividend: number, divisor: number): number {
  // The remainder of whole numbers is many times quicker to find.
  const top = dividend | 0;
  const bottom = divisor | 0;
  if (top === dividend && bottom === divisor && top > 0 && bottom > 0) return top % bottom;
  const rest = dividend % divisor;
  return rest / divisor < 0 ? rest + divisor : rest;
}

function apply(operator: Operator, a: number, b: number): number {
  if (operator === '+') return a + b;
  if (operator === '-') return a - b;
  if (operator === '*') return a * b;
  return operator === '/' ? a / b : +modulo(a, b);
}

/** Leaves the last answer in `into`. */
export function calculate(formula: Operation[], thread: Thread, into: Answer): void {
  let number = 0;
  for (let index = 0; index < formula.length; index++) {
    const { operator, left, right, answer } = formula[index]!;
    answer.number = number = apply(operator, left.readNumber(thread), right.readNumber(thread));
  }
  into.number = number;
}

export function arithmetic(operator: Operator, left: Cell, right: Cell): Cell {
  const first = formulas.get(left);
  // Any other reporter on the left must still be asked before those on the right.
  const second = first || !left.reporter ? formulas.get(right) : undefined;
  const formula = [first ?? [], second ?? []].flat();
  formula.push({
    operator,
    left: first?.at(-1)!.answer ?? left,
    right: second?.at(-1)!.answer ?? right,
    answer: new Holder(0),
  });
  const cell = computed(
    formula.length > 1
      ? (thread, into) => calculate(formula, thread, into)
      : (thread, into) => {
          into.number = apply(operator, left.readNumber(thread), right.readNumber(thread));
        },
  );
  formulas.set(cell, formula);
  return cell;
}
