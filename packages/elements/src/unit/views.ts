/* A unit's two views of its lessons: the list, and the bar above one of them. */
import type { LessonStanding, UnitAttempt } from '#lesson';
import type { Lesson, Unit } from 'blockwright/lesson';
import { html, nothing, type TemplateResult } from 'lit';
import { worded } from '../lesson/language.js';
import { percentOf } from '../lesson/percent.js';
import { CHECK, DOWNLOAD, icon } from '../shared/icons.js';
import type { TranslatorOf } from '../shared/messages.js';
import type { messages } from './messages.js';

type T = TranslatorOf<typeof messages>;

export interface Actions {
  /** Without an id, it shows the list. */
  open(id?: string): void;
  download(): void;
}

const LIST = 'M9 6h11M9 12h11M9 18h11M4.5 6v.1M4.5 12v.1M4.5 18v.1';
const ONWARD = 'M5 12h14M13 6l6 6-6 6';

const stateOf = (t: T, { state, score }: LessonStanding) =>
  score === undefined ? t(state) : t(state === 'passed' ? state : 'best', percentOf(score));

const badgeOf = ({ state }: LessonStanding, index: number) =>
  state === 'passed' ? icon(CHECK) : index + 1;

const renderTitle = (lesson: Lesson) =>
  html`<span ${worded(lesson, lesson.title)}>${lesson.title}</span>`;

function renderProgress(t: T, { standings, score }: UnitAttempt): TemplateResult {
  const passed = standings.filter(({ state }) => state === 'passed').length;
  const text = t('progress', { passed, total: standings.length });
  return html`<div class="progress" part="progress">
    <p role="status">
      <span>${text}</span>
      ${score === undefined ? nothing : html`<span class="mark">${t('score', percentOf(score))}</span>`}
    </p>
    <progress aria-label=${text} max=${standings.length} value=${passed}></progress>
  </div>`;
}

/** The first lesson from this one on, and then round from the start, that is not passed. */
const nextToDo = (standings: LessonStanding[], from: number) =>
  [...standings.slice(from), ...standings.slice(0, from)].find(({ state }) => state !== 'passed');

/** @param unit In the language that is shown. */
export function renderContents(
  t: T,
  attempt: UnitAttempt,
  unit: Unit,
  on: Actions,
): TemplateResult {
  const { standings, passed } = attempt;
  const last = standings.findIndex(({ id }) => id === attempt.document.value.open);
  const next = nextToDo(standings, Math.max(last, 0));
  const isBegun = standings.some(({ state }) => state !== 'new');
  return html`<div class="scroll">
    <div class="contents stack" part="contents">
      <h2 tabindex="-1" ${worded(unit, unit.title)}>${unit.title}</h2>
      ${unit.description ? html`<p class="description" ${worded(unit, unit.description)}>${unit.description}</p>` : nothing}
      ${renderProgress(t, attempt)}
      ${passed ? html`<p class="done success">${icon(CHECK)}${t('done')}</p>` : nothing}
      <ol aria-label=${t('lessons')}>
        ${standings.map(
          (lesson, index) =>
            html`<li>
              <button class=${lesson.state} @click=${() => on.open(lesson.id)}>
                <span class="badge" aria-hidden="true">${badgeOf(lesson, index)}</span>
                <span class="title">${renderTitle(unit.lessons[index]!)}</span>
                <span class="state">${stateOf(t, lesson)}</span>
              </button>
            </li>`,
        )}
      </ol>
      <div class="row">
        ${
          next
            ? html`<button class="primary" @click=${() => on.open(next.id)}>
                ${isBegun ? t('resume', { number: standings.indexOf(next) + 1 }) : t('start')}
              </button>`
            : nothing
        }
        ${isBegun ? html`<button @click=${on.download}>${icon(DOWNLOAD)}${t('download')}</button>` : nothing}
      </div>
    </div>
  </div>`;
}

export function renderBar(
  t: T,
  attempt: UnitAttempt,
  unit: Unit,
  at: number,
  on: Actions,
): TemplateResult {
  const { standings } = attempt;
  const next = standings[at + 1];
  const dots = standings.map((lesson, index) => {
    const label = t('named', {
      number: index + 1,
      title: unit.lessons[index]!.title,
      state: stateOf(t, lesson),
    });
    return html`<button
      class="badge ${lesson.state}"
      title=${label}
      aria-label=${label}
      aria-current=${index === at ? 'step' : nothing}
      @click=${() => on.open(lesson.id)}
    >
      ${badgeOf(lesson, index)}
    </button>`;
  });
  return html`<nav class="bar" part="bar" aria-label=${unit.title}>
    <button class="quiet all" title=${t('contents')} @click=${() => on.open()}>
      ${icon(LIST)}<span class="label">${t('contents')}</span>
    </button>
    <div class="dots" role="group" aria-label=${t('lessons')}>${dots}</div>
    <p class="place grow">${t('place', { number: at + 1, total: standings.length })}</p>
    ${renderProgress(t, attempt)}
    <button
      class="onward ${standings[at]!.state === 'passed' ? 'primary' : 'quiet'}"
      title=${t(next ? 'next' : 'finish')}
      @click=${() => on.open(next?.id)}
    >
      <span class="label">${t(next ? 'next' : 'finish')}</span>${icon(ONWARD)}
    </button>
  </nav>`;
}
