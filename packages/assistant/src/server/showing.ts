import { withShowing } from '#mcp/showing';
import type { ToolDefinition, View } from 'blockwright/mcp';
import { writeProject } from 'blockwright/program';
import type { Session } from './session.js';

export const withBlocks = (tools: ToolDefinition[], session: Session, view: View) =>
  withShowing(tools, {
    name: 'show_blocks',
    title: 'Show the blocks',
    description:
      'Shows the user the program as blocks, in the chat. Call it once when your edits are finished, or when the user wants to see, and not after each edit. write_program shows them by itself.',
    view,
    after: ['write_program'],
    // Saved tests are not drawn, and may be most of a file.
    take: async () => ({
      project: writeProject({ ...(await session.current()), tests: [] }, { compact: true }),
    }),
  });
