/* The report: one page, which asks no host for anything and runs no script but its own. */
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { directionOf } from '#base';
import { html, raw } from 'hono/html';
import { language } from '../../../../output.js';
import { outcomeText, text as common } from '../messages.js';
import type { Entry, Results } from '../model.js';
import { cellsOf } from '../print.js';
import { caveatsOf, compare, describeComparison, summarise } from '../summary.js';
import type { Figures, Row, Summary } from '../summary.js';
import { endingsChart, named, successChart } from './charts.js';
import { text } from './messages.js';
import { replayOf } from './replay.js';
import { styles } from './styles.js';

/** Near the top of every report, by which one is told from a user's own page. */
export const REPORT_MARK = '<meta name="generator" content="Blockwright benchmark report">';

const SIGNS = {
  true: ['pass', '✓', 'success'],
  false: ['fail', '✗', 'failure'],
  null: ['look', '!', 'unscored'],
} as const;

function conditionsOf({ settings }: Summary): string {
  const { mode, repeats: count, host, seed, maxSteps, parameters } = settings;
  return [
    text('conditions', { mode, count, host }),
    ...(maxSteps === null ? [] : [text('steps', { count: maxSteps })]),
    ...(seed === null ? [] : [text('seed', { seed })]),
    ...Object.entries(parameters).map(([name, value]) => `${name} ${JSON.stringify(value)}`),
  ].join(', ');
}

const scrolling = (label: string, head: unknown, body: unknown) =>
  html`<div class="scroll panel" role="group" aria-label="${label}" tabindex="0">
    <table>
      <thead>
        <tr>
          ${head}
        </tr>
      </thead>
      <tbody>
        ${body}
      </tbody>
    </table>
  </div>`;

function figuresTable(label: string, corner: string, rows: [name: unknown, figures: Figures][]) {
  const keys = Object.keys(cellsOf(rows[0]![1])) as (keyof ReturnType<typeof cellsOf>)[];
  return scrolling(
    label,
    html`<th scope="col">${corner}</th>
      ${keys.map((key) => html`<th scope="col" class="number">${text(key)}</th>`)}`,
    rows.map(
      ([name, figures]) =>
        html`<tr>
          <th scope="row">${name}</th>
          ${Object.values(cellsOf(figures)).map((it) => html`<td class="number">${it ?? '–'}</td>`)}
        </tr>`,
    ),
  );
}

function overview(runs: Summary[]) {
  const notes = [
    ...compare(runs).map(describeComparison),
    ...runs.flatMap((run) => caveatsOf(run).map((it) => (runs[1] ? `${run.label}: ${it}` : it))),
  ];
  const cells = cellsOf(runs[0]!.summary);
  const tile = (key: keyof typeof cells, more?: string) =>
    html`<div>
      <dt>${text(key)}</dt>
      <dd>${cells[key] ?? '–'} ${more && html`<small>${more}</small>`}</dd>
    </div>`;
  const nameOf = (run: Summary, at: number) =>
    html`${named(run, at)}<small>${conditionsOf(run)}</small>`;
  return html`${
    runs[1]
      ? figuresTable(
          text('kicker'),
          text('run'),
          runs.map((run, at) => [nameOf(run, at), run.summary]),
        )
      : html`<p>${conditionsOf(runs[0]!)}</p>
          <dl class="figures">
            ${tile('rate', cells['95% interval'])} ${tile('excess', text('eachSolved'))}
            ${tile('illegal', text('each'))} ${tile('tokens', text('each'))}
            ${tile('seconds', text('each'))}
          </dl>`
  }
  ${
    notes[0] &&
    html`<ul class="notes">
      ${notes.map((note) => html`<li>${note}</li>`)}
    </ul>`
  }`;
}

function allFigures(runs: Summary[]) {
  return html`<details class="more">
    <summary>${text('allFigures')}</summary>
    ${runs.map(({ label, byCategory, bySize }) =>
      figuresTable(
        `${text('allFigures')}: ${label}`,
        label,
        [...byCategory, ...bySize].map((group) => [group.name.replaceAll('_', ' '), group]),
      ),
    )}
  </details>`;
}

function about({ category, blocks, status, optimum }: Entry): string {
  return text('about', {
    category: category.replaceAll('_', ' '),
    blocks: common('blocks', { count: blocks }),
    best:
      optimum === null
        ? text(status === 'impossible' ? 'noPlan' : 'unproven')
        : text('best', { optimum }),
  });
}

