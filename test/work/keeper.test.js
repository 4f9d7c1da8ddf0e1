import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Projects } from '#work/projects';
import { ProjectEditor, readProject } from 'blockwright/program';
import { Keeper, memoryLibrary, textKind, WorkDocument } from 'blockwright/work';
import { addTool, faulty, outline, settle, start, valuesIn } from './support.js';

async function tab(t, library, options, text = 'a\nb\nc') {
  const document = new WorkDocument(textKind, text);
  const reach = faulty(library);
  const keeper = new Keeper(document, reach, options);
  t.after(() => keeper.close());
  await keeper.ready;
  return { document, keeper, reach };
}

const NOTES = { id: 'notes' };

test('“saved” is said only once the write has completed', async (t) => {
  const library = memoryLibrary();
  const { document, keeper, reach } = await tab(t, library, NOTES);
  assert.deepEqual([keeper.status, keeper.isAtRisk, await library.list()], ['idle', false, []]);
  let finish;
  reach.wait = () => new Promise((resolve) => (finish = resolve));
  document.apply('changed');
  await settle();
  assert.deepEqual([keeper.status, keeper.isAtRisk], ['saving', true]);
  finish();
  await settle();
  assert.deepEqual(
    [keeper.status, keeper.isAtRisk, await valuesIn(library)],
    ['saved', false, ['changed']],
  );
});

test('work that a library holds for later is not at risk, until it is changed again', async (t) => {
  const library = memoryLibrary();
  const { document, keeper, reach } = await tab(t, library, NOTES);
  document.apply('saved');
  await keeper.flush();
  const { read, write } = reach;
  const held = [];
  reach.read = () => Promise.reject(new Error('Offline'));
  reach.write = async (_, { value }) => {
    held.push(value);
    throw Object.assign(new Error('Offline'), { heldAs: 'offline' });
  };
  keeper.follow(true);
  document.apply('held');
  await keeper.flush();
  assert.deepEqual([keeper.status, keeper.isAtRisk, held], ['offline', false, ['held']]);
  document.apply('newer');
  assert.equal(keeper.isAtRisk, true);
  Object.assign(reach, { read, write });
  await keeper.flush();
  assert.deepEqual([keeper.status, await valuesIn(library)], ['saved', ['newer']]);
});

test('work in memory is never called saved', async () => {
  const document = new WorkDocument(textKind, '');
  const keeper = new Keeper(document, memoryLibrary());
  document.apply('changed');
  await keeper.close();
  assert.deepEqual([keeper.status, keeper.isAtRisk], ['temporary', true]);
});

test('a stale write changes nothing', async () => {
  const library = memoryLibrary();
  const work = (value) => ({ name: '', value });
  const first = await library.write('x', work('one'), undefined);
  const second = await library.write('x', work('two'), first);
  for (const base of [first, undefined])
    assert.equal(await library.write('x', work('late'), base), undefined);
  assert.deepEqual(await library.read('x'), { value: 'two', revision: second });
});

test('a full disk is told from another failure, and work that is left behind is still saved', async (t) => {
  const library = memoryLibrary();
  const { document, keeper, reach } = await tab(t, library);
  reach.fault = () => 'before';
  document.apply('first project');
  document.open('an example');
  await settle();
  assert.deepEqual([keeper.status, keeper.unsaved], ['full', ['first project']]);
  reach.fault = () => 'after';
  assert.deepEqual([await keeper.flush(), keeper.status], [false, 'failed']);
  reach.fault = () => undefined;
  assert.deepEqual([await keeper.flush(), keeper.status], [true, 'idle']);
  assert.deepEqual(await valuesIn(library), ['first project']);
});

test('a failed write is tried again by itself', async (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const { document, keeper, reach } = await tab(t, memoryLibrary());
  reach.fault = () => 'before';
  document.apply('changed');
  await settle();
  reach.fault = () => undefined;
  t.mock.timers.tick(5000);
  await settle();
  assert.equal(keeper.status, 'saved');
});

test('an idle tab follows, and its Undo takes back only its own edit', async (t) => {
  const library = memoryLibrary();
  const [one, two] = [await tab(t, library, NOTES), await tab(t, library, NOTES)];
  one.document.apply('A\nb\nc');
  await settle();
  two.document.apply(two.document.value.replace('c', 'C'));
  await settle();
  assert.equal(one.document.value, 'A\nb\nC');
  one.document.undo();
  await settle();
  assert.deepEqual([one.document.canUndo, two.document.value], [false, 'a\nb\nC']);
});

test('edits that cross are merged', async (t) => {
  const library = memoryLibrary();
  const [one, two] = [await tab(t, library, NOTES), await tab(t, library, NOTES)];
  one.document.apply('A\nb\nc');
  two.document.apply('a\nb\nC');
  await settle();
  assert.deepEqual(
    [one.document.value, two.document.value, ...(await valuesIn(library))],
    Array(3).fill('A\nb\nC'),
  );
});

