import { directionOf } from '#base';
import { html, raw } from 'hono/html';
import { language, textsOf } from '../../output.js';
import { previewMessages } from './messages.js';

const text = textsOf(previewMessages);

// prettier-ignore
export const pageOf = (element: string) => html`<!doctype html>
<html lang="${language.tag}" dir="${directionOf(language.tag)}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${text('title')}</title>
<link rel="icon" href="data:,">
<style>
  :root { color-scheme: light dark; font: 14px system-ui, sans-serif; }
  body { display: flex; flex-direction: column; gap: 10px; height: 100vh; margin: 0; padding: 12px; box-sizing: border-box; }
  header { display: flex; flex-wrap: wrap; align-items: center; gap: 10px; }
  #status { flex: 1; }
  button, select { padding: 5px 12px; font: inherit; }
  pre { margin: 0; padding: 10px; border-radius: 8px; background: #e5484d22; white-space: pre-wrap; }
  main { flex: 1; min-height: 0; }
  main > * { height: 100%; }
</style>
<header><strong>${text('heading')}</strong><span id="status" role="status" data-stopped="${text('stopped')}"></span><select aria-label="${text('language')}" hidden></select><button hidden>${text('load')}</button></header>
<pre dir="auto" role="alert" hidden></pre>
<main>${raw(element)}</main>
<script type="module">
  import '/dist/cdn/blockwright.js';
  const [view, status, faults, button, menu] = ['main > *', '#status', 'pre', 'button', 'select'].map((each) => document.querySelector(each));
  await customElements.whenDefined(view.localName);
  let solved = [];
  const open = () => (view.localName === 'bw-unit' ? view.current : view);
  const offer = () => (button.hidden = !solved.includes(open()?.lesson?.id));
  for (const type of ['bw-ready', 'focusin']) view.addEventListener(type, offer);
  button.onclick = async () => open()?.load(await (await fetch('/solution/' + open().lesson.id)).blob());
  menu.onchange = () => (view.parentElement.lang = menu.value);
  const events = new EventSource('/events');
  events.onerror = () => (status.textContent = status.dataset.stopped);
  events.onmessage = ({ data }) => {
    const { properties, summary, problems, solvedIds, languages, first } = JSON.parse(data);
    Object.assign(faults, { textContent: problems, hidden: !problems });
    status.textContent = summary;
    solved = solvedIds;
    const chosen = languages.some(({ tag }) => tag === menu.value) ? menu.value : first;
    menu.replaceChildren(...languages.map(({ tag, name }) => new Option(name, tag, false, tag === chosen)));
    menu.hidden = languages.length < 2;
    if (chosen) view.parentElement.lang = chosen;
    Object.assign(view, properties);
    offer();
  };
</script>
</html>
`;
