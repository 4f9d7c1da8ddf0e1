// Installs at once the programs that tests would each install on first use, so that no test waits
// for another's installer. It imports no dependency, and so can run beside `npm ci`.
import { readdirSync } from 'node:fs';
import { findChromium, findFirefox } from '../../scripts/browser.js';
import * as peers from './peers.js';
import { findPostgres } from './postgres.js';

const ONLY_FOR_BENCHMARKS = ['turbowarp'];

await findChromium();
findFirefox();
findPostgres();
for (const name of readdirSync(new URL('../peers', import.meta.url))) {
  if (!ONLY_FOR_BENCHMARKS.includes(name)) peers.npmPeer(name);
}
peers.node22();
peers.pythonWithMcp();
peers.pythonWithFastMcp();
peers.pythonWithGradio();
peers.pythonWithHttp();
