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

export function manualPage(file, text) {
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
    body,
  });
}

/** The manual's pages, and the pictures and schemas beside them. */
export const manualPages = () =>
  readdirSync('docs')
    .filter((file) => file.includes('.'))
    .map((file) =>
      file.endsWith('.md')
        ? manualPage(file, readFileSync(`docs/${file}`, 'utf8'))
        : [`manual/${file}`, readFileSync(`docs/${file}`)],
    );
