import { fieldOf, outputsOf, returnsText, type TypeOfShape } from '#program';
import type { Block } from 'blockwright/program';
import { method, range, subscript } from './expressions.js';
import { brackets, literal } from './layout.js';
import { call } from './syntax.js';
import type { Writer } from './writer.js';

type Rule = (block: Block, py: Writer) => void;

/** Outside a loop these words would stop the whole file from parsing. */
const loopExit: Rule = (block, py) =>
  py.line(block, py.inLoop ? block.type : `...  # ${block.type}`);

/** The Python for each statement block. */
export const STATEMENTS: Record<TypeOfShape<'statement' | 'final'>, Rule> = {
  return(block, py) {
    const outputs = outputsOf(py.definition);
    const [first] = block.items ?? [];
    if (outputs.length === 0) return py.line(block, 'return');
    if (outputs.length === 1) {
      return py.line(
        block,
        'return ',
        (returnsText(py.definition) ? py.asText(first) : py.value(first)).code,
      );
    }
    const members = outputs.map(({ name }, index) => [
      literal(name),
      ': ',
      py.value(block.items?.[index]).code,
    ]);
    py.line(block, 'return ', brackets('{}', members));
  },
  do: (block, py) => py.line(block, py.socket(block, 'value').code),

  if(block, py) {
    (block.items?.length ? block.items : [null]).forEach((condition, index) => {
      py.line(block, index === 0 ? 'if ' : 'elif ', py.value(condition).code, ':');
      py.body(block, `then${index}`);
    });
    if (!block.bodies?.else) return;
    py.line(block, 'else:');
    py.body(block, 'else');
  },
  repeat: (block, py) =>
    py.loop(block, 'for _ in ', call('range', py.socket(block, 'times').code).code),
  while: (block, py) => py.loop(block, 'while ', py.socket(block, 'condition').code),
  for_range: (block, py) => py.loop(block, `for ${py.variable(block)} in `, range(block, py).code),
  for_each: (block, py) =>
    py.loop(block, `for ${py.variable(block)} in `, py.socket(block, 'collection').code),
  break: loopExit,
  continue: loopExit,
  try(block, py) {
    py.line(block, 'try:');
    py.body(block, 'body');
    py.handler(block);
  },
  raise: (block, py) =>
    py.line(block, 'raise ', call('ValueError', py.socket(block, 'message').code).code),
  // A server's stdout carries the protocol.
  log: (block, py) =>
    py.line(
      block,
      call('print', py.socket(block, 'message').code, `file=${py.use('sys')}.stderr`).code,
    ),

  set: (block, py) => py.line(block, `${py.variable(block)} = `, py.socket(block, 'value').code),
  change: (block, py) =>
    py.line(
      block,
      `${py.variable(block)} ${fieldOf(block, 'op')}= `,
      py.socket(block, 'value').code,
    ),

  set_item: (block, py) =>
    py.line(block, subscript(block, py).code, ' = ', py.socket(block, 'value').code),
  delete_item: (block, py) => py.line(block, 'del ', subscript(block, py).code),
  append: (block, py) => py.line(block, method('list', 'append', 'value')(block, py).code),
  insert: (block, py) => py.line(block, method('list', 'insert', 'index', 'value')(block, py).code),
};
