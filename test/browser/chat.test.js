import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createHttpHandler, createServer, defineTool } from 'blockwright/mcp';
import { listen } from 'blockwright/mcp/node';
import * as z from 'zod';
import { LOADER, newPage, serveSite } from '../support/browser.js';
import { latestResults, scriptedModel } from '../support/model.js';
import { textsOf } from '../support/texts.js';
import {
  assertAccessible,
  cardsOf,
  chatOf,
  ended,
  openChat,
  pressInChat,
  say,
  type,
} from './chat-page.js';

const PANEL = '<bw-chat-panel endpoint="MODEL" model-name="house"></bw-chat-panel>';

test('streams Markdown that runs nothing and loads nothing', async (t) => {
  let finish;
  const until = new Promise((resolve) => (finish = resolve));
  const text = [
    '# Plan\n\n1. **Bold** and `a < b`\n2. if <touching (edge v)?> then',
    '```python\nprint("<b>")\n```',
    '| a | b |\n|---|---|\n| 1 | 2 |',
    '![a cat](/cat.png) <img src="/raw.png"> <style>p{color:red}</style>',
    '[docs](https://docs.example/a) [script](javascript:void(0)) [here](/logout)',
  ].join('\n\n');
  const { page, model, requested } = await openChat(t, PANEL, [{ text, until }]);
  const reply = chatOf(page).locator('.reply');
  await type(page, 'Show <i>me</i>');
  await reply.getByText('script here').waitFor();
  await chatOf(page).getByRole('button', { name: 'Stop' }).waitFor();
  finish();
  await ended(page);

  const all = (selector) => reply.locator(selector).allTextContents();
  assert.deepEqual(await all('strong'), ['Plan', 'Bold']);
  assert.deepEqual(await all('li'), ['Bold and a < b', 'if <touching (edge v)?> then']);
  assert.deepEqual(await all('pre, td'), ['print("<b>")\n', '1', '2']);
  assert.deepEqual(await all('img, style, a'), ['docs']);
  assert.equal(await reply.locator('a').getAttribute('rel'), 'noopener noreferrer');
  assert.ok(!requested.some((url) => url.endsWith('.png')));
  assert.equal(model.bodies[0].model, 'house');
  await assertAccessible(page);
});

test('the model is told the page’s language, and what the screen calls things', async (t) => {
  const body = `<div lang="pt-br"><bw-block-canvas id="canvas"></bw-block-canvas>${PANEL.replace('>', ' for="canvas">')}</div>`;
  const { page, model } = await openChat(t, body, ['Olá', 'Hello', 'Hi']);
  await chatOf(page).locator('textarea').waitFor();
  const promptIn = async (lang) => {
    await chatOf(page).evaluate(
      (chat, lang) => ((chat.parentNode.lang = lang), chat.send('x = 1')),
      lang,
    );
    return model.bodies.at(-1).messages[0].content;
  };
  const [prompt, pt] = [await promptIn('pt-br'), await textsOf('pt-BR')];
  assert.match(prompt, /Answer in Brazilian Portuguese/);
  const lines = prompt.split('\n');
  for (const line of [
    `run: ${pt('test-panel.run')}`,
    `category.math: ${pt('blocks.category.math')}`,
    `repeat: ${pt('blocks.repeat', { times: '…', body: '…' })}`,
  ])
    assert.ok(lines.includes(line), line);
  assert.doesNotMatch(await promptIn('en'), /Portuguese|category\.math/);
  assert.doesNotMatch(await promptIn('not a tag'), /Answer in/);
});

