import { MessageError } from '#base';
import { programKind } from '#program';
import type { ConnectOptions } from 'blockwright/mcp/client';
import type { Host } from 'blockwright/program';
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import '../../block-canvas/index.js';
import '../../test-panel/index.js';
import { renderChat } from '../chats.js';
import { messages as say } from '../messages.js';
import type { Model } from '../model.js';
import type { Setting, Widget } from './widget.js';

function modelOf({ lesson, models }: Setting): Model {
  if (models.current) return models.current;
  const mayChoose = lesson.assistant !== 'none' && !models.given('assistant');
  const tab = lesson.chat ? 'chat' : mayChoose && 'assistant';
  throw new MessageError(tab ? say('chooseModel', { tab: say(tab) }) : say('noModel'));
}

/** Answers the learner's server when it asks for the client's model, if there can be one. */
function samplerOf(setting: Setting): ConnectOptions['onSample'] {
  const { lesson, models } = setting;
  if (!models.given('chat') && !lesson.chat && lesson.assistant === 'none') return undefined;
  return async (request, signal) =>
    (await import('./lending.js')).sample(modelOf(setting), request, signal);
}

export const widget: Widget = {
  kind: programKind,
  accept: ({ python }) => (python === 'edit' ? '.json,.txt,.py' : '.json,.txt'),

  renderWork(setting) {
    const { lesson } = setting;
    const askModel: Host['ask'] = async (content, signal) =>
      (await import('./lending.js')).ask(modelOf(setting), [{ role: 'user', content }], signal);
    return html`<bw-block-canvas
      id="work"
      toolbox=${lesson.toolbox?.join(' ') ?? nothing}
      .askModel=${askModel}
    ></bw-block-canvas>`;
  },

  renderPanels(setting) {
    const { python, chat } = setting.lesson;
    const onSample = samplerOf(setting);
    return {
      // A client says whether it lends a model when it connects.
      try: keyed(!onSample, html`<bw-test-panel for="work" .onSample=${onSample}></bw-test-panel>`),
      python:
        python && html`<bw-code-view for="work" ?readonly=${python !== 'edit'}></bw-code-view>`,
      chat: chat && renderChat(setting, onSample),
    };
  },
};
