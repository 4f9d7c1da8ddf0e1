/* The entry of a pack's script, which follows its lesson's or unit's data. See scripts/packs.js. */
import { directionOf } from '#base';
import { nearestOf } from '#base/tags';
import { scormLanguage } from '#lesson';
import { lessonIn, unitIn, type Lesson, type Unit } from 'blockwright/lesson';
import '../unit/index.js';

declare const blockwrightPack: { lesson?: Lesson; unit?: Unit; languages: string[] };

// A sheet made here passes any content security policy.
// The lesson fits its window, and still asks a host that can resize its frame for 640 px, or for
// what a phone on its side can show.
const sheet = new CSSStyleSheet();
sheet.replaceSync(`
  body { margin: 0; }
  main { height: max(100dvh, 280px); overflow: clip; }
  main > * { --bw-frame-border: 0; --bw-frame-radius: 0; height: max(100%, 640px); }
  main > ::part(frame) { max-height: max(100dvh, 280px); }
  @media (max-device-height: 480px) { .framed main > * { height: 340px; } }
`);
document.body.classList.toggle('framed', parent !== window);
document.adoptedStyleSheets = [sheet];

const { lesson, unit, languages } = blockwrightPack;
const element = document.querySelector('main > *')!;

/** Shows the first of some languages that the pack has. */
function prefer(tags: readonly string[]): void {
  const lang = tags.map((tag) => nearestOf(languages, tag)).find(Boolean);
  if (!lang) return;
  Object.assign(document.documentElement, { lang, dir: directionOf(lang) });
  document.title = (unit ? unitIn(unit, lang) : lessonIn(lesson!, lang)).title;
}

if (languages.length > 1) {
  prefer(navigator.languages);
  // An LMS answers only once its session has begun.
  const lms = element.getAttribute('lms');
  const ask = () => prefer([scormLanguage(lms === 'scorm12' ? '1.2' : '2004')]);
  if (lms !== 'frame') element.addEventListener('bw-ready', ask, { once: true });
}
Object.assign(element, unit ? { unit } : { lesson });
