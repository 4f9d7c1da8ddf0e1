// Compiles packages/ into dist/, then bundles the elements into dist/cdn/. Work that is up to
// date is skipped. With --cores the bundle is left out, which is all that headless tests need.
// With it or with --no-packs, so are the players that `lesson pack` writes into its packages.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFonts } from './fonts.js';
import { node, root } from './run.js';

process.chdir(root);

const filesIn = (folder, pattern) =>
  existsSync(folder)
    ? readdirSync(folder, { recursive: true })
        .filter((path) => pattern.test(path))
        .sort()
    : [];

function fingerprintOf(paths, earlier = '') {
  const hash = createHash('sha256').update(earlier);
  for (const path of paths) hash.update(path).update(readFileSync(path));
  return hash.digest('hex');
}

const pathsIn = (folder, pattern) => filesIn(folder, pattern).map((path) => join(folder, path));
const settings = ['package.json', 'package-lock.json', 'tsconfig.json', 'rollup.config.mjs'];
const steps = ['scripts/emoji.js', 'scripts/licences.js', 'scripts/classroom-pages.js'];
const languages = ['locales', 'scripts/languages'].flatMap((folder) => pathsIn(folder, /\./));
const code = fingerprintOf([
  ...pathsIn('packages', /\.(ts|json)$/),
  ...settings,
  ...steps,
  ...languages,
]);

function stage(name, work, fingerprint = code) {
  const stamp = `dist/.${name}`;
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return;
  console.error(`Building the ${name}…`);
  rmSync(stamp, { force: true });
  work();
  writeFileSync(stamp, fingerprint);
}

stage('packages', () => {
  // The compiler never removes what it wrote for a source file that has since gone.
  for (const path of filesIn('dist', /^[\w-]+[\\/]src[\\/].*\.(js|d\.ts)$/)) {
    const source = join('packages', path.replace(/\.(js|d\.ts)$/, '.ts'));
    if (!existsSync(source)) rmSync(join('dist', path));
  }
  node(['node_modules/typescript/bin/tsc', '--incremental', '--tsBuildInfoFile', 'dist/.tsc']);
  writeFonts('dist/scratch/fonts');
  node(['scripts/emoji.js']);
  node(['scripts/languages/build.js']);
  node(['scripts/classroom-pages.js']);
});

if (!process.argv.includes('--cores')) {
  stage('bundle', () => {
    rmSync('dist/cdn', { recursive: true, force: true });
    node(['node_modules/rollup/dist/bin/rollup', '--config', '--silent']);
  });
  stage('views', () => node(['scripts/views.js']), fingerprintOf(['scripts/views.js'], code));
  if (!process.argv.includes('--no-packs')) {
    const script = 'scripts/packs.js';
    stage('packs', () => node([script]), fingerprintOf([script], code));
  }
  const pages = ['docs', 'stories', 'scripts'].flatMap((folder) => pathsIn(folder, /\.\w+$/));
  stage('site', () => node(['scripts/site/build.js']), fingerprintOf(pages, code));
}
