import * as z from 'zod/mini';
import { MAX_CALLS, VALUE_TYPES } from '../../kinds/program/model.js';
import { about, count, list, maybe, name, ON_BLOCKS } from './parts.js';

const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'HEAD', 'OPTIONS'] as const;
const MAX_ACTIONS = 50;
const MAX_REPLIES = 50;

const table = <T extends z.ZodMiniType>(item: T) => z.record(z.string(), item);
const scalars = [z.string(), z.number(), z.boolean()] as const;
const valueType = z.enum(VALUE_TYPES);
const address = z.string().check(z.minLength(1), z.maxLength(2000));
const phrases = [z.string().check(z.minLength(1)), z.number()] as const;

const fit: z.ZodMiniType = z
  .lazy(() => z.union([...scalars, conditions]))
  .register(z.globalRegistry, { id: 'conditions' });

const conditions = z.strictObject({
  is: maybe('Equals this value, which may be a list or a table.', z.unknown()),
  sameAs: maybe('Equals an answer that was kept earlier in the sequence.', name),
  type: maybe('Is of this type.', valueType),
  min: maybe('Is a number that is at least this.', z.number()),
  max: maybe('Is a number that is at most this.', z.number()),
  above: maybe('Is a number above this.', z.number()),
  below: maybe('Is a number below this.', z.number()),
  mentions: maybe(
    'Has these whole words or numbers, whatever the capitals, accents and punctuation. Of a list, it has each.',
    z.union([...phrases, list(z.union(phrases))]),
  ),
  contains: maybe('Has exactly this text in it.', z.string()),
  matches: maybe('Has a match for this pattern, as Python’s re.search finds it.', address),
  length: maybe('Its number of letters, items or fields.', fit),
  words: maybe('Its number of words.', fit),
  different: maybe('Its number of different items.', fit),
  fields: maybe('Some fields of a record, by name. It may have others.', table(fit)),
  items: maybe('All the items of a list, in order.', list(fit)),
  each: maybe('Every item of a list.', fit),
  some: maybe('At least one item of a list.', fit),
  anyOf: maybe('At least one of these must hold.', list(fit)),
  not: maybe('This must not hold.', fit),
});

const text = (what: string) => maybe(`${what} With true, any text will do.`, fit);

const shape: z.ZodMiniType = z
  .lazy(() => shapeSettings)
  .register(z.globalRegistry, { id: 'shape' });

const shapeSettings = z.strictObject({
  type: maybe('Its type. Of a list, any one will do.', z.union([valueType, list(valueType)])),
  description: text('What it is said to be.'),
  required: maybe('Whether it must be given.', z.boolean()),
  default: maybe('Its value when it is left out.', z.unknown()),
  choices: maybe('All the values that it allows, in any order.', list(z.union(scalars))),
  min: maybe('The lowest number that it allows.', z.number()),
  max: maybe('The highest number that it allows.', z.number()),
  above: maybe('It allows only the numbers above this.', z.number()),
  below: maybe('It allows only the numbers below this.', z.number()),
  minLength: maybe('The fewest letters or items that it allows.', count),
  maxLength: maybe('The most letters or items that it allows.', count),
  items: maybe('The items of a list.', shape),
  fields: maybe('Some fields of a record, or some of several outputs, by name.', table(shape)),
});

const offer = z.strictObject({
  tool: maybe('The name of a tool.', name),
  resource: maybe(
    'The address of a resource, or a template with any names in its braces.',
    address,
  ),
  prompt: maybe('The name of a prompt.', name),
  instructions: text('The instructions of the whole server.'),
  title: text('Its title.'),
  description: text('Its description.'),
  mimeType: maybe('The format of a resource, such as application/json.', fit),
  inputs: maybe('Some inputs of a tool or a prompt, by name.', table(shape)),
  eachInput: maybe('What must be true of every input.', shape),
  output: maybe('What a tool gives. Several outputs are its “fields”.', shape),
  readOnly: maybe('Whether a client takes the tool to only read.', z.boolean()),
  destructive: maybe('Whether a client takes it that the tool may destroy things.', z.boolean()),
  idempotent: maybe('Whether a client takes the tool to be safe to repeat.', z.boolean()),
  openWorld: maybe('Whether a client takes the tool to reach the outside world.', z.boolean()),
});

