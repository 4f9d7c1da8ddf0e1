// Writes the Fluent Emoji of the Scratch library as modules, which any bundler can split off. Each
// is turned to face right, cut to its outline and given its size. It reads the compiled table.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import svgpath from 'svgpath';
import { EMOJI } from '../dist/scratch/src/library/emoji.js';
import { root } from './run.js';

const require = createRequire(import.meta.url);
const { createCanvas, loadImage } = require('@napi-rs/canvas');
const { icons } = require('@iconify-json/fluent-emoji-flat/icons.json');

/** Few enough that one sprite brings little else, and enough that the picker asks for few files. */
const IN_A_SHEET = 10;

// The npm package has no licence file. This is the one in github.com/microsoft/fluentui-emoji.
const LICENCE = `Fluent Emoji (MIT), https://github.com/microsoft/fluentui-emoji

Copyright (c) Microsoft Corporation.

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
`;

/**
 * Moves the shapes themselves. Scratch would otherwise do so as it loads them, and its arithmetic
 * loses the arcs of circles. Arcs become curves here too, as they would not survive the rounding.
 */
const moved = (body, transform) =>
  body
    .replace(
      / d="([^"]*)"/g,
      (_, path) => ` d="${svgpath(path).unarc().transform(transform).rel().round(1)}"`,
    )
    .replace(
      /(<(?:circle|ellipse|rect) [^>]*?)(?: transform="([^"]*)")?\/>/g,
      (_, shape, own) => `${shape} transform="${own ? `${transform} ${own}` : transform}"/>`,
    );

const svg = (width, height, transform, body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${moved(body, transform)}</svg>\n`;

/** The box around what is drawn, once it is turned about the origin. An emoji is 32 units wide. */
async function boundsOf(body, turn) {
  const [reach, zoom] = [24, 4];
  const side = 2 * reach * zoom;
  const drawing = svg(side, side, `scale(${zoom}) translate(${reach} ${reach}) ${turn}`, body);
  const context = createCanvas(side, side).getContext('2d');
  context.drawImage(await loadImage(Buffer.from(drawing)), 0, 0);
  const { data } = context.getImageData(0, 0, side, side);
  let [left, top, right, bottom] = [side, side, 0, 0];
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      if (data[4 * (y * side + x) + 3] === 0) continue;
      [left, right] = [Math.min(left, x), Math.max(right, x + 1)];
      [top, bottom] = [Math.min(top, y), y + 1];
    }
  }
  return [left, top, right, bottom].map((edge) => edge / zoom - reach);
}

async function pictureOf([, name, size, turn]) {
  const { body } = icons[name];
  const facing = turn === 'flip' ? 'scale(-1 1) ' : turn ? `rotate(${turn}) ` : '';
  const turned = `${facing}translate(-16 -16)`;
  const [left, top, right, bottom] = await boundsOf(body, turned);
  const scale = Math.floor((1000 * size) / Math.max(right - left, bottom - top)) / 1000;
  const [width, height] = [right - left, bottom - top].map((length) => Math.ceil(length * scale));
  return [name, svg(width, height, `scale(${scale}) translate(${-left} ${-top}) ${turned}`, body)];
}

const pictures = await Promise.all(Object.values(EMOJI).flat().map(pictureOf));
const folder = join(root, 'dist/scratch/emoji');
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
const [loaders, names] = [[], []];
for (let at = 0; at < pictures.length; at += IN_A_SHEET) {
  const [sheet, id] = [pictures.slice(at, at + IN_A_SHEET), `emoji${at / IN_A_SHEET}`];
  const credit = '/*! Fluent Emoji, (c) Microsoft Corporation, under the MIT licence */';
  const code = `${credit}\nexport default ${JSON.stringify(Object.fromEntries(sheet))};\n`;
  writeFileSync(join(folder, `${id}.js`), code);
  loaders.push(`const ${id} = () => import('./${id}.js');`);
  names.push(...sheet.map(([name]) => `'${name}': ${id}`));
}
// A user's bundler keeps a comment of this kind, and would not find the file.
const index = `/*!\n${LICENCE}*/\n${loaders.join('\n')}\nexport default { ${names.join(', ')} };\n`;
writeFileSync(join(folder, 'sheets.js'), index);
writeFileSync(join(folder, 'sheets.LICENSE'), LICENCE);
