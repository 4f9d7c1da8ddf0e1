// A chat that shows views: the MCP Apps package's own host bridge, before a frame with the
// specification's default policy and the least that a sandbox can allow.
import assert from 'node:assert/strict';
import { build } from 'esbuild';
import { root } from '../../scripts/run.js';
import { newPage, serveSite } from './browser.js';

const POLICY = `default-src 'none'; script-src 'self' 'unsafe-inline'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; media-src 'self' data:; connect-src 'none'`;

let bundle;
const bridgeScript = async () =>
  (
    await (bundle ??= build({
      absWorkingDir: root,
      entryPoints: ['@modelcontextprotocol/ext-apps/app-bridge'],
      bundle: true,
      format: 'esm',
      write: false,
    }))
  ).outputFiles[0].text;

/** Runs in the chat's page. */
async function mountView({ html, hostContext, capabilities }) {
  const { AppBridge, PostMessageTransport } = await import('/bridge.js');
  const frame = document.querySelector('iframe');
  const host = { name: 'test', version: '1' };
  const bridge = (window.bridge = new AppBridge(null, host, capabilities, { hostContext }));
  let isFull = false;
  const fit = () => (frame.style.height = isFull ? '100vh' : `${window.asked}px`);
  bridge.onsizechange = ({ height }) => ((window.asked = height), fit());
  bridge.oncalltool = (call) => window.callTool(call);
  bridge.ondownloadfile = async ({ contents }) => ((window.downloaded = contents), {});
  bridge.onrequestdisplaymode = async ({ mode }) => (
    (isFull = mode === 'fullscreen'),
    fit(),
    { mode }
  );
  const ready = new Promise((resolve) => (bridge.oninitialized = resolve));
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  frame.srcdoc = html;
  await ready;
}

/**
 * Shows the view of one of a client's tools, still waiting for its result. The test fails if the
 * view breaks the policy or makes a request. Its own calls go to `caller`.
 */
export async function openView(t, client, toolName, options = {}) {
  const { context = {}, width = 720, caller = client } = options;
  const { tools } = await client.listTools();
  const uri = tools.find(({ name }) => name === toolName)._meta.ui.resourceUri;
  const [{ text, mimeType }] = (await client.readResource({ uri })).contents;
  assert.equal(mimeType, 'text/html;profile=mcp-app');

  const page = await newPage(t, { viewport: { width, height: 720 } });
  const files = {
    '/': `<body style="margin: 0; color-scheme: ${context.theme ?? 'light'}; background: Canvas"><iframe title="View" sandbox="allow-scripts" style="display: block; width: 100%; border: 0"></iframe>`,
    '/bridge.js': await bridgeScript(),
  };
  await page.goto(await serveSite(t, files));
  const faults = [];
  page.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
  page.on(
    'request',
    (request) => request.frame() !== page.mainFrame() && faults.push(request.url()),
  );
  await page.exposeFunction('callTool', (call) => caller.callTool(call));
  await page.evaluate(mountView, {
    html: text.replace(
      /<!doctype html>/i,
      `$&<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    ),
    hostContext: { theme: 'light', availableDisplayModes: ['inline', 'fullscreen'], ...context },
    capabilities: { serverTools: {}, downloadFile: {} },
  });
  const tell = (method, params) =>
    page.evaluate(([method, params]) => window.bridge[method](params), [method, params]);
  await tell('sendToolInput', { arguments: {} });
  return {
    page,
    view: page.frames()[1],
    faults,
    tell,
    give: (result) => tell('sendToolResult', result),
  };
}
