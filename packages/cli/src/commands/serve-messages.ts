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
});
