import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  bearerAuth,
  createApp,
  createServer,
  defineTool,
  defineWorkflowServer,
  workflow,
} from 'blockwright/mcp';
import { listen } from 'blockwright/mcp/node';
import * as z from 'zod';
import { serveGuarded } from '../support/guarded.js';
import { startIssuer } from '../support/issuer.js';
import {
  clientOf,
  gate,
  serveHttp,
  startTask,
  tasksAt,
  taskWhen,
  textOf,
  until,
  WAYS,
} from './ways.js';

const serverOf = (tools, options) =>
  createServer({ name: 'test', tools: tools.map(defineTool) }, options);
const answers = { 'elicitation/create': () => ({ action: 'accept', content: { name: 'Early' } }) };
const NAME = z.object({ name: z.string() });
const named = (name) => ({ action: 'accept', content: { name } });
const forever = () => new Promise(() => {});

for (const way of WAYS.filter(({ era }) => era === 'modern')) {
  test(`a slow call becomes a task that outlives its client, on ${way.name}`, async (t) => {
    const held = gate();
    const slow = workflow({
      name: 'slow',
      output: z.object({ names: z.array(z.string()) }),
      trigger: { mcp: {} },
      steps: [
        { id: 'early', run: ({ ask }) => ask('Who?', NAME) },
        { id: 'wait', run: ({ progress }) => (progress(1, 3, 'Waiting'), held) },
        { id: 'late', forEach: () => ['A?', 'B?'], run: ({ ask, item }) => ask(item, NAME) },
        {
          id: 'end',
          run: ({ state }) => ({
            names: [state.early, ...state.late].map(({ content }) => content.name),
          }),
        },
      ],
    });
    const connect = await way.serve(
      t,
      createServer(defineWorkflowServer(slow), { taskAfterMs: 500 }),
    );
    const first = await connect({ tasks: true, answers });
    const id = await startTask(first.tasks, 'slow');
    await first.close();

    const { tasks } = await connect({ tasks: true });
    const { status, statusMessage } = await tasks.get(id);
    assert.deepEqual([status, statusMessage], ['working', 'Waiting']);
    held.open();
    const { inputRequests } = await taskWhen(
      tasks,
      id,
      (task) => Object.keys(task.inputRequests ?? {}).length === 2,
    );
    const [a, b] = ['A?', 'B?'].map((message) =>
      Object.keys(inputRequests).find((key) => inputRequests[key].params.message === message),
    );
    await assert.rejects(tasks.update(id, { [a]: { action: 'maybe' } }), /not a result of elicit/);
    await tasks.update(id, { [a]: named('Ada'), stray: named('X') });
    assert.deepEqual(Object.keys((await tasks.get(id)).inputRequests), [b]);
    await tasks.update(id, { [a]: named('Again'), [b]: named('Bo') });
    const { result } = await tasks.waitFor(id, { pollIntervalMs: 5 });
    assert.deepEqual(result.structuredContent, { names: ['Early', 'Ada', 'Bo'] });
    await tasks.cancel(id);
    assert.equal((await tasks.get(id)).status, 'completed');
  });
}

test('a client that has not asked for tasks is given none', async (t) => {
  const run = () => new Promise((resolve) => setTimeout(resolve, 10, 'done'));
  const server = serverOf(
    [undefined, 'always', 'never', 'required'].map((task) => ({ name: task ?? 'slow', task, run })),
    { taskAfterMs: 0 },
  );
  for (const way of WAYS) {
    const client = await (await way.serve(t, server))({ tasks: way.era === 'legacy' && !way.sdk });
    for (const name of ['slow', 'always']) assert.equal(textOf(await client.use(name)), 'done');
    await assert.rejects(client.use('required'), /only as a task/);
  }
  const { tasks } = await clientOf(t, server, { tasks: true });
  assert.equal((await tasks.callTool({ name: 'never' })).kind, 'result');
});

test('a quick call is answered at once', async (t) => {
  const server = serverOf([{ name: 'quick', run: () => 'done' }], { taskAfterMs: Infinity });
  const { tasks } = await clientOf(t, server, { tasks: true });
  assert.equal(textOf((await tasks.callTool({ name: 'quick' })).result), 'done');
});

test('a task ends as its call does: cancelled, with an error result, or failed', async (t) => {
  let signal;
  const server = serverOf(
    [
      { name: 'wait', run: (_, context) => (({ signal } = context), forever()) },
      { name: 'throw', run: () => Promise.reject(new Error('No luck.')) },
      { name: 'roots', run: (_, { roots }) => roots() },
    ].map((tool) => ({ ...tool, task: 'always' })),
  );
  const { tasks } = await clientOf(t, server, { tasks: true });
  const id = await startTask(tasks, 'wait');
  await tasks.cancel(id);
  assert.deepEqual([(await tasks.get(id)).status, signal.reason.name], ['cancelled', 'AbortError']);
  const { result } = await taskWhen(tasks, await startTask(tasks, 'throw'), 'completed');
  assert.deepEqual([result.isError, textOf(result)], [true, 'No luck.']);
  const { error } = await taskWhen(tasks, await startTask(tasks, 'roots'), 'failed');
  assert.deepEqual(error.data, { requiredCapabilities: { roots: {} } });
});

