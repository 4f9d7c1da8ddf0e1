// Saves of our own making. Those of stock blocks are checked against Blockly's own Python
// generator, which MCP Blockly uses, with the code that it writes run in CPython.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as Blockly from 'blockly';
import { pythonGenerator } from 'blockly/python';
import { generatePython } from 'blockwright/codegen';
import { checkProject, findBlock, readProject, writeProject } from 'blockwright/program';
import { createNodeHost } from 'blockwright/program/node';
import { loadCPython } from '../support/cpython.js';
import { loopback } from '../support/loopback.js';
import { blocksOf, refusalOf, run } from '../support/programs.js';

const python = await loadCPython();

function toSaved(value) {
  if (typeof value === 'number') return saved('math_number', { NUM: value });
  if (typeof value === 'string') return saved('text', { TEXT: value });
  if (typeof value === 'boolean') return saved('logic_boolean', { BOOL: value ? 'TRUE' : 'FALSE' });
  return Array.isArray(value) ? row('lists_create_with', value) : value;
}

function saved(type, fields = {}, inputs = {}, extraState) {
  const given = Object.entries(inputs).filter(([, value]) => value !== undefined);
  const connections = given.map(([name, value]) => [name, { block: toSaved(value) }]);
  return { type, extraState, fields, inputs: Object.fromEntries(connections) };
}

const numbered = (stem, values) =>
  Object.fromEntries(values.map((value, index) => [stem + index, value]));
const row = (type, values) =>
  saved(type, {}, numbered('ADD', values), { itemCount: values.length });
const chain = (...blocks) =>
  blocks.reduceRight((next, each) => ({ ...each, next: next && { block: next } }), undefined);
const VAR = (id) => ({ VAR: { id } });
const get = (id) => saved('variables_get', VAR(id));
const set = (id, VALUE) => saved('variables_set', VAR(id), { VALUE });
const note = (TEXT) => saved('text_append', VAR('out'), { TEXT });
const input = (name) =>
  saved(`input_reference_${name}`, { VARNAME: name }, {}, { ownerBlockId: 'wrong' });
const each = (options, make) => options.split(' ').flatMap(make);

function definition(type, fields, inputs, outputs, BODY, ...results) {
  const lists = (kind, members) => ({
    [`${kind}Count`]: Object.keys(members).length,
    [`${kind}Names`]: Object.keys(members),
    [`${kind}Types`]: Object.values(members),
  });
  const sockets = {
    ...numbered('X', Object.keys(inputs).map(input)),
    BODY,
    ...numbered('R', results),
  };
  return saved(type, fields, sockets, { ...lists('input', inputs), ...lists('output', outputs) });
}

const main = (...rest) => definition('create_mcp', {}, ...rest);
const workspaceOf = (...blocks) => ({
  blocks: { languageVersion: 0, blocks },
  variables: ['out', 'n', 'items'].map((id) => ({ id, name: id })),
});
const read = (...blocks) => readProject(JSON.stringify(workspaceOf(...blocks)));

/** Statements that leave a result in `out` must give the same through all three. */
async function assertSame(...statements) {
  const body = chain(set('out', ''), ...statements, set('out', row('text_join', [[get('out')]])));
  const workspace = new Blockly.Workspace();
  Blockly.serialization.workspaces.load(workspaceOf(body), workspace);
  const original = pythonGenerator.workspaceToCode(workspace);
  workspace.dispose();
  const expected = python.run(original, 'out');

  const { project } = read(main({}, { result: 'string' }, body, get('out')));
  const { text, error } = await run(project);
  const exported = python.callTool(generatePython(project).code, 'create_mcp');
  const wanted = expected.error ?? expected.value;
  assert.deepEqual(
    [error?.code ?? text, exported.error ?? exported.value],
    [wanted, wanted],
    original,
  );
}

const WORDS = ['b', 'A', '10', '9', 'a', 'B', 'b'];
const sum = (A, B) => saved('math_arithmetic', { OP: 'ADD' }, { A, B });
/** Each way to name a position, with a plain number and with a sum. */
const positions = (edge) => [
  ...each('FROM_START FROM_END', (where) => [
    [where, 1],
    [where, 3],
    [where, sum(1, 0)],
    [where, sum(1, 1.5)],
  ]),
  [edge],
];
const parts = (type, socket, whole) =>
  positions('FIRST').flatMap(([WHERE1, AT1]) =>
    positions('LAST').map(([WHERE2, AT2]) =>
      saved(type, { WHERE1, WHERE2 }, { [socket]: whole, AT1, AT2 }),
    ),
  );
