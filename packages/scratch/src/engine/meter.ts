// What running and drawing cost this computer, as against what they would cost Scratch. Costs are
// estimated from sizes and never timed, so that a run repeats. Any code may report one: it goes to
// the meter of the frame or the drawing that is under way.
import { LIMITS, tooMuchData } from '../limits.js';

/** A text up to this long costs no more than any other value. */
export const SHORT_TEXT = 256;
const LENGTHS = 4096;

let current: Meter | undefined;

export class Meter {
  /** Milliseconds since `run` began. With a plain 0, the JIT would expect only whole numbers. */
  spent = -0;
  /**
   * JavaScript copies joined texts only when they are first read, and does not say when that is.
   * This counts those that may be waiting, by the last bits of their length.
   */
  readonly unread = new Uint32Array(LENGTHS);
  #nextNotice = Infinity;
  /** The bytes that may be taken before all are counted again. */
  #allowance = LIMITS.memory / 4;

  constructor(
    /** Called after each millisecond. */
    private readonly notice = () => {},
    private readonly countBytes = () => 0,
  ) {}

  run(act: () => void): void {
    this.spent = 0;
    this.#nextNotice = 1;
    use(this, act);
  }

  spend(nanoseconds: number): void {
    if (!((this.spent += nanoseconds * 1e-6 || 0) > this.#nextNotice)) return;
    this.#nextNotice = this.spent + 1;
    this.notice();
  }

  reserve(bytes: number): void {
    if ((this.#allowance -= bytes) >= 0) return;
    const room = LIMITS.memory - this.countBytes() - bytes;
    // A project that is full keeps enough to start again and empty its lists.
    this.#allowance = room < 0 ? 2 ** 16 : Math.max(LIMITS.memory / 16, room / 4);
    if (room < 0) throw tooMuchData();
  }
}

function use(meter: Meter, act: () => void): void {
  const outer = current;
  current = meter;
  try {
    act();
  } finally {
    current = outer;
  }
}

export const spend = (nanoseconds: number) => current?.spend(nanoseconds);
export const spentMs = () => current?.spent ?? 0;

/** Call before the project takes more memory. */
export const reserve = (bytes: number) => current?.reserve(bytes);

export const bytesOf = (value: unknown) => (typeof value === 'string' ? 16 + 2 * value.length : 16);

const ANYTHING = /^/;

/** A text that was joined letter by letter takes many times its size until it is searched. */
export const compact = (text: string) => ANYTHING.test(text);

/** Call after joining two texts, the shorter of which has `added` letters. */
export function noteJoined(text: string, added: number): void {
  const { length } = text;
  if (!current) return;
  if (length <= SHORT_TEXT) return current.reserve(32 + 2 * length);
  current.unread[length % LENGTHS]!++;
  current.reserve(32);
  // Each time that it has grown by about a sixteenth, before its pieces burden the collector.
  if (added <= SHORT_TEXT && (length ^ (length - added)) > SHORT_TEXT + (length >> 4)) {
    notePeek(text);
    compact(text);
  }
}

/** Call before looking at a letter of a text. */
export function notePeek({ length }: string): void {
  if (length <= SHORT_TEXT || !current?.unread[length % LENGTHS]) return;
  current.unread[length % LENGTHS]!--;
  current.spend(length);
  current.reserve(2 * length);
}

/** Call before going through the whole of a value. */
export function noteScan<T>(value: T): T {
  if (typeof value === 'string' && value.length > SHORT_TEXT) {
    notePeek(value);
    spend(2 * value.length);
  }
  return value;
}
