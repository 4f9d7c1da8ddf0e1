/* What stands beside the work: a place to try it, and the assistant if the lesson allows one. */
import { html, nothing } from 'lit';
import type { ChatPanel } from '../chat-panel/index.js';
import type { TranslatorOf } from '../shared/messages.js';
import { renderTabs } from '../shared/tabs.js';
import type { messages } from './messages.js';
import type { Session } from './session.js';
import type { Widget } from './widgets/widget.js';

export type PanelId = 'try' | 'stage' | 'assistant';

interface Options {
  model: ChatPanel['model'];
  selected: PanelId | undefined;
  select(panel: PanelId): void;
}

function renderAssistant({ lesson, step, grade }: Session, model: Options['model']) {
  const failed = grade?.checks.filter(({ passed }) => !passed) ?? [];
  const instructions = [
    `The learner is working on the lesson “${lesson.title}”. The step that they are on says:`,
    lesson.steps[step]!.text,
    lesson.toolbox ? `They may add only these blocks: ${lesson.toolbox.join(', ')}.` : [],
    failed.map(({ expected, actual }) => `A check failed. Expected: ${expected} Found: ${actual}`),
  ];
  return html`<bw-chat-panel
    for="work"
    ?tutor=${lesson.assistant === 'tutor'}
    endpoint=${(!model && lesson.model?.endpoint) || nothing}
    model-name=${(!model && lesson.model?.name) || nothing}
    .model=${model}
    .instructions=${instructions.flat().join('\n\n')}
  ></bw-chat-panel>`;
}

export function renderPanels(
  t: TranslatorOf<typeof messages>,
  session: Session,
  { panel }: Widget,
  { model, selected, select }: Options,
): unknown {
  const panels = new Map<PanelId, unknown>();
  if (panel) panels.set(panel.label, panel.render(session.lesson));
  if (session.lesson.assistant !== 'none') panels.set('assistant', renderAssistant(session, model));
  const ids = [...panels.keys()];
  if (ids.length < 2) return ids[0] ? html`<div class="side">${panels.get(ids[0])}</div>` : nothing;

  const open = selected && panels.has(selected) ? selected : ids[0]!;
  const tabs = ids.map((id) => ({ id, label: t(id) }));
  return html`<div class="side">
    <div class="bar">${renderTabs(t('panels'), tabs, open, select)}</div>
    ${ids.map(
      (id) =>
        html`<div role="tabpanel" aria-labelledby="tab-${id}" ?hidden=${id !== open}>
          ${panels.get(id)}
        </div>`,
    )}
  </div>`;
}