test('tasks in memory are limited in number and in time', async (t) => {
  const server = serverOf(
    [
      { name: 'wait', task: 'required', run: forever },
      { name: 'quick', task: 'always', run: () => 'done' },
    ],
    { maxTasks: 1, taskTtlMs: 60_000 },
  );
  const { tasks } = await clientOf(t, server, { tasks: true });
  t.mock.timers.enable({ apis: ['setTimeout', 'Date'] });
  const id = await startTask(tasks, 'wait');
  assert.equal(textOf((await tasks.callTool({ name: 'quick' })).result), 'done');
  assert.match(textOf((await tasks.callTool({ name: 'wait' })).result), /no room for another/);
  t.mock.timers.tick(60_000);
  const { error, ttlMs } = await tasks.get(id);
  assert.deepEqual(
    [error.message, ttlMs],
    ['The task did not end within 60000 ms, the limit.', 120_000],
  );
  t.mock.timers.tick(59_999);
  assert.equal((await tasks.get(id)).status, 'failed');
  t.mock.timers.tick(1);
  await assert.rejects(tasks.get(id), { code: -32602, message: /has expired/ });
  await startTask(tasks, 'quick');
  t.mock.timers.reset();
});

test('a task is its caller’s alone, as the tool’s middleware knows callers', async (t) => {
  const people = { old: { id: 'ada' }, renewed: { id: 'ada' }, other: { id: 'bob' } };
  const middleware = [bearerAuth({ verify: (token) => people[token] })];
  const url = await serveHttp(
    t,
    serverOf([{ name: 'wait', task: 'always', middleware, run: forever }]),
  );
  const as = (token) => tasksAt(t, url, { authorization: `Bearer ${token}` });
  const [ada, bob] = [await as('old'), await as('other')];
  const id = await startTask(ada, 'wait');
  for (const attempt of [() => bob.get(id), () => bob.cancel(id), () => bob.update(id, {})]) {
    await assert.rejects(attempt, { code: -32602 });
  }
  delete people.old;
  await assert.rejects(ada.get(id), /token was not accepted/);
  assert.equal((await (await as('renewed')).get(id)).status, 'working');
});

test('with sign-in, a task needs its caller and the scopes of its tool', async (t) => {
  const issuer = await startIssuer(t);
  const tools = [defineTool({ name: 'wait', task: 'always', scopes: ['work'], run: () => 'done' })];
  const url = await serveGuarded(t, issuer, { servers: { '/mcp': { name: 'test', tools } } });
  const as = async (sub, scope) =>
    tasksAt(t, url, { authorization: `Bearer ${await issuer.mint({ sub, aud: url, scope })}` });
  const id = await startTask(await as('ada', 'work'), 'wait');
  await assert.rejects((await as('bob', 'work')).get(id), { code: -32602 });
  await assert.rejects((await as('ada', 'look')).get(id), { name: 'InsufficientScopeError' });
  await taskWhen(await as('ada', 'look work'), id, 'completed');
});

test('/healthz answers anyone, until the server begins to stop', async (t) => {
  const held = gate();
  const app = createApp({
    servers: {
      '/mcp': {
        name: 'secret',
        tools: [defineTool({ name: 'wait', task: 'always', run: () => held })],
      },
    },
    middleware: [({ headers }) => !headers.has('x-stranger')],
  });
  async function probe(path = '/healthz', method = 'GET') {
    const init = { method, headers: { 'x-stranger': '1', host: 'pod.invalid' } };
    const response = await app.fetch(new Request(`http://pod.invalid${path}`, init));
    return [response.status, await response.text()];
  }
  assert.deepEqual(await probe(), [200, '{"status":"ok"}']);
  assert.deepEqual([(await probe('/mcp'))[0], (await probe('/healthz', 'POST'))[0]], [403, 405]);

  const { tasks } = await clientOf(t, app.server(), { tasks: true });
  const id = await startTask(tasks, 'wait');
  let isClosed = false;
  void app.close().then(() => (isClosed = true));
  assert.deepEqual(await probe(), [503, '{"status":"stopping"}']);
  assert.deepEqual([(await tasks.get(id)).status, isClosed], ['working', false]);
  held.open('done');
  await until(() => isClosed);
  assert.equal(textOf((await tasks.get(id)).result), 'done');
});

test('a server that is stopping waits for a result to be fetched, though not for ever', async (t) => {
  const held = gate();
  const tools = [defineTool({ name: 'slow', task: 'always', run: () => held })];
  const app = createApp({ servers: { '/mcp': { name: 'test', tools } } });
  const listener = await listen(app.fetch);
  t.after(() => listener.close());
  const tasks = await tasksAt(t, `${listener.origin}/mcp`);
  const id = await startTask(tasks, 'slow');
  const closed = app.close();
  held.open('done');
  await new Promise((resolve) => setTimeout(resolve, 50));
  assert.equal(textOf((await tasks.get(id)).result), 'done');
  await closed;

  const server = createServer({ name: 'test', tools });
  await startTask((await clientOf(t, server, { tasks: true })).tasks, 'slow');
  await server.drain({ timeoutMs: 2 ** 30 });
});
