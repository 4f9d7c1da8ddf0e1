import { readFile } from 'node:fs/promises';
import { defineMessages, directionOf, isSecure, MessageError, translate } from '#base';
import { builtInLanguage } from '#base/languages';
import { nearestOf } from '#base/tags';
import { withoutHidden } from '../hidden.js';
import { languagesOf, lessonIn, unitIn } from '../language.js';
import type { Lesson, Translated } from '../model.js';
import type { Unit } from '../unit/model.js';
import { escapeXml, openEdxProblem, scormManifest, type Titled } from './descriptors.js';
import { localesOf } from './locales.js';
import { textsFor } from './texts.js';

/** `page` and `openedx` hold the whole lesson in one HTML file. */
export type PackTarget = 'scorm12' | 'scorm2004' | 'html' | 'page' | 'openedx';

export interface PackOptions {
  /** For `openedx`: the HTTPS address that the page will have, or its folder's, ending in `/`. */
  url?: string;
  /** The one language to pack. By default all that it has, of which a learner sees their own. */
  lang?: string;
}

type Content = { lesson: Lesson } | { unit: Unit };
type Files = Record<string, string>;

const say = defineMessages('lesson.pack', {
  noScript: 'This lesson needs JavaScript.',
  badUrl:
    '“{url}” is not the HTTPS address of a page. Give a whole one with no password in it, such as https://school.example/{name}.',
});

/** An HTTPS course cannot frame a plain HTTP page, except from the learner's own computer. */
function addressOf(name: string, url: string): string {
  if (!isSecure(url)) throw new MessageError(say('badUrl', { url, name }));
  const address = new URL(url);
  if (address.pathname.endsWith('/')) address.pathname += name;
  return address.href;
}

/** The smallest of the players that scripts/packs.js writes which has all that the lessons show. */
function playerOf(lessons: Lesson[]): string {
  const { kind } = lessons[0]!;
  if (lessons.some((each) => each.kind !== kind)) return 'all-python-assistant';
  const python = lessons.some(({ python }) => python) ? '-python' : '';
  const chats = lessons.some(({ chat, assistant }) => chat || assistant !== 'none');
  return `${kind}${python}${chats ? '-assistant' : ''}`;
}

async function scriptOf(content: Content, lessons: Lesson[], languages: string[]): Promise<string> {
  const url = new URL(`../../packs/${playerOf(lessons)}.js`, import.meta.url);
  const tables = await Promise.all(lessons.map((lesson) => localesOf(lesson, languages)));
  const locales = Object.assign({}, ...tables);
  const spoken = [...languages, ...lessons.flatMap(({ language }) => language ?? [])];
  const texts = await textsFor(lessons, spoken);
  const data = JSON.stringify(JSON.stringify({ ...content, languages, locales, ...texts }));
  return `globalThis.blockwrightPack = JSON.parse(${data});\n${await readFile(url, 'utf8')}`;
}

function pageOf({ title, language = 'en' }: Titled, element: string, script: string): string {
  return `<!doctype html>
<html lang="${escapeXml(language)}" dir="${directionOf(language)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escapeXml(title)}</title>
<link rel="icon" href="data:,">
</head>
<body>
<main>${element}</main>
${script}
</body>
</html>
`;
}

/** These two sequences would end a script element, or hide its end. */
const inline = (script: string) =>
  `<script>${script.replace(/<\/(script)/gi, '<\\/$1').replaceAll('<!--', '<!-\\x2D')}</script>`;

/** The original stays, since work and marks are reported by its names in every language. */
function keeping<Whole extends Translated<unknown>>(whole: Whole, lang?: string): Whole {
  if (lang === undefined || !whole.translations) return whole;
  const kept = nearestOf(languagesOf(whole), lang);
  const texts = Object.entries(whole.texts ?? {}).filter(([tag]) => tag === kept);
  return { ...whole, translations: texts.map(([tag]) => tag), texts: Object.fromEntries(texts) };
}

async function pack(content: Content, to: PackTarget, { url, lang }: PackOptions): Promise<Files> {
  const [tag, whole, shown, lessons] =
    'unit' in content
      ? ['bw-unit', content.unit, unitIn(content.unit, lang), content.unit.lessons]
      : ['bw-lesson', content.lesson, lessonIn(content.lesson, lang), [content.lesson]];
  const titled = { ...shown, language: lang ?? shown.language };
  const own = lang === undefined ? '' : ` lang="${escapeXml(lang)}"`;
  const element = `<${tag} lms="${to.startsWith('scorm') ? to : 'frame'}"${own}></${tag}>`;
  const script = await scriptOf(content, lessons, lang === undefined ? languagesOf(whole) : [lang]);
  const noScript = translate(say('noScript'), await builtInLanguage(titled.language ?? 'en'));
  const pageWith = (more: string) =>
    pageOf(titled, element, `<noscript>${escapeXml(noScript)}</noscript>\n${more}`);
  if (to === 'page' || to === 'openedx') {
    const name = `${titled.id}.html`;
    const address = url === undefined ? `/static/${name}` : addressOf(name, url);
    return {
      [name]: pageWith(inline(script)),
      ...(to === 'openedx' && { 'problem.xml': openEdxProblem(titled, address) }),
    };
  }
  const site = {
    'index.html': pageWith('<script src="lesson.js"></script>'),
    'lesson.js': script,
  };
  if (to === 'html') return site;
  return { 'imsmanifest.xml': scormManifest(titled, to, Object.keys(site)), ...site };
}

/**
 * The files of a self-contained lesson, by name, without its hidden checks. Zip them for a SCORM
 * host.
 *
 * @example
 * const { lesson } = await loadLesson('lessons/greeter');
 * const files = await packLesson(lesson, 'scorm12');
 */
export const packLesson = (
  lesson: Lesson,
  to: PackTarget,
  options: PackOptions = {},
): Promise<Files> => pack({ lesson: keeping(withoutHidden(lesson), options.lang) }, to, options);

/** The same for a unit. To its host it is one activity, with one mark. */
export function packUnit(unit: Unit, to: PackTarget, options: PackOptions = {}): Promise<Files> {
  const lessons = unit.lessons.map((lesson) => keeping(withoutHidden(lesson), options.lang));
  return pack({ unit: { ...keeping(unit, options.lang), lessons } }, to, options);
}
