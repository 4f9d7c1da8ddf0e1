import { defineMessages } from '#base';

export const programMessages = defineMessages('lesson.program', {
  call: '{tool}({arguments})',
  argument: '{name}: {value}',
  raises: '{call} raises an error.',
  raisesPart: '{call} raises an error that contains “{part}”.',
  answers: '{call} gives an answer.',
  answersPart: '{call} gives an answer that contains “{part}”.',
  gives: '{call} gives {value}.',
  givesPart: '{call} gives {value} that contains “{part}”.',
  noTool: 'There is no tool named “{tool}”.',
  raised: '{type}: {problem}',
  gave: 'It gave {value}.',
});

export const callMessages = defineMessages('lesson.calls', {
  read: 'Reading {uri}',
  prompt: 'The prompt {call}',
  answersFit: '{call} gives an answer that {fit}.',
  raisesFit: '{call} raises an error that {fit}.',
  messages: 'Its list of messages {fit}.',
  times: 'That is tried {count} time.|That is tried {count} times.',
  answers: 'The list of those answers {fit}.',
  keep: 'The answer is kept as “{name}”.',
  now: 'The clock shows {now}.',
  restart: 'The server is stopped and started again.',
  searched: 'A pattern is looked for.',
  numbered: '{number}. {text}',

  resourceAbsent: 'There is no resource at “{name}”.',
  promptAbsent: 'There is no prompt named “{name}”.',
  offered: 'The server has {names:and}.',
  failed: 'It failed, saying {text}.',
  gaveAll: 'It gave {values}.',
  gaveMany: 'It gave {values}, and so on.',
  onTurn: 'Try {turn} was different. {actual}',
  wentWrong: 'Number {number} went wrong. {actual}',
  tooSlow: 'The calls took over {limit} seconds in all.',
  tooMuch: 'The calls gave and sent over {limit:number} characters in all.',
  notSearched: 'The text could not be searched. {problem}',
});

/** Most of these say something of a value, as in “an answer that is 7”. */
export const fitMessages = defineMessages('lesson.fit', {
  is: 'is {value}',
  sameAs: 'is the same as “{name}”',
  min: 'is at least {limit}',
  max: 'is at most {limit}',
  above: 'is above {limit}',
  below: 'is below {limit}',
  mentions: 'mentions {phrases:and}',
  contains: 'contains “{part}”',
  matches: 'matches the pattern “{pattern}”',
  length: 'has a length of {amount}',
  words: 'has {amount} word|has {amount} words',
  different: 'has {amount} different item|has {amount} different items',
  lengthFit: 'has a length that {fit}',
  wordsFit: 'has a number of words that {fit}',
  differentFit: 'has a number of different items that {fit}',
  field: 'has a field “{name}” that {fit}',
  items: 'has {count} item ({fits})|has {count} items ({fits})',
  one: 'one that {fit}',
  each: 'is a list in which each item {fit}',
  some: 'has an item that {fit}',
  not: 'is not one that {fit}',
  notIs: 'is not {value}',
  notSameAs: 'is not the same as {value}',
  notMentions: 'does not mention {value}',
  notContains: 'does not contain {value}',
  notMatches: 'does not match the pattern {value}',
  all: '{fits:and}',
  any: '{fits:or}',
  grouped: '({fit})',

  // Amounts.
  atLeast: 'at least {count}',
  atMost: 'at most {count}',
  between: '{min} to {max}',

  // What was wrong with a value.
  missed: 'It must be one that {fit}.',
  missedPart: 'It must be one that {fit}, and the check found {value}.',
  missedAbsent: 'It must be one that {fit}, and the check found none.',
});

export const typeMessages = defineMessages('lesson.type', {
  text: 'text',
  integer: 'an integer',
  number: 'a number',
  boolean: 'true or false',
  list: 'a list',
  record: 'a record or dictionary',
});

