// What the built-in servers give a chat to draw. The pages are in test/browser/views.test.js.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { defineEditorServer } from 'blockwright/assistant/server';
import { Episode } from 'blockwright/blocksworld';
import {
  createRestHandler,
  defineRemoteWorldServer,
  defineWorldServer,
  Simulator,
} from 'blockwright/blocksworld/server';
import { createServer } from 'blockwright/mcp';
import { listen } from 'blockwright/mcp/node';
import { ProjectEditor } from 'blockwright/program';
import { defineWorkshopServer, Workshop } from 'blockwright/scratch/server/node';
import { unzipSync, zipSync } from 'fflate';
import { root } from '../../scripts/run.js';
import { clientOf, textOf, WITH_VIEWS } from '../mcp/ways.js';
import { temporaryFolder } from '../support/cli.js';

const view = { html: '' };
const enable = ['execute_plan'];
const KITE = join(root, 'stories/kite.sb3');
const chatOn = (t, definition) => clientOf(t, createServer(definition), WITH_VIEWS);
const shownIn = (result) => result._meta?.['blockwright/view'];

/** One tower, whose two lowest names are hidden. The lowest block is the widest. */
const tower = (...lowest) => ({
  name: 'tower',
  constraintSet: 'partial_observability',
  ground: 'limited',
  start: { stacks: [[...lowest, 'C', 'D'], []], holding: null },
  sizes: { [lowest[0]]: { width: 140, height: 60 } },
  goal: { mode: 'any', facts: [{ fact: 'on', block: 'A', below: 'B' }] },
});
const thereAndBack = { plan: 'unstack(D, C)\nstack(D, C)' };

for (const [name, define, call, tools] of [
  [
    'world mcp',
    (_, options) =>
      defineWorldServer({ episode: new Episode(tower('A', 'B')) }, { enable, ...options }),
    ['execute_plan', thereAndBack],
    ['declare_impossible', 'execute_plan', 'show_world'],
  ],
  [
    'scratch mcp',
    (t, options) =>
      defineWorkshopServer(new Workshop({ projectsDir: temporaryFolder(t) }), options),
    ['import_sb3', { file: KITE }],
    ['import_sb3', 'show_project'],
  ],
  [
    'edit',
    (_, options) => defineEditorServer({ editor: new ProjectEditor() }, options),
    ['write_program', { code: '' }],
    ['show_blocks', 'write_program'],
  ],
]) {
  test(`${name} changes nothing for other clients, nor what a model reads`, async (t) => {
    const seenBy = async (options, kind) => {
      const client = await clientOf(t, createServer(define(t, options)), kind);
      const { tools } = await client.listTools();
      return { tools, resources: await client.listResources(), result: await client.use(...call) };
    };
    const before = await seenBy({});
    assert.deepEqual(await seenBy({ view }), before);
    const chat = await seenBy({ view }, WITH_VIEWS);
    assert.deepEqual(
      chat.tools.filter(({ _meta }) => _meta?.ui.resourceUri).map(({ name }) => name),
      tools,
    );
    assert.ok(shownIn(chat.result));
    assert.deepEqual({ ...chat.result, _meta: 0 }, { ...before.result, _meta: 0 });
  });
}

test('worlds that differ only in what is hidden are shown alike, near or far', async (t) => {
  const shown = [];
  for (const problem of [tower('A', 'B'), tower('B', 'A')]) {
    for (const isFar of [false, true]) {
      const simulator = new Simulator();
      simulator.start({
        ...problem,
        goal: { mode: 'any', facts: [{ fact: 'on', block: 'A', below: 'D' }] },
      });
      const rest = await listen(createRestHandler(simulator));
      t.after(() => rest.close());
      const options = { enable, view };
      const chat = await chatOn(
        t,
        isFar
          ? defineRemoteWorldServer(rest.origin, options)
          : defineWorldServer(simulator, options),
      );
      // The second block is in sight between these two moves, when the model cannot look.
      const picture = shownIn(await chat.use('execute_plan', thereAndBack));
      assert.deepEqual(shownIn(await chat.use('show_world')), picture);
      assert.equal(simulator.episode.events.length, 2);
      shown.push(JSON.stringify(picture));
    }
  }
  assert.equal(new Set(shown).size, 1);
  assert.equal(JSON.parse(shown[0]).moves.length, 2);
});

test('what is too large to show is refused, and the work before it stands', async (t) => {
  const stacks = Array.from({ length: 11_000 }, (_, at) => [`${at}`.padEnd(200, 'x')]);
  const start = { stacks: [['A'], ...stacks], holding: null };
  const episode = new Episode({ ...tower('A'), constraintSet: 'base', sizes: undefined, start });
  const chat = await chatOn(t, defineWorldServer({ episode }, { enable, view }));
  const done = await chat.use('execute_plan', { plan: 'pick_up(A)' });
  assert.deepEqual([done.structuredContent.legal, shownIn(done)], [true, undefined]);
  assert.match(textOf(await chat.use('show_world')), /too large to show/);
});

test('show_project gives the project last worked on, as its source is now', async (t) => {
  const workshop = new Workshop({ projectsDir: temporaryFolder(t) });
  const chat = await chatOn(t, defineWorkshopServer(workshop, { view }));
  assert.match(textOf(await chat.use('show_project')), /No project is open/);
  await chat.use('import_sb3', { file: KITE });
  assert.equal(shownIn(await chat.use('show_project')).data, readFileSync(KITE, 'base64'));

  await chat.use('new_project', { name: 'Mine' });
  const source = join(workshop.active, 'cat.sprite.scratch');
  writeFileSync(source, 'when green flag clicked\nsay [Not yet loaded]\n');
  const { name, data } = shownIn(await chat.use('show_project'));
  const json = Buffer.from(unzipSync(Buffer.from(data, 'base64'))['project.json']).toString();
  assert.deepEqual([name, json.includes('Not yet loaded')], ['Mine', true]);

  writeFileSync(source, 'when green flag clicked\nfly away\n');
  assert.match(textOf(await chat.use('show_project')), /cat.sprite.scratch:2.*was not shown/s);
});

test('the latest 20 large projects are kept', async (t) => {
  const projectsDir = temporaryFolder(t);
  const chat = await chatOn(t, defineWorkshopServer(new Workshop({ projectsDir }), { view }));
  const file = join(projectsDir, 'large.sb3');
  const ids = [];
  for (let count = 0; count < 21; count++) {
    const files = { ...unzipSync(readFileSync(KITE)), padding: randomBytes(520_000) };
    writeFileSync(file, zipSync(files, { level: 0 }));
    ids.push(shownIn(await chat.use('import_sb3', { file })).id);
  }
  assert.equal(shownIn(await chat.use('show_project')).id, ids[20]);
  assert.deepEqual(
    readdirSync(join(projectsDir, '.shown')),
    ids
      .slice(1)
      .map((id) => `${id}.sb3`)
      .sort(),
  );
  assert.match(
    textOf(await chat.use('read_shown_part', { id: ids[0], index: 0 })),
    /no longer kept/,
  );
});
