/* A teacher's page: the class as it is now, a learner's work, or the lesson to try. */
import { messageOf } from '#base';
import type { Opening, Shown } from '../protocol.js';
import { request, requestText } from './api.js';
import { $, connect, languageOf, modelOf, start } from './visit.js';

const POLL_MS = 3000;

const [board, looking, fault] = [$('#class'), $('#looking'), $('#fault')];
const [lessonChoice, whichChoice] = [
  $<HTMLSelectElement>('#lesson'),
  $<HTMLSelectElement>('#which'),
];
let drawn = '';
/** The button that led away from the class. */
let source: HTMLElement | undefined;

/** Does something, and says if it failed. */
const trying = (work: Promise<unknown>) =>
  work.then(
    () => (fault.hidden = true),
    (thrown) => Object.assign(fault, { hidden: false, textContent: messageOf(thrown) }),
  );

/** The server has escaped every name and text in what it sends. */
async function draw(): Promise<void> {
  const html = await requestText('class');
  if (html === drawn) return;
  const [focused, scrolled] = [document.activeElement?.id, $('#table')?.scrollLeft];
  board.innerHTML = drawn = html;
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  $('#table')?.scrollTo(scrolled ?? 0, 0);
}

async function follow(): Promise<void> {
  if (!document.hidden && !board.hidden) await trying(draw());
  setTimeout(follow, POLL_MS);
}

async function download(): Promise<void> {
  const href = URL.createObjectURL(
    new Blob([await requestText('class/csv')], { type: 'text/csv' }),
  );
  Object.assign(document.createElement('a'), {
    href,
    download: `${$('#class h1').textContent}.csv`,
  }).click();
}

/** Puts an element in the place of the class, or with none brings the class back. */
function show(element?: Element, { hasWork = true } = {}): void {
  const isLearners = source?.dataset.attempt !== undefined;
  looking.querySelector('bw-lesson, bw-unit')?.remove();
  if (element) looking.append(element);
  $('.strip h1').textContent = source!.textContent;
  lessonChoice.hidden = !isLearners || lessonChoice.length < 2;
  whichChoice.hidden = !isLearners;
  $('#only-looking').hidden = !isLearners || !hasWork;
  $('#no-work').hidden = hasWork;
  const isMoving = board.hidden === !element;
  [board.hidden, looking.hidden] = [Boolean(element), !element];
  if (isMoving) document.getElementById(element ? 'back' : source!.id)?.focus();
}

async function look(opening: Opening): Promise<void> {
  const pathNow = () =>
    [source!.dataset.attempt!, lessonChoice.value, whichChoice.value]
      .map(encodeURIComponent)
      .join('/');
  const path = pathNow();
  const { lesson, work } = await request<Shown>(`class/work/${path}`);
  if (path !== pathNow()) return;
  const element = document.createElement('bw-lesson');
  show(element, { hasWork: work !== undefined });
  await customElements.whenDefined('bw-lesson');
  Object.assign(element, languageOf(opening), {
    noAutosave: true,
    model: modelOf(opening),
    lesson,
    value: work ?? '',
  });
}

function tryOut(opening: Opening): Promise<void> {
  const element = document.createElement('unit' in opening.content ? 'bw-unit' : 'bw-lesson');
  show(element);
  return connect(element, opening);
}

await start(async (opening) => {
  const { content } = opening;
  const lessons = 'unit' in content ? content.unit.lessons : [content.lesson];
  lessonChoice.append(...lessons.map(({ id, title }) => new Option(title, id)));
  lessonChoice.onchange = whichChoice.onchange = () => trying(look(opening));
  $('#back').onclick = () => (show(), trying(draw()));
  board.onclick = ({ target }) => {
    const button = (target as Element).closest('button');
    if (!button) return;
    if (button.id === 'csv') return trying(download());
    source = button;
    if (button.id === 'try') return trying(tryOut(opening));
    const id = button.dataset.lesson!;
    // The unit may have gained it since this page opened.
    if (![...lessonChoice.options].some(({ value }) => value === id))
      lessonChoice.add(new Option(id, id));
    [lessonChoice.value, whichChoice.value] = [id, 'latest'];
    return trying(look(opening));
  };
  await draw();
  setTimeout(follow, POLL_MS);
  return board;
});
