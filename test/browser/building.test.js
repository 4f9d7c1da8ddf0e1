import assert from 'node:assert/strict';
import { test } from 'node:test';
import { block, createProject, variable } from 'blockwright/program';
import {
  boxOf,
  button,
  choose,
  drag,
  dragFromToolbox,
  fieldIn,
  inFlyout,
  onCanvas,
  openStudio,
  projectOf,
  pythonHas,
  retype,
  run,
  visit,
} from './studio-page.js';

test('a tool is dragged together, run, and found again after a reload', async (t) => {
  const page = await openStudio(t);
  await choose(page, 'File', 'New project');
  await page.getByText('drag out a tool to begin').waitFor();

  await dragFromToolbox(page, 'Server', inFlyout(page, 'tool'), { x: 220, y: 160 });
  await pythonHas(page, 'return ...');
  await page.getByText('1 thing to fix').waitFor();
  const tool = onCanvas(page, 'tool');
  await retype(page, fieldIn(tool, 'my_tool'), 'shout');
  await tool.getByRole('button', { name: 'Add input' }).click();
  await retype(page, fieldIn(tool, 'value'), 'word');
  await pythonHas(page, 'def shout(word: str) -> str:');

  const hole = await onCanvas(page, 'return').locator('.blocklyOutlinePath').boundingBox();
  await dragFromToolbox(page, 'Text', inFlyout(page, 'text_case'), hole);
  await pythonHas(page, '.upper()');
  const literal = await boxOf(onCanvas(page, 'text'));
  const word = inFlyout(page, 'variable').filter({ hasText: 'word' });
  await dragFromToolbox(page, 'Variables', word, { x: literal.x + 6, y: literal.y });
  await pythonHas(page, 'return word.upper()');
  assert.equal(await run(page, { word: 'blocks' }), 'BLOCKS');

  await visit(page, page.url());
  await pythonHas(page, 'return word.upper()');
  assert.equal(await onCanvas(page, 'text_case').count(), 1);
  assert.equal(await run(page, { word: 'again' }), 'AGAIN');
});

test('renaming an input follows its uses, as one step that Ctrl+Z undoes', async (t) => {
  const page = await openStudio(t);
  await retype(page, fieldIn(onCanvas(page, 'tool'), /^name$/), 'person');
  await pythonHas(page, 'Hello, {person}');
  assert.ok('person' in (await projectOf(page)).tests[0].arguments);
  await page.keyboard.press('Control+z');
  await pythonHas(page, 'Hello, {name}');
  assert.ok(await button(page, 'Undo').isDisabled());
  await page.keyboard.press('Control+y');
  await pythonHas(page, 'Hello, {person}');
});

test('typing shows in the Python at once, and Escape takes it back', async (t) => {
  const page = await openStudio(t);
  await onCanvas(page, 'text').filter({ hasText: 'Hello' }).click();
  await page.locator('.blocklyHtmlInput').waitFor();
  await page.keyboard.type('Hi');
  await page.keyboard.press('Shift+Enter');
  await pythonHas(page, 'f"Hi\\n{name}"');
  await page.keyboard.press('Escape');
  await pythonHas(page, 'f"Hello, {name}"');

  await retype(page, onCanvas(page, 'text').filter({ hasText: 'Hello' }), 'Good day, ');
  await pythonHas(page, 'f"Good day, {name}"');
  await button(page, 'Undo').click();
  await pythonHas(page, 'f"Hello, {name}"');
});

test('a variable is renamed from its menu, but not onto another', async (t) => {
  const page = await openStudio(t);
  await fieldIn(onCanvas(page, 'set'), 'greeting').click();
  await page.getByRole('option', { name: 'Rename' }).click();
  const name = page.getByRole('textbox', { name: 'Name of the variable' });
  await name.fill('excited');
  await name.press('Enter');
  await page.getByText('already in use').waitFor();
  await name.fill('words');
  await name.press('Enter');
  await pythonHas(page, 'words += "!"');
  await pythonHas(page, 'return words');
});

test('a block dropped on the toolbox is deleted, and one pulled out leaves a warning', async (t) => {
  const page = await openStudio(t);
  await drag(page, onCanvas(page, 'change'), { x: 40, y: 600 });
  await pythonHas(page, '+= "!"', { absent: true });
  assert.equal((await projectOf(page)).stacks.length, 1);
  await drag(page, onCanvas(page, 'return'), { x: 400, y: 680 });
  await onCanvas(page, 'tool').locator('> .blocklyWarningIcon').waitFor();
  assert.equal((await projectOf(page)).stacks.length, 2);
});

