// Each view, from its real command, under the MCP Apps package's own host bridge.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { translate } from '#base';
import { builtInLanguage } from '#base/languages';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { createServer, defineWorkflowServer } from 'blockwright/mcp';
import { checkProject, readProject } from 'blockwright/program';
import { defineWorkshopServer, Workshop } from 'blockwright/scratch/server/node';
import { unzipSync, zipSync } from 'fflate';
import { root } from '../../scripts/run.js';
import { clientOf, clientOn, WITH_VIEWS } from '../mcp/ways.js';
import { openView } from '../support/chat-host.js';
import { CLI, temporaryFolder } from '../support/cli.js';
import { textsOf } from '../support/texts.js';

function chatWith(t, args, env) {
  const server = { command: process.execPath, args: [CLI, ...args], env, stderr: 'ignore' };
  return clientOn(t, new StdioClientTransport(server), { era: 'legacy', ...WITH_VIEWS });
}

/** In Arabic, a page puts invisible marks around each value. */
const shownAs = (text) =>
  RegExp([...text].map((it) => it.replace(/[^\p{L}\p{M}]/u, '.')).join('\\p{Cf}*'), 'u');

const heightBecomes = (page, height) => page.waitForFunction((it) => window.asked === it, height);

test('the stage plays a large project after a restart, and gives it to download', async (t) => {
  const projectsDir = temporaryFolder(t);
  const chat = await chatWith(t, ['scratch', 'mcp'], { SCRATCH_MCP_PROJECTS_DIR: projectsDir });
  const { path } = (await chat.use('new_project', { name: 'Quiz' })).structuredContent;
  const script = `when green flag clicked\nask [Name?] and wait\nsay (join [Hello ] (answer))\n\nwhen [a v] key pressed\nsay [Pressed]\n`;
  writeFileSync(join(path, 'cat.sprite.scratch'), script);
  const { data } = (await chat.use('show_project'))._meta['blockwright/view'];
  const sb3 = Buffer.from(
    zipSync(
      { ...unzipSync(Buffer.from(data, 'base64')), padding: randomBytes(600_000) },
      { level: 0 },
    ),
  );
  writeFileSync(join(projectsDir, 'My quiz.sb3'), sb3);
  const result = await chat.use('import_sb3', { file: join(projectsDir, 'My quiz.sb3') });
  assert.ok(JSON.stringify(result).length < 1000);

  const restarted = defineWorkshopServer(new Workshop({ projectsDir }), { view: { html: '' } });
  const caller = await clientOf(t, createServer(restarted), WITH_VIEWS);
  const context = { containerDimensions: { maxHeight: 320 } };
  const { page, view, give, faults } = await openView(t, chat, 'import_sb3', { caller, context });
  await view.getByText('Waiting for the assistant…').waitFor();
  await give(result);
  await view.locator('.start').click();
  await heightBecomes(page, 320);
  await view.getByLabel('Name?').fill('Ada');
  await page.keyboard.press('Enter');
  await view.getByText('Hello Ada').waitFor();
  await page.keyboard.press('a');
  await view.getByText('Pressed').waitFor();

  await view.getByRole('button', { name: 'Download the project' }).click();
  const [{ resource }] = await (await page.waitForFunction(() => window.downloaded)).jsonValue();
  assert.equal(resource.uri, 'file:///My%20quiz.sb3');
  assert.ok(sb3.equals(Buffer.from(resource.blob, 'base64')));
  assert.deepEqual(faults, []);
});

test('the world shows its own call, replays it, and follows the chat', async (t) => {
  const chat = await chatWith(t, ['world', 'mcp', 'partial-5', '--enable', 'execute_plan']);
  await chat.use('execute_plan', { plan: 'unstack(J, E)\nstack(J, A)' });
  const result = await chat.use('declare_impossible');
  const failed = await chat.use('execute_plan', { plan: 'put_down(J)' });
  await chat.use('unstack', { block_x: 'J', block_y: 'A' });

  const { page, view, give, tell, faults } = await openView(t, chat, 'show_world');
  await tell('sendToolCancelled', {});
  await view.getByText('This step was stopped').waitFor();
  await give({ content: result.content });
  await view.getByText('The chat has no copy of this.').waitFor();
  await give(failed);
  await view.getByText('This step did not work').waitFor();

  await give(result);
  const positions = view.locator('#description');
  await positions
    .getByText(/Position 2, from the bottom: a hidden block, a hidden block, A,? (and )?J\./)
    .waitFor();
  await heightBecomes(page, 400);
  await view.getByRole('slider').fill('1');
  await view.getByText('Step 1: unstack J from E.').waitFor();
  // I showed then, but is hidden now, and no move has named it.
  assert.match(
    await positions.textContent(),
    /Position 2, from the bottom: a hidden block, a hidden block,? (and )?A\./,
  );
  await view.getByRole('button', { name: 'Play' }).click();
  await view.getByText('The assistant says that the goal cannot be reached.').waitFor();

  await view.getByRole('button', { name: 'Expand' }).click();
  await heightBecomes(page, 720);
  const variables = { '--color-text-primary': 'rgb(250, 240, 230)' };
  await tell('sendHostContextChange', { theme: 'dark', locale: 'es-MX', styles: { variables } });
  await view.getByRole('button', { name: 'Volver al chat' }).click();
  await heightBecomes(page, 400);
  const colours = await view.locator('.frame').evaluate((frame) => {
    const { color, backgroundColor } = getComputedStyle(frame);
    return [color, backgroundColor];
  });
  assert.deepEqual(colours, ['rgb(250, 240, 230)', 'rgb(22, 24, 31)']);
  await tell('teardownResource', {});
  assert.deepEqual(faults, []);
});

