import type { JsonObject } from '#base';

/** A model's request to use a tool. */
export interface ToolCall {
  id: string;
  name: string;
  /** JSON text, as the model wrote it. It may be malformed. */
  arguments: string;
  /** Whatever the model needs to see again when this call comes back as history. */
  extra?: JsonObject;
}

export type ChatMessage =
  | { role: 'system' | 'user'; content: string }
  | { role: 'assistant'; content: string; calls: ToolCall[]; reasoning?: string }
  /** `images` are data URLs. Only the latest round's results have any. */
  | { role: 'tool'; content: string; callId: string; images: string[] };

export interface ModelRequest {
  messages: ChatMessage[];
  tools: { name: string; description?: string; inputSchema: JsonObject }[];
  signal: AbortSignal;
}

/**
 * A piece of a reply: some more text, one whole call, thoughts that come back as history, or the
 * tokens that it has taken so far.
 */
export type ModelEvent =
  | { type: 'text'; text: string }
  | { type: 'reasoning'; text: string }
  | { type: 'usage'; input: number; output: number }
  | ({ type: 'call'; id?: string } & Omit<ToolCall, 'id'>);

/**
 * What the assistant needs of a model. The message of an error that it throws is shown to the user.
 *
 * @example
 * const parrot = {
 *   async *stream({ messages }) {
 *     yield { type: 'text', text: messages.at(-1).content };
 *   },
 * };
 */
export interface ChatModel {
  stream(request: ModelRequest): AsyncIterable<ModelEvent>;
}
