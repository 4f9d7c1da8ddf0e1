import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { root, run } from './run.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];
const SHELL = 'chromium-headless-shell';
const FONTS = ['fonts-liberation', 'fonts-inter', 'fonts-noto-color-emoji'];
const isRoot = process.getuid?.() === 0;

/** Flags that keep Chromium off the network. It will not start as root inside its sandbox. */
export const CHROMIUM_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
  // As in the whole browser. The headless shell would hint fully, and so draw text differently.
  '--font-render-hinting=slight',
  ...(isRoot ? ['--no-sandbox'] : []),
];

/** The full path of a program on the PATH, if it is there. */
export const findProgram = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

/** Installs Debian packages. Returns false where that cannot be done: without apt, or not as root. */
export function installFromDebian(...packages) {
  if (!isRoot || !findProgram('apt-get')) return false;
  console.error(`Installing ${packages.join(', ')} with apt…`);
  const options = {
    stdio: ['ignore', 'ignore', 'inherit'],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  };
  run('apt-get', ['update', '-qq'], options);
  run('apt-get', ['install', '-y', '-qq', ...packages], options);
  return true;
}

/** The path of a Chromium-based browser. One is installed if the machine has none. */
export async function findChromium() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH) {
    if (!existsSync(CHROME_PATH)) throw new Error(`CHROME_PATH names no file: ${CHROME_PATH}`);
    return CHROME_PATH;
  }
  const found = NAMES.map(findProgram).find(Boolean) ?? USUAL_PLACES.find(existsSync);
  if (found) return found;
  if (installFromDebian('chromium', SHELL, ...FONTS)) return findProgram('chromium');

  const browsers = await import('@puppeteer/browsers');
  const cacheDir = join(root, '.cache', 'browsers');
  const [downloaded] = await browsers.getInstalledBrowsers({ cacheDir });
  if (downloaded) return downloaded.executablePath;
  console.error(`No browser was found. Downloading Chrome for Testing into ${cacheDir}…`);
  const browser = browsers.Browser.CHROME;
  const platform = browsers.detectBrowserPlatform();
  const buildId = await browsers.resolveBuildId(browser, platform, 'stable');
  return (await browsers.install({ browser, buildId, cacheDir })).executablePath;
}

/**
 * Chromium's headless shell where there is one, and else the whole browser. They draw and run pages
 * alike, but the whole browser also builds a window for each context, which costs more than our page.
 */
export async function findHeadless() {
  const whole = await findChromium();
  return process.env.CHROME_PATH ? whole : (findProgram(SHELL) ?? whole);
}

/** The path of Firefox, which is installed if the machine has none. */
export function findFirefox() {
  const find = () => findProgram('firefox-esr') ?? findProgram('firefox');
  if (!find() && !installFromDebian('firefox-esr'))
    throw new Error('Install Firefox for this test.');
  return find();
}