test('the blocks show with their problems in a narrow chat, with the server gone', async (t) => {
  const chat = await chatWith(t, ['edit', join(temporaryFolder(t), 'sums.json')]);
  const code = `@mcp.tool()\ndef half(n: float) -> float:\n    """Halves </script> it."""\n    return n / ...\n\n@mcp.tool()\ndef same(n: int) -> int:\n    """Keeps it."""\n    return n\n`;
  const result = await chat.use('write_program', { code });
  const { page, view, give, tell, faults } = await openView(t, chat, 'show_blocks', { width: 360 });
  await chat.close();
  await give({ ...result, _meta: { 'blockwright/view': { project: '{' } } });
  await view.getByText('This could not be shown.').waitFor();
  await give(result);
  await view.getByText('Halves </script> it.').waitFor();
  await view.getByText('1 thing to fix').waitFor();
  await page.waitForFunction(() => window.asked > 300);
  const stacks = await view.locator('.blocklyBlockCanvas > .blocklyBlock').all();
  const [first, second] = await Promise.all(stacks.map((stack) => stack.boundingBox()));
  assert.ok(first.x + first.width < 360);
  assert.ok(Math.abs(second.y - first.y - first.height) < 24, 'The stacks are far apart.');

  // The wheel still scrolls the conversation.
  await page.evaluate(() => (document.body.style.height = '300vh'));
  await page.mouse.move(100, 150);
  await page.mouse.wheel(0, 100);
  await page.waitForFunction(() => scrollY > 0);

  for (const [locale, dir] of [
    ['ar-EG', 'rtl'],
    ['fr', 'ltr'],
  ]) {
    const [text, language] = await Promise.all([textsOf(locale), builtInLanguage(locale)]);
    await tell('sendHostContextChange', { locale });
    await view.getByText(shownAs(text('block-canvas.problems', { count: 1 }))).waitFor();
    const [problem] = checkProject(readProject(result._meta['blockwright/view'].project).project);
    assert.ok(language.textOf(problem.key));
    await view.getByText(shownAs(translate(problem, language))).waitFor({ state: 'attached' });
    assert.equal(await view.locator('html').getAttribute('dir'), dir);
  }
  assert.deepEqual(faults, []);
});

test('a view holds no texts but its own', () => {
  for (const [name, most] of Object.entries({ blocks: 1.9e6, stage: 0.88e6, world: 0.42e6 })) {
    const { length } = readFileSync(join(root, `dist/views/${name}.html`));
    assert.ok(length < most, `${name} has ${length} bytes`);
  }
});

test('the manual’s own view works', async (t) => {
  const manual = readFileSync(join(root, 'docs/views.md'), 'utf8');
  const sample = (kind) => new RegExp(`\`\`\`${kind}\n(.*?)\`\`\``, 's').exec(manual)[1];
  // Inside the checkout, `blockwright` can be imported by name.
  mkdirSync(join(root, '.cache'), { recursive: true });
  const folder = mkdtempSync(join(root, '.cache/view-'));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'letters.mjs'), sample('js fragment'));
  writeFileSync(join(folder, 'letters.html'), sample('html'));
  const { default: letters } = await import(pathToFileURL(join(folder, 'letters.mjs')));
  const chat = await clientOf(t, createServer(defineWorkflowServer(letters)), WITH_VIEWS);

  const { page, view, give, tell, faults } = await openView(t, chat, 'count_letters');
  await give(await chat.use('count_letters', { text: 'Banana!' }));
  await view.getByText('a: 3b: 1n: 2').waitFor();
  await page.waitForFunction(() => window.asked > 70);
  await tell('teardownResource', {});
  assert.deepEqual(faults, []);
});
