/* Loaded when a panel first asks for a port. */
import type { Message } from '#base';
import {
  defineWorldServer as defineTools,
  type WorldServerOptions,
} from 'blockwright/blocksworld/server';
import type { ServerDefinition, ToolDefinition } from 'blockwright/mcp';
import { stateResource } from '../shared/state-resource.js';
import { translatable } from '../shared/widget-server.js';
import type { Game } from './game.js';

/** The world's tools, and its status for an assistant to read before each reply. */
export function defineWorldServer(game: Game, options: WorldServerOptions): ServerDefinition {
  const heard: Message[] = [];
  const holder = {
    get episode() {
      return game.episode;
    },
    hear: (said: Message) => void heard.push(said),
  };
  const server = defineTools(holder, options);
  const asAuthor = (author: Game['author']) => (game.document.gather?.(), (game.author = author));
  const signed = (tool: ToolDefinition): ToolDefinition => ({
    ...tool,
    async call(...args) {
      asAuthor('tool');
      try {
        return await tool.call(...args);
      } finally {
        asAuthor('user');
      }
    },
  });
  const definition = {
    ...server,
    // The user may move while a hint is being worked out.
    tools: server.tools?.map((tool) => (tool.name === 'hint' ? tool : signed(tool))),
    resources: [stateResource(server, 'status', 'blocksworld://status')],
  };
  return translatable('world', definition, heard);
}
