import type { Diagnostic } from '#base';

/** What a player reports, by name. */
export interface PlayerEvents {
  /** A say or think block ran, even if it said the same as before. */
  say: { sprite: string; text: string; kind: 'say' | 'think' };
  /** A question waits for `answer()`, or with null, none does any more. */
  question: Question | null;
  /** A block sent a message, whether or not any script receives it. */
  broadcast: { message: string };
  /** Something cannot be played, and the rest goes on. Each is reported once. */
  warning: Diagnostic;
  /** The project passed a limit and was stopped. */
  error: Diagnostic;
  /** The green flag was clicked. */
  start: undefined;
  /** Everything was stopped, by a block or by the host. */
  stop: undefined;
  /** A frame has run. The number counts from 1. */
  frame: number;
}

export interface Question {
  sprite: string;
  text: string;
  /** Whether the text shows in a speech bubble. If not, the host must show it. */
  inBubble: boolean;
}

type Listeners = { [Name in keyof PlayerEvents]?: Set<(detail: PlayerEvents[Name]) => void> };

export class Emitter {
  readonly #listeners: Listeners = {};

  on<Name extends keyof PlayerEvents>(name: Name, listener: (detail: PlayerEvents[Name]) => void) {
    const listeners = (this.#listeners[name] ??= new Set<never>()) as Set<typeof listener>;
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }

  emit<Name extends keyof PlayerEvents>(name: Name, detail: PlayerEvents[Name]): void {
    this.#listeners[name]?.forEach((listener) => listener(detail));
  }
}
