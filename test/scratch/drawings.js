// Pictures that both renderers are asked to draw.
import { createCanvas } from '@napi-rs/canvas';
import { svg } from './projects.js';

const XLINK = 'xmlns:xlink="http://www.w3.org/1999/xlink"';
const page = (body) => svg(480, 360, body, XLINK);
const STOPS =
  '<stop offset="0" stop-color="red"/><stop offset="60%" stop-color="#0f0" stop-opacity=".6"/><stop offset="1" style="stop-color:blue"/>';

const QUARTERS = [
  ['#ff0000', 0, 0],
  ['#00aa00', 1, 0],
  ['#0000ff', 0, 1],
  ['#000000', 1, 1],
];

export function quartersPng(side) {
  const canvas = createCanvas(2 * side, 2 * side);
  const context = canvas.getContext('2d');
  for (const [color, x, y] of QUARTERS) {
    context.fillStyle = color;
    context.fillRect(x * side, y * side, side, side);
  }
  return canvas.toBuffer('image/png');
}

/** SVG files, by what they try. */
export const DRAWINGS = {
  shapes: page(`<rect x="10" y="10" width="120" height="80" rx="25" fill="teal"/>
    <circle cx="200" cy="60" r="45" fill="rgb(200,0,90)" stroke="#000" stroke-width="8"/>
    <ellipse cx="350" cy="60" rx="80" ry="30" fill="hsl(30,100%,40%)"/>
    <polygon points="60,120 110,250 0,170 120,170 10,250" fill-rule="evenodd"/>
    <polyline points="150,130 200,230 250,130" fill="none" stroke="navy" stroke-width="20" stroke-linejoin="bevel" stroke-linecap="square"/>
    <line x1="280" y1="140" x2="460" y2="200" stroke="green" stroke-width="14" stroke-dasharray="30 12"/>
    <path d="M20 300q40-60 80 0t80 0h30a40 25 20 1140 30s-50 30-90 20V340z" fill="purple"/>`),
  transforms:
    page(`<g transform="translate(100 90) rotate(30) scale(1.5)" fill="maroon" stroke="#000" stroke-width="4">
    <rect width="60" height="40"/><path transform="skewX(20) translate(80)" d="M0 0h50v50H0z" fill="olive"/></g>
    <path transform="matrix(3 0 0 1 250 30)" d="M0 0h50v80H0z" fill="none" stroke="red" stroke-width="8"/>
    <rect transform="rotate(45 240 280)" x="200" y="250" width="90" height="60" fill="blue"/>`),
  gradients: page(`<defs><linearGradient id="a" x2="1" y2="1">${STOPS}</linearGradient>
    <linearGradient id="b" xlink:href="#a" gradientUnits="userSpaceOnUse" x1="250" x2="450" y2="0"/>
    <radialGradient id="c" fx=".3">${STOPS}</radialGradient></defs>
    <rect x="10" y="10" width="220" height="100" fill="url(#a)"/>
    <rect x="260" y="20" width="190" height="100" fill="none" stroke="url(#b)" stroke-width="24"/>
    <ellipse cx="200" cy="250" rx="180" ry="80" fill="url(#c)"/>`),
  'style sheets':
    page(`<style>/* A note */ .a, #b { fill: red } g rect.c { fill: blue; stroke: black; stroke-width: 9px }</style>
    <rect class="x a" width="100" height="100" fill="green"/><rect id="b" x="120" width="100" height="100" style="fill:orange"/>
    <g><rect class="a c" x="250" y="10" width="100" height="100"/></g><rect y="150" width="90" height="90" display="none"/>
    <g color="purple"><rect x="150" y="150" width="90" height="90" fill="currentColor"/></g>`),
  'reuse, clips, masks and opacity':
    page(`<defs><circle id="dot" r="40"/><clipPath id="c"><circle cx="100" cy="250" r="70"/></clipPath>
    <mask id="m"><rect x="220" y="180" width="200" height="150" fill="#fff"/><circle cx="320" cy="250" r="50"/></mask></defs>
    <use xlink:href="#dot" x="60" y="60" fill="red"/>
    <g opacity=".5"><rect x="130" y="20" width="120" height="90"/><rect x="180" y="50" width="120" height="90"/></g>
    <rect y="200" width="200" height="160" fill="green" clip-path="url(#c)"/>
    <rect x="200" y="160" width="280" height="200" fill="navy" mask="url(#m)"/>`),
  'an embedded bitmap': page(
    `<image x="20" y="20" width="300" height="200" xlink:href="data:image/png;base64,${quartersPng(5).toString('base64')}"/>`,
  ),
  'no view box':
    '<svg xmlns="http://www.w3.org/2000/svg" width="50" height="50"><path transform="scale(2)" d="M20 20C90-20 140 90 30 120z" fill="teal" stroke="#000" stroke-width="5"/></svg>',
  'a size unlike its view box':
    '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100" viewBox="0 0 200 200"><circle cx="100" cy="100" r="90"/></svg>',
  text: page(
    ['Sans Serif', 'Handwriting', 'Curly']
      .map(
        (font, row) =>
          `<text transform="translate(10,${58 + 70 * row})" font-size="64" font-family="${font}" xml:space="preserve"><tspan x="0" dy="0">Scratch me</tspan></text>`,
      )
      .join(''),
  ),
};

const quarters = svg(
  160,
  160,
  QUARTERS.map(
    ([fill, x, y]) => `<rect x="${80 * x}" y="${80 * y}" width="80" height="80" fill="${fill}"/>`,
  ).join(''),
);
const doing = (scripts, costume = quarters) => ({
  sprites: {
    Cat: {
      scripts: `when green flag clicked\ngo\n\ndefine go :: warp\n${scripts}`,
      costumes: { costume },
    },
  },
});
const EFFECTS = {
  color: 70,
  fisheye: 150,
  whirl: 200,
  pixelate: 230,
  mosaic: 25,
  brightness: 40,
  ghost: 50,
};

/** Projects, by what they try. */
export const SCENES = {
  ...Object.fromEntries(
    Object.entries(EFFECTS).map(([name, amount]) => [
      `the ${name} effect`,
      doing(`turn right (20) degrees\nset size to (150) %\nset [${name} v] effect to (${amount})`),
    ]),
  ),
  'a flipped bitmap': doing(
    'set rotation style [left-right v]\npoint in direction (-90)\nset [color v] effect to (-30)',
    quartersPng(60),
  ),
  'pen and stamp':
    doing(`set size to (40) %\ngo to x: (-150) y: (100)\nset [whirl v] effect to (90)\nstamp\nhide
    go to x: (-100) y: (-20)\npen down\nrepeat (24)\nchange pen size by (0.5)\nchange pen [color v] by (7)
    set pen [transparency v] to (20)\nmove (260) steps\nturn right (165) degrees\nend
    set pen color to [#804000]\nset pen shade to (30)\nchange pen hue by (60)\nset pen size to (50)\nset y to (-150)`),
};
