/* Gives a `bw-lesson` or a `bw-unit` the server as its library, grader and model. */
import { messageOf } from '#base';
import type { Grader, Lesson } from 'blockwright/lesson';
import { browserLibrary } from 'blockwright/work/browser';
import type { Checked, Checking, ModelUse, Opening } from '../protocol.js';
import { pass, patiently, request } from './api.js';
import { Outbox } from './outbox.js';
import { RemoteLibrary } from './remote-library.js';

const ELEMENTS = '/static/elements/blockwright.js';
/** What a frame asks of an LMS that lets it choose. */
const FRAME_HEIGHT = 720;

export const $ = <Found extends HTMLElement>(selector: string) =>
  document.querySelector<Found>(selector)!;

function graderOf({ lessons }: Opening): Grader {
  return {
    bestOf: ({ id }) => lessons[id]?.best,
    async grade({ id }, work, { signal }) {
      const json: Checking = { lesson: id, edition: lessons[id]!.edition, work };
      const { grade, best } = await patiently(() =>
        request<Checked>('check', { method: 'POST', json, signal }),
      );
      lessons[id]!.best = best;
      return grade;
    },
  };
}

export function modelOf({ lessons }: Opening) {
  const made = new Map<string, object>();
  return ({ id }: Lesson, use: ModelUse) => {
    if (!lessons[id]?.models.includes(use)) return undefined;
    const baseUrl = `${location.origin}/api/model/${encodeURIComponent(id)}/${use}`;
    if (!made.has(baseUrl)) made.set(baseUrl, { baseUrl, apiKey: pass });
    return made.get(baseUrl);
  };
}

export const languageOf = ({ language }: Opening) => language && { lang: language };

export async function connect(element: Element, opening: Opening): Promise<void> {
  const library = new Outbox(new RemoteLibrary(), browserLibrary(`classroom:${opening.attempt}`));
  await Promise.all([
    patiently(() => library.deliver()),
    customElements.whenDefined(element.localName),
  ]);
  Object.assign(element, {
    ...languageOf(opening),
    library,
    grader: graderOf(opening),
    model: modelOf(opening),
    ...opening.content,
  });
}

/** Runs a page's start, and shows either what that gives or why it failed. */
export async function start(begin: (opening: Opening) => Promise<HTMLElement>): Promise<void> {
  if (parent !== window)
    parent.postMessage({ subject: 'lti.frameResize', height: FRAME_HEIGHT }, '*');
  try {
    const [opening] = await Promise.all([
      patiently(() => request<Opening>('opening')),
      import(ELEMENTS),
    ]);
    const { content } = opening;
    document.title = ('unit' in content ? content.unit : content.lesson).title;
    (await begin(opening)).hidden = false;
  } catch (thrown) {
    $('.message p').textContent = messageOf(thrown);
    $('.message').hidden = false;
  }
  $('.waiting').remove();
}
