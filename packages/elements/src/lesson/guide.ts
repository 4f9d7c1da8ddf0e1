/* The step that is open, with its hints and its own checks. */
import { labelOf } from '#lesson';
import type { Check, Lesson } from 'blockwright/lesson';
import { html, nothing, type TemplateResult } from 'lit';
import { BULB, CHECK, icon } from '../shared/icons.js';
import { worded } from './language.js';
import type { Text } from './messages.js';
import { renderMark } from './outcomes.js';
import { prose } from './prose/prose.js';
import type { Session } from './session.js';

export const renderHint = (t: Text, text: string, lesson: Lesson) =>
  html`<div class="tip" part="hint">
    ${icon(BULB)}<span class="offscreen">${t('hint')}</span>${prose(text, lesson)}
  </div>`;

export const renderLabel = (check: Pick<Check, 'name' | 'label'>, lesson: Lesson) =>
  html`<span ${worded(lesson, labelOf(check))}>${labelOf(check)}</span>`;

/** Only a teacher's preview has hidden checks. */
export const renderHidden = (t: Text, { hidden }: Pick<Check, 'hidden'>) =>
  hidden ? html`<span class="tag" title=${t('hiddenHint')}>${t('hidden')}</span>` : nothing;

const checksOf = ({ checks }: Lesson, index: number) =>
  checks.filter(({ step }) => step === index + 1);

function renderDot(t: Text, session: Session, index: number, go: (index: number) => void) {
  const checks = checksOf(session.shown, index);
  const met = checks.filter((check) => session.outcomeOf(check) === 'pass').length;
  const place = { step: index + 1, total: session.lesson.steps.length };
  const label = checks[0]
    ? t('stepProgress', { ...place, met, count: checks.length })
    : t('stepOf', place);
  const progress = met === 0 ? '' : met === checks.length ? 'done' : 'begun';
  return html`<button
    class=${progress}
    aria-label=${label}
    title=${checks[0] ? label : nothing}
    aria-current=${index === session.step ? 'step' : nothing}
    @click=${() => go(index)}
  >
    ${index + 1}${progress ? html`<span class="seal">${icon(CHECK)}</span>` : nothing}
  </button>`;
}

function renderGoals(t: Text, session: Session): unknown {
  const checks = checksOf(session.shown, session.step);
  if (!checks[0]) return nothing;
  const renderGoal = (check: Check) => {
    const outcome = session.outcomeOf(check);
    return html`<li class="marked ${outcome}">
      ${renderMark(t, outcome)}
      <p>${renderLabel(check, session.shown)} ${renderHidden(t, check)}</p>
    </li>`;
  };
  const isEarlier = session.isStale && session.score !== undefined;
  return html`<div class="goals" part="step-checks">
    <h4 id="goals">${t(isEarlier ? 'earlierGoals' : 'goals')}</h4>
    <ul aria-labelledby="goals">
      ${checks.map(renderGoal)}
    </ul>
  </div>`;
}

export function renderStep(
  t: Text,
  session: Session,
  on: { step(index: number): void; hint(): void },
  besideTitle?: unknown,
): TemplateResult {
  const { shown: lesson, step, hints } = session;
  const { steps } = lesson;
  const { title, text, hints: offered } = steps[step]!;
  const shown = offered.slice(0, hints[step] ?? 0);
  return html`<div class="step stack" part="step">
    <div class="heading">
      <h2 ${worded(lesson, lesson.title)}>${lesson.title}</h2>
      ${besideTitle}
    </div>
    <div class="dots row" role="group" aria-label=${t('steps')} ?hidden=${steps.length < 2}>
      ${steps.map((_, index) => renderDot(t, session, index, on.step))}
    </div>
    <h3 tabindex="-1" class=${title ? '' : 'offscreen'} ${worded(lesson, title)}>
      ${title ?? t('stepOf', { step: step + 1, total: steps.length })}
    </h3>
    ${prose(text, lesson, steps[step]!.folder)} ${renderGoals(t, session)}
    <div class="tips" tabindex="-1" aria-live="polite">
      ${shown.map((hint) => renderHint(t, hint, lesson))}
    </div>
    <div class="row">
      <button class="quiet ask" ?hidden=${shown.length === offered.length} @click=${on.hint}>
        ${icon(BULB)}${t(shown.length > 0 ? 'anotherHint' : 'showHint')}
      </button>
      <div class="row onward">
        <button ?hidden=${step === 0} @click=${() => on.step(step - 1)}>${t('back')}</button>
        <button
          ?hidden=${step === steps.length - 1 || session.isStepDone}
          @click=${() => on.step(step + 1)}
        >
          ${t('next')}
        </button>
      </div>
    </div>
  </div>`;
}
