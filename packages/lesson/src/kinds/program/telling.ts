/* Wording that several forms of check share. */
import { sentences, verbatim, type Message } from '#base';
import type { Registry } from '#mcp/registry';
import { shorten, show } from '../rules.js';
import { callMessages as say, programMessages } from './messages.js';

const MAX_NAMES = 10;
/** Our own errors, with their advice, are all shorter. */
const MAX_ERROR_LENGTH = 600;

/** An error that is too long to show is made of the learner's own data, and only its start is kept. */
export function shortened(error: Message): Message {
  return error.message.length > MAX_ERROR_LENGTH ? verbatim(shorten(error.message)) : error;
}

/** Says that something is not there, and what is, so that a slip in a name is easy to see. */
export function notOffered(
  registry: Registry,
  kind: 'tool' | 'resource' | 'prompt',
  asked: string,
): Message {
  const names = [...registry[`${kind}s`].keys()].slice(0, MAX_NAMES).map(show);
  const name = shorten(asked);
  return sentences(
    kind === 'tool' ? programMessages('noTool', { tool: name }) : say(`${kind}Absent`, { name }),
    names.length > 0 ? say('offered', { names }) : undefined,
  );
}
