import { scriptedModel } from '../model.js';
import { call, SHARING } from './programs.js';
import { GAME } from './scratch.js';

/** A server in the page, with a workflow whose steps fail and a tool that asks its user. */
const OWN_SERVER = `<div id="zzown" hidden></div><script type="module">
  import { createServer, PortTransport } from '/dist/cdn/mcp.js';
  const schema = { type: 'object', properties: { zzage: { type: 'integer' } }, required: ['zzage'] };
  async function call(_, context) {
    const step = { runId: 'zz', parentId: 0, startedAt: Date.now(), durationMs: 5 };
    const error = { name: 'zzfault' };
    context.trace?.({ ...step, id: 1, kind: 'step', name: 'zzstep', status: 'skipped' });
    context.trace?.({ ...step, id: 2, kind: 'item', name: 'zzstep', status: 'ok' });
    context.trace?.({ ...step, id: 3, kind: 'attempt', name: 'zzstep', status: 'error', error });
    await context.ask('zzquestion', schema);
    return { content: [{ type: 'text', text: 'zzanswer' }] };
  }
  const server = createServer({
    name: 'zzown',
    tools: [{ name: 'zzask', inputSchema: { type: 'object' }, call }],
  });
  window.zzown.openPort = async () => {
    const { port1, port2 } = new MessageChannel();
    server.connect(new PortTransport(port1));
    return port2;
  };
</script>`;

const WIDGETS = `<div hidden>
  <bw-block-canvas id="zzcanvas" src="zz.json"></bw-block-canvas>
  <bw-blocksworld id="zzworld" enable="execute_plan reset hint"></bw-blocksworld>
  <bw-scratch-editor id="zzeditor" view="text" for="zzstage" src="zzgame.json"></bw-scratch-editor>
  <bw-scratch-stage id="zzstage"></bw-scratch-stage>
</div>${OWN_SERVER}`;

const FILES = { '/zz.json': SHARING, '/zzgame.json': GAME };

/** Picks what to call, by its name. */
async function select(tour, name) {
  const option = tour.page.locator('.picker option').getByText(name, { exact: true });
  await tour.page.locator('.picker').selectOption(await option.getAttribute('value'));
}

async function visitOffers(tour, id, known) {
  await tour.set('bw-test-panel', { for: id });
  await select(tour, known);
  for (const name of await tour.page.locator('.picker option').allTextContents()) {
    await select(tour, name);
    await tour.stop(`the form of ${name}`);
  }
}

async function visitCall(tour, stop, name, values) {
  await select(tour, name);
  await call(tour, values);
  await tour.shows('.outcome pre');
  await tour.stop(stop);
}

async function visitBadServers(tour, tag) {
  await tour.cutOff(/zzcut/);
  for (const server of ['/zzcut', '/zz404']) {
    await tour.set(tag, { server: tour.site + server });
    await tour.shows(`.notice:has-text("${server}")`);
    await tour.stop(`a server at ${server}`);
  }
  await tour.page.route(/zz401/, (route) => route.fulfill({ status: 401 }));
  await tour.set(tag, { server: `${tour.site}/zz401` });
  await tour.shows(tour.page.locator('.notice').filter({ hasNotText: '/zz404' }));
  await tour.stop('a server that wants a sign-in');
  await tour.set(tag, { server: '' });
}

