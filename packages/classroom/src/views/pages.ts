/* Every whole page. Scripts are files, and get their data from an attribute. */
import { defineMessages, textsIn } from '#base';
import { html } from 'hono/html';
import type { Activity } from '../catalogue.js';
import { say as classSay } from '../class/messages.js';
import type { LoginData, PageName, Whereabouts } from '../protocol.js';

const say = defineMessages('classroom.page', {
  refused: 'This could not be opened',
  home: 'This is a Blockwright classroom',
  homeAdvice: 'Its lessons open from a course in your school’s LMS.',
  opening: 'Opening…',
  needsScript: 'This needs JavaScript.',
  newWindow: 'This lesson needs a window of its own',
  newWindowAdvice: 'Your browser does not let it open inside the course’s page.',
  openWindow: 'Open the lesson',
  choose: 'Choose a lesson or a unit',
  add: 'Add to the course',
  cancel: 'Cancel',
  program: 'MCP server',
  scratch: 'Scratch',
  blocksworld: 'Blocksworld',
  steps: '{count} step|{count} steps',
  checks: '{count} check|{count} checks',
  unit: 'A unit of {count} lesson|A unit of {count} lessons',
  registered: 'Blockwright is added',
  registeredAdvice:
    '{issuer} is registered. If the LMS shows the tool as pending, activate it there.',
});

const text = textsIn(say);
const classText = (key: keyof typeof classSay.english) => classSay.english[key];

function page(title: string, body: unknown, script?: string, data?: unknown) {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        <link rel="icon" href="/static/logo.svg" />
        <link rel="stylesheet" href="/static/classroom.css" />
        ${script && html`<script type="module" src="/static/${script}.js"></script>`}
      </head>
      <body data-given="${JSON.stringify(data ?? null)}">
        ${body} ${script && html`<noscript>${text('needsScript')}</noscript>`}
      </body>
    </html>`;
}

const message = (title: string, advice: string, more?: unknown, isHidden = false) =>
  html`<main class="message" ${isHidden && 'hidden'}>
    <img src="/static/logo.svg" alt="" width="40" height="40" />
    <h1>${title}</h1>
    <p>${advice}</p>
    ${more}
  </main>`;

const waiting = html`<p class="waiting" role="status">${text('opening')}</p>`;

const posting = (action: string, fields: Record<string, string>) =>
  html`<form method="post" action="${action}">
    ${Object.entries(fields).map(([name, value]) => html`<input type="hidden" name="${name}" value="${value}" />`)}
  </form>`;

export const homePage = () => page('Blockwright', message(text('home'), text('homeAdvice')));

export const refusalPage = (reason: string) =>
  page(text('refused'), message(text('refused'), reason));

/** @param again The same login, for a window of its own. */
export function loginPage(data: LoginData, again: string) {
  const link = html`<a class="button primary" href="${again}" target="_blank" rel="noopener"
    >${text('openWindow')}</a
  >`;
  const fallback = message(text('newWindow'), text('newWindowAdvice'), link, true);
  return page(text('opening'), html`${waiting}${fallback}`, 'handshake', { login: data });
}

/** Sends a launch again, with the proof that its cookie should have brought. */
export const provingPage = (where: Whereabouts, fields: Record<string, string>) =>
  page(
    text('opening'),
    html`${waiting}${posting('/lti/launch', { ...fields, proof: '' })}`,
    'handshake',
    { where },
  );

export const returningPage = (url: string, JWT: string) =>
  page(text('opening'), html`${waiting}${posting(url, { JWT })}`, 'handshake', {});

export const registeredPage = (issuer: string) =>
  page(
    text('registered'),
    message(text('registered'), text('registeredAdvice', { issuer })),
    'handshake',
    { isRegistered: true },
  );

function factsOf({ unit, lessons }: Activity): string {
  const kinds = [...new Set(lessons.map(({ kind }) => text(kind)))];
  const { steps, checks } = lessons[0]!;
  const sizes = unit
    ? [text('unit', { count: lessons.length })]
    : [text('steps', { count: steps.length }), text('checks', { count: checks.length })];
  return [...kinds, ...sizes].join(' · ');
}

export function pickingPage(activities: Activity[], pass: string) {
  const choice = (activity: Activity) =>
    html`<label class="panel">
      <input type="radio" name="lesson" value="${activity.name}" required />
      <b><bdi>${activity.title}</bdi></b>
      <small>${factsOf(activity)}</small>
    </label>`;
  return page(
    text('choose'),
    html`<main class="choosing">
      <h1 id="choose">${text('choose')}</h1>
      <form method="post" action="/lti/pick">
        <input type="hidden" name="pass" value="${pass}" />
        <fieldset class="choices" aria-labelledby="choose">
          ${activities.toSorted((a, b) => a.title.localeCompare(b.title, 'en', { numeric: true })).map(choice)}
        </fieldset>
        <div class="actions">
          <button class="primary">${text('add')}</button>
          <button form="nothing">${text('cancel')}</button>
        </div>
      </form>
      <form id="nothing" method="post" action="/lti/pick">
        <input type="hidden" name="pass" value="${pass}" />
      </form>
    </main>`,
  );
}

const back = html`<button id="back">${classText('back')}</button>`;

const BODIES: Record<PageName, unknown> = {
  lesson: html`<main class="stage" hidden><bw-lesson></bw-lesson></main>`,
  unit: html`<main class="stage" hidden><bw-unit></bw-unit></main>`,
  class: html`<p id="fault" class="notice" role="alert" hidden></p>
    <main id="class" hidden></main>
    <main id="looking" class="stage" hidden>
      <div class="strip">
        ${back}
        <h1 dir="auto"></h1>
        <select id="lesson" aria-label="${classText('lesson')}"></select>
        <select id="which" aria-label="${classText('version')}">
          <option value="latest">${classText('latest')}</option>
          <option value="best">${classText('best')}</option>
        </select>
        <p id="only-looking">${classText('onlyLooking')}</p>
        <p id="no-work">${classText('noWork')}</p>
      </div>
    </main>`,
};

/** A reload gets no pass from here, and has the one that its page kept. */
export const visitPage = (name: PageName, pass?: string) =>
  page(
    'Blockwright',
    html`${waiting}${message(text('refused'), '', undefined, true)}${BODIES[name]}`,
    name === 'class' ? 'teacher' : 'learner',
    { name, pass },
  );
