import { chromeLauncher, defaultReporter } from '@web/test-runner';
import { CHROMIUM_FLAGS, findChromium } from './scripts/browser.js';

export default {
  files: 'test/elements/**/*.test.js',
  nodeResolve: { browser: true, exportConditions: ['browser'] },
  // Pages in the background get no animation frames and no focus.
  concurrency: 1,
  browsers: [
    chromeLauncher({
      launchOptions: { executablePath: await findChromium(), args: CHROMIUM_FLAGS },
    }),
  ],
  reporters: [defaultReporter({ reportTestProgress: true })],
  testFramework: { config: { timeout: 30_000 } },
  browserStartTimeout: 90_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 300_000,
};
