/* How Blockwright's own servers bring up their views, as `#mcp/showing`. */
import { MessageError } from '#base';
import type { CallToolResult } from '@modelcontextprotocol/server';
import type { ToolDefinition, View } from './definition.js';
import { say } from './messages.js';
import { defineTool } from './tool.js';
import { showsViews } from './views.js';

/** Where a result holds what its view draws. A chat keeps that, and gives none of it to the model. */
const SHOWN_KEY = 'blockwright/view';
const MAX_SHOWN_LENGTH = 2_000_000;

interface Showing extends Pick<ToolDefinition, 'name' | 'title' | 'description'> {
  view: View;
  /** What the view is to draw now. */
  take(): unknown;
  /** The tools that make a whole new thing, and so bring up the view unasked. */
  after: readonly string[];
}

/** These tools, and one more that only shows. Small steps bring up no view, or a chat would fill. */
export function withShowing(
  tools: readonly ToolDefinition[],
  { view, take, after, ...about }: Showing,
): ToolDefinition[] {
  async function shown(result: CallToolResult): Promise<CallToolResult> {
    const data = await take();
    if (JSON.stringify(data).length > MAX_SHOWN_LENGTH)
      throw new MessageError(say('tooLargeToShow'));
    return { ...result, _meta: { ...result._meta, [SHOWN_KEY]: data } };
  }
  const show = defineTool({
    ...about,
    view,
    needsViews: true,
    annotations: { readOnlyHint: true, openWorldHint: false },
    run: () => shown({ content: [{ type: 'text', text: 'The user can see it now.' }] }),
  });
  const showing = (tool: ToolDefinition): ToolDefinition => ({
    ...tool,
    view,
    async call(args, context) {
      const result = await tool.call(args, context);
      // The work is done, so it must not be reported as failed for want of a picture.
      return result.isError || !showsViews(context.capabilities)
        ? result
        : shown(result).catch(() => result);
    },
  });
  return [...tools.map((tool) => (after.includes(tool.name) ? showing(tool) : tool)), show];
}
