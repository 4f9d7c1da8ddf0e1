import { html } from 'hono/html';

export type Markup = ReturnType<typeof html>;

/** Some of a learner's text, in characters that XML allows. */
export function clipped(text: string, most: number): string {
  const letters = [
    ...text
      .slice(0, 4 * most)
      .toWellFormed()
      .replace(/[\p{C}\s]+/gu, ' '),
  ];
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : letters.join('');
}

/** How many letters' room a text takes. Accents and vowel marks take none. */
export const lengthOf = (text: string) => [...text.replace(/\p{Mn}/gu, '')].length;

/** Swaps left and right between 0 and `width`. Words that are swapped twice read as they did. */
// prettier-ignore
export const mirrored = (width: number, content: Markup[]): Markup =>
  html`<g transform="matrix(-1 0 0 1 ${width} 0)">${content}</g>`;

/** A picture as a data URL. Its letters are all 0.6 em wide. */
export function svgUrl(width: number, height: number, content: Markup[]): string {
  // prettier-ignore
  const svg = html`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="ui-monospace, Menlo, Consolas, monospace" font-weight="600" font-size="12">${content}</svg>`;
  return `data:image/svg+xml;base64,${Buffer.from(String(svg)).toString('base64')}`;
}

// prettier-ignore
export const box = (x: number, y: number, width: number, height: number, radius: number, fill: string): Markup =>
  html`<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}" stroke="#0004"/>`;

/** `y` is the middle of the line. */
// prettier-ignore
export const words = (x: number, y: number, text: string, fill: string, size = 12): Markup =>
  html`<text x="${x}" y="${y + 0.35 * size}" fill="${fill}" font-size="${size}" textLength="${0.6 * size * lengthOf(text)}" lengthAdjust="spacingAndGlyphs">${text}</text>`;
