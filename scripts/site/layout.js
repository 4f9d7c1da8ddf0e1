import { LANGUAGES, ownNameOf } from '#base/tags';
import hljs from 'highlight.js/lib/common';
import { SITE } from './texts.js';

const ESCAPES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
export const escape = (text) => text.replace(/[&<>"]/g, (sign) => ESCAPES[sign]);

export const highlight = (code, language) =>
  hljs.getLanguage(language ?? '') ? hljs.highlight(code, { language }).value : escape(code);

const SECTIONS = {
  studio: 'index.html',
  scratch: 'scratch.html',
  blocksworld: 'blocksworld.html',
  lessons: 'lessons/index.html',
  stories: 'try/index.html',
  manual: 'manual/index.html',
  api: 'api/index.html',
};
/** These are for developers, and stay in English. */
const ENGLISH_ONLY = ['stories', 'manual'];

/** An element with a text. With a `key`, site.js puts it into the visitor's language. */
const titled = (tag, { key, title = SITE[key] }, attributes = '') =>
  `<${tag}${attributes}${key ? ` data-text="${key}"` : ' lang="en"'}>${escape(title)}</${tag}>`;

const link = (entry, isCurrent) =>
  titled('a', entry, ` href="${entry.href}"${isCurrent ? ' aria-current="page"' : ''}`);

/** Links beside a page, or on a narrow screen a menu. Each group is a title with its `entries`. */
export function sidebar(groups, current) {
  const lists = groups.map(
    (group) =>
      titled('h2', group) + group.entries.map((it) => link(it, it.href === current)).join(''),
  );
  const shown = groups.flatMap(({ entries }) => entries).find(({ href }) => href === current);
  const button = titled('button', shown ?? { key: 'pages' }, ' popovertarget="pages"');
  return `<nav class="side" aria-label="Pages" data-label="pages">${button}<div id="pages" popover>${lists.join('')}</div></nav>`;
}

const GLOBE = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18';
const LANGUAGE_MENU = `<label class="language"><svg viewBox="0 0 24 24" aria-hidden="true"><path d="${GLOBE}"/></svg><select aria-label="Language" data-label="language">${LANGUAGES.map(
  (tag) => `<option value="${tag}" lang="${tag}">${ownNameOf(tag)}</option>`,
).join('')}</select></label>`;

/** A whole page at `path`. Its links are relative, so the site works under any sub-path. */
export function page(path, { key, title = SITE[key], section, kind, side = '', body }) {
  const top = '../'.repeat(path.split('/').length - 1);
  const links = Object.entries(SECTIONS).map(([key, href]) =>
    link({ key, href: top + href }, key === section),
  );
  const isEnglish = ENGLISH_ONLY.includes(section);
  const note = kind === 'prose' ? titled('aside', { key: 'inEnglish' }, ' dir="auto"') : '';
  return [
    path,
    `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(title)} · Blockwright</title>
<link rel="icon" href="${top}icon.svg">
<link rel="stylesheet" href="${top}site.css">
<script type="module" src="${top}site.js"></script>
<script type="module" src="${top}dist/cdn/blockwright.js"></script>
<body class="${kind}"${isEnglish ? ' dir="ltr"' : ''}>
<header><a class="brand" href="${top}index.html">Blockwright</a><nav aria-label="Site" data-label="site">${links.join('')}</nav>${LANGUAGE_MENU}</header>
<main${isEnglish ? ' lang="en"' : ''}>${note}${kind.startsWith('app') ? titled('h1', { key, title }) : ''}${body}</main>
${side}
</html>
`,
  ];
}
