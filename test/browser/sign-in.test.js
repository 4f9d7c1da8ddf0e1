import assert from 'node:assert/strict';
import { test } from 'node:test';
import { defineTool } from 'blockwright/mcp';
import { until } from '../mcp/ways.js';
import { LOADER, newPage, serveSite, STRICT_POLICY } from '../support/browser.js';
import { serveGuarded } from '../support/guarded.js';
import { startIssuer } from '../support/issuer.js';
import { scriptedModel } from '../support/model.js';
import { assertAccessible, chatOf, ended, pressInChat, type } from './chat-page.js';
import { button, outcomeOf, run } from './studio-page.js';

const tools = [
  defineTool({ name: 'a_name', run: (_, { identity }) => `You are ${identity.subject}.` }),
  defineTool({ name: 'erase', scopes: ['write'], run: () => 'Erased.' }),
];

/** A site, an MCP server and an issuer, each at an origin of its own. */
async function start(t, body, files) {
  const issuer = await startIssuer(t);
  const pages = { ...files };
  const policy = `${STRICT_POLICY}; connect-src 'self' http://127.0.0.1:*`;
  const site = await serveSite(t, pages, { 'content-security-policy': policy });
  const url = await serveGuarded(t, issuer, {
    servers: { '/mcp': { name: 'notes', tools } },
    allowedOrigins: [site],
    auth: { scopes: ['read'] },
  });
  pages['/class'] = LOADER + body.replaceAll('SERVER', url);
  const page = await newPage(t);
  await page.goto(`${site}/class?week=3`);
  const panel = page.locator('bw-test-panel');
  const says = (text) => panel.locator('[part=sign-in]', { hasText: text }).waitFor();
  async function open(label = 'Sign in') {
    const [popup] = await Promise.all([
      page.context().waitForEvent('page'),
      button(panel, label).click(),
    ]);
    await popup.waitForURL(/authorize/);
    return popup;
  }
  /** Gives what the issuer was asked for. */
  async function answer(choice, label) {
    const popup = await open(label);
    const asked = Object.fromEntries(new URL(popup.url()).searchParams);
    await popup.getByText(choice).click({ noWaitAfter: true });
    await until(() => popup.isClosed());
    return asked;
  }
  return { issuer, site, url, page, panel, says, open, answer };
}

test('two panels share a sign-in, which steps up, is renewed and ends', async (t) => {
  const model = await scriptedModel(t, [{ calls: [['a_name']] }, 'Done.']);
  const { issuer, site, page, panel, says, answer } = await start(
    t,
    `<bw-test-panel server="SERVER"></bw-test-panel>
    <bw-chat-panel server="SERVER" endpoint="${model.baseUrl}"></bw-chat-panel>`,
  );
  await says('Sign in to use 127.0.0.1');
  await button(chatOf(page), 'Sign in').waitFor();
  assert.deepEqual(issuer.requests, []);
  assert.equal(await page.getByRole('alert').count(), 0);
  await assertAccessible(page, 'bw-test-panel, bw-chat-panel');

  const asked = await answer('Allow');
  assert.deepEqual(
    [asked.scope, asked.redirect_uri, asked.prompt],
    ['read', `${site}/class`, undefined],
  );
  assert.equal(await run(page), 'You are ada.');
  await type(page, 'Who am I?');
  await pressInChat(page, 'Allow');
  await ended(page);
  assert.match(model.bodies.at(-1).messages.at(-1).content, /You are ada/);
  assert.doesNotMatch(
    JSON.stringify(model.requests.map(({ headers, body }) => [headers, body])),
    /eyJ/,
  );
  const stored = async () => [
    localStorage.length,
    sessionStorage.length,
    document.cookie,
    await indexedDB.databases(),
  ];
  assert.deepEqual(await page.evaluate(stored), [0, 0, '', []]);

  await panel.getByLabel('What to call').selectOption({ label: 'erase' });
  await run(page, {}, { wait: false });
  await says('needs more permission to do this: write.');
  await button(panel, 'Not now').click();
  assert.match(await outcomeOf(page), /not been given the permission that this needs: write/);
  await run(page, {}, { wait: false });
  issuer.claims = { exp: Date.now() / 1000 + 300 };
  assert.equal((await answer('Allow', 'Give permission')).scope, 'read write');
  assert.equal(await outcomeOf(page), 'Erased.');

  // The server is in this process, so its clock is this one.
  const { now } = Date;
  t.mock.method(Date, 'now', () => now() + 400_000);
  issuer.claims = {};
  issuer.down = true;
  assert.match(await run(page), /sign-in service .* did not answer/);
  issuer.down = false;
  assert.equal(await run(page), 'Erased.');

  await button(panel, 'Sign out').click();
  await button(chatOf(page), 'Sign in').waitFor();
  await until(() => issuer.grants.size === 0);
  issuer.user = 'bob';
  assert.equal((await answer('Allow')).prompt, 'login');
  await button(panel, 'Run').waitFor();
  assert.equal(await page.locator('.outcome, .turn').count(), 0);
  await panel.getByLabel('What to call').selectOption({ label: 'a_name' });
  assert.equal(await run(page), 'You are bob.');

  await page.evaluate(
    () =>
      (Date.now = (
        (now) => () =>
          now() + 31 * 60_000
      )(Date.now)),
  );
  await run(page, {}, { wait: false });
  await says('not used for 30 minutes');
  await until(() => issuer.grants.size === 0);
});

