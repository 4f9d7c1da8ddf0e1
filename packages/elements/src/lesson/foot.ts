/* Beneath the steps: where the work is kept, the Check button and the score. */
import { html, nothing, type TemplateResult } from 'lit';
import { FOLDER, RESTART } from '../blocksworld/icons.js';
import { CHECK, icon, iconButton } from '../shared/icons.js';
import type { TranslatorOf } from '../shared/messages.js';
import { verdictOf } from './guide.js';
import type { Standing } from './keeper.js';
import type { messages } from './messages.js';
import type { Session } from './session.js';

type T = TranslatorOf<typeof messages>;
type Actions = Record<'check' | 'download' | 'open' | 'restart', () => void>;

const DOWNLOAD = 'M12 4v11M7 11l5 5 5-5M5 20h14';

/** Each standing's text, and whether it warns. */
const STANDINGS: Record<Standing, [Parameters<T>[0], boolean]> = {
  saved: ['saved', false],
  'on-submit': ['onSubmit', false],
  local: ['local', false],
  review: ['review', true],
  absent: ['absent', true],
  refused: ['refused', true],
  'too-large': ['tooLarge', true],
  outgrown: ['outgrown', true],
};

function renderStanding(t: T, standing: Standing | undefined, on: Actions): TemplateResult {
  const [key, warns] = standing ? STANDINGS[standing] : [];
  const remedy = standing === 'outgrown' ? 'open' : 'download';
  return html`<div class="standing ${warns ? 'warns' : ''}" part="standing" role="status">
    ${key ? html`<p>${t(key)}</p>` : nothing}
    ${warns ? html`<button @click=${on[remedy]}>${t(remedy)}</button>` : nothing}
  </div>`;
}

export function renderFoot(
  t: T,
  session: Session,
  { standing, isChecking }: { standing?: Standing; isChecking: boolean },
  on: Actions,
): TemplateResult {
  const { score, passed } = session;
  // Rounding down keeps 100% for work that is wholly right.
  const percent = `${Math.floor((score ?? 0) * 100 + 1e-6)}%`;
  return html`<div class="foot">
    ${renderStanding(t, standing, on)}
    <div class="actions">
      <button class="primary" aria-disabled=${isChecking} @click=${on.check}>
        ${isChecking ? html`<span class="spinner"></span>` : icon(CHECK)}${t('check')}
      </button>
      <p class="grow score ${passed ? 'success' : ''}" role="status">
        ${score === undefined ? nothing : t('score', { percent })}
        <span class="offscreen">${isChecking ? t('checking') : verdictOf(t, session)}</span>
      </p>
      ${iconButton(FOLDER, t('open'), on.open)} ${iconButton(DOWNLOAD, t('download'), on.download)}
      ${iconButton(RESTART, t('restart'), on.restart)}
    </div>
  </div>`;
}
