/* What the last check found. */
import type { Message } from '#base';
import { labelOf, outcomeOf } from '#lesson';
import type { Check, CheckResult, Diagnostic, Grade } from 'blockwright/lesson';
import { html, nothing, type TemplateResult } from 'lit';
import { ALERT, icon, PLAY } from '../shared/icons.js';
import { renderHidden, renderHint, renderLabel } from './guide.js';
import type { Text } from './messages.js';
import { arrange, renderMark } from './outcomes.js';
import type { Session } from './session.js';
import type { Note } from './widgets/widget.js';

const MAX_PROBLEMS = 10;

export interface ResultsView {
  t: Text;
  say(message: Message): string;
  session: Session;
  note?: Note;
  isChecking: boolean;
  replay(check: Check, result: CheckResult, button: HTMLElement): void;
  step(index: number): void;
}

const passedIn = (results: readonly CheckResult[]) => ({
  passed: results.filter((each) => each.passed).length,
  total: results.length,
});

export function verdictOf(t: Text, grade: Grade | undefined): string {
  if (!grade) return '';
  if (grade.checks.length === 0) return t('cannotCheck');
  const [{ passed, total }, { hidden = { passed: 0, total: 0 } }] = [passedIn(grade.checks), grade];
  if (grade.passed) return t('passed');
  return t('someFailed', { passed: passed + hidden.passed, total: total + hidden.total });
}

/** The keys of the sentences that say what a Scratch check did. */
const DEEDS = [
  'lesson.scratch.given',
  'lesson.play.lastly',
  'lesson.play.scene',
  'lesson.play.focus',
];

const isDeed = (message: unknown): boolean => {
  const { key, values } = message as Message;
  return key === 'sentences' ? Object.values(values).flat().some(isDeed) : DEEDS.includes(key);
};

/** What a check did comes as the first line of what it expected, and reads better apart. */
function partsOf(expected: Message): { done?: Message; wanted: Message } {
  const { first, second } = expected.values as Record<string, Message>;
  const hasDeed = expected.key === 'lesson.check.lines' && isDeed(first);
  return hasDeed ? { done: first, wanted: second! } : { wanted: expected };
}

function renderDetail(view: ResultsView, result: CheckResult, check: Check): TemplateResult {
  const { t, say, session } = view;
  const entry = (name: string, message: Message) =>
    html`<dt>${name}</dt>
      <dd>
        ${say(message)
          .split('\n')
          .map((line) => html`<p dir="auto" .textContent=${line}></p>`)}
      </dd>`;
  const { done, wanted } = partsOf(result.values.expected);
  const play = (event: Event) => view.replay(check, result, event.currentTarget as HTMLElement);
  const watch = html`<button class="watch" @click=${play}>${icon(PLAY)}${t('watch')}</button>`;
  return html`<dl>
      ${done ? entry(t('done'), done) : nothing} ${entry(t('expected'), wanted)}
      ${entry(t('actual'), result.values.actual)}
    </dl>
    ${result.replay ? watch : nothing}
    ${check.hint ? renderHint(t, check.hint, session.shown) : nothing}`;
}

function renderCheck(view: ResultsView, result: CheckResult, { checks }: Grade): TemplateResult {
  const { t, session } = view;
  const { step, blockedBy } = result;
  const check = session.shown.checks[checks.indexOf(result)]!;
  const fault = labelOf(checks.find(({ name }) => name === blockedBy) ?? { name: blockedBy! });
  const outcome = outcomeOf(result);
  const isElsewhere = step !== undefined && step !== session.step + 1;
  const detail = () => renderDetail(view, result, check);
  const note = outcome === 'look' ? t('needsLook') : blockedBy && t('blocked', { name: fault });
  const told = () => html`${note ? html`<p class="hint">${note}</p>` : nothing}${detail()}`;
  const folded = () =>
    html`<details>
      <summary class="hint">${note}</summary>
      <div class="detail">${detail()}</div>
    </details>`;
  return html`<li class="marked ${outcome}" part="check">
    ${renderMark(t, outcome)}
    <div class="detail">
      <p class="name">
        ${renderLabel(result, session.shown)}
        ${isElsewhere ? html`<span class="tag">${t('inStep', { step })}</span>` : nothing}
        ${renderHidden(t, result)}
      </p>
      ${result.passed ? nothing : blockedBy === undefined ? told() : folded()}
    </div>
  </li>`;
}

function renderProblem({ t, say }: ResultsView, problem: Diagnostic): TemplateResult {
  const { file, line } = problem;
  const message = say(problem);
  return html`<li class="marked fail">
    ${icon(ALERT)}
    <p>${file && line ? t('place', { file, line, message }) : message}</p>
  </li>`;
}

const list = (items: unknown[]) =>
  items[0]
    ? html`<ul>
        ${items}
      </ul>`
    : nothing;

function renderChecks(view: ResultsView, grade: Grade): unknown {
  const { t, session } = view;
  const { step, lesson } = session;
  const { own, first, rest } = arrange(grade.checks, step + 1);
  const [these, others] = [first, rest].map((some) =>
    list(some.map((each) => renderCheck(view, each, grade))),
  );
  if (!own[0]) return others;
  const isDone = session.isStepDone;
  const next = html`<button @click=${() => view.step(step + 1)}>${t('nextStep')}</button>`;
  return html`<div class="row">
      <h4 class="grow">${isDone ? t('stepDone') : t('stepResults', passedIn(own))}</h4>
      ${isDone && step + 1 < lesson.steps.length ? next : nothing}
    </div>
    ${these} ${rest[0] ? html`<h4 class="others">${t('otherChecks')}</h4>` : nothing} ${others}`;
}

function renderUnseen({ t }: ResultsView, { hidden }: Grade): unknown {
  if (!hidden) return nothing;
  const { passed, total: count } = hidden;
  const outcome = passed === count ? 'pass' : 'fail';
  return list([
    html`<li class="marked ${outcome}" part="check">
      ${renderMark(t, outcome)}
      <div class="detail">
        <p class="name">${t('unseen', { passed, count })}</p>
        ${passed < count ? html`<p class="hint">${t('unseenHint')}</p>` : nothing}
      </div>
    </li>`,
  ]);
}

function renderRoles({ t, say }: ResultsView, { roles }: Grade): unknown {
  if (!roles) return nothing;
  return html`<div class="roles hint" part="roles">
    <h4>${t('roles')}</h4>
    ${roles.map((each) => html`<p dir="auto">${say(each)}</p>`)}
  </div>`;
}

export function renderResults(view: ResultsView): unknown {
  const { t, session, note, isChecking } = view;
  const { results: grade, isStale } = session;
  if (!grade) return nothing;
  const count = grade.checks.filter(({ needsLook }) => needsLook).length;
  return html`<div
    class="results stack"
    part="results"
    role="group"
    aria-label=${t('results')}
    aria-busy=${isChecking}
  >
    <h3 class=${grade.passed ? 'success' : ''}>${verdictOf(t, grade)}</h3>
    ${count > 0 ? html`<p class="warning">${t('someNeedLook', { count })}</p>` : nothing}
    <p class="hint" ?hidden=${!isStale}>${t('stale')}</p>
    ${note && !isStale ? html`<p class="tip" role="status">${icon(ALERT)}${t(note)}</p>` : nothing}
    ${list(grade.diagnostics.slice(0, MAX_PROBLEMS).map((each) => renderProblem(view, each)))}
    ${renderChecks(view, grade)} ${renderUnseen(view, grade)} ${renderRoles(view, grade)}
  </div>`;
}