test('an input of a function becomes a socket of its calls', async (t) => {
  const outputs = [{ name: 'result', type: 'integer' }];
  const give = (item) => [block('return', { items: [item] })];
  const project = createProject('calls', [
    block('function', {
      name: 'twice',
      parameters: [{ name: 'n', type: 'integer' }],
      outputs,
      body: give(block('arithmetic', { a: variable('n'), op: '*', b: 2 })),
    }),
    block('tool', { outputs, body: give(block('call', { function: 'twice', items: [21] })) }),
  ]);
  const page = await openStudio(t, { project });
  await retype(page, fieldIn(onCanvas(page, 'function'), 'twice'), 'double');
  await onCanvas(page, 'function').getByRole('button', { name: 'Add input' }).click();
  await pythonHas(page, 'return double(21, ...)');
  await onCanvas(page, 'function').getByRole('button', { name: 'Remove input' }).last().click();
  await pythonHas(page, 'return double(21)');
  assert.equal(await run(page), '42');
});

test('selecting a block lights its lines, and selecting a line marks its block', async (t) => {
  const page = await openStudio(t);
  const { x, y } = await boxOf(onCanvas(page, 'change'));
  await page.mouse.click(x + 20, y + 18);
  await page.locator('.bw-lit').waitFor();
  assert.deepEqual(await page.locator('.bw-lit').allInnerTexts(), ['        greeting += "!"']);
  await page.locator('.cm-line', { hasText: 'return greeting' }).click();
  await page.locator('.bw_return.bw-picked').waitFor();
  assert.equal(await page.locator('.bw-picked').count(), 1);
});

test('a block is found, placed, named and deleted with the keyboard alone', async (t) => {
  const page = await openStudio(t);
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await page.getByRole('searchbox').focus();
  await page.keyboard.type('prompt');
  await inFlyout(page, 'prompt').waitFor();
  await keys('Enter', 'Enter');
  await page.locator('.blocklyDragging').first().waitFor();
  await keys('Enter');
  await pythonHas(page, '@mcp.prompt()');
  await keys('ArrowRight', 'Enter');
  await page.keyboard.type('teach');
  await keys('Enter');
  await pythonHas(page, 'def teach(');
  await keys('ArrowLeft', 'Delete');
  await pythonHas(page, '@mcp.prompt()', { absent: true });
});

test('Tab enters the toolbox, and the arrows open its categories', async (t) => {
  const page = await openStudio(t);
  await button(page, 'Step through').focus();
  await page.keyboard.press('Tab');
  await inFlyout(page, 'tool').waitFor();
  await page.keyboard.press('ArrowDown');
  await inFlyout(page, 'while').waitFor();
});

test('a block is grabbed while another stack has the focus, and the canvas stays', async (t) => {
  const page = await openStudio(t);
  await dragFromToolbox(page, 'Control', inFlyout(page, 'while'), { x: 620, y: 640 });
  await page.getByText('to fix').waitFor();
  const { x, y } = await boxOf(onCanvas(page, 'change'));
  await page.mouse.move(x + 8, y + 14);
  await page.mouse.down();
  // Blockly brings a stack forward a frame after it is pressed.
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  await page.mouse.move(300, 690, { steps: 5 });
  await page.mouse.up();
  await pythonHas(page, '+= "!"', { absent: true });
});

test('a new comment takes what is typed, and a pasted block goes with one undo', async (t) => {
  const page = await openStudio(t);
  const { x, y } = await boxOf(onCanvas(page, 'change'));
  await page.mouse.click(x + 20, y + 18);
  await page.keyboard.press('Control+c');
  await page.keyboard.press('Control+v');
  await page.getByText('to fix').waitFor();
  await page.keyboard.press('Control+z');
  await page.getByText('to fix').waitFor({ state: 'detached' });

  await page.mouse.click(x + 20, y + 18, { button: 'right' });
  await page.getByRole('menuitem', { name: 'Add Comment' }).click();
  await page.locator('.blocklyTextarea:focus').waitFor();
  await page.keyboard.type('add a mark');
  await page.mouse.click(700, 680);
  await pythonHas(page, '# add a mark');
});
