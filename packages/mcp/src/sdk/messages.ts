import { defineMessages } from '#base';

export const say = defineMessages('mcp.sdk', {
  tool: 'The McpServer already has a tool called “{name}”, as “{server}” does. Rename one.',
  prompt: 'The McpServer already has a prompt called “{name}”, as “{server}” does. Rename one.',
  resource: 'The McpServer already has a resource at “{name}”, as “{server}” does. Rename one.',
  notMcpServer:
    'The first argument of addToMcpServer must be the McpServer itself, and not its .server. What to add comes second.',
  badSource:
    'addToMcpServer takes a tool from defineTool, a list of tools, a server or its definition. For workflows pass defineWorkflowServer(workflows), and for a block project defineProgramServer(project). {reason}',
  lacksScopes: '“{name}” needs a token with {scopes:and}, which the app has checked.',
});
