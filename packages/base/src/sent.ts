/* Messages that have come over a wire, beside a text that holds their English. */
import { isJsonObject } from './json.js';
import type { Message } from './messages.js';

/** Where in an MCP result's `_meta` they are. */
export const TEXTS_KEY = 'blockwright/texts';

const MAX_DEPTH = 12;
const MAX_MESSAGES = 200;

/** Whether it is safe to translate something that anyone may have sent. */
export function isMessage(json: unknown, depth = 0): json is Message {
  if (!isJsonObject(json) || depth > MAX_DEPTH) return false;
  const { key, values, message } = json;
  const isValue = (value: unknown) =>
    typeof value === 'string' || typeof value === 'number' || isMessage(value, depth + 1);
  return (
    typeof key === 'string' &&
    typeof message === 'string' &&
    isJsonObject(values) &&
    Object.values(values).flat().every(isValue)
  );
}

export function messagesIn(meta: unknown): Message[] {
  const sent = isJsonObject(meta) && meta[TEXTS_KEY];
  return Array.isArray(sent) ? sent.slice(0, MAX_MESSAGES).filter((each) => isMessage(each)) : [];
}
