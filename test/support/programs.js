// Short ways to write block programs, and to run them through the program server.
import assert from 'node:assert/strict';
import { topBlocks, walk } from '#program';
import { createServer, PortTransport } from 'blockwright/mcp';
import { connect } from 'blockwright/mcp/client';
import { block, createProject, variable } from 'blockwright/program';
import { defineProgramServer } from 'blockwright/program/server';

export const get = variable;
export const none = block('none');
export const set = (variable, value) => block('set', { variable, value });
export const change = (variable, op, value) => block('change', { variable, op, value });
export const give = (...items) => block('return', { items });
export const float = (x) => block('number', { value: Number.isInteger(x) ? x.toFixed(1) : x });
export const calc = (a, op, b) => block('arithmetic', { a, op, b });
export const compare = (a, op, b) => block('compare', { a, op, b });
export const convert = (op, value) => block('convert', { op, value });
export const join = (...items) => block('join', { items });
export const list = (...items) => block('list', { items });
export const dict = (...items) => block('dictionary', { items });
export const item = (collection, key) => block('item', { collection, key });
export const length = (collection) => block('length', { collection });
export const append = (list, value) => block('append', { list, value });
export const call = (name, ...items) => block('call', { function: name, items });
export const log = (message) => block('log', { message });
export const when = (condition, ...then0) => block('if', { items: [condition], then0 });
export const forever = (...body) => block('while', { condition: true, body });
export const repeat = (times, ...body) => block('repeat', { times, body });
export const count = (variable, stop, ...body) =>
  block('for_range', { variable, start: 0, stop, step: 1, body });
export const attempt = (body, handler) => block('try', { body, handler });
export const withId = (id, made) => ({ ...made, id });

/** `{age: 'integer', unit: {type: 'text', default: 'm'}}` as parameters or outputs. */
export const declare = (members) =>
  Object.entries(members).map(([name, rest]) =>
    typeof rest === 'string' ? { name, type: rest } : { name, ...rest },
  );

const definition =
  (type) =>
  (name, parameters, outputs, ...body) =>
    block(type, { name, parameters: declare(parameters), outputs: declare(outputs), body });

export const tool = definition('tool');
export const helper = definition('function');
export const project = (...definitions) => createProject('test', definitions);

/** A project whose tool `main` runs these statements and has no output. */
export const script = (...body) => project(tool('main', {}, {}, ...body));

/** A project whose tool `main` gives the `repr` of a value, in a list, after some statements. */
export const showing = (value, ...before) =>
  project(tool('main', {}, { result: 'text' }, ...before, give(convert('str', list(value)))));

export function blocksOf(source) {
  const blocks = [];
  walk(topBlocks(source), (each) => void blocks.push(each));
  return blocks;
}

/** Calls a tool with no transport between. `error` is the first diagnostic of a failed call. */
export async function run(source, args = {}, options = {}) {
  const { name, host, signal = new AbortController().signal, observer, maskAnswers } = options;
  const logs = [];
  let diagnostics;
  const observe = () => ({ ...observer, end: (found) => (diagnostics = found) });
  const { tools } = defineProgramServer(source, { host, observe, maskAnswers });
  const chosen = name ? tools.find((each) => each.name === name) : tools[0];
  const result = await chosen.call(args, { signal, log: (line) => logs.push(line) });
  const text = result.content.map((part) => part.text).join('\n');
  return { ...result, text, logs, error: diagnostics[0] };
}

/** A value's `repr` in the interpreter, or the name of its error. */
export async function evaluate(value, ...before) {
  const { text, error } = await run(showing(value, ...before));
  return error?.code ?? text.slice(1, -1);
}

/** The official client, connected to a project until the test `t` ends. */
export async function clientOf(t, source, options) {
  const { port1, port2 } = new MessageChannel();
  createServer(defineProgramServer(source, options)).connect(new PortTransport(port1));
  const client = await connect(port2);
  t.after(() => client.close());
  return client;
}

/** The one diagnostic of a file that was refused. */
export function refusalOf(result) {
  assert.equal(result.ok, false);
  assert.equal(result.project, undefined);
  assert.equal(result.diagnostics.length, 1);
  return result.diagnostics[0];
}