const numbers = (type, options, ...values) =>
  each(options, (OP) => values.map((NUM) => saved(type, { OP }, { NUM })));

const VALUES = {
  logic: [
    ...each('EQ NEQ LT LTE GT GTE', (OP) =>
      [1, 2, 3].map((A) => saved('logic_compare', { OP }, { A, B: 2 })),
    ),
    ...each('AND OR', (OP) =>
      [{ A: true, B: false }, { A: true }, { B: false }, {}].map((inputs) =>
        saved('logic_operation', { OP }, inputs),
      ),
    ),
    ...[false, undefined].map((BOOL) => saved('logic_negate', {}, { BOOL })),
    saved('logic_null'),
    saved('logic_ternary', {}, { IF: false, THEN: 1 }),
  ],
  math: [
    ...each('ADD MINUS MULTIPLY DIVIDE POWER', (OP) =>
      [{ A: sum(3, 4), B: 2 }, { A: -2.5 }].map((inputs) =>
        saved('math_arithmetic', { OP }, inputs),
      ),
    ),
    ...numbers('math_single', 'ROOT ABS NEG LN LOG10 EXP POW10', 100, -2),
    ...numbers('math_trig', 'SIN COS TAN ASIN ACOS ATAN', 0.5, 30),
    ...numbers('math_round', 'ROUND ROUNDUP ROUNDDOWN', 2.5, -3.5),
    ...each('EVEN ODD PRIME WHOLE POSITIVE NEGATIVE', (PROPERTY) =>
      [7, -3, 4, 2.5].map((NUMBER_TO_CHECK) =>
        saved('math_number_property', { PROPERTY }, { NUMBER_TO_CHECK }),
      ),
    ),
    saved(
      'math_number_property',
      { PROPERTY: 'DIVISIBLE_BY' },
      { NUMBER_TO_CHECK: 9, DIVISOR: 3 },
      '<mutation divisor_input="true"></mutation>',
    ),
    saved('math_modulo', {}, { DIVIDEND: -7, DIVISOR: 3 }),
    ...[{ VALUE: 9, LOW: 1, HIGH: 5 }, { VALUE: -1 }, { VALUE: 3, LOW: 5, HIGH: 1 }].map((inputs) =>
      saved('math_constrain', {}, inputs),
    ),
    saved('math_random_int', {}, { FROM: 4, TO: 4 }),
  ],
  text: [
    ...[[], [1], ['a', 2.5], ['a', undefined, [true]]].map((values) => row('text_join', values)),
    ...each('text_length text_isEmpty', (type) =>
      ['😀a', undefined].map((VALUE) => saved(type, {}, { VALUE })),
    ),
    ...parts('text_getSubstring', 'STRING', 'abcdef'),
    ...each('UPPERCASE LOWERCASE TITLECASE', (CASE) =>
      saved('text_changeCase', { CASE }, { TEXT: "it's ME" }),
    ),
    ...each('BOTH LEFT RIGHT', (MODE) => saved('text_trim', { MODE }, { TEXT: ' a ' })),
    saved('text_count', {}, { TEXT: 'banana', SUB: 'an' }),
    saved('text_replace', {}, { TEXT: 'banana', FROM: 'a', TO: 'o' }),
    saved('text_reverse', {}, { TEXT: 'a😀b' }),
  ],
  lists: [
    [1, undefined, ['a']],
    ...each('lists_length lists_isEmpty', (type) =>
      [WORDS, []].map((VALUE) => saved(type, {}, { VALUE })),
    ),
    ...each('FIRST LAST', (END) =>
      ['b', 'z'].map((FIND) => saved('lists_indexOf', { END }, { VALUE: WORDS, FIND })),
    ),
    ...parts('lists_getSublist', 'LIST', [1, 2, 3, 4, 5]),
    ...each('NUMERIC TEXT IGNORE_CASE', (TYPE) =>
      each('1 -1', (DIRECTION) => saved('lists_sort', { TYPE, DIRECTION }, { LIST: WORDS })),
    ),
    saved('lists_reverse', {}, { LIST: WORDS }),
  ],
};

