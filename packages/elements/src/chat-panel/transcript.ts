/* The turns of a conversation. */
import { toMessage } from '#base';
import type { Turn } from 'blockwright/assistant';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ALERT, icon, UNDO } from '../shared/icons.js';
import { renderCard, type CardView } from './card.js';

const AGAIN = 'M20 12a8 8 0 1 1-2.6-5.9L20 8.5M20 3.5v5h-5';

export interface TurnView extends CardView {
  /** Absent until its code has loaded. */
  markdown?(text: string): Node[] | undefined;
  /** Each is there only for a turn that it applies to. */
  retry?(): void;
  undo?(): void;
}

function renderEnding(turn: Turn, { t, host, retry, undo }: TurnView): unknown {
  const { state, undone, error, rounds } = turn;
  if (state === 'running') {
    const last = rounds.at(-1);
    const isShowing = last?.uses[0]
      ? last.uses.some((use) => !use.answer && use.state !== 'declined')
      : last?.text;
    return isShowing
      ? nothing
      : html`<p class="row hint"><span class="spinner"></span>${t('thinking')}</p>`;
  }
  const endings = { stopped: t('stopped'), paused: t('paused', { count: rounds.length }) };
  const status = undone
    ? t(turn.clashed ? 'partlyUndone' : 'undone')
    : (state === 'stopped' || state === 'paused') && endings[state];
  const action = (path: string, label: string, run?: () => void) =>
    run ? html`<button class="quiet" @click=${run}>${icon(path)}${label}</button>` : nothing;
  const problem = (failure: Error) =>
    html`<div class="notice error" role="alert">
      ${icon(ALERT)}
      <p tabindex="0" .textContent=${host.say(toMessage(failure))}></p>
    </div>`;
  return html`${error ? problem(error) : nothing}
    <div class="row actions" ?hidden=${!status && !retry && !undo}>
      ${status ? html`<span class="hint">${status}</span>` : nothing}
      ${action(UNDO, t('undo'), undo)}
      ${action(AGAIN, t(state === 'paused' && !undone ? 'continue' : 'retry'), retry)}
    </div>`;
}

export function renderTurn(turn: Turn, view: TurnView): TemplateResult {
  const { t, markdown } = view;
  const reply = (text: string) =>
    html`<div class="reply" part="reply" dir="auto">
      ${guard([text, markdown], () => markdown?.(text) ?? html`<p class="plain" .textContent=${text}></p>`)}
    </div>`;
  return html`<div class="turn ${turn.undone ? 'undone' : ''}">
    <span class="offscreen">${t('you')}</span>
    <p class="message" part="message" dir="auto" .textContent=${turn.message}></p>
    ${turn.rounds.map(
      ({ text, uses }) =>
        html`${text.trim() ? reply(text) : nothing}${uses.map((use) => renderCard(use, view))}`,
    )}
    ${renderEnding(turn, view)}
  </div>`;
}
