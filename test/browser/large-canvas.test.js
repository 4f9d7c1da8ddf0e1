// A program too large to draw whole, under real pointer and key input.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generatePython } from 'blockwright/codegen';
import { readProject, writeProject } from 'blockwright/program';
import { SHAPES } from '../bench/large-programs.js';
import { LOADER, newPage, serveSite } from '../support/browser.js';
import * as b from '../support/programs.js';
import { boxOf, button, drag, pythonHas, retype } from './studio-page.js';

async function open(t, project, dir = 'ltr') {
  const page = await newPage(t);
  const body = `${LOADER}<div dir="${dir}"><bw-block-canvas id="a" src="/large.json"></bw-block-canvas>
    <bw-code-view for="a"></bw-code-view></div>`;
  await page.addInitScript(() =>
    addEventListener('bw-ready', ({ target }) => target.id === 'a' && (window.isReady = true)),
  );
  await page.goto(await serveSite(t, { '/': body, '/large.json': writeProject(project) }));
  await page.waitForFunction(() => window.isReady);
  return page;
}

const canvas = (page, act, given) => page.locator('#a').evaluate(act, given);
const projectOf = async (page) => readProject(await canvas(page, ({ value }) => value)).project;
const drawn = (page, { id }) =>
  page.locator(`.blocklySvg [data-id="${id}"]:not([class*=stand_in])`);
const statementsOf = ({ blocks }) => blocks[0].bodies.body;
const idsOf = (project) => b.blocksOf(project).map(({ id }) => id);
const text = (stack) => writeProject({ name: '', stacks: [stack], notes: [], tests: [] });
const written = (blocks) => text({ x: 0, y: 0, blocks });

/** Waits for Blockly's events, which come after a frame, and for what follows from them. */
const rest = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++)
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  });

/** The ids of the blocks that can be seen, of which none may be a stand-in. */
async function inSight(page) {
  await rest(page);
  const seen = await page.locator('.blocklySvg').evaluate((svg) => {
    const view = svg.getBoundingClientRect();
    return [...svg.querySelectorAll('[data-id]')]
      .filter((block) => {
        const box = block.querySelector(':scope > .blocklyPath').getBoundingClientRect();
        const isLevel = box.bottom > view.top && box.top < view.bottom;
        return isLevel && box.right > view.left && box.left < view.right;
      })
      .map((block) => [block.dataset.id, block.matches('[class*=stand_in]')]);
  });
  assert.deepEqual(
    seen.filter(([, isStandIn]) => isStandIn),
    [],
  );
  return seen.map(([id]) => id);
}

async function sees(page, { id }) {
  assert.ok((await inSight(page)).includes(id), `${id} is out of sight.`);
}

async function wheel(page, by) {
  await page.mouse.move(640, 250);
  await page.mouse.wheel(0, by);
  return inSight(page);
}

async function press(page, key) {
  await page.keyboard.press(key);
  await rest(page);
  return canvas(page, (it) => it.shadowRoot.activeElement?.closest('[data-id]')?.dataset.id);
}

async function select(page, block) {
  await canvas(page, (it, id) => it.select(id), block.id);
  await sees(page, block);
}

async function click(page, block, options) {
  const { x, y } = await boxOf(drawn(page, block));
  await page.mouse.click(x + 5, y + 14, options);
}

async function chooseOnBackground(page, name, x = 1200) {
  await page.mouse.click(x, 120, { button: 'right' });
  await page.getByRole('menuitem', { name }).click();
  await rest(page);
}

async function undoTo(page, project) {
  await button(page, 'Undo').click();
  await inSight(page);
  assert.equal(await canvas(page, ({ value }) => value), writeProject(project));
}

