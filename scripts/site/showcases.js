import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fillIn } from '#base';
import { parse } from 'yaml';
import { escape, page, sidebar } from './layout.js';
import { SITE } from './texts.js';

export const appPages = () => [
  page('index.html', {
    key: 'studio',
    section: 'studio',
    kind: 'app',
    body: '<bw-studio storage-key="playground"></bw-studio>',
  }),
  page('scratch.html', {
    key: 'scratchStudio',
    section: 'scratch',
    kind: 'app',
    body: '<bw-scratch-studio storage-key="playground"></bw-scratch-studio>',
  }),
  page('blocksworld.html', {
    key: 'blocksworld',
    section: 'blocksworld',
    kind: 'app split',
    body: '<bw-blocksworld id="world" storage-key="playground"></bw-blocksworld><bw-test-panel for="world"></bw-test-panel><bw-chat-panel for="world" compact></bw-chat-panel>',
  }),
];

/** A page for each entry, with all of them listed beside it. The first is also the index. */
function series(folder, section, entries) {
  const pageOf = (href, entry) =>
    page(`${folder}/${href}`, {
      ...entry,
      section,
      side: sidebar([{ key: section, entries }], entry.href),
    });
  return [pageOf('index.html', entries[0]), ...entries.map((entry) => pageOf(entry.href, entry))];
}

/** Says what a copy of a story needs. A YAML file needs its folder, but for a solution. */
function needsOf(source) {
  const named = [...source.matchAll(/<(?:bw-|iframe)[^>]* src="([^"]+)"/g)].map(([, path]) => path);
  const files = named.flatMap((path) =>
    path.endsWith('.yaml')
      ? readdirSync(`stories/${dirname(path)}`, { recursive: true })
          .filter((file) => file.includes('.'))
          .map((file) => `${dirname(path)}/${file.replaceAll('\\', '/')}`)
      : path,
  );
  const links = files
    .filter((file) => !file.includes('/solution'))
    .map((file) => `<a href="../stories/${file}" download>${file}</a>`);
  return `<p>To use a copy, change <code>../dist/cdn/</code> to where you keep that folder${
    links.length > 0 ? `, and save beside it: ${links.join(', ')}` : ''
  }.</p>`;
}

export function storyPages() {
  const entries = readdirSync('stories')
    .filter((file) => file.endsWith('.html'))
    .map((file) => {
      const source = readFileSync(`stories/${file}`, 'utf8');
      const [, title] = /<title>(.*)<\/title>/.exec(source);
      const body = `<h1>${title}</h1>
<iframe title="The story, live" src="../stories/${file}" allow="clipboard-write; fullscreen"></iframe>
<section>
<div><label for="source">Its HTML, to edit</label><button id="reset">Reset</button><button id="copy">Copy</button></div>
<textarea id="source" data-story="${file.replace('.html', '')}" spellcheck="false" autocomplete="off">${escape(source)}</textarea>
${needsOf(source)}
<footer><span role="status"></span><button id="settle" hidden>Keep this one</button><button id="run" hidden>Run its scripts</button></footer>
</section>
<script type="module" src="../story.js"></script>`;
      return { href: file, title, kind: 'story', body };
    });
  return series('try', 'stories', entries);
}

const SUBJECTS = ['program', 'scratch', 'blocksworld'];

export function lessonPages() {
  const entries = readdirSync('stories/lessons').map((name) => {
    const src = `stories/lessons/${name}/lesson.yaml`;
    const { title, kind: subject } = parse(readFileSync(src, 'utf8'));
    const body = `<bw-lesson lms="frame" src="../${src}"></bw-lesson>`;
    return { href: `${name}.html`, key: `lesson/${name}`, title, subject, kind: 'app', body };
  });
  const rank = ({ href, subject }) => (href === 'greeter.html' ? -1 : SUBJECTS.indexOf(subject));
  entries.sort((a, b) => rank(a) - rank(b));
  entries[0].href = 'index.html';
  const units = readdirSync('stories/units').map((name) => {
    const src = `stories/units/${name}/unit.yaml`;
    const title = fillIn(SITE.unit, parse(readFileSync(src, 'utf8')));
    const body = `<bw-unit lms="frame" src="../${src}"></bw-unit>`;
    return { href: `unit-${name}.html`, key: `unit/${name}`, title, kind: 'app', body };
  });
  return series('lessons', 'lessons', [...entries, ...units]);
}
