import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { build, source } from './support.js';

const FLAG = 'when flag clicked\n';
const variables = { global: { a: 0 } };

/** A code, the line that it names, a mistake, the mistake put right, and any manifest. */
const CASES = [
  [
    'say-in-forever',
    3,
    `${FLAG}forever\nsay [hi]\nend`,
    `${FLAG}forever\nsay [hi]\nwait (1) secs\nend`,
  ],
  ['never-reached', 4, `${FLAG}forever\nend\nshow`, `${FLAG}show\nforever\nend`],
  [
    'never-reached',
    3,
    `${FLAG}stop [all v]\nshow`,
    `${FLAG}stop [other scripts in sprite v]\nshow`,
  ],
  [
    'never-reached',
    3,
    `${FLAG}f\nshow\ndefine f\nforever\nend`,
    `${FLAG}f\nshow\ndefine f\nforever\nstop [this script v]\nend`,
  ],
  ['no-hat', 3, `${FLAG}\nshow`, `${FLAG}show`],
  [
    'forever-without-refresh',
    4,
    `${FLAG}f\ndefine f :: warp\nforever\nend`,
    `${FLAG}f\ndefine f\nforever\nend`,
  ],
  [
    'clone-never-deleted',
    3,
    `${FLAG}forever\ncreate clone of (myself v)\nend`,
    `${FLAG}forever\ncreate clone of (Cat v)\nend\nwhen I start as a clone\ndelete this clone`,
  ],
  [
    'clone-never-deleted',
    2,
    'when [a v] key pressed\ncreate clone of (myself v)',
    `${FLAG}repeat (5)\ncreate clone of (myself v)\nend`,
  ],
  [
    'never-cloned',
    1,
    'when I start as a clone',
    `when I start as a clone\n${FLAG}create clone of (answer)`,
  ],
  [
    'sprite-only',
    2,
    `${FLAG}move (1) steps`,
    `${FLAG}next backdrop`,
    { sprites: [], stage: { source: 'cat.scratch' } },
  ],
  [
    'message-never-received',
    2,
    `${FLAG}broadcast (go v)`,
    `${FLAG}broadcast (go v)\nwhen I receive [GO v]`,
  ],
  ['message-never-sent', 1, 'when I receive [go v]', 'when I receive [go v]\nbroadcast (answer)'],
  [
    'missing-costume',
    2,
    `${FLAG}switch costume to (costume2 v)`,
    `${FLAG}switch costume to (costume1 v)\nswitch costume to (2)`,
  ],
  [
    'missing-backdrop',
    1,
    'when backdrop switches to [sea v]',
    `${FLAG}switch backdrop to (next backdrop v)`,
  ],
  ['missing-sound', 2, `${FLAG}start sound (pop v)`, `${FLAG}start sound (answer)`],
  ['missing-sprite', 2, `${FLAG}go to ("Dog" v)`, `${FLAG}go to ("Cat" v)`],
  ['unused-variable', 10, FLAG, `${FLAG}say ([a v] of (Stage v))`, { variables }],
  ['unused-list', 10, FLAG, `${FLAG}say (a)`, { lists: { global: { a: [] } } }],
  ['unused-block', 1, 'define f\nf', `define f\nf\n${FLAG}f`],
  ['defined-twice', 4, `${FLAG}f\ndefine f\ndefine f`, `${FLAG}f\ndefine f`],
  [
    'input-outside-definition',
    2,
    `${FLAG}say (n :: custom-arg)`,
    `${FLAG}f (1)\ndefine f (n)\nsay (n :: custom-arg)`,
  ],
  ['constant-comparison', 2, `${FLAG}say <[answer] = (1)>`, `${FLAG}say <(answer) = (1)>`],
  ['not-a-condition', 2, `${FLAG}wait until (answer)`, `${FLAG}wait until <(answer) = (1)>`],
  ['empty-condition', 2, `${FLAG}wait until <>`, `${FLAG}wait until <mouse down?>`],
  ['not-a-number', 2, `${FLAG}move [ten] steps`, `${FLAG}move [1e1] steps`],
  ['not-a-color', 2, `${FLAG}say <touching color [red]?>`, `${FLAG}say <touching color [#f00]?>`],
  [
    'condition-never-changes',
    2,
    `${FLAG}wait until <(a) = (1)>`,
    `${FLAG}wait until <(a) = (1)>\n${FLAG}change [a v] by (1)`,
    { variables },
  ],
];

const docs = readFileSync(new URL('../../docs/scratch-text.md', import.meta.url), 'utf8');

for (const [code, line, mistake, right, manifest] of CASES) {
  test(`${code}: ${mistake.replace(FLAG, '').replaceAll('\n', ' / ')}`, async () => {
    const { ok, diagnostics } = await build(source(mistake, manifest));
    assert.deepEqual(
      [ok, ...diagnostics.map((each) => [each.code, each.line])],
      [true, [code, line]],
    );
    assert.deepEqual((await build(source(right, manifest))).diagnostics, []);
    assert.ok(docs.includes(`\`${code}\``));
  });
}

test('a near miss is suggested', async () => {
  const { diagnostics } = await build(
    source(`${FLAG}switch costume to (costum1 v)\nmove [a] steps\nsay (a)`, { variables }),
  );
  assert.match(diagnostics[0].message, /Did you mean “costume1”/);
  assert.match(diagnostics[1].message, /Write \(a\)/);
});

test('a file of scripts that the manifest forgot is named', async () => {
  const { diagnostics } = await build(source('', {}, { 'dog.sprite.scratch': FLAG }));
  assert.deepEqual(
    diagnostics.map(({ code, file }) => [code, file]),
    [['unused-file', 'dog.sprite.scratch']],
  );
});
