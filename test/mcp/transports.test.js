import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { bearerAuth, createServer, defineTool, Refusal } from 'blockwright/mcp';
import * as z from 'zod';
import { aborted, gate, textOf, until, WAYS } from './ways.js';

const tool = (name, run, more) => defineTool({ name, run, ...more });
const serverOf = (...tools) => createServer({ name: 'test', tools });
const heard = (client, method) => client.heard.filter((each) => each.method.endsWith(method));

for (const way of WAYS) {
  describe(`over ${way.name}`, () => {
    test('lists and uses tools, resources and prompts', async (t) => {
      const server = createServer({
        name: 'shop',
        version: '2.1.0',
        instructions: 'Be kind.',
        tools: [tool('b', ({ n }) => ({ twice: n * 2 })), tool('a', () => 'plain')],
        resources: [
          {
            name: 'item',
            uri: 'shop://{id}',
            read: (uri, { id }) => ({ contents: [{ uri, text: id }] }),
          },
        ],
        prompts: [
          {
            name: 'sell',
            get: ({ what }) => ({
              messages: [{ role: 'user', content: { type: 'text', text: what } }],
            }),
          },
        ],
      });
      const client = await (await way.serve(t, server))();
      assert.equal(client.getProtocolEra?.() ?? 'legacy', way.era);
      assert.deepEqual(client.getServerVersion(), { name: 'shop', version: '2.1.0' });
      assert.equal(client.getInstructions(), 'Be kind.');
      assert.deepEqual(
        (await client.listTools()).tools.map(({ name }) => name),
        ['a', 'b'],
      );
      assert.deepEqual((await client.use('b', { n: 4 })).structuredContent, { twice: 8 });
      assert.equal((await client.readResource({ uri: 'shop://7' })).contents[0].text, '7');
      const prompt = await client.getPrompt({ name: 'sell', arguments: { what: 'hats' } });
      assert.equal(prompt.messages[0].content.text, 'hats');
      await assert.rejects(client.use('c'), /no tool called "c". This server has: a, b/);
      await assert.rejects(client.readResource({ uri: 'other://7' }), { code: -32602 });
    });

    test('tells of a changed list, and of no other', async (t) => {
      const server = serverOf(tool('a', () => 1));
      const client = await (await way.serve(t, server))();
      if (way.era === 'modern')
        await client.listen({ toolsListChanged: true, promptsListChanged: true });
      let count = 0;
      // A 2025 client opens its stream a moment after it has connected.
      await until(() => {
        server.update({ name: 'test', tools: [tool(`t${++count}`, () => 1)] });
        return heard(client, 'tools/list_changed').length > 0;
      });
      assert.equal((await client.listTools()).tools[0].name, `t${count}`);
      assert.deepEqual(heard(client, 'prompts/list_changed'), []);
    });

    test("cancels the caller's call, and not another's with the same id", async (t) => {
      const signals = {};
      const finish = gate();
      const wait = ({ who }, { signal }) =>
        Promise.race([finish, aborted((signals[who] = signal))]);
      const connect = await way.serve(t, serverOf(tool('wait', wait)));
      const [ada, bob] = [await connect(), await connect()];
      const cancel = new AbortController();
      const cancelled = assert.rejects(ada.use('wait', { who: 'ada' }, { signal: cancel.signal }));
      const kept = bob.use('wait', { who: 'bob' });
      await until(() => signals.ada && signals.bob);
      cancel.abort();
      await until(() => signals.ada.aborted);
      assert.equal(signals.ada.reason.name, 'AbortError');
      finish.open('done');
      assert.equal(textOf(await kept), 'done');
      assert.equal(signals.bob.aborted, false);
      await cancelled;
    });

    test('passes on progress that rises, and log lines', async (t) => {
      const seen = [];
      const work = async (_, { progress, log }) => {
        for (const done of [1, 1, 2]) progress(done, 2, `at ${done}`);
        log('careful', 'warning');
        await until(() => seen.length === 2);
      };
      const client = await (await way.serve(t, serverOf(tool('work', work))))();
      const _meta =
        way.era === 'modern' ? { 'io.modelcontextprotocol/logLevel': 'info' } : undefined;
      await client.use('work', {}, { _meta, onprogress: (each) => seen.push(each) });
      assert.deepEqual(
        seen,
        [1, 2].map((n) => ({ progress: n, total: 2, message: `at ${n}` })),
      );
      const [{ params }] = heard(client, 'notifications/message');
      assert.deepEqual([params.level, params.data], ['warning', 'careful']);
    });

    test('asks the user twice without starting again, or says why it cannot', async (t) => {
      let starts = 0;
      const interview = async (_, { ask }) => {
        starts++;
        const first = await ask('When?', z.object({ day: z.date() }));
        const second = await ask('Sure?', z.object({ sure: z.boolean() }));
        return `${first.content.day.getUTCFullYear()} ${second.action}`;
      };
      const connect = await way.serve(t, serverOf(tool('interview', interview)));
      const answer = ({ message }) =>
        message === 'When?'
          ? { action: 'accept', content: { day: '2030-01-02T03:04:05Z' } }
          : { action: 'decline' };
      const client = await connect({ answers: { 'elicitation/create': answer } });
      const said = textOf(await client.use('interview'));
      assert.match(said, way.canBeAsked ? /^2030 decline$/ : /must have sessions on/);
      assert.equal(starts, 1);
      if (!way.canBeAsked) return;
      const mute = await (await connect()).use('interview').then(textOf, String);
      assert.match(mute, /does not offer elicitation/);
    });

    test("lets a tool's middleware refuse it", async (t) => {
      let ran = false;
      const refuse = () => Promise.reject(new Refusal('Closed on Sundays.'));
      const server = serverOf(tool('shut', () => (ran = true), { middleware: [refuse] }));
      await assert.rejects((await (await way.serve(t, server))()).use('shut'), /Closed on Sundays/);
      assert.equal(ran, false);
    });

    test('does not run a call that is cancelled while its middleware works', async (t) => {
      const [entered, checked] = [gate(), gate()];
      let [runs, told] = [0, false];
      const slow = () => (entered.open(), checked);
      const watch = ({ method }) => void (told ||= method === 'notifications/cancelled');
      const tools = [tool('slow', () => ++runs, { middleware: [slow] }), tool('runs', () => runs)];
      const client = await (
        await way.serve(t, createServer({ name: 'test', middleware: [watch], tools }))
      )();
      const cancel = new AbortController();
      const failed = assert.rejects(client.use('slow', {}, { signal: cancel.signal }));
      await entered;
      cancel.abort();
      await failed;
      if (way.via !== 'port' && way.era === 'legacy') await until(() => told);
      await client.use('runs');
      checked.open();
      assert.equal(textOf(await client.use('runs')), '0');
    });

    if (way.via !== 'port') {
      test('shows headers to middleware, and the user context to the tool', async (t) => {
        const verify = (token) => token === 'sesame' && { id: 7 };
        const me = tool('me', (_, { locals, userContext }) => ({ ...locals.auth, ...userContext }));
        const server = createServer({
          name: 'vault',
          middleware: [bearerAuth({ verify })],
          tools: [me],
        });
        const connect = await way.serve(t, server);
        await assert.rejects(connect({ headers: { authorization: 'Bearer wrong' } }));

        const authorization = 'Bearer sesame';
        const user = { userId: 'zoë>>>', email: 'z@example.com' };
        const encoded = Buffer.from(JSON.stringify(user)).toString('base64');
        for (const options of [
          { headers: { authorization, 'x-user-context': encoded } },
          { headers: { authorization }, query: `?user_context=${encoded}` },
        ]) {
          const { structuredContent } = await (await connect(options)).use('me');
          assert.deepEqual(structuredContent, { id: 7, ...user });
        }
      });
    }

    if (way.canBeAsked) {
      test('tells a subscriber of its own resource only', async (t) => {
        const server = serverOf();
        const client = await (await way.serve(t, server))();
        if (way.era === 'modern') await client.listen({ resourceSubscriptions: ['a://1'] });
        else await client.subscribeResource({ uri: 'a://1' });
        await until(() => {
          for (const uri of ['a://2', 'a://1']) server.resourceUpdated(uri);
          return heard(client, 'resources/updated').length > 0;
        });
        assert.equal(heard(client, 'resources/updated')[0].params.uri, 'a://1');
      });
    }

    if (!way.sessions) {
      test('ends the call of a client that goes away', async (t) => {
        let seen;
        const server = serverOf(tool('wait', (_, { signal }) => aborted((seen = signal))));
        const client = await (await way.serve(t, server))();
        const failed = assert.rejects(client.use('wait'));
        await until(() => seen);
        await client.close();
        await until(() => seen.aborted);
        await failed;
      });
    }
  });
}
