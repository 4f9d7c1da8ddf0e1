import type { PlayerEvents } from 'blockwright/scratch';

export type Speech = PlayerEvents['say'];

const PAUSE_MS = 1000;

/**
 * Picks what a screen reader should hear. A loop may speak in every frame, so repeats are dropped,
 * and after a first remark only each sprite's latest is passed on, once a second.
 */
export class Narrator {
  readonly #last = new Map<string, string>();
  readonly #waiting = new Map<string, Speech>();
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly announce: (speeches: Speech[]) => void) {}

  hear(speech: Speech): void {
    const { sprite, text } = speech;
    if (this.#last.get(sprite) === text) return;
    this.#last.set(sprite, text);
    if (text === '') return;
    this.#waiting.set(sprite, speech);
    this.#timer ??= setTimeout(() => this.#speak());
  }

  reset(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#last.clear();
    this.#waiting.clear();
  }

  #speak(): void {
    this.#timer = undefined;
    if (this.#waiting.size === 0) return;
    this.announce([...this.#waiting.values()]);
    this.#waiting.clear();
    this.#timer = setTimeout(() => this.#speak(), PAUSE_MS);
  }
}
