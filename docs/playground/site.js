// What every page of the site does: it follows the language menu, and shows its place in the list.
import { directionOf } from '#base';
import { LANGUAGES } from '#base/tags';
import { chooseLanguage, preferredLanguage, watchLanguage } from '#elements/chosen-language';

const menu = document.querySelector('header select');
const placesOf = (name, property) =>
  [...document.querySelectorAll(`[data-${name}]`)].map((element) => ({
    element,
    property,
    key: element.dataset[name],
    english: element[property],
  }));
const places = [...placesOf('text', 'textContent'), ...placesOf('label', 'ariaLabel')];

const fetchTexts = (lang) =>
  fetch(new URL(`texts/${lang}.json`, import.meta.url))
    .then((response) => response.json())
    .catch(() => ({}));

async function showLanguage() {
  const lang = (menu.value = preferredLanguage(LANGUAGES));
  const dir = directionOf(lang);
  Object.assign(document.documentElement, { lang, dir });
  document.querySelector('header').dir = dir;
  const texts = lang === 'en' ? {} : await fetchTexts(lang);
  if (lang !== menu.value) return;
  for (const { element, property, key, english } of places) {
    element[property] = texts[key] ?? english;
    if (property === 'textContent') element.lang = key in texts ? lang : 'en';
  }
  const heading = document.querySelector('h1[data-text]');
  if (heading) document.title = `${heading.textContent} · Blockwright`;
}

menu.addEventListener('change', () => chooseLanguage(menu.value));
watchLanguage(showLanguage);
showLanguage();

const side = document.querySelector('.side');
const current = side?.querySelector('[aria-current]');
if (current) side.scrollTop = current.offsetTop - side.clientHeight / 2;
