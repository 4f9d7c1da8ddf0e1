/* The live part of a teacher's page. Its template escapes every value. */
import { textsIn, translate, verbatim, type Language } from '#base';
import { labelOf, quoting } from '#lesson';
import { percent, renderCheckName, renderLegend, renderSign } from '#lesson/marking';
import type { Lesson } from 'blockwright/lesson';
import { html } from 'hono/html';

import { MAX_SAID } from '../marks/results.js';
import { say } from './messages.js';
import {
  outcomesOf,
  STATES,
  STUCK_AFTER,
  type Class,
  type Progress,
  type Standing,
} from './standings.js';

const checkOf = ({ lesson, obstacle }: Progress) =>
  lesson.checks.find(({ name }) => name === obstacle!.check);

export function obstacleOf({ activity, language }: Class, progress: Progress): string {
  const text = textsIn(say, language);
  const check = checkOf(progress)?.label ?? progress.obstacle!.check ?? text('uncheckable');
  return activity.unit ? text('inLesson', { lesson: progress.lesson.title, check }) : check;
}

/** What the check that is in the way wanted or got, in the teacher's language. */
function told(progress: Progress, part: 'expected' | 'actual', language: Language): string {
  const { values, expected = '', found } = progress.obstacle!;
  const said = values?.[part] ?? verbatim(part === 'expected' ? expected : found);
  return translate(quoting(said, progress.lesson, checkOf(progress)), language).slice(0, MAX_SAID);
}

const SPANS = [
  ['day', 86_400e3],
  ['hour', 3600e3],
  ['minute', 60e3],
] as const;

function ago(time: Date, language: Language): string {
  const locale = language.tag === 'en' ? 'en-GB' : `${language.tag}-u-nu-latn`;
  const relative = new Intl.RelativeTimeFormat(locale, { style: 'short' });
  const age = Date.now() - time.getTime();
  const [unit, length] = SPANS.find(([, length]) => age >= length) ?? [];
  return unit
    ? relative.format(-Math.floor(age / length!), unit)
    : translate(say('justNow'), language);
}

/** `place` tells a learner's buttons apart, so that the focus outlasts a redraw. */
function named({ name, attempt, progress, stuckIn }: Standing, place: string) {
  if (!attempt) return html`<bdi>${name}</bdi>`;
  const { lesson } = stuckIn ?? progress.findLast(({ outcomes }) => outcomes) ?? progress[0]!;
  return html`<button
    class="name"
    id="${place}-${attempt}"
    data-attempt="${attempt}"
    data-lesson="${lesson.id}"
  >
    <bdi>${name}</bdi>
  </button>`;
}

function notices(shown: Class, unsound: Lesson[]) {
  const { hasColumn, hasRoster, rosterFault, learners, language } = shown;
  const text = textsIn(say, language);
  const errors = learners.flatMap(({ error }) => error ?? []);
  const all = [
    ...unsound.map(({ title }) => text('unsound', { title })),
    !hasColumn && text('noColumn'),
    !hasRoster && text('noRoster'),
    rosterFault && text('rosterFault', { reason: rosterFault }),
    errors[0] && text('undelivered', { count: errors.length, reason: errors[0] }),
  ];
  return all.map((notice) => notice && html`<p class="notice">${notice}</p>`);
}

const figures = ({ learners, language }: Class) =>
  html`<dl class="figures">
    ${STATES.map((state) => {
      const count = learners.filter((each) => each.state === state).length;
      return html`<div>
        <dt>${translate(say(state), language)}</dt>
        <dd class="${count > 0 && state}">${count}</dd>
      </div>`;
    })}
  </dl>`;

