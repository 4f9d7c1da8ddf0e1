import type { Scheduler } from './scheduler.js';
import { toText, type Value } from './values.js';

/** Scratch's name, the browser's, and the key code. */
const NAMED_KEYS: [string, string, number?][] = [
  ['space', ' ', 32],
  ['left arrow', 'ArrowLeft', 37],
  ['up arrow', 'ArrowUp', 38],
  ['right arrow', 'ArrowRight', 39],
  ['down arrow', 'ArrowDown', 40],
  ['enter', 'Enter'],
];

const BY_NAME = new Map<string, string>();
const BY_CODE = new Map<Value | undefined, string>();
for (const [name, browserName, code] of NAMED_KEYS) {
  for (const alias of [name, browserName, name.split(' ')[0]!]) {
    BY_NAME.set(alias.toLowerCase(), name);
  }
  BY_CODE.set(code, name).set(name, name);
}

/** The key that a host means, or undefined for one that Scratch does not see, such as Shift. */
export function scratchKey(key: string): string | undefined {
  return BY_NAME.get(key.toLowerCase()) ?? (key.length === 1 ? key.toUpperCase() : undefined);
}

export class Keyboard {
  /** The keys that the project’s blocks name. */
  readonly used = new Set<string>();
  readonly #held = new Set<string>();

  constructor(private readonly scheduler: Scheduler) {}

  use(name: string): void {
    const key = scratchKey(name === 'any' ? 'space' : name);
    if (key) this.used.add(key);
  }

  press(key: string): void {
    this.#held.add(key);
    this.scheduler.startHats('event_whenkeypressed', key);
    this.scheduler.startHats('event_whenkeypressed', 'any');
  }

  release(key?: string): void {
    if (key === undefined) this.#held.clear();
    else this.#held.delete(key);
  }

  /** A block may name a key by a key code, or by any text that starts with it. */
  isDown(key: Value): boolean {
    if (this.#held.size === 0) return false;
    if (key === 'any') return true;
    const isCode = typeof key === 'number' && key >= 48 && key <= 90;
    const letter = isCode ? String.fromCharCode(key) : toText(key).charAt(0);
    return this.#held.has(BY_CODE.get(key) ?? scratchKey(letter) ?? '');
  }
}
