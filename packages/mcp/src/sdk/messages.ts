import { defineMessages } from '#base';

export const say = defineMessages('mcp.sdk', {
  tool: 'The McpServer already has a tool called “{name}”, as “{server}” does. Rename one.',
  prompt: 'The McpServer already has a prompt called “{name}”, as “{server}” does. Rename one.',
  resource: 'The McpServer already has a resource at “{name}”, as “{server}” does. Rename one.',
  lacksScopes: '“{name}” needs a token with {scopes:and}, which the app has checked.',
});
