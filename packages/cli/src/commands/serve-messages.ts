import { defineMessages } from '#base';

export const say = defineMessages('cli.serve', {
  forUrlClients: 'For Claude Code (.mcp.json) or Cursor (.cursor/mcp.json):',
  forVsCode: 'For VS Code (.vscode/mcp.json):',
  forDesktop: 'For Claude Desktop (claude_desktop_config.json), which starts a server of its own:',
  skipsSignIn:
    'That server uses --stdio, which skips sign-in: it checks no scopes and knows no identity. To sign in, add the URL as a connector instead.',
  authPair: 'Sign-in needs both --auth-issuer and --auth-audience.',
  signInAt: 'Callers sign in at {issuer}, for {audience}.',
  outsideAudience:
    'warning: Clients sign in only at or under the audience {audience}. Unless a proxy changes the path, {path} is not.',
  needsEnv:
    'Claude Desktop does not pass on your variables. Give it {names:and} in an "env" member.',
  summary: '{name} ({offers})',
  tools: '{count} tool|{count} tools',
  resources: '{count} resource|{count} resources',
  prompts: '{count} prompt|{count} prompts',
  onStdio: 'Serving {server} on stdio',
  onHttp: 'Serving {server} at {url}',
  nothing: 'There is nothing to serve. {hint}',
  exportSomething: 'Default-export a workflow or a tool.',
  badDatabase: 'Give --database-url as postgresql://user:password@host/database.',
  needsDbos: '--database-url needs DBOS. Run: npm install @dbos-inc/dbos-sdk pg',
  reloaded: 'Reloaded {servers}',
  stillServing: 'Still serving the last version that worked.',
  stopping: 'Stopping when the running calls have ended.',
});
