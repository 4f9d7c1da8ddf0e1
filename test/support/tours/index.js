// Each element's main states, errors included, one after another and in any language. Every word
// that a tour itself puts in a page, as a user or a teacher would, starts with “zz”.
import { LESSON_TOURS } from './lessons.js';
import { PANEL_TOURS } from './panels.js';
import { PROGRAM_TOURS } from './programs.js';
import { SCRATCH_TOURS } from './scratch.js';
import { Tour } from './tour.js';
import { WORLD_TOURS } from './world.js';

/** By the element's tag. */
export const TOURS = {
  ...PROGRAM_TOURS,
  ...PANEL_TOURS,
  ...WORLD_TOURS,
  ...SCRATCH_TOURS,
  ...LESSON_TOURS,
};

/**
 * Takes an element through its states until the test `t` ends, and awaits `onStop(page, name)` in
 * each. `texts` are given to `setMessages`. The other options are Playwright's, for a context.
 *
 * @example
 * await takeTour(t, 'bw-studio', {
 *   lang: 'ar',
 *   dir: 'rtl',
 *   onStop: (page, name) => page.screenshot({ path: `${name}.png` }),
 * });
 */
export const takeTour = (t, tag, options) => TOURS[tag](new Tour(t, options));
