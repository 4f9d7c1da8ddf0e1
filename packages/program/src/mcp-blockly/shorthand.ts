/* Short names for the blocks that the conversion builds most. */
import { block, toBlock, type Operand } from '../build.js';
import type { Block } from '../model.js';
import { parseLiteral } from '../python/convert.js';
import { fieldOf } from '../tree.js';

export const NONE = block('none');
export const EMPTY_LIST = block('list');

export const calculate = (a: Operand, op: string, b: Operand) => block('arithmetic', { a, op, b });
export const compare = (a: Operand, op: string, b: Operand) => block('compare', { a, op, b });
export const convert = (op: string, value: Operand) => block('convert', { op, value });
export const item = (collection: Operand, key: Operand) => block('item', { collection, key });
export const length = (collection: Operand) => block('length', { collection });
export const math = (op: string, value: Operand) => block('math_function', { op, value });
export const set = (variable: string, value: Operand) => block('set', { variable, value });
export const when = (condition: Operand, ...then0: Block[]) =>
  block('if', { items: [condition], then0 });
export const give = (value: Operand) => block('return', { items: [value] });

/** The value of a number block, if that is what this is. */
export function literalOf(operand: Block): number | undefined {
  const value = operand.type === 'number' ? parseLiteral(fieldOf(operand, 'value')) : undefined;
  return value === undefined ? undefined : Number(value);
}

/** `int(sign * value + offset)`, worked out now where the value is a plain number. */
export function shifted(value: Block, offset: number, sign: 1 | -1 = 1): Block {
  const known = literalOf(value);
  if (known !== undefined) return toBlock(Math.trunc(sign * known + offset));
  const moved =
    offset === 0 ? value : calculate(value, sign * offset < 0 ? '-' : '+', Math.abs(offset));
  const whole = convert('int', moved);
  return sign < 0 ? block('negate', { value: whole }) : whole;
}