function stuck(shown: Class) {
  const { learners, language } = shown;
  const text = textsIn(say, language);
  const groups = new Map<string, Standing[]>();
  for (const learner of learners.filter(({ stuckIn }) => stuckIn)) {
    const obstacle = obstacleOf(shown, learner.stuckIn!);
    groups.set(obstacle, [...(groups.get(obstacle) ?? []), learner]);
  }
  const line = (learner: Standing) => {
    const { times } = learner.stuckIn!.obstacle!;
    return html`<li>
      <span>${named(learner, 'stuck')}</span>
      <span><span class="tag">${text('times', { count: times })}</span></span>
      <p class="said" dir="auto">${told(learner.stuckIn!, 'actual', language)}</p>
    </li>`;
  };
  const group = ([obstacle, those]: [string, Standing[]]) =>
    html`<div class="obstacle panel">
      <header>
        <h3><bdi>${obstacle}</bdi></h3>
        <p class="said" dir="auto">${told(those[0]!.stuckIn!, 'expected', language)}</p>
      </header>
      <ul class="left">
        ${those.map(line)}
      </ul>
    </div>`;
  return (
    groups.size > 0 &&
    html`<section>
      <h2>${text('whoIsStuck')}</h2>
      <p>${text('whatIsStuck', { count: STUCK_AFTER })}</p>
      ${[...groups].sort((a, b) => b[1].length - a[1].length).map(group)}
    </section>`
  );
}

function row({ activity, hasColumn, language }: Class, learner: Standing) {
  const text = textsIn(say, language);
  const { state, mark, needsLook, isSent, error, progress, activeAt } = learner;
  const shown = mark === undefined ? '' : percent(mark);
  const cells = activity.unit
    ? progress.map(
        ({ lesson, best }) =>
          best !== undefined &&
          html`<span class="tag ${best >= lesson.pass && 'pass'}"
            >${Math.round(best * 100)}%</span
          >`,
      )
    : outcomesOf(progress[0]!).map((outcome) => outcome && renderSign(outcome, language));
  const delivery = html`<span
    class="${error && 'look'}"
    title="${error && translate(error, language)}"
    >${text(isSent ? 'sent' : 'waiting')}</span
  >`;
  return html`<tr>
    <th scope="row">${named(learner, 'row')}</th>
    <td class="words"><span class="tag ${state}">${text(state)}</span></td>
    <td class="number">${needsLook ? text('atLeast', { mark: shown }) : shown}</td>
    ${cells.map((cell) => html`<td>${cell}</td>`)}
    <td class="words">${activeAt && ago(activeAt, language)}</td>
    ${hasColumn && html`<td class="words">${shown && delivery}</td>`}
  </tr>`;
}

function everyone(shown: Class) {
  const { activity, learners, hasColumn, language } = shown;
  const text = textsIn(say, language);
  if (!learners[0]) return html`<section><p class="empty panel">${text('nobody')}</p></section>`;
  const { unit, lessons } = activity;
  const columns = unit ? lessons.map(({ title }) => ({ name: title })) : lessons[0]!.checks;
  return html`<section>
    <h2 id="everyone">${text('everyone')}</h2>
    <ol class="key">
      ${columns.map((column) => html`<li>${renderCheckName(column, language)}</li>`)}
    </ol>
    <div id="table" class="scroll panel" role="group" aria-labelledby="everyone" tabindex="0">
      <table>
        <thead>
          <tr>
            <th scope="col">${text('learner')}</th>
            <th scope="col" class="words">${text('state')}</th>
            <th scope="col" class="number">${text('mark')}</th>
            ${columns.map(labelOf).map((name, at) => html`<th scope="col" title="${name}" abbr="${name}">${at + 1}</th>`)}
            <th scope="col" class="words">${text('active')}</th>
            ${hasColumn && html`<th scope="col" class="words">${text('gradebook')}</th>`}
          </tr>
        </thead>
        <tbody>
          ${learners.map((learner) => row(shown, learner))}
        </tbody>
      </table>
    </div>
    ${!unit && html`<p class="legend"><span>${text('lastCheck')}</span>${renderLegend(language)}</p>`}
  </section>`;
}

export function renderClass(shown: Class, unsound: Lesson[]) {
  const text = textsIn(say, shown.language);
  return html`<header class="top">
      <div>
        <p class="kicker"><bdi>${shown.course}</bdi></p>
        <h1><bdi>${shown.title}</bdi></h1>
      </div>
      <div class="actions">
        <button id="try">${text('try')}</button>
        <button id="csv">${text('csv')}</button>
      </div>
    </header>
    ${notices(shown, unsound)} ${figures(shown)} ${stuck(shown)} ${everyone(shown)}`;
}