/** A row for each problem and a column for each run, with a button for each attempt. */
function attemptsTable(all: Results[], runs: Summary[]) {
  const rows = new Map<string, { entry: Entry; cells: unknown[][] }>();
  const button = ({ succeeded, problem, repeat, outcome }: Row, id: string) => {
    const [kind, sign] = SIGNS[`${succeeded}`];
    const said = text('attempt', { problem, repeat, outcome: outcomeText(outcome) });
    return html`<button
      class="sign ${kind}"
      data-replay="${id}"
      title="${said}"
      aria-label="${said}"
    >
      ${sign}
    </button>`;
  };
  all.forEach(({ attempts }, run) =>
    attempts.forEach(({ entry }, at) => {
      const row = rows.get(entry.fingerprint) ?? { entry, cells: runs.map((): unknown[] => []) };
      rows.set(entry.fingerprint, row);
      row.cells[run]!.push(button(runs[run]!.results[at]!, `${run}-${at}`));
    }),
  );
  return html`<section id="attempts">
    <h2>${text('attempts')}</h2>
    <p class="legend">
      <span>${text('pick')}</span>
      ${Object.values(SIGNS).map(([kind, sign, key]) => html`<span><span class="sign ${kind}">${sign}</span> ${text(key)}</span>`)}
    </p>
    <noscript><p>${text('needsScript')}</p></noscript>
    ${scrolling(
      text('attempts'),
      html`<th scope="col">${text('problem')}</th>
        ${runs.map((run, at) => html`<th scope="col">${named(run, at)}</th>`)}`,
      [...rows.values()].map(
        ({ entry, cells }) =>
          html`<tr>
            <th scope="row">${entry.id}<small>${about(entry)}</small></th>
            ${cells.map((cell) => html`<td>${cell}</td>`)}
          </tr>`,
      ),
    )}
  </section>`;
}

const viewer = () =>
  html`<dialog class="panel" aria-labelledby="title">
    <header>
      <div>
        <h2 id="title"></h2>
        <p id="note"></p>
      </div>
      <button id="close">${text('close')}</button>
    </header>
    <div class="stage">
      <p id="goal"></p>
      <svg id="world" role="img" aria-label="${text('world')}"></svg>
      <p id="unseen">${text('hidden')}</p>
      <div class="controls">
        <button
          id="play"
          data-play="${text('play')}"
          data-pause="${text('pause')}"
          autofocus
        ></button>
        <button id="back" aria-label="${text('back')}">‹</button>
        <button id="forward" aria-label="${text('forward')}">›</button>
        <input id="step" type="range" min="0" aria-label="${text('step')}" />
        <output></output>
      </div>
    </div>
    <ol
      id="transcript"
      aria-label="${text('transcript')}"
      data-prompt="${text('prompt')}"
      data-reasoning="${text('reasoning')}"
    ></ol>
  </dialog>`;

/** Each is parsed only when it is opened. With no `<` in it, no text can end its element. */
const replays = (all: Results[], runs: Summary[]) =>
  all.flatMap(({ attempts, run: { settings } }, run) =>
    attempts.map((each, at) => {
      const { label, results } = runs[run]!;
      const { actions: count } = results[at]!;
      const parts = [label, about(each.entry), ...(count > 0 ? [text('actions', { count })] : [])];
      const replay = replayOf(each, settings, parts.join(' · '));
      const json = JSON.stringify(replay).replaceAll('<', '\\u003c');
      return raw(`<script type="application/json" id="replay-${run}-${at}">${json}</script>\n`);
    }),
  );

export async function reportOf(all: Results[]): Promise<string> {
  const runs = summarise(all);
  const script = await readFile(new URL('./viewer.js', import.meta.url), 'utf8');
  const hash = createHash('sha256').update(script.replaceAll('\r\n', '\n')).digest('base64');
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${hash}'`;
  const title = runs[1] ? text('runs', { count: runs.length }) : runs[0]!.label;
  const page = html`<!doctype html>
    <html lang="${language.tag}" dir="${directionOf(language.tag)}">
      <head>
        <meta charset="utf-8" />
        ${raw(REPORT_MARK)}
        <meta http-equiv="Content-Security-Policy" content="${policy}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${text('kicker')}: ${title}</title>
        ${raw(`<style>${styles}</style>`)}
      </head>
      <body>
        <main>
          <p class="kicker">${text('kicker')}</p>
          <h1><bdi>${title}</bdi></h1>
          ${overview(runs)}
          <div class="pair">
            ${successChart(runs, 'byCategory')} ${successChart(runs, 'bySize')}
          </div>
          ${allFigures(runs)} ${endingsChart(runs)}
          <section class="method">
            <h2>${text('method')}</h2>
            <p>${text('methodSuccess')}</p>
            <p>${text('methodInterval')}</p>
            <p>${text('methodMeans')}</p>
          </section>
          ${attemptsTable(all, runs)}
        </main>
        ${viewer()} ${replays(all, runs)} ${raw(`<script type="module">${script}</script>`)}
      </body>
    </html>`;
  return `${page}\n`;
}
