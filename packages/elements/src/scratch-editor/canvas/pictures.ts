// The small drawings on blocks.
import * as Blockly from 'blockly/core';

/** A white line with a dark edge, which shows on any block's colour. */
const line = (path: string) =>
  `<path d="${path}" stroke="#0003" stroke-width="5"/><path d="${path}" stroke="#fff" stroke-width="2.8"/>`;

const TURN = line('M9 20.5A7.5 7.5 0 0 1 6 8.5a8 8 0 0 1 12.5 1.5M20 4.5V11h-6.5');
const DIVIDER = '<path d="M45 2v36" stroke="#0003"/>';

const PICTURES = {
  greenFlag: [
    24,
    24,
    '<path d="M5 4c5-3.5 8 3 16-.5v11c-8 3.5-11-3-16 .5z" fill="#4cbf56" stroke="#2f8a38" stroke-width="1.4"/><path d="M4.5 3v19" stroke="#2f8a38" stroke-width="2.2"/>',
  ],
  turnRight: [24, 24, TURN],
  turnLeft: [24, 24, `<g transform="matrix(-1 0 0 1 24 0)">${TURN}</g>`],
  loop: [24, 24, line('M4 18h6a6 6 0 0 0 6-6V6m-4.5 4L16 5.5l4.5 4.5')],
  pen: [
    46,
    40,
    `<g stroke="#11624c" stroke-width="1.3"><path d="M5 35c5-4 7 2 12 0s6-2 9-1" stroke="#fff" stroke-width="2"/><path d="m10 22 16-16a3 3 0 0 1 4 0l3 3a3 3 0 0 1 0 4L17 29l-9 2z" fill="#fff"/><path d="m13 19 11-11 7 7-11 11z" fill="#ffd24d"/></g>${DIVIDER}`,
  ],
  music: [
    46,
    40,
    `<path d="M14 9l19-4v21a5 4.5 0 1 1-3-4V13l-13 3v14a5 4.5 0 1 1-3-4z" fill="#fff" stroke="#11624c" stroke-width="1.3"/>${DIVIDER}`,
  ],
} as const;

export type Picture = keyof typeof PICTURES;

export function pictureField(name: Picture, label: string, isRtl: boolean): Blockly.FieldImage {
  const [width, height, drawing] = PICTURES[name];
  // The flag and the turns mean the same either way round.
  const flip = isRtl && /loop|pen|music/.test(name) ? `matrix(-1 0 0 1 ${width} 0)` : '';
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" fill="none" stroke-linecap="round" stroke-linejoin="round"><g transform="${flip}">${drawing}</g></svg>`;
  return new Blockly.FieldImage(
    `data:image/svg+xml,${encodeURIComponent(svg)}`,
    width,
    height,
    label,
  );
}