const webReply = z.strictObject({
  url: about(
    'The address. A request may have more in its query. A * ends a path’s start.',
    address,
  ),
  method: maybe('The only method that it answers.', z.enum(METHODS)),
  status: maybe('By default, 200.', z.int().check(z.gte(200), z.lte(599))),
  headers: maybe('The reply’s headers, by name.', table(z.string())),
  json: maybe('The reply’s body, as data.', z.unknown()),
  text: maybe('The reply’s body, as text.', z.string()),
  offline: maybe('The site cannot be reached.', z.literal(true)),
});

const userReply = z.strictObject({
  answer: maybe('What the user fills in. For several fields, a table by name.', z.unknown()),
  action: maybe('What the user does in place of answering.', z.enum(['decline', 'cancel'])),
});

const replies = z.strictObject({
  web: maybe(
    'The first whose address fits a request answers it. Several for one address take turns.',
    list(webReply, MAX_REPLIES),
  ),
  model: maybe(
    'What “ask model” and the client’s model reply, in turn. The last is repeated.',
    list(z.string(), MAX_REPLIES),
  ),
  user: maybe('What the user does with each question, in turn.', list(userReply, MAX_REPLIES)),
});

const times = maybe('How many such there are. By default, at least one.', fit);
const message = z.strictObject({ text: maybe('What it says.', fit), times });

const sent = z
  .strictObject({
    web: maybe(
      'A web request.',
      z.strictObject({
        method: maybe('Its method, such as POST.', fit),
        url: maybe('Its whole address.', fit),
        query: maybe('Some values of its query, by name.', table(fit)),
        headers: maybe('Some of its headers, by name.', table(fit)),
        body: maybe('Its body.', fit),
        times,
      }),
    ),
    model: maybe('A message to “ask model” or to the client’s model.', message),
    user: maybe('A question to the user.', message),
    log: maybe('A line of the log.', message),
  })
  .register(z.globalRegistry, { id: 'sent' });

const ACTION = {
  call: maybe('The tool to call.', name),
  read: maybe('The address of a resource to read.', address),
  prompt: maybe('The prompt to get.', name),
  with: maybe('Its arguments, by name.', table(z.unknown())),
  returns: maybe('The exact answer that it must give.', z.unknown()),
  contains: maybe('Text that its answer, or its error, must contain.', z.string()),
  fails: maybe('Whether it must raise an error.', z.boolean()),
  answer: maybe('Conditions on its answer, or on its error.', fit),
  messages: maybe('Conditions on a prompt’s list of messages, each a “role” and a “text”.', fit),
  times: maybe(
    'How often it is done. By default, once.',
    z.int().check(z.gte(1), z.lte(MAX_CALLS)),
  ),
  answers: maybe('Conditions on the list of the answers of all those times.', fit),
  sent: maybe('What the program must send meanwhile.', sent),
  now: maybe(
    'What the clock shows, such as 2025-03-09T14:30. By default, noon on 1 January 2025, UTC.',
    z.string(),
  ),
};

const action = z.strictObject({
  ...ACTION,
  restart: maybe(
    'Starts the server again. Its variables go, and its storage stays.',
    z.literal(true),
  ),
  keep: maybe('A name for the answer, for “sameAs” and “withKept” further on.', name),
  withKept: maybe('Arguments that are kept answers, or parts such as ticket.id.', table(name)),
});

export const PROGRAM_CHECK = {
  ...ON_BLOCKS,
  ...ACTION,
  offers: maybe('What a client must be told of a tool, a resource, a prompt or the server.', offer),
  sequence: maybe('Things to do in order, on one server.', list(action, MAX_ACTIONS)),
  replies: maybe('What the web, a model and the user reply during this check.', replies),
  secrets: maybe('Made-up values for the program’s secrets, by name.', table(z.string())),
};