test('every one of many tools can be reached and changed, and the others stay as they are', async (t) => {
  const broken = b.tool('broken', {}, {}, b.log(b.calc(1, '+', b.get('unheard_of'))));
  const project = b.project(...SHAPES['many tools'](1200).toSpliced(7, 0, broken));
  const { stacks } = project;
  const heads = stacks.map(({ blocks }) => blocks[0]);
  const page = await open(t, project);
  await sees(page, heads[0]);
  assert.ok((await page.locator('.blocklySvg [data-id]').count()) < 300);

  const handle = await page
    .locator('.blocklyMainWorkspaceScrollbar.blocklyScrollbarVertical .blocklyScrollbarHandle')
    .boundingBox();
  await page.mouse.move(handle.x + 3, handle.y + 3);
  await page.mouse.down();
  await page.mouse.move(handle.x + 3, handle.y + 600, { steps: 2 });
  await page.mouse.up();
  await sees(page, statementsOf(stacks.at(-1)).at(-1));
  assert.equal(await drawn(page, heads[0]).count(), 0);

  await page.locator('.problems summary').click();
  await page.getByRole('button', { name: 'unheard_of' }).first().click();
  await sees(page, statementsOf(stacks[7])[0]);
  await page.locator('.blocklyBubble', { hasText: 'unheard_of' }).waitFor();

  await select(page, heads[3]);
  await click(page, heads[3]);
  assert.equal(await press(page, 'n'), heads[4].id);
  assert.equal(await press(page, 'n'), heads[5].id);
  const last = statementsOf(stacks[4]).at(-1);
  assert.equal(await press(page, 'ArrowUp'), last.id);
  await sees(page, last);
  await press(page, 'w');
  assert.equal(await press(page, 'ArrowDown'), heads[0].id);
  await sees(page, heads[0]);
  assert.equal(await canvas(page, ({ editor }) => editor.canUndo), false);

  const literal = statementsOf(stacks[9])[0].inputs.value;
  await select(page, literal);
  await retype(page, drawn(page, literal), 'typed');
  await pythonHas(page, 'report = "typed"');
  await select(page, heads[10]);
  const { x, y } = await boxOf(drawn(page, heads[10]));
  await drag(page, drawn(page, heads[10]), { x: x + 80, y: y - 20 });
  await rest(page);
  const edited = await projectOf(page);
  const changed = edited.stacks.flatMap((each, at) => (text(each) === text(stacks[at]) ? [] : at));
  assert.deepEqual(changed, [9, 10]);
  assert.deepEqual(idsOf(edited), idsOf(project));
  await pythonHas(page, generatePython(edited).code);

  // What a model changes out of sight is not put back by the next edit on the canvas.
  await canvas(page, ({ editor, project }) =>
    editor.apply({ ...project, stacks: project.stacks.toSpliced(1, 1) }, { author: 'assistant' }),
  );
  await chooseOnBackground(page, 'Collapse Blocks');
  const collapsed = (await projectOf(page)).stacks.map(({ blocks }) => blocks[0].collapsed);
  assert.deepEqual(collapsed, Array(stacks.length - 1).fill(true));
  await button(page, 'Undo').click();
  await undoTo(page, edited);

  await chooseOnBackground(page, `Delete ${idsOf(project).length} Blocks`);
  await button(page, 'OK').click();
  await page.locator('#a .empty').waitFor();
  await undoTo(page, edited);
});

