import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  addDeclared,
  followRenames,
  growBlock,
  nameNewDefinitions,
  nameOf,
  removeDeclared,
  shrinkBlock,
  topBlocks,
} from '#program';
import {
  block,
  checkProject,
  findBlock,
  ProjectEditor,
  renameVariable,
  updateBlock,
} from 'blockwright/program';
import {
  blocksOf,
  calc,
  call,
  declare,
  dict,
  get,
  give,
  helper,
  item,
  list,
  log,
  project,
  run,
  script,
  set,
  tool,
  withId,
} from '../support/programs.js';

const start = {
  ...project(
    withId(
      'main',
      tool(
        'main',
        { n: 'integer' },
        { twice: 'integer', same: 'integer' },
        set('found', item(withId('call', call('both', get('n'), calc(1, '+', 1))), 'product')),
        withId('return', give(get('found'), get('n'))),
      ),
    ),
    withId(
      'both',
      helper(
        'both',
        { n: 'integer', by: 'integer' },
        { product: 'integer', sum: 'integer' },
        give(calc(get('n'), '*', get('by')), calc(get('n'), '+', get('by'))),
      ),
    ),
  ),
  tests: [
    {
      name: 'a',
      kind: 'tool',
      target: 'main',
      arguments: { n: 4 },
      expect: { structured: { twice: 8, same: 4 } },
    },
  ],
};

const edit = (source, id, parts) =>
  followRenames(
    source,
    updateBlock(source, id, (old) => ({ ...old, ...parts })),
  );
const rename = (source, id, name) => edit(source, id, { fields: { name } });
const usesOf = (source, name) =>
  blocksOf(source).filter(({ fields }) => fields?.variable === name).length;
const looseTypes = (source, skip) => source.stacks.slice(skip).map(({ blocks }) => blocks[0].type);

async function assertPasses(source) {
  const [saved] = source.tests;
  assert.deepEqual(checkProject(source), []);
  const { structuredContent } = await run(source, saved.arguments, { name: saved.target });
  assert.deepEqual(structuredContent, saved.expect.structured);
}

test('an edit leaves the old project, and shares what it does not touch', () => {
  const next = rename(start, 'main', 'other');
  assert.equal(nameOf(findBlock(start, 'main')), 'main');
  assert.equal(findBlock(next, 'both'), findBlock(start, 'both'));
  assert.equal(
    updateBlock(start, 'absent', () => assert.fail()),
    start,
  );
});

test('renaming an input reaches its own uses and saved tests, and no others', async () => {
  for (const next of [
    edit(start, 'main', { parameters: declare({ 'my count': 'integer' }) }),
    renameVariable(start, 'main', 'n', 'my count'),
  ]) {
    assert.deepEqual([usesOf(next, 'my count'), usesOf(next, 'n')], [2, 2]);
    assert.deepEqual(next.tests[0].arguments, { 'my count': 4 });
    await assertPasses(next);
  }
});

test('renaming a tool, a function, a variable or an output keeps the program working', async () => {
  await assertPasses(rename(start, 'main', 'doubler'));
  await assertPasses(rename(start, 'both', 'pair'));
  await assertPasses(renameVariable(start, 'main', 'found', 'answer'));
  await assertPasses(
    edit(start, 'main', { outputs: declare({ double: 'integer', same: 'integer' }) }),
  );
  await assertPasses(
    edit(start, 'both', { outputs: declare({ times: 'integer', sum: 'integer' }) }),
  );
});

test('a name in a resource’s address is renamed from either end', () => {
  const source = project(
    withId('r', block('resource', { uri: 'a://b/{x}', body: [give(get('x'))] })),
  );
  assert.equal(findBlock(renameVariable(source, 'r', 'x', '$&'), 'r').fields.uri, 'a://b/{$&}');
  const fields = { ...findBlock(source, 'r').fields, uri: 'a://c/{y}' };
  assert.equal(usesOf(edit(source, 'r', { fields }), 'y'), 1);
});

test('a function that briefly takes another’s name keeps its own calls', () => {
  const source = project(
    withId('f', helper('f', {}, {})),
    helper('g', {}, {}),
    tool('main', {}, {}, log(call('f')), log(call('g'))),
  );
  const back = rename(rename(source, 'f', 'g'), 'f', 'f');
  assert.deepEqual(
    blocksOf(back).flatMap(({ fields }) => fields?.function ?? []),
    ['f', 'g'],
  );
});

