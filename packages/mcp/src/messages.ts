import { defineMessages } from '#base';

/** What a server says of a call that it cannot serve. */
export const say = defineMessages('mcp.server', {
  otherInput:
    'The key “{key}” of the step “{step}” was already used with another input. Send the same input to get the first result, or use a new key.',
  storeFull:
    'The server has no room for another idempotency key, so the step did not run. Try again when older keys have expired.',
  unknownArgument:
    '“{tool}” has no argument called {names:or}. It takes {known:and}.|“{tool}” has no arguments called {names:or}. It takes {known:and}.',
  noArguments: '“{tool}” takes no arguments. Leave out {names:and}.',
  needsTasks: '“{tool}” runs only as a task, so it needs a client with the tasks extension of MCP.',
  clientGone: 'The client has gone, so it cannot be asked.',
  takenOver: 'Another replica has taken this run over.',
  tooLargeToShow: 'This is too large to show in a chat. Describe it to the user instead.',
});
