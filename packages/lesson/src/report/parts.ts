/* What the class report has in common with the classroom's page for a teacher. */
import { html } from 'hono/html';
import type { Outcome } from '../grade.js';
import type { Check } from '../model.js';
import { say } from './messages.js';

const SIGNS = { pass: '✓', fail: '✗', look: '?', blocked: '–' };

export const text = (...[key, values]: Parameters<typeof say>) => say(key, values as never).message;

export const renderSign = (outcome: Outcome) =>
  html`<span class="sign ${outcome}" role="img" aria-label="${text(outcome)}"
    >${SIGNS[outcome]}</span
  >`;

export const renderCheckName = ({ name, hidden }: Pick<Check, 'name' | 'hidden'>) =>
  html`<bdi>${name}</bdi>${hidden && html` <small class="tag">${text('hidden')}</small>`}`;

export const renderLegend = () =>
  (Object.keys(SIGNS) as Outcome[]).map((it) => html`<span>${renderSign(it)} ${text(it)}</span>`);