for (const [chooser, choice, kept, left] of [
  ['two', 'this', 'two', 'one'],
  ['two', 'other', 'one', 'two'],
  ['later', 'this', 'one', 'two'],
  ['later', 'other', 'two', 'one'],
]) {
  test(`a conflict keeps both versions, also when tab ${chooser} chooses ${choice} one`, async (t) => {
    const library = memoryLibrary();
    const [one, two] = [await tab(t, library, NOTES), await tab(t, library, NOTES)];
    one.document.apply('one');
    two.document.apply('two');
    await settle();
    assert.deepEqual([two.keeper.status, await valuesIn(library)], ['conflict', ['two', 'one']]);
    const later = await tab(t, library, NOTES);
    assert.deepEqual([later.document.value, later.keeper.status], ['one', 'conflict']);
    const { keeper } = { two, later }[chooser];
    await keeper.settle(choice);
    await settle();
    assert.deepEqual(
      [keeper.status, one.document.value, await valuesIn(library)],
      ['saved', kept, [kept]],
    );
    const [{ revision }] = await library.versions('notes');
    assert.equal((await library.read('notes', revision)).value, left);
  });
}

test('a draft comes back with the value that it began from', async (t) => {
  const library = memoryLibrary();
  const { document } = await tab(t, library, NOTES);
  document.setDraft({ text: 'half typed', base: document.value });
  document.apply('changed since');
  await settle();
  const later = (await tab(t, library, NOTES)).document;
  assert.deepEqual(
    [later.value, later.draft],
    ['changed since', { text: 'half typed', base: 'a\nb\nc' }],
  );
});

test('work that the host gives comes before what is stored, which becomes a version', async (t) => {
  const library = memoryLibrary();
  await library.write('notes', { name: '', value: 'stored' }, undefined);
  const { document } = await tab(t, library, { ...NOTES, resume: false }, 'given');
  assert.equal(document.value, 'given');
  document.apply('given, and changed');
  await settle();
  assert.deepEqual(
    [await valuesIn(library), (await library.versions('notes')).length],
    [['given, and changed'], 1],
  );
});

test('versions are kept by time, and thin out with age', async () => {
  let now = 1e12;
  const library = memoryLibrary({ now: () => now });
  let revision;
  for (let minute = 0; minute < 1000; minute++, now += 60_000)
    revision = await library.write('x', { name: '', value: String(minute) }, revision);
  const versions = await library.versions('x');
  const minutes = await Promise.all(
    versions.map(async (each) => Number((await library.read('x', each.revision)).value)),
  );
  assert.deepEqual([minutes.length, minutes.slice(0, 3), minutes.at(-1)], [50, [995, 990, 985], 0]);
});

test('the bin gives a project back for 30 days', async () => {
  let now = 1e12;
  const library = memoryLibrary({ now: () => now });
  await library.write('x', { name: 'Mine', value: 'work' }, undefined);
  await library.erase('x');
  await library.remove('x');
  assert.deepEqual([await library.list(), await library.read('x')], [[], undefined]);
  await library.restore('x');
  assert.deepEqual(await valuesIn(library), ['work']);
  await library.remove('x');
  now += 29 * 86_400_000;
  assert.deepEqual(
    (await library.listRemoved()).map(({ name }) => name),
    ['Mine'],
  );
  now += 2 * 86_400_000;
  assert.deepEqual(await library.listRemoved(), []);
});

test('projects are renamed, duplicated and taken back to a version, and examples leave nothing', async (t) => {
  const editor = new ProjectEditor();
  const library = memoryLibrary();
  const projects = new Projects(editor, library);
  t.after(() => projects.keeper.close());
  projects.add(start());
  await settle();
  const { id } = projects.keeper;
  editor.apply(addTool(editor.project, 'third'));
  for (let count = 0; count < 5; count++) projects.add(start(), { isExample: true });
  await projects.rename(id, 'Mine');
  await projects.duplicate(id, 'Copy');
  assert.deepEqual(
    (await library.list()).map(({ name }) => name),
    ['Copy', 'Mine'],
  );
  await projects.revert(id, (await library.versions(id)).at(-1).revision);
  await settle();
  const outlines = (await valuesIn(library)).map((text) => outline(readProject(text).project));
  assert.deepEqual(outlines, ['first(a b) second(c)', 'first(a b) second(c) third()']);
  editor.undo();
  assert.equal(editor.project.name, 'Mine');
});

test('a project from a newer version is refused and left as it is', async (t) => {
  const library = memoryLibrary();
  const value = '{"format":"blockwright-project","version":99}';
  await library.write('new', { name: 'New', value }, undefined);
  const projects = new Projects(new ProjectEditor(), library);
  t.after(() => projects.keeper.close());
  await assert.rejects(projects.open('new'), /newer Blockwright/);
  await assert.rejects(projects.rename('new', 'Other'), /newer Blockwright/);
  assert.deepEqual(await valuesIn(library), [value]);
});

test('work done while the library is first read is not replaced by a late answer', async (t) => {
  const library = faulty(memoryLibrary());
  const document = new WorkDocument(textKind, 'start');
  const keeper = new Keeper(document, library, NOTES);
  t.after(() => keeper.close());
  document.apply('mine');
  await keeper.ready;
  library.read = async () => ({ value: 'late', revision: 'host', isApart: true });
  keeper.follow(true);
  await settle();
  assert.deepEqual([document.value, keeper.status], ['mine', 'conflict']);
});
