/* The class report: one page with no script, which asks no host for anything. */
import { directionOf, ENGLISH, textsIn, translate, type Language, type Message } from '#base';
import { html, raw } from 'hono/html';
import { outcomeOf, type CheckResult } from '../grade.js';
import { fileNameOf, isScored, type Learner } from '../gradebook/learners.js';
import { percent } from '../gradebook/model.js';
import { labelOf, type Lesson } from '../model.js';
import { say, statusMessages } from './messages.js';
import { renderCheckName, renderLegend, renderSign } from './parts.js';
import { styles } from './styles.js';
import { failuresOf, summaryOf } from './summary.js';

/** Near the top of every report, by which one is told from a user's own page. */
export const REPORT_MARK = '<meta name="generator" content="Blockwright class report">';

const MAX_FAILURES = 6;

const worded = (message: Message | undefined, language: Language) =>
  message && translate(message, language);

const badge = ({ status }: Learner, language: Language) =>
  status !== 'marked' &&
  html`<span class="tag ${status}">${worded(statusMessages(status), language)}</span>`;

const link = ({ name }: Learner, at: number) =>
  html`<a href="#learner-${at + 1}"><bdi>${name}</bdi></a>`;

function scoreOf({ work }: Learner, language: Language): string {
  const text = textsIn(say, language);
  if (!work || !isScored(work)) return '';
  return work.needsLook ? text('atLeast', { score: percent(work.score) }) : percent(work.score);
}

function figures(learners: Learner[], language: Language) {
  const text = textsIn(say, language);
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

function leftOver(learners: Learner[], language: Language) {
  const text = textsIn(say, language);
  const items = learners.flatMap((learner, at) =>
    learner.status === 'marked'
      ? []
      : html`<li>
          ${link(learner, at)}<span>${badge(learner, language)}</span>
          <p>${worded(learner.note, language)}</p>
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

function failures({ checks }: Lesson, learners: Learner[], language: Language) {
  const text = textsIn(say, language);
  const items = failuresOf(checks, learners)
    .slice(0, MAX_FAILURES)
    .map(({ check, number, failed, blocked, of, commonest }) => {
      const [actual, count] = commonest!;
      return html`<li>
        <b>${number}. ${renderCheckName(check, language)}</b>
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

function grid({ checks }: Lesson, learners: Learner[], language: Language) {
  const text = textsIn(say, language);
  const hasMarks = learners.some(({ mark }) => mark !== undefined);
  const row = (learner: Learner, at: number) => {
    const results = learner.work?.checks ?? [];
    return html`<tr>
      <th scope="row">${link(learner, at)} ${badge(learner, language)}</th>
      <td class="number">${scoreOf(learner, language)}</td>
      ${hasMarks && html`<td class="number">${learner.mark}</td>`}
      ${results.map((result) => html`<td>${renderSign(outcomeOf(result), language)}</td>`)}
      ${!results[0] && html`<td class="none" colspan="${checks.length}">${scoreOf(learner, language) && text('outsideToolbox')}</td>`}
    </tr>`;
  };
  return html`<section>
    <h2 id="grid">${text('grid')}</h2>
    <ol class="key">
      ${checks.map((check) => html`<li>${renderCheckName(check, language)}</li>`)}
    </ol>
    <div class="scroll panel" role="group" aria-labelledby="grid" tabindex="0">
      <table>
        <thead>
          <tr>
            <th scope="col">${text('learner')}</th>
            <th scope="col" class="number">${text('score')}</th>
            ${hasMarks && html`<th scope="col" class="number">${text('mark')}</th>`}
            ${checks.map(labelOf).map((name, at) => html`<th scope="col" title="${name}" abbr="${name}">${at + 1}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${learners.map(row)}
        </tbody>
      </table>
    </div>
    <p class="legend">${renderLegend(language)}</p>
  </section>`;
}

function fault(result: CheckResult, language: Language) {
  const text = textsIn(say, language);
  return html`<li>
    ${renderSign(outcomeOf(result), language)}
    <div>
      <b>${renderCheckName(result, language)}</b>
      <dl>
        <dt>${text('expected')}</dt>
        <dd class="said">${worded(result.values.expected, language)}</dd>
        <dt>${text('found')}</dt>
        <dd class="said">${worded(result.values.actual, language)}</dd>
      </dl>
    </div>
  </li>`;
}

function card(learner: Learner, at: number, language: Language, picture?: string) {
  const text = textsIn(say, language);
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
        ${badge(learner, language)}<strong>${scoreOf(learner, language)}</strong>
      </header>
      ${!name.endsWith(files) && html`<p class="path"><bdi>${files}</bdi></p>`}
      <p>${worded(note, language)} ${whole > 0 && tally}</p>
      ${
        failed[0] &&
        html`<ul class="faults">
          ${failed.map((each) => fault(each, language))}
        </ul>`
      }
      ${
        roles[0] &&
        html`<h4>${text('roles')}</h4>
          <p>${roles.map((role) => worded(role, language)).join(' ')}</p>`
      }
    </div>
  </article>`;
}

/** @param pictures Data URLs, by submission. */
export function reportOf(
  lesson: Lesson,
  all: Learner[],
  pictures: ReadonlyMap<string, string | undefined>,
  language = ENGLISH,
): string {
  const text = textsIn(say, language);
  const learners = all.map((learner) => {
    const { name, id } = learner;
    const hasNamesake = all.some((other) => other.name === name && other.id !== id);
    return hasNamesake && id ? { ...learner, name: `${name} (${id})` } : learner;
  });
  const policy = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";
  const page = html`<!doctype html>
    <html lang="${language.tag}" dir="${directionOf(language.tag)}">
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
          ${figures(learners, language)} ${leftOver(learners, language)}
          ${failures(lesson, learners, language)} ${grid(lesson, learners, language)}
          <section>
            <h2>${text('work')}</h2>
            ${learners.map((it, at) => card(it, at, language, it.work && pictures.get(it.work.submission)))}
          </section>
        </main>
      </body>
    </html>`;
  return `${page}\n`;
}
