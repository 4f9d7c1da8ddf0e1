import { readPython } from 'blockwright/codegen/read';
import { writeProject } from 'blockwright/program';
import { standInHub, TOKEN } from '../hub.js';
import { visitMenu, visitProjects } from './studios.js';

/** A project's file, from the Python of its definitions. */
export function programOf(python) {
  const head = 'from mcp.server.fastmcp import FastMCP\nmcp = FastMCP("zzserver")\n';
  const { project, diagnostics } = readPython(head + python);
  if (!project) throw new Error(diagnostics[0].message);
  return writeProject(project);
}

export const SHARING = programOf(`
@mcp.tool()
def zzshare(zzpeople: int) -> float:
    zzcakes = 12
    return zzcakes / zzpeople
`);

const REMEMBERING = programOf(`
import httpx
zzcount = 0

@mcp.tool()
def zzfetch() -> str:
    global zzcount
    zzcount = zzcount + 1
    return httpx.get("http://127.0.0.1:1/zzcut").text
`);

/** The same blocks, with sockets left empty. */
const UNFINISHED = JSON.stringify(JSON.parse(SHARING), (_, value) =>
  value?.fields?.op === '/' ? { ...value, inputs: {} } : value,
);

/** Fills in the test panel's form, and runs it. */
export async function call(tour, values = {}) {
  const panel = tour.page.locator('bw-test-panel');
  for (const [name, value] of Object.entries(values))
    await panel.getByLabel(name, { exact: true }).fill(value);
  await tour.press('test-panel.run', { within: panel });
}

async function visitToolbox(tour) {
  const categories = tour.page.getByRole('treeitem');
  for (let at = 0; at < (await categories.count()); at++) {
    await categories.nth(at).click();
    await tour.stop(`category ${at + 1}`);
  }
  for (let at = 0, count = 1; at < count; at++) {
    await tour.press('block-canvas.addBlocks');
    await tour.shows('.cards');
    count = await tour.page.locator('.cards button').count();
    if (at === 1) await tour.stop('more categories');
    await tour.page.locator('.cards button').nth(at).click();
    await tour.shows('.blocklyFlyout .blocklyDraggable');
    await tour.stop(`added category ${at + 1}`);
  }
}

async function canvas(tour) {
  const page = await tour.open(
    '<bw-block-canvas id="zz" style="flex: 2"></bw-block-canvas><bw-test-panel for="zz"></bw-test-panel>',
    { '/zzbad.json': '{"zz": ]', '/zzbad.py': 'zz = (', '/zzfine.json': SHARING },
  );
  await tour.sees('block-canvas.empty');
  await tour.stop('empty');
  await tour.visitSources('bw-block-canvas', 'json');
  for (const src of ['zzbad.json', 'zzbad.py']) {
    await tour.set('bw-block-canvas', { src });
    await tour.visitFailure(src);
  }
  await tour.set('bw-block-canvas', { src: 'zzfine.json' });
  await tour.shows('.bw_tool');
  await tour.stop('loaded');

  const tool = '.blocklySvg .bw_tool > .blocklyPath';
  await visitMenu(tour, 'a block’s menu', tool, { x: 30, y: 8 });
  await visitMenu(tour, 'the canvas’s menu', '.blocklyMainBackground', { x: 450, y: 600 });
  await tour.click(tool, { position: { x: 30, y: 8 }, force: true });
  for (const key of ['i', 'm']) {
    await page.keyboard.press(key);
    await page.waitForFunction(() => document.querySelector('bw-block-canvas').selected);
    await tour.stop(`the key ${key}`);
  }
  await page.keyboard.press('Escape');

  await call(tour, { zzpeople: '0' });
  await tour.shows('.blocklyBubble');
  await tour.stop('a run error');
  await tour.press('block-canvas.stepping');
  await call(tour, { zzpeople: '2' });
  await tour.shows('.debugger');
  await tour.press('block-canvas.step');
  await tour.stop('stepping');
  await tour.press('block-canvas.stop');
  await tour.press('block-canvas.stepping');

  await tour.set('bw-block-canvas', { value: UNFINISHED });
  await tour.click('.problems summary');
  await tour.click('.problems button');
  await call(tour, { zzpeople: '2' });
  await tour.sees('program.run.unfinished');
  await tour.stop('a diagnostic');

  await tour.cutOff(/zzcut/);
  await tour.set('bw-block-canvas', { value: REMEMBERING });
  await tour.shows('.picker:has-text("zzfetch")');
  await call(tour);
  await tour.shows('dialog[open]');
  await tour.stop('leave to contact a site');
  await tour.press('block-canvas.allow');
  await tour.sees('block-canvas.blockedRequest');
  await tour.stop('a failed request, and what is remembered');

  await page.getByRole('searchbox').fill('zznothing');
  await tour.sees('block-canvas.noMatch');
  await tour.stop('a search');
  await page.getByRole('searchbox').fill('');
  await visitToolbox(tour);
}

