import { defineMessages, MessageError, sentences, type Values } from '#base';

/** A key is an error's code. The scope is shared with the chat panel, which shows them. */
const say = defineMessages('chat-panel', {
  'no-model': 'No model is set. Give an address or a key.',
  'bad-address': 'The model’s address, “{address}”, is not a web address.',
  unreachable:
    'The model at {host} could not be reached. Check its address, and that it allows this site (CORS).',
  'wrong-key': '{host} did not accept the key. Check it, then try again.',
  'rate-limit':
    '{host} has had too many requests, or the key is out of credit. Wait a little, then try again.',
  'unknown-model':
    '{host} has no model “{name}” at this address. Check the model’s name, and the address, which often ends in /v1.',
  refused: '{host} could not answer: {reason}',
  explained: '{reason}',
  dropped: 'The connection to {host} ended before the reply did. Try again.',
  'too-long': 'The reply grew too long and was cut off. Ask for a smaller step.',
  filtered: 'The content filter at {host} held back the reply, or part of it. Ask in other words.',
  'not-chat': '{host} answered, but not as a chat model does. Check the address.',
  reason: 'It said: {reason}',
  empty: 'The model’s reply was empty. Try again, or try another model.',
});

export type ModelErrorCode = Exclude<keyof typeof say.english, 'reason'>;

/** Why a model gave no whole reply. */
export class ModelError extends MessageError {
  /** The HTTP status, if the request was refused with one. */
  declare status?: number;
  /** How long the service asked to be left alone. */
  declare retryAfterMs?: number;

  /** `reason` is the service's own, which follows our advice. */
  constructor(
    readonly code: ModelErrorCode,
    values: Values = {},
    reason?: string,
  ) {
    super(sentences(say(code, values), reason ? say('reason', { reason }) : undefined));
  }
}
