/* A lesson's two conversations: one uses what the learner has built, and one helps to build it. */
import type { ConnectOptions } from 'blockwright/mcp/client';
import { html, type TemplateResult } from 'lit';
import type { ChatPanel } from '../chat-panel/index.js';
import type { Models } from './model.js';
import type { Session } from './session.js';
import type { Setting } from './widgets/widget.js';

const hear = (models: Models) => (event: Event) =>
  models.choose((event.target as ChatPanel).settings);

/** Its model is told nothing of the lesson, so it has only the learner's descriptions to go by. */
export const renderChat = ({ t, models }: Setting, onSample: ConnectOptions['onSample']) =>
  html`<bw-chat-panel
    id="chat"
    for="work"
    .asClient=${{
      welcome: t('chatWelcome'),
      placeholder: t('chatPlaceholder'),
      noModelTitle: t('chatNeedsModel'),
    }}
    .onSample=${onSample}
    .model=${models.given('chat')}
    .settings=${models.chosen}
    @settings=${hear(models)}
  ></bw-chat-panel>`;

export function renderAssistant(
  { shown: lesson, step, results: grade }: Session,
  models: Models,
): TemplateResult {
  const failed = grade?.checks.filter(({ passed, needsLook }) => !passed && !needsLook) ?? [];
  const instructions = [
    `The learner is working on the lesson “${lesson.title}”. The step that they are on says:`,
    lesson.steps[step]!.title ?? [],
    lesson.steps[step]!.text,
    lesson.toolbox ? `They may add only these blocks: ${lesson.toolbox.join(', ')}.` : [],
    failed.map(({ expected, actual }) => `A check failed. Expected: ${expected} Found: ${actual}`),
  ];
  return html`<bw-chat-panel
    id="assistant"
    for="work"
    ?tutor=${lesson.assistant === 'tutor'}
    .instructions=${instructions.flat().join('\n\n')}
    .model=${models.given('assistant')}
    .settings=${models.chosen}
    @settings=${hear(models)}
  ></bw-chat-panel>`;
}
