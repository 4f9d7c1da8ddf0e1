/* What a panel needs only once there is a message. */
import { Assistant, openAiModel } from 'blockwright/assistant';
import type { AssistantOptions, AssistantServer, ChatModel } from 'blockwright/assistant';
import type { ModelSettings } from 'blockwright/program';
import type { ReactiveControllerHost } from 'lit';
import type { Clients } from '../shared/clients.js';
import { languageOf } from '../shared/messages.js';
import { glossaryOf } from './glossary.js';

export { renderMarkdown } from '../shared/markdown.js';

export type Panel = ReactiveControllerHost &
  Element & {
    instructions?: string;
    maxRounds?: number;
    asClient?: object;
  };

export interface SessionOptions {
  model(): ModelSettings | ChatModel | undefined;
  tutor(): boolean;
  clients: Clients;
}

/** An assistant that follows a panel's settings as they change. */
export function startAssistant(
  host: Panel,
  options: SessionOptions,
  servers: () => Promise<AssistantServer[]>,
  approve: AssistantOptions['approve'],
): Assistant {
  let endpoint: { key: string; model: ChatModel } | undefined;
  let glossary = '';
  return new Assistant({
    get model() {
      const given = options.model();
      if (!given || 'stream' in given) return given;
      const key = JSON.stringify(given);
      if (endpoint?.key !== key) endpoint = { key, model: openAiModel(given) };
      return endpoint.model;
    },
    get tutor() {
      return options.tutor();
    },
    get language() {
      return languageOf(host);
    },
    get instructions() {
      return `${host.instructions ?? ''}\n\n${glossary}`.trim();
    },
    get maxRounds() {
      return Number(host.maxRounds) >= 1 ? host.maxRounds : undefined;
    },
    asClient: !!host.asClient,
    async servers() {
      if (!host.asClient) glossary = await glossaryOf(host, options.clients.targets.elements);
      return servers();
    },
    approve,
  });
}