async function codeView(tour) {
  const page = await tour.open(
    '<bw-block-canvas id="zz" src="zz.json"></bw-block-canvas><bw-code-view></bw-code-view>',
    { '/zz.json': SHARING },
  );
  await tour.sees('code-view.noCanvas');
  await tour.stop('empty');
  await tour.set('bw-code-view', { for: 'zzabsent' });
  await tour.sees('common.noTarget');
  await tour.stop('no canvas');
  await tour.set('bw-code-view', { for: 'zz' });
  await tour.click('.cm-line:has-text("zzcakes = 12")');
  await tour.stop('loaded');
  await page.keyboard.press('End');
  await page.keyboard.press('Shift+ArrowLeft');
  await page.keyboard.press('Backspace');
  await page.keyboard.type(' + (');
  await tour.sees('code-view.refused');
  await tour.stop('a mistake in typed code');
  await tour.press('code-view.discard');
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error())));
  await tour.press('code-view.copy');
  await tour.visitFailure('no clipboard');
}

async function visitDeployment(tour, hub) {
  const dialog = tour.page.locator('dialog[open]');
  const deploy = async (space, token) => {
    await dialog.locator('input').first().fill(space);
    await dialog.locator('[type=password]').fill(token);
    await tour.press('deploy.deploy', { within: dialog });
  };
  await tour.press('deploy.deploy');
  await deploy('zz zz', '');
  await tour.stop('deploying, with a bad name');
  await deploy('zzspace', 'zzwrong');
  await tour.visitFailure('a wrong token');
  hub.add('learner/zztaken', { files: { 'app.py': 'zz' }, stages: ['RUNNING'] });
  await tour.press('deploy.deploy');
  await deploy('zztaken', TOKEN);
  await tour.sees('deploy.replaceBody');
  await tour.visitDialog('someone else’s Space');
  await tour.press('deploy.deploy');
  await deploy('zzspace', TOKEN);
  await tour.shows('.deployment.error');
  await tour.stop('a failed deployment');
}

async function studio(tour) {
  const hub = await standInHub(tour.t, { stages: ['BUILD_ERROR'], logs: { build: ['zzlog'] } });
  const page = await tour.open('<bw-studio src="zz.json"></bw-studio>', { '/zz.json': SHARING });
  await tour.shows('.bw_tool');
  await tour.press('studio.examples');
  await tour.stop('examples');
  await tour.choose('studio.moreExamples');
  await tour.visitDialog('more examples');
  await tour.press('studio.edit');
  await tour.stop('the Edit menu');
  await page.keyboard.press('Escape');
  await tour.press('studio.file');
  await tour.stop('the File menu');
  await tour.choose('studio.share');
  await tour.visitDialog('sharing');

  await tour.press('studio.assistant', { role: 'tab' });
  await tour.press('studio.openSettings');
  const address = page.getByLabel(tour.say('settings.hubUrl'));
  await address.fill('zz');
  await tour.press('settings.save');
  await tour.stop('settings');
  await address.fill(hub.url);
  await tour.press('settings.save');
  await visitDeployment(tour, hub);

  await tour.set('bw-studio', { value: UNFINISHED });
  await tour.press('studio.file');
  await tour.choose('studio.downloadPython');
  await tour.visitFailure('exporting unfinished blocks');
  await tour.press('deploy.deploy');
  await tour.visitFailure('deploying unfinished blocks');
  await tour.press('studio.file');
  await tour.pick('zz.json', 'zz', () => tour.choose('studio.open'));
  await tour.visitFailure('a bad file');
  await visitProjects(tour, 'bw-studio');
}

export const PROGRAM_TOURS = {
  'bw-block-canvas': canvas,
  'bw-code-view': codeView,
  'bw-studio': studio,
};
