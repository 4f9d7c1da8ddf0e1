/* Beneath the steps: where the work is kept, the Check button and the score. */
import type { Grader } from 'blockwright/lesson';
import { html, nothing, type TemplateResult } from 'lit';
import { CHECK, DOWNLOAD, FOLDER, icon, iconButton, RESTART } from '../shared/icons.js';
import { CLOCK } from '../shared/versions.js';
import type { Text } from './messages.js';
import { percentOf } from './percent.js';
import { verdictOf } from './results.js';
import type { Saving } from './saving.js';
import type { Session } from './session.js';

type Actions = Record<'check' | 'download' | 'open' | 'restart' | 'versions', () => void>;

/** The text for each status of the keeper, and whether it warns. */
const STANDINGS: Record<string, [Parameters<Text>[0], boolean]> = {
  saved: ['saved', false],
  'on-submit': ['onSubmit', false],
  local: ['local', false],
  unconfirmed: ['unconfirmed', false],
  offered: ['offered', false],
  review: ['review', true],
  temporary: ['absent', true],
  full: ['full', true],
  failed: ['failed', true],
  offline: ['offline', true],
  ended: ['ended', true],
  refused: ['refused', true],
  'too-large': ['tooLarge', true],
  outgrown: ['outgrown', true],
};

function renderStanding(t: Text, saving: Saving | undefined, on: Actions): TemplateResult {
  const [settled, warned] = STANDINGS[saving?.settledStatus ?? ''] ?? [];
  // A warning holds while a save is under way. Any other line keeps its room, so that nothing jumps.
  const isSaving = saving?.status === 'saving';
  const [key, warns] = isSaving ? [settled, warned] : (STANDINGS[saving?.status ?? ''] ?? []);
  const isCovered = isSaving && !warns && key !== undefined && key !== 'onSubmit';
  const remedy = key === 'outgrown' ? 'open' : 'download';
  return html`<div
    class="standing ${warns ? 'warns' : ''}"
    part="standing"
    role="status"
    aria-live=${warns ? 'polite' : 'off'}
  >
    ${key ? html`<p class=${isCovered ? 'covered' : ''}>${t(key)}</p>` : nothing}
    ${isCovered ? html`<p>${t('saving')}</p>` : nothing}
    ${warns ? html`<button @click=${on[remedy]}>${t(remedy)}</button>` : nothing}
  </div>`;
}

/** A grader says nothing until it has finished. */
const renderProgress = (t: Text, done: number, total: number | undefined) =>
  html`<span class="earlier">${t('checking')}</span>
    <span class="earlier" aria-hidden="true"
      >${total && t('checkOf', { at: done + 1, total })}</span
    >`;

export function renderFoot(
  t: Text,
  session: Session,
  { saving, checked, grader }: { saving?: Saving; checked?: number; grader?: Grader },
  on: Actions,
): TemplateResult {
  const { score, passed, isStale } = session;
  const isChecking = checked !== undefined;
  const best = grader?.bestOf ? grader.bestOf(session.lesson) : saving?.best;
  const scores = [
    score !== undefined &&
      html`<span class=${isStale ? 'earlier' : passed ? 'success' : ''}>
        ${t(isStale ? 'earlierScore' : session.grade?.needsLook ? 'leastScore' : 'score', percentOf(score))}
      </span>`,
    best !== undefined &&
      best > (score ?? -1) &&
      html`<span class="earlier">${t('bestScore', percentOf(best))}</span>`,
  ];
  return html`<div class="foot">
    ${renderStanding(t, saving, on)}
    <div class="actions">
      <button class="primary" aria-disabled=${isChecking} @click=${on.check}>
        ${isChecking ? html`<span class="spinner"></span>` : icon(CHECK)}${t('check')}
      </button>
      <p class="grow score" role="status">
        ${isChecking ? renderProgress(t, checked, grader ? undefined : session.lesson.checks.length) : scores.filter(Boolean)}
        <span class="offscreen">${isChecking ? nothing : verdictOf(t, session.grade)}</span>
      </p>
      ${iconButton(FOLDER, t('open'), on.open)} ${iconButton(DOWNLOAD, t('download'), on.download)}
      ${saving?.history ? iconButton(CLOCK, t('versions'), on.versions) : nothing}
      ${iconButton(RESTART, t('restart'), on.restart)}
    </div>
  </div>`;
}
