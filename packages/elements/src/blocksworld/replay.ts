import type { Action, World } from 'blockwright/blocksworld';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { iconButton, PLAY } from '../shared/icons.js';
import { PAUSE } from './icons.js';
import type { Translate } from './messages.js';

const STEP_MS = 640;

export const valueOf = ({ target }: Event) => (target as HTMLInputElement).value;

/** Moves a world back and forth along legal actions, by itself or with a scrubber. */
export class Replay {
  actions: readonly Action[] = [];
  #timer?: ReturnType<typeof setInterval>;

  /** @param onChange `animated` is true when the world has moved by one action. */
  constructor(
    readonly world: World,
    private readonly onChange: (animated: boolean) => void,
  ) {}

  get step(): number {
    return this.world.moves.length;
  }

  get isPlaying(): boolean {
    return this.#timer !== undefined;
  }

  open(actions: readonly Action[], step = 0): void {
    this.pause();
    this.actions = actions;
    this.#seek(step, false);
  }

  play(): void {
    const { length } = this.actions;
    if (this.isPlaying || length === 0) return;
    if (this.step === length) this.#seek(0, false);
    this.#timer = setInterval(() => {
      if (this.step + 1 === length) this.pause();
      this.#seek(this.step + 1);
    }, STEP_MS);
    this.onChange(true);
  }

  pause(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  renderScrubber(t: Translate): TemplateResult {
    const { length } = this.actions;
    const place = t('stepOf', { step: this.step, length });
    const toggle = () => (this.isPlaying ? (this.pause(), this.onChange(true)) : this.play());
    return html`<div class="scrubber">
      ${iconButton(this.isPlaying ? PAUSE : PLAY, t(this.isPlaying ? 'pause' : 'play'), toggle, { disabled: length === 0 })}
      <input
        type="range"
        max=${length}
        aria-label=${t('step')}
        aria-valuetext=${place}
        ?disabled=${length === 0}
        .value=${live(String(this.step))}
        @input=${(event: Event) => (this.pause(), this.#seek(Number(valueOf(event))))}
      />
      <span class="count">${place}</span>
    </div>`;
  }

  #seek(step: number, animated = Math.abs(step - this.step) === 1): void {
    while (this.step > step) this.world.undo();
    for (const action of this.actions.slice(this.step, step)) this.world.apply(action);
    this.onChange(animated);
  }
}
