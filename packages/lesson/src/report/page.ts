/* The class report: one page with no script, which asks no host for anything. */
import { html, raw } from 'hono/html';
import { outcomeOf, type CheckResult } from '../grade.js';
import { fileNameOf, isScored, type Learner } from '../gradebook/learners.js';
import { percent } from '../gradebook/model.js';
import type { Lesson } from '../model.js';
import { statusMessages } from './messages.js';
import { renderCheckName, renderLegend, renderSign, text } from './parts.js';
import { styles } from './styles.js';
import { failuresOf, summaryOf } from './summary.js';

/** Near the top of every report, by which one is told from a user's own page. */
export const REPORT_MARK = '<meta name="generator" content="Blockwright class report">';

const MAX_FAILURES = 6;

const badge = ({ status }: Learner) =>
  status !== 'marked' && html`<span class="tag ${status}">${statusMessages(status).message}</span>`;

const link = ({ name }: Learner, at: number) =>
  html`<a href="#learner-${at + 1}"><bdi>${name}</bdi></a>`;

function scoreOf({ work }: Learner): string {
  if (!work || !isScored(work)) return '';
  return work.needsLook ? text('atLeast', { score: percent(work.score) }) : percent(work.score);
}

function figures(learners: Learner[]) {
  const { marked, passed, mean } = summaryOf(learners);
  const all = {
    marked: text('share', { part: marked, whole: learners.length }),
    passed,
    mean: mean === undefined ? '–' : `${Math.round(mean * 100)}%`,
    forYou: learners.length - marked,
  };
  return html`<dl class="figures">
    ${Object.entries(all).map(
      ([key, value]) =>
        html`<div>
          <dt>${text(key as keyof typeof all)}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}

function leftOver(learners: Learner[]) {
  const items = learners.flatMap((learner, at) =>
    learner.status === 'marked'
      ? []
      : html`<li>
          ${link(learner, at)}<span>${badge(learner)}</span>
          <p>${learner.note?.message}</p>
        </li>`,
  );
  return (
    items[0] &&
    html`<section>
      <h2>${text('forYou')}</h2>
      <ul class="left panel">
        ${items}
      </ul>
    </section>`
  );
}

function failures({ checks }: Lesson, learners: Learner[]) {
  const items = failuresOf(checks, learners)
    .slice(0, MAX_FAILURES)
    .map(({ check, number, failed, blocked, of, commonest }) => {
      const [actual, count] = commonest!;
      return html`<li>
        <b>${number}. ${renderCheckName(check)}</b>
        <svg class="bar" aria-hidden="true">
          <rect width="${(100 * failed) / of}%" height="100%" />
        </svg>
        <p>
          ${text('failedBy', { count: failed, whole: of })}
          ${blocked > 0 && text('blockedFor', { count: blocked })}
        </p>
        ${count > 1 && html`<p class="said">${text('oftenFound', { count, actual })}</p>`}
      </li>`;
    });
  return html`<section>
    <h2>${text('failures')}</h2>
    ${
      items[0]
        ? html`<ol class="failures panel">
            ${items}
          </ol>`
        : html`<p>${text('noFailures')}</p>`
    }
  </section>`;
}

function grid({ checks }: Lesson, learners: Learner[]) {
  const hasMarks = learners.some(({ mark }) => mark !== undefined);
  const row = (learner: Learner, at: number) => {
    const results = learner.work?.checks ?? [];
    return html`<tr>
      <th scope="row">${link(learner, at)} ${badge(learner)}</th>
      <td class="number">${scoreOf(learner)}</td>
      ${hasMarks && html`<td class="number">${learner.mark}</td>`}
      ${results.map((result) => html`<td>${renderSign(outcomeOf(result))}</td>`)}
      ${!results[0] && html`<td class="none" colspan="${checks.length}">${scoreOf(learner) && text('outsideToolbox')}</td>`}
    </tr>`;
  };
  return html`<section>
    <h2 id="grid">${text('grid')}</h2>
    <ol class="key">
      ${checks.map((check) => html`<li>${renderCheckName(check)}</li>`)}
    </ol>
    <div class="scroll panel" role="group" aria-labelledby="grid" tabindex="0">
      <table>
        <thead>
          <tr>
            <th scope="col">${text('learner')}</th>
            <th scope="col" class="number">${text('score')}</th>
            ${hasMarks && html`<th scope="col" class="number">${text('mark')}</th>`}
            ${checks.map(({ name }, at) => html`<th scope="col" title="${name}" abbr="${name}">${at + 1}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${learners.map(row)}
        </tbody>
      </table>
    </div>
    <p class="legend">${renderLegend()}</p>
  </section>`;
}

const fault = (result: CheckResult) =>
  html`<li>
    ${renderSign(outcomeOf(result))}
    <div>
      <b>${renderCheckName(result)}</b>
      <dl>
        <dt>${text('expected')}</dt>
        <dd class="said">${result.expected}</dd>
        <dt>${text('found')}</dt>
        <dd class="said">${result.actual}</dd>
      </dl>
    </div>
  </li>`;

function card(learner: Learner, at: number, picture?: string) {
  const { name, note, submissions, work } = learner;
  const { checks = [], roles = [] } = work ?? {};
  const failed = checks.filter(({ passed }) => !passed);
  const whole = checks.length;
  const files = submissions.map(fileNameOf).join(', ');
  const tally = failed[0]
    ? text('somePassed', { part: whole - failed.length, whole })
    : text('allPassed', { count: whole });
  return html`<article class="panel" id="learner-${at + 1}">
    ${picture && html`<img src="${picture}" alt="${text('picture', { name })}" />`}
    <div>
      <header>
        <h3><bdi>${name}</bdi></h3>
        ${badge(learner)}<strong>${scoreOf(learner)}</strong>
      </header>
      ${!name.endsWith(files) && html`<p class="path">${files}</p>`}
      <p>${note?.message} ${whole > 0 && tally}</p>
      ${
        failed[0] &&
        html`<ul class="faults">
          ${failed.map(fault)}
        </ul>`
      }
      ${
        roles[0] &&
        html`<h4>${text('roles')}</h4>
          <p>${roles.map(({ message }) => message).join(' ')}</p>`
      }
    </div>
  </article>`;
}

/** @param pictures Data URLs, by submission. */
export function reportOf(
  lesson: Lesson,
  all: Learner[],
  pictures: ReadonlyMap<string, string | undefined>,
): string {
  const learners = all.map((learner) => {
    const { name, id } = learner;
    const hasNamesake = all.some((other) => other.name === name && other.id !== id);
    return hasNamesake && id ? { ...learner, name: `${name} (${id})` } : learner;
  });
  const policy = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";
  const page = html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        ${raw(REPORT_MARK)}
        <meta http-equiv="Content-Security-Policy" content="${policy}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${text('title', { lesson: lesson.title })}</title>
        ${raw(`<style>${styles}</style>`)}
      </head>
      <body>
        <main>
          <p class="kicker">${text('kicker')}</p>
          <h1><bdi>${lesson.title}</bdi></h1>
          ${lesson.checks.some(({ hidden }) => hidden) && html`<p>${text('hasHidden')}</p>`}
          ${figures(learners)} ${leftOver(learners)} ${failures(lesson, learners)}
          ${grid(lesson, learners)}
          <section>
            <h2>${text('work')}</h2>
            ${learners.map((it, at) => card(it, at, it.work && pictures.get(it.work.submission)))}
          </section>
        </main>
      </body>
    </html>`;
  return `${page}\n`;
}
