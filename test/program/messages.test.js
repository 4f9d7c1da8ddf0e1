import assert from 'node:assert/strict';
import { test } from 'node:test';
import { toMessage } from '#base';
import { runTests } from 'blockwright/mcp/client';
import { readPython } from 'blockwright/codegen/read';
import { block, checkProject, decodeProject, readProject } from 'blockwright/program';
import { createNodeHost } from 'blockwright/program/node';
import { messageChecker } from '../support/messages.js';
import {
  calc,
  call,
  clientOf,
  convert,
  forever,
  get,
  give,
  helper,
  log,
  project,
  run,
  script,
  set,
  tool,
} from '../support/programs.js';

const { check } = messageChecker();
const PYTHON = 'NoneType bool int float str list dict';
const META = 'blockwright/message';

/** A tool `f` with these lines of Python. */
const python = (code) => readPython(`def f():\n${code.replace(/^/gm, '    ')}\n`).project;

test('each problem of a program can be translated', () => {
  const resource = (uri) => block('resource', { name: 'zz', uri });
  const declared = { zz: { type: 'integer', default: 'qq' }, yy: 'choice', '': 'text' };
  const faulty = project(
    ...['', 'zz zz', 'zz?', 'zz\u200b', 'z'.repeat(129)].map((name) => tool(name, {}, {})),
    tool('zz', declared, { _zz: 'text', '': 'text' }, block('break'), log(get('qq'))),
    tool('zz', {}, {}, log(get('yy')), set('yy', block('arithmetic')), set('', call('qq'))),
    helper('', { zz: { type: 'list', default: '[]' } }, {}, log(block('error_message'))),
    helper('yy', {}, {}, log(block('number', { value: 'qq' })), { id: '', type: 'qq' }, give(1)),
    helper('yy', {}, {}, ...['1', 'OPENAI_API_KEY'].map((name) => log(block('secret', { name })))),
    block('prompt', { name: 'zz', parameters: [{ name: 'yy', type: 'list' }] }),
    ...['qq', 'qq', 'zz://{1}'].map(resource),
    log(1),
  );
  const diagnostics = checkProject(faulty);
  const given = `zz yy qq _zz zz_zz ${'z'.repeat(128)} 200B notes topics topic`;
  for (const each of diagnostics) check(each, given);
  assert.ok(new Set(diagnostics.map(({ key }) => key)).size >= 30);
});

test('each fault of a file or link can be translated', async () => {
  const file = (rest) => JSON.stringify({ format: 'blockwright-project', version: 1, ...rest });
  const holding = (...blocks) => file({ stacks: [{ blocks }] });
  const save = (top) => JSON.stringify({ blocks: { blocks: [{ type: 'create_mcp', ...top }] } });
  const sources = [
    ...['', 'zz', 'zz "create_mcp"', '{"zz', '{"zz" 1} ', '[1 2] ', '{zz} ', '[zz]', '[] 1 1'],
    ...['["\\q"]', '["\n"]', '{}', '{"format":"zz"}', '{"blocks":{}}', new Uint8Array([200, 1])],
    ...[{}, { version: 99 }, { version: 0 }, { version: 'zz' }, { zz: 1 }, { stacks: 1 }].map(file),
    ...[1, { type: [] }, { type: 'pass', disabled: 1 }, { type: 'if' }].map((each) =>
      holding(each),
    ),
    holding({ type: 'none', fields: { zz: 'zz' } }),
    holding({ type: 'boolean', fields: { value: 'zz' } }),
    holding({ type: 'none' }, { type: 'none' }),
    holding({ type: 'do', inputs: { value: { type: 'pass' } } }),
    holding({ type: 'dictionary', items: [null] }),
    save({ extraState: { inputCount: 1e9 } }),
    save({ inputs: { BODY: { block: { type: 'variables_set' } } } }),
  ];
  const members = 'schema format blockwright project name stacks notes tests items fields VAR';
  const keys = new Set();
  for (const source of sources) {
    const [fault] = readProject(source).diagnostics;
    check(fault, `${source} ${members} True False`);
    keys.add(fault.key);
  }
  assert.ok(keys.size >= 24);
  check((await decodeProject('zz')).diagnostics[0]);
});