export const offerMessages = defineMessages('lesson.offers', {
  shown: 'An AI is shown {owner}.',
  notShown: 'An AI is not shown {owner}.',
  others: 'It is shown {names:and}.',
  is: 'The {aspect} of {owner} is {value}.',
  fits: 'The {aspect} of {owner} {fit}.',
  written: 'The {aspect} of {owner} is filled in.',
  blank: 'The {aspect} of {owner} is empty.',
  unset: 'The {aspect} of {owner} is not set.',
  type: 'The type of {owner} is {types:or}.',
  noType: 'An AI is shown no single type for {owner}.',
  choices: 'The choices of {owner} are {choices:and}.',
  noChoices: 'There is no list of choices for {owner}.',
  required: 'A value is required for {owner}.',
  optional: 'A value may be left out for {owner}.',
  readOnly: 'An AI is told that the tool only reads.',
  readOnlyNot: 'An AI takes it that the tool may change things.',
  destructive: 'An AI takes it that the tool may destroy things.',
  destructiveNot: 'An AI is told that the tool destroys nothing.',
  idempotent: 'An AI is told that the tool is safe to repeat.',
  idempotentNot: 'An AI takes it that the tool is not safe to repeat.',
  openWorld: 'An AI takes it that the tool reaches the outside world.',
  openWorldNot: 'An AI is told that the tool does not reach the outside world.',

  // Who those sentences are about.
  server: 'the server',
  tool: 'the tool “{name}”',
  resource: 'the resource at “{name}”',
  prompt: 'the prompt “{name}”',
  input: 'the input “{name}”',
  output: 'the output',
  field: 'the field “{name}” of {owner}',
  item: 'each item of {owner}',

  // And their aspects.
  instructions: 'text of instructions',
  title: 'title',
  description: 'description',
  mimeType: 'format',
  default: 'default',
  min: 'lowest value',
  max: 'highest value',
  above: '“above” limit',
  below: '“below” limit',
  minLength: 'least length',
  maxLength: 'greatest length',
});

export const replyMessages = defineMessages('lesson.replies', {
  web: '{url} answers {value}.',
  webStatus: '{url} answers with the status {status}.',
  webBoth: '{url} answers {value}, with the status {status}.',
  webOffline: '{url} cannot be reached.',
  model: 'The model replies {value}.',
  user: 'The user answers {value}.',
  decline: 'The user declines to answer.',
  cancel: 'The user closes the question.',

  unreachable: 'The site cannot be reached.',
  noWebReply: 'It sent {request}, and this check has no reply for that address.',
  noUserReply: 'It went on to ask {question}, and this check has no more answers.',
});

export const sentMessages = defineMessages('lesson.sent', {
  sends: 'It sends {what}.',
  never: 'It does not send {what}.',
  sendsOnce: 'It sends {what}, once.',
  sendsTimes: 'It sends {what}, {amount} time.|It sends {what}, {amount} times.',
  sendsOften: 'It sends {what}, a number of times that {fit}.',
  did: 'It sent {what}: {texts}.|It sent {what} {count} times, starting with {texts:and}.',
  didNot: 'It did not send {what}.',
  had: 'Its {part} was {value}.',
  hadNo: 'It had no {part}.',

  // What is sent.
  such: '{thing} {parts:and}',
  whose: 'whose {part} {fit}',
  text: 'text',
  method: 'method',
  url: 'address',
  body: 'body',
  query: 'query value “{name}”',
  headers: 'header “{name}”',
  web: 'a web request',
  model: 'the model a message',
  user: 'the user a question',
  log: 'the log a line',
});

export const pythonMessages = defineMessages('lesson.python', {
  noReader: 'Python cannot be opened here. Open a project file, or work that this lesson saved.',
  atLine: 'Line {line}: {problem}',
});

/** The names of the blocks that have no words of their own, or several lines of them. */
export const blockMessages = defineMessages('lesson.block', {
  tool: 'tool',
  resource: 'resource',
  prompt: 'prompt',
  function: 'function',
  call: 'call of a function',
  if: 'if',
  text: 'text',
  number: 'number',
  variable: 'variable',
});
