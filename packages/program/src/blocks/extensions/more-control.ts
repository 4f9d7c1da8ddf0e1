import { verbatim } from '#base';
import type { Block } from '../../model.js';
import { raise } from '../../python/errors.js';
import { str } from '../../python/repr.js';
import { FunctionValue } from '../../python/types/function.js';
import { isFalsy, typeName, type Value } from '../../python/values.js';
import type { Emitter } from '../../run/emitter.js';
import type { Expression } from '../../run/expression.js';
import { fieldOf, plugged } from '../../tree.js';
import { ONE, SOURCE, TWO } from '../each.js';
import { say } from '../messages.js';
import { menu, operations, type BlockSpec } from '../spec.js';

function findFirst(block: Block, code: Emitter): Expression {
  const found = code.label();
  const result = code.keep(block, code.constant(null));
  const fallback = plugged(block.inputs?.fallback);
  const noneFound = () => raise('StopIteration', verbatim(''), say('noneFound'));
  // Python works the last argument out even if it is not needed.
  if (fallback) code.keep(block, code.value(fallback), result);
  code.comprehension(block, () => {
    code.keep(block, code.value(block.inputs?.value), result);
    code.jump(block, found);
  });
  if (!fallback) code.keep(block, code.apply(block, noneFound, []));
  code.place(found);
  return result;
}

const first = (names: string, fields: BlockSpec['fields']) =>
  ({
    category: 'moreControl',
    shape: 'value',
    label: `first {value} for each ${names} in {collection} if {condition} or else {fallback}`,
    help: 'Stops at the first item that passes. If none does and the last socket is empty, that is an error.',
    also: 'find search next',
    fields,
    inputs: { ...SOURCE, value: {}, fallback: { optional: true } },
    variable: 'binds',
    compile: findFirst,
  }) satisfies BlockSpec;

const isSame = (a: Value, b: Value) => (a instanceof FunctionValue ? a.equals(b) : Object.is(a, b));

const fail = (message: Value = '') => raise('AssertionError', verbatim(str(message)), null);

export const MORE_CONTROL_BLOCKS = {
  assert: {
    category: 'moreControl',
    shape: 'statement',
    label: 'make sure {condition} or raise {message}',
    help: 'Stops with an AssertionError unless the condition is true.',
    also: 'check',
    inputs: { condition: { condition: true }, message: { optional: true } },
    compile(block, code) {
      const [end, condition] = [code.label(), code.value(block.inputs?.condition)];
      code.jumpUnless(block, code.apply(block, isFalsy, [condition]), end);
      const message = plugged(block.inputs?.message);
      code.keep(block, code.apply(block, fail, message ? [code.value(message)] : []));
      code.place(end);
    },
  },
  finally: {
    category: 'moreControl',
    shape: 'statement',
    label: 'do {body} and whatever happens {cleanup}',
    help: 'Runs the second part last, also after an error, a “return” or a “break” in the first.',
    also: 'always clean up',
    bodies: ['body', 'cleanup'],
    compile: (block, code) => code.withCleanup(block),
  },
  first: first('{variable}', ONE),
  first_pair: first('{variable} and {second}', TWO),
  set_and_give: {
    category: 'moreControl',
    shape: 'value',
    label: '{variable} set to {value}',
    help: 'Stores a value under a name, and gives that value too.',
    also: 'walrus',
    fields: { variable: { kind: 'variable', default: 'found' } },
    inputs: { value: {} },
    variable: 'sets',
    steers: true,
    compile(block, code) {
      const value = code.keep(block, code.value(block.inputs?.value));
      code.write(block, value);
      return value;
    },
  },
  identical: {
    category: 'moreControl',
    shape: 'value',
    label: '{a} {op} {b}',
    help: 'Whether two values are the very same one. True is equal to 1, but it is not the same.',
    inputs: { a: {}, b: {} },
    gives: 'boolean',
    ...operations(
      { is: isSame, 'is not': (a, b) => !isSame(a, b) },
      { is: 'is the same as', 'is not': 'is not the same as' },
    ),
  },
  type_name: {
    category: 'moreControl',
    shape: 'value',
    label: 'name of the type of {value}',
    help: 'What Python calls this kind of value, such as str, int or list.',
    inputs: { value: {} },
    gives: 'text',
    run: () => (value) => typeName(value).replace(/.*\./, ''),
  },
  error_name: {
    category: 'moreControl',
    shape: 'value',
    label: 'name of the error',
    help: 'The kind of error, such as ValueError. Use it under “if that fails”.',
    gives: 'text',
    compile: (_, code) => code.caught(({ kind }) => kind),
  },
  function_value: {
    category: 'moreControl',
    shape: 'value',
    label: 'the function {function}',
    help: 'One of your functions itself, to keep in a variable or a dictionary and run later.',
    also: 'lambda',
    fields: { function: { kind: 'function', default: '' } },
    compile: (block, code) => code.constant(new FunctionValue(fieldOf(block, 'function'))),
  },
  call_value: {
    category: 'moreControl',
    shape: 'value',
    label: 'run {callee} with {items}',
    help: 'Runs a function that was kept as a value, and gives what it returns.',
    inputs: { callee: {} },
    items: { kind: 'values', default: 0 },
    steers: true,
    compile: (block, code) => code.callValue(block),
  },
  server_log: {
    category: 'moreControl',
    shape: 'statement',
    label: 'note {message} in the server’s own log as {op}',
    help: 'Writes a line for whoever runs the server. The client never sees it.',
    also: 'logging logger',
    fields: {
      op: menu({
        info: 'news',
        debug: 'a detail',
        warning: 'a warning',
        error: 'an error',
        critical: 'an emergency',
      }),
    },
    inputs: { message: { default: 'Hello' } },
    effect: (effects, { op }, message) =>
      effects.log(`${op!.toUpperCase()}: ${str(message)}`, false),
  },
} satisfies Record<string, BlockSpec>;