test('the part of a huge tool that is not drawn goes along with the rest', async (t) => {
  const project = b.project(...SHAPES['one tool'](750));
  const [tool] = project.stacks[0].blocks;
  const body = tool.bodies.body;
  const page = await open(t, project);
  assert.ok((await page.locator('.blocklySvg [data-id]').count()) < 200);

  // Scrolling back over blocks that were never drawn moves what is in sight by just that much.
  await select(page, body[60]);
  for (let turn = 0; turn < 6; turn++) {
    const seen = await inSight(page);
    const landmark = drawn(
      page,
      body.findLast(({ id }) => seen.includes(id)),
    );
    const from = await boxOf(landmark);
    await wheel(page, -120);
    assert.ok(Math.abs((await boxOf(landmark)).y - from.y - 120) <= 2);
  }

  await select(page, body[30]);
  await click(page, body[30]);
  await press(page, 'ArrowRight');
  for (const by of [2000, 2000]) assert.ok(!(await wheel(page, by)).includes(body[30].id));
  assert.equal(await press(page, 'ArrowDown'), body[31].id);
  await sees(page, body[31]);

  await drag(page, drawn(page, body[31]), { x: 900, y: 200 });
  await inSight(page);
  const [kept, loose] = (await projectOf(page)).stacks;
  assert.equal(written(statementsOf(kept)), written(body.slice(0, 31)));
  assert.equal(written(loose.blocks), written(body.slice(31)));
  await undoTo(page, project);

  await select(page, tool);
  await click(page, tool, { button: 'right' });
  await page.getByRole('menuitem', { name: `Delete ${idsOf(project).length} Blocks` }).waitFor();
  await page.getByRole('menuitem', { name: 'Duplicate' }).click();
  await inSight(page);
  const [original, copy] = (await projectOf(page)).stacks;
  assert.equal(text(original), text(project.stacks[0]));
  const withoutIds = (blocks) => written(blocks).replace(/"id": ?"[^"]*"/g, '');
  assert.equal(withoutIds(statementsOf(copy)), withoutIds(body));
  await undoTo(page, project);

  await select(page, body[45]);
  await click(page, body[45]);
  for (const key of ['m', 'ArrowUp', 'Enter']) await press(page, key);
  const moved = await projectOf(page);
  assert.equal(statementsOf(moved.stacks[0])[44].bodies.body.at(-1).id, body[45].id);
  assert.deepEqual(idsOf(moved).sort(), idsOf(project).sort());
});

test('a project that grows large keeps the focus, and one that is opened can be used at once', async (t) => {
  const small = b.project(...SHAPES['many tools'](200));
  const [first] = statementsOf(small.stacks[0]);
  const page = await open(t, small);
  await click(page, first);
  const grown = b.project(
    ...small.stacks.flatMap(({ blocks }) => blocks),
    ...SHAPES['one tool'](150),
  );
  await canvas(page, ({ editor }, project) => editor.apply(project), grown);
  await sees(page, grown.stacks[2].blocks[0]);
  await page.locator('[class*=stand_in]').first().waitFor({ state: 'attached' });
  assert.equal(await press(page, 'ArrowDown'), statementsOf(small.stacks[0])[1].id);

  await page.reload();
  await page.waitForFunction(() => window.isReady);
  const far = statementsOf(grown.stacks[2])[9];
  await canvas(page, (it, [text, id]) => ((it.value = text), it.select(id), it.updateComplete), [
    writeProject(grown),
    far.id,
  ]);
  await sees(page, far);
});

test('from right to left, tools in a row are drawn as they come, and tidied by their true sizes', async (t) => {
  const column = b.project(...SHAPES['many tools'](400));
  const stacks = column.stacks.map((stack, index) => ({ ...stack, x: 6000 * index, y: 0 }));
  const heads = stacks.map(({ blocks }) => blocks[0]);
  const page = await open(t, { ...column, stacks }, 'rtl');
  await sees(page, heads[0]);
  assert.equal(await drawn(page, heads[2]).count(), 0);
  await page.mouse.move(640, 250);
  await page.mouse.wheel(-12000 * 0.55, 0);
  await sees(page, heads[2]);

  await canvas(page, (it) => it.cleanUp());
  await sees(page, heads[0]);
  const tops = (await projectOf(page)).stacks.map(({ y }) => y);
  const steps = tops.slice(1).map((y, index) => y - tops[index]);
  assert.deepEqual(steps, Array(3).fill(steps[0]));
  const [first] = await Promise.all([drawn(page, heads[0]).boundingBox(), select(page, heads[1])]);
  assert.ok(steps[0] > first.height);
});
