import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/**
 * Starts an HTTP server on a free loopback port until the test `t` ends. `handle` gets Node's
 * request, with its `body` read as text, and response. Whatever it returns is sent as JSON.
 */
export async function loopback(t, handle) {
  const requests = [];
  const server = createServer(async (request, response) => {
    request.body = await text(request);
    requests.push(request);
    const answer = await handle(request, response);
    if (answer === undefined) return;
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify(answer));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  const { port } = server.address();
  return { url: `http://127.0.0.1:${port}`, port, requests };
}
