/* What the class report has in common with the classroom's page for a teacher. */
import { ENGLISH, textsIn } from '#base';
import { html } from 'hono/html';
import type { Outcome } from '../grade.js';
import { labelOf, type Check } from '../model.js';
import { say } from './messages.js';

const SIGNS = { pass: '✓', fail: '✗', look: '?', blocked: '–' };

export const renderSign = (outcome: Outcome, language = ENGLISH) =>
  html`<span class="sign ${outcome}" role="img" aria-label="${textsIn(say, language)(outcome)}"
    >${SIGNS[outcome]}</span
  >`;

export function renderCheckName(
  check: Pick<Check, 'name' | 'label' | 'hidden'>,
  language = ENGLISH,
) {
  const tag = check.hidden && html` <small class="tag">${textsIn(say, language)('hidden')}</small>`;
  return html`<bdi>${labelOf(check)}</bdi>${tag}`;
}

export const renderLegend = (language = ENGLISH) =>
  (Object.keys(SIGNS) as Outcome[]).map(
    (it) => html`<span>${renderSign(it, language)} ${textsIn(say, language)(it)}</span>`,
  );
