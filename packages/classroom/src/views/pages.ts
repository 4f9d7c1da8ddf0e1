/* Every whole page. Scripts are files, and get their data from an attribute. */
import { defineMessages, directionOf, textsIn, translate, type Message, type Texts } from '#base';
import { html } from 'hono/html';
import type { Activity } from '../catalogue.js';
import { say as classSay } from '../class/messages.js';
import type { Given, LoginData, PageName, Whereabouts } from '../protocol.js';
import type { Reader } from '../reader.js';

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

/** What a page's script says when the server cannot. */
const scriptSay = defineMessages('classroom.api', {
  offline: 'The school’s server cannot be reached just now. Try again in a moment.',
  noPass: 'Open this lesson from your course.',
});

const textsFor = ({ language }: Reader) => textsIn(say, language);

function page(reader: Reader, title: string, body: unknown, script?: string, data?: unknown) {
  const [text, { tag }] = [textsFor(reader), reader.language];
  return html`<!doctype html>
    <html lang="${tag}" dir="${directionOf(tag)}">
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

/** A page that its script moves on from. */
function passing(reader: Reader, body: unknown, script: string, data: unknown, title?: string) {
  const opening = textsFor(reader)('opening');
  const waiting = html`<p class="waiting" role="status">${opening}</p>`;
  return page(reader, title ?? opening, html`${waiting}${body}`, script, data);
}

const posting = (action: string, fields: Record<string, string>) =>
  html`<form method="post" action="${action}">
    ${Object.entries(fields).map(([name, value]) => html`<input type="hidden" name="${name}" value="${value}" />`)}
  </form>`;

export function homePage(reader: Reader) {
  const text = textsFor(reader);
  return page(reader, 'Blockwright', message(text('home'), text('homeAdvice')));
}

export function refusalPage(reader: Reader, reason: Message) {
  const title = textsFor(reader)('refused');
  return page(reader, title, message(title, translate(reason, reader.language)));
}

/** @param again The same login, for a window of its own. */
export function loginPage(reader: Reader, data: LoginData, again: string) {
  const text = textsFor(reader);
  const link = html`<a class="button primary" href="${again}" target="_blank" rel="noopener"
    >${text('openWindow')}</a
  >`;
  const fallback = message(text('newWindow'), text('newWindowAdvice'), link, true);
  return passing(reader, fallback, 'handshake', { login: data });
}

/** Sends a launch again, with the proof that its cookie should have brought. */
export const provingPage = (reader: Reader, where: Whereabouts, fields: Record<string, string>) =>
  passing(reader, posting('/lti/launch', { ...fields, proof: '' }), 'handshake', { where });

export const returningPage = (reader: Reader, url: string, JWT: string) =>
  passing(reader, posting(url, { JWT }), 'handshake', {});

export function registeredPage(reader: Reader, issuer: string) {
  const text = textsFor(reader);
  const body = message(text('registered'), text('registeredAdvice', { issuer }));
  return page(reader, text('registered'), body, 'handshake', { isRegistered: true });
}

function factsOf({ unit, lessons }: Activity, text: Texts<typeof say.english>) {
  const kinds = [...new Set(lessons.map(({ kind }) => text(kind)))];
  const { steps, checks } = lessons[0]!;
  const sizes = unit
    ? [text('unit', { count: lessons.length })]
    : [text('steps', { count: steps.length }), text('checks', { count: checks.length })];
  return [...kinds, ...sizes].map((fact, at) => html`${at > 0 && ' · '}<bdi>${fact}</bdi>`);
}

export function pickingPage(reader: Reader, activities: Activity[], pass: string) {
  const text = textsFor(reader);
  const inOrder = new Intl.Collator(reader.language.tag, { numeric: true }).compare;
  const choice = (activity: Activity) =>
    html`<label class="panel">
      <input type="radio" name="lesson" value="${activity.name}" required />
      <b><bdi>${activity.title}</bdi></b>
      <small>${factsOf(activity, text)}</small>
    </label>`;
  return page(
    reader,
    text('choose'),
    html`<main class="choosing">
      <h1 id="choose">${text('choose')}</h1>
      <form method="post" action="/lti/pick">
        <input type="hidden" name="pass" value="${pass}" />
        <fieldset class="choices" aria-labelledby="choose">
          ${activities.toSorted((a, b) => inOrder(a.title, b.title)).map(choice)}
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

function bodyOf(name: PageName, { language }: Reader) {
  if (name === 'lesson') return html`<main class="stage" hidden><bw-lesson></bw-lesson></main>`;
  if (name === 'unit') return html`<main class="stage" hidden><bw-unit></bw-unit></main>`;
  const text = textsIn(classSay, language);
  return html`<p id="fault" class="notice" role="alert" hidden></p>
    <main id="class" hidden></main>
    <main id="looking" class="stage" hidden>
      <div class="strip">
        <button id="back">${text('back')}</button>
        <h1 dir="auto"></h1>
        <select id="lesson" aria-label="${text('lesson')}"></select>
        <select id="which" aria-label="${text('version')}">
          <option value="latest">${text('latest')}</option>
          <option value="best">${text('best')}</option>
        </select>
        <p id="only-looking">${text('onlyLooking')}</p>
        <p id="no-work">${text('noWork')}</p>
      </div>
    </main>`;
}

/** A reload gets no pass from here, and has the one that its page kept. */
export function visitPage(reader: Reader, name: PageName, pass?: string) {
  const text = textsIn(scriptSay, reader.language);
  const texts = { offline: text('offline'), noPass: text('noPass') };
  const refusal = message(textsFor(reader)('refused'), '', undefined, true);
  const given: Given = { name, pass, locale: reader.locale, texts };
  const script = name === 'class' ? 'teacher' : 'learner';
  return passing(reader, html`${refusal}${bodyOf(name, reader)}`, script, given, 'Blockwright');
}