test('reordering inputs renames nothing', () => {
  const next = edit(start, 'both', { parameters: declare({ by: 'integer', n: 'integer' }) });
  assert.equal(findBlock(next, 'both').bodies, findBlock(start, 'both').bodies);
});

test('new definitions get names that are free, also of each other', () => {
  const copy = { x: 0, y: 0, blocks: [tool('main', {}, {})] };
  const next = nameNewDefinitions(start, { ...start, stacks: [copy, ...start.stacks, copy] });
  assert.deepEqual(topBlocks(next).map(nameOf), ['main_2', 'main', 'both', 'main_3']);
});

test('calls and returns gain and lose sockets with their definition, and no block is lost', () => {
  assert.equal(findBlock(addDeclared(start, 'both', 'parameters'), 'call').items.length, 3);
  assert.equal(findBlock(addDeclared(start, 'main', 'outputs'), 'return').items[2], null);
  const fewer = removeDeclared(
    removeDeclared(start, 'both', 'parameters', 1),
    'main',
    'outputs',
    0,
  );
  assert.deepEqual(
    findBlock(fewer, 'call').items.map(({ type }) => type),
    ['variable'],
  );
  assert.equal(findBlock(fewer, 'return').items[0].fields.variable, 'n');
  assert.deepEqual(looseTypes(fewer, 2), ['arithmetic', 'variable']);
  assert.equal(blocksOf(fewer).length, blocksOf(start).length);
});

test('rows of sockets grow and shrink, and work in them is set loose', () => {
  const source = script(
    withId('if', block('if', { items: [true, get('x')], then1: [log('b')], else: [set('x', 1)] })),
    log(withId('list', list())),
    log(withId('dict', dict('a', list()))),
  );
  assert.equal(findBlock(growBlock(source, 'list'), 'list').items.length, 1);
  assert.equal(findBlock(growBlock(source, 'dict'), 'dict').items.length, 4);
  assert.equal(findBlock(growBlock(source, 'if'), 'if').items.length, 3);
  assert.deepEqual(looseTypes(shrinkBlock(source, 'dict'), 1), ['list']);
  const bare = ['if', 'if', 'if'].reduce(shrinkBlock, source);
  assert.deepEqual(looseTypes(bare, 1), ['variable', 'log', 'set']);
  assert.equal(findBlock(bare, 'if').items.length, 1);
  assert.deepEqual(findBlock(growBlock(bare, 'if'), 'if').bodies, { else: [] });
});

test('a block that could not be saved cannot be built', () => {
  assert.throws(() => block('toString'), /no block of type/);
  assert.throws(() => block('log', { constructor: [] }), /no part named "constructor"/);
  assert.throws(() => block('arithmetic', { op: '^' }), /cannot be "\^"/);
  assert.throws(() => dict('key'), /in pairs/);
  assert.deepEqual(block('if').items, [null]);
});

test('undo and redo walk the history, and an edit ends redo', () => {
  const editor = new ProjectEditor(start);
  const seen = [];
  const stop = editor.subscribe(({ cause, project }) => seen.push(`${cause} ${project.name}`));
  const name = (to, options) => editor.apply({ ...editor.project, name: to }, options);
  editor.undo();
  editor.apply(editor.project);
  name('a', { mergeKey: 'typing' });
  name('ab', { mergeKey: 'typing' });
  editor.undo();
  editor.redo();
  name('abc', { mergeKey: 'typing' });
  editor.undo();
  name('x');
  assert.deepEqual([editor.canUndo, editor.canRedo], [true, false]);
  stop();
  name('unseen');
  assert.deepEqual(seen, [
    'edit a',
    'edit ab',
    'undo test',
    'redo ab',
    'edit abc',
    'undo ab',
    'edit x',
  ]);
});

test('opening can be undone, a reset cannot, and history keeps 200 steps', () => {
  const editor = new ProjectEditor(start);
  const { origin } = editor;
  editor.open(script());
  assert.notEqual(editor.origin, origin);
  editor.undo();
  assert.ok(editor.origin === origin && editor.project === start);
  editor.reset(script());
  assert.deepEqual([editor.canUndo, editor.canRedo], [false, false]);
  for (let n = 1; n <= 250; n++) editor.apply({ ...editor.project, name: String(n) });
  while (editor.canUndo) editor.undo();
  assert.equal(editor.project.name, '50');
});
