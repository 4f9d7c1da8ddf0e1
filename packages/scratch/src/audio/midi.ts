// Old projects name instruments and drums by their General MIDI numbers. These give the nearest of
// Scratch's own, counted from 0 in the order of its menus.

export const INSTRUMENT_COUNT = 21;
export const DRUM_COUNT = 18;

/** The last program of each run of like instruments, and the menu number that plays them. */
// prettier-ignore
const PROGRAMS: [last: number, instrument: number][] = [
  [4, 1], [8, 2], [11, 17], [12, 16], [14, 19], [16, 17], [24, 3], [26, 4], [32, 5], [40, 6],
  [45, 8], [47, 7], [48, 19], [52, 8], [56, 15], [64, 9], [68, 11], [71, 14], [72, 10], [74, 12],
  [78, 13], [80, 12], [88, 20], [104, 21], [108, 4], [112, 14], [114, 17], [115, 18], [120, 19],
];

export function instrumentForMidi(program: number): number {
  return (PROGRAMS.find(([last]) => program <= last)?.[1] ?? INSTRUMENT_COUNT) - 1;
}

/** For each of Scratch's drums, the percussion keys that it stands in for. */
// prettier-ignore
const KEYS = [
  [38, 40], [35, 36, 41, 43, 45, 47, 48, 50], [37], [49, 52, 55, 57], [46, 51, 53, 59], [42, 44],
  [54], [39], [75], [76, 77], [56, 67, 68], [80, 81], [60, 61, 65, 66], [62, 63, 64], [69, 70],
  [73, 74], [58], [71, 72, 78, 79],
];

export function drumForMidi(key: number): number {
  const drum = KEYS.findIndex((keys) => keys.includes(key));
  return drum < 0 ? 2 : drum;
}
