/* Loaded when a panel first asks for a port. */
import { defineWorldServer as defineTools } from 'blockwright/blocksworld/server';
import type { ServerDefinition } from 'blockwright/mcp';
import { stateResource } from '../shared/state-resource.js';

/** The world's tools, and its status for an assistant to read before each reply. */
export function defineWorldServer(...args: Parameters<typeof defineTools>): ServerDefinition {
  const server = defineTools(...args);
  return { ...server, resources: [stateResource(server, 'status', 'blocksworld://status')] };
}