async function testPanel(tour) {
  const page = await tour.open(`<bw-test-panel></bw-test-panel>${WIDGETS}`, FILES);
  await tour.sees('test-panel.noServer');
  await tour.stop('empty');
  await tour.click('#tab-tests');
  await tour.stop('no tests');
  await tour.click('#tab-call');
  await visitBadServers(tour, 'bw-test-panel');

  await tour.set('bw-test-panel', { for: 'zzcanvas' });
  await call(tour, { zzpeople: 'zz' });
  await tour.stop('a wrong value');
  await visitCall(tour, 'a result', 'zzshare', { zzpeople: '3' });
  await tour.press('test-panel.saveTest');
  await visitCall(tour, 'an error', 'zzshare', { zzpeople: '0' });
  await page.evaluate(() => {
    const { project, editor } = window.zzcanvas;
    const [test] = project.tests;
    const wrong = [{ arguments: { zzpeople: 0 } }, { arguments: {} }, { target: 'zzgone' }];
    editor.apply({ ...project, tests: [test, ...wrong.map((each) => ({ ...test, ...each }))] });
  });
  await tour.click('#tab-tests');
  await tour.press('test-panel.runTests');
  await tour.shows('.tests li:last-child dl');
  await tour.click('.tests li > button');
  await tour.stop('saved tests');
  await tour.click('#tab-protocol');
  await tour.stop('the protocol');
  await tour.click('#tab-call');

  await tour.set('bw-test-panel', { for: 'zzown' });
  await select(tour, 'zzask');
  await call(tour);
  await tour.press('test-panel.answer');
  await tour.stop('a trace and a question');
  await tour.press('common.cancel');
  await tour.sees('test-panel.cancelled');
  await tour.stop('a cancelled call');

  await visitOffers(tour, 'zzworld', 'pick_up');
  await visitCall(tour, 'a move', 'pick_up', { block: 'A' });
  await visitCall(tour, 'a refused move', 'pick_up', { block: 'C' });
  await visitCall(tour, 'an argument that is refused', 'put_down', { block: '' });
  await visitCall(tour, 'a plan that fails', 'verify_plan', { plan: 'pick_up(C)' });
  await visitCall(tour, 'a plan that falls short', 'execute_plan', { plan: 'put_down(A)' });
  for (const name of ['rules', 'status', 'hint', 'declare_impossible'])
    await visitCall(tour, `the answer of ${name}`, name);

  await visitOffers(tour, 'zzeditor', 'send_input');
  await visitCall(tour, 'a key that is none', 'send_input', { key: 'zzkey' });
  await visitCall(tour, 'a number out of range', 'send_input', { key: '', frames: '-1' });
  await visitCall(tour, 'half a place', 'send_input', { frames: '', x: '1' });
}

async function chatPanel(tour) {
  const model = await scriptedModel(tour.t);
  const page = await tour.open(`<bw-chat-panel></bw-chat-panel>${WIDGETS}`, FILES);
  await tour.sees('chat-panel.noModelTitle');
  await tour.stop('no model');
  await tour.press('chat-panel.chooseModel');
  await tour.visitDialog('choosing a model');
  await tour.set('bw-chat-panel', { endpoint: model.baseUrl, modelName: 'zzmodel' });
  await tour.sees('chat-panel.welcome');
  await tour.stop('empty');
  await visitBadServers(tour, 'bw-chat-panel');

  const send = async (message, ...replies) => {
    model.replies.push(...replies);
    await page.locator('.composer textarea').fill(message);
    await page.keyboard.press('Enter');
    await tour.shows(`.message:has-text("${message}")`);
  };
  const ended = () => tour.shows('.turn:last-child .actions');
  await tour.set('bw-chat-panel', { for: 'zzcanvas zzworld zzeditor zzown' });
  const calls = [
    ['pick_up', { block: 'A' }],
    ['pick_up', { block: 'C' }],
    ['pick_up', { zzblock: 'C' }],
    ['pick_up', '{zz'],
    ['zzabsent'],
    ['read_program'],
    ['delete_block', { id: 'zz' }],
    ['read_source', { file: 'zz' }],
    ['snapshot'],
  ];
  await send('zzcalls', { text: 'zzreply', calls }, 'zzdone');
  await ended();
  await tour.stop('tool calls');
  await tour.press('chat-panel.undo');
  await send('zzask', { calls: [['zzask']] }, 'zzdone');
  await tour.press('chat-panel.answer');
  await tour.visitDialog('a server’s question');
  await ended();

  await tour.press('chat-panel.tutor');
  await send('zztutor', { calls: [['pick_up', { block: 'A' }]] }, { end: 'hang' });
  await tour.shows('.turn:last-child .card.failed');
  await tour.stop('thinking');
  await tour.press('chat-panel.stop');
  const faults = [401, 404, 429, 500].map((status) => ({ status, error: 'zzwhy' }));
  for (const [at, fault] of [...faults, { text: 'zz', end: 'drop' }, { text: '' }].entries()) {
    model.replies.length = 0;
    await send(`zzfault${at}`, fault);
    await ended();
  }
  await tour.cutOff(/completions/);
  await send('zzoffline');
  await ended();
  await tour.stop('a model that fails');
  await page.locator('.composer textarea').fill('z'.repeat(20_001));
  await page.keyboard.press('Enter');
  await tour.visitFailure('a long message');
}

export const PANEL_TOURS = { 'bw-test-panel': testPanel, 'bw-chat-panel': chatPanel };
