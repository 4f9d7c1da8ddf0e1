import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { after } from 'node:test';
import { getMimeType } from 'hono/utils/mime';
import { chromium } from 'playwright-core';
import { CHROMIUM_FLAGS, findHeadless } from '../../scripts/browser.js';
import { root } from '../../scripts/run.js';
import { startBlockwright } from './cli.js';
import { loopback } from './loopback.js';

/** The strictest policy that every element must work under. */
export const STRICT_POLICY = "default-src 'self'; img-src 'self' data: blob:";

export const LOADER = '<script type="module" src="/dist/cdn/blockwright.js"></script>';

let browser, playground;
const stops = [];
/** They fail the file at its end. A test's own hook that threw would keep its servers from stopping. */
const faults = [];
after(async () => {
  await (await browser)?.close();
  await Promise.all(stops.map((stop) => stop()));
  assert.deepEqual(faults, []);
});

/**
 * A new page, with storage of its own, until the test `t` ends. The tests fail if the page throws
 * or asks for anything beyond loopback. `options` are Playwright's, for a browser context.
 */
export async function newPage(t, options = {}) {
  browser ??= findHeadless().then((executablePath) =>
    chromium.launch({ executablePath, args: CHROMIUM_FLAGS }),
  );
  const context = await (
    await browser
  ).newContext({
    viewport: { width: 1280, height: 800 },
    ...options,
  });
  const note = (fault) => faults.push(`${t.name}: ${fault}`);
  context.on('weberror', (fault) => note(fault.error().stack || fault.error().message));
  await context.route(
    ({ protocol, hostname }) =>
      protocol.startsWith('http') && !['127.0.0.1', 'localhost'].includes(hostname),
    (route) => (note(`A request went to ${route.request().url()}`), route.abort()),
  );
  // Closing a page breaks off what it is still fetching, which is no fault of the page.
  t.after(() => context.removeAllListeners('weberror').close());
  return context.newPage();
}

/**
 * The URL of `blockwright playground`. It keeps nothing, so a file's tests share one. With `args`,
 * the test `t` has its own.
 */
export async function playgroundUrl(t, args) {
  const command = ['playground', '--port', '0', '--no-open'];
  const running = args
    ? startBlockwright(t, [...command, ...args])
    : (playground ??= startBlockwright({ after: (stop) => stops.push(stop) }, command));
  return (await running).url;
}

/**
 * Serves the checkout, to any origin, until the test `t` ends, and gives its URL. `files` adds
 * more by path; one whose path has no extension is the body of a page.
 */
export async function serveSite(t, files = {}, headers = {}) {
  const { url } = await loopback(t, async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, 'http://site').pathname);
    const type = getMimeType(path);
    const body = files[path] ?? (await readFile(join(root, path)).catch(() => undefined));
    response.writeHead(body === undefined ? 404 : 200, {
      'content-type': type ?? 'text/html; charset=utf-8',
      'access-control-allow-origin': '*',
      ...headers,
    });
    const isPage = !/\.\w+$/.test(path) && path in files;
    response.end(isPage ? `<!doctype html><html lang="en"><title>Test</title>${body}` : body);
  });
  return url;
}
