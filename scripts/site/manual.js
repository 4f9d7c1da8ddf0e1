import { readdirSync, readFileSync } from 'node:fs';
import { Marked } from 'marked';
import { highlight, page, sidebar } from './layout.js';

/** The id that GitHub gives a heading, so that one link works there and here. */
const slugOf = (text) =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

const toPage = (href) =>
  /^\w+:/.test(href)
    ? href
    : href.replace(/^README\.md/, 'index.md').replace(/\.md(?=#|$)/, '.html');

const markdown = new Marked({
  walkTokens(token) {
    if (token.type === 'link') token.href = toPage(token.href);
  },
  renderer: {
    heading({ tokens, depth, text }) {
      return `<h${depth} id="${slugOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
    code: ({ text, lang }) =>
      `<pre tabindex="0"><code>${highlight(text, lang?.split(' ')[0])}</code></pre>\n`,
  },
});

/** The pages by section, as docs/README.md lists them. */
function contents() {
  const sections = readFileSync('docs/README.md', 'utf8').split(/^## /m).slice(1);
  return sections.map((section) => ({
    title: section.split('\n')[0],
    entries: [...section.matchAll(/^- \[(.+?)\]\((.+?)\)/gm)].map(([, title, href]) => ({
      title,
      href: toPage(href),
    })),
  }));
}

const GENERATED = [
  { title: 'Element reference', href: 'element-reference.html' },
  { title: 'API reference', href: '../api/index.html' },
];

const SEARCH = `<search><input type="search" aria-label="Search the manual" placeholder="Search the manual" autocomplete="off"><p role="status"></p><ol></ol></search>
<script type="module" src="../search.js"></script>`;

function manualPage(file, text) {
  const name = toPage(file);
  const body = markdown
    .parse(text)
    .replaceAll('<table>', '<div class="table" tabindex="0"><table>')
    .replaceAll('</table>', '</table></div>');
  return page(`manual/${name}`, {
    title: /^# (.*)/m.exec(text)[1],
    section: 'manual',
    kind: 'prose',
    side: sidebar([...contents(), { title: 'Generated', entries: GENERATED }], name),
    body: SEARCH + body,
  });
}

/** The words of some Markdown, without its marks. */
const wordsOf = ({ tokens, items, header, rows, text = '' }, between = '') =>
  (items ?? (rows && [...header, ...rows.flat()]))?.map((each) => wordsOf(each)).join(' · ') ??
  tokens?.map((each) => wordsOf(each)).join(between) ??
  text;

/** What the search looks through: each heading with the text under it. */
function sectionsOf(file, text) {
  const sections = [];
  for (const token of markdown.lexer(text)) {
    if (token.type !== 'heading') sections.at(-1)?.tokens.push(token);
    else sections.push({ heading: token, tokens: [] });
  }
  return sections.map(({ heading, tokens }) => ({
    href: `${toPage(file)}#${slugOf(heading.text)}`,
    page: wordsOf(sections[0].heading),
    heading: wordsOf(heading),
    text: wordsOf({ tokens }, ' ').replace(/\s+/g, ' ').trim(),
  }));
}

/** The manual's pages, their index, and the pictures and schemas beside them. */
export function manualPages(generated = {}) {
  const files = readdirSync('docs').filter((file) => file.includes('.'));
  const written = files
    .filter((file) => file.endsWith('.md'))
    .map((file) => [file, readFileSync(`docs/${file}`, 'utf8')]);
  const pages = [...written, ...Object.entries(generated)];
  const sections = pages.flatMap(([file, text]) =>
    file === 'README.md' ? [] : sectionsOf(file, text),
  );
  return [
    ...pages.map(([file, text]) => manualPage(file, text)),
    ['manual/search.json', JSON.stringify(sections)],
    ...files
      .filter((file) => !file.endsWith('.md'))
      .map((file) => [`manual/${file}`, readFileSync(`docs/${file}`)]),
  ];
}
