import '/dist/cdn/blockwright.js';

const find = (selector) => document.querySelector(selector);
const [editor, stage, status] = ['bw-scratch-editor', 'bw-scratch-stage', '[role=status]'].map(
  find,
);
await Promise.all([editor, stage].map(({ localName }) => customElements.whenDefined(localName)));

const events = new EventSource('events');
events.addEventListener('source', ({ data }) => {
  editor.value = data;
  editor.hidden = false;
  status.textContent = editor.projectName ?? '';
});
events.addEventListener('frame', ({ data }) => {
  const { frame, running, png } = JSON.parse(data);
  if (JSON.stringify(running) !== JSON.stringify(editor.running)) editor.running = running;
  find('img').src = `data:image/png;base64,${png}`;
  find('figcaption').textContent = `Frame ${frame}. Time passes only when the agent runs it.`;
  find('#side').hidden = false;
});
events.addEventListener('error', () => (status.textContent = 'The server has stopped.'));

find('button').addEventListener('click', async () => {
  stage.hidden = false;
  if (!(await stage.load('project.sb3'))) return;
  stage.greenFlag();
  stage.focus();
});
