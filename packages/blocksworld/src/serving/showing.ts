import { withShowing } from '#mcp/showing';
import type { ToolDefinition, View } from 'blockwright/mcp';
import type { Controls } from './controls.js';

export const withWorld = (tools: ToolDefinition[], controls: Controls, view: View) =>
  withShowing(tools, {
    name: 'show_world',
    title: 'Show the world',
    description:
      'Show the user the world and its goal in the chat, with a replay of your moves. Call it once when you have reached the goal, or when the user wants to see, and not after each move. Nothing moves, and you see nothing: use status for that.',
    view,
    after: ['execute_plan', 'declare_impossible'],
    take: () => controls.picture(),
  });
