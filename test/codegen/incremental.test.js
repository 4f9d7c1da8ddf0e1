// Checks and Python are kept for each definition. What is kept must never show.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generatePython } from 'blockwright/codegen';
import { block, updateBlock } from 'blockwright/program';
import * as b from '../support/programs.js';
import { randomProgram } from '../support/random-programs.js';

function assertAsIfNew(project, what) {
  assert.deepEqual(generatePython(project), generatePython(structuredClone(project)), what);
}

test('a definition that is not edited follows what it depends on', () => {
  const two = { low: 'number', high: 'number' };
  const project = b.project(
    b.withId('first', b.tool('a_b', {}, two, b.give(1, 2))),
    b.withId('twin', b.tool('aB', {}, two, b.give(b.call('inner', 1), b.get('total')))),
    b.withId('inner', b.helper('inner', { 'my n': 'number' }, { r: 'number' }, b.give(1))),
    b.tool(
      'user',
      {},
      {},
      b.log(block('random_item', {})),
      b.log(b.convert('int', b.call('inner'))),
    ),
    b.withId('start', block('start', { body: [b.set('total', 0)] })),
  );
  const first = (statement) => (old) => ({
    ...old,
    bodies: { body: [statement, ...old.bodies.body] },
  });
  const edits = {
    'a function is renamed': ['inner', (old) => ({ ...old, fields: { ...old.fields, name: 'x' } })],
    'a function loses its input': ['inner', (old) => ({ ...old, parameters: [] })],
    'a function is switched off': ['inner', (old) => ({ ...old, disabled: true })],
    'a function talks to the client': ['inner', first(block('client_log', {}))],
    'a variable takes an input’s name': ['inner', first(b.set('my_n', 1))],
    'a variable takes a module’s name': ['first', first(b.set('statistics', 1))],
    'a variable takes a function’s name': ['first', first(b.set('inner', 1))],
    'a class of outputs goes': ['first', (old) => ({ ...old, outputs: [] })],
    'a class of outputs is written again': ['twin', first(b.log(1))],
    'a server’s variable goes': ['start', (old) => ({ ...old, bodies: { body: [] } })],
    'a server’s variable comes': ['start', first(b.set('my n', 1))],
  };
  for (const [what, [id, change]] of Object.entries(edits)) {
    assertAsIfNew(project, `before ${what}`);
    assertAsIfNew(updateBlock(project, id, change), what);
  }
});

test('a random program is written the same after each block is switched off', () => {
  for (let seed = 1; seed <= 12; seed++) {
    let project = randomProgram(seed);
    for (const { id } of b
      .blocksOf(project)
      .filter((_, index) => index % 23 === seed)
      .reverse()) {
      project = updateBlock(project, id, (old) => ({ ...old, disabled: true }));
      assertAsIfNew(project, `seed ${seed}, block ${id}`);
    }
  }
});
