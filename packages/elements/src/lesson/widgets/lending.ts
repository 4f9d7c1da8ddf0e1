/* Lends the lesson's model to the learner's server. This loads when a block first asks for it. */
import { MessageError } from '#base';
import { openAiModel, type ChatMessage } from 'blockwright/assistant';
import type { ConnectOptions } from 'blockwright/mcp/client';
import { messages as say } from '../messages.js';
import type { Model } from '../model.js';

type Sample = NonNullable<ConnectOptions['onSample']>;
type Request = Parameters<Sample>[0];

const MAX_LENGTH = 200_000;

function messagesOf({ systemPrompt, messages }: Request): ChatMessage[] {
  const said = messages.map(({ role, content }): ChatMessage => {
    const texts = [content].flat().map((part) => {
      if (part.type !== 'text') throw new MessageError(say('onlyText'));
      return part.text;
    });
    const text = texts.join('\n');
    return role === 'user' ? { role, content: text } : { role, content: text, calls: [] };
  });
  return systemPrompt ? [{ role: 'system', content: systemPrompt }, ...said] : said;
}

export async function ask(model: Model, messages: ChatMessage[], signal: AbortSignal) {
  const chat = 'stream' in model ? model : openAiModel(model);
  let text = '';
  for await (const event of chat.stream({ messages, tools: [], signal })) {
    if (event.type === 'text') text += event.text;
    if (text.length > MAX_LENGTH) throw new MessageError(say('longReply', { count: MAX_LENGTH }));
  }
  return text;
}

export async function sample(
  model: Model,
  request: Request,
  signal: AbortSignal,
): ReturnType<Sample> {
  const text = await ask(model, messagesOf(request), signal);
  const name = ('name' in model && model.name) || 'unknown';
  return { role: 'assistant', content: { type: 'text', text }, model: name, stopReason: 'endTurn' };
}