test('each way that a sign-in can go wrong is explained, and can be tried again', async (t) => {
  t.mock.method(console, 'error', () => {});
  const { issuer, site, page, panel, says, open, answer } = await start(
    t,
    '<bw-test-panel server="SERVER"></bw-test-panel>',
    {
      '/back': '<script src="/back.js"></script>',
      '/back.js': `new BroadcastChannel('blockwright-sign-in').postMessage(location.search); close();`,
    },
  );
  const fails = async (text) => (await button(panel, 'Sign in').click(), says(text));
  const set = (properties) => panel.evaluate((it, all) => void Object.assign(it, all), properties);
  await page.evaluate(() => {
    const { open } = window;
    window.open = () => ((window.open = open), null);
  });
  await fails('blocked the sign-in window');
  issuer.down = true;
  await fails('The sign-in failed. HTTP 503');
  issuer.down = false;
  const { authorization_endpoint } = issuer.metadata;
  issuer.metadata.authorization_endpoint = 'ftp://127.0.0.1/authorize';
  await fails('no secure (https) address');
  Object.assign(issuer.metadata, { authorization_endpoint, registration_endpoint: undefined });
  await fails(`with the redirect address ${site}/class, and set “client-id”`);
  await set({ clientId: 'school', redirectUri: 'http://localhost/back' });
  await fails('must be an address at');
  await set({ redirectUri: undefined });
  issuer.clients.set('school', [`${site}/class`, `${site}/back`]);

  const popup = await open();
  assert.equal(await popup.evaluate(() => opener), null);
  await popup.close();
  await says('not finished');
  await answer('Deny');
  await says('was declined');
  issuer.claims = { aud: 'https://other.example' };
  await answer('Allow');
  await says('did not accept your sign-in. The token was not issued for this server.');
  issuer.claims = {};

  // This cuts the popup off from the page.
  issuer.headers = { 'cross-origin-opener-policy': 'same-origin' };
  await answer('Allow');
  assert.equal(await run(page), 'You are ada.');
  await page.reload();
  await says('Sign in to use');
  await until(() => issuer.grants.size === 0);
  await set({ clientId: 'school', redirectUri: '/back' });
  await answer('Allow');
  await says('You are signed in');
  await panel.evaluate((it) => it.remove());
  await until(() => issuer.grants.size === 0);
});