test('with no model it says how to set one, and each failure leaves it usable', async (t) => {
  const replies = [
    { status: 429 },
    { text: 'Half a sen', end: 'drop' },
    'A whole sentence.',
    { text: 'On and on', end: 'hang' },
    'Still here.',
  ];
  const { page, model, requested } = await openChat(t, '<bw-chat-panel></bw-chat-panel>', replies, {
    key: 'sk-right',
  });
  const chat = chatOf(page);
  const problem = (text) => chat.getByRole('alert').filter({ hasText: text }).waitFor();
  const choose = async (key) => {
    await pressInChat(page, 'Choose a model');
    await chat.getByLabel('Address').fill(model.baseUrl);
    await chat.getByLabel('API key').fill(key);
    await pressInChat(page, 'Save');
  };
  await chat.getByText('The assistant needs a model').waitFor();
  await assertAccessible(page);
  await page.evaluate(() => {
    window.errors = [];
    addEventListener('bw-error', ({ detail }) => window.errors.push(detail.message));
  });

  await choose('sk-wrong');
  const loadedBefore = requested.length;
  await say(page, 'Hello');
  assert.ok(requested.slice(loadedBefore).some((url) => url.includes('markdown')));
  await problem('did not accept the key');
  await choose('sk-right');
  for (const text of ['too many requests', 'ended before the reply did']) {
    await pressInChat(page, 'Retry');
    await problem(text);
  }
  await assertAccessible(page);
  await pressInChat(page, 'Retry');
  await chat.getByText('A whole sentence.').waitFor();
  await ended(page);
  assert.equal(await chat.locator('.reply, .notice').count(), 1);

  await type(page, 'More');
  await chat.getByText('On and on').waitFor();
  await pressInChat(page, 'Stop');
  await chat.getByText('Stopped').waitFor();
  await say(page, 'And now?');
  await chat.getByText('Still here.').waitFor();

  const [errors, stored] = await page.evaluate(() => [window.errors, JSON.stringify(localStorage)]);
  assert.equal(errors.length, 3);
  assert.match(stored, /baseUrl/);
  assert.doesNotMatch(stored + errors, /sk-/);
  await pressInChat(page, 'New conversation');
  await chat.getByText('Say what you want').waitFor();
});

test('a remote server’s tools need a click, and its questions go to the user', async (t) => {
  const orders = [];
  const form = z.object({ size: z.enum(['S', 'L']), count: z.int(), gift: z.boolean() });
  const order = defineTool({
    name: 'order',
    input: z.object({ item: z.string() }),
    async run({ item }, { ask }) {
      const { content } = await ask('Which one?', form);
      orders.push({ item, ...content });
      return 'Ordered <b>it</b>.';
    },
  });
  const call = { calls: [['order', { item: 'hat' }]] };
  const { page, model, site } = await openChat(t, PANEL, [call, 'As you wish.', call, 'Done.']);
  const server = createServer({ name: 'shop', tools: [order] });
  const shop = await listen(createHttpHandler(server, { allowedOrigins: [site] }).fetch);
  t.after(() => shop.close());
  const chat = chatOf(page);
  await chat.evaluate((panel, url) => panel.setAttribute('server', url), `${shop.origin}/mcp`);

  await type(page, 'Order a hat');
  await chat.locator('.asking pre', { hasText: 'hat' }).waitFor();
  await assertAccessible(page);
  await pressInChat(page, 'Don’t allow');
  await ended(page);
  assert.deepEqual(orders, []);

  await type(page, 'Go on then');
  await pressInChat(page, 'Allow');
  await chat.getByLabel('size').selectOption('L');
  await chat.getByLabel('gift').check();
  await pressInChat(page, 'Continue');
  await chat.getByText('Check the answer for “count”').waitFor();
  await chat.getByLabel('count').fill('2');
  await pressInChat(page, 'Continue');
  await ended(page);
  assert.deepEqual(orders, [{ item: 'hat', size: 'L', count: 2, gift: true }]);
  assert.deepEqual(await cardsOf(page), ['declined', 'done']);
  assert.deepEqual(latestResults(model.bodies.at(-1)), ['Ordered <b>it</b>.']);
  await chat.locator('.done summary').click();
  await chat.getByText('Ordered <b>it</b>.').waitFor();
});

test('it works in a sandboxed frame, by keyboard alone', async (t) => {
  const [page, model] = [await newPage(t), await scriptedModel(t, ['**Yes**'])];
  const inner = await serveSite(t, { '/': LOADER + PANEL.replace('MODEL', model.baseUrl) });
  await page.goto(
    await serveSite(t, {
      '/': `<iframe sandbox="allow-scripts" height="500" src="${inner}"></iframe>`,
    }),
  );
  const frame = page.frameLocator('iframe');
  await frame.getByRole('button', { name: 'Tutor' }).focus();
  await page.keyboard.press('Tab');
  await page.keyboard.type('Anyone there?');
  await page.keyboard.press('Enter');
  await frame.locator('.reply strong', { hasText: 'Yes' }).waitFor();
});
