import assert from 'node:assert/strict';
import { test } from 'node:test';
import { block, checkProject } from 'blockwright/program';
import {
  attempt,
  call,
  change,
  convert,
  forever,
  get,
  give,
  helper,
  list,
  log,
  none,
  project,
  repeat,
  run,
  script,
  set,
  tool,
  when,
  withId,
} from '../support/programs.js';

const here = (made) => withId('here', made);
const declaring = (parameters, outputs = {}, ...body) =>
  project(here(tool('main', parameters, outputs, ...body)));
const resource = (uri) => block('resource', { uri, body: [give('')] });
const nest = (times, wrap, inner) => (times === 0 ? inner : wrap(nest(times - 1, wrap, inner)));

const ERRORS = {
  'empty-socket': [
    script(here(block('log'))),
    script(here(log({ ...none, disabled: true }))),
    script(log(here(list(1, null)))),
    project(tool('main', {}, { result: 'text' }, here(give()))),
    project(tool('main', {}, {}, log(here(call('f')))), helper('f', { a: 'any' }, {})),
  ],
  'extra-value': [script(here(give(1)))],
  'unknown-variable': [script(log(here(get('x')))), script(here(change('x', '+', 1)))],
  'unknown-function': [script(log(here(call('f'))))],
  'unknown-block': [script({ id: 'here', type: 'hologram' })],
  'outside-loop': [script(here(block('break'))), script(when(true, here(block('continue'))))],
  'outside-try': [script(attempt([log(here(block('error_message')))], []))],
  'bad-number': ['', '1,5', '1e999', 'nan'].map((value) =>
    script(log(here(block('number', { value })))),
  ),
  'bad-name': [
    project(here(tool('my tool', {}, {}))),
    project(here(helper(' ', {}, {}))),
    declaring({ '': 'text' }),
    declaring({}, { _a: 'text', b: 'text' }, give('', '')),
    script(here(set('', 1))),
    script(log(here(block('secret', { name: 'my key' })))),
  ],
  'reserved-secret': [script(log(here(block('secret', { name: 'openai_api_key' }))))],
  'duplicate-name': [
    project(tool('a', {}, {}), here(tool('a', {}, {}))),
    project(resource('a://b'), here(resource('a://b'))),
    project(here(resource('a://{x}/{x}'))),
  ],
  'bad-uri': ['welcome', 'a://b c', 'a://{x', 'a://{1x}', 'a://b?q={x}'].map((uri) =>
    project(here(resource(uri))),
  ),
  'no-choices': [declaring({ a: 'choice' })],
  'bad-default': [
    declaring({ a: { type: 'integer', default: '1.5' } }),
    declaring({ a: { type: 'integer', default: `"${'9'.repeat(5000)}"` } }),
    declaring({ a: { type: 'number', default: '"inf"' } }),
    declaring({ a: { type: 'list', default: '[1e999]' } }),
    declaring({ a: { type: 'choice', choices: ['x'], default: 'y' } }),
    project(here(helper('f', { a: { type: 'list', default: '[]' } }, {}))),
  ],
  'bad-type': [
    project(here(block('prompt', { parameters: [{ name: 'a', type: 'list' }], body: [give('')] }))),
  ],
  'missing-return': [declaring({}, { result: 'text' })],
  'too-deep': [
    script(nest(20, (inner) => repeat(1, inner), here(repeat(1)))),
    script(log(nest(89, (inner) => convert('str', inner), here(none)))),
  ],
};

const WARNINGS = {
  'missing-return': [
    declaring({}, { result: 'text' }, when(true, give(''))),
    declaring({}, { result: 'text' }, forever(when(true, block('break')), give(''))),
  ],
  'unset-variable': [script(here(change('x', '+', 1)), set('x', 0))],
  unreachable: [script(give(), here(log('late')))],
  'loose-block': [project(here(log('alone')))],
  'unknown-block': [project({ id: 'here', type: 'hologram' })],
};

for (const [severity, table] of Object.entries({ error: ERRORS, warning: WARNINGS })) {
  for (const [code, projects] of Object.entries(table)) {
    test(`the ${severity} ${code} is put on its block`, () => {
      for (const [index, source] of projects.entries()) {
        const found = checkProject(source).map((each) => [each.severity, each.code, each.blockId]);
        assert.deepEqual(found, [[severity, code, 'here']], `case ${index}`);
      }
    });
  }
}

test('finished programs have no diagnostics', () => {
  const answering = (...body) => declaring({}, { result: 'text' }, ...body);
  for (const source of [
    answering(
      block('if', { items: [true], then0: [give('')], else: [block('raise', { message: '' })] }),
    ),
    answering(attempt([give('')], [give(block('error_message'))])),
    answering(forever(repeat(1, block('break')), give(''))),
    script(repeat(2, when(false, log(get('x'))), set('x', 1))),
    script({ ...block('log'), disabled: true }),
    project(tool('a', {}, {}), helper('a', {}, {}), { ...tool('a', {}, {}), disabled: true }),
  ]) {
    assert.deepEqual(checkProject(source), []);
  }
});

test('all problems are found in one pass', () => {
  const codes = checkProject(script(block('log'), log(get('x')), block('break'))).map(
    ({ code }) => code,
  );
  assert.deepEqual(codes, ['empty-socket', 'unknown-variable', 'outside-loop']);
});

test('a run that met a limit leaves nothing behind for the checker', async () => {
  const { error } = await run(
    script(log(block('is_prime', { value: block('number', { value: 2n ** 521n - 1n }) }))),
  );
  assert.equal(error.code, 'LimitError');
  assert.deepEqual(checkProject(declaring({ a: { type: 'list', default: '[1, 2]' } })), []);
});

test('a tool’s bad name is told its fault, and a name that works', () => {
  const messages = (name) =>
    checkProject(project(tool(name, {}, {}))).map(({ message }) => message);
  for (const [name, fault, better] of [
    ['spell word', 'a space', 'spell_word'],
    ['café?', '“é”', 'cafe'],
    ['a\u200bb', 'the character U+200B', 'a_b'],
    ['挨拶', '“挨”', 'my_tool'],
    ['a'.repeat(129), 'more than 128 characters', 'a'.repeat(128)],
  ]) {
    assert.ok(messages(name)[0].includes(`cannot have ${fault}. Try “${better}”.`), name);
    assert.deepEqual(messages(better), messages('fine'));
  }
});
