/* What values take of the engine’s memory, in items of eight bytes. */

export const LIST_SIZE = 12;
export const DICT_SIZE = 30;
/** One key of a dictionary, without what the key and its value take themselves. */
export const ENTRY_SIZE = 6;

/** Comparing integers of different lengths is quick, which asking for a length is not. */
const BOUNDS = Array.from({ length: 12 }, (_, step) => 1n << (64n << BigInt(step)));

export const isWide = (n: bigint) => BigInt.asIntN(64, n) !== n;

/** The length of an integer in words of 64 bits, rounded up to a power of two. */
export const wordsIn = (n: bigint) => (isWide(n) ? wordsInWide(n) : 1);

function wordsInWide(n: bigint): number {
  const size = n < 0n ? -n : n;
  let step = 0;
  while (step < BOUNDS.length && size >= BOUNDS[step]!) step++;
  return 1 << step;
}

/** What a value takes, without the items that it holds. */
export function sizeOf(value: unknown): number {
  if (typeof value === 'bigint') return 2 + wordsIn(value);
  if (typeof value === 'string') return value.length > 1 ? 2 + (value.length >> 2) : 1;
  if (typeof value === 'number') return 2;
  if (typeof value !== 'object' || value === null) return 0;
  return Array.isArray(value) ? LIST_SIZE : DICT_SIZE;
}

/** Lists made by repeating one item, where equal neighbours are most likely one value. */
export const repeated = new WeakSet<readonly unknown[]>();
