import assert from 'node:assert/strict';
import { test } from 'node:test';
import { block } from 'blockwright/program';
import {
  calc,
  convert,
  dict,
  float,
  get,
  give,
  list,
  none,
  project,
  run,
  tool,
  when,
} from '../support/programs.js';

const REFUSED = Symbol('refused');
const size = { type: 'choice', choices: ['small', 'large'] };

/** Each declaration, with what is sent for it and what arrives. */
const INPUTS = [
  ['text', ['a', "'a'"], ['[1]', "'[1]'"], [1, REFUSED], [null, REFUSED], [undefined, REFUSED]],
  ['integer', [2, '2'], ['2', '2'], ['2.0', '2'], [2.5, REFUSED], ['two', REFUSED]],
  ['integer', [2 ** 53, REFUSED], ['18446744073709551616', '18446744073709551616']],
  ['number', [2, '2.0'], ['2.5', '2.5'], [1e21, '1e+21'], [[], REFUSED]],
  ['boolean', [true, 'True'], ['no', 'False'], [1, 'True'], [2, REFUSED], ['', REFUSED]],
  ['list', [[2, 2.5, null], '[2, 2.5, None]'], ['[2.0]', '[2.0]'], ['a', REFUSED], [{}, REFUSED]],
  ['dictionary', [JSON.parse('{"__proto__": [1]}'), "{'__proto__': [1]}"], [[], REFUSED]],
  [size, ['small', "'small'"], ['Small', REFUSED]],
  ['any', [2, '2'], [null, 'None'], ['2', "'2'"], ['{"a": 1}', "{'a': 1}"], [undefined, REFUSED]],
  [{ type: 'text', default: '' }, [undefined, "''"], [null, REFUSED]],
  [{ type: 'number', default: '2' }, [undefined, '2.0'], [null, REFUSED]],
  [{ type: 'integer', default: '' }, [undefined, 'None'], [null, 'None'], [1, '1']],
  [{ type: 'boolean', default: 'True' }, [undefined, 'True']],
  [{ type: 'any', default: 'words' }, [undefined, "'words'"]],
];

test('the declared type decides what an argument becomes', async () => {
  for (const [declared, ...cases] of INPUTS) {
    const source = project(
      tool(
        'main',
        { toString: declared },
        { result: 'text' },
        give(convert('str', list(get('toString')))),
      ),
    );
    for (const [sent, arrives] of cases) {
      const { text } = await run(source, sent === undefined ? {} : { toString: sent });
      const label = JSON.stringify([declared, sent]);
      if (arrives === REFUSED) assert.match(text, /^ValidationError: The input “toString”/, label);
      else assert.equal(text, `[${arrives}]`, label);
    }
  }
});

const answer = (outputs, ...values) => run(project(tool('main', {}, outputs, give(...values))));

test('a single output is returned bare, and several by name', async () => {
  for (const [outputs, values, texts, structured] of [
    [{}, [], [], undefined],
    [{ a: 'text' }, ['hi'], ['hi'], { result: 'hi' }],
    [{ a: 'number' }, [float(2)], ['2.0'], { result: 2 }],
    [{ a: 'boolean' }, [true], ['true'], { result: true }],
    [{ a: 'list' }, [list('a', 1, none)], ['a', '1'], { result: ['a', 1, null] }],
    [{ a: 'dictionary' }, [dict('k', 1)], ['{\n  "k": 1\n}'], { k: 1 }],
    [{ a: 'any' }, [calc(2, '**', 64)], ['18446744073709551616'], undefined],
    [{ a: 'integer', b: 'text' }, [1, 'x'], ['{\n  "a": 1,\n  "b": "x"\n}'], { a: 1, b: 'x' }],
  ]) {
    const { content, structuredContent } = await answer(outputs, ...values);
    assert.deepEqual([content.map(({ text }) => text), structuredContent], [texts, structured]);
  }
});

test('an answer that does not fit its type is an error that names the output', async () => {
  assert.match(
    (await answer({ total: 'integer' }, 'many')).text,
    /“total” must be a whole number, but it is 'many'/,
  );
  assert.match(
    (await answer({ a: 'text', pick: size }, '', 'tiny')).text,
    /“pick” must be one of 'small', 'large'/,
  );
  assert.match((await answer({ a: 'dictionary' }, dict(1, 2))).text, /keys are text/);
  assert.match(
    (await answer({ a: 'number' }, block('math_constant', { op: 'inf' }))).text,
    /JSON cannot carry/,
  );
  const silent = project(tool('main', {}, { a: 'text', b: 'text' }, when(false, give('', ''))));
  assert.match((await run(silent)).text, /ended without a “return”/);
});

test('a default list is fresh for each call', async () => {
  const source = project(
    tool(
      'main',
      { items: { type: 'list', default: '[1]' } },
      { result: 'list' },
      block('append', { list: get('items'), value: 2 }),
      give(get('items')),
    ),
  );
  await run(source);
  assert.deepEqual((await run(source)).structuredContent, { result: [1, 2] });
});

test('an argument nested without end is an error, not a crash', async () => {
  const deep = JSON.parse('['.repeat(100_000) + ']'.repeat(100_000));
  const { error } = await run(project(tool('main', { a: 'any' }, {})), { a: deep });
  assert.equal(error.code, 'RecursionError');
});
