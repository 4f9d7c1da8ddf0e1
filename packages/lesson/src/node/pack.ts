import { readFile } from 'node:fs/promises';
import { defineMessages, directionOf, isSecure, MessageError } from '#base';
import { withoutHidden } from '../hidden.js';
import type { Lesson } from '../model.js';
import type { Unit } from '../unit/model.js';
import { escapeXml, openEdxProblem, scormManifest, type Titled } from './descriptors.js';
import { localesOf } from './locales.js';

/** `page` and `openedx` hold the whole lesson in one HTML file. */
export type PackTarget = 'scorm12' | 'scorm2004' | 'html' | 'page' | 'openedx';

export interface PackOptions {
  /** For `openedx`: the HTTPS address that the page will have, or its folder's, ending in `/`. */
  url?: string;
}

type Content = { lesson: Lesson } | { unit: Unit };
type Files = Record<string, string>;

const say = defineMessages('lesson.pack', {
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

async function scriptOf(content: Content, lessons: Lesson[]): Promise<string> {
  const url = new URL(`../../packs/${playerOf(lessons)}.js`, import.meta.url);
  const locales = Object.assign({}, ...(await Promise.all(lessons.map(localesOf))));
  const data = JSON.stringify(JSON.stringify({ ...content, locales }));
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
<noscript>This lesson needs JavaScript.</noscript>
${script}
</body>
</html>
`;
}

/** These two sequences would end a script element, or hide its end. */
const inline = (script: string) =>
  `<script>${script.replace(/<\/(script)/gi, '<\\/$1').replaceAll('<!--', '<!-\\x2D')}</script>`;

async function pack(content: Content, to: PackTarget, { url }: PackOptions): Promise<Files> {
  const [tag, titled, lessons] =
    'unit' in content
      ? ['bw-unit', content.unit, content.unit.lessons]
      : ['bw-lesson', content.lesson, [content.lesson]];
  const element = `<${tag} lms="${to.startsWith('scorm') ? to : 'frame'}"></${tag}>`;
  const script = await scriptOf(content, lessons);
  if (to === 'page' || to === 'openedx') {
    const name = `${titled.id}.html`;
    const address = url === undefined ? `/static/${name}` : addressOf(name, url);
    return {
      [name]: pageOf(titled, element, inline(script)),
      ...(to === 'openedx' && { 'problem.xml': openEdxProblem(titled, address) }),
    };
  }
  const site = {
    'index.html': pageOf(titled, element, '<script src="lesson.js"></script>'),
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
): Promise<Files> => pack({ lesson: withoutHidden(lesson) }, to, options);

/** The same for a unit. To its host it is one activity, with one mark. */
export const packUnit = (unit: Unit, to: PackTarget, options: PackOptions = {}): Promise<Files> =>
  pack({ unit: { ...unit, lessons: unit.lessons.map(withoutHidden) } }, to, options);
