// Installs the programs that tests would each install on first use, so that no test waits for
// another's installer. It imports no dependency, and so can run beside `npm ci`.
// Name `apt`, `npm` or `conda` to install only what comes from there.
import { readdirSync } from 'node:fs';
import { findChromium, findFirefox } from '../../scripts/browser.js';
import * as peers from './peers.js';
import { findPostgres } from './postgres.js';

const ONLY_FOR_BENCHMARKS = ['turbowarp'];

const SOURCES = {
  async apt() {
    await findChromium();
    findFirefox();
    findPostgres();
  },
  npm() {
    for (const name of readdirSync(new URL('../peers', import.meta.url))) {
      if (!ONLY_FOR_BENCHMARKS.includes(name)) peers.npmPeer(name);
    }
  },
  conda() {
    peers.node22();
    peers.pythonWithMcp();
    peers.pythonWithFastMcp();
    peers.pythonWithGradio();
    peers.pythonWithHttp();
  },
};

const named = process.argv.slice(2);
for (const source of named.length > 0 ? named : Object.keys(SOURCES)) await SOURCES[source]();