test('each error of a run can be translated, and is in the result for a page', async () => {
  const lines = [
    ...['1 / 0', '1 + "zz"', '"zz" + 1', '[] ** 2', '"zz" * 1.5', '-"zz"', '1 < "zz"', 'len(1)'],
    ...['[][0]', '""[0]', '[].pop()', '[1]["zz"]', '""["zz"]', '{}["zz"]', '{[]: 1}', '(1)[0]'],
    ...['int("zz")', 'float("zz")', 'int([])', 'min([])', '(1).upper()', '"zz".split("")'],
    ...['[].index(1)', '[].remove(1)', 'ord("zz")', 'chr(-1)', '"zz".rjust(3, "")', '1 in 2'],
    ...['format(1, "zz")', 'format([], "d")', 'math.sqrt(-1)', 'math.exp(1000)', 'round("zz")'],
    ...['json.loads("zz")', 'json.loads("[1 2]")', 'json.loads(1)', 'random.choice([])'],
    ...['random.randint(2, 1)', 'a, b = [1]', 'list(range(1, 2, 0))', 'log = zz\nzz = 1'],
    ...['2 ** 200000', '"zz" * 10 ** 9', '(-1) ** 0.5', 'os.environ["zz"]', 'ask_model("zz")'],
    ...['get_json("zz")', 'get_json("https://zz.test")', 'http_request("GET", "zz", timeout=0)'],
    ...['raise ValueError("zz")', 'raise KeyError("zz")'],
    'try:\n  1 / 0\nexcept Exception:\n  raise',
  ];
  for (const code of lines) {
    const { error, _meta, text } = await run(python(code));
    check(error, `${code} ${PYTHON}`);
    assert.equal(error.values.kind, error.code);
    assert.deepEqual(_meta[META], toMessage(error));
    assert.equal(text, `${error.code}: ${error.message}`);
  }
});

test('limits, the web, the host and the boundary can be translated', async () => {
  const web = python('get_json("https://zz.test")');
  const typed = (type) => project(tool('f', { zz: type }, {}));
  const cases = [
    [script(forever()), {}, { limits: { steps: 5000 } }],
    [script(forever()), {}, { limits: { timeMs: 1 } }],
    [project(tool('f', {}, {}, log(call('zz'))), helper('zz', {}, {}, log(call('zz'))))],
    [web, {}, { fetch: async () => new Response('', { status: 404 }) }],
    [web, {}, { fetch: async () => new Response('zzzz'.repeat(9)), limits: { size: 20 } }],
    [web, {}, { fetch: () => assert.fail(), approve: () => false }],
    [web, {}, { limits: { requests: 0 } }],
    [web, {}, createNodeHost({ env: {}, lookup: async () => [] })],
    [python('os.environ["zz"]'), {}, createNodeHost({ env: {} })],
    [python('os.environ["zz"]'), {}, { secretAdvice: () => 'zz' }],
    [python('ask_model("zz")'), {}, { model: { baseUrl: 'zz' } }],
    [typed('text')],
    ...['text', 'integer', 'number', 'boolean', 'dictionary'].map((type) => [
      typed(type),
      { zz: [] },
    ]),
    [typed('list'), { zz: 'z'.repeat(99) }],
    [typed({ type: 'choice', choices: ['zz'] }), { zz: 1 }],
    [project(tool('f', {}, { zz: 'integer' }, give('zz')))],
  ];
  for (const [source, args, host] of cases) {
    const { error } = await run(source, args, { host });
    check(error, `zz test ${PYTHON}`);
  }
});

test('an error holds the exception’s text and the advice apart', async () => {
  const { error } = await run(script(log(calc(1, '/', 0))));
  assert.equal(error.values.error.key, 'program.python.divisionByZero');
  assert.equal(error.values.advice.key, 'program.exception.ZeroDivisionError');
  const caught = await run(python('try:\n  1 / 0\nexcept Exception as e:\n  return str(e)'));
  assert.equal(caught.text, 'division by zero');
});

test('values are masked and cut short as the English is', async () => {
  const host = { secret: () => 'hunter2' };
  for (const code of ['int(os.environ["zz"])', 'raise ValueError(os.environ["zz"])']) {
    const outcome = await run(python(code), {}, { host });
    assert.doesNotMatch(JSON.stringify(outcome), /hunter2/);
    check(outcome.error);
  }
  const { error } = await run(script(log(convert('int', '?'.repeat(50_000)))));
  assert.equal(error.values.error.message.length, 2001);
  check(error);
});

test('a client gets the message of an unfinished or failing tool, and of a saved test', async (t) => {
  const source = project(
    tool('zz', {}, {}, log(calc(1, '/', 0))),
    tool('yy', {}, {}, block('break'), block('break')),
    tool('qq', {}, {}),
  );
  const client = await clientOf(t, source);
  const { _meta } = await client.callTool({ name: 'yy', arguments: {} });
  check(_meta[META]);
  assert.equal(_meta[META].values.parts.length, 2);

  const saved = (target, expect) => ({ name: 'zz', kind: 'tool', target, arguments: {}, expect });
  const tests = [saved('zz', {}), saved('qq', { isError: true }), saved('qq', {})];
  const seen = [];
  for await (const result of runTests(client, tests)) {
    check(result, 'zz');
    seen.push([result.key, result.expected]);
  }
  assert.deepEqual(seen, [
    ['mcp.test.failed', 'no error'],
    ['mcp.test.failed', 'an error'],
    ['mcp.test.passed', 'no error'],
  ]);
});
