// Runs an exported app on real Gradio.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { temporaryFolder } from './cli.js';
import { pythonWithGradio } from './peers.js';

/** Gradio does not report the port that it gets for port 0. */
async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts the `app.py` among these files until the test `t` ends, and gives its URL. */
export async function startGradio(t, files, env = {}) {
  const cwd = temporaryFolder(t);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const child = spawn(pythonWithGradio(), ['-u', 'app.py'], {
    cwd,
    env: {
      PATH: process.env.PATH,
      HOME: cwd,
      GRADIO_ANALYTICS_ENABLED: 'False',
      GRADIO_SERVER_PORT: await freePort(),
      HF_HUB_OFFLINE: '1',
      ...env,
    },
  });
  const ended = once(child, 'close');
  t.after(() => (child.kill('SIGKILL'), ended));
  let output = '';
  return new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        const [, url] = /Running on local URL: +(\S+)[^]*public link/.exec((output += chunk)) ?? [];
        if (url) resolve(url);
      });
    }
    ended.then(() => reject(new Error(`The app ended:\n${output}`)));
  });
}
