import { defineMessages } from '#base';

export const say = defineMessages('mcp.tasks', {
  undeclared: 'A client that sends {method} must declare the extension {extension}.',
  unknown: 'The task is unknown here, has expired, or belongs to another caller.',
  noAnswers: 'The request needs inputResponses, with an answer under the key of each question.',
  badAnswer: 'The answer under “{key}” is not a result of {method}.',
  full: 'The server has no room for another task. Try again when older ones have expired.',
  tooLong: 'The task did not end within {ms} ms, the limit.',
  unanswered: 'The question was not answered in time.',
  lost: 'The server that ran this task stopped before it had a result. Make the call again.',
});
