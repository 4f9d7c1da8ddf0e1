/* What a server says, in a panel's language as far as the server has made that possible. */
import type { Message } from '#base';
import { languageOf, replacementOf, translate } from './messages.js';

/** A text of a tool or a resource, such as its `title`, if it is a widget's own and is translated. */
export function offerText(host: Element, meta: object | undefined, name: string) {
  const key: unknown = Object(meta)['blockwright/key'];
  return typeof key === 'string' ? replacementOf(`${key}.${name}`, languageOf(host)) : undefined;
}

/** A text of an answer, with each of the answer's messages translated where its English stands. */
export function translated(
  host: Element,
  text: string,
  { error, texts = [] }: { error?: Message; texts?: Message[] } = {},
): string {
  const parts = [error ?? [], texts]
    .flat()
    .flatMap((each) => (each.key === 'sentences' ? (each.values.parts as Message[]) : each))
    .filter((each) => each?.message)
    .sort((a, b) => b.message.length - a.message.length);
  const spell = (words: string) => (text[0] === '{' ? JSON.stringify(words).slice(1, -1) : words);
  return parts.reduce(
    (all, part) =>
      all.replaceAll(spell(part.message), () => spell(translate(part, languageOf(host)))),
    text,
  );
}
