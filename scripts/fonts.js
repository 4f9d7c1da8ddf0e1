// Writes the fonts of the Scratch player as modules, which any bundler can split off and any
// content security policy lets through.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const WEIGHTS = {
  'noto-sans': 500,
  'source-serif-pro': 400,
  handlee: 400,
  knewave: 400,
  griffy: 400,
  'pixelify-sans': 400,
};

export function writeFonts(folder) {
  mkdirSync(folder, { recursive: true });
  for (const [name, weight] of Object.entries(WEIGHTS)) {
    const source = dirname(createRequire(import.meta.url).resolve(`@fontsource/${name}`));
    const font = readFileSync(join(source, 'files', `${name}-latin-${weight}-normal.woff2`));
    const credit = `/*! ${name}, under the SIL Open Font License 1.1 */`;
    const code = `${credit}\nexport default '${font.toString('base64')}';\n`;
    writeFileSync(join(folder, `${name}.js`), code);
    copyFileSync(join(source, 'LICENSE'), join(folder, `${name}.LICENSE`));
  }
}
