import { createApp } from 'blockwright/mcp';
import { listen } from 'blockwright/mcp/node';

/** Serves an app behind `issuer` until the test `t` ends, and gives its URL, which is its audience. */
export async function serveGuarded(t, issuer, { auth, ...options }) {
  const listener = await listen((request) => app.fetch(request));
  const audience = `${listener.origin}/mcp`;
  const app = createApp({ ...options, auth: { issuer: issuer.url, audience, ...auth } });
  t.after(async () => (await app.close({ timeoutMs: 0 }), listener.close()));
  return audience;
}