for (const [category, values] of Object.entries(VALUES)) {
  test(`${category} blocks mean what Blockly’s Python means`, async () => {
    for (const value of values) await assertSame(set('out', value));
  });
}

test('lists are read and changed at the same positions', async () => {
  const items = get('items');
  for (const [WHERE, AT] of [...positions('FIRST'), ['LAST'], ['FROM_START', 99], ['RANDOM']]) {
    const around = (statement) =>
      assertSame(set('items', WHERE === 'RANDOM' ? ['a'] : WORDS), statement, note(items));
    const getting = (MODE, state) =>
      saved('lists_getIndex', { MODE, WHERE }, { VALUE: items, AT }, state);
    await around(note(getting('GET')));
    await around(note(getting('GET_REMOVE')));
    await around(getting('REMOVE', { isStatement: true }));
    for (const MODE of ['SET', 'INSERT'])
      await around(saved('lists_setIndex', { MODE, WHERE }, { LIST: items, AT, TO: 'new' }));
  }
});

test('loops and branches go the same way', async () => {
  const n = get('n');
  const is = (OP, B) => saved('logic_compare', { OP }, { A: n, B });
  const step = saved('math_change', VAR('n'), { DELTA: 1 });
  for (const [FROM, TO, BY] of [
    [1, 5, 2],
    [5, 1, 2],
    [1, 3, -1],
    [2, 2, 1],
    [0.5, 2, 0.5],
    [sum(1, 0), 3, 1],
    [sum(2, 2), 1, sum(1, 1)],
  ]) {
    await assertSame(saved('controls_for', VAR('n'), { FROM, TO, BY, DO: note(n) }));
  }
  for (const TIMES of [2, 2.7, sum(1, 1.5), undefined]) {
    await assertSame(saved('controls_repeat_ext', {}, { TIMES, DO: note('x') }));
  }
  for (const [MODE, BOOL] of [
    ['WHILE', is('LT', 3)],
    ['UNTIL', is('EQ', 2)],
  ]) {
    await assertSame(
      set('n', 0),
      saved('controls_whileUntil', { MODE }, { BOOL, DO: chain(step, note(n)) }),
    );
  }
  await assertSame(step, step, note(n));
  const flow = (FLOW) => saved('controls_flow_statements', { FLOW });
  const branches = {
    IF0: is('EQ', 2),
    DO0: flow('CONTINUE'),
    IF1: is('EQ', 4),
    DO1: flow('BREAK'),
    ELSE: note('-'),
  };
  const DO = chain(saved('controls_if', {}, branches, { elseIfCount: 1, hasElse: true }), note(n));
  await assertSame(saved('controls_forEach', VAR('n'), { LIST: [1, 2, 3, 4, 5], DO }));
  await assertSame({ ...note('off'), disabledReasons: ['MANUALLY_DISABLED'] }, note(n));
});

test('inputs and outputs keep their names and types, and results are cast', async () => {
  const inputs = { a: 'string', b: 'integer', c: 'float', d: 'list', e: 'boolean', f: 'any' };
  const outputs = { whole: 'integer', text: 'string', truth: 'boolean', real: 'float' };
  const { project } = read(main(inputs, outputs, undefined, ...['c', 'd', 'f', 'a'].map(input)));
  const [{ parameters, fields }] = blocksOf(project);
  assert.equal(fields.name, 'create_mcp');
  assert.equal(parameters.map(({ type }) => type).join(), 'text,integer,number,list,boolean,any');
  const { structuredContent } = await run(project, {
    a: '1.5',
    b: 1,
    c: 2.9,
    d: [1],
    e: true,
    f: 0,
  });
  assert.deepEqual(structuredContent, { whole: 2, text: '[1]', truth: false, real: 1.5 });
});

