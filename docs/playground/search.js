// The manual's search. Its index is fetched when the field is first used.
const MOST = 12;
const [field, status, list] = document.querySelector('search').children;
let index;

const make = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};

/** A section must have every word. One in its heading counts most, and many in its text a little. */
function scoreOf({ page, heading, text }, words) {
  const scores = words.map((word) => {
    const [inHeading, inPage, inText] = [heading, page, text].map(
      (it) => it.match(word)?.length ?? 0,
    );
    return 6 * Math.sign(inHeading) + 2 * Math.sign(inPage) + Math.log2(1 + inText);
  });
  return scores.includes(0) ? 0 : scores.reduce((sum, score) => sum + score);
}

function resultOf({ href, page, heading, text }, words) {
  const any = new RegExp(`(${words.map(({ source }) => source).join('|')})`, 'i');
  const start = text.lastIndexOf(' ', text.search(any) - 40) + 1;
  const pieces = text.slice(start, start + 170).split(any);
  const excerpt = pieces.map((piece, at) => (at % 2 ? make('mark', {}, piece) : piece));
  const title = make('b', {}, page === heading ? page : `${page} › ${heading}`);
  const more = [start > 0, start + 170 < text.length].map((isCut) => (isCut ? '…' : ''));
  return make('li', {}, make('a', { href }, title, make('span', {}, more[0], ...excerpt, more[1])));
}

async function search() {
  index ??= fetch('search.json').then((response) => response.json());
  const sections = await index.catch(() => (index = undefined));
  // Each word is matched at the start of one, and without an “s” at its end.
  const words = (field.value.match(/[\p{L}\p{N}_]+/gu) ?? []).map(
    (word) => new RegExp(`(?<![a-z])${word.replace(/(?<=...)s$/i, '')}`, 'gi'),
  );
  const found = (words.length > 0 && sections ? sections : [])
    .map((section) => ({ section, score: scoreOf(section, words) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  list.replaceChildren(...found.slice(0, MOST).map(({ section }) => resultOf(section, words)));
  if (!sections) status.textContent = 'The search could not be loaded. Type again to retry.';
  else
    status.textContent =
      words.length > 0 && found.length === 0 ? 'No page has all those words.' : '';
}

function clear() {
  field.value = '';
  search();
}

field.addEventListener('input', search);
list.addEventListener('click', clear);
field.parentElement.addEventListener('keydown', (event) => {
  const stops = [field, ...list.querySelectorAll('a')];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.isComposing) return;
  if (event.key === 'Enter' && event.target === field) stops[1]?.click();
  if (event.key === 'Escape') clear();
  if (!step) return;
  event.preventDefault();
  stops[stops.indexOf(event.target) + step]?.focus();
});
