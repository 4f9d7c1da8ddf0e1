import { MessageError, toMessage, translate, type Language, type Message } from '#base';

/** A fault that whoever runs a command can mend. */
export class ClassroomError extends MessageError {}

/** Why a request is not served, in words for the person who made it. */
export class Refusal extends MessageError {
  constructor(
    readonly status: 400 | 401 | 403 | 404 | 409 | 413 | 429 | 502 | 503 | 507,
    message: Message,
    /** The seconds after which the same request may succeed. */
    readonly retryAfter?: number,
  ) {
    super(message);
  }
}

/** The `error` of an answer in JSON. Its type tells a chat panel to show the message as it is. */
export const errorFor = (refusal: Refusal, language: Language) => ({
  ...toMessage(refusal),
  message: translate(refusal, language),
  type: 'for_user',
});

/** `fetch` says only that it failed, and keeps the reason in its cause. */
export function reasonOf(thrown: unknown): string {
  const { cause, message, code } = Object(thrown);
  return cause instanceof Error ? reasonOf(cause) : String(message || code || thrown);
}
