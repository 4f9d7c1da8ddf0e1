/* Bar charts in plain markup, so that they follow the page's width, colours and text size. */
import { html } from 'hono/html';
import { outcomeText } from '../messages.js';
import { FAILURES, SUCCESSES } from '../model.js';
import { cellsOf } from '../print.js';
import type { Figures, Summary } from '../summary.js';
import { text } from './messages.js';

const COLOURS = 6;

export const colourOf = (run: number) => `run-${run % COLOURS}`;

export const named = ({ label }: Summary, run: number) =>
  html`<span class="key-item"><i class="${colourOf(run)}"></i><bdi>${label}</bdi></span>`;

function bar(figures: Figures, label: string, run: number) {
  const { rate = '–', '95% interval': interval = '–', succeeded } = cellsOf(figures);
  const [low = 0, high = 0] = figures.interval ?? [];
  const said = text('bar', { run: label, rate, interval });
  return html`<div class="measure" title="${said}">
    <span class="track ${colourOf(run)}" role="img" aria-label="${said}">
      <span class="fill" style="width: ${100 * (figures.rate ?? 0)}%"></span>
      ${figures.interval && html`<span class="range" style="left: ${100 * low}%; right: ${100 * (1 - high)}%"></span>`}
    </span>
    <b>${rate}</b><small>${succeeded}</small>
  </div>`;
}

export function successChart(runs: Summary[], by: 'byCategory' | 'bySize') {
  return html`<section>
    <h2>${text(by)}</h2>
    <div class="panel chart">
      ${runs[1] && html`<p class="legend">${runs.map(named)}</p>`}
      <dl>
        ${runs[0]![by].map(
          ({ name }, at) =>
            html`<dt><bdi>${name.replaceAll('_', ' ')}</bdi></dt>
              <dd>${runs.map((run, index) => bar(run[by][at]!, run.label, index))}</dd>`,
        )}
      </dl>
    </div>
  </section>`;
}

export function endingsChart(runs: Summary[]) {
  const outcomes = [...SUCCESSES, ...FAILURES].filter((outcome) =>
    runs.some(({ summary }) => summary.outcomes[outcome]),
  );
  const parts = ({ summary }: Summary) =>
    outcomes.map((outcome) => {
      const count = summary.outcomes[outcome]!;
      const said = `${count} ${outcomeText(outcome)}`;
      return (
        count > 0 &&
        html`<span
          class="${outcome}"
          style="flex-grow: ${count}"
          role="img"
          aria-label="${said}"
          title="${said}"
          >${count}</span
        >`
      );
    });
  return html`<section>
    <h2>${text('endings')}</h2>
    <div class="panel chart">
      <p class="legend">
        ${outcomes.map((it) => html`<span class="key-item"><i class="${it}"></i>${outcomeText(it)}</span>`)}
      </p>
      <dl>
        ${runs.map(
          (run) =>
            html`<dt><bdi>${run.label}</bdi></dt>
              <dd class="stacked">${parts(run)}</dd>`,
        )}
      </dl>
    </div>
  </section>`;
}
