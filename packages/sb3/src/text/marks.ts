import { BLOCKS, CATEGORIES } from '../blocks/dictionary.js';
import { isColor } from './escapes.js';

const SYNONYMS = new Map([
  ['variable', 'variables'],
  ['lists', 'list'],
  ['event', 'events'],
  ['operator', 'operators'],
  ['refresh', 'warp'],
]);

/** Those that mean something here, and those with which scratchblocks only styles a block. */
export const MARKS = new Set([
  ...Object.keys(CATEGORIES),
  ...'custom-arg extension global missing number shadow warp run without screen c-block'.split(' '),
  ...'hat stack cap reporter boolean ring cat loop + - grey obsolete video tts translate'.split(
    ' ',
  ),
  ...'wedo ev3 microbit makeymakey gdxfor boost facesensing string'.split(' '),
]);

export const plainMark = (mark: string) =>
  BLOCKS.has(mark) ? mark : (SYNONYMS.get(mark.toLowerCase()) ?? mark.toLowerCase());

export const isMark = (mark: string) =>
  MARKS.has(mark) || BLOCKS.has(mark) || isColor(mark) || /^(%[snb])+$/.test(mark);
