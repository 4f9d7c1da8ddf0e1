import type { Target } from './target.js';
import { clamp } from './values.js';

/** A speech bubble's place among the sprites. */
export interface Bubble {
  speaker: Target;
}

export const isBubble = (item: Target | Bubble): item is Bubble => 'speaker' in item;

function move<T>(order: T[], item: T, forward: number): void {
  const from = order.indexOf(item);
  if (from < 1) return;
  order.splice(from, 1);
  order.splice(clamp(from + forward, 1, order.length), 0, item);
}

function remove<T>(order: T[], item: T): void {
  const index = order.indexOf(item);
  if (index >= 0) order.splice(index, 1);
}

/**
 * Scratch keeps two orders, each from the stage to the front. They differ only because a speech
 * bubble counts as a layer in the second.
 */
export class Layers {
  /** Scripts start in the reverse of this order. */
  readonly targets: Target[] = [];
  readonly drawn: (Target | Bubble)[] = [];
  readonly #bubbles = new Map<Target, Bubble>();

  /** Adds a target just behind another, or at the front. */
  add(target: Target, behind?: Target): void {
    for (const order of [this.targets, this.drawn]) {
      order.splice(behind ? Math.max(1, order.indexOf(behind)) : order.length, 0, target);
    }
  }

  remove(target: Target): void {
    this.showBubble(target, false);
    remove(this.targets, target);
    remove(this.drawn, target);
  }

  move(target: Target, forward: number): void {
    move(this.targets, target, forward);
    move(this.drawn, target, forward);
  }

  /** A new bubble goes in front of everything. Returns whether there is one, or was. */
  showBubble(speaker: Target, shown: boolean): boolean {
    const bubble = this.#bubbles.get(speaker);
    if (bubble && !shown) {
      this.#bubbles.delete(speaker);
      remove(this.drawn, bubble);
    } else if (shown && !bubble && this.targets.includes(speaker)) {
      const added = { speaker };
      this.#bubbles.set(speaker, added);
      this.drawn.push(added);
    }
    return shown || bubble !== undefined;
  }
}