test('functions are called by their saved name, and several results are a list', async () => {
  const pair = definition(
    'func_def',
    { NAME: 'first_position' },
    { x: 'integer' },
    { a: 'integer', b: 'any' },
    undefined,
    input('x'),
    'b',
  );
  const called = saved(
    'func_call',
    { FUNC_NAME: 'stale' },
    { ARG0: 7 },
    { currentFunction: 'first_position', paramCount: 1 },
  );
  const found = saved('lists_indexOf', { END: 'FIRST' }, { VALUE: called, FIND: 'b' });
  const { project } = read(
    main({}, { result: 'string' }, undefined, [
      called,
      found,
      saved('func_call', { FUNC_NAME: 'NONE' }),
    ]),
    pair,
  );
  assert.equal((await run(project)).text, "[[7, 'b'], 2, None]");
});

test('its own blocks for JSON, casts, the web and the model work', async (t) => {
  const { url, requests } = await loopback(t, () => ({
    answer: 42,
    choices: [{ message: { content: ' Yes.\n' } }],
  }));
  const HEADERS = saved(
    'make_json',
    { KEY0: 'X-Key' },
    { FIELD0: 'k' },
    { fieldCount: 2, fieldKeys: ['stale', 'other'] },
  );
  const { project } = read(
    main({}, { result: 'string' }, undefined, [
      HEADERS,
      saved(
        'in_json',
        {},
        { NAME: 'answer', JSON: saved('call_api', { METHOD: 'POST' }, { URL: url, HEADERS }) },
      ),
      saved('llm_call', { MODEL: 'small' }, { PROMPT: 'Well?' }),
      saved('lists_contains', {}, { ITEM: 'a', LIST: WORDS }),
      ...each('int float str bool', (TYPE) => saved('cast_as', { TYPE }, { VALUE: '2' })),
    ]),
  );
  const host = createNodeHost({ allowHosts: ['127.0.0.1'], env: { OPENAI_BASE_URL: url } });
  assert.equal(
    (await run(project, {}, { host })).text,
    "[{'X-Key': 'k', 'other': ''}, 42, 'Yes.', True, 2, 2.0, '2', True]",
  );
  assert.deepEqual([requests[0].method, requests[0].headers['x-key']], ['POST', 'k']);
  assert.equal(JSON.parse(requests[1].body).model, 'small');
});

test('shadows, comments, loose blocks and unknown blocks are kept', () => {
  const shadowed = {
    ...set('n'),
    id: 's',
    inputs: { VALUE: { shadow: toSaved(5) } },
    icons: { comment: { text: 'Five' } },
  };
  const unknown = { ...saved('text_print', { LOUD: true }, { TEXT: 'hi' }), id: 'u' };
  const { project } = read(main({}, {}, chain(shadowed, unknown)), {
    ...saved('length'),
    id: 'loose',
  });
  const again = readProject(writeProject(project)).project;
  assert.deepEqual(
    [findBlock(again, 's').comment, findBlock(again, 's').inputs.value.fields.value],
    ['Five', '5'],
  );
  assert.equal(findBlock(again, 'u').inputs.TEXT.fields.value, 'hi');
  assert.deepEqual(
    checkProject(again).map(({ severity, code, blockId }) => [severity, code, blockId]),
    [
      ['error', 'unknown-block', 'u'],
      ['warning', 'unknown-block', 'loose'],
    ],
  );
});

test('a damaged save is refused with the place of its fault', () => {
  const wide = saved('lists_create_with', {}, {}, { itemCount: 1000 });
  for (const [value, message] of [
    [saved('math_arithmetic', { OP: 'MOD' }), /R0.block.fields.OP is “MOD”/],
    [get('absent'), /names no variable/],
    [saved('text_join', {}, {}, { itemCount: 1e9 }), /itemCount is too large/],
    [Array(60).fill(wide), /limit of 50,000 blocks/],
    [{ fields: {} }, /type should be text/],
  ]) {
    assert.match(refusalOf(read(main({}, { result: 'any' }, undefined, value))).message, message);
  }
});

test('a long stack of statements is not too deep', () => {
  const statement = JSON.stringify(set('n', 1)).slice(0, -1);
  const stack = `${`${statement},"next":{"block":`.repeat(5000)}${statement}}${'}}'.repeat(5000)}`;
  const text = JSON.stringify(workspaceOf(main({}, {}, { type: 'HERE' }))).replace(
    '{"type":"HERE"}',
    stack,
  );
  assert.equal(blocksOf(readProject(text).project).length, 10_003);
});
