// The parts of the stage that come and go with the project.
import { toMessage, type Diagnostic, type Message } from '#base';
import type { Player, Question } from 'blockwright/scratch';
import { html, nothing, type TemplateResult } from 'lit';
import { ALERT, CHECK, icon } from '../shared/icons.js';
import type { Translator } from './messages.js';

export function renderQuestion(
  t: Translator,
  { text, inBubble }: Question,
  answer: (text: string) => void,
): TemplateResult {
  const send = ({ currentTarget }: Event) => {
    const field = (currentTarget as Element).parentElement!.querySelector('input')!;
    const { value } = field;
    field.value = '';
    answer(value);
  };
  const onKey = (event: KeyboardEvent) => event.key === 'Enter' && send(event);
  return html`<div class="question" part="question">
    <label for="answer" class=${inBubble || !text ? 'offscreen' : ''}>${text || t('answer')}</label>
    <input id="answer" class="input" autocomplete="off" enterkeyhint="send" @keydown=${onKey} />
    <button class="primary" title=${t('send')} aria-label=${t('send')} @click=${send}>
      ${icon(CHECK)}
    </button>
  </div>`;
}

const ARROWS = {
  'left arrow': 'M15 6l-6 6 6 6',
  'up arrow': 'M6 15l6-6 6 6',
  'down arrow': 'M6 9l6 6 6-6',
  'right arrow': 'M9 6l6 6-6 6',
};
const isArrow = (key: string): key is keyof typeof ARROWS => key in ARROWS;

/** A button for each key that the project uses. The styles show them only on a touch screen. */
export function renderKeys(t: Translator, player: Player): TemplateResult | typeof nothing {
  const { keys } = player;
  if (keys.length === 0) return nothing;
  const others = keys.filter((key) => !isArrow(key)).sort();
  const button = (key: string) => {
    const label = isArrow(key) || key === 'space' || key === 'enter' ? t(key) : key;
    const release = () => player.keyUp(key);
    // A click with no pointer behind it comes from a keyboard or a screen reader.
    const tap = ({ detail }: MouseEvent) =>
      detail === 0 && player.keyDown(key) && setTimeout(release, 150);
    return html`<button
      aria-label=${label}
      @pointerdown=${() => player.keyDown(key)}
      @pointerup=${release}
      @pointerleave=${release}
      @pointercancel=${release}
      @click=${tap}
      @contextmenu=${(event: Event) => event.preventDefault()}
    >
      ${isArrow(key) ? icon(ARROWS[key]) : label}
    </button>`;
  };
  return html`<div class="keys row" part="keys" role="group" aria-label=${t('keys')} dir="ltr">
    ${[...Object.keys(ARROWS).filter((key) => keys.includes(key)), ...others].map(button)}
  </div>`;
}

/** Sliders are drawn on the canvas. These stand in for them, and show while one has the focus. */
export function renderSliders(player: Player): TemplateResult {
  return html`<div class="sliders">
    ${player.sliders.map(
      ({ label, min, max, step, value, set }) =>
        html`<label class="row"
          >${label}<input
            type="range"
            class="grow"
            min=${min}
            max=${max}
            step=${step}
            .valueAsNumber=${value}
            @input=${({ target }: Event) => set((target as HTMLInputElement).valueAsNumber)}
        /></label>`,
    )}
  </div>`;
}

const MOST_WARNINGS = 50;

export function renderWarnings(
  t: Translator,
  say: (message: Message) => string,
  all: Diagnostic[],
): TemplateResult | typeof nothing {
  const warnings = all.filter(({ severity }) => severity === 'warning');
  if (warnings.length === 0) return nothing;
  const more = warnings.length - MOST_WARNINGS;
  return html`<details class="warnings" part="warnings">
    <summary>
      <span class="warning">${icon(ALERT)}</span>${t('warnings', { count: warnings.length })}
    </summary>
    <ul class="hint" tabindex="0">
      ${warnings.slice(0, MOST_WARNINGS).map((each) => html`<li>${say(toMessage(each))}</li>`)}
      ${more > 0 ? html`<li>${t('moreWarnings', { count: more })}</li>` : nothing}
    </ul>
  </details>`;
}
